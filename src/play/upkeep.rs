//! Keeps the database small and synced, in steps that no move waits long for.

use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio_util::sync::CancellationToken;

use super::{Play, Result};

const POLL: Duration = Duration::from_secs(1);
const SWEEP: SignedDuration = SignedDuration::from_mins(10);
const HOUR: SignedDuration = SignedDuration::from_hours(1);
const DAY: SignedDuration = SignedDuration::from_hours(24);

impl Play {
    pub async fn keep_house(self: Arc<Self>, stop: CancellationToken) {
        let (mut next_sweep, mut next_pruning) = (Timestamp::MIN, self.clock.now() + SWEEP);
        while stop.run_until_cancelled(tokio::time::sleep(POLL)).await.is_some() {
            let now = self.clock.now();
            let mut result = self.tidy(now).await;
            if now >= next_sweep {
                next_sweep = now + SWEEP;
                let thorough = now >= next_pruning;
                if thorough {
                    next_pruning = now + DAY;
                }
                result = result.and(self.sweep(now, thorough).await);
            }
            if let Err(error) = result {
                tracing::error!(%error, "the database could not be tidied");
                stop.run_until_cancelled(tokio::time::sleep(5 * POLL)).await;
            }
        }
    }

    async fn tidy(&self, now: Timestamp) -> Result<()> {
        self.store.write_once().await?.forget_interactions(now - HOUR).await?;
        Ok(self.store.checkpoint().await?)
    }

    /// A `thorough` one reads whole tables.
    async fn sweep(&self, now: Timestamp, thorough: bool) -> Result<()> {
        let mut db = self.store.write().await?;
        db.forget_screens(now - DAY).await?;
        db.sweep_lexicons(now).await?;
        db.sweep_decks(now - HOUR, now - DAY * 30).await?;
        if thorough {
            db.prune(now - DAY * 7).await?;
        }
        db.commit().await?;
        self.purge_servers(now).await
    }
}
