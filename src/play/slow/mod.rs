//! Slow work: the queues that it waits in, and how a front learns of it.

mod queue;
mod reporter;

use std::sync::Arc;
use std::time::Duration;

pub use self::queue::Queue;
use self::queue::Wait;
pub use self::reporter::{Reporter, Step};
use super::Result;

/// A queue for each kind of slow work, so that no kind waits behind another.
pub struct Queues {
    /// Reading or writing a user's file. The limits on files keep one such job within the memory budget, and
    /// so one runs at a time.
    pub files: Queue,
    pub compiling: Queue,
    pub grids: Queue,
    /// Building a set's grids.
    pub sets: Queue,
    /// Exporting or erasing a player's data.
    pub privacy: Queue,
}

impl Queues {
    pub(super) fn new() -> Arc<Self> {
        // One core is left to moves.
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        Arc::new(Self {
            files: Queue::new(1, 10, Wait::Shown),
            compiling: Queue::new(1, 50, Wait::Silent),
            grids: Queue::new(spare_cores, 1000, Wait::Silent),
            sets: Queue::new(1, 50, Wait::Shown),
            privacy: Queue::new(1, 50, Wait::Silent),
        })
    }
}

/// Runs CPU work off the async threads.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    Ok(tokio::task::spawn_blocking(work).await?)
}

/// The result of some work, or `None` if it fails or is late. Late work runs on, so that a lexicon still loads.
pub async fn within<T: Send + 'static>(
    limit: Duration,
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Option<T> {
    tokio::time::timeout(limit, tokio::spawn(Reporter::current().follow(work))).await.ok()?.ok()?.ok()
}
