//! Conquer, with the bot's objectives and with an author's.

use serde_json::json;

use crate::app::{Screen, TestApp};
use crate::contests::play_out;

#[tokio::test]
async fn a_conquest_with_the_bot_s_objectives() {
    let mut app = TestApp::open().await;
    let ada = app.member("Ada");
    let ready = ada.slash("magicword conquer", json!({ "lexicon": "small" })).await;
    let round = ada.press(ready.says("5 objectives"), "Play").await;
    assert_eq!(round.says("A combo of").text().matches('⬜').count(), 5);
    app.restart().await;
    let end = play_out(&app, &ada, &round, 0).await;
    assert!((301..=450).contains(&end.says("Conquered in").score()));

    ada.press(&end, "Play again").await.says("⬜");
    app.skip(307);
    assert_eq!(ada.read("You met 0 of 5").await.text().matches('→').count(), 5);
}

#[tokio::test]
async fn a_vocabulary_sheet_becomes_a_set_that_the_class_plays() {
    let mut app = TestApp::open().await;
    let (author, teacher, zoe) = (app.member("Author"), app.admin("Teacher"), app.member("Zoe"));
    let mut book = rust_xlsxwriter::Workbook::new();
    let rows = [
        ["Mot", "Traduction"],
        ["le chat", "cat"],
        ["l'été", "summer"],
        ["la pomme de terre", "potato"],
        ["un kiwi", "**kiwi**"],
        ["le bijou", "jewel"],
        ["une fraise", "strawberry"],
        ["le zèbre", "zebra"],
    ];
    book.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    let file = author.upload("week.xlsx", book.save_to_buffer().unwrap());
    let proof =
        author.slash("author import", json!({ "set": "Week 1", "file": file, "lexicon": "small" })).await;
    proof
        .privately()
        .says("cat → **chat**")
        .says("Objectives in all: 6")
        .says("line 4, “la pomme de terre”\\: it is more than one word");
    author.press(&proof, "Next").await.says("grid 2 of");

    let set = json!({ "set": "week-1" });
    zoe.slash("magicword conquer", set.clone()).await.says("no set named");
    zoe.slash("author show", set.clone()).await.says("someone else's");
    author.slash("author publish", set.clone()).await.says("Manage Messages");
    teacher.slash("author publish", set.clone()).await.says("Everyone here");
    app.restart().await;

    let board = teacher.slash("massive start", set.clone()).await;
    zoe.slash("magicword conquer", set.clone()).await.says("in a massive round");
    let round = zoe.press(&board, "Play").await;
    author
        .slash("author remove", json!({ "set": "week-1", "objective": "chat" }))
        .await
        .says("Objectives in all: 5");
    zoe.words("chat").await.says("✅ cat → **chat**");
    let given_up = zoe.press(&round, "Finish").await;
    assert_eq!(given_up.text().matches('→').count(), 1);
    play_out(&app, &author, &author.press(&board, "Play").await, 0).await.says("Conquered").says("Unranked");
    author.press(&board, "My rank").await.says("unranked");
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM ledger").await, [1]);
}

#[tokio::test]
async fn a_set_is_built_by_hand_and_played_in_a_duel() {
    let app = TestApp::open().await;
    let (ada, bo) = (app.member("Ada"), app.member("Bo"));
    ada.paste(
        "author import",
        json!({ "set": "mine", "lexicon": "small" }),
        "a lion | roars\nthe sea | salty",
    )
    .await
    .says("salty → **sea**");
    assert_eq!(
        ada.suggestions_with("author word", json!({ "set": "mine" }), "word", "LIO").await,
        ["lion", "lions"]
    );
    assert_eq!(
        ada.suggestions_with("author forms", json!({ "set": "mine" }), "features", "pas").await,
        ["past"]
    );
    ada.slash("author word", json!({ "set": "mine", "word": "lion", "clue": "has a mane" }))
        .await
        .says("Objectives in all: 2");
    ada.slash("author combo", json!({ "set": "mine", "root": "tea", "count": 5 }))
        .await
        .says("too few such forms");
    ada.slash("author combo", json!({ "set": "mine", "root": "rent" })).await.says("A combo of 3");
    ada.slash("author forms", json!({ "set": "mine", "features": "pl", "count": 2 }))
        .await
        .says("Objectives in all: 4");

    let challenge = ada.slash("magicword duel", json!({ "set": "mine" })).await;
    let round = bo.press(bo.press(&challenge, "Accept").await.says("0 of 3 rounds"), "Play").await;
    ada.slash("author delete", json!({ "set": "mine" })).await;
    play_out(&app, &bo, round.says("has a mane"), 0).await.says("Conquered");
}
