//! Admits work at a pace that the bot can hold, and keeps one player from taking all of it.

use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use quick_cache::sync::Cache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep, timeout};

use super::refusal::Refusal;
use crate::play::slow::Reporter;
use crate::store::{RequestId, UserId};

/// Each interaction holds memory and a connection until its answer is sent. These fit in 1,024 open files.
const UNSENT_ANSWERS: usize = 900;
/// The last of those slots are kept for saying "busy".
const KEPT_FOR_BUSY: usize = 250;
/// After a longer wait for a slot, not even "busy" would reach Discord in time.
const SLOT_WAIT: Duration = Duration::from_millis(1500);
const AT_ONCE: usize = 48;
const CROWDED: usize = AT_ONCE / 4;
const AT_ONCE_PER_USER: usize = 3;
const QUEUE_PER_USER: usize = 40;
/// With half a queue waiting, a player is flooding, and each of their moves first waits this long.
const FLOOD_DELAY: Duration = Duration::from_millis(250);
/// A burst is waited out. A queue that lasts longer is overload, and is then kept short.
const BURST: Duration = Duration::from_secs(3);
const SHORT_WAIT: Duration = Duration::from_millis(200);

pub struct Admission {
    answers: Semaphore,
    work: Semaphore,
    work_by_user: Cache<UserId, Arc<Semaphore>>,
    /// When somebody was last admitted without waiting.
    last_idle: Mutex<Instant>,
    /// So that a replay cannot make a move that its player was told to make again.
    refused: Cache<RequestId, Refusal>,
}

type Permit<'a> = (OwnedSemaphorePermit, SemaphorePermit<'a>);

impl Default for Admission {
    fn default() -> Self {
        Self {
            answers: Semaphore::new(UNSENT_ANSWERS),
            work: Semaphore::new(AT_ONCE),
            work_by_user: Cache::new(10_000),
            last_idle: Instant::now().into(),
            refused: Cache::new(10_000),
        }
    }
}

impl Admission {
    /// A slot to keep until the answer is sent. `None` when Discord takes answers too slowly for one more.
    pub async fn reserve_answer(&self, request: RequestId) -> Option<SemaphorePermit<'_>> {
        let slot = timeout(SLOT_WAIT, self.answers.acquire()).await.ok().and_then(Result::ok);
        if slot.is_none() {
            self.refused.insert(request, Refusal::Overloaded);
        }
        slot
    }

    /// Does a request's work once it is admitted. Work that becomes slow then counts only against its own player.
    pub async fn run<T>(
        &self,
        request: RequestId,
        user: UserId,
        reporter: &Reporter,
        work: impl Future<Output = T>,
    ) -> Result<T, Refusal> {
        let (_own, shared) = self.admit(request, user).await?;
        let mut work = pin!(reporter.clone().follow(work));
        tokio::select! {
            biased;
            done = &mut work => return Ok(done),
            () = reporter.became_slow() => drop(shared),
        }
        Ok(work.await)
    }

    async fn admit(&self, request: RequestId, user: UserId) -> Result<Permit<'_>, Refusal> {
        if let Some(refusal) = self.refused.get(&request) {
            return Err(refusal);
        }
        self.queue(user).await.inspect_err(|&refusal| self.refused.insert(request, refusal))
    }

    /// Whether answers are piling up, so that work without a deadline should make way.
    pub fn is_crowded(&self) -> bool {
        AT_ONCE - self.work.available_permits() > CROWDED
    }

    async fn queue(&self, user: UserId) -> Result<Permit<'_>, Refusal> {
        if self.answers.available_permits() < KEPT_FOR_BUSY {
            return Err(Refusal::Overloaded);
        }
        let own =
            self.work_by_user.get_or_insert_with(&user, || Ok(Arc::new(Semaphore::new(AT_ONCE_PER_USER))))?;
        if Arc::strong_count(&own) > QUEUE_PER_USER {
            return Err(Refusal::Flooding);
        }
        let own =
            timeout(BURST, own.acquire_owned()).await.ok().and_then(Result::ok).ok_or(Refusal::Flooding)?;
        if Arc::strong_count(own.semaphore()) > QUEUE_PER_USER / 2 {
            sleep(FLOOD_DELAY).await;
        }
        let wait = {
            let mut last_idle = self.last_idle.lock().unwrap_or_else(PoisonError::into_inner);
            if self.work.available_permits() > 0 {
                *last_idle = Instant::now();
            }
            BURST.saturating_sub(last_idle.elapsed()).max(SHORT_WAIT)
        };
        let shared = timeout(wait, self.work.acquire()).await.ok().and_then(Result::ok);
        Ok((own, shared.ok_or(Refusal::Overloaded)?))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    async fn admit(admission: &Admission, request: usize, user: usize) -> Result<Permit<'_>, Refusal> {
        admission.admit(RequestId(request as u64), UserId(user as u64)).await
    }

    #[tokio::test]
    async fn a_flood_queues_behind_itself_and_holds_up_nobody_else() {
        let admission = Admission::default();
        let mut flood: Vec<_> =
            (0..100).map(|n| Box::pin(tokio::task::unconstrained(admit(&admission, n, 1)))).collect();
        let at_once: Vec<_> = flood.iter_mut().filter_map(FutureExt::now_or_never).collect();
        assert_eq!(at_once.iter().filter(|permit| permit.is_ok()).count(), AT_ONCE_PER_USER);
        assert_eq!(
            at_once.iter().filter(|permit| matches!(permit, Err(Refusal::Flooding))).count(),
            101 - QUEUE_PER_USER
        );
        assert!(admit(&admission, 100, 2).await.is_ok());
        drop(at_once);
        assert!(flood[AT_ONCE_PER_USER].as_mut().now_or_never().is_none(), "the flood is not slowed");
        assert!(flood[AT_ONCE_PER_USER].as_mut().await.is_ok());
    }

    #[tokio::test]
    async fn a_request_that_is_refused_as_busy_stays_refused_and_later_ones_are_admitted() {
        let admission = Admission::default();
        let admitted = join_all((0..AT_ONCE).map(|n| admit(&admission, n, n))).await;
        assert_eq!(admit(&admission, 100, 100).await.err(), Some(Refusal::Overloaded));
        assert!(admission.is_crowded());
        drop(admitted);
        assert!(!admission.is_crowded());
        assert!(admit(&admission, 100, 100).await.is_err());
        assert!(admit(&admission, 101, 100).await.is_ok());
    }

    #[tokio::test]
    async fn answers_that_pile_up_stop_new_moves_and_then_new_answers() {
        let admission = Admission::default();
        let reserve = |count| join_all((0..count as u64).map(|n| admission.reserve_answer(RequestId(n))));
        let mut unsent = reserve(UNSENT_ANSWERS - KEPT_FOR_BUSY).await;
        assert!(admit(&admission, 1000, 1).await.is_ok());
        unsent.extend(reserve(KEPT_FOR_BUSY).await);
        assert!(unsent.iter().all(Option::is_some));
        assert_eq!(admit(&admission, 1001, 1).await.err(), Some(Refusal::Overloaded));
        assert!(admission.reserve_answer(RequestId(1002)).await.is_none());
        drop(unsent);
        assert!(admit(&admission, 1002, 1).await.is_err(), "a replay made the move");
        assert!(admission.reserve_answer(RequestId(1003)).await.is_some());
        assert!(admit(&admission, 1003, 1).await.is_ok());
    }
}
