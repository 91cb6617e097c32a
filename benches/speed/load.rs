use std::collections::HashMap;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tilesleuth::internal::play::Clock;
use tilesleuth::internal::playground::{Act, Message, Person, Standin};
use tilesleuth::internal::store::{Store, query};
use tokio::task::JoinSet;
use tokio::time::{Interval, MissedTickBehavior, sleep};

use crate::{database_url, megabytes};

const BEAT: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Load {
    /// In one massive round, a word each every 2 s
    #[arg(long, default_value_t = 1000)]
    players: usize,
    /// Of FindItOut, a move each every 2 s
    #[arg(long, default_value_t = 100)]
    games: usize,
    #[arg(long, default_value_t = 180)]
    seconds: u64,
    /// So many more players play in the middle third
    #[arg(long, default_value_t = 0)]
    surge: usize,
    /// One more player sends so many commands a second, which are not counted
    #[arg(long, default_value_t = 0)]
    flood: u32,
}

#[derive(Default)]
struct Tally {
    millis: Vec<f64>,
    busy: usize,
    failed: usize,
    missed: usize,
}

struct Arena {
    standin: Standin,
    store: Store,
    /// The massive round's public message.
    board: Mutex<Message>,
    words: tokio::sync::Mutex<HashMap<String, Vec<String>>>,
    tally: Mutex<Tally>,
}

impl Load {
    pub async fn run(self) {
        let (folder, standin) =
            (tempfile::tempdir().unwrap(), Standin::open(0, Clock::default()).await.unwrap());
        let (url, config) = (database_url(&folder), standin.config());
        let store = Store::open(&url).await.unwrap();
        let mut bot = Command::new(env!("CARGO_BIN_EXE_tilesleuth"));
        bot.arg("run")
            .env("DISCORD_TOKEN", config.token)
            .env("DISCORD_API_URL", standin.url())
            .env("DATABASE_URL", &url);
        let mut bot = bot
            .env("DISCORD_GATEWAY_URL", config.gateway_url.unwrap())
            .env("RUST_LOG", "error")
            .spawn()
            .unwrap();
        standin.until(|world| world.is_ready().then_some(())).await;

        let arena = Arc::new(Arena {
            standin,
            store,
            board: Mutex::default(),
            words: tokio::sync::Mutex::default(),
            tally: Mutex::default(),
        });
        let host = arena.join(0);
        arena.slash(&host, "magicword rush", json!({ "lexicon": "fr" })).await.unwrap();
        arena.slash(&host, "magicword rush", json!({})).await.unwrap();
        arena.open_round(&host).await;
        *arena.tally.lock().unwrap() = Tally::default();
        let (mut crowd, mut surge, mut all) = (JoinSet::new(), JoinSet::new(), Tally::default());
        crowd.extend((0..self.players).map(|_| arena.clone().spell()));
        crowd.extend((1..=self.games).map(|channel| arena.clone().ask_and_flip(channel)));
        crowd.extend((self.flood > 0).then(|| arena.clone().flood(self.flood)));
        let ninth = self.seconds / 9;
        for second in 1..=9 * ninth {
            sleep(Duration::from_secs(1)).await;
            arena.forget();
            if second == 3 * ninth {
                surge.extend((0..self.surge).map(|_| arena.clone().spell()));
            } else if second == 6 * ninth {
                surge.abort_all();
            }
            if second % 1100 == 0 {
                arena.slash(&host, "massive stop", json!({})).await;
                sleep(4 * BEAT).await;
                arena.open_round(&host).await;
            }
            if second % ninth == 0 {
                let mut part = std::mem::take(&mut *arena.tally.lock().unwrap());
                println!(
                    "{second:>5} s: {}, {} MB",
                    part.line(ninth),
                    megabytes(bot.id(), "VmRSS").expect("the bot died")
                );
                // In the first part everybody joins at once, which is a load of its own.
                if second == ninth {
                    continue;
                }
                all.millis.append(&mut part.millis);
                (all.busy, all.failed, all.missed) =
                    (all.busy + part.busy, all.failed + part.failed, all.missed + part.missed);
            }
        }
        let (peak, problems) =
            (megabytes(bot.id(), "VmHWM").unwrap(), arena.standin.world().problems.clone());
        println!("{} after the first part: {}, at most {peak} MB", all.millis.len(), all.line(8 * ninth));
        println!("{} requests broke Discord's limits {:?}", problems.len(), problems.first());
        bot.kill().and_then(|()| bot.wait()).unwrap();
    }
}

impl Tally {
    fn line(&mut self, seconds: u64) -> String {
        self.millis.sort_by(f64::total_cmp);
        let at =
            |percent: usize| self.millis.get(self.millis.len() * percent / 100).copied().unwrap_or(f64::NAN);
        let (rate, Self { busy, failed, missed, .. }) = (self.millis.len() as u64 / seconds, &*self);
        format!(
            "{rate} answers/s, p50 {:.0} ms, p99 {:.0} ms, {busy} busy, {failed} failed, {missed} missed",
            at(50),
            at(99)
        )
    }
}

impl Arena {
    fn join(&self, channel: usize) -> Person {
        let id = self.standin.world().snowflake();
        Person {
            name: format!("Player {id}"),
            id,
            server: "1".into(),
            channel: (100 + channel).to_string(),
            admin: true,
            locale: "en-US".into(),
        }
    }

    async fn open_round(&self, host: &Person) {
        self.slash(host, "massive start", json!({ "rounds": 10, "minutes": 60 })).await;
        let old = self.board.lock().unwrap().id.clone();
        let is_new = |message: &&Message| message.id > old && message.content.contains("for everyone");
        let board = self.standin.until(|world| world.messages.values().rfind(is_new).cloned()).await;
        *self.board.lock().unwrap() = board;
    }

    async fn spell(self: Arc<Self>) {
        let (player, mut beat, mut grid) = (self.join(0), beat().await, None::<String>);
        loop {
            beat.tick().await;
            let act = if let Some(grid) = &grid {
                command("w", &json!({ "words": self.word(grid).await }))
            } else {
                let board = self.board.lock().unwrap();
                let custom_id = board.controls().next().unwrap()["custom_id"].as_str().unwrap().into();
                Act::Component { message: board.id.clone(), custom_id, values: None }
            };
            if let Some(answer) = self.act(&player, act).await {
                grid = answer
                    .content
                    .split("```")
                    .nth(1)
                    .filter(|_| answer.content.contains("ends <t"))
                    .map(str::to_lowercase);
            }
        }
    }

    async fn word(&self, grid: &str) -> String {
        let mut known = self.words.lock().await;
        if !known.contains_key(grid) {
            let (mut db, tiles) =
                (self.store.read().await.unwrap(), grid.trim().replace(' ', "").replace('\n', "/"));
            let id = query("SELECT id FROM magicword_grids WHERE tiles = $1")
                .bind(tiles.as_str())
                .value("id", &mut db)
                .await;
            known.insert(
                grid.into(),
                db.puzzle(id.unwrap().unwrap())
                    .await
                    .unwrap()
                    .words
                    .into_iter()
                    .map(|word| word.text)
                    .collect(),
            );
        }
        known[grid].choose(&mut rand::rng()).unwrap().clone()
    }

    /// By commands, each of which is answered with a whole picture.
    async fn ask_and_flip(self: Arc<Self>, channel: usize) {
        let (mut pair, mut beat) = ([self.join(channel), self.join(channel)], beat().await);
        let mut make = async |player: &Person, name: &str, options: Value| loop {
            beat.tick().await;
            if let Some(answer) = self.slash(player, &format!("finditout {name}"), options.clone()).await {
                break answer;
            }
        };
        loop {
            make(&pair[0], "play", json!({})).await;
            make(&pair[1], "play", json!({})).await;
            if !make(&pair[0], "board", json!({})).await.content.contains("Your turn") {
                pair.reverse();
            }
            for turn in 0..rand::random_range(4..10) {
                let target = ["legs", "wings", "a handle", "wheels", "fur"][turn / 2];
                make(&pair[0], "ask", json!({ "relation": "HasA", "target": target })).await;
                make(&pair[1], "reply", json!({ "answer": "no" })).await;
                make(
                    &pair[0],
                    "flip",
                    json!({ "cards": format!("{} {}", turn + 1, 16 - turn / 2), "done": true }),
                )
                .await;
                pair.reverse();
            }
            make(&pair[0], "guess", json!({ "card": "11" })).await;
        }
    }

    async fn flood(self: Arc<Self>, rate: u32) {
        let (player, mut beat) = (self.join(0), tokio::time::interval(Duration::from_secs(1) / rate));
        loop {
            beat.tick().await;
            let (standin, player) = (self.standin.clone(), player.clone());
            tokio::spawn(async move { standin.act(&player, command("magicword rush", &json!({}))).await });
        }
    }

    async fn slash(&self, player: &Person, name: &str, options: Value) -> Option<Message> {
        self.act(player, command(name, &options)).await
    }

    /// The answer, unless it is to try again. A deferred one is timed until it is filled in.
    async fn act(&self, player: &Person, act: Act) -> Option<Message> {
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
        let says = |text| answer.as_ref().is_some_and(|answer| answer.content.contains(text));
        let (busy, failed) = (says("is busy"), says("went wrong"));
        tally.millis.extend(answer.as_ref().map(|_| start.elapsed().as_secs_f64() * 1000.0));
        tally.busy += usize::from(busy);
        tally.failed += usize::from(failed);
        tally.missed += usize::from(answer.is_none());
        answer.filter(|_| !busy && !failed)
    }

    /// Keeps the stand-in small. Tokens expire after 20 s, which sends more edits through the channels' limits.
    fn forget(&self) {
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

async fn beat() -> Interval {
    sleep(BEAT.mul_f64(rand::random())).await;
    let mut beat = tokio::time::interval(BEAT);
    beat.set_missed_tick_behavior(MissedTickBehavior::Skip);
    beat
}

fn command(name: &str, options: &Value) -> Act {
    Act::Command { name: name.into(), options: options.as_object().unwrap().clone(), focused: None }
}
