//! Connects to Discord, hands its events to their handlers, and stops without dropping a move.

use std::str::FromStr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    Client, ClientBuilder, Context, Event, Framework, FullEvent, GatewayError, GatewayIntents, HttpBuilder,
    Interaction, RawEventHandler, ShardManager, UserId,
};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::rest::Rest;
use super::{Bot, Config, Error, buttons, commands, outbox};
use crate::play::Play;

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

/// Runs the bot until `stop` is cancelled or the gateway refuses it.
pub async fn run(config: &Config, play: Arc<Play>, stop: CancellationToken) -> Result<(), Error> {
    let Some(connected) = stop.run_until_cancelled(connect(config, play.clone())).await else {
        return Ok(());
    };
    let (mut client, shards, bot, moves) = connected?;

    let (workers, retire) = (TaskTracker::new(), CancellationToken::new());
    let timekeeper = retire.clone();
    workers.spawn(async move { play.keep_time(timekeeper).await });
    workers.spawn(outbox::run(bot, retire.clone()));

    let manager = client.shard_manager.clone();
    // This range includes its end.
    let ended =
        stop.run_until_cancelled(client.start_shard_range(shards.first..shards.last, shards.total)).await;
    let drain = async {
        // A shard that is still connecting would hold this up.
        _ = tokio::time::timeout(DRAIN / 4, manager.shutdown_all()).await;
        moves.close();
        moves.wait().await;
        retire.cancel();
        workers.close();
        workers.wait().await;
    };
    if tokio::time::timeout(DRAIN, drain).await.is_err() {
        retire.cancel();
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
    let (gateway_url, total) = rest.gateway().await.map_err(Error::Unreachable)?;
    let commands = commands::all();
    rest.register(&poise::builtins::create_application_commands(&commands)).await.map_err(Error::Commands)?;
    tracing::info!("add the bot to a server: {}", super::invite(rest.application));

    // With its own limiter on, serenity would ignore the proxy.
    let mut http = HttpBuilder::new(&config.token).ratelimiter_disabled(true).client(rest.client.clone());
    if let Some(url) = &config.api_url {
        http = http.proxy(url.trim_end_matches('/'));
    }
    let (bot, moves) = (Arc::new(Bot { play, rest }), TaskTracker::new());
    let options = poise::FrameworkOptions { commands, on_error: commands::on_error, ..Default::default() };
    let dispatcher = Dispatcher { bot: bot.clone(), options, moves: moves.clone(), shards: OnceLock::new() };
    let builder = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty());
    let client = builder.framework(dispatcher).raw_event_handler(Strangers).await.map_err(Box::new)?;
    // Left alone, serenity falls back on the real gateway when its own look-up fails.
    *client.ws_url.lock().await = config.gateway_url.clone().unwrap_or(gateway_url);
    Ok((client, config.shards.unwrap_or(Shards { first: 0, last: total - 1, total }), bot, moves))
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
            }
            (FullEvent::InteractionCreate { interaction: Interaction::Component(click) }, _) => {
                buttons::clicked(&self.bot, click).await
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

/// Reports the interactions that serenity cannot parse, which it would drop in silence.
struct Strangers;

#[serenity::async_trait]
impl RawEventHandler for Strangers {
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
