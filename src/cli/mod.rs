//! The command line: results to standard output, all else to standard error.

mod db;
mod deck;
mod doctor;
mod grid;
mod knowledge;
mod lexicon;
mod playground;
mod run;
mod set;
mod settings;
mod source;
mod strangers;
mod study;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tracing_subscriber::EnvFilter;

use self::settings::Settings;
use crate::locale::{Locale, Medium};
use crate::magicword::{generator, grid::NotAGrid, import};
use crate::play::library::read_file;
use crate::text::limits::SMALL_TABLE;
use crate::text::records::{Record, records};
use crate::text::unpack;
use crate::{discord, play, store};

/// A Discord bot that hosts FindItOut and MagicWord.
///
/// With no command, it runs the bot when DISCORD_TOKEN is set, and the playground when it is not.
#[derive(Parser)]
#[command(version)]
#[expect(clippy::doc_markdown, reason = "this is the help text")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Connect to Discord and host games
    Run,
    /// Play both games in a browser, with no token
    Playground {
        #[arg(long, default_value_t = playground::PORT)]
        port: u16,
        /// The language of the players and their server, such as fr
        #[arg(long, default_value = "en")]
        language: String,
    },
    /// Check the settings, the database and the token, and print the install links
    Doctor,
    /// List, check, import and export MagicWord's lexicons
    #[command(subcommand)]
    Lexicon(lexicon::Command),
    /// Solve, generate and survey MagicWord's grids
    #[command(subcommand)]
    Grid(grid::Command),
    /// Check a vocabulary sheet for a set of MagicWord
    #[command(subcommand)]
    Set(set::Command),
    /// List, deal, check, import and build FindItOut's decks
    #[command(subcommand)]
    Deck(deck::Command),
    /// Export and measure what FindItOut's players have taught
    #[command(subcommand)]
    Knowledge(knowledge::Command),
    /// Check a study's file, score its questionnaire, and export its tables and report
    #[command(subcommand)]
    Study(study::Command),
    /// Read players' reports of strangers, and ban one
    #[command(subcommand)]
    Strangers(strangers::Command),
    /// Back up or move the database
    #[command(subcommand)]
    Db(db::Command),
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(
        "DISCORD_TOKEN is not set; put the bot's token in .env, or try `tilesleuth playground`, which needs none"
    )]
    NoToken,
    #[error("{name} is not usable; {cure}")]
    Setting { name: &'static str, cure: String },
    #[error(
        ".env cannot be read; save it as UTF-8 with one NAME=value a line, and quote values that hold spaces"
    )]
    DotEnv,
    #[error("port {port} cannot be opened ({cause}); choose another with --port")]
    Port { port: u16, cause: io::Error },
    #[error("WEB_ADDR cannot be opened ({0}); give a free address, such as 127.0.0.1:8080")]
    WebAddr(io::Error),
    #[error("“{0}” is neither a file nor a lexicon; `tilesleuth lexicon list` shows the names")]
    NoLexicon(String),
    #[error("“{0}” is neither a file nor a deck; the built-in one is “everyday”")]
    NoDeck(String),
    #[error("{path} cannot be written: {cause}")]
    Unwritable { path: String, cause: io::Error },
    #[error("there is no database here; set DATABASE_URL{0}")]
    NoDatabase(&'static str),
    #[error("{0} is not empty, and is left as it is; name a new one")]
    Occupied(String),
    #[error("{path}, line {line}: {fault}")]
    Log { path: String, line: usize, fault: crate::knowledge::log::Fault },
    #[error("{path}: {fault}")]
    Table { path: String, fault: Box<dyn std::error::Error + Send + Sync> },
    #[error("{0}")]
    Usage(&'static str),
    #[error(transparent)]
    Build(#[from] deck::BuildError),
    #[error("{0} of the checks failed")]
    ChecksFailed(usize),
    #[error(transparent)]
    Grid(#[from] NotAGrid),
    #[error(transparent)]
    Database(#[from] store::OpenError),
    #[error(transparent)]
    Discord(#[from] discord::Error),
    #[error("{}", .0.explain(Locale::english(), Medium::TERMINAL).unwrap_or_else(|| .0.to_string()))]
    Play(#[from] play::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

macro_rules! explained_by_play {
    ($($from:ty),*) => {$(
        impl From<$from> for Error {
            fn from(error: $from) -> Self {
                Self::Play(error.into())
            }
        }
    )*};
}

explained_by_play!(
    crate::text::FileError,
    import::Error,
    generator::Error,
    crate::finditout::pack::Error,
    store::Error
);

type Result<T> = std::result::Result<T, Error>;

pub fn main() -> ExitCode {
    match execute(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads our output has seen enough.
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Option<Command>) -> Result<()> {
    let settings = Settings::load()?;
    let command = command.unwrap_or_else(|| {
        if settings::has_token() {
            eprintln!("DISCORD_TOKEN is set, so this is `tilesleuth run`.");
            Command::Run
        } else {
            eprintln!("DISCORD_TOKEN is not set, so this is `tilesleuth playground`.");
            Command::Playground { port: playground::PORT, language: "en".into() }
        }
    });
    start_logs(&settings, &command);

    let (runtime, mut out) = (tokio::runtime::Runtime::new()?, BufWriter::new(io::stdout()));
    let result = runtime.block_on(async {
        match command {
            Command::Run => run::run(&settings).await,
            Command::Playground { port, language } => playground::run(&settings, port, &language).await,
            Command::Doctor => doctor::run(&settings, &mut io::stdout()).await,
            Command::Lexicon(command) => command.run(&settings, &mut out).await,
            Command::Grid(command) => command.run(&settings, &mut out).await,
            Command::Set(command) => command.run(&settings, &mut out).await,
            Command::Deck(command) => command.run(&settings, &mut out).await,
            Command::Knowledge(command) => command.run(&settings, &mut out).await,
            Command::Study(command) => command.run(&settings, &mut out).await,
            Command::Strangers(command) => command.run(&settings, &mut out).await,
            Command::Db(command) => command.run(&settings, &mut out).await,
        }
    });
    // Do not wait for a lexicon that is still loading.
    runtime.shutdown_background();
    result.and(out.flush().map_err(Error::from))
}

fn start_logs(settings: &Settings, command: &Command) {
    let usual =
        if matches!(command, Command::Run) { "warn,tilesleuth=info" } else { "warn,sqlx::query=error" };
    // These two crates log interaction tokens, so only a filter that names them turns them on.
    let filter = format!("serenity=off,poise=off,{}", settings.log_filter.as_deref().unwrap_or(usual));
    let log = tracing_subscriber::fmt().with_env_filter(EnvFilter::new(filter)).with_writer(io::stderr);
    match settings.log_format {
        settings::LogFormat::Text => log.with_ansi(io::stderr().is_terminal()).init(),
        settings::LogFormat::Json => log.json().flatten_event(true).init(),
    }
}

/// Makes something of the rows of a small table, in any of the forms that a lexicon may have.
fn read_table<T, E: std::error::Error + Send + Sync + 'static>(
    path: &Path,
    read: impl FnOnce(&[Record]) -> std::result::Result<T, E>,
) -> Result<T> {
    let text = unpack::text(&read_file(path)?, None, SMALL_TABLE, &mut Vec::new())?;
    if let Some(line) = text.lines().position(|line| line.trim_start_matches([' ', '"']).starts_with('#')) {
        eprintln!("warning: lines that start with # are skipped, the first being line {}", line + 1);
    }
    let rows = records(&text).collect::<std::result::Result<Vec<_>, _>>()?;
    read(&rows).map_err(|fault| Error::Table { path: path.display().to_string(), fault: fault.into() })
}

fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).map_err(unwritable(path))
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    |cause| Error::Unwritable { path: path.display().to_string(), cause }
}
