//! Screens that fit a phone, and moves that take few taps.

use serde_json::json;
use tilesleuth::internal::playground::Message;

use crate::app::{Screen, TestApp};
use crate::finditout::{covered, start, start_between};
use crate::rush;

#[tokio::test]
async fn a_board_is_short_and_stands_between_its_picture_and_its_buttons() {
    let app = TestApp::open().await;
    for language in ["en", "fr", "es"] {
        let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| app.member(name));
        let (first, second) = start_between(&app, ada.clone(), bo.clone(), json!({})).await;
        (ada, bo) = (first.user, second.user);
        (ada.person.locale, bo.person.locale) = (language.into(), language.into());
        let question =
            json!({ "relation": "UsedFor", "target": "transporting heavyweights", "anyway": true });
        for reply in ["maybe", "yes"] {
            ada.slash("finditout ask", question.clone()).await;
            bo.run("finditout board").await;
            bo.slash("finditout reply", json!({ "answer": reply })).await;
            ada.run("finditout board").await;
        }
        ada.slash("finditout flip", json!({ "cards": "1", "done": true })).await;
        bo.run("finditout board").await;
        bo.slash("finditout guess", json!({ "card": first.board.secret() })).await;
        ada.run("finditout board").await;
    }
    app.settled().await;
    let history = app.standin.world().history.clone().unwrap();
    let boards: Vec<_> = history.iter().filter(|message| message.alt().matches(", ").count() >= 15).collect();
    assert!(boards.len() > 30);
    for board in boards {
        assert!(board.content.is_empty() && board.text().chars().count() <= 300, "{}", board.text());
    }
}

#[tokio::test]
async fn the_privacy_note_comes_once_as_a_message_of_its_own() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    assert!(!ada.run("finditout solo").await.text().contains("/privacy"));
    assert!(ada.read("/privacy show").await.privately().components.is_empty());
    ada.press(&rush::start(&ada).await, "Finish").await;
    app.settled().await;
    assert_eq!(
        app.standin.world().messages.values().filter(|message| message.text().contains("/privacy")).count(),
        1
    );
}

#[tokio::test]
async fn a_tap_uploads_nothing_and_the_picture_follows() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    let flips = crate::finditout::reach_flips(&first, &second).await;
    app.settled().await;
    let tapped = first.user.press(&flips, &flips.cards()[2].0).await;
    assert_eq!(tapped.attachments, flips.attachments);
    assert_eq!(tapped.controls().nth(2).unwrap()["emoji"]["name"], "❌");
    first.user.press(&tapped, "Invert").await;
    let is_inverted = |board: &Message| board.id == flips.id && covered(board).len() == 15;
    assert!(!covered(&first.user.find("the picture", is_inverted).await).contains(&3));
}

#[tokio::test]
async fn a_round_shows_its_grid_once_and_on_one_screen() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    let round = ada.press(&ada.run("magicword conquer").await, "Play").await;
    assert!(round.alt().contains("row by row") && !round.text().contains("```"));
    for word in ["one", "two", "three"] {
        let answer = ada.words(word).await;
        assert_eq!(answer.attachments.is_empty(), answer.text().contains("```"));
        assert!(answer.text().lines().nth_back(1).unwrap().starts_with('⬜'), "{}", answer.text());
    }
    let screens = |world: &tilesleuth::internal::playground::World| {
        (world.messages.values().filter(|message| message.text().contains("Score: ")).count() == 1)
            .then_some(())
    };
    app.until("one screen", screens).await;
}

#[tokio::test]
async fn a_player_who_wants_text_gets_no_picture() {
    let app = TestApp::open().await;
    let (ada, bo) = (app.member("Ada"), app.member("Bo"));
    ada.slash("preferences", json!({ "text_only": true })).await.says("pictures: **On**");
    start_between(&app, ada.clone(), bo.clone(), json!({})).await;
    let board = ada.run("finditout board").await;
    for (name, _) in bo.run("finditout board").await.cards() {
        board.says(&name);
    }
    bo.run("finditout resign").await;
    ada.read_own("You win").await;
    rush::start(&ada).await.says("```");
    ada.run("profile").await.says("Days in a row");
    let history = app.standin.world().history.clone().unwrap();
    assert!(
        history
            .iter()
            .all(|message| message.only_for.as_deref() != Some(ada.id()) || message.attachments.is_empty())
    );
}
