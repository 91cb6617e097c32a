//! The release binary on a stand-in, with every answer timed.

use std::process::{Child, Command};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;
use tilesleuth::internal::play::Clock;
use tilesleuth::internal::playground::{Act, Message, Person, Standin};
use tilesleuth::internal::store::Store;
use tokio::time::{Interval, MissedTickBehavior, sleep};

use crate::tally::Tally;
use crate::{database_url, megabytes};

pub struct Client {
    pub standin: Standin,
    pub store: Store,
    tally: Mutex<Tally>,
    bot: Child,
    _folder: TempDir,
}

impl Client {
    /// Starts a bot on an empty database, with no lexicon compiled.
    pub async fn start() -> Self {
        Self::start_with(&[]).await
    }

    pub async fn start_with(settings: &[(&str, &str)]) -> Self {
        let (folder, standin) =
            (tempfile::tempdir().unwrap(), Standin::open(0, Clock::default()).await.unwrap());
        let (url, config) = (database_url(&folder), standin.config());
        let store = Store::open(&url).await.unwrap();
        let bot = Command::new(env!("CARGO_BIN_EXE_tilesleuth"))
            .arg("run")
            .env("DISCORD_TOKEN", config.token)
            .env("DISCORD_API_URL", standin.url())
            .env("DISCORD_GATEWAY_URL", config.gateway_url.unwrap())
            .env("DATABASE_URL", &url)
            .env("CACHE_DIR", folder.path())
            .env("RUST_LOG", "error")
            .envs(settings.iter().copied())
            .spawn();
        let client = Self { standin, store, tally: Mutex::default(), bot: bot.unwrap(), _folder: folder };
        client.standin.until(|world| world.is_ready().then_some(())).await;
        client
    }

    pub fn join(&self, server: usize, channel: usize) -> Person {
        let id = self.standin.world().snowflake();
        Person {
            name: format!("Player {id}"),
            id,
            server: server.to_string(),
            channel: (100 + channel).to_string(),
            admin: true,
            locale: "en-US".into(),
        }
    }

    /// The answers since this was last called.
    pub fn take_tally(&self) -> Tally {
        std::mem::take(&mut self.tally.lock().unwrap())
    }

    pub fn megabytes(&self, field: &str) -> i64 {
        megabytes(self.bot.id(), field).expect("the bot died")
    }

    /// Has Linux measure the bot's peak of memory afresh.
    pub fn forget_peak(&self) {
        std::fs::write(format!("/proc/{}/clear_refs", self.bot.id()), "5").unwrap();
    }

    pub fn print_problems(&self) {
        let problems = &self.standin.world().problems;
        println!("{} requests broke Discord's limits {:?}", problems.len(), problems.first());
    }

    pub async fn slash(&self, player: &Person, name: &str, options: Value) -> Option<Message> {
        self.act(player, command(name, &options)).await
    }

    /// The answer, unless it is to try again. A deferred one is timed until it is filled in.
    pub async fn act(&self, player: &Person, act: Act) -> Option<Message> {
        let start = Instant::now();
        let answer = async {
            let (token, _) = self.standin.act(player, act).await.ok()?;
            loop {
                if let Some(id) = { self.standin.world().interactions.get(&token)?.outcome.clone() } {
                    return self.standin.world().messages.get(&id).cloned();
                }
                sleep(Duration::from_millis(20)).await;
            }
        };
        let (answer, mut tally) = (answer.await, self.tally.lock().unwrap());
        let says = |text| answer.as_ref().is_some_and(|answer| answer.text().contains(text));
        let (busy, failed) = (says("is busy"), says("went wrong"));
        tally.millis.extend(answer.as_ref().map(|_| start.elapsed().as_secs_f64() * 1000.0));
        tally.busy += usize::from(busy);
        tally.failed += usize::from(failed);
        tally.missed += usize::from(answer.is_none());
        answer.filter(|_| !busy && !failed)
    }

    /// Keeps the stand-in small. Tokens expire after 20 s, which sends more edits through the channels' limits.
    pub fn forget(&self) {
        let (mut world, life) = (self.standin.world(), Duration::from_secs(20));
        world.interactions.retain(|_, interaction| interaction.sent.elapsed() < life);
        let horizon = (world.clock.now() - life).as_millisecond();
        let old = world.messages.values().filter(|message| {
            message.only_for.is_some() && message.written < horizon && message.at < horizon
        });
        let old: Vec<_> = old.map(|message| message.id.clone()).collect();
        for id in &old {
            world.delete(id);
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.bot.kill().and_then(|()| self.bot.wait());
    }
}

/// Ticks that start at a random moment within `arrival`.
pub async fn pace(arrival: Duration, every: Duration) -> Interval {
    sleep(arrival.mul_f64(rand::random())).await;
    let mut pace = tokio::time::interval(every);
    pace.set_missed_tick_behavior(MissedTickBehavior::Skip);
    pace
}

pub fn command(name: &str, options: &Value) -> Act {
    Act::Command { name: name.into(), options: options.as_object().unwrap().clone(), focused: None }
}

pub fn press_first_button(message: &Message) -> Act {
    let custom_id = message.controls().next().unwrap()["custom_id"].as_str().unwrap().into();
    Act::Component { message: message.id.clone(), custom_id, values: None }
}
