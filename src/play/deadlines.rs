//! What happens without anybody's click.

use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio_util::sync::CancellationToken;

use super::{Play, Result};
use crate::store::{self, Db, Kind, Subject};

const POLL: Duration = Duration::from_millis(200);
/// How long a deadline that fails is left alone, so that it holds up no other.
const QUARANTINE: SignedDuration = SignedDuration::from_mins(1);

impl Play {
    /// Fires deadlines, overdue ones first, until told to stop.
    pub async fn keep_time(self: Arc<Self>, stop: CancellationToken) {
        if let Err(error) = self.stir_all().await {
            tracing::error!(%error, "leaderboards could not be refreshed");
        }
        while stop.run_until_cancelled(tokio::time::sleep(POLL)).await.is_some() {
            if let Err(error) = self.fire_overdue(self.clock.now()).await.and(self.outdate_stirred().await) {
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
                if is_corrupt(&mut db, subject, &error).await {
                    db.set_aside(subject.id).await?;
                } else {
                    db.set_deadline(subject, Some(now + QUARANTINE)).await?;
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
}

async fn is_corrupt(db: &mut Db, subject: Subject, error: &super::Error) -> bool {
    match subject.kind {
        Kind::Game | Kind::Attempt => matches!(error, super::Error::Store(store::Error::Corrupt(_))),
        // The fault may lie in one of its attempts, which has a deadline of its own.
        Kind::Duel | Kind::Contest => {
            matches!(db.load_event(subject.id).await, Err(store::Error::Corrupt(_)))
        }
        Kind::Schedule => false,
    }
}
