//! Deletes what is no longer needed, and keeps SQLite's log short.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio_util::sync::CancellationToken;

use super::{Database, Result};
use crate::store::{decks, lexicons, pruning, requests, servers};

const POLL: Duration = Duration::from_secs(1);
const SWEEP_EVERY: SignedDuration = SignedDuration::from_mins(10);
const HOUR: SignedDuration = SignedDuration::from_hours(1);
const DAY: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone)]
pub struct Cleanup {
    pub(super) db: Database,
}

impl Cleanup {
    pub async fn run(self, stop: CancellationToken) {
        let (mut next_sweep, mut next_pruning) = (Timestamp::MIN, self.db.now() + SWEEP_EVERY);
        while stop.run_until_cancelled(tokio::time::sleep(POLL)).await.is_some() {
            let now = self.db.now();
            let mut result = self.each_second(now).await;
            if now >= next_sweep {
                next_sweep = now + SWEEP_EVERY;
                let prune = now >= next_pruning;
                if prune {
                    next_pruning = now + DAY;
                }
                result = result.and(self.sweep(now, prune).await);
            }
            if let Err(error) = result {
                tracing::error!(%error, "the database could not be tidied");
                stop.run_until_cancelled(tokio::time::sleep(5 * POLL)).await;
            }
        }
    }

    async fn each_second(&self, now: Timestamp) -> Result<()> {
        let mut tx = self.db.write().await?;
        requests::forget(&mut tx, now - HOUR).await?;
        tx.commit().await?;
        Ok(self.db.store.checkpoint().await?)
    }

    /// Deletes unused uploads and departed servers. `prune` adds unplayed games, which takes reading whole tables.
    async fn sweep(&self, now: Timestamp, prune: bool) -> Result<()> {
        let mut tx = self.db.write().await?;
        lexicons::delete_unused(&mut tx, now).await?;
        decks::delete_unused(&mut tx, now - HOUR, now - DAY * 30).await?;
        if prune {
            pruning::delete_unplayed(&mut tx, now - DAY * 7).await?;
        }
        tx.commit().await?;
        loop {
            let mut tx = self.db.write().await?;
            if !servers::purge_one(&mut tx, now - DAY * 30, now).await? {
                return Ok(());
            }
            tx.commit().await?;
        }
    }
}
