//! Each author's last vocabulary sheet, for as long as its columns can be chosen again.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Id, Reader, Result, Scope, Transaction, json, sql};
use crate::magicword::authoring::Task;
use crate::magicword::authoring::sheet::{Columns, Rows};

#[derive(Serialize, Deserialize)]
pub struct SheetRow {
    pub set: String,
    pub lexicon: String,
    pub rows: Rows,
    pub columns: Columns,
    /// The tasks on each of the set's grids before the sheet was added, and after.
    pub earlier: Vec<Vec<Task>>,
    pub later: Vec<Vec<Task>>,
}

/// Stores a sheet in place of its author's last, and returns its id.
pub async fn save(
    tx: &mut Transaction,
    scope: Scope,
    author: Id,
    sheet: &SheetRow,
    until: Timestamp,
) -> Result<Id> {
    let id = Id::random();
    let upsert = sql!(
        "INSERT INTO magicword_sheets (player_id, id, server_id, state, expires_at) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player_id) DO UPDATE SET id = $2, server_id = $3, state = $4, expires_at = $5",
        author, id, scope, json(sheet), until,
    );
    upsert.run(tx).await.map(|()| id)
}

pub async fn find(db: &mut Reader, author: Id, id: Id) -> Result<Option<SheetRow>> {
    sql!("SELECT state FROM magicword_sheets WHERE player_id = $1 AND id = $2", author, id)
        .find(db, |row| row.json("state"))
        .await
}

pub async fn delete_expired(tx: &mut Transaction, now: Timestamp) -> Result<()> {
    sql!("DELETE FROM magicword_sheets WHERE expires_at < $1", now).run(tx).await
}
