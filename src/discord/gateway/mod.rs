//! Connects to Discord, keeps connected, and stops without dropping a move.

mod events;
mod shards;
mod signs;
mod status;
mod supervisor;
mod unparsed;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::future::{OptionFuture, try_join_all};
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

pub use self::shards::Shards;
pub use self::signs::Close;
pub use self::status::ShardStatus;
use self::supervisor::Supervisor;
use super::delivery::{deferrals, outbox, reminders};
use super::monitor::Monitor;
use super::{Admission, Bot, Config, Error, Rest, Tracker, commands};
use crate::play::Play;

/// How long the moves under way get to finish.
const DRAIN: Duration = Duration::from_secs(10);

/// Runs the bot until `stop` is cancelled, or the gateway refuses it in a way that no retry can mend.
pub async fn run(config: &Config, play: Arc<Play>, stop: CancellationToken) -> Result<(), Error> {
    let monitor = Arc::new(Monitor { play: play.clone(), shards: OnceLock::new() });
    let listener = OptionFuture::from(config.http_addr.as_ref().map(tokio::net::TcpListener::bind));
    let listener = listener.await.transpose().map_err(Error::Http)?;
    let _serving =
        listener.map(|listener| AbortOnDropHandle::new(tokio::spawn(monitor.clone().serve(listener))));
    let Some(prepared) = stop.run_until_cancelled(prepare(config, play.clone())).await else {
        return Ok(());
    };
    let (bot, shards, url) = prepared?;
    let status = monitor.shards.get_or_init(|| ShardStatus::new(play.clone(), shards).into());

    let (moves, workers, stop_workers) = (TaskTracker::new(), TaskTracker::new(), CancellationToken::new());
    play.spawn_workers(status.clone(), &workers, &stop_workers);
    workers.spawn(status.clone().run(stop_workers.clone()));
    workers.spawn(deferrals::run(bot.clone(), stop_workers.clone()));
    workers.spawn(reminders::run(bot.clone(), stop_workers.clone()));
    workers.spawn(outbox::run(bot.clone(), stop_workers.clone()));

    let supervisor = Supervisor::new(config, url, bot, status.clone(), moves.clone());
    let ended = try_join_all(shards.own().map(|shard| supervisor.keep_connected(shard, &stop))).await;
    let drain = async {
        moves.close();
        moves.wait().await;
        stop_workers.cancel();
        workers.close();
        workers.wait().await;
    };
    if tokio::time::timeout(DRAIN, drain).await.is_err() {
        stop_workers.cancel();
        tracing::warn!("stopped with work under way; what was saved is shown after the next start");
    }
    ended.map(drop)
}

/// Checks the token and registers the commands. Returns the shards to run, and the gateway that Discord names.
async fn prepare(config: &Config, play: Arc<Play>) -> Result<(Arc<Bot>, Shards, String), Error> {
    let rest = Rest::connect(config, play.clock.clone()).await?;
    let gateway = rest.gateway().await.map_err(Error::Unreachable)?;
    let shards = config.shards.unwrap_or(Shards::all(gateway.shards));
    gateway.save_logins(shards.count()).await;
    rest.register(&poise::builtins::create_application_commands(&commands::all(rest.allows_users)))
        .await
        .map_err(Error::Commands)?;
    tracing::info!("add the bot to a server: {}", super::invite(rest.application));
    let bot = Bot {
        tracker: Tracker::new(play.clone()),
        play,
        rest,
        admission: Admission::default(),
        labels: commands::Labels::default(),
        links: config.links.clone(),
        touch: config.touch.clone(),
        shares: super::buttons::RecentShares::default(),
    };
    Ok((bot.into(), shards, gateway.url))
}
