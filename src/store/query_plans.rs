//! Erasure, purging and pruning hold SQLite's one writer, so none of their statements may read a large table whole.

use super::{Store, attempts, erasure, parties, pruning, purge, query};

/// These hold only what is under way.
const SMALL_TABLES: [&str; 2] = ["changes", "deadlines"];

async fn plan(store: &Store, statement: &str) -> Vec<String> {
    let with_values =
        ["$rows", "$1", "$2", "$3"].iter().fold(statement.to_owned(), |sql, name| sql.replace(name, "7"));
    let mut tx = store.write().await.unwrap();
    let steps = query(format!("EXPLAIN QUERY PLAN {with_values}")).all(&mut tx).await.unwrap();
    steps.iter().map(|step| step.get("detail").unwrap()).collect()
}

#[tokio::test]
async fn no_large_table_is_scanned() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&format!("sqlite://{}/plans.db", folder.path().display())).await.unwrap();
    let statements = [
        &[erasure::RUNNING_GAMES, erasure::SOME_GAMES, erasure::SOME_ATTEMPTS, erasure::OPEN_CONTESTS][..],
        &erasure::UNLINKING_GAME,
        &erasure::BATCHES,
        &erasure::REST,
        &attempts::DELETION,
        &[purge::SOME_GAMES, purge::SOME_ATTEMPTS, purge::SOME_CONTESTS, pruning::DELETE_GRID],
        &[
            purge::SOME_PARTIES,
            purge::SOME_PROFILES,
            purge::PARTY_GAMES,
            pruning::UNPLAYED_PARTIES,
            parties::SOME_OF_PLAYER,
        ],
        &purge::PARTY_DELETION,
        &purge::GAME_DELETION,
        &purge::CONTEST_DELETION,
        &purge::BATCHES,
        &purge::REST,
    ];
    let mut scans = Vec::new();
    for statement in statements.concat() {
        for step in plan(&store, statement).await {
            let scanned = step.strip_prefix("SCAN ").and_then(|rest| rest.split(' ').next());
            if scanned.is_some_and(|table| !SMALL_TABLES.contains(&table)) {
                scans.push(format!("{step} in {statement}"));
            }
        }
    }
    assert_eq!(scans, [""; 0]);

    // Another index would serve these too, and walk all of history.
    for (statement, index) in [
        (pruning::DELETE_CHALLENGES, "finditout_games_not_started"),
        (pruning::UNPLAYED_ATTEMPTS, "magicword_attempts_not_started"),
        (pruning::OLD_GRIDS, "magicword_grids_to_prune"),
    ] {
        let plan = plan(&store, statement).await;
        assert!(plan.iter().any(|step| step.contains(index)), "{plan:?}");
    }
}
