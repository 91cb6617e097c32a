//! Points, levels and standings, as players see them.

use serde_json::json;

use crate::app::{Screen, TestApp, User};
use crate::contests::play_out;
use crate::finditout::{start, start_between, turn, win};
use crate::rush;

#[tokio::test]
async fn a_win_is_announced_ranked_and_opens_a_lock_for_both_players() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    first.user.press(&first.board, "Found at…").await.says("opens at level 2");
    for count in [8, 4] {
        turn(&first, &second, &format!("{count} legs"), count).await;
        turn(&second, &first, &format!("{count} tails"), count).await;
    }
    let (won, lost) = win(&first, &second).await;
    won.says("+158 points")
        .says("Level 2")
        .says("Won within 6 turns")
        .says("Now open in FindItOut: “Found at…”");
    lost.says("+96 points").says("level 1, 54 to the next");

    let page = second.user.press(&lost, "Leaderboard").await;
    page.says(&format!("🥇 <@{}> **158**", first.user.id())).says("Your rank: **2**");
    User::join(&app.standin, "Far", "2", false).run("leaderboard").await.says("no points here");
    let profile = second.user.slash("profile", json!({ "player": first.user.id() })).await;
    assert!(profile.says("level 2").attachments.is_empty());
    assert!(first.user.run("profile").await.alt().contains("Wins: 1"));
    assert!(!profile.labels().contains(&"Share"));
    assert!(first.user.press(&first.user.run("profile").await, "Share").await.only_for.is_none());

    second
        .user
        .slash("finditout play", json!({ "difficulty": 0.6 }))
        .await
        .says("opens at level 2, and you are at level 1");
    first.user.slash("finditout play", json!({ "cards": 32 })).await.says("opens at level 5");
    let (asker, _) = start_between(&app, first.user, second.user, json!({ "difficulty": 0.6 })).await;
    asker.user.open_box(&asker.board, "Found at…").await;
}

#[tokio::test]
async fn magicword_is_ranked_by_lexicon_and_period_and_keeps_a_daily_streak() {
    let app = TestApp::open().await;
    let (ada, mut total) = (app.member("Ada"), 0);
    for day in 1..=3 {
        let end = play_out(&app, &ada, &rush::start(&ada).await, 2).await;
        total += end.says(&format!("+{} points", end.score())).score();
        assert_eq!(end.text().contains("🏅 **3 days"), day == 3);
        app.skip(86_400);
    }
    app.skip(40 * 86_400);
    ada.slash("leaderboard", json!({ "game": "magicword", "period": "all" })).await.says("no points here");
    let week = ada.slash("leaderboard", json!({ "lexicon": "small" })).await;
    ada.press(week.says("no points here"), "All time").await.says(&format!("**1**, with {total} points"));
    assert!(ada.run("profile").await.alt().contains("Days in a row: 0"));
}

#[tokio::test]
async fn a_leaderboard_needs_a_lexicon_that_exists_and_leads_to_the_player_s_others() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    ada.slash("leaderboard", json!({ "lexicon": "klingon" })).await.says("no lexicon named");
    let round = ada.press(&ada.slash("magicword rush", json!({ "lexicon": "small" })).await, "Play").await;
    let score = crate::contests::play_out(&app, &ada, &round, 2).await.score();
    let board = ada.run("leaderboard").await;
    board.says(&format!("MagicWord (small)\\: {score}"));
    ada.select(&board, "Your other boards", &board.options()).await.says("Your rank: **1**");
}
