//! Use cases: load a game, apply a move, save it, and say what to show.

mod clock;
mod deadlines;
mod error;
mod finditout;
pub mod library;
pub mod magicword;
mod scene;
mod screens;

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use quick_cache::sync::Cache;
use tokio::sync::Notify;

pub use self::clock::Clock;
pub use self::error::{Error, Refusal, Result};
pub use self::finditout::{Target, Wishes};
use self::library::Library;
pub use self::magicword::RushMove;
pub use self::scene::{Scene, Shown};
pub use self::screens::{Delivery, Superseded};
use crate::magicword::puzzle::Puzzle;
use crate::store::screens::{Key, Ticket};
use crate::store::{ChannelId, Db, Id, Kind, Player, Store, UserId, Venue};

/// How long the outbox leaves a screen to the answer that is about to draw it.
const ANSWER_TIME: SignedDuration = SignedDuration::from_secs(4);

/// Who asks for something, where and when.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub interaction: u64,
    pub user: UserId,
    pub venue: Venue,
    /// Discord's stamp on the interaction.
    pub sent: Timestamp,
}

pub struct Play {
    pub store: Store,
    pub clock: Clock,
    pub library: Library,
    puzzles: Cache<Id, Arc<Puzzle>>,
    /// Rung when a screen goes out of date, to spare the outbox its wait.
    outdated: Notify,
}

impl Play {
    pub fn new(store: Store, clock: Clock, library: Library) -> Self {
        Self { store, clock, library, puzzles: Cache::new(200), outdated: Notify::new() }
    }

    /// Records a refused interaction, so that a replay cannot succeed at a later moment.
    /// Tells whether it is new.
    pub async fn record_refusal(&self, caller: Caller) -> Result<bool> {
        let mut db = self.store.write().await?;
        let new = db.record_interaction(caller.interaction, self.clock.now()).await?;
        db.commit().await?;
        Ok(new)
    }

    /// Opens the transaction of one interaction.
    async fn begin(&self, caller: Caller) -> Result<(Db, Player)> {
        let player = self.store.player(caller.user).await?;
        let mut db = self.store.write().await?;
        if db.record_interaction(caller.interaction, self.clock.now()).await? {
            Ok((db, player))
        } else {
            Err(Error::Replayed)
        }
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
    async fn outdate(&self, db: &mut Db, key: Key, channel: ChannelId) -> Result<()> {
        let now = self.clock.now();
        db.touch(key, channel, now, now + pause(key)).await?;
        Ok(())
    }

    /// Reserves a screen for the caller's answer. The outbox draws it if that never arrives.
    async fn reserve(&self, db: &mut Db, key: Key, channel: ChannelId) -> Result<Ticket> {
        let now = self.clock.now();
        Ok(db.touch(key, channel, now, now + ANSWER_TIME).await?)
    }
}

/// The least time between two edits of a screen. A leaderboard changes with every word.
fn pause(key: Key) -> SignedDuration {
    SignedDuration::from_secs(if key.subject.kind == Kind::Contest { 5 } else { 0 })
}

/// Runs CPU work off the async threads.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    Ok(tokio::task::spawn_blocking(work).await?)
}
