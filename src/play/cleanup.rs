//! Deletes what is no longer needed, in transactions so short that no move feels them.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::erasure::Erasure;
use super::library::Library;
use super::{Database, Error, Result, blocking};
use crate::store::grids::{self, NewPuzzle};
use crate::store::pruning::{self, OldGrid};
use crate::store::{self, Scope, decks, lexicons, players, purge, requests, servers, sets, sheets};

const POLL: Duration = Duration::from_secs(1);
const SWEEP_EVERY: SignedDuration = SignedDuration::from_mins(10);
/// Keeps a long backlog from taking a whole core.
const BETWEEN_GRIDS: Duration = Duration::from_millis(2);
const HOUR: SignedDuration = SignedDuration::from_hours(1);
const WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);
const MONTH: SignedDuration = SignedDuration::from_hours(30 * 24);
const HALF_YEAR: SignedDuration = SignedDuration::from_hours(180 * 24);

#[derive(Clone)]
pub struct Cleanup {
    pub(super) db: Database,
    pub(super) erasure: Erasure,
    pub(super) library: Library,
}

impl Cleanup {
    pub async fn run(self, stop: CancellationToken) {
        let both = async { tokio::join!(self.keep_log_short(), Box::pin(self.keep_sweeping())) };
        stop.run_until_cancelled(both).await;
    }

    async fn keep_log_short(&self) {
        loop {
            sleep(POLL).await;
            if let Err(error) = self.each_second().await {
                tracing::error!(%error, "the database could not be tidied");
                sleep(5 * POLL).await;
            }
        }
    }

    async fn keep_sweeping(&self) {
        let mut next = Timestamp::MIN;
        loop {
            sleep(POLL).await;
            let now = self.db.now();
            if now >= next {
                next = now + SWEEP_EVERY;
                for error in self.sweep(now).await.into_iter().filter_map(Result::err) {
                    tracing::error!(%error, "old rows could not be deleted");
                }
            }
        }
    }

    async fn each_second(&self) -> Result<()> {
        let mut tx = self.db.write().await?;
        requests::forget(&mut tx, self.db.now() - HOUR).await?;
        tx.commit().await?;
        Ok(self.db.store.checkpoint().await?)
    }

    /// A step that fails keeps no other from running.
    async fn sweep(&self, now: Timestamp) -> [Result<()>; 7] {
        [
            Box::pin(self.erasure.finish_interrupted()).await,
            self.purge_servers(now).await,
            self.purge_own_scopes(now).await,
            self.delete_uploads(now).await,
            self.library.delete_unused_files().await,
            self.delete_unplayed(now).await,
            self.prune_grids(now).await,
        ]
    }

    async fn purge_servers(&self, now: Timestamp) -> Result<()> {
        loop {
            let mut tx = self.db.write().await?;
            let Some(server) = servers::lock_departed(&mut tx, now - MONTH).await? else { return Ok(()) };
            purge::purge_some(&mut tx, Scope::Server(server), now).await?;
            tx.commit().await?;
        }
    }

    async fn purge_own_scopes(&self, now: Timestamp) -> Result<()> {
        loop {
            let mut tx = self.db.write().await?;
            let Some(player) = players::lock_last_away(&mut tx, now - HALF_YEAR).await? else {
                return Ok(());
            };
            if !purge::purge_some(&mut tx, Scope::Person(player), now).await? {
                players::set_away(&mut tx, player, None).await?;
            }
            tx.commit().await?;
        }
    }

    async fn delete_uploads(&self, now: Timestamp) -> Result<()> {
        loop {
            let mut tx = self.db.write().await?;
            if !decks::delete_one_unused(&mut tx, now - HOUR, now - MONTH).await? {
                lexicons::delete_unused(&mut tx, now).await?;
                sheets::delete_expired(&mut tx, now).await?;
                return tx.commit().await;
            }
            tx.commit().await?;
        }
    }

    async fn delete_unplayed(&self, now: Timestamp) -> Result<()> {
        loop {
            let mut tx = self.db.write().await?;
            if !pruning::delete_some_unplayed(&mut tx, now - WEEK).await? {
                return Ok(());
            }
            tx.commit().await?;
        }
    }

    async fn prune_grids(&self, now: Timestamp) -> Result<()> {
        let mut last = None;
        loop {
            let old = pruning::old_grids(&mut self.db.read().await?, now - WEEK, last).await?;
            if old.is_empty() {
                return Ok(());
            }
            for grid in old {
                self.prune_grid(grid).await?;
                last = Some(grid);
                sleep(BETWEEN_GRIDS).await;
            }
        }
    }

    /// A set's grid stays whole. Any other loses its words, or goes if it was never played.
    async fn prune_grid(&self, grid: OldGrid) -> Result<()> {
        let is_in_a_set = self.is_in_a_set(grid).await?;
        let smaller = if is_in_a_set { None } else { self.without_words(grid).await? };
        let mut tx = self.db.write().await?;
        if is_in_a_set || !pruning::delete_grid(&mut tx, grid.id).await? {
            pruning::keep_grid(&mut tx, grid.id, smaller).await?;
        }
        tx.commit().await
    }

    async fn is_in_a_set(&self, grid: OldGrid) -> Result<bool> {
        let Some(author) = grid.author else { return Ok(false) };
        let sets = sets::by_author(&mut self.db.read().await?, grid.scope, author).await?;
        Ok(sets.iter().flat_map(|set| &set.pages).any(|page| page.grid == grid.id))
    }

    /// `None` for a puzzle that cannot be read, which is left as it is.
    async fn without_words(&self, grid: OldGrid) -> Result<Option<NewPuzzle>> {
        let stored = grids::puzzle(&mut self.db.read().await?, grid.id).await;
        match stored {
            Ok(puzzle) => blocking(|| Some(NewPuzzle::new(puzzle.without_words()))).await,
            Err(store::Error::Corrupt(_)) => Ok(None),
            Err(error) => Err(Error::Store(error)),
        }
    }
}
