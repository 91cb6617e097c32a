//! The wordbox keeps what it is given.

use serde_json::json;
use tilesleuth::internal::playground::Message;

use crate::app::{Screen, TestApp, User};

async fn add(user: &User, lexicon: &str, word: &str, meaning: &str) {
    user.slash("wordbox add", json!({ "word": word, "lexicon": lexicon, "meaning": meaning }))
        .await
        .says("is in your");
}

#[tokio::test]
async fn reviews_take_the_words_that_are_due_first_and_stars_take_days() {
    let mut app = TestApp::open().await;
    let ada = app.member("Ada");
    app.skip(86_400 - app.clock.now().as_second() % 86_400 + 1);
    ada.run("wordbox review").await.says("no words");
    ada.slash("wordbox add", json!({ "word": "zèbre", "lexicon": "small" })).await.says("lacks the word");
    // These do not fit on one grid.
    add(&ada, "small", "abcdefghè", "first").await;
    add(&ada, "small", "jklmnopqr", "second").await;
    let review = async |ready: &Message| {
        let is_first = ada.press(ready.says("Review"), "Play").await.text().contains("first");
        let end = ada.words(if is_first { "abcdefghè" } else { "jklmnopqr" }).await;
        ada.press(end.says("**1** of 1"), "Play again").await
    };
    let mut ready = ada.run("wordbox review").await;
    app.restart().await;
    for _ in 0..6 {
        ready = review(&ready).await;
    }
    ada.run("wordbox list").await.says("★☆☆ **abcdefghè**").says("★☆☆ **jklmnopqr**");
    app.skip(5 * 86_400);
    review(&ada.run("wordbox review").await).await;
    ada.run("wordbox list").await.says("★★☆").says("★☆☆");
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM ledger").await, [0]);
}

#[tokio::test]
async fn a_note_outlasts_a_second_saving_and_a_word_is_removed_in_one_language() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    add(&ada, "small", "tea", "-ing <b>drink").await;
    ada.slash("wordbox add", json!({ "word": "tea", "lexicon": "small" })).await;
    add(&ada, "en", "tea", "meal").await;
    ada.slash("wordbox remove", json!({ "word": "TEA" })).await.says("several lexicons: en, small");
    ada.slash("wordbox remove", json!({ "word": "TEA", "lexicon": "en" })).await.says("is out");
    let anki = String::from_utf8(app.file(&ada.run("wordbox export").await, ".txt")).unwrap();
    let note = "tea\t&#45;ing &#60;b&#62;drink · sg\ttilesleuth small";
    assert_eq!(anki, format!("\u{feff}#separator:tab\n#html:true\n#tags column:3\n{note}\n"));
}

#[tokio::test]
async fn words_that_tiles_spell_alike_are_graded_apart() {
    let app = TestApp::open().await;
    let ada = app.admin("Ada");
    let files = json!({ "name": "fr", "file": ada.upload("a.txt", "mange\nmangé\nnage"), "spec": ada.upload("a.spec", "ACCENTS: strip") });
    ada.press(&ada.slash("lexicon upload", files).await, "Confirm").await;
    add(&ada, "fr", "mange", "eats").await;
    add(&ada, "fr", "mangé", "eaten").await;
    ada.press(&ada.run("wordbox review").await, "Play").await.says("eats");
    ada.words("mange").await;
    ada.run("wordbox list").await.says("★☆☆ **mange**").says("☆☆☆ **mangé**");
}

#[tokio::test]
async fn a_long_list_has_pages_and_old_rows_keep_their_notes_and_stars() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    let words =
        include_str!("../data/lexicons/small.tsv").lines().skip(1).filter_map(|row| row.split('\t').next());
    for word in words.take(60) {
        add(&ada, "small", word, "a note of some length").await;
    }
    // As version 0.1.0 stored it.
    app.execute(
        r#"UPDATE wordbox SET recall = NULL, mastery = 2,
           analysis = '{"form":"tea","root":"tea","features":"sg","definition":"my own"}' WHERE form = 'tea'"#,
    )
    .await;
    let (mut page, mut lines) = (ada.run("wordbox list").await, 0);
    let pages: usize = page.between("· 1/", "\n").parse().unwrap();
    for _ in 1..pages {
        lines += page.text().matches("`small`").count();
        page = ada.press(&page, "Next").await;
    }
    assert_eq!(lines + page.says("★★☆ **tea** · my own").text().matches("`small`").count(), 60);
}

#[tokio::test]
async fn a_saved_word_fits_a_grid_and_loses_a_phone_s_punctuation() {
    let app = TestApp::open().await;
    let (ada, add) =
        (app.member("Ada"), |word: &str| json!({ "word": word, "meaning": "x", "lexicon": "small" }));
    ada.slash("wordbox add", add(&"ab".repeat(15))).await.says("too long for a grid");
    ada.slash("wordbox add", add("Lion!")).await.says("**lion** is in");
    ada.slash("wordbox remove", json!({ "word": "¿lion?" })).await.says("is out of");
}
