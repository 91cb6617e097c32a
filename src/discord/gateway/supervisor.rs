//! Keeps each shard connected. serenity runs a session and resumes it; this starts one, and ends one that is deaf.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    GatewayIntents, Http, HttpBuilder, Shard, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger,
    ShardRunner, ShardRunnerOptions,
};
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use super::events::{Events, SessionEvents};
use super::signs::{Close, Sign, run_watched};
use super::status::ShardStatus;
use crate::discord::{Bot, Config, Error};

/// The only one needed: it tells when a server removes the bot.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// From opening a connection until it is ready.
const HANDSHAKE: Duration = Duration::from_secs(10);
/// How late a heartbeat's answer may be.
const HEARTBEAT_SLACK: Duration = Duration::from_secs(7);
/// Discord takes one login in five seconds.
const BETWEEN_LOGINS: Duration = Duration::from_millis(5200);
/// A connection that ends sooner has failed, and the wait for the next grows.
const SETTLED: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_mins(1);
/// serenity resumes at once, so a session that keeps failing is ended.
const QUICK_RESUMES: u32 = 3;
const SHORT_WAIT: Duration = Duration::from_secs(2);

pub struct Supervisor {
    bot: Arc<Bot>,
    events: Arc<Events>,
    status: Arc<ShardStatus>,
    http: Arc<Http>,
    /// Runners and poise need one. It starts no shard itself.
    manager: Arc<ShardManager>,
    url: String,
    /// A gateway that the operator names is never bypassed, not even to resume.
    is_url_fixed: bool,
    next_login: Mutex<Instant>,
}

enum Ending {
    Stopped,
    Lost { cause: String, had_settled: bool },
    Refused(Close),
}

impl Supervisor {
    pub fn new(
        config: &Config,
        url: String,
        bot: Arc<Bot>,
        status: Arc<ShardStatus>,
        moves: TaskTracker,
    ) -> Self {
        // With its own limiter on, serenity would ignore the proxy.
        let mut http =
            HttpBuilder::new(&config.token).ratelimiter_disabled(true).client(bot.rest.client.clone());
        if let Some(url) = &config.api_url {
            http = http.proxy(url.trim_end_matches('/'));
        }
        let (http, url) = (Arc::new(http.build()), config.gateway_url.clone().unwrap_or(url));
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: 0,
            shard_init: 0,
            shard_total: status.shards.total,
            ws_url: Arc::default(),
            http: http.clone(),
            intents: INTENTS,
            presence: None,
        });
        let events = Events::new(bot.clone(), manager.clone(), status.shards, moves).into();
        let (is_url_fixed, next_login) = (config.gateway_url.is_some(), Instant::now().into());
        Self { bot, events, status, http, manager, url, is_url_fixed, next_login }
    }

    /// Starts one session after another, until `stop` is cancelled or Discord refuses for good.
    pub async fn keep_connected(&self, shard: u32, stop: &CancellationToken) -> Result<(), Error> {
        let (mut wait, mut is_first) = (Duration::ZERO, true);
        while stop.run_until_cancelled(self.wait_to_log_in(wait, is_first)).await.is_some() {
            let ending = Box::pin(self.run_session(shard, stop)).await;
            self.status.lose_session(shard);
            match ending {
                Ending::Stopped => break,
                Ending::Refused(Close::Token) => return Err(Error::Token),
                Ending::Refused(close) => return Err(Error::Gateway(close)),
                Ending::Lost { cause, had_settled } => {
                    let shortest = Duration::from_millis(500);
                    wait = if had_settled { shortest } else { (2 * wait).clamp(shortest, LONGEST_WAIT) };
                    tracing::warn!(shard, %cause, ?wait, "the gateway's session is lost; logging in again");
                }
            }
            is_first = false;
        }
        Ok(())
    }

    async fn wait_to_log_in(&self, wait: Duration, is_first: bool) {
        sleep(wait).await;
        let mut next_login = self.next_login.lock().await;
        if !is_first && let Ok(Ok(gateway)) = timeout(SHORT_WAIT, self.bot.rest.gateway()).await {
            gateway.save_logins(1).await;
        }
        sleep_until(*next_login).await;
        *next_login = Instant::now() + BETWEEN_LOGINS;
    }

    async fn run_session(&self, shard: u32, stop: &CancellationToken) -> Ending {
        let runner = match stop.run_until_cancelled(timeout(HANDSHAKE, Box::pin(self.open(shard)))).await {
            None => return Ending::Stopped,
            Some(Ok(Ok(runner))) => runner,
            Some(Ok(Err(error))) => return Ending::Lost { cause: error.to_string(), had_settled: false },
            Some(Err(_)) => {
                return Ending::Lost { cause: "the handshake stalled".into(), had_settled: false };
            }
        };
        let (messenger, (signs, mut seen)) = (ShardMessenger::new(&runner), mpsc::unbounded_channel());
        let _running = AbortOnDropHandle::new(tokio::spawn(run_watched(runner, signs)));
        let ending = stop.run_until_cancelled(self.watch(shard, &mut seen)).await;
        if ending.is_none() {
            // The runner is dropped at its next sign, which is that it means to resume.
            messenger.shutdown_clean();
            _ = timeout(SHORT_WAIT, seen.recv()).await;
        }
        ending.unwrap_or(Ending::Stopped)
    }

    async fn open(&self, shard: u32) -> serenity::Result<ShardRunner> {
        let url = Arc::new(Mutex::new(self.url.clone()));
        let info = serde_json::from_value::<ShardInfo>(serde_json::json!([shard, self.status.shards.total]))?;
        let shard = Shard::new(url.clone(), self.http.token(), info, INTENTS, None).await?;
        let events = SessionEvents { events: self.events.clone(), url: (!self.is_url_fixed).then_some(url) };
        Ok(ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(events)],
            framework: None,
            manager: self.manager.clone(),
            shard,
            http: self.http.clone(),
        }))
    }

    /// Follows a session until it is over, or has been silent for too long.
    async fn watch(&self, shard: u32, signs: &mut mpsc::UnboundedReceiver<Sign>) -> Ending {
        let (mut silence, mut deadline) = (HANDSHAKE, Instant::now() + HANDSHAKE);
        let (mut connected_at, mut quick_resumes, mut had_settled) = (None::<Instant>, 0, false);
        let cause = loop {
            let sign = tokio::time::timeout_at(deadline, signs.recv()).await;
            let is_settled = connected_at.is_some_and(|at| at.elapsed() >= SETTLED);
            had_settled |= is_settled;
            match sign {
                Ok(Some(Sign::Hello(interval))) => silence = interval + HEARTBEAT_SLACK,
                Ok(Some(Sign::Connected)) => {
                    (connected_at, deadline) = (Some(Instant::now()), Instant::now() + silence);
                    self.status.set_connected(shard, true);
                }
                Ok(Some(Sign::HeartbeatAnswered)) if connected_at.is_some() => {
                    deadline = Instant::now() + silence
                }
                Ok(Some(Sign::HeartbeatAnswered)) => {}
                Ok(Some(Sign::Resuming)) => {
                    quick_resumes = if is_settled { 0 } else { quick_resumes + 1 };
                    if quick_resumes > QUICK_RESUMES {
                        break "it keeps closing";
                    }
                    tracing::info!(shard, "the gateway's connection closed; resuming");
                    (connected_at, deadline) = (None, Instant::now() + HANDSHAKE);
                    self.status.set_connected(shard, false);
                }
                Ok(Some(Sign::Refused(close))) => return Ending::Refused(close),
                Ok(Some(Sign::Lost(cause))) => break cause,
                Ok(None) => break "its runner ended",
                Err(_) if connected_at.is_some() => break "no heartbeat was answered",
                Err(_) => break "the handshake stalled",
            }
        };
        Ending::Lost { cause: cause.to_owned(), had_settled }
    }
}
