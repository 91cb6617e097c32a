//! The speed and memory figures in `docs/performance.md`: `cargo bench --bench speed -- WHAT`.

mod board;
mod client;
mod grids;
mod import;
mod ledger;
mod lessons;
mod lexicons;
mod load;
mod players;
mod rushes;
mod servers;
mod solver;
mod tally;
mod touch;
mod turns;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};
use tilesleuth::internal::play::library::{CompiledFiles, LexiconFiles};
use tilesleuth::internal::play::{Caller, Clock, Config, Play};
use tilesleuth::internal::store::{
    ChannelId, Front, Player, RequestId, Scope, ServerId, Store, UserId, Venue,
};

// The binary's own, so that memory is measured as it would use it.
#[path = "../../src/allocator.rs"]
mod allocator;

const VENUE: Venue = Venue { scope: Scope::Server(ServerId(1)), channel: ChannelId(1) };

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
    /// Three months of a beginner's lessons
    Lessons { lexicons: Vec<String> },
    /// Time and memory to read a lexicon of so many rows
    Import { rows: usize },
    /// Time to draw and encode a board
    Board {
        /// A command that draws a board from picture files, and prints "N ms" first
        #[arg(long)]
        baseline: Option<String>,
    },
    /// Time for a leaderboard and a profile, with so many ledger rows
    Ledger { rows: u64 },
    /// Time and memory to export so many turns, and the time to look facts up
    Turns { turns: usize },
    /// Answer times of the release binary under load
    Load(load::Load),
    /// The same, with thousands of small servers
    Servers(servers::Servers),
    /// The same, with players on the touch page
    Touch(touch::Touch),
    /// Time and memory to open the shipped lexicons
    Lexicons {
        #[arg(long, hide = true)]
        compiled: Option<PathBuf>,
    },
    /// The size of old rushes, and what pruning and erasure cost others with so many copies of 500
    Rushes { copies: u64 },
}

fn main() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    match Arguments::parse().what {
        Some(What::Solver { words, grids, baseline }) => solver::run(&words, &grids, baseline.as_deref()),
        Some(What::Grids { lexicons }) => lexicons.iter().for_each(|name| grids::run(name)),
        Some(What::Lessons { lexicons }) => lexicons.iter().for_each(|name| lessons::run(name)),
        Some(What::Import { rows }) => import::run(rows),
        Some(What::Board { baseline }) => board::run(baseline.as_deref()),
        Some(What::Ledger { rows }) => runtime.block_on(ledger::run(rows)),
        Some(What::Turns { turns }) => runtime.block_on(turns::run(turns)),
        Some(What::Load(load)) => runtime.block_on(load.run()),
        Some(What::Servers(servers)) => runtime.block_on(servers.run()),
        Some(What::Touch(touch)) => runtime.block_on(touch.run()),
        Some(What::Lexicons { compiled }) => lexicons::run(compiled),
        Some(What::Rushes { copies }) => runtime.block_on(rushes::run(copies)),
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

/// The median time of some work, in milliseconds.
async fn millis(mut work: impl AsyncFnMut(u64)) -> f64 {
    let mut times = Vec::new();
    for round in 1..=51 {
        let start = Instant::now();
        work(round).await;
        times.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    median(times)
}

/// A figure from Linux's account of a process.
fn megabytes(process: u32, field: &str) -> Option<i64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<i64>().ok()? * 1024 / 1_000_000)
}

/// A new database: on the Postgres server in `TEST_POSTGRES_URL` if that is set, else in a file.
fn database_url(folder: &tempfile::TempDir) -> String {
    let file = |_| format!("sqlite://{}/bench.db", folder.path().display());
    std::env::var("TEST_POSTGRES_URL")
        .map_or_else(file, |server| format!("{server}/tilesleuth_bench_{:x}", rand::random::<u64>()))
}

async fn open(url: &str) -> Play {
    let lexicon_files = LexiconFiles::scan("lexicons".as_ref());
    let config = Config {
        clock: Clock::default(),
        lexicon_files,
        compiled_files: CompiledFiles::default(),
        max_lexicon_rows: usize::MAX,
        fronts: &[],
        sends_signals: false,
    };
    Play::new(Store::open(url).await.unwrap(), config)
}

async fn add_player(play: &Play, user: u64) -> Player {
    let mut tx = play.store.write().await.unwrap();
    let player = tilesleuth::internal::store::players::add(&mut tx, UserId(user)).await.unwrap();
    tx.commit().await.unwrap();
    player
}

fn caller(user: u64) -> Caller {
    Caller {
        front: Front("bench"),
        request: RequestId(0),
        user: UserId(user),
        venue: VENUE,
        parent: None,
        sent: jiff::Timestamp::now(),
    }
}
