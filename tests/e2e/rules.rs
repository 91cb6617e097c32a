//! FindItOut's extras and variants: previews, hints, bonus guesses, reports and the bot.

use serde_json::json;

use crate::app::{Screen, TestApp};
use crate::finditout::{covered, number_of, start, turn, win};

#[tokio::test]
async fn a_question_is_shown_before_it_is_sent_and_a_slip_gets_a_suggestion() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    first.user.fill(&first.board, "Is a…", "animal").await.says("### Is your object an animal?");
    assert_eq!(
        first.user.suggestions_with("finditout ask", json!({ "relation": "HasA" }), "target", "Tail?").await,
        ["Tail"]
    );
    let slip = json!({ "relation": "MadeOf", "target": "shiny metall" });
    let doubt = first.user.slash("finditout ask", slip).await;
    second.user.run("finditout board").await.says("is thinking");
    assert!(doubt.says("Did you mean **shiny metal**?").labels().contains(&"Confirm"));
    first.user.press(&doubt, "Is your object made of shiny metal?").await;
    second.user.read("### Is your object made of shiny metal?").await;
    second.user.press_newest("Maybe").await;
    first
        .user
        .ask(&first.user.read("Your turn").await, "Has…", "zorbs")
        .await
        .says("You asked: Does your object have zorbs?");
    second
        .user
        .press_newest("History")
        .await
        .says("1. Opponent: Is your object made of shiny metal? **Maybe**");
}

#[tokio::test]
async fn a_hint_covers_one_wrong_card_and_a_picture_that_keeps_failing_is_retired() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    let task = first.user.press(&first.board, "Hint").await;
    let card = task.between("fit “", "”");
    let picture = app.texts("SELECT state AS t FROM finditout_games").await[0].clone();
    let picture = serde_json::from_str::<serde_json::Value>(&picture).unwrap()["cards"]
        .as_array()
        .unwrap()
        .iter()
        .find(|one| one["name"] == card)
        .unwrap()["picture"]
        .clone();
    for user in 1..=3 {
        let judge = app.player(user).await;
        let mut db = app.store.write().await.unwrap();
        let insert = tilesleuth::internal::store::query(
            "INSERT INTO picture_judgements VALUES ($1, $2, 1, 'everyday', '', 0)",
        );
        insert.bind(picture.as_str().unwrap()).bind(judge).run(&mut db).await.unwrap();
        db.commit().await.unwrap();
    }
    let board = first.user.press(&task, "It does not").await;
    let hinted = board.between("It is not **", "**");
    assert_eq!(covered(&board), [number_of(&board, &hinted).parse::<usize>().unwrap()]);
    assert_ne!(hinted, second.board.secret());
    assert!(!board.labels().contains(&"Hint"));
    first.user.press(&task, "It fits").await.says("no hint");

    // Four players retire a picture in their own server alone, and the operator can undo that.
    let picture = picture.as_str().unwrap();
    assert_eq!(app.output("deck retired").await.0, format!("picture\tserver\n{picture}\t1\n"));
    app.output(&format!("deck restore {picture}")).await;
    assert_eq!(app.output("deck retired").await.0, "picture\tserver\n");
}

#[tokio::test]
async fn a_right_bonus_guess_pays() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    turn(&first, &second, "a tail", 7).await;
    second.user.slash("finditout guess", json!({ "card": first.board.secret() })).await;
    let bonus = first.user.read("Bonus guess").await;
    let sure = first.user.press(&bonus, &number_of(&bonus, &second.board.secret())).await;
    first.user.press(&sure, "Confirm").await.says("right!").says("+33 points");
    first.user.press(&sure, "Confirm").await.says("is over");
}

#[tokio::test]
async fn a_report_voids_a_turn_until_a_moderator_dismisses_it() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    let card = turn(&first, &second, "a zorb", 3).await.remove(0);
    let (_, end) = win(&second, &first).await;
    end.says("gave **3** pieces");
    let facts = "SELECT COUNT(*) AS n FROM knowledge_facts";
    app.eventually("SELECT turns AS n FROM knowledge_totals", 1).await;
    first
        .user
        .slash("knowledge about", json!({ "card": card }))
        .await
        .says("❌ Does your object have a zorb?");

    let reported = first.user.select(&end, "Report", &["1"]).await;
    assert!(reported.says("🚩 reported").options().is_empty());
    app.eventually(facts, 0).await;
    first.user.run("reports").await.says("Manage Messages");
    let moderator = app.admin("Mod");
    let docket = moderator.run("reports").await;
    docket.says(&format!("<@{}>: reports **1**", second.user.id())).says(&second.board.secret());
    moderator.select(&docket, "Dismiss", &docket.options()).await.says("no reports");
    app.eventually("SELECT COUNT(DISTINCT topic) AS n FROM knowledge_facts", 1).await;
    first.user.select(&end, "Report", &["1"]).await.says("cannot be reported");
}

#[tokio::test]
async fn a_newcomer_plays_the_bot_from_help_by_buttons_alone() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    let help = ada.run("help").await;
    assert!(help.says("Report it").alt().contains("PLAYS"));
    let mut board = ada.press(&help, "Play FindItOut").await;
    ada.press(&board, "Meanings").await.says("only illustrate");
    ada.slash("finditout ask", json!({ "relation": "HasA", "target": "quirks" })).await.says("only answers");
    while !board.labels().contains(&"Play again") {
        let next = ["Done", "No", "Confirm", "Skip"].into_iter().find(|label| board.labels().contains(label));
        board = match (next, board.options().first()) {
            (Some(label), _) => ada.press(&board, label).await,
            (None, Some(question)) => ada.select(&board, "Pick a question", &[question]).await,
            (None, None) if board.labels().contains(&"Guess") => ada.press(&board, "Guess").await,
            (None, None) => ada.press(&board, "1").await,
        };
    }
    board.says("and no points").says("🤖 Tilesleuth");
    assert_eq!(app.numbers("SELECT points AS n FROM ledger").await, [0]);
    assert!(app.standin.world().messages.values().all(|message| message.only_for.is_some()));
    ada.press(&board, "Play again").await.says("Your turn");
}
