//! A queue in which scopes take turns, however much work each has.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::{OwnedMutexGuard, Semaphore, SemaphorePermit};

use super::{Reporter, Step, blocking};
use crate::play::{Refusal, Result};
use crate::store::Scope;

/// After a longer wait, whoever asked has gone.
const LONGEST_WAIT: Duration = Duration::from_mins(10);

/// Whether waiting is worth a word to whoever asked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wait {
    Shown,
    Silent,
}

/// A job first waits behind its scope's other jobs, so a scope has at most one place in the line for a worker.
pub struct Queue {
    workers: Semaphore,
    lines: Mutex<HashMap<Scope, Weak<tokio::sync::Mutex<()>>>>,
    most_per_scope: usize,
    wait: Wait,
}

/// The right to work, until it is dropped.
pub struct Slot<'a> {
    _worker: SemaphorePermit<'a>,
    _line: OwnedMutexGuard<()>,
}

impl Queue {
    pub(super) fn new(workers: usize, most_per_scope: usize, wait: Wait) -> Self {
        Self { workers: Semaphore::new(workers), lines: Mutex::default(), most_per_scope, wait }
    }

    /// Waits until it is this job's turn.
    pub async fn enter(&self, scope: Scope) -> Result<Slot<'_>> {
        let line = self.line(scope).ok_or(Refusal::QueueFull)?;
        let is_shown = self.wait == Wait::Shown && self.workers.available_permits() == 0;
        Reporter::current().report(is_shown.then_some(Step::Waiting));
        let slot = async {
            let line = line.lock_owned().await;
            Some(Slot { _worker: self.workers.acquire().await.ok()?, _line: line })
        };
        Ok(tokio::time::timeout(LONGEST_WAIT, slot).await.ok().flatten().ok_or(Refusal::QueueFull)?)
    }

    /// Runs CPU work when it is its turn.
    pub async fn run<T: Send + 'static>(
        &self,
        scope: Scope,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _slot = self.enter(scope).await?;
        blocking(work).await
    }

    /// A scope's own line, unless that is full.
    fn line(&self, scope: Scope) -> Option<Arc<tokio::sync::Mutex<()>>> {
        let mut lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        lines.retain(|_, line| line.strong_count() > 0);
        let line = lines.get(&scope).and_then(Weak::upgrade).unwrap_or_default();
        lines.insert(scope, Arc::downgrade(&line));
        (Arc::strong_count(&line) <= self.most_per_scope).then_some(line)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::store::ServerId;

    #[tokio::test]
    async fn scopes_take_turns_and_one_cannot_fill_the_queue() {
        let (queue, order) = (Queue::new(1, 3, Wait::Shown), Mutex::new(Vec::new()));
        let job = async |server| {
            let _slot = queue.enter(Scope::Server(ServerId(server))).await.ok()?;
            tokio::task::yield_now().await;
            order.lock().unwrap().push(server);
            Some(())
        };
        let refused = join_all([1, 1, 1, 1, 2, 2, 3].map(job)).await.iter().position(Option::is_none);
        assert_eq!(refused, Some(3));
        assert_eq!(*order.lock().unwrap(), [1, 2, 3, 1, 2, 1]);
    }
}
