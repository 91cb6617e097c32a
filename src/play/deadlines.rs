//! What happens without anybody's move.

use std::time::Duration;

use jiff::SignedDuration;
use tokio_util::sync::CancellationToken;

use super::magicword::{PuzzleCache, Schedules};
use super::{Database, Error, Result, finditout, magicword};
use crate::store::{self, Reader, Subject, SubjectKind, contests, deadlines};

const POLL: Duration = Duration::from_millis(200);
/// How long a deadline that fails is put off, so that it holds up no other.
const RETRY_AFTER: SignedDuration = SignedDuration::from_mins(1);

#[derive(Clone)]
pub struct Deadlines {
    pub(super) db: Database,
    pub(super) cache: PuzzleCache,
    pub(super) schedules: Schedules,
}

impl Deadlines {
    pub(super) async fn run(self, stop: CancellationToken) {
        if let Err(error) = self.refresh_open_massive_rounds().await {
            tracing::error!(%error, "the standings of open massive rounds could not be refreshed");
        }
        while stop.run_until_cancelled(tokio::time::sleep(POLL)).await.is_some() {
            if let Err(error) = self.fire_overdue().await {
                tracing::error!(%error, "deadlines could not be kept");
                stop.run_until_cancelled(tokio::time::sleep(10 * POLL)).await;
            }
        }
    }

    /// Fires the deadlines that have been overdue longest.
    pub async fn fire_overdue(&self) -> Result<()> {
        let overdue = deadlines::overdue(&mut self.db.read().await?, self.db.now()).await?;
        for subject in overdue {
            if let Err(error) = self.fire(subject).await {
                tracing::error!(%error, ?subject, "a deadline could not be fired");
                let mut tx = self.db.write().await?;
                if is_corrupt(&mut tx, subject, &error).await {
                    deadlines::set_aside(&mut tx, subject.id).await?;
                } else {
                    deadlines::set(&mut tx, subject, Some(self.db.now() + RETRY_AFTER)).await?;
                }
                tx.commit().await?;
            }
        }
        Ok(())
    }

    /// The rules check the time again under the subject's lock, so a deadline fires once however many see it.
    async fn fire(&self, subject: Subject) -> Result<()> {
        match subject.kind {
            SubjectKind::Game => finditout::tick(self.db.write().await?, subject).await,
            SubjectKind::Attempt => {
                magicword::tick_attempt(self.db.write().await?, &self.cache, subject).await
            }
            SubjectKind::Duel | SubjectKind::Contest => {
                magicword::tick_contest(self.db.write().await?, &self.cache, subject).await
            }
            SubjectKind::Schedule => Box::pin(self.schedules.fire(subject)).await,
        }
    }

    /// Version 0.1.0 noted changed standings in memory, so an upgrade may find some that were never shown.
    async fn refresh_open_massive_rounds(&self) -> Result<()> {
        let mut tx = self.db.write().await?;
        for open in contests::open_massive(&mut tx).await? {
            tx.changed(open.subject.public(), open.venue, None);
        }
        tx.commit().await
    }
}

async fn is_corrupt(db: &mut Reader, subject: Subject, error: &Error) -> bool {
    match subject.kind {
        SubjectKind::Game | SubjectKind::Attempt => matches!(error, Error::Store(store::Error::Corrupt(_))),
        // The fault may lie in one of its attempts, which has a deadline of its own.
        SubjectKind::Duel | SubjectKind::Contest => {
            matches!(contests::load(db, subject.id).await, Err(store::Error::Corrupt(_)))
        }
        SubjectKind::Schedule => false,
    }
}
