//! What contests show: leaderboards, a duel's state, a player's rank, and a teacher's results.

use std::collections::HashMap;

use crate::magicword::contest::{self, Contest, Format, Status, Tally};
use crate::magicword::tsv;
use crate::play::{Caller, Play, Refusal, Result, Scene};
use crate::store::contests::{Event, Standing};
use crate::store::{Db, Id, UserId};

/// How many players a leaderboard lists, and a season.
const TOP: usize = 15;
const SEASON_TOP: usize = 5;
const HIGHLIGHTS: usize = 6;

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub contest: Contest,
    pub rounds: usize,
    pub players: usize,
    pub top: Vec<Standing>,
    /// Only once nobody can play any more.
    pub finale: Option<Finale>,
}

#[derive(Clone, Debug)]
pub struct Finale {
    pub best: Vec<(String, u32)>,
    pub unfound: Vec<(String, u32)>,
    pub season: Vec<Standing>,
}

#[derive(Clone, Debug)]
pub struct Duel {
    pub contest: Contest,
    pub users: [Option<UserId>; 2],
    pub tallies: [Tally; 2],
    /// Not so when a player wrote its grids, or had seen them.
    pub ranked: bool,
    /// For each round, the scores of those who have finished it.
    pub scores: Vec<[Option<u32>; 2]>,
    /// For each round, what only each player found and how many words both did. Empty while its grids are sealed.
    pub comparisons: Vec<([Vec<String>; 2], usize)>,
}

impl Duel {
    /// A name for why a seat is called, which changes when there is a new reason.
    pub fn call(&self, seat: usize) -> Option<String> {
        let (mine, theirs) = (self.tallies[seat], self.tallies[1 - seat]);
        match self.contest.status {
            Status::Over => Some("over".to_owned()),
            Status::Open { .. } if mine.started < theirs.finished || (seat, mine.started) == (0, 0) => {
                Some(mine.started.to_string())
            }
            _ => None,
        }
    }
}

/// One player's part in a contest.
#[derive(Clone, Debug)]
pub struct Mine {
    pub id: Id,
    pub contest: Contest,
    /// From 1. `None` for someone who is not ranked.
    pub rank: Option<usize>,
    pub season_rank: Option<(usize, i64)>,
    pub players: usize,
    pub score: i64,
    pub words: usize,
    /// Their finished attempts, by round.
    pub attempts: Vec<Id>,
}

impl Play {
    pub(in crate::play) async fn event_scene(
        &self,
        db: &mut Db,
        event: Event,
        viewer: Option<Id>,
    ) -> Result<Scene> {
        let (id, mut standings) = (event.id, db.standings(event.id).await?);
        let sealed = is_sealed(db, &event).await?;
        if event.contest.format == Format::Duel {
            let seat = viewer.and_then(|viewer| event.seat(viewer));
            return Ok(Scene::Duel { id, seat, duel: duel(db, event, &standings, sealed).await? });
        }
        standings.retain(|standing| standing.ranked);
        let finale = if event.contest.seals() { None } else { Some(self.finale(db, &event, sealed).await?) };
        let players = standings.len();
        standings.truncate(TOP);
        Ok(Scene::Massive {
            id,
            board: Leaderboard {
                rounds: event.grids.len(),
                contest: event.contest,
                players,
                top: standings,
                finale,
            },
        })
    }

    async fn finale(&self, db: &mut Db, event: &Event, sealed: bool) -> Result<Finale> {
        let (entries, mut puzzles) = (db.entries(event.id, None).await?, Vec::new());
        for &grid in event.grids.iter().filter(|_| !sealed) {
            puzzles.push(self.puzzle(db, grid).await?);
        }
        let attempts = |round| {
            entries
                .iter()
                .filter(|entry| entry.round == round && entry.ranked)
                .map(|entry| &entry.attempt)
                .collect()
        };
        let [best, unfound] = contest::highlights(
            puzzles.iter().enumerate().map(|(round, puzzle)| (&**puzzle, attempts(round))),
            HIGHLIGHTS,
        );
        let mut season = if let Some(season) = event.season { db.season(season).await? } else { Vec::new() };
        season.truncate(SEASON_TOP);
        Ok(Finale { best, unfound, season })
    }

    pub async fn mine(&self, caller: Caller, id: Id) -> Result<Mine> {
        let player = self.store.player(caller.user).await?;
        let mut db = self.store.read().await?;
        let event = db.load_event(id).await?.ok_or(Refusal::Gone)?;
        let (standings, entries) = (db.standings(id).await?, db.entries(id, Some(player.id)).await?);
        let place =
            standings.iter().position(|standing| standing.player == player).ok_or(Refusal::NotPlayed)?;
        let season = if let Some(season) = event.season { db.season(season).await? } else { Vec::new() };
        Ok(Mine {
            id,
            contest: event.contest,
            rank: standings[place].ranked.then_some(place + 1),
            season_rank: (1..)
                .zip(&season)
                .find(|(_, standing)| standing.player == player)
                .map(|(rank, standing)| (rank, standing.tally.score)),
            players: standings.iter().filter(|standing| standing.ranked).count(),
            score: standings[place].tally.score,
            words: entries.iter().map(|entry| entry.attempt.found().len()).sum(),
            attempts: entries
                .iter()
                .filter(|entry| !entry.attempt.is_running())
                .map(|entry| entry.id)
                .collect(),
        })
    }

    /// A massive round as CSV, a row for each player and round. Words are withheld while it is open, which the flag tells.
    pub async fn results(&self, caller: Caller, back: usize) -> Result<(Vec<u8>, bool)> {
        let mut db = self.store.read().await?;
        let id = db.massive(caller.venue.channel, back).await?.ok_or(Refusal::NoMassive)?;
        let event = db.load_event(id).await?.ok_or(Refusal::Gone)?;
        let sealed = is_sealed(&mut db, &event).await?;
        let (mut wrong, mut entries) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (attempt, word) in db.wrong_words(id).await? {
            wrong.entry(attempt).or_default().push(word.unwrap_or_else(|| "•••".to_owned()));
        }
        for entry in db.entries(id, None).await? {
            entries.entry(entry.player).or_default().push(entry);
        }
        let mut rows = vec![
            [
                "rank",
                "player",
                "user",
                "total",
                "round",
                "score",
                "seconds",
                "found",
                "wrong",
                "words",
                "wrong_attempts",
            ]
            .map(String::from),
        ];
        for (rank, standing) in (1..).zip(db.standings(id).await?) {
            for entry in entries.remove(&standing.player.id).unwrap_or_default() {
                let (attempt, wrong) = (&entry.attempt, wrong.remove(&entry.id).unwrap_or_default());
                let words: Vec<_> = attempt.found().iter().map(|find| find.form.clone()).collect();
                let listed = |words: &[String]| if sealed { String::new() } else { words.join(" ") };
                rows.push([
                    if standing.ranked { format!("{rank}") } else { String::new() },
                    standing.name.clone(),
                    // As a bare number, a spreadsheet would round it.
                    format!("<@{}>", standing.player.user),
                    standing.tally.score.to_string(),
                    (entry.round + 1).to_string(),
                    attempt.score().to_string(),
                    (attempt.millis() / 1000).to_string(),
                    words.len().to_string(),
                    wrong.len().to_string(),
                    listed(&words),
                    listed(&wrong),
                ]);
            }
        }
        let mut csv = csv::Writer::from_writer(Vec::from(tsv::BYTE_ORDER_MARK));
        for row in rows {
            csv.write_record(row.map(|cell| tsv::guard(cell.into()).into_owned()))
                .expect("memory is writable");
        }
        Ok((csv.into_inner().expect("memory is writable"), sealed))
    }
}

/// Whether anyone can still play one of a contest's grids, in it or in another.
async fn is_sealed(db: &mut Db, event: &Event) -> Result<bool> {
    let mut sealed = event.contest.seals();
    for &grid in &event.grids {
        sealed = sealed || db.is_sealed(grid).await?;
    }
    Ok(sealed)
}

async fn duel(db: &mut Db, event: Event, standings: &[Standing], sealed: bool) -> Result<Duel> {
    let entries = db.entries(event.id, None).await?;
    let finished = |round| {
        let of = |id| {
            entries
                .iter()
                .find(|entry| entry.round == round && entry.player == id && !entry.attempt.is_running())
        };
        event.players.map(|player| player.and_then(|player| of(player.id)).map(|entry| &entry.attempt))
    };
    let tally = |player| {
        standings
            .iter()
            .find(|standing| Some(standing.player) == player)
            .map(|standing| standing.tally)
            .unwrap_or_default()
    };
    let compare = |round| {
        contest::compare(finished(round).map(|attempt| attempt.map_or(&[][..], |attempt| attempt.found())))
    };
    Ok(Duel {
        users: event.players.map(|player| player.map(|player| player.user)),
        tallies: event.players.map(tally),
        ranked: standings.iter().all(|standing| standing.ranked),
        scores: (0..event.grids.len())
            .map(|round| {
                finished(round).map(|attempt| attempt.map(crate::magicword::attempt::Attempt::score))
            })
            .collect(),
        comparisons: (0..event.grids.len()).filter(|_| !sealed).map(compare).collect(),
        contest: event.contest,
    })
}
