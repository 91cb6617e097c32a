//! `tilesleuth knowledge`.

mod audit;
mod filter;
mod games;
mod moderation;

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use self::games::{Games, Played, Purpose};
use super::{Error, Result, Settings, unwritable};
use crate::knowledge::corpus::Corpus;
use crate::knowledge::export::{self, Cell, Format, Sink};
use crate::knowledge::facts;
use crate::knowledge::measures::{Stats, Typicality};
use crate::knowledge::triples::Triples;

#[derive(clap::Subcommand)]
pub enum Command {
    /// A table, from the turns of players who opted in
    Export {
        table: Table,
        #[command(flatten)]
        games: Games,
        /// Games and parties are always JSON Lines, triples always CSV, and only facts have ConceptNet's format
        #[arg(long, value_enum, default_value_t)]
        format: Format,
        /// Write files into this folder; `all` needs one
        #[arg(long, value_name = "FOLDER", required_if_eq("table", "all"))]
        to: Option<PathBuf>,
        /// What ConceptNet's lines name as their licence
        #[arg(long, default_value = "cc:by/4.0")]
        license: String,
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
    /// Accuracy and raters' agreement in a sample, as TSV
    Audit {
        /// A sample, with a column added for each rater: 1 for correct, 0 for incorrect, ? for debatable
        #[arg(value_name = "RATED.tsv")]
        rated: PathBuf,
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
    Triples,
    Typicality,
    Pictures,
    All,
}

impl Command {
    pub async fn run(self, settings: &Settings, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Moderation(command) => command.run(settings, out).await,
            Self::Export { table, games, format, to, license } => {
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
                ExportJob { table, format, folder: to.as_deref(), license }.write(&games, settings).await
            }
            Self::Stats { games } => {
                if games.filter.mode == Some(filter::Mode::Party) {
                    return Err(Error::Usage("the measures leave parties out"));
                }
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
                let mut row =
                    |(name, value): (String, f64)| sink.row(&[Cell::Text(&name), Cell::rounded(value)]);
                Ok(stats.report().into_iter().try_for_each(&mut row)?)
            }
            Self::Sample { games, seed } => audit::sample(&games, seed, settings, out).await,
            Self::Audit { rated } => audit::audit(&rated, out),
        }
    }
}

type Out = BufWriter<Box<dyn Write>>;

/// What is to be exported, and where.
struct ExportJob<'a> {
    table: Table,
    format: Format,
    folder: Option<&'a Path>,
    license: String,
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
                    if self.needs_facts() {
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
            } else if self.needs_facts() {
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
        if self.needs_facts() { self.weigh(&corpus, settings) } else { Ok(()) }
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
        let mut triples =
            self.open(Table::Triples, "csv")?.map(|out| (Sink::csv_without_header(out), Triples::default()));
        for (topic, turns, facts) in facts::weigh_all(corpus, &topics) {
            if let Some(sink) = &mut table {
                facts.iter().try_for_each(|fact| export::fact(corpus, topic, fact, sink))?;
            }
            if let Some(out) = &mut edges {
                facts
                    .iter()
                    .filter_map(|fact| export::edge(corpus, topic, fact, &self.license))
                    .try_for_each(|edge| writeln!(out, "{edge}"))?;
            }
            if let Some((_, triples)) = &mut triples {
                triples.add(corpus, topic, turns, &facts);
            }
            pairs.iter_mut().try_for_each(|sink| export::pairs(corpus, topic, turns, &facts, sink))?;
        }
        if let Some((mut sink, triples)) = triples {
            for ([first, second, attribute], label) in triples.labelled() {
                sink.row(&[
                    Cell::Text(&first),
                    Cell::Text(&second),
                    Cell::Text(&attribute),
                    Cell::Count(label.into()),
                ])?;
            }
            sink.finish()?;
        }
        edges.iter_mut().try_for_each(Write::flush)?;
        Ok(table.into_iter().chain(pairs).try_for_each(Sink::finish)?)
    }

    fn wants(&self, table: Table) -> bool {
        // Triples are all held in memory, so they come only when they are named.
        self.table == table || self.table == Table::All && table != Table::Triples
    }

    fn needs_facts(&self) -> bool {
        [Table::Facts, Table::Pairs, Table::Triples].into_iter().any(|table| self.wants(table))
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
