//! A round's words, and the wordbox.

use serde_json::json;

use crate::app::{Screen, TestApp};
use crate::rush;

#[tokio::test]
async fn a_word_is_traced_and_saved_from_a_round() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    let round = rush::start(&ada).await;
    let word = app.puzzle(&round).await.words[0].text.clone();
    ada.words(&word).await;
    let page = ada.press(&ada.press(&round, "Finish").await, "Words").await;
    page.says(&format!("✅ {word} ")).says("▫️").says("· 1/");
    let next = ada.press(&page, "Next").await;
    let option = &next.controls().next().unwrap()["options"][1];
    let (index, form) = (option["value"].as_str().unwrap(), option["label"].as_str().unwrap());
    let traced = ada.select(&next, "Show a word", &[index]).await;
    assert_ne!(traced.says("· 2/").says(&format!("traces **{form}**")).attachments, next.attachments);
    ada.press(&traced, &format!("Save “{form}”")).await.says("is in your wordbox");
    ada.run("wordbox list").await.says(&format!("☆☆☆ **{form}**"));
}

#[tokio::test]
async fn a_review_plants_the_least_mastered_words() {
    let mut app = TestApp::open().await;
    let ada = app.member("Ada");
    ada.run("wordbox review").await.says("no words");
    ada.slash("wordbox add", json!({ "word": "zèbre", "lexicon": "small" })).await.says("lacks the word");
    // No two of these fit on one grid.
    for (word, meaning) in [("abcdefghè", "=first"), ("jklmnopqr", "second")] {
        ada.slash("wordbox add", json!({ "word": word, "lexicon": "small", "meaning": meaning })).await;
    }
    let round = ada.press(&ada.run("wordbox review").await, "Play").await;
    app.restart().await;
    round.says("=first");
    ada.words("abcdefghè").await.says("Conquered");
    ada.press(&ada.run("wordbox list").await.says("★☆☆ **abcdefghè**").clone(), "Review").await;
    ada.press_newest("Play").await.says("second");
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM ledger").await, [0]);

    ada.slash("wordbox remove", json!({ "word": "JKLMNOPQR" })).await.says("is out");
    let anki = String::from_utf8(app.file(&ada.run("wordbox export").await, ".txt")).unwrap();
    assert_eq!(
        anki,
        "\u{feff}#separator:tab\n#html:false\n#tags column:3\nabcdefghè\t'=first\ttilesleuth small\n"
    );
}
