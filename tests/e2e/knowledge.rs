//! From games to facts: in the bot, and from a log.

use serde_json::json;

use crate::app::{Screen, TestApp, User};
use crate::cli::{Folder, failure};
use crate::decks::zoo;
use crate::finditout::{start, start_between, turn, win};

const GAME: &str = r#"{"id":"7","language":"xx","cards":["otter","mole","=hare"],"players":["p1","p2"],"secrets":["=hare","otter"],"started":"2021-08-26T14:06:00Z","ended":"2021-08-26T14:08:00Z","turns":[{"asker":0,"relation":"CapableOf","target":"Swim","reply":"yes","covered":["mole","=hare"],"at":"2021-08-26T14:07:40Z"}]}"#;

#[test]
fn a_log_is_exported_in_every_format_without_a_database() {
    let folder = Folder::new();
    folder.write("games.jsonl", format!("{GAME}\n{}\n", GAME.replace("p1", "p3").replace("p2", "p4")));
    let export = |what: &str| folder.output(&format!("knowledge {what} --from games.jsonl"));
    assert!(export("export assertions").contains("\n7\t1\tCapableOf\tSwim\tmole\t-1\tM\txx\t"));
    assert!(export("export facts --format csv").contains("\n'=hare,CapableOf,swim,-1,"));
    assert!(
        export("export pairs --format jsonl")
            .contains(r#"{"has":"otter","lacks":"mole","relation":"CapableOf","target":"swim""#)
    );
    assert!(
        export("export facts --format conceptnet").contains("\t/r/NotCapableOf\t/c/xx/mole\t/c/xx/swim\t")
    );
    assert!(export("stats").contains("\nassertions a minute\t1.5\n"));
    assert_eq!(export("sample").lines().count(), 7);
    export("export all --to out");
    assert_eq!(folder.output("knowledge export facts --from out/games.jsonl"), export("export facts"));
    assert!(folder.has("out/pictures.tsv"));
    assert!(folder.has("out/typicality.tsv"));
    assert!(!folder.has("tilesleuth.db"));
    assert!(
        failure(&mut folder.command("knowledge export all --from games.jsonl --to .")).contains("overwrite")
    );
    assert!(failure(&mut folder.command("knowledge stats")).contains("--from"));
}

#[test]
fn a_log_reads_alike_however_it_was_saved_and_a_bad_line_is_named() {
    let folder = Folder::new();
    let stats = |bytes: Vec<u8>| {
        folder.write("log", bytes);
        folder.output("knowledge stats --from log")
    };
    let windows = format!("\u{feff}{GAME}\r\n\r\n");
    assert_eq!(stats(GAME.into()), stats(windows.encode_utf16().flat_map(u16::to_le_bytes).collect()));
    assert_eq!(stats(GAME.into()), stats(windows.into()));
    for (line, cause) in [
        (GAME.replacen("mole", "vole", 1), "“mole” is not among"),
        ("[".repeat(2 << 20), "over 1 MiB"),
        ("{".into(), "format"),
    ] {
        folder.write("log", format!("{GAME}\n{line}"));
        let error = failure(&mut folder.command("knowledge stats --from log"));
        assert!(error.contains("log, line 2: "), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}

#[tokio::test]
async fn a_server_sees_what_it_taught_and_is_asked_for_a_second_opinion() {
    let app = TestApp::open().await;
    let admin = app.admin("Admin");
    admin
        .press(
            &admin
                .slash("deck upload", json!({ "name": "zoo", "file": admin.upload("z.zip", zoo(&[])) }))
                .await,
            "Confirm",
        )
        .await;
    crate::settings::set(&admin, "deck", "zoo").await;
    let (first, second) = start(&app, json!({})).await;
    let lacking = turn(&first, &second, "Tails", 3).await.remove(0);
    win(&second, &first).await;
    app.eventually("SELECT turns AS n FROM knowledge_totals", 1).await;

    let pair = json!({ "first": second.board.secret(), "second": lacking });
    admin
        .slash("knowledge compare", pair)
        .await
        .says(&format!("**{}**: Does your object have tails?", second.board.secret()));
    first.user.run("knowledge stats").await.says("Judgements of cards: **8**");
    let (third, fourth) = start(&app, json!({})).await;
    third.user.press(&third.board, "Does your object have tails?").await;
    fourth.user.read("### Does your object have tails?").await;
}

/// Two new players of a server ask about a target. Returns the asker, and the cards that they covered.
async fn teach(app: &TestApp, server: &str, target: &str) -> (User, Vec<String>) {
    const TURNS: &str = "SELECT COALESCE(MAX(turns), 0) AS n FROM knowledge_totals";
    let [ada, bo] = ["Ada", "Bo"].map(|name| User::join(&app.standin, name, server, false));
    let ((first, second), turns) =
        (start_between(app, ada, bo, json!({})).await, app.numbers(TURNS).await[0]);
    let cards = turn(&first, &second, target, 4).await;
    win(&second, &first).await;
    app.skip(600);
    app.eventually(TURNS, turns + 1).await;
    (first.user, cards)
}

/// Of any of the cards, since an earlier game may have said the opposite of one.
async fn reads(reader: &User, cards: &[String], target: &str) -> bool {
    let mut all = String::new();
    for card in cards {
        all += &reader.slash("knowledge about", json!({ "card": card })).await.text();
    }
    all.contains(target)
}

#[tokio::test]
async fn a_target_leaves_its_server_once_three_have_used_it_and_only_if_it_is_in_the_lexicon() {
    let app = TestApp::open().await;
    let stranger = User::join(&app.standin, "Far", "9", false);
    for (target, is_a_word) in [("a zorb", false), ("a nest", true)] {
        for server in ["1", "2", "3"] {
            let (asker, cards) = teach(&app, server, target).await;
            assert!(reads(&asker, &cards, target).await);
            assert_eq!(reads(&stranger, &cards, target).await, is_a_word && server == "3", "{target}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_operator_blocks_a_topic_and_discounts_a_player() {
    const UNWEIGHED: &str = "SELECT (SELECT COUNT(*) FROM knowledge_topics WHERE due_at IS NOT NULL)
        + (SELECT COUNT(*) FROM finditout_games WHERE study_at IS NOT NULL) AS n";
    let app = TestApp::open().await;
    let (asker, cards) = teach(&app, "1", "a zorb").await;
    let (topics, _) = app.output("knowledge topics").await;
    assert!(topics.contains("\nen/HasA/zorb\t1\t"), "{topics}");
    assert!(app.output("knowledge players en/HasA/zorb").await.0.contains(asker.id()));
    for command in ["block en/HasA/zorb".to_owned(), format!("discount {}", asker.id())] {
        for (undo, is_shown) in [("", false), (" --undo", true)] {
            app.output(&format!("knowledge {command}{undo}")).await;
            app.skip(600);
            app.eventually(UNWEIGHED, 0).await;
            assert_eq!(reads(&asker, &cards, "zorb").await, is_shown, "{command}{undo}");
        }
    }
    assert!(failure(&mut app.command("knowledge players en/HasA/blorb")).contains("no topic"));
}
