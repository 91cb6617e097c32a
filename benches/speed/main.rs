//! The speed and memory figures in `docs/performance.md`: `cargo bench --bench speed -- WHAT`.

mod board;
mod grids;
mod import;
mod solver;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    what: Option<What>,
    /// Cargo passes this.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum What {
    /// Grids solved in a second, on one thread
    Solver {
        words: PathBuf,
        grids: PathBuf,
        /// A program that takes WORDS GRIDS 3, prints a count a grid, and ends with "N grids/s" on standard error
        #[arg(long)]
        baseline: Option<PathBuf>,
    },
    /// The search method against the bigram method
    Grids { lexicons: Vec<String> },
    /// Time and memory to read a lexicon of so many rows
    Import { rows: usize },
    /// Time to draw and encode a board
    Board,
}

fn main() {
    match Arguments::parse().what {
        Some(What::Solver { words, grids, baseline }) => solver::run(&words, &grids, baseline.as_deref()),
        Some(What::Grids { lexicons }) => lexicons.iter().for_each(|name| grids::run(name)),
        Some(What::Import { rows }) => import::run(rows),
        Some(What::Board) => board::run(),
        None => println!("Name a benchmark; --help lists them."),
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
