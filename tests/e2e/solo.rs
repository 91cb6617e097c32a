//! FindItOut against the bot.

use serde_json::json;
use tilesleuth::internal::finditout::game::Side;
use tilesleuth::internal::playground::Message;
use tilesleuth::internal::store::{Id, games};

use crate::app::{Screen, TestApp, User};

/// The bot's card in the newest game.
async fn bots_card(app: &TestApp) -> String {
    let id = app.numbers("SELECT id AS n FROM finditout_games ORDER BY created_at DESC LIMIT 1").await[0];
    let game = games::load(&mut app.store.read().await.unwrap(), Id(id as u64)).await.unwrap().unwrap().game;
    game.board(Side::Guest).secret().name.clone()
}

/// Asks the first question on offer, covers a wrong card, and answers the bot.
async fn play_a_turn(app: &TestApp, player: &User, board: &Message) {
    let (secret, flipping) =
        (bots_card(app).await, player.select(board, "Pick", &board.options()[..1]).await);
    let wrong = flipping.cards().into_iter().map(|(name, _)| name).find(|name| *name != secret);
    player.press(&player.slash("finditout flip", json!({ "cards": wrong, "done": true })).await, "No").await;
}

#[tokio::test]
async fn the_daily_board_is_one_try_for_everyone_and_is_scored_by_questions() {
    let mut app = TestApp::open().await;
    // Skip to just after midnight, so that the day cannot change during the test.
    app.skip(86_400 - app.clock.now().as_second() % 86_400 + 1);
    let (ada, far, daily) =
        (app.member("Ada"), User::join(&app.standin, "Far", "2", false), json!({ "daily": true }));
    let board = far.slash("finditout solo", daily.clone()).await;
    let guess = json!({ "card": bots_card(&app).await });
    far.slash("finditout guess", guess.clone()).await.says("**0** questions: number 1 of 1");

    assert_eq!(ada.slash("finditout solo", daily.clone()).await.cards(), board.cards());
    play_a_turn(&app, &ada, &ada.slash("finditout solo", daily.clone()).await).await;
    app.restart().await;
    ada.slash("finditout guess", guess).await.says("**1** question: number 2 of 2");
    ada.slash("finditout solo", daily.clone()).await.says("You win");
    app.skip(86_400);
    assert_ne!(ada.slash("finditout solo", daily).await.cards(), board.cards());
}

#[tokio::test]
async fn a_solo_game_earns_experience_and_the_streak_but_no_points() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    play_a_turn(&app, &ada, &ada.run("finditout solo").await).await;
    let end = ada.slash("finditout guess", json!({ "card": bots_card(&app).await })).await;
    assert!(end.says("gave **1** piece").between("⭐ **+", " experience").parse::<u32>().unwrap() > 0);
    assert!(ada.run("profile").await.says("with 0 points").alt().contains("Days in a row: 1"));
    ada.run("leaderboard").await.says("no points here yet");
}

#[tokio::test]
async fn neither_a_new_game_nor_guessing_one_s_own_card_ends_a_solo_game_unasked() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    ada.run("finditout solo").await;
    let board = ada.run("finditout solo").await;
    play_a_turn(&app, &ada, &board).await;
    ada.run("finditout play").await.says("would end your game against the bot");
    let warning = ada.slash("finditout guess", json!({ "card": board.secret() })).await;
    ada.press(warning.says("is your own card"), "Confirm").await.says("was wrong");
}
