//! Where finished games come from: a log, or the database.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::pin::pin;

use encoding_rs_io::DecodeReaderBytesBuilder;
use futures_util::TryStreamExt;
use jiff::Timestamp;

use super::filter::{Filter, Mode};
use crate::cli::study::Named;
use crate::cli::{Error, Result, Settings};
use crate::knowledge::log::{Fault, MAX_LINE, Record};
use crate::knowledge::party_log::PartyLog;
use crate::store::parties::{self, PartyRow};
use crate::store::pictures::{self, Judgement};
use crate::store::{Reader, games, privacy};
use crate::{play, store};

#[derive(clap::Args)]
pub struct Games {
    /// A game log, in place of the database
    #[arg(long, value_name = "GAMES.jsonl")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub filter: Filter,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Only sums leave, so every turn counts.
    Sums,
    /// Only the turns of players who opted in leave.
    Export,
}

pub enum Played<'a> {
    Game(&'a Record),
    /// Only an export from the database has these.
    Party(&'a PartyLog),
}

/// Names that hold for one export.
#[derive(Default)]
struct Pseudonyms(HashMap<String, String>);

impl Pseudonyms {
    fn of(&mut self, player: &str) -> String {
        self.0.entry(player.to_owned()).or_insert_with(|| pseudonym('p')).clone()
    }
}

fn pseudonym(kind: char) -> String {
    format!("{kind}{:016x}", rand::random::<u64>())
}

impl Games {
    /// Hands over each game, and returns the pictures' judgements with their judges' pseudonyms.
    pub async fn each(
        &self,
        settings: &Settings,
        purpose: Purpose,
        mut take: impl FnMut(Played) -> Result<()>,
    ) -> Result<Vec<(String, Judgement)>> {
        let filter = &self.filter;
        let mut offer =
            |record: &Record| if filter.takes_game(record) { take(Played::Game(record)) } else { Ok(()) };
        if let Some(path) = &self.from {
            return read(path, offer).map(|()| Vec::new());
        } else if let Some(name) = filter.study.clone() {
            let data = Named { name, server: filter.server }.data(settings).await?;
            return data.games.iter().try_for_each(|game| offer(&game.record)).map(|()| Vec::new());
        }
        let mut db = settings.existing(", or name a game log with --from").await?.snapshot().await?;
        let sharers: HashSet<_> = privacy::sharers(&mut db).await?.iter().map(ToString::to_string).collect();
        let (judgements, mut names, mut kept, mut withheld) =
            (pictures::shared_judgements(&mut db).await?, Pseudonyms::default(), 0, 0);
        if purpose == Purpose::Export {
            each_party(&mut db, filter, &sharers, &mut names, &mut take).await?;
        }
        let mut log = pin!(games::log(&mut db));
        loop {
            let mut record = match log.try_next().await {
                Ok(Some(logged))
                    if filter.takes_server(logged.started_in) && filter.takes_game(&logged.record) =>
                {
                    logged.record
                }
                Ok(Some(_)) => continue,
                Ok(None) => break,
                Err(store::Error::Corrupt(cause)) => {
                    eprintln!("warning: a game cannot be read, and is left out ({cause})");
                    continue;
                }
                Err(error) => return Err(error.into()),
            };
            if purpose == Purpose::Export {
                withheld += record.withhold(record.players.each_ref().map(|player| sharers.contains(player)));
                kept += record.turns.len();
                record.id = pseudonym('g');
                record
                    .players
                    .iter_mut()
                    .filter(|player| !player.is_empty())
                    .for_each(|player| *player = names.of(player));
            }
            if purpose == Purpose::Sums || !record.turns.is_empty() {
                take(Played::Game(&record))?;
            }
        }
        if purpose == Purpose::Export {
            eprintln!("{kept} turns are shared; {withheld} are left out, as their askers have not opted in.");
        }
        // A judgement is tied to no game, so no filter could be true of it.
        Ok(judgements
            .into_iter()
            .filter(|_| *filter == Filter::default())
            .map(|judgement| (names.of(&judgement.player.to_string()), judgement))
            .collect())
    }
}

/// Hands over each party, without the questions, flips and guesses of those who do not share.
async fn each_party(
    db: &mut Reader,
    filter: &Filter,
    sharers: &HashSet<String>,
    names: &mut Pseudonyms,
    mut take: impl FnMut(Played) -> Result<()>,
) -> Result<()> {
    let discounted = privacy::discounted(db).await?;
    for (id, ended) in parties::finished(db).await? {
        let PartyRow { players, mut party, venue, .. } = match parties::load(db, id).await {
            Ok(Some(row)) if !row.players.iter().flatten().any(|player| discounted.contains(&player.id)) => {
                row
            }
            Ok(_) => continue,
            Err(store::Error::Corrupt(cause)) => {
                eprintln!("warning: a party cannot be read, and is left out ({cause})");
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        if !filter.takes_server(venue.scope) || !filter.takes(Mode::Party, &party.language, Some(ended)) {
            continue;
        }
        let keys: Vec<_> = players.iter().map(|player| player.map(|player| player.id.to_string())).collect();
        let shares = |seat: &usize| keys[*seat].as_ref().is_some_and(|key| sharers.contains(key));
        (0..keys.len()).filter(|seat| !shares(seat)).for_each(|seat| party.forget(seat, Timestamp::now()));
        if (0..keys.len()).any(|seat| shares(&seat)) {
            let players =
                keys.iter().map(|key| key.as_ref().map(|key| names.of(key)).unwrap_or_default()).collect();
            take(Played::Party(&PartyLog { id: pseudonym('g'), players, party }))?;
        }
    }
    Ok(())
}

fn read(path: &Path, mut take: impl FnMut(&Record) -> Result<()>) -> Result<()> {
    let name = || path.display().to_string();
    let unreadable = |cause| play::Error::File { path: name(), cause };
    let text = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(File::open(path).map_err(unreadable)?);
    let (mut lines, mut bytes) = (BufReader::new(text), Vec::new());
    for line in 1.. {
        bytes.clear();
        if lines.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut bytes).map_err(unreadable)? == 0 {
            break;
        }
        if !bytes.trim_ascii().is_empty() {
            let record = std::str::from_utf8(&bytes).map_err(|_| Fault::Encoding);
            let record =
                if bytes.len() > MAX_LINE { Err(Fault::Long) } else { record.and_then(Record::parse) };
            take(&record.map_err(|fault| Error::Log { path: name(), line, fault })?)?;
        }
    }
    Ok(())
}
