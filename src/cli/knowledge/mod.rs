//! `tilesleuth knowledge`.

mod games;
mod moderation;

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use self::games::{Games, Played, Purpose};
use super::{Error, Result, Settings, unwritable};
use crate::knowledge::corpus::Corpus;
use crate::knowledge::export::{self, Cell, Format, Sink};
use crate::knowledge::facts;
use crate::knowledge::measures::{Audit, Stats, Typicality};

#[derive(clap::Subcommand)]
pub enum Command {
    /// A table, from the turns of players who opted in
    Export {
        table: Table,
        #[command(flatten)]
        games: Games,
        /// Games and parties are always JSON Lines, and only facts have ConceptNet's format
        #[arg(long, value_enum, default_value_t)]
        format: Format,
        /// Write files into this folder; `all` needs one
        #[arg(long, value_name = "FOLDER", required_if_eq("table", "all"))]
        to: Option<PathBuf>,
    },
    /// The paper's measures, as TSV
    Stats {
        #[command(flatten)]
        games: Games,
    },
    /// Ten valid assertions of each relation, to audit
    Sample {
        #[command(flatten)]
        games: Games,
        /// The same seed gives the same sample
        #[arg(long)]
        seed: Option<u64>,
    },
    #[command(flatten)]
    Moderation(moderation::Command),
}

#[derive(Clone, Copy, PartialEq, ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Table {
    Games,
    Parties,
    Assertions,
    Facts,
    Pairs,
    Typicality,
    Pictures,
    All,
}

impl Command {
    pub async fn run(self, settings: &Settings, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Moderation(command) => command.run(settings, out).await,
            Self::Export { table, games, format, to } => {
                if format == Format::Conceptnet && !matches!(table, Table::Facts | Table::All) {
                    return Err(Error::Usage("only facts have ConceptNet's format"));
                }
                if let Some((log, folder)) = games.from.as_deref().zip(to.as_deref())
                    && log.canonicalize().is_ok_and(|log| {
                        folder.join("games.jsonl").canonicalize().is_ok_and(|new| new == log)
                    })
                {
                    return Err(Error::Usage(
                        "the export would overwrite the log that it reads; name another folder",
                    ));
                }
                ExportJob { table, format, folder: to.as_deref() }.write(&games, settings).await
            }
            Self::Stats { games } => {
                let mut stats = Stats::default();
                games
                    .each(settings, Purpose::Sums, |played| {
                        if let Played::Game(record) = played {
                            stats.add(record);
                        }
                        Ok(())
                    })
                    .await?;
                let mut sink = Sink::new(out, Format::Tsv, &["measure", "value"])?;
                let mut row = |(name, value): (String, f64)| {
                    sink.row(&[Cell::Text(&name), Cell::Share((value * 1000.0).round() / 1000.0)])
                };
                Ok(stats.report().into_iter().try_for_each(&mut row)?)
            }
            Self::Sample { games, seed } => {
                let (mut audit, mut rng) =
                    (Audit::default(), ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random)));
                let offer = |played: Played| {
                    let Played::Game(record) = played else { return Ok(()) };
                    for (exchange, target) in record.exchanges().filter(|(exchange, _)| exchange.is_valid()) {
                        for one in exchange.assertions() {
                            audit.offer(
                                exchange.relation,
                                || (record.clone(), exchange, target.to_owned(), one),
                                &mut rng,
                            );
                        }
                    }
                    Ok(())
                };
                games.each(settings, Purpose::Export, offer).await?;
                let mut sink = Sink::new(out, Format::Tsv, export::ASSERTIONS)?;
                Ok(audit.rows().try_for_each(|(record, exchange, target, one)| {
                    sink.row(&export::assertion(&record, &exchange, &target, one))
                })?)
            }
        }
    }
}

type Out = BufWriter<Box<dyn Write>>;

/// What is to be exported, and where.
struct ExportJob<'a> {
    table: Table,
    format: Format,
    folder: Option<&'a Path>,
}

impl ExportJob<'_> {
    async fn write(&self, games: &Games, settings: &Settings) -> Result<()> {
        let (mut log, mut assertions) =
            (self.open(Table::Games, "jsonl")?, self.sink(Table::Assertions, export::ASSERTIONS)?);
        let (mut corpus, mut typicality) = (Corpus::default(), Typicality::default());
        let mut parties = self.open(Table::Parties, "jsonl")?;
        let take = |played: Played| {
            let record = match played {
                Played::Game(record) => record,
                Played::Party(party) => {
                    if self.wants(Table::Facts) || self.wants(Table::Pairs) {
                        party.records().for_each(|record| _ = corpus.add(&record));
                    }
                    return Ok(parties.iter_mut().try_for_each(|out| writeln!(out, "{}", party.json()))?);
                }
            };
            if let Some(log) = &mut log {
                serde_json::to_writer(&mut *log, record).map_err(io::Error::from)?;
                log.write_all(b"\n")?;
            }
            assertions.iter_mut().try_for_each(|sink| export::assertions(record, sink))?;
            if self.wants(Table::Typicality) {
                typicality.add(record, corpus.add(record));
            } else if self.wants(Table::Facts) || self.wants(Table::Pairs) {
                corpus.add(record);
            }
            Ok(())
        };
        let judgements = games.each(settings, Purpose::Export, take).await?;
        log.iter_mut().chain(&mut parties).try_for_each(Write::flush)?;
        assertions.into_iter().try_for_each(Sink::finish)?;
        if let Some(mut sink) = self.sink(Table::Typicality, export::TYPICALITY)? {
            export::typicality(&corpus, typicality, &mut sink).and_then(|()| sink.finish())?;
        }
        if let Some(mut sink) = self.sink(Table::Pictures, export::PICTURES)? {
            for (judge, one) in &judgements {
                sink.row(&[
                    Cell::Text(&one.picture),
                    Cell::Text(&one.card),
                    Cell::result(one.fits),
                    Cell::Text(judge),
                    Cell::Text(&one.deck),
                ])?;
            }
            sink.finish()?;
        }
        if self.wants(Table::Facts) || self.wants(Table::Pairs) {
            self.weigh(&corpus, settings)
        } else {
            Ok(())
        }
    }

    fn weigh(&self, corpus: &Corpus, settings: &Settings) -> Result<()> {
        let (files, mut lexicons) = (settings.lexicon_files(), HashMap::new());
        for language in corpus.languages() {
            if let Some(file) = files.get(&language) {
                lexicons
                    .insert(language, file.open(file.spec()?, &settings.compiled_files, settings.max_rows)?);
            }
        }
        let (mut table, mut edges) = match self.format {
            Format::Conceptnet => (None, self.open(Table::Facts, "conceptnet.csv")?),
            _ => (self.sink(Table::Facts, export::FACTS)?, None),
        };
        let (mut pairs, topics) =
            (self.sink(Table::Pairs, export::PAIRS)?, corpus.topics(|language| lexicons.get(language)));
        for (topic, turns, facts) in facts::weigh_all(corpus, &topics) {
            if let Some(sink) = &mut table {
                facts.iter().try_for_each(|fact| export::fact(corpus, topic, fact, sink))?;
            }
            if let Some(out) = &mut edges {
                facts
                    .iter()
                    .filter_map(|fact| export::edge(corpus, topic, fact))
                    .try_for_each(|edge| writeln!(out, "{edge}"))?;
            }
            pairs.iter_mut().try_for_each(|sink| export::pairs(corpus, topic, turns, &facts, sink))?;
        }
        edges.iter_mut().try_for_each(Write::flush)?;
        Ok(table.into_iter().chain(pairs).try_for_each(Sink::finish)?)
    }

    fn wants(&self, table: Table) -> bool {
        [table, Table::All].contains(&self.table)
    }

    fn sink(&self, table: Table, header: &'static [&'static str]) -> Result<Option<Sink<Out>>> {
        let format = if self.format == Format::Conceptnet { Format::Tsv } else { self.format };
        Ok(self.open(table, &format.to_string())?.map(|out| Sink::new(out, format, header)).transpose()?)
    }

    /// `None` for a table that is not wanted.
    fn open(&self, table: Table, extension: &str) -> Result<Option<Out>> {
        let out: Box<dyn Write> = match self.folder {
            _ if !self.wants(table) => return Ok(None),
            Some(folder) => {
                let path = folder.join(format!("{table}.{extension}"));
                Box::new(
                    std::fs::create_dir_all(folder)
                        .and_then(|()| File::create(&path))
                        .map_err(unwritable(&path))?,
                )
            }
            None => Box::new(io::stdout()),
        };
        Ok(Some(BufWriter::with_capacity(1 << 16, out)))
    }
}
