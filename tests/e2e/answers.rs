//! Answers reach Discord on its bad days too, and say what the bot is not allowed.

use std::time::Duration;

use serde_json::json;
use tilesleuth::internal::playground::Refusal;

use crate::app::{Screen, TestApp};
use crate::finditout::start;
use crate::monitor::Monitor;

const ATTACH_FILES: u64 = 1 << 15;
const EMBED_LINKS: u64 = 1 << 14;
const SEND_MESSAGES: u64 = 1 << 11;

fn status(status: u16) -> Refusal {
    Refusal::new(status, 0, "")
}

#[tokio::test]
async fn a_first_response_is_tried_again() {
    let app = TestApp::open().await;
    app.standin.world().response_limit = Duration::from_mins(1);
    for fault in [502, 429] {
        app.standin.world().response_faults = vec![status(fault)];
        app.member("Ada").run("help").await.says("Tilesleuth");
        assert_eq!(app.standin.world().response_faults, []);
    }
}

#[tokio::test]
async fn a_picture_that_is_slow_to_upload_gives_way_to_a_deferral_whose_answer_is_tried_again() {
    let app = TestApp::open().await;
    let (first, _) = start(&app, json!({})).await;
    app.standin.change(|world| {
        world.response_limit = Duration::from_mins(1);
        world.response_faults = vec![status(0)];
        world.token_faults = vec![status(500), status(429)];
    });
    assert_eq!(first.user.run("finditout board").await.cards().len(), 16);
    assert_eq!(app.standin.world().token_faults, []);
}

#[tokio::test(flavor = "multi_thread")]
async fn registration_outlasts_discord_s_failures_and_refused_requests_are_counted() {
    let (app, monitor) = (TestApp::without_bot().await, Monitor::new());
    app.standin.world().registration_faults = vec![status(503), status(429), status(500)];
    let _bot = app.spawn(&[("HTTP_ADDR", &monitor.address)]).await;
    app.member("Ada").run("help").await.says("Tilesleuth");
    monitor.wait_for_metric("invalid_requests_total 1").await;
}

#[tokio::test]
async fn a_forbidden_channel_is_left_alone() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({ "pace": "slow" })).await;
    app.standin.world().faults = vec![Refusal::new(403, 50013, "Missing Permissions"); 9];
    for (asker, replier) in [(&first, &second), (&second, &first)] {
        crate::finditout::turn(asker, replier, "a tail", 1).await;
        app.settled().await;
    }
    // One nudge may be posted while another is being deleted.
    assert!((7..=8).contains(&app.standin.world().faults.len()));
}

#[tokio::test]
async fn a_game_names_a_missing_permission_and_a_schedule_is_refused_for_it() {
    let app = TestApp::open().await;
    let (ada, teacher) = (app.member("Ada"), app.admin("Teacher"));
    let terms = json!({ "lexicon": "small" });
    app.standin.world().denied = SEND_MESSAGES | ATTACH_FILES | EMBED_LINKS;
    ada.run("finditout play").await.says("Anyone can accept");
    ada.read_own("**Send Messages, Attach Files**").await;
    teacher.slash("massive schedule", terms.clone()).await.says("is not set").says("Send Messages");
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM deadlines WHERE kind = 'schedule'").await, [0]);

    app.standin.world().denied = EMBED_LINKS;
    teacher.slash("massive schedule", terms).await.says("UTC");
}

#[tokio::test]
async fn a_choice_s_label_stands_for_its_value() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    for (command, option, typed, answer) in [
        ("magicword rush", "lexicon", "small", "Small"),
        ("finditout solo", "deck", "everyday-es", "Your card"),
    ] {
        let choice = ada.choices(command, json!({}), option, typed).await.remove(0);
        ada.slash(command, json!({ option: choice["name"] })).await.says(answer);
    }
    let choice = ada.choices("magicword rush", json!({}), "lexicon", "small").await.remove(0);
    assert_ne!(choice["name"], choice["value"]);
}
