//! A MagicWord rush, from `Play` to the words missed.

use futures_util::future::join_all;
use serde_json::json;
use tilesleuth::internal::magicword::grid::Grid;
use tilesleuth::internal::magicword::puzzle::{Puzzle, Word};
use tilesleuth::internal::playground::Message;

use crate::app::{Screen, TestApp, User};

/// Starts a rush on the `small` test lexicon, and returns its running screen.
pub async fn start(user: &User) -> Message {
    let ready = user.slash("magicword rush", json!({ "lexicon": "small" })).await;
    user.press(&ready, "Play").await
}

/// Two forms of one root.
fn pair(puzzle: &Puzzle) -> (&Word, &Word) {
    let mut pairs = puzzle.words.iter().flat_map(|a| puzzle.words.iter().map(move |b| (a, b)));
    pairs.find(|(a, b)| a.text < b.text && a.analyses[0].root == b.analyses[0].root).unwrap()
}

/// Tiles that touch and spell no word.
fn nonsense(grid: &Grid) -> String {
    [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11].map(|cell| grid.0[cell].as_str()).concat()
}

#[tokio::test]
async fn a_rush_on_the_real_english_lexicon() {
    let mut app = TestApp::without_bot().await;
    app.lexicons = "none";
    app.start().await;
    let ada = app.member("Ada");
    let ready = ada.run("magicword rush").await;
    assert!(ready.attachments.is_empty());
    assert!(!ready.says("120 seconds").text().contains("```"));
    ada.words("cat").await.says("Press **Play** first");
    let round = ada.press(&ready, "Play").await;
    assert!(app.file(round.says(":R>"), ".png").starts_with(b"\x89PNG"));

    let puzzle = app.puzzle(&round).await;
    let (one, two) = pair(&puzzle);
    let answer = ada
        .words(&format!("{} {}, {} a zzyzx {}", one.text, two.text, one.text, nonsense(&round.grid())))
        .await;
    let letters = two.text.len() as u32;
    let twist =
        |word: &Word| if puzzle.twist.as_ref().is_some_and(|twist| twist.holds(&word.text)) { 5 } else { 0 };
    answer.says(&format!(
        "+{} ({letters} letters + {} length + 6 combo",
        2 * letters + 5 + twist(two),
        letters - 1
    ));
    for reason in ["found already", "a: too short", "zzyzx: not on the grid", "not a word", ":R>"] {
        answer.says(reason);
    }
    assert_eq!(
        (answer.grid(), answer.score()),
        (puzzle.grid.clone(), one.points.total() + two.points.total() + 6 + twist(one) + twist(two))
    );

    app.skip(127);
    let end = ada.read("Round over").await;
    assert_eq!((&end.id, end.score()), (&answer.id, answer.score()));
    end.says("of your goal of 12").says("Worth learning").says("https://en.wiktionary.org/wiki/");
    assert_eq!(ada.words(&puzzle.words[0].text).await.says("too late").score(), answer.score());
    assert_eq!(app.numbers("SELECT points AS n FROM ledger").await, [i64::from(answer.score())]);
    assert_ne!(ada.press(&end, "Play again").await.says("Score: 0").grid(), puzzle.grid);
}

#[tokio::test]
async fn the_box_carries_the_grid_and_the_time() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    let ready = ada.slash("magicword rush", json!({ "lexicon": "small" })).await;
    // Let the bot record each answer as delivered before the next click or clock skip. Otherwise it
    // redraws the screen with a new upload, and the attachments compared below differ.
    app.settled().await;
    let round = ada.press(&ready, "Play").await;
    app.settled().await;
    app.skip(60);
    let form = ada.open_box(&round, "Type words").await;
    let seconds: u32 = form["title"].as_str().unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!((1..=60).contains(&seconds));
    let rows = round.alt().split_once("row by row: ").unwrap().1.replace(" / ", "\n");
    assert_eq!(form["components"][0], json!({ "type": 10, "content": format!("```\n{rows}\n```") }));

    let word = app.puzzle(&round).await.words[0].clone();
    let answer = ada.fill(&round, "Type words", &word.text).await;
    assert_eq!((&answer.id, &answer.attachments), (&round.id, &round.attachments));
    assert!(answer.score() >= word.points.total());
    ada.press(&answer, "Finish").await.says("Round over");
    ada.press(&answer, "Finish").await.says("Round over");
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM ledger").await, [1]);
}

#[tokio::test]
async fn a_running_grid_is_its_player_s_alone() {
    let app = TestApp::open().await;
    let (ada, bo) = (app.member("Ada"), app.member("Bo"));
    let round = start(&ada).await;
    ada.words("**@everyone** <@1>").await.says("\\*\\*@\u{200b}everyone");
    bo.run("magicword grid").await.says("You have no grid");
    assert_eq!(ada.slash("magicword rush", json!({ "lexicon": "small" })).await.grid(), round.grid());
    let history = app.standin.world().history.clone().unwrap();
    for message in history.iter().filter(|message| bo.can_see(message)) {
        assert!(message.attachments.is_empty());
        assert!(!message.text().contains("```"));
    }
}

#[tokio::test]
async fn a_round_and_the_generator_s_memory_outlast_a_restart() {
    let mut app = TestApp::open().await;
    let ada = app.member("Ada");
    let round = start(&ada).await;
    app.restart().await;
    assert!(ada.fill(&round, "Type words", &app.puzzle(&round).await.words[0].text).await.score() > 0);
    app.stop().await;
    app.skip(200);
    app.start().await;
    ada.read("Round over").await;
    start(&ada).await;
    assert_eq!(app.numbers("SELECT grids AS n FROM magicword_memories").await, [2]);
}

#[tokio::test]
async fn a_player_never_gets_the_same_grid_twice() {
    let app = TestApp::open().await;
    let (ada, bo) = (app.admin("Ada"), app.member("Bo"));
    let draft =
        ada.slash("lexicon upload", json!({ "file": ada.upload("one.txt", "aa"), "name": "one" })).await;
    ada.press(&draft, "Confirm").await;
    let rush = json!({ "lexicon": "one" });
    ada.slash("magicword rush", rush.clone()).await.says("120 seconds");
    ada.slash("magicword rush", rush.clone()).await.says("had all the grids");
    bo.slash("magicword rush", rush).await.says("120 seconds");
}

#[tokio::test]
async fn many_long_words_fit_one_answer() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    start(&ada).await;
    ada.words(&"x ".repeat(20)).await.says("Too fast!");
    app.skip(60);
    let answer = ada.words(&"_*_*_*_*_*_*_* ".repeat(26)).await;
    assert_eq!(
        answer.says("Send the rest again").says("Score: 0").text().matches("not on the grid").count(),
        25
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn words_that_are_sent_at_once_and_replayed_each_count_once() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    let words = app.puzzle(&start(&ada).await).await.words;
    join_all(words[..9].iter().map(|word| ada.words(&word.text))).await;
    app.replay("w");
    ada.run("magicword grid").await;
    app.skip(127);
    let score = i64::from(ada.read("Round over").await.score());
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM magicword_words").await, [9]);
    let points = app.numbers("SELECT points AS n FROM magicword_words WHERE verdict = 'scored'").await;
    assert_eq!((points.len(), points.iter().sum()), (9, score));
}

#[tokio::test]
async fn a_round_follows_its_player_to_another_channel() {
    let app = TestApp::open().await;
    let mut ada = app.member("Ada");
    let words = app.puzzle(&start(&ada).await).await.words;
    "11".clone_into(&mut ada.person.channel);
    let answer = ada.words(&words[0].text).await;
    app.eventually("SELECT channel_id AS n FROM screens", 11).await;
    app.skip(127);
    assert_eq!(ada.read("Round over").await.id, answer.id);
}
