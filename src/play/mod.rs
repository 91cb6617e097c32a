//! Use cases. Each takes a caller and a move, saves what follows, and returns what to show.
//!
//! Nothing here knows a front. A front calls these services, and follows `Changes` or `Signals` to keep its watchers up to date.

mod changes;
mod cleanup;
mod clock;
mod database;
mod days;
mod deadlines;
mod defaults;
mod erasure;
mod error;
pub mod finditout;
pub mod knowledge;
pub mod library;
pub mod magicword;
mod names;
mod pings;
pub mod preferences;
mod privacy;
pub mod progress;
pub mod ranks;
mod requests;
mod servers;
pub mod settings;
mod signals;
pub mod slow;
mod strangers;
pub mod studies;
mod views;

use std::sync::Arc;

use jiff::Timestamp;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::changes::Changes;
use self::cleanup::Cleanup;
pub use self::clock::Clock;
use self::database::{Database, Transaction, retry_deadlocks};
use self::deadlines::Deadlines;
pub use self::deadlines::Uptime;
use self::defaults::Defaults;
use self::erasure::Erasure;
pub use self::error::{Error, Refusal, Result};
use self::finditout::{CardParties, Challenges, DailyBoards, Decks, Games, Pictures, Reports, StrangerGames};
use self::knowledge::{FactUpdater, Knowledge, Moderation};
use self::library::{CompiledFiles, LexiconEdits, LexiconFiles, LexiconUploads, Library};
use self::magicword::{
    Attempts, Contests, Dictionary, Duels, Lessons, MassiveRounds, PuzzleCache, Schedules, Sets, Sheets,
    StrangerDuels, Suggestions, WordParties, Wordbox,
};
use self::names::Names;
use self::preferences::PlayerPreferences;
use self::privacy::Privacy;
use self::progress::Progress;
use self::ranks::Ranks;
use self::requests::Requests;
use self::servers::Servers;
use self::settings::ServerSettings;
use self::signals::Signals;
use self::slow::Queues;
pub use self::slow::{blocking, within};
use self::strangers::Strangers;
use self::studies::{Participation, Studies, StudyGames};
use self::views::Views;
pub use self::views::{Shown, View};
use crate::store::changes::Front;
use crate::store::{ChannelId, RequestId, Store, UserId, Venue};

/// Who asks for something, from where and when.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub front: Front,
    pub request: RequestId,
    pub user: UserId,
    /// Its scope says whose data the request is about.
    pub venue: Venue,
    /// A channel that holds the venue's channel, and whose settings it inherits.
    pub parent: Option<ChannelId>,
    /// When the player sent it, which may be well before it arrived.
    pub sent: Timestamp,
}

pub struct Config {
    pub clock: Clock,
    pub lexicon_files: LexiconFiles,
    pub compiled_files: CompiledFiles,
    pub max_lexicon_rows: usize,
    /// Each gets its own copy of every change.
    pub fronts: &'static [Front],
    /// Whether a front follows `Signals`, in this process or in another.
    pub sends_signals: bool,
}

/// A service for each feature.
pub struct Play {
    pub store: Store,
    pub clock: Clock,
    pub changes: Changes,
    pub signals: Signals,
    pub views: Views,
    pub names: Names,
    pub ranks: Ranks,
    pub requests: Requests,
    pub queues: Arc<Queues>,

    pub challenges: Challenges,
    pub daily_boards: DailyBoards,
    pub stranger_games: StrangerGames,
    pub card_parties: CardParties,
    pub games: Games,
    pub decks: Decks,
    pub reports: Reports,
    pub knowledge: Knowledge,
    pub moderation: Moderation,

    pub attempts: Attempts,
    pub contests: Contests,
    pub duels: Duels,
    pub stranger_duels: StrangerDuels,
    pub word_parties: WordParties,
    pub massive: MassiveRounds,
    pub schedules: Schedules,
    pub sets: Sets,
    pub sheets: Sheets,
    pub suggestions: Suggestions,
    pub wordbox: Wordbox,
    pub lessons: Lessons,
    pub dictionary: Dictionary,
    pub library: Library,
    pub lexicon_edits: LexiconEdits,
    pub lexicon_uploads: LexiconUploads,

    pub studies: Studies,
    pub participation: Participation,
    pub study_games: StudyGames,

    pub progress: Progress,
    pub preferences: PlayerPreferences,
    pub strangers: Strangers,
    pub privacy: Privacy,
    pub erasure: Erasure,
    pub servers: Servers,
    pub defaults: Defaults,
    pub settings: ServerSettings,

    pub deadlines: Deadlines,
    pub fact_updater: FactUpdater,
    cleanup: Cleanup,
}

impl Play {
    /// Call it within a Tokio runtime.
    pub fn new(store: Store, config: Config) -> Self {
        let Config { clock, lexicon_files, compiled_files, max_lexicon_rows, fronts, sends_signals } = config;
        let signals = Signals::new(store.clone(), sends_signals);
        let (db, queues) =
            (Database::new(store.clone(), clock.clone(), fronts, signals.clone()), Queues::new());
        let library =
            Library::new(db.clone(), queues.clone(), lexicon_files, compiled_files, max_lexicon_rows);
        let (pictures, cache) = (Pictures::default(), PuzzleCache::new(db.clone(), library.clone()));
        let decks = Decks { db: db.clone(), pictures: pictures.clone(), queues: queues.clone() };
        let erasure = Erasure { db: db.clone(), cache: cache.clone(), queues: queues.clone() };
        let massive = MassiveRounds { db: db.clone(), library: library.clone(), cache: cache.clone() };
        let schedules = Schedules { db: db.clone(), library: library.clone(), massive: massive.clone() };
        let sets = Sets { db: db.clone(), library: library.clone(), cache: cache.clone() };
        let stranger_duels = StrangerDuels { db: db.clone(), library: library.clone(), cache: cache.clone() };
        Self {
            store,
            clock,
            changes: Changes { db: db.clone() },
            signals,
            names: Names { db: db.clone() },
            ranks: Ranks { db: db.clone() },
            views: Views { db: db.clone(), pictures: pictures.clone(), cache: cache.clone() },
            requests: Requests { db: db.clone() },
            challenges: Challenges { db: db.clone(), pictures: pictures.clone() },
            daily_boards: DailyBoards { db: db.clone(), pictures: pictures.clone() },
            stranger_games: StrangerGames {
                db: db.clone(),
                pictures: pictures.clone(),
                library: library.clone(),
            },
            card_parties: CardParties { db: db.clone(), pictures: pictures.clone() },
            studies: Studies { db: db.clone(), library: library.clone() },
            participation: Participation { db: db.clone() },
            study_games: StudyGames {
                db: db.clone(),
                pictures: pictures.clone(),
                library: library.clone(),
                cache: cache.clone(),
                duels: stranger_duels.clone(),
            },
            games: Games { db: db.clone(), pictures, library: library.clone() },
            reports: Reports { db: db.clone() },
            knowledge: Knowledge { db: db.clone() },
            moderation: Moderation { db: db.clone() },
            attempts: Attempts::new(db.clone(), library.clone(), cache.clone()),
            contests: Contests { db: db.clone(), library: library.clone(), cache: cache.clone() },
            duels: Duels { db: db.clone(), library: library.clone(), cache: cache.clone() },
            stranger_duels,
            word_parties: WordParties { db: db.clone(), library: library.clone(), cache: cache.clone() },
            sheets: Sheets { db: db.clone(), sets: sets.clone() },
            suggestions: Suggestions { db: db.clone(), library: library.clone() },
            wordbox: Wordbox { db: db.clone(), library: library.clone(), cache: cache.clone() },
            lessons: Lessons { db: db.clone(), library: library.clone(), cache: cache.clone() },
            dictionary: Dictionary { db: db.clone(), library: library.clone() },
            defaults: Defaults::new(db.clone(), library.clone()),
            lexicon_edits: LexiconEdits { db: db.clone(), library: library.clone() },
            lexicon_uploads: LexiconUploads { db: db.clone(), library: library.clone() },
            progress: Progress { db: db.clone(), library: library.clone() },
            preferences: PlayerPreferences { db: db.clone() },
            strangers: Strangers { db: db.clone() },
            privacy: Privacy { db: db.clone(), queues: queues.clone() },
            servers: Servers::new(db.clone()),
            settings: ServerSettings { db: db.clone(), library: library.clone(), decks: decks.clone() },
            deadlines: Deadlines { db: db.clone(), cache },
            fact_updater: FactUpdater { db: db.clone(), library: library.clone() },
            cleanup: Cleanup { db, erasure: erasure.clone(), library: library.clone() },
            erasure,
            queues,
            decks,
            massive,
            schedules,
            sets,
            library,
        }
    }

    /// Starts the work that needs no caller. It ends once `stop` is cancelled.
    pub fn spawn_workers(&self, uptime: Arc<dyn Uptime>, workers: &TaskTracker, stop: &CancellationToken) {
        workers.spawn(self.deadlines.clone().run(uptime, stop.clone()));
        workers.spawn(self.schedules.clone().run(stop.clone()));
        workers.spawn(self.fact_updater.clone().run(stop.clone()));
        workers.spawn(self.cleanup.clone().run(stop.clone()));
    }
}
