//! Authors' sets of conquer grids.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Id, Reader, Result, Row, Scope, Transaction, Venue, json, sql};
use crate::magicword::authoring::Task;

#[derive(Clone, Debug, Serialize)]
pub struct Set {
    pub id: Id,
    pub name: String,
    pub author: Id,
    pub lexicon: String,
    pub published: bool,
    pub pages: Vec<Page>,
    pub revision: i64,
}

/// A grid, and the tasks that it was built from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Page {
    pub grid: Id,
    pub tasks: Vec<Task>,
}

pub async fn all(db: &mut Reader, scope: Scope) -> Result<Vec<Set>> {
    sql!("SELECT * FROM magicword_sets WHERE server_id = $1 ORDER BY name", scope).list(db, set).await
}

/// The names of a scope's published sets, and of a player's own.
pub async fn names(db: &mut Reader, scope: Scope, player: Option<Id>) -> Result<Vec<String>> {
    let select = sql!(
        "SELECT name FROM magicword_sets WHERE server_id = $1 AND (published = 1 OR author_id = $2) ORDER BY name",
        scope,
        player,
    );
    select.column("name", db).await
}

pub async fn by_author(db: &mut Reader, scope: Scope, author: Id) -> Result<Vec<Set>> {
    sql!("SELECT * FROM magicword_sets WHERE server_id + 0 = $1 AND author_id = $2", scope, author)
        .list(db, set)
        .await
}

pub async fn find(db: &mut Reader, scope: Scope, name: &str) -> Result<Option<Set>> {
    sql!("SELECT * FROM magicword_sets WHERE server_id = $1 AND name = $2", scope, name).find(db, set).await
}

pub async fn author(db: &mut Reader, set: Id) -> Result<Option<Id>> {
    sql!("SELECT author_id FROM magicword_sets WHERE id = $1", set).value("author_id", db).await
}

pub async fn scope_if_published(db: &mut Reader, set: Id) -> Result<Option<Scope>> {
    sql!("SELECT server_id FROM magicword_sets WHERE id = $1 AND published = 1", set)
        .value("server_id", db)
        .await
}

/// The names of a scope's sets that are built on a lexicon.
pub async fn built_on(db: &mut Reader, scope: Scope, lexicon: &str) -> Result<Vec<String>> {
    sql!(
        "SELECT name FROM magicword_sets WHERE server_id = $1 AND lexicon = $2 ORDER BY name",
        scope,
        lexicon
    )
    .column("name", db)
    .await
}

/// The name of the oldest published set that no massive round in this channel has used.
pub async fn next_unplayed(db: &mut Reader, venue: Venue) -> Result<Option<String>> {
    let select = sql!(
        "SELECT name FROM magicword_sets s WHERE server_id = $1 AND published = 1 AND pages <> '[]' AND NOT EXISTS
         (SELECT 1 FROM magicword_contests c WHERE c.set_id = s.id AND c.format = 'massive' AND c.channel_id = $2)
         ORDER BY created_at LIMIT 1",
        venue.scope, venue.channel,
    );
    select.value("name", db).await
}

/// Saves a set, and tells whether it could: not if another has changed it since it was read, or taken its name.
pub async fn save(tx: &mut Transaction, scope: Scope, set: &Set, now: Timestamp) -> Result<bool> {
    let upsert = sql!(
        "INSERT INTO magicword_sets (id, server_id, name, author_id, lexicon, published, pages, version, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8 + 1, $9)
         ON CONFLICT (server_id, name) DO UPDATE SET published = $6, pages = $7, version = $8 + 1
         WHERE magicword_sets.id = $1 AND magicword_sets.version = $8",
        set.id, scope, &set.name, set.author, &set.lexicon, set.published, json(&set.pages), set.revision, now,
    );
    upsert.changes_a_row(tx).await
}

pub async fn delete(tx: &mut Transaction, id: Id) -> Result<()> {
    sql!("DELETE FROM magicword_sets WHERE id = $1", id).run(tx).await
}

fn set(row: &Row) -> Result<Set> {
    Ok(Set {
        id: row.get("id")?,
        name: row.get("name")?,
        author: row.get("author_id")?,
        lexicon: row.get("lexicon")?,
        published: row.get("published")?,
        pages: row.json("pages")?,
        revision: row.get("version")?,
    })
}
