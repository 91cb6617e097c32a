//! Players who keep one server busy.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tilesleuth::internal::playground::{Message, Person};
use tilesleuth::internal::store::{grids, query};

use crate::client::{Client, command, pace, press_first_button};

const MOVE_EVERY: Duration = Duration::from_secs(2);

pub struct Players {
    pub client: Client,
    /// The massive round's public message.
    pub standings: Mutex<Message>,
    words: tokio::sync::Mutex<HashMap<String, Vec<String>>>,
}

impl Players {
    /// Loads French and English, and opens a massive round.
    pub async fn open(client: Client) -> Arc<Self> {
        let players = Self { client, standings: <_>::default(), words: <_>::default() };
        for lexicon in ["fr", "en"] {
            players
                .client
                .slash(&players.join(0), "magicword rush", json!({ "lexicon": lexicon }))
                .await
                .unwrap();
        }
        players.open_round(0).await;
        players.client.take_tally();
        Arc::new(players)
    }

    pub fn join(&self, channel: usize) -> Person {
        self.client.join(1, channel)
    }

    /// Players move to it as their grids end.
    pub async fn open_round(&self, channel: usize) {
        self.client.slash(&self.join(channel), "massive start", json!({ "rounds": 10, "minutes": 60 })).await;
        let old = self.standings.lock().unwrap().id.clone();
        let is_new = |message: &&Message| message.id > old && message.text().contains("for everyone");
        let standings =
            self.client.standin.until(|world| world.messages.values().rfind(is_new).cloned()).await;
        *self.standings.lock().unwrap() = standings;
    }

    pub async fn send_words(self: Arc<Self>, arrival: Duration) {
        let (player, mut pace, mut grid) = (self.join(0), pace(arrival, MOVE_EVERY).await, None::<String>);
        loop {
            pace.tick().await;
            let act = if let Some(grid) = &grid {
                command("w", &json!({ "words": self.word(grid).await }))
            } else {
                press_first_button(&self.standings.lock().unwrap())
            };
            if let Some(answer) = self.client.act(&player, act).await {
                let (text, alt) =
                    (answer.text(), answer.attachments.first().and_then(|it| it["description"].as_str()));
                let in_picture = alt
                    .and_then(|alt| alt.split_once("row by row: "))
                    .map(|(_, rows)| rows.replace(" / ", "\n"));
                let rows = in_picture.or_else(|| text.split("```").nth(1).map(str::to_owned));
                grid = rows.filter(|_| text.contains("ends <t")).map(|rows| rows.trim().to_lowercase());
            }
        }
    }

    /// One of a grid's words, by its rows.
    pub async fn word(&self, grid: &str) -> String {
        let mut known = self.words.lock().await;
        if !known.contains_key(grid) {
            let (mut db, tiles) =
                (self.client.store.read().await.unwrap(), grid.trim().replace(' ', "").replace('\n', "/"));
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
        let (mut pair, mut pace) =
            ([self.join(channel), self.join(channel)], pace(arrival, MOVE_EVERY).await);
        let mut make = async |player: &Person, name: &str, options: Value| loop {
            pace.tick().await;
            if let Some(answer) =
                self.client.slash(player, &format!("finditout {name}"), options.clone()).await
            {
                break answer;
            }
        };
        loop {
            make(&pair[0], "play", json!({})).await;
            make(&pair[1], "play", json!({})).await;
            if !make(&pair[0], "board", json!({})).await.text().contains("Your turn") {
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
            let (standin, player) = (self.client.standin.clone(), player.clone());
            tokio::spawn(async move { standin.act(&player, command("magicword rush", &json!({}))).await });
        }
    }
}
