//! The store as use cases see it: with a clock, protection against replays, and a record of changed views.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use jiff::Timestamp;
use tokio::sync::watch;

use super::signals::Signals;
use super::{Caller, Clock, Error, Refusal, Result, Shown};
use crate::store::changes::{self, Change, Front};
use crate::store::signals::Signal;
use crate::store::{self, Id, Player, Reader, Scope, Store, UserId, Venue, ViewKey, players, requests};

#[derive(Clone)]
pub struct Database {
    pub store: Store,
    clock: Clock,
    fronts: &'static [Front],
    committed_changes: watch::Sender<()>,
    signals: Signals,
}

/// A transaction that commits the record of which views it changed along with the changes themselves.
pub struct Transaction {
    inner: store::Transaction,
    db: Database,
    changed: Vec<ChangedView>,
    erased: Option<Id>,
}

struct ChangedView {
    key: ViewKey,
    venue: Venue,
    revision: Option<i64>,
    returned_to: Option<Caller>,
}

impl Database {
    pub fn new(store: Store, clock: Clock, fronts: &'static [Front], signals: Signals) -> Self {
        Self { store, clock, fronts, committed_changes: watch::Sender::new(()), signals }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    pub async fn read(&self) -> Result<Reader> {
        Ok(self.store.read().await?)
    }

    /// Begins a transaction. Take no other connection while it is open.
    pub async fn write(&self) -> Result<Transaction> {
        Ok(Transaction {
            inner: self.store.write().await?,
            db: self.clone(),
            changed: Vec::new(),
            erased: None,
        })
    }

    /// Begins the transaction of one request, unless that is a replay.
    pub async fn begin(&self, caller: Caller) -> Result<(Transaction, Player)> {
        let mut tx = self.write().await?;
        let player = requests::record_by(&mut tx, caller.request, caller.user, self.now()).await?;
        Ok((tx, player.ok_or(Error::Replayed)?))
    }

    /// The player with this account, who is added on first sight.
    pub async fn player(&self, user: UserId) -> Result<Player> {
        let known = players::find(&mut self.read().await?, user).await?;
        if let Some(id) = known {
            return Ok(Player { id, user });
        }
        let mut tx = self.write().await?;
        let player = players::add(&mut tx, user).await?;
        tx.commit().await?;
        Ok(player)
    }

    /// The player that a challenge names, if it names one.
    pub async fn opponent(&self, caller: Caller, named: Option<UserId>) -> Result<Option<Player>> {
        match named {
            Some(user) if user == caller.user => Err(Refusal::Yourself.into()),
            Some(user) => Ok(Some(self.player(user).await?)),
            None => Ok(None),
        }
    }

    pub fn watch_changes(&self) -> watch::Receiver<()> {
        self.committed_changes.subscribe()
    }
}

/// Runs a transaction again if Postgres undoes it to end a deadlock.
pub async fn retry_deadlocks<T, F: Future<Output = Result<T>>>(transaction: impl FnMut() -> F) -> Result<T> {
    let waits =
        ExponentialBuilder::new().with_min_delay(Duration::from_millis(10)).with_jitter().with_max_times(4);
    transaction.retry(waits).when(Error::is_deadlock).await
}

impl Transaction {
    pub fn now(&self) -> Timestamp {
        self.db.now()
    }

    /// Notes that a view has changed. `venue` is where its viewer plays from.
    pub fn changed(&mut self, key: ViewKey, venue: Venue, revision: Option<i64>) {
        self.note(ChangedView { key, venue, revision, returned_to: None });
    }

    /// Notes a view that a caller will be given. If their front never shows it, the record is still there.
    pub fn returned(&mut self, caller: Caller, shown: &Shown, venue: Venue) {
        self.note(ChangedView { key: shown.key, venue, revision: shown.revision, returned_to: Some(caller) });
    }

    /// Drops what was noted for a player who is being erased.
    pub fn forget_player(&mut self, player: Id) {
        self.erased = Some(player);
        self.changed
            .retain(|view| view.key.viewer != Some(player) && view.venue.scope != Scope::Person(player));
    }

    fn note(&mut self, view: ChangedView) {
        self.changed.retain(|earlier| earlier.key != view.key);
        self.changed.push(view);
    }

    /// Commits, and hands a view to the caller.
    pub async fn commit_and_show(mut self, caller: Caller, shown: Shown, venue: Venue) -> Result<Shown> {
        self.returned(caller, &shown, venue);
        self.commit().await?;
        Ok(shown)
    }

    pub async fn commit(mut self) -> Result<()> {
        let (at, mut copies) = (self.now(), Vec::new());
        for &ChangedView { key, venue, revision, returned_to } in &self.changed {
            for &front in self.db.fronts {
                let is_shown_elsewhere =
                    key.viewer.is_some() && returned_to.is_some_and(|caller| caller.front != front);
                let returned_to =
                    returned_to.filter(|caller| caller.front == front).map(|caller| caller.request);
                copies.push((
                    front,
                    Change { id: Id::random(), key, venue, revision, returned_to, is_shown_elsewhere, at },
                ));
            }
        }
        changes::add(&mut self.inner, &copies).await?;
        let changed =
            self.changed.iter().map(|view| Signal::Changed { key: view.key, revision: view.revision });
        let signals = changed.chain(self.erased.map(|player| Signal::Erased { player })).collect();
        self.db.signals.commit(self.inner, signals).await?;
        if copies.iter().any(|(_, change)| change.returned_to.is_none()) {
            self.db.committed_changes.send_replace(());
        }
        Ok(())
    }
}

impl Deref for Transaction {
    type Target = store::Transaction;

    fn deref(&self) -> &Self::Target {
        &self.inner
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.inner
    }
}
