//! Play outside the bot's servers, and what goes with a player.

use serde_json::json;

use crate::app::{Screen, TestApp, User};
use crate::contests::play_out;
use crate::finditout::{start_between, turn, win};
use crate::rush;

const OF_SERVERS: &str = "SELECT (SELECT COUNT(*) FROM ledger WHERE server_id > 0) + (SELECT COUNT(*) FROM servers WHERE id <> 1)
    + (SELECT COUNT(*) FROM finditout_games WHERE server_id > 0) + (SELECT COUNT(*) FROM magicword_sets WHERE server_id > 0) AS n";

#[tokio::test]
async fn two_friends_play_by_tokens_alone_and_no_server_learns_of_it() {
    let mut app = TestApp::open().await;
    for (server, channel) in [("", "70"), ("8", "80")] {
        let [ada, bo] = ["Ada", "Bo"].map(|name| app.admin(name).visiting(server, channel));
        ada.slash("finditout play", json!({ "pace": "slow" })).await.says("Choose `live` or `blitz`");
        let (first, second) = start_between(&app, ada.clone(), bo.clone(), json!({})).await;
        first.user.ask(&first.user.run("finditout board").await, "Has…", "a tail").await;
        second.user.slash("finditout reply", json!({ "answer": "no" })).await;
        app.restart().await;
        first.user.slash("finditout flip", json!({ "done": true })).await;
        turn(&second, &first, "legs", 3).await;
        win(&first, &second).await;
        ada.read("wins FindItOut").await;

        ada.paste("author import", json!({ "set": "own" }), "seat = a chair").await.says("a chair");
        let duel = ada.slash("magicword duel", json!({ "opponent": bo.id() })).await;
        let lobby = bo.press(&duel, "Accept").await;
        // Every token has expired, and nothing else reaches this channel.
        app.skip(3600);
        let end = play_out(&app, &bo, &bo.press(&lobby, "Play").await, 2).await;
        bo.press(&end, "Scores").await.says("Round 1: … – **");
        app.settled().await;
    }
    assert_eq!(app.numbers(OF_SERVERS).await, [0]);
}

#[tokio::test]
async fn a_profile_goes_with_its_player_and_points_stay_in_their_server() {
    let app = TestApp::open().await;
    let (ada, bo) = (app.member("Ada"), app.member("Bo"));
    let here = play_out(&app, &ada, &rush::start(&ada).await, 2).await.score();
    app.skip(86_400);
    let dm = ada.in_dm();
    play_out(&app, &dm, &rush::start(&dm).await, 3).await.says("2 days in a row");
    assert!(dm.run("profile").await.alt().contains("Rounds: 2"));
    let seen = bo.slash("profile", json!({ "player": ada.id() })).await;
    assert!(seen.says(&format!("and {here} in MagicWord")).attachments.is_empty());
    dm.run("leaderboard").await.says("belong to servers");
    dm.run("magicword party").await.says("Nobody else is here");

    app.skip(181 * 86_400);
    app.eventually("SELECT COUNT(*) AS n FROM magicword_attempts", 1).await;
    assert!(ada.run("profile").await.alt().contains("Rounds: 2"));
    assert!(app.file(&dm.run("privacy export").await, ".json").len() > 100);
    dm.press(&dm.run("privacy delete").await, "Confirm").await.says("is deleted");
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM profiles").await, [0]);
}

#[tokio::test]
async fn a_dm_is_in_its_player_s_language_and_follows_their_time_zone() {
    let app = TestApp::open().await;
    let mut lou = app.member("Lou").in_dm();
    lou.person.locale = "fr".into();
    lou.run("magicword rush").await.says("Français");

    let ada = app.admin("Ada");
    ada.slash("massive schedule", json!({ "timezone": "Asia/Tokyo" })).await;
    play_out(&app, &ada, &rush::start(&ada).await, 1).await;
    let dm = ada.in_dm();
    dm.run("preferences").await.says("`Asia/Tokyo`** (your latest");
    dm.slash("preferences", json!({ "timezone": "Nowhere" })).await.says("is not a time zone");
    // It is 14:00 in London, and an hour before midnight in Tokyo.
    app.skip((14 * 3600 - app.clock.now().as_second()).rem_euclid(86_400) + 3 * 86_400);
    dm.slash("preferences", json!({ "timezone": "UTC" })).await;
    play_out(&app, &ada, &rush::start(&ada).await, 1).await;
    app.skip(2 * 3600);
    assert!(!play_out(&app, &ada, &rush::start(&ada).await, 1).await.text().contains("days in a row"));
}

#[tokio::test]
async fn a_player_can_ask_for_dms_of_their_moves_and_lessons() {
    let mut app = TestApp::open().await;
    let (ada, bo) = (app.admin("Ada"), app.member("Bo"));
    app.standin.world().faults.push(tilesleuth::internal::playground::Refusal::new(
        403,
        50007,
        "Cannot send messages",
    ));
    app.member("Shy").slash("preferences", json!({ "dm_moves": true })).await.says("cannot send you a DM");
    for player in [&ada, &bo] {
        player
            .slash("preferences", json!({ "dm_moves": true, "dm_lessons": true }))
            .await
            .says("for you: **On**");
    }
    let (first, second) = start_between(&app, ada.clone(), bo, json!({ "pace": "slow" })).await;
    app.restart().await;
    first
        .user
        .slash("finditout ask", json!({ "relation": "HasA", "target": "a tail", "anyway": true }))
        .await;
    let dm = second.user.in_dm();
    dm.press(&dm.press(&dm.nudged("it is your move").await, "Board").await, "Yes")
        .await
        .says("is covering cards");
    first.user.run("finditout resign").await;

    let upload = json!({ "name": "course", "file": ada.upload("file", crate::lessons::COURSE) });
    ada.press(&ada.slash("lexicon upload", upload).await, "Confirm").await;
    ada.slash("learn", json!({ "lexicon": "course", "level": "A1" })).await;
    app.skip(2 * 86_400);
    assert_eq!(ada.in_dm().read("lesson is waiting").await.labels(), ["Learn words"]);
    app.skip(10 * 86_400);
    let due = "SELECT COUNT(*) AS n FROM preferences, learners WHERE reminder_at < dealt_at + 1000000000";
    app.eventually(due, 0).await;
    assert_eq!(
        app.standin
            .world()
            .messages
            .values()
            .filter(|message| message.text().contains("lesson is waiting"))
            .count(),
        1
    );
}

#[tokio::test]
async fn the_world_s_grid_is_one_for_all_and_its_share_spoils_nothing() {
    let mut app = TestApp::open().await;
    app.skip(86_400 - app.clock.now().as_second() % 86_400 + 1);
    let (ada, far) = (app.admin("Ada"), User::join(&app.standin, "Far", "2", false).in_dm());
    let round = far.press(far.run("magicword daily").await.says("world's grid"), "Play").await;
    play_out(&app, &far, &round, 1).await.says("first in the world");

    let same = ada.press(&ada.slash("magicword daily", json!({ "world": true })).await, "Play").await;
    assert_eq!(same.grid(), round.grid());
    app.restart().await;
    let end = play_out(&app, &ada, &same, 4).await;
    let shared = ada.press(end.says("beat **100%**"), "Share").await;
    assert!(
        shared.only_for.is_none() && shared.alt().ends_with("Better than 100% of the world"),
        "{}",
        shared.alt()
    );
    assert!(app.file(&shared, ".png").len() < 30_000);
    assert_ne!(ada.press(&ada.run("magicword daily").await, "Play").await.grid(), round.grid());
    ada.slash("magicword daily", json!({ "world": true, "lexicon": "own" }))
        .await
        .says("cannot be played across servers");
}
