//! A massive round whose players are all on the touch page.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use tilesleuth::internal::playground::Act;
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use crate::client::{Client, pace};
use crate::players::Players;
use crate::tally::{Cores, Tally};

const WORD_EVERY: Duration = Duration::from_secs(2);
const SETTLING: u64 = 10;

#[derive(clap::Args)]
pub struct Touch {
    /// A word each every 2 s
    #[arg(long, default_value_t = 5000)]
    players: usize,
    /// All get their links and connect within so many seconds
    #[arg(long, default_value_t = 40)]
    arrival: u64,
    /// How long to measure, once all have joined. A grid lasts 120 s, and each player then starts the next
    #[arg(long, default_value_t = 150)]
    seconds: u64,
}

/// The little of an update that a player here needs.
#[derive(Deserialize)]
struct Update {
    now: i64,
    answers: Option<u32>,
    screen: Option<Screen>,
    refusal: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Screen {
    subject: String,
    grid: Option<Grid>,
    actions: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct Grid {
    tiles: Vec<Tile>,
    is_open: bool,
}

#[derive(Deserialize)]
struct Tile {
    label: String,
}

impl Touch {
    pub async fn run(self) {
        rlimit::increase_nofile_limit(2 * self.players as u64 + 1024).unwrap();
        let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let client =
            Client::start_with(&[("PUBLIC_URL", &format!("http://{address}")), ("WEB_ADDR", &address)]).await;
        let (players, tally) = (Players::open(client).await, Arc::<Mutex<Tally>>::default());
        let arrival = Duration::from_secs(self.arrival);
        let mut crowd: JoinSet<_> =
            (0..self.players).map(|_| play(players.clone(), arrival, tally.clone())).collect();
        let mut measure = async |name: &str, seconds: u64| {
            let cores = Cores::now();
            for _ in 0..seconds {
                sleep(Duration::from_secs(1)).await;
                assert!(crowd.try_join_next().is_none(), "a player stopped, so the load is not whole");
                players.client.forget();
            }
            let mut part = std::mem::take(&mut *tally.lock().unwrap());
            println!(
                "{name}: {}, {} MB, {}",
                part.line(seconds),
                players.client.megabytes("VmRSS"),
                cores.line()
            );
            part
        };
        measure("joining", self.arrival + SETTLING).await;
        let (tenth, mut all, cores) = (self.seconds / 10, Tally::default(), Cores::now());
        for part in 1..=10 {
            all.add(measure(&format!("part {part}"), tenth).await);
        }
        let peak = players.client.megabytes("VmHWM");
        println!("all {}: {}, at most {peak} MB, {}", all.millis.len(), all.line(10 * tenth), cores.line());
    }
}

/// Presses `Play by touch` in the channel.
async fn link(players: &Players) -> String {
    let (player, standings) = (players.join(0), players.standings.lock().unwrap().clone());
    let button = standings.controls().find(|control| control["label"] == "Play by touch").unwrap();
    let custom_id = button["custom_id"].as_str().unwrap();
    loop {
        let press =
            Act::Component { message: standings.id.clone(), custom_id: custom_id.into(), values: None };
        if let Some(offer) = players.client.act(&player, press).await {
            return offer.controls().find_map(|control| control["url"].as_str()).unwrap().to_owned();
        }
        sleep(WORD_EVERY).await;
    }
}

/// Each move is timed from when it was due, so that a bot which falls behind cannot hide it.
async fn play(players: Arc<Players>, arrival: Duration, tally: Arc<Mutex<Tally>>) {
    let mut pace = pace(arrival, WORD_EVERY).await;
    let link = link(&players).await;
    let (origin, key) = link.split_once("/#").unwrap();
    let mut request = format!("{}/socket", origin.replace("http", "ws")).into_client_request().unwrap();
    request.headers_mut().insert("origin", origin.parse().unwrap());
    let small = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) = connect_async_with_config(request, Some(small), true).await.unwrap();
    socket.send(Message::text(json!({ "key": key, "language": "en" }).to_string())).await.unwrap();
    let (mut screen, mut now, mut number, mut due) = (None::<Screen>, 0, 0, None::<Instant>);
    pace.reset();
    loop {
        tokio::select! {
            tick = pace.tick(), if screen.is_some() && due.is_none() => {
                let Screen { subject, grid, actions } = screen.as_ref().unwrap();
                let action = match grid.as_ref().filter(|grid| grid.is_open) {
                    Some(grid) => json!({ "verb": "word", "text": players.word(&rows(grid)).await }),
                    // The last words are being counted, and the page has no button.
                    None if actions.is_empty() => continue,
                    None => json!({ "verb": "play" }),
                };
                (number, due) = (number + 1, Some(tick.into_std()));
                let sent = json!({ "number": number, "made": now, "subject": subject, "step": 0, "move": action });
                socket.send(Message::text(sent.to_string())).await.unwrap();
            }
            message = socket.next() => {
                let Message::Text(text) = message.unwrap().unwrap() else { continue };
                let update: Update = serde_json::from_str(&text).unwrap();
                (now, screen) = (update.now, update.screen.or(screen));
                if let Some(due) = due.take_if(|_| update.answers.is_some()) {
                    let mut tally = tally.lock().unwrap();
                    tally.millis.push(due.elapsed().as_secs_f64() * 1000.0);
                    tally.busy += usize::from(update.refusal.is_some() && text.contains("is busy"));
                    tally.failed += usize::from(update.refusal.is_some() && !text.contains("is busy"));
                }
            }
        }
    }
}

fn rows(grid: &Grid) -> String {
    let rows = grid.tiles.chunks(4).map(|row| row.iter().map(|tile| tile.label.to_lowercase()).collect());
    rows.collect::<Vec<String>>().join("\n")
}
