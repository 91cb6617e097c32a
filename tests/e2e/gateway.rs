//! The gateway's bad days. These also hold serenity to the log lines by which its shards are supervised.

use futures_util::future::join_all;
use serde_json::json;
use tilesleuth::internal::playground::World;

use crate::app::{Screen, TestApp};
use crate::monitor::Monitor;

/// Waits for a connection after the first `connections`, and checks that it is heard.
async fn is_back(app: &TestApp, connections: usize) {
    let is_new = |world: &World| world.connections > connections && world.is_ready();
    app.until("a new connection", |world| is_new(world).then_some(())).await;
    app.member("Ada").run("help").await.says("Tilesleuth");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_close_is_logged_and_followed_by_a_new_connection() {
    let closed = async |(code, logged)| {
        let app = TestApp::without_bot().await;
        let _bot = app.spawn(&[]).await;
        app.logged("connected as").await;
        app.standin.world().close_gateway(code);
        app.logged(logged).await;
        is_back(&app, 1).await;
        assert!(app.standin.world().logins <= 2, "{code:?}");
    };
    let closes = [
        (Some(4000), "resuming"),
        (Some(4003), "close 4003"),
        (Some(4007), "close 4007"),
        (Some(4009), "close 4009"),
        (None, "gateway's"),
    ];
    join_all(closes.map(closed)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_session_whose_resumes_are_refused_is_given_up() {
    let refused = async |code| {
        let app = TestApp::without_bot().await;
        let _bot = app.spawn(&[]).await;
        app.standin.world().gateway_faults.refuses_resumes = Some(code);
        app.standin.world().close_gateway(Some(4000));
        app.logged("logging in again").await;
        is_back(&app, 1).await;
        assert!(app.standin.world().connections < 10, "{code}");
    };
    join_all([4000, 4007].map(refused)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_close_that_no_retry_mends_ends_the_bot_with_its_cure() {
    for (code, cure) in [
        (4004, "Developer Portal"),
        (4010, "correct SHARDS"),
        (4011, "raise the total in SHARDS"),
        (4012, "upgrade"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        let app = TestApp::without_bot().await;
        let mut bot = app.spawn(&[]).await;
        app.standin.world().close_gateway(Some(code));
        let log = app.logged(cure).await;
        assert!(!bot.0.wait().unwrap().success(), "{code}");
        // serenity may have tried to resume before it was stopped, which costs no login.
        assert_eq!(app.standin.world().logins, 1, "{code}: {log}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stalled_handshake_is_given_up_and_health_is_down_meanwhile() {
    let app = TestApp::without_bot().await;
    let monitor = Monitor::new();
    let _bot = app.spawn(&[("HTTP_ADDR", &monitor.address)]).await;
    monitor.get("healthz", 200).await;
    app.standin.world().gateway_faults.stalls = 1;
    app.standin.world().close_gateway(Some(4000));
    assert_eq!(monitor.get("healthz", 503).await, "gateway down\ndatabase ok\n");
    app.logged("the handshake stalled").await;
    is_back(&app, 2).await;
    monitor.get("healthz", 200).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_connection_lasts_as_long_as_its_heartbeats_are_answered() {
    let app = TestApp::without_bot().await;
    app.standin.world().gateway_faults.heartbeat_millis = Some(2000);
    let _bot = app.spawn(&[]).await;
    // Longer than the silence after which a connection counts as deaf.
    tokio::time::sleep(std::time::Duration::from_secs(11)).await;
    assert_eq!(app.standin.world().connections, 1);
    app.standin.world().gateway_faults.ignores_heartbeats = true;
    app.logged("gateway's").await;
    app.standin.world().gateway_faults.ignores_heartbeats = false;
    is_back(&app, 1).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_user_whose_decorations_do_not_parse_plays_and_any_other_such_interaction_is_answered() {
    let app = TestApp::without_bot().await;
    let (_bot, ada) = (app.spawn(&[]).await, app.member("Ada"));
    app.standin.world().alter_interactions = Some(|interaction| {
        let decoration = json!({ "asset": "a_0123456789abcdef0123456789abcdef", "sku_id": null });
        interaction["member"]["user"]["avatar_decoration_data"] = decoration;
    });
    ada.press(&ada.run("finditout solo").await, "Hint").await.says("fit");
    app.logged("without its user's decorations").await;

    app.standin.world().alter_interactions = Some(|interaction| interaction["member"]["roles"] = json!(7));
    ada.run("help").await.privately().says("Something went wrong");
    app.logged("expected a sequence").await;
}

#[tokio::test]
async fn a_server_that_is_listed_or_plays_is_not_gone() {
    const GONE: &str = "SELECT COUNT(*) AS n FROM servers WHERE left_at IS NOT NULL";
    let mut app = TestApp::open().await;
    let ada = app.member("Ada");
    for is_by_interaction in [true, true, false] {
        app.standin.world().dispatch("GUILD_DELETE", &json!({ "id": "1" }));
        app.eventually(GONE, 1).await;
        if is_by_interaction {
            ada.run("help").await;
        } else {
            app.restart().await;
        }
        app.eventually(GONE, 0).await;
    }
}
