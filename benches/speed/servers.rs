//! Many small servers: seven languages, banned words, schedules that open together, and rounds of one's own.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use rand::seq::IndexedRandom;
use serde_json::json;
use tilesleuth::internal::playground::Person;
use tilesleuth::internal::store::{grids, query};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::client::{Client, command, pace, press_first_button};
use crate::tally::{Cores, Tally};

/// Each with a word for a server to ban.
const LEXICONS: [(&str, &str); 7] = [
    ("en", "house"),
    ("fr", "maison"),
    ("es", "casa"),
    ("de", "haus"),
    ("it", "casa"),
    ("ru", "дом"),
    ("gl", "casa"),
];
const COLD_SERVERS: usize = 140;
/// As long as a round, so that rounds end evenly.
const ARRIVAL: Duration = Duration::from_mins(2);
const WORD_EVERY: Duration = Duration::from_secs(4);
/// A player sends words for so long, and lets the bot's clock end the round.
const PLAYING: Duration = Duration::from_secs(116);
const PAUSE: Duration = Duration::from_secs(15);
/// From the first arrival to the schedules' minute, by when rounds are ending and starting again.
const LEAD: SignedDuration = SignedDuration::from_secs(135);
const MEASURED_SECONDS: u64 = 200;

#[derive(clap::Args)]
pub struct Servers {
    /// Each with one player, and every fifth with a banned word
    #[arg(long, default_value_t = 2000)]
    servers: usize,
    /// All open in the same minute
    #[arg(long, default_value_t = 500)]
    schedules: usize,
}

impl Servers {
    pub async fn run(self) {
        let client = Arc::new(Client::start().await);
        cold_start(&client).await;
        let opening = self.set_up(&client).await;
        sleep((opening - LEAD).duration_since(Timestamp::now()).unsigned_abs()).await;
        client.take_tally();
        client.forget_peak();

        let mut players: JoinSet<()> =
            (1..=self.servers).map(|server| play(client.clone(), server)).collect();
        let (start, cores, mut late) = (Instant::now(), Cores::now(), [0.0_f64; 2]);
        let (mut tally, mut seconds) = (Tally::default(), 0);
        while start.elapsed().as_secs() < MEASURED_SECONDS {
            for _ in 0..20 {
                sleep(Duration::from_millis(50)).await;
                late = [
                    late[0].max(overdue(&client, "attempt").await),
                    late[1].max(overdue(&client, "schedule").await),
                ];
            }
            assert!(players.try_join_next().is_none(), "a player stopped, so the load is not whole");
            client.forget();
            seconds += 1;
            if seconds % 25 == 0 {
                let mut part = client.take_tally();
                println!("to {:.0?}: {}, {} MB", start.elapsed(), part.line(25), client.megabytes("VmRSS"));
                tally.add(part);
            }
        }
        tally.add(client.take_tally());
        let peak = client.megabytes("VmHWM");
        println!(
            "all {}: {}, at most {peak} MB, {}",
            tally.millis.len(),
            tally.line(MEASURED_SECONDS),
            cores.line()
        );
        let posted =
            client.standin.world().messages.values().filter(|it| it.text().contains("for everyone")).count();
        println!(
            "the latest clock was {:.2} s late; {posted} scheduled rounds opened within {:.1} s",
            late[0], late[1]
        );
        client.print_problems();
    }

    /// Bans the words and sets the schedules. Returns when those open.
    async fn set_up(&self, client: &Client) -> Timestamp {
        let ban = async |server| {
            let (name, form) = LEXICONS[server % LEXICONS.len()];
            let options = json!({ "name": name, "action": "ban", "form": form });
            let answer = client.slash(&client.join(server, server), "lexicon word", options).await.unwrap();
            assert!(answer.text().contains("banned"), "{}", answer.text());
        };
        stream::iter((1..=self.servers).step_by(5)).for_each_concurrent(8, ban).await;

        let earliest = Timestamp::now() + LEAD + SignedDuration::from_secs(10);
        let opening = Timestamp::from_second((earliest.as_second() / 60 + 1) * 60).unwrap();
        let schedule = async |server| {
            let options =
                json!({ "time": opening.strftime("%H:%M").to_string(), "lexicon": lexicon(server) });
            client.slash(&client.join(server, server), "massive schedule", options).await.unwrap();
        };
        stream::iter(1..=self.schedules).for_each_concurrent(8, schedule).await;
        opening
    }
}

fn lexicon(server: usize) -> &'static str {
    LEXICONS[server % LEXICONS.len()].0
}

/// Servers ask for a grid all at once, before any lexicon is compiled, and one more asks for help meanwhile.
async fn cold_start(client: &Client) {
    let start = Instant::now();
    let rush = async |server| {
        client
            .slash(&client.join(server, server), "magicword rush", json!({ "lexicon": lexicon(server) }))
            .await
    };
    let help = async {
        sleep(Duration::from_millis(500)).await;
        let asked = Instant::now();
        client.slash(&client.join(0xFFFF, 0), "help", json!({})).await.map(|_| asked.elapsed())
    };
    let (_, help) = tokio::join!(join_all((1..=COLD_SERVERS).map(rush)), help);
    let (busy, time, peak) = (client.take_tally().busy, start.elapsed(), client.megabytes("VmHWM"));
    println!(
        "cold start: {COLD_SERVERS} grids in {time:.1?}, {busy} busy, at most {peak} MB; /help meanwhile {help:.0?}"
    );
}

async fn play(client: Arc<Client>, server: usize) {
    let (player, mut pace) = (client.join(server, server), pace(ARRIVAL, WORD_EVERY).await);
    loop {
        pace.tick().await;
        let options = json!({ "lexicon": lexicon(server) });
        let Some(ready) = client.slash(&player, "magicword rush", options).await else { continue };
        if client.act(&player, press_first_button(&ready)).await.is_none() {
            continue;
        }
        let (start, words) = (Instant::now(), words_of(&client, &player).await);
        while pace.tick().await.into_std() < start + PLAYING {
            let word = words.choose(&mut rand::rng()).unwrap();
            client.act(&player, command("w", &json!({ "words": word }))).await;
        }
        sleep(PAUSE).await;
    }
}

async fn words_of(client: &Client, player: &Person) -> Vec<String> {
    let mut db = client.store.read().await.unwrap();
    let select = query(
        "SELECT grid_id FROM magicword_attempts
         WHERE running = 1 AND player_id = (SELECT id FROM players WHERE user_id = $1)",
    );
    let grid = select.bind(player.id.parse::<u64>().unwrap()).value("grid_id", &mut db).await.unwrap();
    grids::puzzle(&mut db, grid.unwrap()).await.unwrap().words.into_iter().map(|word| word.text).collect()
}

/// For how many seconds the oldest deadline of a kind has been due.
async fn overdue(client: &Client, kind: &str) -> f64 {
    let (mut db, now) = (client.store.read().await.unwrap(), Timestamp::now());
    let select =
        query("SELECT due_at FROM deadlines WHERE kind = $1 AND due_at < $2 ORDER BY due_at LIMIT 1");
    let due = select.bind(kind).bind(now).value("due_at", &mut db).await.unwrap();
    due.map_or(0.0, |due| now.duration_since(due).as_secs_f64())
}
