//! Uploaded lexicons, their edits, and imports that wait for `Confirm`.

use jiff::Timestamp;

use super::row::Row;
use super::{Db, Id, Result, ServerId, query};

#[derive(Clone, Debug)]
pub struct Stored {
    pub server: ServerId,
    pub name: String,
    /// `None` for a server's changes to a lexicon that all servers have.
    pub table: Option<Id>,
    pub spec: String,
    /// New with every change, so that caches notice.
    pub revision: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub form: String,
    pub root: String,
    pub features: String,
    pub banned: bool,
}

impl Db {
    /// A server's own lexicons and then the operator's, all of them or those of one name.
    pub async fn lexicons(&mut self, server: ServerId, name: Option<&str>) -> Result<Vec<Stored>> {
        let select = query(
            "SELECT * FROM lexicons WHERE server_id IN (0, $1) AND name = COALESCE($2, name) ORDER BY server_id DESC, name",
        );
        let stored = |row: &Row| {
            Ok(Stored {
                server: row.get("server_id")?,
                name: row.get("name")?,
                table: row.get("table_id")?,
                spec: row.get("spec")?,
                revision: row.get("revision")?,
            })
        };
        select.bind(server).bind(name).all(self).await?.iter().map(stored).collect()
    }

    /// Gives a lexicon a new revision and holds it, adding it with `spec` if the server has no row for it.
    /// Returns its specification.
    pub async fn lock_lexicon(&mut self, server: ServerId, name: &str, spec: &str) -> Result<String> {
        let upsert = query(
            "INSERT INTO lexicons (server_id, name, spec, revision) VALUES ($1, $2, $3, $4)
             ON CONFLICT (server_id, name) DO UPDATE SET revision = $4 RETURNING spec",
        );
        upsert.bind(server).bind(name).bind(spec).bind(Id::random()).one(self).await?.get("spec")
    }

    /// Sets a locked lexicon's specification, and its table if one is given.
    pub async fn update_lexicon(
        &mut self,
        server: ServerId,
        name: &str,
        spec: &str,
        table: Option<Id>,
    ) -> Result<()> {
        let update = query(
            "UPDATE lexicons SET spec = $3, table_id = COALESCE($4, table_id) WHERE server_id = $1 AND name = $2",
        );
        update.bind(server).bind(name).bind(spec).bind(table).run(self).await.map(drop)
    }

    /// Tells whether the server had it.
    pub async fn remove_lexicon(&mut self, server: ServerId, name: &str) -> Result<bool> {
        let removed = query("DELETE FROM lexicons WHERE server_id = $1 AND name = $2")
            .bind(server)
            .bind(name)
            .run(self)
            .await?;
        query("DELETE FROM lexicon_edits WHERE server_id = $1 AND name = $2")
            .bind(server)
            .bind(name)
            .run(self)
            .await?;
        query("DELETE FROM magicword_memories WHERE server_id = $1 AND lexicon = $2")
            .bind(server)
            .bind(name)
            .run(self)
            .await?;
        Ok(removed == 1)
    }

    pub async fn lexicon_table(&mut self, id: Id) -> Result<Vec<u8>> {
        query("SELECT content FROM lexicon_tables WHERE id = $1").bind(id).one(self).await?.get("content")
    }

    pub async fn add_lexicon_table(&mut self, content: Vec<u8>) -> Result<Id> {
        let id = Id::random();
        query("INSERT INTO lexicon_tables (id, content) VALUES ($1, $2)")
            .bind(id)
            .bind(content)
            .run(self)
            .await?;
        Ok(id)
    }

    /// Drops expired drafts, and the tables that nothing uses any more.
    pub async fn sweep_lexicons(&mut self, now: Timestamp) -> Result<()> {
        query("DELETE FROM lexicon_drafts WHERE expires_at < $1").bind(now).run(self).await?;
        let delete = query(
            "DELETE FROM lexicon_tables WHERE id NOT IN (SELECT table_id FROM lexicons WHERE table_id IS NOT NULL)
             AND id NOT IN (SELECT table_id FROM lexicon_drafts WHERE table_id IS NOT NULL)",
        );
        delete.run(self).await.map(drop)
    }

    pub async fn edits(&mut self, server: ServerId, name: &str) -> Result<Vec<Edit>> {
        let select = query(
            "SELECT * FROM lexicon_edits WHERE server_id = $1 AND name = $2 ORDER BY form, root, features",
        );
        let edit = |row: &Row| {
            Ok(Edit {
                form: row.get("form")?,
                root: row.get("root")?,
                features: row.get("features")?,
                banned: row.get("banned")?,
            })
        };
        select.bind(server).bind(name).all(self).await?.iter().map(edit).collect()
    }

    pub async fn add_edit(&mut self, server: ServerId, name: &str, edit: &Edit) -> Result<()> {
        let insert = query(
            "INSERT INTO lexicon_edits (server_id, name, form, root, features, banned) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(server).bind(name).bind(edit.form.as_str()).bind(edit.root.as_str());
        insert.bind(edit.features.as_str()).bind(edit.banned).run(self).await.map(drop)
    }

    pub async fn remove_edits(&mut self, server: ServerId, name: &str, form: &str) -> Result<()> {
        let delete = query("DELETE FROM lexicon_edits WHERE server_id = $1 AND name = $2 AND form = $3");
        delete.bind(server).bind(name).bind(form).run(self).await.map(drop)
    }

    /// Starts a server's import in place of any that waits. `None` while another is under way.
    pub async fn begin_draft(
        &mut self,
        server: ServerId,
        name: &str,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<Option<Id>> {
        let upsert = query(
            "INSERT INTO lexicon_drafts (server_id, id, name, expires_at) VALUES ($1, $2, $3, $5)
             ON CONFLICT (server_id) DO UPDATE SET id = $2, name = $3, table_id = NULL, spec = NULL, expires_at = $5
             WHERE lexicon_drafts.table_id IS NOT NULL OR lexicon_drafts.expires_at < $4 RETURNING id",
        );
        upsert.bind(server).bind(Id::random()).bind(name).bind(now).bind(until).value("id", self).await
    }

    pub async fn finish_draft(&mut self, id: Id, table: Id, spec: &str, until: Timestamp) -> Result<()> {
        let update =
            query("UPDATE lexicon_drafts SET table_id = $2, spec = $3, expires_at = $4 WHERE id = $1");
        update.bind(id).bind(table).bind(spec).bind(until).run(self).await.map(drop)
    }

    /// Removes a draft, and returns the lexicon that it would make if it is whole and fresh.
    pub async fn take_draft(&mut self, server: ServerId, id: Id, now: Timestamp) -> Result<Option<Stored>> {
        let delete = query("DELETE FROM lexicon_drafts WHERE server_id = $1 AND id = $2 RETURNING *");
        let Some(row) = delete.bind(server).bind(id).first(self).await? else { return Ok(None) };
        let fresh = row.get::<Timestamp>("expires_at")? >= now;
        let Some(spec) = row.get::<Option<String>>("spec")?.filter(|_| fresh) else { return Ok(None) };
        Ok(Some(Stored { server, name: row.get("name")?, table: row.get("table_id")?, spec, revision: id }))
    }
}
