//! Two ways to run slow work.

use std::time::Duration;

use super::Result;

/// Runs CPU work off the async threads.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    Ok(tokio::task::spawn_blocking(work).await?)
}

/// The result of some work, or `None` if it fails or is late. Late work runs on, so that a lexicon still loads.
pub async fn within<T: Send + 'static>(
    limit: Duration,
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Option<T> {
    tokio::time::timeout(limit, tokio::spawn(work)).await.ok()?.ok()?.ok()
}
