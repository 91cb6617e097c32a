//! `tilesleuth deck`.

use std::io::Write;
use std::path::PathBuf;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::{Error, Result, save};
use crate::finditout::deal::{SIZES, deal};
use crate::finditout::deck::Deck;
use crate::finditout::game::Refusal;
use crate::finditout::view::Place;
use crate::play;
use crate::render::Figure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The cards as TSV
    List {
        #[arg(long, default_value = "everyday")]
        deck: String,
    },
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
        #[arg(long, default_value = "everyday")]
        deck: String,
        /// Draw the first board too
        #[arg(long, value_name = "FILE")]
        png: Option<PathBuf>,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let (Self::List { deck: name } | Self::Deal { deck: name, .. }) = &self;
        let deck = Some(Deck::everyday())
            .filter(|deck| deck.name == *name)
            .ok_or_else(|| Error::NoDeck(name.clone()))?;
        match self {
            Self::List { .. } => {
                writeln!(out, "name\tdefinition\tpictures\tsense")?;
                for entry in &deck.entries {
                    writeln!(
                        out,
                        "{}\t{}\t{}\t{}",
                        entry.name,
                        entry.definition,
                        entry.pictures.len(),
                        entry.sense
                    )?;
                }
            }
            Self::Deal { cards, difficulty, count, seed, mut png, .. } => {
                let mut rng = ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random));
                for _ in 0..count {
                    let board = deal(deck, cards, difficulty, &mut rng)
                        .ok_or(play::Error::Game(Refusal::SmallDeck))?;
                    writeln!(
                        out,
                        "{}",
                        board.iter().map(|card| card.name.as_str()).collect::<Vec<_>>().join("\t")
                    )?;
                    let places = board.into_iter().map(|card| Place { card, covered: false, mine: false });
                    png.take().map(|path| save(&path, &Figure::Board(places.collect()).png())).transpose()?;
                }
            }
        }
        Ok(())
    }
}

fn size(text: &str) -> std::result::Result<usize, &'static str> {
    text.parse().ok().filter(|size| SIZES.contains(size)).ok_or("a board has 8, 16, 24 or 32 cards")
}

fn difficulty(text: &str) -> std::result::Result<f64, &'static str> {
    text.parse().ok().filter(|level| (0.0..=1.0).contains(level)).ok_or("give a number from 0 to 1")
}
