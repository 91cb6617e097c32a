//! What the store keeps for the whole bot.

use std::collections::{BTreeMap, VecDeque};

use jiff::Timestamp;
use serde_json::json;
use tilesleuth::internal::discord::{Outcome, Report, Tracker};
use tilesleuth::internal::progress::News;
use tilesleuth::internal::store::ledger::{self, Cause, Leaderboard};
use tilesleuth::internal::store::screens::{self, ScreenRow};
use tilesleuth::internal::store::settings::{self, Setting};
use tilesleuth::internal::store::{
    ChannelId, Id, OpenError, Scope, ServerId, Store, Subject, SubjectKind, Venue, query, tables,
};

use crate::app::{Screen, TestApp, database_url};
use crate::cli::failure;

const SCOPE: Scope = Scope::Server(ServerId(1));

#[tokio::test]
async fn a_cause_pays_once() {
    let app = TestApp::open().await;
    let player = app.player(7).await;
    let mut db = app.store.write().await.unwrap();
    for (id, points) in [(1, 10), (1, 99), (2, 5)] {
        let (cause, board) =
            (Cause { player, subject: Id(id), part: 0 }, Leaderboard { scope: SCOPE, name: "finditout" });
        ledger::award(
            &mut db,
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
    assert_eq!(app.numbers("SELECT points AS n FROM ledger ORDER BY points").await, [5, 10]);
    assert_eq!(app.numbers("SELECT points AS n FROM scores").await, [15; 3]);
}

#[tokio::test]
async fn a_channel_s_setting_overrides_its_server_s() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    for (channel, setting, answer) in [
        (10, Setting::Lexicon("small".into()), "Small"),
        (10, Setting::LexiconHere(Some("gone".into())), "“gone”"),
        (11, Setting::LexiconHere(Some("other".into())), "“gone”"),
    ] {
        let mut db = app.store.write().await.unwrap();
        settings::save(&mut db, Venue { scope: SCOPE, channel: ChannelId(channel) }, &setting).await.unwrap();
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
    let (app, folder) = (TestApp::open().await, tempfile::tempdir().unwrap());
    crate::release::fill(&app).await;
    app.eventually("SELECT COUNT(*) AS n FROM changes", 0).await;
    app.output("db backup 100%.db").await;
    assert!(failure(&mut app.command("db backup 100%.db")).contains("is left as it is"));

    let (backup, url) =
        (format!("sqlite://{}/100%25.db", app.folder.path().display()), database_url(&folder));
    let mut copy = app.command(&format!("db copy --to {url}"));
    assert!(copy.env("DATABASE_URL", &backup).output().unwrap().status.success());
    assert!(failure(&mut copy).contains("is left as it is"));
    let mut copied = contents(&Store::open(&url).await.unwrap()).await;
    assert_eq!(copied, contents(&Store::open(&backup).await.unwrap()).await);
    // The running bot may write to the knowledge, screen, shard and game tables during the backup, so skip them.
    let mut live = contents(&app.store).await;
    for tables in [&mut live, &mut copied] {
        tables.retain(|name, _| {
            !name.starts_with("knowledge") && !["screens", "shards", "finditout_games"].contains(name)
        });
    }
    assert_eq!(live, copied);
}

/// Every table's rows as text, in order.
pub async fn contents(store: &Store) -> BTreeMap<&'static str, Vec<String>> {
    let (mut db, mut all) = (store.snapshot().await.unwrap(), BTreeMap::new());
    for table in tables() {
        let mut rows: Vec<_> = query(format!("SELECT * FROM {table}"))
            .all(&mut db)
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

#[test]
fn two_drawings_of_a_screen_do_not_outdate_each_other_for_ever() {
    let (mut screen, at) = (due_screen(), |second| Timestamp::from_second(second).unwrap());
    let first = screen.claim(at(0), at(30)).unwrap();
    screen.outdate(at(0));
    let mut drawings = VecDeque::from([first, screen.ticket()]);
    for second in 1..=4 {
        let oldest = drawings.pop_front().unwrap();
        assert_eq!(screen.finish_drawing(oldest, at(second)), second == 4);
        drawings.extend(screen.claim(at(second), at(second + 30)));
    }
    assert!(drawings.is_empty());
    assert!(screen.due.is_none());
}

#[tokio::test]
async fn a_screen_that_is_erased_while_it_is_drawn_stays_gone() {
    let app = TestApp::without_bot().await;
    let (tracker, mut tx) = (Tracker::new(app.play().await), app.store.write().await.unwrap());
    screens::add(&mut tx, &[due_screen()]).await.unwrap();
    tx.commit().await.unwrap();
    let claim = tracker.claim(1).await.unwrap().remove(0);
    app.execute("DELETE FROM screens").await;
    let outcome = Outcome::Released { ticket: claim.ticket, address: claim.address, retry: None };
    tracker.report(Report { key: claim.ticket.key, revision: None, outcome }).await;
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM screens").await, [0]);
}

fn due_screen() -> ScreenRow {
    let (key, now) = (Subject { kind: SubjectKind::Game, id: Id(1) }.public(), Timestamp::UNIX_EPOCH);
    ScreenRow { due: Some(now), ..ScreenRow::new(key, Venue { scope: SCOPE, channel: ChannelId(1) }, now) }
}

#[tokio::test]
async fn a_reader_cannot_write() {
    let app = TestApp::without_bot().await;
    for mut reader in [app.store.read().await.unwrap(), app.store.snapshot().await.unwrap()] {
        let error =
            query("INSERT INTO servers (id) VALUES (1) RETURNING id").all(&mut reader).await.err().unwrap();
        assert!(error.to_string().replace('-', "").contains("readonly"), "{error}");
    }
}

#[tokio::test]
async fn a_write_that_is_dropped_or_fails_leaves_nothing_and_its_connection_works_on() {
    let app = TestApp::without_bot().await;
    for (id, fails) in (1..40i64).zip([false, true].into_iter().cycle()) {
        let mut db = app.store.write().await.unwrap();
        query("INSERT INTO servers (id) VALUES ($1)").bind(id).run(&mut db).await.unwrap();
        assert!(!fails || query("INSERT INTO nowhere VALUES (1)").run(&mut db).await.is_err());
    }
    app.execute("INSERT INTO servers (id) VALUES (1)").await;
    assert_eq!(app.numbers("SELECT id AS n FROM servers").await, [1]);
}
