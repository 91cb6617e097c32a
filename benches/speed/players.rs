//! Players who keep a bot busy.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tilesleuth::internal::playground::{Act, Message, Person, Standin};
use tilesleuth::internal::store::{Store, grids, query};
use tokio::time::{Interval, MissedTickBehavior, sleep};

use crate::tally::Tally;

const MOVE_EVERY: Duration = Duration::from_secs(2);

pub struct Players {
    pub standin: Standin,
    store: Store,
    /// The massive round's public message.
    standings: Mutex<Message>,
    words: tokio::sync::Mutex<HashMap<String, Vec<String>>>,
    pub tally: Mutex<Tally>,
}

impl Players {
    /// Loads French and English, and opens a massive round.
    pub async fn open(standin: Standin, store: Store) -> Arc<Self> {
        let players =
            Self { standin, store, standings: <_>::default(), words: <_>::default(), tally: <_>::default() };
        for lexicon in ["fr", "en"] {
            players.slash(&players.join(0), "magicword rush", json!({ "lexicon": lexicon })).await.unwrap();
        }
        players.open_round(0).await;
        *players.tally.lock().unwrap() = Tally::default();
        Arc::new(players)
    }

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

    /// Players move to it as their grids end.
    pub async fn open_round(&self, channel: usize) {
        self.slash(&self.join(channel), "massive start", json!({ "rounds": 10, "minutes": 60 })).await;
        let old = self.standings.lock().unwrap().id.clone();
        let is_new = |message: &&Message| message.id > old && message.content.contains("for everyone");
        let standings = self.standin.until(|world| world.messages.values().rfind(is_new).cloned()).await;
        *self.standings.lock().unwrap() = standings;
    }

    pub async fn send_words(self: Arc<Self>, arrival: Duration) {
        let (player, mut pace, mut grid) = (self.join(0), pace(arrival).await, None::<String>);
        loop {
            pace.tick().await;
            let act = if let Some(grid) = &grid {
                command("w", &json!({ "words": self.word(grid).await }))
            } else {
                let standings = self.standings.lock().unwrap();
                let custom_id = standings.controls().next().unwrap()["custom_id"].as_str().unwrap().into();
                Act::Component { message: standings.id.clone(), custom_id, values: None }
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
            // A tile of two letters is stored in brackets, and shown without.
            let id =
                query("SELECT id FROM magicword_grids WHERE replace(replace(tiles, '[', ''), ']', '') = $1")
                    .bind(tiles.as_str())
                    .value("id", &mut db)
                    .await;
            known.insert(
                grid.into(),
                grids::puzzle(&mut db, id.unwrap().unwrap())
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
    pub async fn ask_and_flip(self: Arc<Self>, channel: usize, arrival: Duration) {
        let (mut pair, mut pace) = ([self.join(channel), self.join(channel)], pace(arrival).await);
        let mut make = async |player: &Person, name: &str, options: Value| loop {
            pace.tick().await;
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

    pub async fn flood(self: Arc<Self>, rate: u32) {
        let (player, mut pace) = (self.join(0), tokio::time::interval(Duration::from_secs(1) / rate));
        loop {
            pace.tick().await;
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

async fn pace(arrival: Duration) -> Interval {
    sleep(arrival.mul_f64(rand::random())).await;
    let mut pace = tokio::time::interval(MOVE_EVERY);
    pace.set_missed_tick_behavior(MissedTickBehavior::Skip);
    pace
}

fn command(name: &str, options: &Value) -> Act {
    Act::Command { name: name.into(), options: options.as_object().unwrap().clone(), focused: None }
}
