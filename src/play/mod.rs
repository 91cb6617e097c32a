//! Use cases: load a game, apply a move, save it, and say what to show.

mod clock;
mod deadlines;
mod deferrals;
mod error;
pub mod finditout;
pub mod knowledge;
pub mod library;
pub mod magicword;
mod privacy;
pub mod progress;
mod scene;
mod screens;
pub mod settings;
mod upkeep;

use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use quick_cache::sync::Cache;
use tokio::sync::Notify;

pub use self::clock::Clock;
pub use self::error::{Error, Refusal, Result};
pub use self::finditout::{Target, Wishes};
use self::library::Library;
pub use self::magicword::RushMove;
use self::magicword::{Outline, Stirred};
pub use self::scene::{Scene, Shown};
pub use self::screens::{Delivery, Superseded};
use crate::magicword::puzzle::Puzzle;
use crate::store::screens::{Key, Ticket, Touch};
use crate::store::{ChannelId, Db, Id, Kind, Player, Store, UserId, Venue};

/// How long the outbox leaves a screen to the answer that is about to draw it.
const ANSWER_TIME: SignedDuration = SignedDuration::from_secs(4);

/// Who asks for something, where and when.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub interaction: u64,
    pub user: UserId,
    pub venue: Venue,
    /// The channel that holds this one, if it is a thread.
    pub parent: Option<ChannelId>,
    /// Discord's stamp on the interaction.
    pub sent: Timestamp,
}

pub struct Play {
    pub store: Store,
    pub clock: Clock,
    pub library: Library,
    puzzles: Cache<Id, Arc<Puzzle>>,
    outlines: Cache<Id, Outline>,
    stirred: Stirred,
    /// Uploaded pictures, which never change under their names.
    pictures: Cache<String, Arc<[u8]>>,
    /// Rung when a screen goes out of date, to spare the outbox its wait.
    outdated: Notify,
}

impl Play {
    pub fn new(store: Store, clock: Clock, library: Library) -> Self {
        Self {
            store,
            clock,
            library,
            puzzles: Cache::new(200),
            outlines: Cache::new(1000),
            stirred: Stirred::default(),
            pictures: Cache::new(300),
            outdated: Notify::new(),
        }
    }

    /// Records a refused interaction, so that a replay cannot succeed at a later moment.
    /// Tells whether it is new.
    pub async fn record_refusal(&self, caller: Caller) -> Result<bool> {
        Ok(self.store.write_once().await?.record_interaction(caller.interaction, self.clock.now()).await?)
    }

    /// Opens the transaction of one interaction.
    async fn begin(&self, caller: Caller) -> Result<(Db, Player)> {
        let mut db = self.store.write().await?;
        let player = db.record_move(caller.interaction, caller.user, self.clock.now()).await?;
        Ok((db, player.ok_or(Error::Replayed)?))
    }

    /// The player that a challenge names, if it names one.
    async fn opponent(&self, caller: Caller, named: Option<UserId>) -> Result<Option<Player>> {
        match named {
            Some(user) if user == caller.user => Err(Refusal::Yourself.into()),
            Some(user) => Ok(Some(self.store.player(user).await?)),
            None => Ok(None),
        }
    }

    async fn commit(&self, db: Db) -> Result<()> {
        db.commit().await?;
        self.outdated.notify_one();
        Ok(())
    }

    /// Hands a screen to the outbox.
    async fn outdate(&self, db: &mut Db, key: Key, venue: Venue) -> Result<()> {
        Ok(db.touch(self.touch(key, venue, pause(key))).await.map(drop)?)
    }

    /// Reserves a screen for the caller's answer. The outbox draws it if that never arrives.
    async fn reserve(&self, db: &mut Db, key: Key, venue: Venue) -> Result<Ticket> {
        Ok(db.touch(self.touch(key, venue, ANSWER_TIME)).await?)
    }

    fn touch(&self, key: Key, venue: Venue, wait: SignedDuration) -> Touch {
        let now = self.clock.now();
        Touch { key, venue, now, due: Some(now + wait) }
    }
}

/// The least time between two edits of a screen. A leaderboard changes with every word.
fn pause(key: Key) -> SignedDuration {
    SignedDuration::from_secs(if key.subject.kind == Kind::Contest { 5 } else { 0 })
}

/// Work that runs on if it is late, so that the next try finds its lexicon loaded.
pub async fn in_time<T: Send + 'static>(
    limit: Duration,
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Option<T> {
    tokio::time::timeout(limit, tokio::spawn(work)).await.ok()?.ok()?.ok()
}

/// Runs CPU work off the async threads.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    Ok(tokio::task::spawn_blocking(work).await?)
}
