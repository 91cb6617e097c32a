//! Why a use case did nothing.

use serde::Serialize;

use crate::finditout::{game, pack};
use crate::locale::{Locale, Medium, say};
use crate::magicword::{attempt, generator, import, spec};
use crate::store;
use crate::study::design;
use crate::text::FileError;

/// How many of a specification's faults an explanation lists.
const FAULTS: usize = 8;

pub type Result<T> = std::result::Result<T, Error>;

/// A refusal that does not come from a game's rules. The `refusal-` messages put these in words.
#[derive(Clone, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Gone,
    NotYours,
    NoGame,
    NoChallenge,
    Busy,
    SoloUnderWay,
    Yourself,
    NoRound,
    ClockRunning,
    NoNewGrid,
    UnknownLexicon { name: String },
    BadName { most: usize },
    TooManyLexicons { most: usize },
    TooManyEdits { most: usize },
    Importing,
    DraftGone,
    NotRemovable { name: String },
    BigSpec { kibibytes: usize },
    Closed,
    Answered,
    NotPlayed,
    MassiveRunning,
    NoMassive,
    NoSchedule,
    BadTime,
    BadZone { name: String },
    UnknownSet { name: String },
    NotYourSet,
    OtherLexicon { lexicon: String },
    SetInPlay,
    SetInTest,
    SetScheduled,
    SetChanged,
    SheetGone,
    NothingToRevise,
    RematchWaiting,
    RematchElsewhere,
    TooManySets { most: usize },
    TooManyTasks { most: usize },
    NoSuchTask,
    EmptyWordbox,
    FullWordbox { most: usize },
    UnknownWord,
    NotSaved,
    SavedTwice { lexicons: String },
    NoSuchWord { word: String, similar: String },
    NoLevels { name: String },
    NothingToLearn,
    Locked { level: u32, own: u32 },
    UnknownDeck { name: String },
    SoloDeck,
    BuiltInDeck,
    TooManyDecks { most: usize },
    NoSuchUpload { name: String },
    NoReport,
    UnknownCard { name: String },
    NotAnOption,
    TooManyChannels { most: usize },
    QueueFull,
    BlockedName,
    UnknownTopic { name: String },
    UnknownPlayer,
    NotRetired { name: String },
    SlowPace,
    StrangersOff,
    Banned,
    NotBuiltIn { name: String },
    NoRecording,
    PartyFull { most: usize },
    PartyTooSmall { least: usize },
    PartyUnderWay,
    NotInParty,
    RoundNotOpen,
    OldMove,
    NoStudy,
    UnknownStudy { name: String },
    SeveralStudies { servers: String },
    StudyNameTaken { name: String },
    StudyRunning { name: String },
    TooManyStudies { most: usize },
    StudyNotBegun { day: String },
    StudyOver,
    NotInStudy,
    NotThisStudy,
}

impl Refusal {
    pub(super) fn unknown_set(name: &str) -> Self {
        Self::UnknownSet { name: name.chars().take(super::library::MAX_NAME).collect() }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error("refused: {0:?}")]
    Game(game::Refusal),
    #[error("refused: {0:?}")]
    Pack(pack::Error),
    #[error(transparent)]
    Study(#[from] design::Fault),
    #[error("games are kept to other channels")]
    Elsewhere(Vec<store::ChannelId>),
    #[error("refused: {0:?}")]
    Attempt(attempt::Refusal),
    #[error("refused: {0:?}")]
    Word(crate::magicword::lexicon::Unplayable),
    #[error(transparent)]
    Import(#[from] import::Error),
    #[error("in the specification: {0}")]
    SpecFile(FileError),
    #[error(transparent)]
    Spec(#[from] spec::Faults),
    #[error(transparent)]
    Generator(#[from] generator::Error),
    #[error("the request was dealt with before")]
    Replayed,
    #[error("grid {0} has been pruned, and must be solved again first")]
    Unsolved(store::Id),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("{path} cannot be read: {cause}")]
    File { path: String, cause: std::io::Error },
    #[error("a task died: {0}")]
    Task(#[from] tokio::task::JoinError),
}

impl Error {
    pub(super) fn is_deadlock(&self) -> bool {
        matches!(self, Self::Store(error) if error.is_deadlock())
    }

    /// What to tell the user. `None` for a fault, which is the operator's to read.
    pub fn explain(&self, locale: Locale, medium: Medium) -> Option<String> {
        Some(match self {
            Self::Refused(refusal) => locale.explain("refusal", refusal, medium),
            Self::Game(refusal) => locale.explain("game", refusal, medium),
            Self::Attempt(refusal) => locale.explain("attempt", refusal, medium),
            Self::Word(reason) => {
                say!(locale, "word-refused", reason = locale.explain("unplayable", reason, medium))
            }
            Self::Import(import::Error::File(error)) => locale.explain("file", error, medium),
            Self::Import(error) => locale.explain("import", error, medium),
            Self::Study(fault) => locale.explain("design", fault, medium),
            Self::Pack(error) => error.explain(locale, medium),
            Self::Elsewhere(channels) => {
                let names: Vec<_> = channels.iter().map(|channel| (medium.channel)(channel.0)).collect();
                say!(locale, "elsewhere", channels = names.join(" "))
            }
            Self::SpecFile(FileError::Encoding { line, .. }) => {
                say!(locale, "spec-file-encoding", line = line)
            }
            Self::SpecFile(_) => say!(locale, "spec-file-not-text"),
            Self::Spec(spec::Faults(faults)) => {
                let line = |(line, fault): &(usize, _)| {
                    say!(locale, "spec-line", line = line, fault = locale.explain("spec", fault, medium))
                };
                let lines: Vec<_> = faults.iter().take(FAULTS).map(line).collect();
                say!(locale, "spec-faults", count = faults.len(), lines = lines.join("\n"))
            }
            Self::Generator(generator::Error::TooFewWords) => say!(locale, "generator-too-few-words"),
            Self::Generator(generator::Error::Clash(words)) => {
                say!(locale, "generator-clash", words = (medium.escape)(&words.join(", ")))
            }
            Self::Replayed | Self::Unsolved(_) | Self::Store(_) | Self::File { .. } | Self::Task(_) => {
                return None;
            }
        })
    }
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self::Import(error.into())
    }
}

macro_rules! refusals {
    ($($variant:ident($from:ty)),*) => {$(
        impl From<$from> for Error {
            fn from(refusal: $from) -> Self {
                Self::$variant(refusal)
            }
        }
    )*};
}

refusals!(Refused(Refusal), Game(game::Refusal), Pack(pack::Error), Attempt(attempt::Refusal));
