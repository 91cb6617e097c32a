//! What old rushes take in an SQLite file, and how long their pruning and erasure hold up another write.

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use sqlx::{AssertSqlSafe, Connection, Executor, SqliteConnection};
use tilesleuth::internal::magicword::mode::Mode;
use tilesleuth::internal::play::{AttemptMove, Caller, Play, Uptime};
use tilesleuth::internal::store::{RequestId, Scope, attempts, grids, query};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::{add_player, caller, open};

const PLAYED: u64 = 500;
const TRIES: usize = 25;
const EIGHT_DAYS: SignedDuration = SignedDuration::from_hours(8 * 24);
const TABLES: &str = "'magicword_grids', 'magicword_attempts', 'magicword_words'";

struct AlwaysUp;

impl Uptime for AlwaysUp {
    fn since(&self, _: Scope) -> Option<Timestamp> {
        Some(Timestamp::MIN)
    }
}

pub async fn run(copies: u64) {
    let folder = tempfile::tempdir().unwrap();
    let [small, large] = ["small", "large"].map(|name| folder.path().join(name).display().to_string());
    let play = open(&format!("sqlite://{small}")).await;
    for round in 0..PLAYED {
        rush(&play, 1 + round % 50).await;
    }
    let mut file = SqliteConnection::connect(&small).await.unwrap();
    file.execute(AssertSqlSafe(format!("VACUUM INTO '{large}'"))).await.unwrap();
    let fresh = bytes_a_rush(&mut file).await;
    let stop = start_pruning(&play);
    let unpruned = async || {
        let select = query("SELECT id FROM magicword_grids WHERE pruned = 0 LIMIT 1");
        !select.all(&mut play.store.read().await.unwrap()).await.unwrap().is_empty()
    };
    while unpruned().await {
        sleep(Duration::from_millis(100)).await;
    }
    stop.cancel();
    println!("a rush of {TRIES} tries: {fresh} bytes, and {} after a week", bytes_a_rush(&mut file).await);

    multiply(&large, copies).await;
    let (play, size) = (open(&format!("sqlite://{large}")).await, std::fs::metadata(&large).unwrap().len());
    println!("{} rushes, {} MB", PLAYED * (copies + 1), size / 1_000_000);
    let erase = async { play.erasure.erase(request(1)).await.unwrap() };
    println!(
        "erasing a player of {} rushes: {}",
        PLAYED / 50 * (copies + 1),
        longest_wait(&play, erase).await
    );
    let stop = start_pruning(&play);
    println!("pruning: {}", longest_wait(&play, sleep(Duration::from_secs(20))).await);
    stop.cancel();
}

fn request(user: u64) -> Caller {
    Caller { request: RequestId(rand::random::<u64>() >> 1), ..caller(user) }
}

/// Four in five tries are right.
async fn rush(play: &Play, user: u64) {
    play.attempts.deal(request(user), Some("en"), Mode::Rush).await.unwrap();
    let make = async |action| play.attempts.make_move(request(user), None, &action).await.unwrap();
    let (id, mut db) = (make(AttemptMove::Play).await.key.subject.id, play.store.read().await.unwrap());
    let grid = attempts::load(&mut db, id).await.unwrap().unwrap().grid;
    for (nth, word) in grids::puzzle(&mut db, grid).await.unwrap().words.into_iter().take(TRIES).enumerate() {
        play.clock.skip(SignedDuration::from_secs(3));
        make(AttemptMove::Words(if nth % 5 == 4 { word.text + "zz" } else { word.text })).await;
    }
    make(AttemptMove::Finish).await;
}

/// With indexes and the pages' slack.
async fn bytes_a_rush(file: &mut SqliteConnection) -> u64 {
    file.execute("VACUUM").await.unwrap();
    let select = format!(
        "SELECT SUM(pgsize) FROM dbstat JOIN sqlite_schema USING (name) WHERE tbl_name IN ({TABLES})"
    );
    sqlx::query_scalar::<_, u64>(AssertSqlSafe(select)).fetch_one(file).await.unwrap() / PLAYED
}

/// Copies every rush under new ids.
async fn multiply(path: &str, copies: u64) {
    let mut file = SqliteConnection::connect(path).await.unwrap();
    for (table, keys) in [
        ("magicword_grids", "id = id + 1"),
        ("magicword_attempts", "id = id + 1, grid_id = grid_id + 1"),
        ("magicword_words", "attempt_id = attempt_id + 1"),
    ] {
        let copy = format!("UPDATE copy SET {keys}; INSERT INTO {table} SELECT * FROM copy;")
            .repeat(copies as usize);
        let script =
            format!("BEGIN; CREATE TEMP TABLE copy AS SELECT * FROM {table}; {copy} DROP TABLE copy; COMMIT");
        sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut file).await.unwrap();
    }
    file.close().await.unwrap();
}

fn start_pruning(play: &Play) -> CancellationToken {
    let stop = CancellationToken::new();
    play.clock.skip(EIGHT_DAYS);
    play.spawn_workers(Arc::new(AlwaysUp), &TaskTracker::new(), &stop);
    stop
}

/// How long some work takes, and a bystander's slowest write meanwhile.
async fn longest_wait(play: &Play, work: impl Future<Output = ()>) -> String {
    let (start, mut longest) = (Instant::now(), Duration::ZERO);
    let bystander = async {
        loop {
            let asked = Instant::now();
            add_player(play, rand::random::<u64>() >> 1).await;
            longest = longest.max(asked.elapsed());
            sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::select! {
        () = work => {}
        () = bystander => {}
    }
    format!("{:.1?}, in which a bystander's write waited at most {longest:.0?}", start.elapsed())
}
