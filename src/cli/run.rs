//! `tilesleuth run`.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::{Result, Settings, settings};
use crate::discord::{self, Config};
use crate::play::{Play, blocking};
use crate::render;

pub async fn run(settings: &Settings) -> Result<()> {
    let config = settings::discord()?;
    let stop = on_signal()?;
    host(&config, settings.play().await?, stop).await
}

/// Hosts games until `stop` is cancelled.
pub async fn host(config: &Config, play: Arc<Play>, stop: CancellationToken) -> Result<()> {
    tokio::spawn(blocking(render::warm_up));
    // Loading English now spares the first player the wait.
    let early = play.clone();
    tokio::spawn(async move { early.library.dictionary("en").await.map(drop) });
    let ended = discord::run(config, play.clone(), stop).await;
    _ = tokio::time::timeout(std::time::Duration::from_secs(2), play.store.close()).await;
    Ok(ended?)
}

/// A token that Ctrl-C or SIGTERM cancels.
pub fn on_signal() -> Result<CancellationToken> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let stop = CancellationToken::new();
    let guard = stop.clone().drop_guard();
    tokio::spawn(async move {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
        drop(guard);
    });
    Ok(stop)
}
