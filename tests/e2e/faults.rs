//! Discord and the database misbehave, and the games go on.

use std::time::Duration;

use serde_json::json;
use tilesleuth::internal::magicword::twist;
use tilesleuth::internal::playground::{Refusal, World};
use tilesleuth::internal::store::{Transaction, query};

use crate::app::{Screen, TestApp};
use crate::finditout::{Seat, covered, reach_flips, start};
use crate::rush;

#[tokio::test]
async fn a_replayed_event_does_nothing() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    first.user.slash("finditout flip", json!({ "cards": "2" })).await.says("your turn to ask");
    reach_flips(&first, &second).await;
    first.user.slash("finditout flip", json!({ "cards": "1" })).await;
    app.replay("finditout flip");
    first.user.run("help").await;
    let cards = first.user.run("finditout board").await.cards();
    assert_eq!((cards[0].1, cards[1].1), (true, false));
}

#[tokio::test]
async fn a_failed_post_is_tried_again_and_a_forbidden_one_is_not() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({ "pace": "slow" })).await;
    app.standin.world().faults =
        vec![Refusal::new(500, 0, "Internal Server Error"), Refusal::new(429, 0, "Slow down")];
    first.user.ask(&first.board, "Can…", "fly").await;
    second.user.nudged("it is your move").await;
    app.settled().await;

    app.standin.world().faults = vec![Refusal::new(403, 50013, "Missing Permissions"); 9];
    second.user.press_newest("No").await;
    first.user.read("Cover the cards").await;
    app.settled().await;
    assert!(app.standin.world().faults.len() >= 6);
}

#[tokio::test]
async fn a_deleted_message_stops_no_game() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    for message in [first.user.read("against").await, second.board.clone()] {
        app.standin.change(|world| world.delete(&message.id));
    }
    first.user.ask(&first.board, "Can…", "fly").await;
    second.user.nudged("it is your move").await;
    second.user.press_newest("Board").await.says("Can your object fly?");
    second.user.run("finditout resign").await;
    first.user.read("You win").await;
    app.settled().await;
}

#[tokio::test]
async fn a_corrupt_game_gets_an_answer_and_holds_up_no_other() {
    let app = TestApp::open().await;
    let (first, _) = start(&app, json!({})).await;
    app.execute("UPDATE finditout_games SET state = '{'").await;
    first.user.run("finditout board").await.privately().says("Something went wrong");
    rush::start(&first.user).await;
    app.skip(200);
    first.user.read("Round over").await;
    first.user.run("finditout solo").await.says("Your card");
}

#[tokio::test]
async fn a_corrupt_massive_round_frees_its_channel() {
    let app = TestApp::open().await;
    let (teacher, terms) = (app.admin("Teacher"), json!({ "lexicon": "small" }));
    teacher.slash("massive start", terms.clone()).await;
    app.settled().await;
    app.execute("UPDATE magicword_contests SET state = '{'").await;
    app.skip(3600);
    app.eventually("SELECT COUNT(*) AS n FROM deadlines", 0).await;
    teacher.slash("massive start", terms).await.says("for everyone");
}

#[tokio::test]
async fn a_leaderboard_catches_up_with_a_score_that_its_process_never_passed_on() {
    let mut app = TestApp::open().await;
    let (teacher, zoe) = (app.admin("Teacher"), app.member("Zoe"));
    zoe.press(&teacher.slash("massive start", json!({ "lexicon": "small" })).await, "Play").await;
    app.skip(5);
    teacher.read(&format!("<@{}>", zoe.id())).await;
    app.stop().await;
    app.execute("UPDATE magicword_attempts SET score = 777").await;
    app.execute("UPDATE screens SET due_at = NULL").await;
    // The leaderboard must catch up even if the database fails for a while as the bot starts.
    app.execute("ALTER TABLE screens RENAME TO away").await;
    app.start().await;
    tokio::time::sleep(Duration::from_secs(1)).await;
    app.execute("ALTER TABLE away RENAME TO screens").await;
    teacher.read("**777**").await;
}

#[tokio::test]
async fn a_dropped_gateway_resumes_and_its_replayed_events_do_nothing() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    reach_flips(&first, &second).await;
    let flips = first.user.slash("finditout flip", json!({ "cards": "1" })).await;
    app.standin.world().close_gateway(Some(4000));
    app.until("the drop", |world| (!world.is_ready()).then_some(())).await;
    app.until("the resume", |world| world.is_ready().then_some(())).await;
    first.user.press(&flips, "2").await;
    assert_eq!(covered(&first.user.run("finditout board").await), [1, 2]);
    // A replayed interaction that changes nothing gets a second answer, which Discord ignores.
    app.standin.world().problems.retain(|problem| !problem.contains("twice"));
}

#[tokio::test]
async fn an_edit_that_hangs_or_fails_is_made_in_the_end() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    app.standin.world().token_faults =
        vec![Refusal::new(502, 0, ""), Refusal::new(429, 0, ""), Refusal::new(0, 0, "")];
    first.user.ask(&first.board, "Can…", "fly").await;
    app.until("the faults", |world| world.token_faults.is_empty().then_some(())).await;
    second.user.read("Answer truthfully").await;
}

#[tokio::test]
async fn a_game_that_discord_will_not_show_ends_by_itself_and_frees_its_players() {
    let refusals = [
        (404, 10003, "Unknown Channel"),
        (400, 50083, "Thread is archived"),
        (403, 50001, "Missing Access"),
        (400, 200_000, "AutoMod"),
        (500, 0, ""),
    ];
    for (status, code, text) in refusals {
        let app = TestApp::open().await;
        let (first, _) = start(&app, json!({})).await;
        let plenty = vec![Refusal::new(status, code, text); 500];
        app.standin.change(|world| (world.faults, world.token_faults) = (plenty.clone(), plenty));
        let waiting = "SELECT (SELECT COUNT(*) FROM finditout_seats) + (SELECT COUNT(*) FROM screens WHERE due_at IS NOT NULL) AS n";
        for _ in 0..200 {
            if app.numbers(waiting).await != [0] {
                app.skip(91);
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
        assert_eq!(app.numbers(waiting).await, [0], "{text}");
        let left =
            app.standin.change(|world| world.faults.drain(..).count() + world.token_faults.drain(..).count());
        assert!(left > 900, "{text}: {left}");
        first.user.run("finditout play").await.says("Anyone can accept");
    }
}

/// Plays a game up to the asker's flips, and returns it with an open transaction that locks its row.
async fn locked_at_flips(app: &TestApp) -> (Seat, Seat, Transaction) {
    let (first, second) = start(app, json!({})).await;
    reach_flips(&first, &second).await;
    let mut db = app.store.write().await.unwrap();
    query("UPDATE finditout_games SET version = version").run(&mut db).await.unwrap();
    (first, second, db)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_locked_database_gets_an_answer_and_the_move_is_made_when_it_opens() {
    let app = TestApp::open().await;
    let (first, second, db) = locked_at_flips(&app).await;
    let release = async {
        first.user.find("a deferral", |message| message.loading).await;
        second.user.run("help").await.says("Tilesleuth");
        drop(db);
    };
    let (board, ()) = tokio::join!(first.user.slash("finditout flip", json!({ "cards": "3" })), release);
    assert_eq!(covered(&board), [3]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_move_that_is_replayed_is_made_once_and_answered() {
    let app = TestApp::open().await;
    let (first, _, db) = locked_at_flips(&app).await;
    let replay = async {
        let flip = |world: &World| {
            let flip =
                world.interactions.values().find(|sent| sent.command.as_deref() == Some("finditout flip"));
            flip.map(|sent| sent.payload.clone())
        };
        let payload = app.until("the flip", flip).await;
        app.standin.world().dispatch("INTERACTION_CREATE", &payload);
        app.until("both deferrals", |world| {
            world.problems.iter().any(|it| it.contains("twice")).then_some(())
        })
        .await;
        app.standin.world().problems.retain(|problem| !problem.contains("twice"));
        drop(db);
    };
    let (board, ()) = tokio::join!(first.user.slash("finditout flip", json!({ "cards": "3" })), replay);
    assert_eq!(covered(&board), [3]);
    assert_eq!(covered(&first.user.run("finditout board").await), [3]);
}

#[tokio::test]
async fn an_answer_whose_process_is_killed_is_not_left_thinking() {
    let app = TestApp::without_bot().await;
    let (process, admin) = (app.spawn(&[]).await, app.admin("Admin"));
    app.standin.world().downloads_hang = true;
    let options = json!({ "name": "words", "file": admin.upload("words.txt", "cat") });
    let crash = async {
        admin.find("a deferral", |message| message.loading).await;
        app.eventually("SELECT COUNT(*) AS n FROM deferrals", 1).await;
        app.kill(process).await;
        app.execute("UPDATE deferrals SET due_at = 0").await;
        app.spawn(&[]).await
    };
    let (answer, _process) = tokio::join!(admin.slash("lexicon upload", options), crash);
    answer.says("restarted");
    app.eventually("SELECT COUNT(*) AS n FROM deferrals", 0).await;
}

#[tokio::test]
async fn a_write_that_fails_midway_changes_nothing_and_the_next_one_works() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    app.execute("ALTER TABLE ledger RENAME TO full_disk").await;
    first.user.run("finditout resign").await.says("Something went wrong");
    reach_flips(&first, &second).await;
    app.execute("ALTER TABLE full_disk RENAME TO ledger").await;
    first.user.run("finditout resign").await.says("resigned");
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM ledger").await, [2]);
}

#[tokio::test]
async fn a_word_whose_answer_is_refused_shows_on_the_screen_before_it() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    let round = rush::start(&ada).await;
    ada.words("zzz").await;
    let mut payload = app.standin.change(|world| {
        world.interactions.values().find(|sent| sent.command.as_deref() == Some("w")).unwrap().payload.clone()
    });
    app.settled().await;
    let puzzle = app.puzzle(&round).await;
    let word = &puzzle.words[0];
    let twist =
        if puzzle.twist.as_ref().is_some_and(|twist| twist.holds(&word.text)) { twist::BONUS } else { 0 };
    (payload["id"], payload["token"]) = (app.standin.world().snowflake().into(), "unknown".into());
    payload["data"]["options"][0]["value"] = word.text.clone().into();
    app.standin.world().dispatch("INTERACTION_CREATE", &payload);
    let screen =
        ada.find("the word's points", |message| message.edited && !message.text().contains("Score: 0")).await;
    assert_eq!(screen.score(), word.points.total() + twist);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_that_meets_a_deadlock_is_made_again() {
    let app = TestApp::open().await;
    let (first, _) = start(&app, json!({})).await;
    // A move locks its game and then its deadline. This takes them the other way round.
    let mut db = app.store.write().await.unwrap();
    query("UPDATE deadlines SET due_at = due_at").run(&mut db).await.unwrap();
    let cross = async {
        tokio::time::sleep(Duration::from_millis(300)).await;
        // On a busy machine, Postgres may end this transaction and not the move's.
        _ = query("UPDATE finditout_games SET version = version").run(&mut db).await;
        drop(db);
    };
    tokio::join!(first.user.run("finditout resign"), cross).0.says("resigned");
}
