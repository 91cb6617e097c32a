//! Players lose nothing to the bot's own downtime, or to its host's clock.

use serde_json::json;

use crate::app::{Screen, TestApp};
use crate::finditout::{covered, reach_flips, start};
use crate::rush;

#[tokio::test]
async fn a_move_gets_its_time_again_after_the_bot_was_down() {
    const TIMED_OUT: &str = "SELECT COUNT(*) AS n FROM finditout_turns WHERE timed_out = 1";
    let mut app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    let flips = reach_flips(&first, &second).await;
    app.stop().await;
    app.skip(600);
    app.start().await;
    let back = app.clock.now().as_second();
    let has_its_time = |board: &str| {
        let deadline =
            board.split_once("<t:").and_then(|(_, rest)| rest.split_once(':')?.0.parse::<i64>().ok());
        board.contains("Cover the cards") && deadline.is_some_and(|deadline| deadline > back + 80)
    };
    first.user.find("a new deadline", |message| has_its_time(&message.text())).await;
    first.user.press(&flips, "4").await;
    assert_eq!(covered(&first.user.run("finditout board").await), [4]);
    assert_eq!(app.numbers(TIMED_OUT).await, [0]);

    app.skip(91);
    second.user.read("Your turn").await.says("ran out of time");
    assert_eq!(app.numbers(TIMED_OUT).await, [1]);
}

#[tokio::test]
async fn an_interrupted_round_keeps_its_points() {
    let mut app = TestApp::open().await;
    let ada = app.member("Ada");
    let round = rush::start(&ada).await;
    let score = ada.words(&app.puzzle(&round).await.words[0].text).await.score();
    app.stop().await;
    app.skip(600);
    app.start().await;
    assert_eq!(ada.read("Round over").await.score(), score);
    assert_eq!(app.numbers("SELECT score AS n FROM magicword_attempts").await, [i64::from(score)]);
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM ledger").await, [1]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_host_whose_clock_is_off_takes_right_words_and_shows_discord_s_time() {
    for (seconds, is_told) in [(300, true), (-300, true), (300, false), (-300, false)] {
        // A process has a clock of its own, so only Discord's is moved.
        let app = TestApp::without_bot().await;
        app.skip(seconds);
        app.standin.world().dates_responses = is_told;
        let (_bot, ada) = (app.spawn(&[]).await, app.member("Ada"));
        let round = rush::start(&ada).await;
        assert!(ada.words(&app.puzzle(&round).await.words[0].text).await.score() > 0, "{seconds}");
        let left = round.between("<t:", ":").parse::<i64>().unwrap() - app.clock.now().as_second();
        assert_eq!((60..130).contains(&left), is_told, "{seconds}: {left}");
    }
}
