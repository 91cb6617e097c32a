//! Uploaded lexicons, their edits, and imports that wait for `Confirm`.

use jiff::Timestamp;

use super::{Id, Reader, Result, Row, Scope, Transaction, sql};
use crate::magicword::lexicon::Edit;

#[derive(Clone, Debug)]
pub struct LexiconRow {
    pub scope: Scope,
    pub name: String,
    /// `None` for a scope's changes to a lexicon that everyone has.
    pub table: Option<Id>,
    pub spec: String,
}

pub struct DraftRow {
    pub name: String,
    pub table: Option<Id>,
    pub spec: String,
    /// The specification that was in play under its name when it was read.
    pub earlier_spec: Option<String>,
}

/// A scope's own lexicons and then everyone's: all of them, or those of one name.
pub async fn visible(db: &mut Reader, scope: Scope, name: Option<&str>) -> Result<Vec<LexiconRow>> {
    let select = sql!(
        "SELECT * FROM lexicons WHERE server_id IN ($1, $2) AND name = COALESCE($3, name) ORDER BY server_id = $2, name",
        scope,
        Scope::Everyone,
        name,
    );
    let read = |row: &Row| {
        Ok(LexiconRow {
            scope: row.get("server_id")?,
            name: row.get("name")?,
            table: row.get("table_id")?,
            spec: row.get("spec")?,
        })
    };
    select.list(db, read).await
}

/// Gives a lexicon a new revision and holds it, adding it with `spec` if the scope has no row for it.
/// Returns its specification.
pub async fn lock(tx: &mut Transaction, scope: Scope, name: &str, spec: &str) -> Result<String> {
    let upsert = sql!(
        "INSERT INTO lexicons (server_id, name, spec, revision) VALUES ($1, $2, $3, $4)
         ON CONFLICT (server_id, name) DO UPDATE SET revision = $4 RETURNING spec",
        scope,
        name,
        spec,
        Id::random(),
    );
    upsert.one(tx).await?.get("spec")
}

/// Sets a locked lexicon's specification, and its table if one is given.
pub async fn update(
    tx: &mut Transaction,
    scope: Scope,
    name: &str,
    spec: &str,
    table: Option<Id>,
) -> Result<()> {
    let update = sql!(
        "UPDATE lexicons SET spec = $3, table_id = COALESCE($4, table_id) WHERE server_id = $1 AND name = $2",
        scope,
        name,
        spec,
        table,
    );
    update.run(tx).await
}

/// Deletes a lexicon with its edits, and tells whether the scope had it.
pub async fn remove(tx: &mut Transaction, scope: Scope, name: &str) -> Result<bool> {
    let removed = sql!("DELETE FROM lexicons WHERE server_id = $1 AND name = $2", scope, name)
        .changes_a_row(tx)
        .await?;
    sql!("DELETE FROM lexicon_edits WHERE server_id = $1 AND name = $2", scope, name).run(tx).await?;
    sql!("DELETE FROM magicword_memories WHERE server_id = $1 AND lexicon = $2", scope, name).run(tx).await?;
    Ok(removed)
}

pub async fn table(db: &mut Reader, id: Id) -> Result<Vec<u8>> {
    sql!("SELECT content FROM lexicon_tables WHERE id = $1", id).one(db).await?.get("content")
}

/// Deletes expired drafts, and the tables that nothing uses any more.
pub async fn delete_unused(tx: &mut Transaction, now: Timestamp) -> Result<()> {
    sql!("DELETE FROM lexicon_drafts WHERE expires_at < $1", now).run(tx).await?;
    let delete = sql!(
        "DELETE FROM lexicon_tables WHERE id NOT IN (SELECT table_id FROM lexicons WHERE table_id IS NOT NULL)
         AND id NOT IN (SELECT table_id FROM lexicon_drafts WHERE table_id IS NOT NULL)"
    );
    delete.run(tx).await
}

pub async fn edits(db: &mut Reader, scope: Scope, name: &str) -> Result<Vec<Edit>> {
    let select = sql!(
        "SELECT * FROM lexicon_edits WHERE server_id = $1 AND name = $2 ORDER BY form, root, features",
        scope,
        name
    );
    let read = |row: &Row| {
        Ok(Edit {
            form: row.get("form")?,
            root: row.get("root")?,
            features: row.get("features")?,
            banned: row.get("banned")?,
        })
    };
    select.list(db, read).await
}

pub async fn add_edit(tx: &mut Transaction, scope: Scope, name: &str, edit: &Edit) -> Result<()> {
    let insert = sql!(
        "INSERT INTO lexicon_edits (server_id, name, form, root, features, banned) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT DO NOTHING",
        scope, name, &edit.form, &edit.root, &edit.features, edit.banned,
    );
    insert.run(tx).await
}

pub async fn remove_edits(tx: &mut Transaction, scope: Scope, name: &str, form: &str) -> Result<()> {
    sql!("DELETE FROM lexicon_edits WHERE server_id = $1 AND name = $2 AND form = $3", scope, name, form)
        .run(tx)
        .await
}

/// Starts a scope's import in place of any that waits for `Confirm`. `None` while another is being read.
pub async fn begin_draft(
    tx: &mut Transaction,
    scope: Scope,
    name: &str,
    now: Timestamp,
    until: Timestamp,
) -> Result<Option<Id>> {
    let upsert = sql!(
        "INSERT INTO lexicon_drafts (server_id, id, name, expires_at) VALUES ($1, $2, $3, $5)
         ON CONFLICT (server_id) DO UPDATE SET id = $2, name = $3, table_id = NULL, spec = NULL, expires_at = $5
         WHERE lexicon_drafts.table_id IS NOT NULL OR lexicon_drafts.expires_at < $4 RETURNING id",
        scope, Id::random(), name, now, until,
    );
    upsert.value("id", tx).await
}

/// Gives a draft its table, after which it waits for `Confirm`.
pub async fn finish_draft(
    tx: &mut Transaction,
    id: Id,
    table: Id,
    content: Vec<u8>,
    [spec, earlier_spec]: [&str; 2],
    until: Timestamp,
) -> Result<()> {
    sql!("INSERT INTO lexicon_tables (id, content) VALUES ($1, $2)", table, content).run(tx).await?;
    sql!(
        "UPDATE lexicon_drafts SET table_id = $2, spec = $3, expires_at = $4, earlier_spec = $5 WHERE id = $1",
        id,
        table,
        spec,
        until,
        earlier_spec,
    )
    .run(tx)
    .await
}

/// Removes a draft, and returns it if it is finished and has not expired.
pub async fn take_draft(
    tx: &mut Transaction,
    scope: Scope,
    id: Id,
    now: Timestamp,
) -> Result<Option<DraftRow>> {
    let delete = sql!("DELETE FROM lexicon_drafts WHERE server_id = $1 AND id = $2 RETURNING *", scope, id);
    let Some(row) = delete.first(tx).await? else { return Ok(None) };
    let fresh = row.get::<Timestamp>("expires_at")? >= now;
    let Some(spec) = row.get::<Option<String>>("spec")?.filter(|_| fresh) else { return Ok(None) };
    Ok(Some(DraftRow {
        name: row.get("name")?,
        table: row.get("table_id")?,
        spec,
        earlier_spec: row.get("earlier_spec")?,
    }))
}
