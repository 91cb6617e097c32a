//! What is kept after a week.

use serde_json::json;

use crate::app::{Screen, TestApp};
use crate::contests::play_out;
use crate::rush;
use crate::store::contents;

const WEEK: i64 = 7 * 86_400 + 3600;

#[tokio::test]
async fn what_was_never_played_is_pruned_and_the_rest_is_kept() {
    let app = TestApp::open().await;
    let (ada, bo) = (app.member("Ada"), app.member("Bo"));
    ada.run("finditout play").await;
    ada.run("magicword rush").await;
    play_out(&app, &bo, &rush::start(&bo).await, 2).await;
    app.skip(2 * 86_400);
    app.eventually("SELECT COUNT(*) AS n FROM deadlines", 0).await;
    app.skip(8 * 86_400);
    app.eventually("SELECT COUNT(*) AS n FROM magicword_grids", 1).await;
    let tables = contents(&app.store).await;
    let count = |table| tables[table].len();
    assert_eq!(["finditout_games", "interactions", "magicword_attempts", "ledger"].map(count), [0, 0, 1, 1]);
}

#[tokio::test]
async fn an_old_rush_keeps_no_unfound_words_and_gives_the_same_results_and_lesson() {
    let mut app = TestApp::without_bot().await;
    app.lexicons = "none";
    app.start().await;
    let ada = app.member("Ada");
    let round = ada.press(&ada.run("magicword rush").await, "Play").await;
    let end = play_out(&app, &ada, &round, 12).await;
    let screens = async || {
        let first = ada.press(&end, "Words").await;
        let second = ada.select(&first, "More words", &["0"]).await;
        [first.text(), second.text(), ada.press(&second, "Next").await.text()]
    };
    let size = "SELECT CAST(length(puzzle) AS BIGINT) AS n FROM magicword_grids";
    app.skip(2 * 86_400);
    let (before, whole) = (screens().await, app.numbers(size).await[0]);
    app.skip(WEEK);
    app.eventually("SELECT pruned AS n FROM magicword_grids", 1).await;
    let pruned = app.numbers(size).await[0];
    assert!(pruned < 500 && pruned < whole / 4, "{whole} bytes became {pruned}");

    // A new bot has no puzzle in memory.
    app.restart().await;
    assert_eq!(screens().await, before);
}

#[tokio::test]
async fn a_set_s_grids_are_kept_whole_until_it_drops_them() {
    const GRIDS: &str = "SELECT COUNT(*) AS n FROM magicword_grids";
    let app = TestApp::open().await;
    let (ada, set) = (app.member("Ada"), json!({ "set": "mine" }));
    for word in ["lion", "sea"] {
        ada.slash("author word", json!({ "set": "mine", "word": word, "clue": "?", "lexicon": "small" }))
            .await;
    }
    assert_eq!(app.numbers(GRIDS).await, [2]);
    app.skip(WEEK);
    app.eventually("SELECT COUNT(*) AS n FROM magicword_grids WHERE pruned = 0", 0).await;
    assert_eq!(app.numbers(GRIDS).await, [1]);
    ada.slash("author show", set.clone()).await.says("**lion**");

    ada.slash("author delete", set).await;
    app.skip(3600);
    app.eventually(GRIDS, 0).await;
}
