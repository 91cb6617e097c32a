//! What the store keeps for the whole bot.

use std::collections::{BTreeMap, VecDeque};

use jiff::Timestamp;
use serde_json::json;
use tilesleuth::internal::play::Play;
use tilesleuth::internal::play::library::{Library, Shelf};
use tilesleuth::internal::progress::News;
use tilesleuth::internal::store::ledger::{Board, Cause};
use tilesleuth::internal::store::screens::{Key, Touch};
use tilesleuth::internal::store::settings::Setting;
use tilesleuth::internal::store::{
    ChannelId, Id, Kind, OpenError, ServerId, Store, Subject, UserId, Venue, query, tables,
};

use crate::cli::failure;
use crate::hall::{Hall, Screen, database_url};

#[tokio::test]
async fn a_cause_pays_once() {
    let hall = Hall::open().await;
    let player = hall.store.player(UserId(7)).await.unwrap().id;
    let mut db = hall.store.write().await.unwrap();
    for (id, points) in [(1, 10), (1, 99), (2, 5)] {
        let (cause, board) =
            (Cause { player, subject: Id(id), part: 0 }, Board { server: ServerId(1), name: "finditout" });
        db.award(
            cause,
            board,
            &News { points, ..News::default() },
            jiff::civil::date(2026, 1, 1),
            Timestamp::UNIX_EPOCH,
        )
        .await
        .unwrap();
    }
    db.commit().await.unwrap();
    assert_eq!(hall.numbers("SELECT points AS n FROM ledger ORDER BY points").await, [5, 10]);
    assert_eq!(hall.numbers("SELECT points AS n FROM scores").await, [15; 3]);
}

#[tokio::test]
async fn a_channel_s_setting_overrides_its_server_s() {
    let hall = Hall::open().await;
    let ada = hall.member("Ada");
    for (channel, lexicon, answer) in [
        (None, "small", "Small"),
        (Some(ChannelId(10)), "gone", "“gone”"),
        (Some(ChannelId(11)), "other", "“gone”"),
    ] {
        let mut db = hall.store.write().await.unwrap();
        db.set_setting(ServerId(1), channel, Setting::Lexicon, lexicon).await.unwrap();
        db.commit().await.unwrap();
        ada.slash("magicword rush", json!({})).await.says(answer);
    }
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let url = database_url(&folder);
    let mut db = Store::open(&url).await.unwrap().write().await.unwrap();
    query("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1").run(&mut db).await.unwrap();
    db.commit().await.unwrap();
    assert!(matches!(Store::open(&url).await, Err(OpenError::Newer)));
}

#[tokio::test]
async fn a_database_in_memory_is_refused() {
    for url in ["sqlite::memory:", "sqlite://:memory:", "sqlite://games?mode=memory"] {
        assert!(matches!(Store::open(url).await, Err(OpenError::Memory)), "{url}");
    }
}

#[tokio::test]
async fn a_running_bot_is_backed_up_and_moved_with_nothing_lost() {
    let (hall, folder) = (Hall::open().await, tempfile::tempdir().unwrap());
    crate::release::fill(&hall).await;
    hall.output("db backup 100%.db").await;
    assert!(failure(&mut hall.command("db backup 100%.db")).contains("is left as it is"));

    let (backup, url) =
        (format!("sqlite://{}/100%25.db", hall.folder.path().display()), database_url(&folder));
    let mut copy = hall.command(&format!("db copy --to {url}"));
    assert!(copy.env("DATABASE_URL", &backup).output().unwrap().status.success());
    assert!(failure(&mut copy).contains("is left as it is"));
    let mut copied = contents(&Store::open(&url).await.unwrap()).await;
    assert_eq!(copied, contents(&Store::open(&backup).await.unwrap()).await);
    // The bot goes on with these two while the backup is made.
    let mut live = contents(&hall.store).await;
    for tables in [&mut live, &mut copied] {
        tables.retain(|name, _| {
            !name.starts_with("knowledge") && !["screens", "finditout_games"].contains(name)
        });
    }
    assert_eq!(live, copied);
}

#[tokio::test]
async fn what_was_never_played_is_pruned_and_the_rest_is_kept() {
    let hall = Hall::open().await;
    let (ada, bo) = (hall.member("Ada"), hall.member("Bo"));
    ada.run("finditout play").await;
    ada.run("magicword rush").await;
    crate::contests::play_out(&hall, &bo, &crate::rush::start(&bo).await, 2).await;
    hall.skip(2 * 86_400);
    hall.eventually("SELECT COUNT(*) AS n FROM deadlines", 0).await;
    hall.skip(8 * 86_400);
    hall.eventually("SELECT COUNT(*) AS n FROM magicword_grids", 1).await;
    let tables = contents(&hall.store).await;
    let count = |table| tables[table].len();
    assert_eq!(["finditout_games", "interactions", "magicword_attempts", "ledger"].map(count), [0, 0, 1, 1]);
}

/// Every table's rows as text, in order.
pub async fn contents(store: &Store) -> BTreeMap<&'static str, Vec<String>> {
    let (mut db, mut all) = (store.snapshot().await.unwrap(), BTreeMap::new());
    for table in tables() {
        let mut rows: Vec<_> = db
            .rows_of(table)
            .await
            .unwrap()
            .iter()
            .map(|row| format!("{:?}", row.cells().unwrap()))
            .collect();
        rows.sort();
        all.insert(table, rows);
    }
    all
}

#[tokio::test]
async fn two_drawings_of_a_screen_do_not_outdate_each_other_for_ever() {
    let hall = Hall::without_bot().await;
    let (mut db, at) = (hall.store.write().await.unwrap(), |second| Timestamp::from_second(second).unwrap());
    let (key, touch) = (touch().key, touch());
    db.touch(touch).await.unwrap();
    let (first, _) = db.claim(key, at(0), at(30)).await.unwrap().unwrap();
    let mut drawings = VecDeque::from([first, db.touch(touch).await.unwrap()]);
    for second in 1..=4 {
        let oldest = drawings.pop_front().unwrap();
        assert_eq!(db.settle(oldest, at(second)).await.unwrap(), second == 4);
        drawings.extend(db.claim(key, at(second), at(second + 30)).await.unwrap().map(|(ticket, _)| ticket));
    }
    assert!(drawings.is_empty() && db.oldest_due().await.unwrap().is_none());
}

#[tokio::test]
async fn a_screen_that_is_erased_while_it_is_drawn_stays_gone() {
    let hall = Hall::without_bot().await;
    let play =
        Play::new(hall.store.clone(), hall.clock.clone(), Library::new(Shelf::scan(hall.shelf.as_ref()), 0));
    hall.store.write_once().await.unwrap().touch(touch()).await.unwrap();
    let (ticket, address) = play.claim(1).await.unwrap().remove(0);
    hall.execute("DELETE FROM screens").await;
    play.release(ticket, &address, None).await.unwrap();
    assert_eq!(hall.numbers("SELECT COUNT(*) AS n FROM screens").await, [0]);
}

fn touch() -> Touch {
    let key = Key { subject: Subject { kind: Kind::Game, id: Id(1) }, player: None };
    let (venue, now) = (Venue { server: ServerId(1), channel: ChannelId(1) }, Timestamp::UNIX_EPOCH);
    Touch { key, venue, now, due: Some(now) }
}

#[tokio::test]
async fn a_write_that_is_dropped_or_fails_leaves_nothing_and_its_connection_works_on() {
    let hall = Hall::without_bot().await;
    for (id, fails) in (1..40i64).zip([false, true].into_iter().cycle()) {
        let mut db = hall.store.write().await.unwrap();
        query("INSERT INTO servers (id) VALUES ($1)").bind(id).run(&mut db).await.unwrap();
        assert!(!fails || query("INSERT INTO nowhere VALUES (1)").run(&mut db).await.is_err());
    }
    hall.execute("INSERT INTO servers (id) VALUES (1)").await;
    assert_eq!(hall.numbers("SELECT id AS n FROM servers").await, [1]);
}
