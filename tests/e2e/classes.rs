//! A teacher's test: its board, its seal and its results.

use serde_json::{Value, json};

use crate::app::{Screen, TestApp, User};
use crate::schedules::skip_to_opening;

async fn publish_a_set(teacher: &User) -> Value {
    let set = json!({ "set": "week", "lexicon": "small" });
    teacher
        .paste("author import", set.clone(), "lion = big cat\nseat = chair\nrent = pay for a flat")
        .await
        .says("grid 1 of 1");
    teacher.slash("author publish", json!({ "set": "week" })).await;
    set
}

#[tokio::test]
async fn a_board_that_was_deleted_comes_back_with_its_news_or_when_asked_for() {
    let app = TestApp::open().await;
    let (teacher, zoe) = (app.admin("Teacher"), app.member("Zoe"));
    teacher.run("massive board").await.says("no such massive round");
    let first = teacher.slash("massive start", json!({ "lexicon": "small" })).await;
    app.settled().await;
    let second = teacher.run("massive board").await;
    app.until("the old board to go", |world| (!world.messages.contains_key(&first.id)).then_some(())).await;
    zoe.press(&second, "Play").await;
    app.standin.world().delete(&second.id);
    teacher.run("massive stop").await;
    assert_ne!(zoe.read("Final standings").await.id, second.id);
    app.settled().await;
    assert_eq!(app.standin.world().messages.values().filter(|message| message.only_for.is_none()).count(), 1);
}

#[tokio::test]
async fn a_set_stays_sealed_when_it_is_edited_during_its_round() {
    let app = TestApp::open().await;
    let (teacher, zoe, bo) = (app.admin("Teacher"), app.member("Zoe"), app.member("Bo"));
    let set = publish_a_set(&teacher).await;
    let duel = bo.press(&zoe.slash("magicword duel", set.clone()).await, "Accept").await;
    let fix = |clue| json!({ "set": "week", "word": "lion", "clue": clue });
    teacher.slash("author word", fix("has a mane")).await.says("Replaced (1): lion (big cat)");
    teacher
        .slash("massive start", json!({ "set": "week", "lexicon": "en" }))
        .await
        .says("built on the lexicon “small”");
    let board = teacher.slash("massive start", set.clone()).await;
    teacher.slash("author word", fix("roars")).await;

    for command in ["magicword conquer", "magicword duel"] {
        zoe.slash(command, set.clone()).await.says("in a massive round");
    }
    let given_up = bo.press(&bo.press(&duel, "Play").await, "Finish").await;
    assert!(!given_up.text().contains('→'), "{}", given_up.text());
    bo.press(&bo.press(&board, "Play").await, "Finish").await.says("Unranked");
}

#[tokio::test]
async fn a_set_that_a_schedule_will_take_is_sealed_until_its_round_is_over() {
    let app = TestApp::open().await;
    let (teacher, zoe) = (app.admin("Teacher"), app.member("Zoe"));
    let set = publish_a_set(&teacher).await;
    let lobby = zoe.slash("magicword conquer", set.clone()).await;
    teacher.slash("massive schedule", json!({ "sets": true, "minutes": 10 })).await.says("the set `week`");
    zoe.press(&lobby, "Play").await.says("kept for a scheduled");
    teacher.slash("magicword conquer", set.clone()).await.says("Grids: 1");
    skip_to_opening(&app).await;
    zoe.read("for everyone").await;
    app.skip(600);
    zoe.read("Final standings").await;
    zoe.press(&zoe.slash("magicword conquer", set).await, "Play").await.says("big cat");
}

#[tokio::test]
async fn results_show_the_class_s_words_from_the_hardest_and_make_a_revision_set() {
    let app = TestApp::open().await;
    let teacher = app.admin("Teacher");
    let board = teacher.slash("massive start", publish_a_set(&teacher).await).await;
    for (player, words) in [
        (app.member("Zoe"), "Seat! lyon;rent"),
        (app.member("Bo"), "seat lyon lyon rint"),
        (teacher.clone(), "lion"),
    ] {
        player.press(&board, "Play").await;
        player.words(words).await;
    }
    assert_eq!(teacher.run("massive results").await.attachments.len(), 1);
    teacher.run("massive stop").await;
    teacher.read("Final standings").await.says("Nobody found: lion\nHardest words: rent\u{a0}50%");

    let results = teacher.run("massive results").await;
    assert!(results.alt().ends_with("lion 0%, rent 50%, seat 100%"), "{}", results.alt());
    let csv = String::from_utf8(app.file(&results, "words.csv")).unwrap();
    let rows: Vec<_> = csv.lines().skip(1).collect();
    assert_eq!(
        rows,
        ["lion,big cat,1,2,0,0,lyon ×2", "rent,pay for a flat,1,2,1,50,rint ×1", "seat,chair,1,2,2,100,"]
    );
    let revision = teacher.press(&results, "Make a revision set").await;
    revision.says("`week-revision`").says("Objectives in all: 2").says("big cat → **lion**");
}
