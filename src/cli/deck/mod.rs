//! `tilesleuth deck`.

mod build;
mod conceptnet;
mod web;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

pub use self::web::BuildError;
use super::{Error, Result, Settings, save};
use crate::finditout::bot_facts::Property;
use crate::finditout::deal::{Card, DealBias, SIZES, deal};
use crate::finditout::deck::Deck;
use crate::finditout::game::Refusal;
use crate::finditout::pack::{self, Pack};
use crate::finditout::view::Place;
use crate::knowledge::export::Cell::{self, Count, Text};
use crate::knowledge::export::{Format, Sink};
use crate::locale::{Locale, Medium};
use crate::play::{self, library::read_file};
use crate::render::Figure;
use crate::store::pictures::Retirement;
use crate::store::{Scope, ServerId};
use crate::text::unpack;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The cards as TSV
    List(Source),
    /// The solo opponent's starting facts as TSV
    Facts,
    /// Boards, one a line, with names between tabs
    Deal {
        /// 8, 16, 24 or 32
        #[arg(long, default_value_t = 16, value_parser = size)]
        cards: usize,
        /// From 0 for mixed cards to 1 for cards that are alike
        #[arg(long, default_value_t = 0.2, value_parser = difficulty)]
        difficulty: f64,
        #[arg(long, default_value_t = 1)]
        count: usize,
        /// The same seed gives the same boards
        #[arg(long)]
        seed: Option<u64>,
        #[command(flatten)]
        source: Source,
        /// Draw the first board too
        #[arg(long, value_name = "FILE")]
        png: Option<PathBuf>,
    },
    /// Read a zip of pictures as `/deck upload` would, and say what is left out
    Check {
        file: PathBuf,
        #[command(flatten)]
        reading: Reading,
    },
    /// Keep a zip of pictures for every server
    Import {
        file: PathBuf,
        #[arg(long)]
        name: String,
        #[command(flatten)]
        reading: Reading,
    },
    /// Remove a deck that was imported
    Remove { name: String },
    /// The pictures that players have retired as TSV, each with its server if it is not retired everywhere
    Retired,
    /// Deal a retired picture again, and forget the judgements against it
    Restore { picture: String },
    /// Make a zip from seed words, with related terms and pictures from the web
    Build(Box<build::Recipe>),
}

#[derive(clap::Args)]
pub struct Reading {
    /// For a table that is not UTF-8, such as windows-1252
    #[arg(long, value_parser = |label: &str| unpack::encoding(label).map_err(|_| "try utf-8, windows-1252 or windows-1251"))]
    encoding: Option<&'static encoding_rs::Encoding>,
}

#[derive(clap::Args)]
pub struct Source {
    /// A name or a zip
    #[arg(long, default_value = "everyday")]
    deck: String,
    /// The Discord server whose own deck is meant
    #[arg(long, value_name = "ID")]
    server: Option<u64>,
    #[command(flatten)]
    reading: Reading,
}

enum Origin {
    BuiltIn,
    File(Pack),
    Database(Arc<play::Play>),
}

impl Command {
    pub async fn run(self, settings: &Settings, out: &mut impl Write) -> Result<()> {
        match self {
            Self::List(source) => {
                let deck = source.open(settings).await?.0;
                let mut sink = Sink::new(out, Format::Tsv, &["name", "definition", "pictures", "sense"])?;
                for card in &deck.entries {
                    sink.row(&[
                        Text(&card.name),
                        Text(&card.definition),
                        Count(card.pictures.len() as i64),
                        Text(&card.sense),
                    ])?;
                }
            }
            Self::Facts => {
                let mut sink =
                    Sink::new(out, Format::Tsv, &["object", "relation", "target", "result", "source"])?;
                for property in Property::all() {
                    let (relation, target) =
                        (Text(property.relation.into()), Text(property.target("en").unwrap_or_default()));
                    let answers = Deck::everyday().entries.iter().zip(&property.answers);
                    for (card, answer) in answers.filter_map(|(card, &answer)| Some((card, answer?))) {
                        sink.row(&[
                            Text(&card.name),
                            relation,
                            target,
                            Cell::result(answer),
                            Text(property.source),
                        ])?;
                    }
                }
            }
            Self::Deal { cards, difficulty, count, seed, source, mut png } => {
                let ((deck, origin), bias) = (source.open(settings).await?, DealBias::default());
                let mut rng = ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random));
                for _ in 0..count {
                    let board = deal(&deck, cards, difficulty, &bias, &mut rng)
                        .ok_or(play::Error::Game(Refusal::SmallDeck))?;
                    writeln!(
                        out,
                        "{}",
                        board.iter().map(|card| card.name.as_str()).collect::<Vec<_>>().join("\t")
                    )?;
                    if let Some(path) = png.take() {
                        save(&path, &origin.draw(board).await?)?;
                    }
                }
            }
            Self::Check { file, reading } => {
                report(&pack::read(&read_file(&file)?, "file", "file", reading.encoding, &|_, _| ())?, out)?
            }
            Self::Import { file, name, reading } => {
                let (zip, play) = (read_file(&file)?, settings.play().await?);
                let draft = play
                    .decks
                    .draft(Scope::Everyone, &name, async { Result::Ok(zip) }, reading.encoding)
                    .await?;
                report(&draft.pack, out)?;
                writeln!(
                    out,
                    "Every server can now play deck:{}",
                    play.decks.confirm(Scope::Everyone, draft.id).await?
                )?;
            }
            Self::Remove { name } => writeln!(
                out,
                "Removed deck:{}",
                settings.play().await?.decks.remove(Scope::Everyone, &name).await?
            )?,
            Self::Retired => {
                let retired = settings.existing_play("").await?.moderation.retired_pictures().await?;
                let mut sink = Sink::new(out, Format::Tsv, &["picture", "server"])?;
                for Retirement { picture, scope } in retired {
                    let server =
                        if let Scope::Server(server) = scope { server.to_string() } else { String::new() };
                    sink.row(&[Text(&picture), Text(&server)])?;
                }
            }
            Self::Restore { picture } => {
                settings.existing_play("").await?.moderation.restore_picture(&picture).await?;
                writeln!(out, "{picture} is dealt again.")?;
            }
            Self::Build(recipe) => report(&recipe.build().await?, out)?,
        }
        Ok(())
    }
}

impl Source {
    async fn open(&self, settings: &Settings) -> Result<(Arc<Deck>, Origin)> {
        let (name, unknown) = (self.deck.as_str(), || Error::NoDeck(self.deck.clone()));
        if let Some(deck) = Deck::named(name) {
            Ok((deck.clone(), Origin::BuiltIn))
        } else if Path::new(name).is_file() {
            let pack =
                pack::read(&read_file(name.as_ref())?, "file", "file", self.reading.encoding, &|_, _| ())?;
            let (locale, medium) = (Locale::english(), Medium::TERMINAL);
            for line in
                pack.encoding_warning(locale, medium).into_iter().chain(pack.flaw_lines(locale, medium))
            {
                eprintln!("warning: {line}");
            }
            Ok((pack.deck.clone().into(), Origin::File(pack)))
        } else if settings.has_database() {
            let scope = self.server.map_or(Scope::Everyone, |id| Scope::Server(ServerId(id)));
            let play = settings.play().await?;
            match play.decks.find(scope, name).await {
                Err(play::Error::Refused(_)) => Err(unknown()),
                deck => Ok((deck?, Origin::Database(play))),
            }
        } else {
            Err(unknown())
        }
    }
}

impl Origin {
    async fn draw(&self, mut cards: Vec<Card>) -> Result<Vec<u8>> {
        match self {
            Self::BuiltIn => {}
            Self::File(pack) => cards = cards.into_iter().map(|card| pack.with_picture(card)).collect(),
            Self::Database(play) => play.decks.attach_pictures(&mut cards).await?,
        }
        Ok(Figure::Board(cards.into_iter().map(|card| Place { card, covered: false, mine: false }).collect())
            .png())
    }
}

fn report(pack: &Pack, out: &mut impl Write) -> Result<()> {
    let (locale, medium) = (Locale::english(), Medium::TERMINAL);
    writeln!(out, "{}", pack.summary(locale))?;
    pack.encoding_warning(locale, medium).inspect(|warning| eprintln!("warning: {warning}"));
    let mut lines = pack.merged_lines(locale, medium).chain(pack.flaw_lines(locale, medium));
    Ok(lines.try_for_each(|line| writeln!(out, "- {line}"))?)
}

fn size(text: &str) -> std::result::Result<usize, &'static str> {
    text.parse().ok().filter(|size| SIZES.contains(size)).ok_or("a board has 8, 16, 24 or 32 cards")
}

fn difficulty(text: &str) -> std::result::Result<f64, &'static str> {
    text.parse().ok().filter(|level| (0.0..=1.0).contains(level)).ok_or("give a number from 0 to 1")
}
