//! Consent, a player's own data, and erasure.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tilesleuth::internal::store::query;

use crate::app::{Screen, TestApp, User};
use crate::finditout::{start, turn, win};
use crate::release::fill;
use crate::store::contents;

#[tokio::test]
async fn an_export_holds_only_the_turns_of_those_who_share() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    first.user.read("only if you opt in").await;
    turn(&first, &second, "a tail", 3).await;
    turn(&second, &first, "legs", 3).await;
    let (end, _) = win(&first, &second).await;
    let export = async || app.output("knowledge export games").await;
    assert_eq!(export().await.0, "");

    first.user.press(&end, "Share my turns with research").await.says("You share");
    let (log, note) = export().await;
    assert!(log.contains("a tail"));
    assert!(!log.contains("legs"));
    assert!(!log.contains(first.user.id()));
    assert!(note.contains("1 are left out"));
    let players = |log: &str| serde_json::from_str::<Value>(log).unwrap()["players"].clone();
    assert_ne!(players(&log)[0], players(&export().await.0)[0]);

    first.user.slash("privacy share", json!({ "on": false })).await.says("do not share");
    assert_eq!(export().await.0, "");
    assert_eq!(app.numbers("SELECT shares AS n FROM consents ORDER BY interaction_id").await, [1, 0]);
    let own = String::from_utf8(app.file(&first.user.run("privacy export").await, ".json")).unwrap();
    assert!(own.contains("a tail"));
    assert!(own.contains(first.user.id()));
    assert!(!own.contains(second.user.id()));
}

/// Each table that any migration makes, and whether any migration gives it a column that can name a player.
fn tables_of_all_migrations() -> BTreeMap<String, bool> {
    let mut tables = BTreeMap::new();
    for file in std::fs::read_dir("migrations").unwrap() {
        let sql = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let sql =
            sql.lines().filter(|line| !line.trim_start().starts_with("--")).collect::<Vec<_>>().join(" ");
        for statement in sql.split(';') {
            if let ["CREATE" | "ALTER", "TABLE", name, ..] =
                statement.split_whitespace().collect::<Vec<_>>()[..]
            {
                let names_a_player = ["REFERENCES players", "player_id", "user_id"]
                    .iter()
                    .any(|mark| statement.contains(mark));
                *tables.entry(name.to_owned()).or_default() |= names_a_player;
            }
        }
    }
    tables
}

#[tokio::test]
async fn an_erased_player_is_in_no_table() {
    let app = TestApp::open().await;
    let (ada, bo) = fill(&app).await;
    let key = app.player(ada.id().parse().unwrap()).await;
    let (inner, mut tx) = (key.to_string(), app.store.write().await.unwrap());
    // The running front takes its own changes at once, so this one is for a front that is away.
    let change = query(
        "INSERT INTO changes (id, front, subject_id, kind, player_id, server_id, channel_id, at)
         VALUES (1, 'away', 1, 'game', $1, 1, 1, 0)",
    );
    change.bind(key).run(&mut tx).await.unwrap();
    tx.commit().await.unwrap();
    let holding = async |marks: &[&str]| {
        let tables = contents(&app.store).await.into_iter();
        tables
            .filter(|(_, rows)| rows.iter().any(|row| marks.iter().any(|mark| row.contains(mark))))
            .map(|(name, _)| name)
            .collect::<Vec<_>>()
    };
    // A new table that can name a player fails here until `fill` gives Ada a row in it.
    let (tables, held) = (tables_of_all_migrations(), holding(&[&inner]).await);
    assert_eq!(contents(&app.store).await.into_keys().collect::<Vec<_>>(), tables.keys().collect::<Vec<_>>());
    for (table, names_a_player) in &tables {
        assert_eq!(held.contains(&table.as_str()), *names_a_player, "{table}");
    }
    let points = bo.run("profile").await.between("with ", " points").parse::<i64>().unwrap();

    let warning = ada.run("privacy delete").await;
    assert_eq!(holding(&[&inner]).await, held);
    let board = ada.run("finditout board").await;
    app.settled().await;
    ada.press(&warning, "Confirm").await.says("is deleted");
    assert!(!app.standin.world().messages.contains_key(&board.id));
    let end = bo.run("finditout board").await;
    assert!(!end.says("You win").says("Someone resigned").text().lines().any(|line| line.ends_with(": ")));
    bo.read("Someone **0**").await;
    app.eventually("SELECT COUNT(*) AS n FROM knowledge_topics WHERE due_at IS NOT NULL", 0).await;
    app.settled().await;
    assert_eq!(holding(&[&inner, ada.id(), "Ada", "whiskers"]).await, [""; 0]);
    assert!(points > 0);
    assert!(bo.run("profile").await.between("with ", " points").parse::<i64>().unwrap() >= points);
}

#[tokio::test]
async fn a_server_s_data_goes_thirty_days_after_it_removes_the_bot() {
    let app = TestApp::open().await;
    fill(&app).await;
    // As version 0.1.0 kept them.
    app.execute("UPDATE profiles SET server_id = 1").await;
    let far = User::join(&app.standin, "Far", "2", true);
    far.slash("settings", json!({ "locks": false })).await;
    for (id, unavailable) in [("2", true), ("1", false)] {
        app.standin.world().dispatch("GUILD_DELETE", &json!({ "id": id, "unavailable": unavailable }));
    }
    app.eventually("SELECT id AS n FROM servers WHERE left_at IS NOT NULL", 1).await;
    app.skip(29 * 86_400);
    app.eventually("SELECT COUNT(*) AS n FROM interactions", 0).await;
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM decks").await, [1]);
    app.skip(2 * 86_400);
    app.eventually("SELECT id AS n FROM servers", 2).await;
    app.skip(3600);
    app.eventually(
        "SELECT (SELECT COUNT(*) FROM knowledge_topics) + (SELECT COUNT(*) FROM lexicon_tables) AS n",
        0,
    )
    .await;
    let left =
        contents(&app.store).await.into_iter().filter(|(_, rows)| !rows.is_empty()).map(|(name, _)| name);
    let mut left: Vec<_> = left.collect();
    left.retain(|name| {
        ![
            "magicword_clocks",
            "knowledge_totals",
            "shards",
            "stranger_rooms",
            "magicword_grids",
            "magicword_memories",
        ]
        .contains(name)
    });
    assert_eq!(
        left,
        [
            "blocks",
            "consents",
            "learners",
            "players",
            "preferences",
            "profiles",
            "secrets",
            "servers",
            "settings",
            "wordbox"
        ]
    );
    assert_eq!(app.numbers("SELECT DISTINCT server_id AS n FROM settings").await, [2]);
    let grids = "SELECT server_id AS n FROM magicword_grids UNION SELECT server_id FROM magicword_memories";
    assert_eq!(app.numbers(grids).await, [0]);
}
