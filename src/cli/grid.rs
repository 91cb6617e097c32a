//! `tilesleuth grid`.

use std::io::Write;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::source::Reading;
use super::{Result, Settings, save};
use crate::magicword::generator::survey::{self, Measures, THRESHOLDS};
use crate::magicword::generator::{Generator, Memory, Method};
use crate::magicword::grid::Grid;
use crate::magicword::lexicon::Lexicon;
use crate::magicword::puzzle::Puzzle;
use crate::magicword::solver::{Encoded, Solver, solutions};
use crate::play::library::read_file;
use crate::render::{Figure, plot};
use crate::text::unpack;

#[derive(clap::Args)]
pub struct Choice {
    /// A name, such as en, or a file
    #[arg(long, default_value = "en")]
    lexicon: String,
    #[command(flatten)]
    reading: Reading,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Each playable word with its points
    Solve {
        /// Four rows, such as pers/latg/sine/te[qu]s
        #[arg(required_unless_present = "grids", conflicts_with = "grids")]
        grid: Option<String>,
        /// A file with a grid a line: prints how many words each holds
        #[arg(long, value_name = "FILE")]
        grids: Option<PathBuf>,
        /// Draw the grid too
        #[arg(long, value_name = "FILE", conflicts_with = "grids")]
        png: Option<PathBuf>,
        #[command(flatten)]
        choice: Choice,
    },
    /// New grids, one a line
    Generate {
        #[arg(long, default_value_t = 1)]
        count: usize,
        /// The same seed gives the same grids
        #[arg(long)]
        seed: Option<u64>,
        /// search or bigram [default: the lexicon's]
        #[arg(long)]
        method: Option<Method>,
        /// The share of the rarest bigrams to leave out [default: the lexicon's]
        #[arg(long, value_parser = percentage)]
        threshold: Option<f32>,
        /// Words that every grid must hold, between commas
        #[arg(long, value_name = "WORDS", value_delimiter = ',')]
        plant: Vec<String>,
        #[command(flatten)]
        choice: Choice,
    },
    /// Productivity and diversity by threshold, beside the search method's
    Survey {
        /// How many grids for each line
        #[arg(long, default_value_t = 2000)]
        count: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Plot it too
        #[arg(long, value_name = "FILE")]
        png: Option<PathBuf>,
        #[command(flatten)]
        choice: Choice,
    },
}

impl Command {
    pub async fn run(self, settings: &Settings, out: &mut impl Write) -> Result<()> {
        let (Self::Solve { choice, .. } | Self::Generate { choice, .. } | Self::Survey { choice, .. }) =
            &self;
        let (name, lexicon) = (choice.lexicon.clone(), choice.reading.open(&choice.lexicon, settings).await?);
        match self {
            Self::Solve { grids: Some(path), .. } => count_words(&lexicon, &path, out)?,
            Self::Solve { grid, png, .. } => {
                let puzzle = Puzzle::new(&name, &lexicon, read_grid(&lexicon, &grid.unwrap_or_default())?);
                png.map(|path| save(&path, &Figure::Grid { tiles: puzzle.tiles(), path: Vec::new() }.png()))
                    .transpose()?;
                for word in &puzzle.words {
                    writeln!(out, "{}\t{}", word.text, word.points.total())?;
                }
            }
            Self::Generate { count, seed, method, threshold, plant, .. } => {
                let spec = &lexicon.spec;
                let mut generator = Generator::new(
                    &lexicon,
                    method.unwrap_or(spec.method),
                    threshold.unwrap_or(spec.threshold),
                );
                let (mut memory, mut rng) =
                    (Memory::default(), ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random)));
                let words: Vec<_> = plant.iter().map(|word| lexicon.folding.fold(word.trim())).collect();
                for _ in 0..count {
                    let grid = if words.is_empty() {
                        generator.grid(&mut memory, &mut rng)
                    } else {
                        generator.plant(&words, &mut memory, &mut rng)
                    };
                    writeln!(out, "{}", grid?)?;
                }
            }
            Self::Survey { count, seed, png, .. } => {
                let lines = measure(&lexicon, count, seed, out)?;
                if let Some((path, (search, bigrams))) = png.zip(lines.split_last()) {
                    let title = format!(
                        "{}: productivity and diversity over {count} grids",
                        lexicon.spec.name.as_ref().unwrap_or(&name)
                    );
                    save(&path, &plot::survey(&title, bigrams, search))?;
                }
            }
        }
        Ok(())
    }
}

fn read_grid(lexicon: &Lexicon, text: &str) -> Result<Grid> {
    Ok(Grid(text.parse::<Grid>()?.0.map(|tile| lexicon.folding.fold_tiles(&tile))))
}

fn count_words(lexicon: &Lexicon, path: &Path, out: &mut impl Write) -> Result<()> {
    let (bytes, mut solver) = (read_file(path)?, Solver::new(lexicon.index().all()));
    for line in unpack::decode(&bytes, None)?.lines().filter(|line| !line.trim().is_empty()) {
        let grid = read_grid(lexicon, line)?;
        // The solver alone is quicker, but knows nothing of a server's edits.
        let count = if lexicon.has_edits() {
            solutions(lexicon, &grid).len()
        } else {
            solver.solve(Encoded::new(lexicon, &grid).cells()).len()
        };
        writeln!(out, "{count}")?;
    }
    Ok(())
}

/// Prints a line for each threshold, and last one for the search method.
fn measure(lexicon: &Lexicon, count: usize, seed: u64, out: &mut impl Write) -> Result<Vec<Measures>> {
    let bigrams = THRESHOLDS.map(|threshold| (Method::Bigram, threshold));
    let bar = ProgressBar::new(((bigrams.len() + 1) * count) as u64);
    let measure =
        |way| survey::measure(lexicon, way, count, &mut ChaCha8Rng::seed_from_u64(seed), || bar.inc(1));
    let lines: std::result::Result<Vec<_>, _> =
        bigrams.into_iter().chain([(Method::Search, lexicon.spec.threshold)]).map(measure).collect();
    bar.finish_and_clear();
    let lines = lines?;
    writeln!(out, "method\tthreshold\tforms\tcombo_forms\troots\tcommon\tforms_p5\tforms_p95\tlost_letters")?;
    for Measures { method, threshold, forms, combo_forms, common, low, high, roots, lost, .. } in &lines {
        writeln!(
            out,
            "{method}\t{threshold}\t{forms:.1}\t{combo_forms:.1}\t{roots}\t{common:.1}\t{low}\t{high}\t{}",
            lost.join(" ")
        )?;
    }
    Ok(lines)
}

fn percentage(text: &str) -> std::result::Result<f32, &'static str> {
    text.parse().ok().filter(|share| (0.0..=100.0).contains(share)).ok_or("give a number from 0 to 100")
}
