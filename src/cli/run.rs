//! `tilesleuth run`.

use std::sync::Arc;

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::{Error, Result, Settings, settings};
use crate::discord::{self, Config};
use crate::play::{Play, blocking};
use crate::render;
use crate::web::{self, Site};

pub async fn run(settings: &Settings) -> Result<()> {
    let (mut config, public_url) = (settings::discord()?, settings::public_url()?);
    let (stop, play) = (on_signal()?, settings.play().await?);
    if let Some(url) = public_url {
        config.touch = Some(web::Links::open(&play, url).await?);
    }
    let site = match (config.touch.clone(), settings::web_addr()) {
        (Some(links), Some(address)) => {
            let listener = TcpListener::bind(address).await.map_err(Error::WebAddr)?;
            let site = Site::start(play.clone(), links);
            tokio::spawn(site.clone().serve(listener));
            Some(site)
        }
        (None, None) => None,
        _ => {
            tracing::warn!("this process serves no touch page, which takes both PUBLIC_URL and WEB_ADDR");
            None
        }
    };
    host(&config, play, site, stop).await
}

/// Hosts games until `stop` is cancelled.
pub async fn host(
    config: &Config,
    play: Arc<Play>,
    site: Option<Arc<Site>>,
    stop: CancellationToken,
) -> Result<()> {
    tokio::spawn(blocking(render::warm_up));
    // Loading English now spares the first player the wait.
    let early = play.clone();
    tokio::spawn(async move { early.library.dictionary("en").await.map(drop) });
    let ended = discord::run(config, play.clone(), stop).await;
    if let Some(site) = site {
        site.close().await;
    }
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
