//! Connects to Discord, hands its events to their handlers, and stops without dropping a move.

use std::str::FromStr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    Client, ClientBuilder, Context, Event, Framework, FullEvent, GatewayError, GatewayIntents, HttpBuilder,
    Interaction, RawEventHandler, ShardManager, UserId,
};
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use super::delivery::{deferrals, outbox};
use super::monitor::Monitor;
use super::{Admission, Bot, Config, Error, Rest, Tracker, buttons, commands};
use crate::play::Play;
use crate::store::ServerId;

/// How long the moves under way get to finish.
const DRAIN: Duration = Duration::from_secs(10);

/// A process's share of the shards, written as `0-3/8`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shards {
    first: u32,
    last: u32,
    total: u32,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("write a range and a total, such as 0-3/8")]
pub struct BadShards;

impl FromStr for Shards {
    type Err = BadShards;

    fn from_str(text: &str) -> Result<Self, BadShards> {
        let (range, total) = text.split_once('/').ok_or(BadShards)?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse().map_err(|_| BadShards);
        let shards = Self { first: number(first)?, last: number(last)?, total: number(total)? };
        if shards.first <= shards.last && shards.last < shards.total { Ok(shards) } else { Err(BadShards) }
    }
}

impl Shards {
    fn count(self) -> u32 {
        self.last - self.first + 1
    }
}

/// Runs the bot until `stop` is cancelled or the gateway refuses it.
pub async fn run(config: &Config, play: Arc<Play>, stop: CancellationToken) -> Result<(), Error> {
    let monitor = Arc::new(Monitor { play: play.clone(), shards: OnceLock::new() });
    let listener = futures_util::future::OptionFuture::from(
        config.http_addr.as_ref().map(tokio::net::TcpListener::bind),
    );
    let listener = listener.await.transpose().map_err(Error::Http)?;
    let _serving =
        listener.map(|listener| AbortOnDropHandle::new(tokio::spawn(monitor.clone().serve(listener))));
    let Some(connected) = stop.run_until_cancelled(connect(config, play.clone())).await else {
        return Ok(());
    };
    let (mut client, shards, bot, moves) = connected?;

    let (workers, stop_workers) = (TaskTracker::new(), CancellationToken::new());
    play.spawn_workers(&workers, &stop_workers);
    workers.spawn(deferrals::run(bot.clone(), stop_workers.clone()));
    workers.spawn(outbox::run(bot, stop_workers.clone()));

    let manager = client.shard_manager.clone();
    monitor.shards.get_or_init(|| (manager.clone(), shards.count() as usize));
    // This range includes its end.
    let ended =
        stop.run_until_cancelled(client.start_shard_range(shards.first..shards.last, shards.total)).await;
    let drain = async {
        // A shard that is still connecting would hold this up.
        _ = tokio::time::timeout(DRAIN / 4, manager.shutdown_all()).await;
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
    match ended {
        Some(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => Err(Error::Token),
        Some(Err(error)) => Err(Box::new(error).into()),
        _ => Ok(()),
    }
}

async fn connect(config: &Config, play: Arc<Play>) -> Result<(Client, Shards, Arc<Bot>, TaskTracker), Error> {
    let rest = Rest::connect(config).await?;
    let gateway = rest.gateway().await.map_err(Error::Unreachable)?;
    let total = gateway.shards.max(1);
    let shards = config.shards.unwrap_or(Shards { first: 0, last: total - 1, total });
    if let Some(wait) =
        gateway.session_start_limit.map(|left| left.back_off(shards.count())).filter(|wait| !wait.is_zero())
    {
        tracing::warn!(
            seconds = wait.as_secs(),
            "the bot has started very often today, and waits so as not to use up its logins"
        );
        tokio::time::sleep(wait).await;
    }
    let commands = commands::all();
    rest.register(&poise::builtins::create_application_commands(&commands)).await.map_err(Error::Commands)?;
    tracing::info!("add the bot to a server: {}", super::invite(rest.application));

    // With its own limiter on, serenity would ignore the proxy.
    let mut http = HttpBuilder::new(&config.token).ratelimiter_disabled(true).client(rest.client.clone());
    if let Some(url) = &config.api_url {
        http = http.proxy(url.trim_end_matches('/'));
    }
    let (bot, moves) = (
        Arc::new(Bot {
            tracker: Tracker::new(play.clone()),
            play,
            rest,
            admission: Admission::default(),
            links: config.links.clone(),
        }),
        TaskTracker::new(),
    );
    let options = poise::FrameworkOptions { commands, on_error: commands::on_error, ..Default::default() };
    let dispatcher = Dispatcher { bot: bot.clone(), options, moves: moves.clone(), shards: OnceLock::new() };
    // This is the only intent needed: it tells when a server removes the bot.
    let builder = ClientBuilder::new_with_http(http.build(), GatewayIntents::GUILDS);
    let client = builder.framework(dispatcher).raw_event_handler(UnparsedEvents).await.map_err(Box::new)?;
    // Left alone, serenity falls back on the real gateway when its own look-up fails.
    *client.ws_url.lock().await = config.gateway_url.clone().unwrap_or(gateway.url);
    Ok((client, shards, bot, moves))
}

struct Dispatcher {
    bot: Arc<Bot>,
    options: poise::FrameworkOptions<Arc<Bot>, std::convert::Infallible>,
    moves: TaskTracker,
    shards: OnceLock<Arc<ShardManager>>,
}

#[serenity::async_trait]
impl Framework for Dispatcher {
    async fn init(&mut self, client: &Client) {
        self.shards.get_or_init(|| client.shard_manager.clone());
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        let _under_way = self.moves.token();
        match (&event, self.shards.get()) {
            (FullEvent::Ready { data_about_bot }, _) => {
                tracing::info!(shard = context.shard_id.0, "connected as {}", data_about_bot.user.name);
                let present: std::collections::HashSet<_> =
                    data_about_bot.guilds.iter().map(|guild| guild.id.get()).collect();
                let (shard, total) =
                    data_about_bot.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
                let is_gone = |ServerId(id)| {
                    (id >> 22) % u64::from(total) == u64::from(shard) && !present.contains(&id)
                };
                log_failure(self.bot.play.servers.mark_missing(is_gone).await);
            }
            (FullEvent::GuildCreate { guild, .. }, _) => {
                log_failure(self.bot.play.servers.set_present(ServerId(guild.id.get()), true).await)
            }
            // An unavailable server is in an outage, and has not removed the bot.
            (FullEvent::GuildDelete { incomplete, .. }, _) if !incomplete.unavailable => {
                log_failure(self.bot.play.servers.set_present(ServerId(incomplete.id.get()), false).await)
            }
            (FullEvent::InteractionCreate { interaction: Interaction::Component(press) }, _) => {
                buttons::pressed(&self.bot, press).await
            }
            (FullEvent::InteractionCreate { interaction: Interaction::Modal(form) }, _) => {
                buttons::submitted(&self.bot, form).await
            }
            (FullEvent::InteractionCreate { .. }, Some(shard_manager)) => {
                let (bot_id, options, user_data) =
                    (UserId::new(self.bot.rest.application), &self.options, &self.bot);
                let framework = poise::FrameworkContext {
                    serenity_context: &context,
                    bot_id,
                    options,
                    user_data,
                    shard_manager,
                };
                Box::pin(poise::dispatch_event(framework, event)).await;
            }
            _ => {}
        }
    }
}

fn log_failure(marked: crate::play::Result<()>) {
    if let Err(error) = marked {
        tracing::error!(%error, "could not record that a server added or removed the bot; the next start does so");
    }
}

/// Reports the interactions that serenity cannot parse, which it would drop in silence.
struct UnparsedEvents;

#[serenity::async_trait]
impl RawEventHandler for UnparsedEvents {
    async fn raw_event(&self, _: Context, event: Event) {
        if matches!(event, Event::Unknown(unknown) if unknown.kind == "INTERACTION_CREATE") {
            tracing::error!("an interaction could not be parsed, and is left unanswered");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_are_a_range_within_a_total() {
        assert_eq!("0-3/8".parse(), Ok(Shards { first: 0, last: 3, total: 8 }));
        assert_eq!("2/3".parse(), Ok(Shards { first: 2, last: 2, total: 3 }));
        for text in ["3", "0-8/8", "3-1/8", "a/2"] {
            assert_eq!(text.parse::<Shards>(), Err(BadShards), "{text}");
        }
    }
}
