//! Lets work in at a pace that the bot can hold, and keeps one player from taking all of it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use quick_cache::sync::Cache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep, timeout};

use crate::play::{Caller, Refusal};
use crate::store::UserId;

/// Each interaction holds memory and a connection until its answer is sent. These fit in 1,024 open files.
const PLACES: usize = 900;
/// The last places are kept for saying "busy".
const SPARE_PLACES: usize = 250;
/// Any longer, and not even that would reach Discord in time.
const PLACE_WAIT: Duration = Duration::from_millis(1500);
const AT_ONCE: usize = 48;
const CROWD: usize = AT_ONCE / 4;
const AT_ONCE_EACH: usize = 3;
const QUEUE_EACH: usize = 40;
/// With half a queue waiting, a player is flooding, and each of their moves first waits this long.
const BRAKE: Duration = Duration::from_millis(250);
/// A burst is waited out. A queue that lasts longer is overload, and is then kept short.
const BURST: Duration = Duration::from_secs(3);
const SHORT_WAIT: Duration = Duration::from_millis(200);

pub struct Door {
    places: Semaphore,
    all: Semaphore,
    each: Cache<UserId, Arc<Semaphore>>,
    /// When somebody last came in without waiting.
    calm: Mutex<Instant>,
    /// So that a replay cannot make a move that its player was told to make again.
    turned_away: Cache<u64, Refusal>,
}

pub type Pass<'a> = (OwnedSemaphorePermit, SemaphorePermit<'a>);

impl Default for Door {
    fn default() -> Self {
        Self {
            places: Semaphore::new(PLACES),
            all: Semaphore::new(AT_ONCE),
            each: Cache::new(10_000),
            calm: Instant::now().into(),
            turned_away: Cache::new(10_000),
        }
    }
}

impl Door {
    /// A place to keep until the answer is sent. `None` when Discord takes answers too slowly for one more.
    pub async fn arrive(&self, caller: Caller) -> Option<SemaphorePermit<'_>> {
        let place = timeout(PLACE_WAIT, self.places.acquire()).await.ok().and_then(Result::ok);
        if place.is_none() {
            self.turned_away.insert(caller.interaction, Refusal::Overloaded);
        }
        place
    }

    pub async fn enter(&self, caller: Caller) -> Result<Pass<'_>, Refusal> {
        if let Some(refusal) = self.turned_away.get(&caller.interaction) {
            return Err(refusal);
        }
        self.queue(caller.user)
            .await
            .inspect_err(|refusal| self.turned_away.insert(caller.interaction, refusal.clone()))
    }

    /// Whether answers are piling up, so that work without a deadline should make way.
    pub fn is_crowded(&self) -> bool {
        AT_ONCE - self.all.available_permits() > CROWD
    }

    async fn queue(&self, user: UserId) -> Result<Pass<'_>, Refusal> {
        if self.places.available_permits() < SPARE_PLACES {
            return Err(Refusal::Overloaded);
        }
        let own = self.each.get_or_insert_with(&user, || Ok(Arc::new(Semaphore::new(AT_ONCE_EACH))))?;
        if Arc::strong_count(&own) > QUEUE_EACH {
            return Err(Refusal::Flooding);
        }
        let own =
            timeout(BURST, own.acquire_owned()).await.ok().and_then(Result::ok).ok_or(Refusal::Flooding)?;
        if Arc::strong_count(own.semaphore()) > QUEUE_EACH / 2 {
            sleep(BRAKE).await;
        }
        let patience = {
            let mut calm = self.calm.lock().unwrap_or_else(PoisonError::into_inner);
            if self.all.available_permits() > 0 {
                *calm = Instant::now();
            }
            BURST.saturating_sub(calm.elapsed()).max(SHORT_WAIT)
        };
        Ok((
            own,
            timeout(patience, self.all.acquire())
                .await
                .ok()
                .and_then(Result::ok)
                .ok_or(Refusal::Overloaded)?,
        ))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;
    use crate::discord::request::caller;

    fn knock(interaction: usize, user: usize) -> Caller {
        caller(interaction as u64, user as u64, Some(1), 1, None)
    }

    #[tokio::test]
    async fn a_flood_queues_behind_itself_and_holds_up_nobody_else() {
        let door = Door::default();
        let mut flood: Vec<_> =
            (0..100).map(|n| Box::pin(tokio::task::unconstrained(door.enter(knock(n, 1))))).collect();
        let at_once: Vec<_> = flood.iter_mut().filter_map(FutureExt::now_or_never).collect();
        assert_eq!(at_once.iter().filter(|pass| pass.is_ok()).count(), AT_ONCE_EACH);
        assert_eq!(
            at_once.iter().filter(|pass| matches!(pass, Err(Refusal::Flooding))).count(),
            101 - QUEUE_EACH
        );
        assert!(door.enter(knock(100, 2)).await.is_ok());
        drop(at_once);
        assert!(flood[AT_ONCE_EACH].as_mut().now_or_never().is_none(), "the flood is not slowed");
        assert!(flood[AT_ONCE_EACH].as_mut().await.is_ok());
    }

    #[tokio::test]
    async fn a_full_house_turns_work_away_for_good_and_then_recovers() {
        let door = Door::default();
        let inside = join_all((0..AT_ONCE).map(|n| door.enter(knock(n, n)))).await;
        assert_eq!(door.enter(knock(100, 100)).await.err(), Some(Refusal::Overloaded));
        assert!(door.is_crowded());
        drop(inside);
        assert!(!door.is_crowded());
        assert!(door.enter(knock(100, 100)).await.is_err());
        assert!(door.enter(knock(101, 100)).await.is_ok());
    }

    #[tokio::test]
    async fn answers_that_pile_up_stop_new_moves_and_then_new_answers() {
        let door = Door::default();
        let arrive = |crowd| join_all((0..crowd).map(|n| door.arrive(knock(n, n))));
        let mut unsent = arrive(PLACES - SPARE_PLACES).await;
        assert!(door.enter(knock(1000, 1)).await.is_ok());
        unsent.extend(arrive(SPARE_PLACES).await);
        assert!(unsent.iter().all(Option::is_some));
        assert_eq!(door.enter(knock(1001, 1)).await.err(), Some(Refusal::Overloaded));
        assert!(door.arrive(knock(1002, 1)).await.is_none());
        drop(unsent);
        assert!(door.enter(knock(1002, 1)).await.is_err(), "a replay made the move");
        assert!(door.arrive(knock(1003, 1)).await.is_some() && door.enter(knock(1003, 1)).await.is_ok());
    }
}
