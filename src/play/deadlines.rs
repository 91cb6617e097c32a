//! What happens without anybody's move. Nothing here is slow, so that no deadline waits for another.

use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio_util::sync::CancellationToken;

use super::magicword::PuzzleCache;
use super::{Database, Error, Result, finditout, magicword, retry_deadlocks};
use crate::store::{self, Reader, Scope, Subject, SubjectKind, contests, deadlines};

const POLL: Duration = Duration::from_millis(200);
/// How long a deadline that fails is put off, so that it holds up no other.
const RETRY_AFTER: SignedDuration = SignedDuration::from_mins(1);

/// What a front knows of its own outages.
pub trait Uptime: Send + Sync {
    /// Since when a scope's players have been able to move. `None` while they cannot.
    fn since(&self, scope: Scope) -> Option<Timestamp>;
}

#[derive(Clone)]
pub struct Deadlines {
    pub(super) db: Database,
    pub(super) cache: PuzzleCache,
}

impl Deadlines {
    pub(super) async fn run(self, uptime: Arc<dyn Uptime>, stop: CancellationToken) {
        if let Err(error) = self.refresh_open_massive_rounds().await {
            tracing::error!(%error, "the standings of open massive rounds could not be refreshed");
        }
        let mut pause = POLL;
        while stop.run_until_cancelled(tokio::time::sleep(pause)).await.is_some() {
            pause = match self.fire_overdue(&*uptime).await {
                Ok(0) => POLL,
                // More may be waiting.
                Ok(_) => POLL / 10,
                Err(error) => {
                    tracing::error!(%error, "deadlines could not be kept");
                    10 * POLL
                }
            };
        }
    }

    /// Fires the deadlines that have been overdue longest, and counts them.
    pub async fn fire_overdue(&self, uptime: &dyn Uptime) -> Result<usize> {
        let overdue = deadlines::overdue(&mut self.db.read().await?, self.db.now()).await?;
        for &subject in &overdue {
            if let Err(error) = retry_deadlocks(|| self.fire(subject, uptime)).await {
                put_off(&self.db, subject, &error).await?;
            }
        }
        Ok(overdue.len())
    }

    /// The rules check the time again under the subject's lock, so a deadline fires once however many see it.
    async fn fire(&self, subject: Subject, uptime: &dyn Uptime) -> Result<()> {
        let tx = self.db.write().await?;
        match subject.kind {
            SubjectKind::Game => finditout::tick(tx, subject, uptime).await,
            SubjectKind::Attempt => magicword::tick_attempt(tx, &self.cache, subject).await,
            SubjectKind::CardParty => finditout::tick_party(tx, subject, uptime).await,
            SubjectKind::Duel | SubjectKind::Contest | SubjectKind::WordParty => {
                magicword::tick_contest(tx, &self.cache, subject).await
            }
            // Opening a round makes grids, so `Schedules` has a worker of its own.
            SubjectKind::Schedule => Ok(()),
        }
    }

    /// Version 0.1.0 noted changed standings in memory, so an upgrade may find some that were never shown.
    async fn refresh_open_massive_rounds(&self) -> Result<()> {
        let open = contests::open_massive(&mut self.db.read().await?).await?;
        let mut tx = self.db.write().await?;
        for open in open {
            tx.changed(open.subject.public(), open.venue, None);
        }
        tx.commit().await
    }
}

/// Deals with a deadline that failed: it is tried again later, unless its subject cannot be read.
pub(super) async fn put_off(db: &Database, subject: Subject, error: &Error) -> Result<()> {
    tracing::error!(%error, ?subject, "a deadline could not be fired");
    let mut tx = db.write().await?;
    if is_corrupt(&mut tx, subject, error).await {
        deadlines::set_aside(&mut tx, subject.id).await?;
    } else {
        deadlines::set(&mut tx, subject, Some(db.now() + RETRY_AFTER)).await?;
    }
    tx.commit().await
}

async fn is_corrupt(db: &mut Reader, subject: Subject, error: &Error) -> bool {
    match subject.kind {
        SubjectKind::Game | SubjectKind::Attempt | SubjectKind::CardParty => {
            matches!(error, Error::Store(store::Error::Corrupt(_)))
        }
        // The fault may lie in one of its attempts, which has a deadline of its own.
        SubjectKind::Duel | SubjectKind::Contest | SubjectKind::WordParty => {
            matches!(contests::load(db, subject.id).await, Err(store::Error::Corrupt(_)))
        }
        SubjectKind::Schedule => false,
    }
}
