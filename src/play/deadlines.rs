//! What happens without anybody's click.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio_util::sync::CancellationToken;

use super::{Play, Result};
use crate::store::{self, Kind, Subject};

const POLL: Duration = Duration::from_millis(200);
const SWEEP: SignedDuration = SignedDuration::from_mins(10);
/// How long a deadline that fails is left alone, so that it holds up no other.
const QUARANTINE: SignedDuration = SignedDuration::from_mins(1);

impl Play {
    /// Fires deadlines, overdue ones first, until told to stop.
    pub async fn keep_time(&self, stop: CancellationToken) {
        let (mut next_sweep, mut next_pruning) = (Timestamp::MIN, self.clock.now() + SWEEP);
        while stop.run_until_cancelled(tokio::time::sleep(POLL)).await.is_some() {
            let now = self.clock.now();
            let mut result = self.fire_overdue(now).await;
            if result.is_ok() && now >= next_sweep {
                next_sweep = now + SWEEP;
                let thorough = now >= next_pruning;
                if thorough {
                    next_pruning = now + SignedDuration::from_hours(24);
                }
                result = self.sweep(now, thorough).await;
            }
            if let Err(error) = result {
                tracing::error!(%error, "deadlines could not be kept");
                stop.run_until_cancelled(tokio::time::sleep(10 * POLL)).await;
            }
        }
    }

    async fn fire_overdue(&self, now: Timestamp) -> Result<()> {
        let overdue = self.store.read().await?.overdue(now).await?;
        for subject in overdue {
            if let Err(error) = self.fire(subject).await {
                tracing::error!(%error, ?subject, "a deadline could not be fired");
                let mut db = self.store.write().await?;
                match error {
                    super::Error::Store(store::Error::Corrupt(_))
                        if matches!(subject.kind, Kind::Game | Kind::Attempt) =>
                    {
                        db.set_aside(subject.id).await?
                    }
                    _ => db.set_deadline(subject, Some(now + QUARANTINE)).await?,
                }
                db.commit().await?;
            }
        }
        Ok(())
    }

    /// The rules check the time again under the game's lock, so a deadline fires once however many see it.
    async fn fire(&self, subject: Subject) -> Result<()> {
        if subject.kind == Kind::Schedule {
            return Box::pin(self.fire_schedule(subject)).await;
        }
        let mut db = self.store.write().await?;
        match subject.kind {
            Kind::Game => self.tick_match(&mut db, subject).await?,
            Kind::Attempt => self.tick_entry(&mut db, subject, false).await?,
            _ => self.tick_event(&mut db, subject).await?,
        }
        self.commit(db).await
    }

    /// A `thorough` one reads whole tables.
    async fn sweep(&self, now: Timestamp, thorough: bool) -> Result<()> {
        let mut db = self.store.write().await?;
        db.forget_interactions(now - SignedDuration::from_hours(1)).await?;
        db.forget_screens(now - SignedDuration::from_hours(24)).await?;
        db.sweep_lexicons(now).await?;
        db.sweep_decks(now - SignedDuration::from_hours(1), now - SignedDuration::from_hours(30 * 24))
            .await?;
        if thorough {
            db.prune(now - SignedDuration::from_hours(7 * 24)).await?;
        }
        db.commit().await?;
        self.purge_servers(now).await
    }
}
