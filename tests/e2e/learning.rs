//! A round's words, meanings and clues.

use serde_json::json;
use tilesleuth::internal::magicword::mode::Mode;

use crate::app::{Screen, TestApp, User};
use crate::contests::play_out;
use crate::rush;

#[tokio::test]
async fn a_word_is_traced_and_saved_from_a_round() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    let round = rush::start(&ada).await;
    let word = app.puzzle(&round).await.words[0].text.clone();
    ada.words(&word).await;
    let first = ada.press(&ada.press(&round, "Finish").await, "Words").await;
    assert_eq!(first.says(&format!("✅ **{word}**")).options().len(), 6);
    let page = ada.select(&first, "More words", &["0"]).await;
    let next = ada.press(page.says(&format!("✅ {word} ")).says("· 1/"), "Next").await;
    let option = &next.controls().next().unwrap()["options"][1];
    let (index, form) = (option["value"].as_str().unwrap(), option["label"].as_str().unwrap());
    let traced = ada.select(&next, "Show a word", &[index]).await;
    assert_ne!(traced.says("· 2/").says(&format!("traces **{form}**")).attachments, next.attachments);
    ada.press(&traced, &format!("Save “{form}”")).await.says("is in your wordbox");
    ada.run("wordbox list").await.says(&format!("☆☆☆ **{form}**"));
    ada.select(&traced, "More words", &["first"]).await.says("Words to remember");
}

#[tokio::test]
async fn a_word_is_defined_and_clued_in_each_player_s_language() {
    let mut app = TestApp::without_bot().await;
    app.lexicons = "none";
    app.start().await;
    let (ada, mut bo) = (app.member("Ada"), app.member("Bo"));
    bo.person.locale = "es-ES".into();
    let define =
        async |user: &User, word| user.slash("define", json!({ "word": word, "lexicon": "fr" })).await;
    let house = define(&ada, "La Maison!").await;
    assert!(house.text().starts_with("### maison (f.)\n**house"), "{}", house.text());
    house
        .says("noun, feminine, singular · level A1")
        .says("maisons · feminine, plural")
        .says("fr.wiktionary.org");
    define(&bo, "mangeons").await.says("**comer").says("manger: verbo, presente, 1.ª persona, plural");
    define(&ada, "maisson").await.says("Did you mean maison");
    ada.press(&house, "Save “maison”").await;
    let anki = String::from_utf8(app.file(&ada.run("wordbox export").await, ".txt")).unwrap();
    assert!(anki.contains("\nmaison\thouse") && anki.contains(" · noun, feminine, singular\t"), "{anki}");

    ada.slash("author word", json!({ "set": "a", "word": "chien", "lexicon": "fr" }))
        .await
        .says("dog → **chien**");
    let duel = ada.slash("magicword duel", json!({ "set": "a" })).await;
    bo.press(&bo.press(&duel, "Accept").await, "Jugar").await.says("🖼️1 perro");
    let round = ada.press(&ada.run("magicword duel").await, "Play").await;
    assert_eq!(app.puzzle(round.says("🖼️1 dog")).await.mode, Mode::Conquer);
    ada.words("chien").await.says("Conquered");

    ada.slash("author word", json!({ "set": "b", "word": "theatre", "lexicon": "en" })).await;
    ada.slash("author word", json!({ "set": "b", "word": "theater" })).await;
    ada.press(&ada.slash("magicword conquer", json!({ "set": "b" })).await, "Play").await;
    ada.words("theater").await.says("Conquered");
}

#[tokio::test]
async fn yesterday_s_daily_and_a_closed_duel_s_answers_can_be_opened() {
    let app = TestApp::open().await;
    let (ada, bo, small) = (app.member("Ada"), app.member("Bo"), json!({ "lexicon": "small" }));
    app.skip(86_400 - app.clock.now().as_second() % 86_400 + 1);
    assert_eq!(ada.slash("magicword daily", small.clone()).await.labels(), ["Play"]);
    let duel = ada.slash("magicword duel", json!({ "lexicon": "small", "mode": "conquer" })).await;
    let round = bo.press(&bo.press(&duel, "Accept").await, "Play").await;
    assert!(!bo.press(&round, "Finish").await.text().contains('→'));

    app.skip(86_400);
    app.eventually("SELECT COUNT(*) AS n FROM deadlines WHERE kind = 'contest'", 0).await;
    let today = bo.slash("magicword daily", small).await;
    bo.press(&today, "Yesterday's words").await.says("▫️");
    let end = play_out(&app, &bo, &bo.press(&today, "Play").await, 1).await;
    bo.press(&end, "Yesterday's words").await.says("▫️");

    app.skip(86_400 + 60);
    let answers = bo.press(&bo.press_newest("My words").await, "Words of round 1").await;
    assert_eq!(answers.text().matches('→').count(), app.puzzle(&round).await.objectives.len());
}

#[tokio::test]
async fn a_new_server_plays_in_its_own_language() {
    let app = TestApp::open().await;
    let old = app.admin("Old");
    old.run("help").await;
    app.standin.world().locale = "de".into();
    old.run("settings").await.says("Lexicon: **en**").says("Deck: **everyday**");
    let new = User::join(&app.standin, "New", "2", true);
    new.run("settings").await.says("Lexicon: **de**").says("Deck: **everyday-de**");
    for deck in ["everyday-de", "everyday-it", "everyday-ru"] {
        let board = new.slash("finditout solo", json!({ "deck": deck })).await;
        let asked = new.select(&board, "Pick", &board.options()[..1]).await;
        assert!(!asked.text().contains("your object"), "{}", asked.text());
        new.press(&asked, "Done").await.says("Answer truthfully");
        new.run("finditout resign").await;
    }
}
