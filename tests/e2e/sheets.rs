//! Vocabulary sheets, in Discord and on the command line.

use serde_json::json;

use crate::app::{Screen, TestApp};
use crate::cli::Folder;

#[tokio::test]
async fn other_columns_take_the_place_of_those_that_were_read() {
    let mut app = TestApp::open().await;
    let ada = app.member("Ada");
    ada.slash("author word", json!({ "set": "mine", "word": "lion", "clue": "roars", "lexicon": "small" }))
        .await;
    let file = ada.upload("week.csv", "Word,Meaning,Spanish\nLöwe,lion,león\nMeer,sea,mar");
    let first = ada.slash("author import", json!({ "set": "mine", "file": file })).await;
    first
        .says("Words: column 1 (“Word”) · clues: column 2")
        .says("Not read: column 3")
        .says("which has 0 of 2");
    app.restart().await;

    let swapped = ada.select(&first, "Take the words", &["1"]).await;
    swapped.says("Objectives in all: 2").says("Löwe → **lion**").says("Replaced (1): lion (roars)");
    assert!(!swapped.text().contains("Most of these"));
    let last = ada.select(&swapped, "Take the clues", &["2"]).await;
    last.says("mar → **sea**").says("Objectives in all: 2");
    ada.slash("author remove", json!({ "set": "mine", "objective": "Sea." }))
        .await
        .says("Objectives in all: 1");
    ada.select(&last, "Take the clues", &["none"]).await.says("has changed since");
}

#[tokio::test]
async fn words_that_differ_by_an_accent_are_both_kept() {
    let app = TestApp::open().await;
    let ada = app.admin("Ada");
    ada.slash("lexicon set", json!({ "name": "small", "accents": "strip" })).await;
    let word = |word, clue| json!({ "set": "mine", "word": word, "clue": clue, "lexicon": "small" });
    ada.slash("author word", word("pêche", "peach")).await;
    ada.slash("author word", word("péché", "sin")).await.says("Objectives in all: 2").says("grid 2 of 2");
    let remove = |word| json!({ "set": "mine", "objective": word });
    ada.slash("author remove", remove("peche")).await.says("no such objective");
    ada.slash("author remove", remove("péché")).await.says("peach → **pêche**");
}

#[test]
fn set_check_prints_what_a_sheet_gives() {
    let folder = Folder::new();
    folder.write("week.csv", "No.;Meaning;Word\n1;=heart;cœur (m.)\n2;dog;\n3;a lot;beau coup\n");
    let output = folder.command("set check week.csv --lexicon fr.tsv").output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "word\tclue\ncœur\t'=heart\n");
    let told = String::from_utf8(output.stderr).unwrap();
    for part in [
        "Words: column 3",
        "line 3, “2 dog”: it has no word",
        "line 4, “beau coup”: it is more than one word",
    ] {
        assert!(told.contains(part), "{told}");
    }
    assert!(folder.output("set check week.csv --lexicon fr.tsv --words 2 --clues 3").contains("\ndog\t\n"));
}

#[test]
fn an_xls_workbook_is_read_like_any_sheet() {
    let folder = Folder::new();
    folder.write("old.xls", include_bytes!("../data/sheets/old.xls"));
    assert_eq!(
        folder.output("set check old.xls --lexicon fr.tsv"),
        "word\tclue\ncœur\theart\nchanter\tto sing\n"
    );
}
