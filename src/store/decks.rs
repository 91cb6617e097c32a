//! Uploaded decks.

use jiff::Timestamp;

use super::{Id, Reader, Result, Scope, Transaction, json, sql, values};
use crate::finditout::deck::Deck;

/// A scope's own deck of a name, or else everyone's.
pub async fn find(db: &mut Reader, scope: Scope, name: &str) -> Result<Option<Deck>> {
    let select = sql!(
        "SELECT state FROM decks WHERE server_id IN ($1, $2) AND name = $3 AND status = 'live' ORDER BY server_id = $2",
        scope,
        Scope::Everyone,
        name,
    );
    select.find(db, |row| row.json("state")).await
}

pub async fn names(db: &mut Reader, scope: Scope) -> Result<Vec<String>> {
    let select = sql!(
        "SELECT DISTINCT name FROM decks WHERE server_id IN ($1, $2) AND status = 'live' ORDER BY name",
        scope,
        Scope::Everyone,
    );
    select.column("name", db).await
}

/// Keeps a deck until it is confirmed, in place of any that waits. `add_pictures` completes it.
pub async fn add_draft(
    tx: &mut Transaction,
    scope: Scope,
    id: Id,
    deck: &Deck,
    now: Timestamp,
) -> Result<()> {
    sql!("DELETE FROM decks WHERE server_id = $1 AND status = 'draft'", scope).run(tx).await?;
    let insert = sql!(
        "INSERT INTO decks (id, server_id, name, status, state, changed_at) VALUES ($1, $2, $3, 'draft', $4, $5)",
        id,
        scope,
        &deck.name,
        json(deck),
        now,
    );
    insert.run(tx).await
}

/// Adds PNG files under their names.
pub async fn add_pictures(tx: &mut Transaction, deck: Id, pictures: &[(&String, &Vec<u8>)]) -> Result<()> {
    let rows = pictures.iter().map(|&(name, png)| values![name, deck, png.clone()]).collect();
    sql!("INSERT INTO deck_pictures (name, deck_id, png) VALUES $rows").run_for(rows, tx).await
}

/// Puts a draft in place of the scope's deck of its name, and returns that name.
pub async fn confirm_draft(
    tx: &mut Transaction,
    scope: Scope,
    id: Id,
    now: Timestamp,
) -> Result<Option<String>> {
    let lock = sql!(
        "UPDATE decks SET changed_at = $3 WHERE server_id = $1 AND id = $2 AND status = 'draft' RETURNING name",
        scope,
        id,
        now,
    );
    let Some(name) = lock.value::<String>("name", tx).await? else { return Ok(None) };
    remove(tx, scope, &name, now).await?;
    sql!("UPDATE decks SET status = 'live' WHERE id = $1", id).run(tx).await?;
    Ok(Some(name))
}

/// Deletes a draft, and tells whether the scope had it.
pub async fn discard_draft(tx: &mut Transaction, scope: Scope, id: Id) -> Result<bool> {
    sql!("DELETE FROM decks WHERE server_id = $1 AND id = $2 AND status = 'draft'", scope, id)
        .changes_a_row(tx)
        .await
}

/// Takes a deck out of play, and tells whether the scope had it. Its pictures stay for the games under way.
pub async fn remove(tx: &mut Transaction, scope: Scope, name: &str, now: Timestamp) -> Result<bool> {
    let update = sql!(
        "UPDATE decks SET status = 'removed', changed_at = $3 WHERE server_id = $1 AND name = $2 AND status = 'live'",
        scope,
        name,
        now,
    );
    update.changes_a_row(tx).await
}

/// Deletes one old draft or removed deck, and tells whether there was one.
pub async fn delete_one_unused(
    tx: &mut Transaction,
    drafted_before: Timestamp,
    removed_before: Timestamp,
) -> Result<bool> {
    let delete = sql!(
        "DELETE FROM decks WHERE id IN (SELECT id FROM decks
         WHERE status = 'draft' AND changed_at < $1 OR status = 'removed' AND changed_at < $2 LIMIT 1)",
        drafted_before,
        removed_before,
    );
    delete.changes_a_row(tx).await
}
