//! Consent, a player's own data, and erasure.

use serde_json::{Value, json};
use tilesleuth::internal::store::UserId;

use crate::finditout::{start, turn, win};
use crate::hall::{Hall, Screen, User};
use crate::release::fill;
use crate::store::contents;

#[tokio::test]
async fn an_export_holds_only_the_turns_of_those_who_share() {
    let hall = Hall::open().await;
    let (first, second) = start(&hall, json!({})).await;
    first.board.says("only if you opt in");
    turn(&first, &second, "a tail", 3).await;
    turn(&second, &first, "legs", 3).await;
    let (end, _) = win(&first, &second).await;
    let export = async || hall.output("knowledge export games").await;
    assert_eq!(export().await.0, "");

    first.user.press(&end, "Share my turns with research").await.says("You share");
    let (log, note) = export().await;
    assert!(
        log.contains("a tail")
            && !log.contains("legs")
            && !log.contains(first.user.id())
            && note.contains("1 are left out")
    );
    let players = |log: &str| serde_json::from_str::<Value>(log).unwrap()["players"].clone();
    assert_ne!(players(&log)[0], players(&export().await.0)[0]);

    first.user.slash("privacy share", json!({ "on": false })).await.says("do not share");
    assert_eq!(export().await.0, "");
    assert_eq!(hall.numbers("SELECT shares AS n FROM consents ORDER BY interaction_id").await, [1, 0]);
    let own = String::from_utf8(hall.file(&first.user.run("privacy export").await, ".json")).unwrap();
    assert!(own.contains("a tail") && own.contains(first.user.id()) && !own.contains(second.user.id()));
}

#[tokio::test]
async fn an_erased_player_is_in_no_table() {
    let hall = Hall::open().await;
    let (ada, bo) = fill(&hall).await;
    let inner = hall.store.player(UserId(ada.id().parse().unwrap())).await.unwrap().id.to_string();
    let holding = async |marks: &[&str]| {
        let tables = contents(&hall.store).await.into_iter();
        tables
            .filter(|(_, rows)| rows.iter().any(|row| marks.iter().any(|mark| row.contains(mark))))
            .map(|(name, _)| name)
            .collect::<Vec<_>>()
    };
    // A new table that can name a player fails here until `fill` puts one in it.
    let (schema, held) = (include_str!("../../migrations/0001_start.sql"), holding(&[&inner]).await);
    for table in schema.split("CREATE TABLE ").filter(|table| table.contains("REFERENCES players")) {
        assert!(held.contains(&table.split(' ').next().unwrap()), "{table}");
    }
    let points = bo.run("profile").await.between("with ", " points").parse::<i64>().unwrap();

    let warning = ada.run("privacy delete").await;
    assert_eq!(holding(&[&inner]).await, held);
    ada.press(&warning, "Confirm").await.says("is deleted");
    bo.run("finditout board").await.says("You win").says("Someone resigned");
    hall.eventually("SELECT COUNT(*) AS n FROM knowledge_topics WHERE due_at IS NOT NULL", 0).await;
    hall.settled().await;
    assert_eq!(holding(&[&inner, ada.id(), "Ada", "whiskers"]).await, [""; 0]);
    assert!(
        points > 0 && bo.run("profile").await.between("with ", " points").parse::<i64>().unwrap() >= points
    );
}

#[tokio::test]
async fn a_server_s_data_goes_thirty_days_after_it_removes_the_bot() {
    let hall = Hall::open().await;
    fill(&hall).await;
    let far = User::join(&hall.standin, "Far", "2", true);
    far.slash("settings", json!({ "locks": false })).await;
    for (id, unavailable) in [("2", true), ("1", false)] {
        hall.standin.world().dispatch("GUILD_DELETE", &json!({ "id": id, "unavailable": unavailable }));
    }
    hall.eventually("SELECT id AS n FROM servers WHERE left_at IS NOT NULL", 1).await;
    hall.skip(29 * 86_400);
    hall.eventually("SELECT COUNT(*) AS n FROM interactions", 0).await;
    assert_eq!(hall.numbers("SELECT COUNT(*) AS n FROM decks").await, [1]);
    hall.skip(2 * 86_400);
    hall.eventually("SELECT COUNT(*) AS n FROM servers", 0).await;
    hall.skip(3600);
    hall.eventually(
        "SELECT (SELECT COUNT(*) FROM knowledge_topics) + (SELECT COUNT(*) FROM lexicon_tables) AS n",
        0,
    )
    .await;
    let left =
        contents(&hall.store).await.into_iter().filter(|(_, rows)| !rows.is_empty()).map(|(name, _)| name);
    let mut left: Vec<_> = left.collect();
    left.retain(|name| !["magicword_clocks", "knowledge_totals"].contains(name));
    assert_eq!(left, ["consents", "players", "settings", "wordbox"]);
    assert_eq!(hall.numbers("SELECT DISTINCT server_id AS n FROM settings").await, [2]);
}
