//! Tells what happens to a connection. serenity reports close codes and heartbeats only in its log, so a shard's
//! runner logs to this. `tests/e2e/gateway.rs` holds each line that is read here to its meaning.

use std::fmt::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serenity::all::{ShardMessenger, ShardRunner, ShardRunnerMessage};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tracing::field::Field;
use tracing::instrument::WithSubscriber;
use tracing::{Dispatch, Event, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

/// A runner that goes round so often without waiting for anything is reading a closed socket.
const SPINNING: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// With the time between heartbeats.
    Hello(Duration),
    Connected,
    HeartbeatAnswered,
    Resuming,
    /// The session is over, for this cause. A new one may work.
    Lost(&'static str),
    /// No new session will work.
    Refused(Close),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Close {
    #[error("close 4004")]
    Token,
    #[error("close 4010, an invalid shard; correct SHARDS, or unset it")]
    InvalidShard,
    #[error(
        "close 4011, too many servers for one shard; raise the total in SHARDS, or unset it, and start again"
    )]
    TooFewShards,
    #[error("close 4012, an API version that is no longer served; upgrade Tilesleuth")]
    Version,
    #[error("close 4013 or 4014, intents that are not allowed; upgrade Tilesleuth")]
    Intents,
}

const LINES: [(&str, Sign); 14] = [
    ("Received Ready", Sign::Connected),
    ("] Resumed", Sign::Connected),
    ("Received heartbeat ack", Sign::HeartbeatAnswered),
    ("Attempting to resume", Sign::Resuming),
    ("Sent no authentication", Sign::Lost("close 4003")),
    ("Sent invalid seq", Sign::Lost("close 4007")),
    ("Invalid session", Sign::Lost("close 4009")),
    ("Requesting restart", Sign::Lost("it cannot be resumed")),
    ("Sent invalid authentication", Sign::Refused(Close::Token)),
    ("Sent invalid shard data", Sign::Refused(Close::InvalidShard)),
    ("Shard has too many guilds", Sign::Refused(Close::TooFewShards)),
    ("Unknown unclean close 4012", Sign::Refused(Close::Version)),
    ("Invalid gateway intents", Sign::Refused(Close::Intents)),
    ("Disallowed gateway intents", Sign::Refused(Close::Intents)),
];

/// Runs a shard, and sends what it shows of its connection to `signs`.
pub async fn run_watched(mut runner: ShardRunner, signs: mpsc::UnboundedSender<Sign>) {
    let (rounds, log) = (Arc::new(AtomicU32::new(0)), tracing::dispatcher::get_default(Dispatch::clone));
    let (messenger, over) = (ShardMessenger::new(&runner), CancellationToken::new());
    let reader = LogReader { signs, runner: messenger, rounds: rounds.clone(), over: over.clone(), log };
    let of_the_gateway =
        filter_fn(|about| about.is_event() && about.target().starts_with("serenity::gateway"));
    let subscriber = tracing_subscriber::registry().with(reader.with_filter(of_the_gateway));
    let mut run = Box::pin(runner.run().with_subscriber(subscriber));
    let run = std::future::poll_fn(|context| {
        rounds.store(0, Ordering::Relaxed);
        run.as_mut().poll(context)
    });
    // Whatever ends it has been sent as a sign. Left to run after that, serenity would connect again.
    _ = over.run_until_cancelled(run).await;
}

struct LogReader {
    signs: mpsc::UnboundedSender<Sign>,
    runner: ShardMessenger,
    /// Of the runner's loop, since it last waited.
    rounds: Arc<AtomicU32>,
    over: CancellationToken,
    /// The program's own, for an operator who has turned serenity's lines on.
    log: Dispatch,
}

impl LogReader {
    fn read(&self, line: &str) -> Option<Sign> {
        if line.ends_with("loop iteration started.") {
            let is_spinning = self.rounds.fetch_add(1, Ordering::Relaxed) == SPINNING;
            is_spinning.then_some(Sign::Lost("it was closed with no code"))
        } else if let Some((_, interval)) = line.split_once("Received a Hello; interval: ") {
            Some(Sign::Hello(Duration::from_millis(interval.parse().ok()?)))
        } else if line.starts_with('[') {
            // The lines that can quote a payload, and so a user's text, start otherwise.
            LINES
                .iter()
                .find(|(words, _)| line.contains(words) && !line.contains("Unhandled"))
                .map(|&(_, sign)| sign)
        } else {
            None
        }
    }
}

impl<S: Subscriber> Layer<S> for LogReader {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        if self.log.enabled(event.metadata()) {
            self.log.event(event);
        }
        let mut line = String::new();
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| _ = write!(line, "{value:?}"));
        let Some(sign) = self.read(&line) else { return };
        if matches!(sign, Sign::Lost(_) | Sign::Refused(_)) {
            // A runner that spins never waits, so it cannot be dropped. It ends when it fails to send this.
            self.runner.send_to_shard(ShardRunnerMessage::Close(1000, None));
            self.over.cancel();
        }
        _ = self.signs.send(sign);
    }
}
