//! Authors' sets of conquer grids.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::row::Row;
use super::{Db, Id, Result, ServerId, Venue, query};
use crate::magicword::authoring::Task;

#[derive(Clone, Debug)]
pub struct Set {
    pub id: Id,
    pub name: String,
    pub author: Id,
    pub lexicon: String,
    pub published: bool,
    pub pages: Vec<Page>,
    pub version: i64,
}

/// A grid, and the tasks that it was built from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Page {
    pub grid: Id,
    pub tasks: Vec<Task>,
}

impl Db {
    /// A server's sets, all of them or the one of a name.
    pub async fn sets(&mut self, server: ServerId, name: Option<&str>) -> Result<Vec<Set>> {
        let select = query(
            "SELECT * FROM magicword_sets WHERE server_id = $1 AND name = COALESCE($2, name) ORDER BY name",
        );
        select.bind(server).bind(name).all(self).await?.iter().map(set).collect()
    }

    /// The oldest published set that no massive round in this channel has used.
    pub async fn unplayed_set(&mut self, venue: Venue) -> Result<Option<String>> {
        let select = query(
            "SELECT name FROM magicword_sets s WHERE server_id = $1 AND published = 1 AND pages <> '[]' AND NOT EXISTS
             (SELECT 1 FROM magicword_contests c WHERE c.set_id = s.id AND c.format = 'massive' AND c.channel_id = $2)
             ORDER BY created_at LIMIT 1",
        );
        select.bind(venue.server).bind(venue.channel).value("name", self).await
    }

    /// Tells whether nobody else has changed the set since it was read, or taken its name.
    pub async fn save_set(&mut self, server: ServerId, set: &Set, now: Timestamp) -> Result<bool> {
        let upsert = query(
            "INSERT INTO magicword_sets (id, server_id, name, author_id, lexicon, published, pages, version, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8 + 1, $9)
             ON CONFLICT (server_id, name) DO UPDATE SET published = $6, pages = $7, version = $8 + 1
             WHERE magicword_sets.id = $1 AND magicword_sets.version = $8",
        );
        let upsert = upsert
            .bind(set.id)
            .bind(server)
            .bind(set.name.as_str())
            .bind(set.author)
            .bind(set.lexicon.as_str());
        Ok(upsert.bind(set.published).json(&set.pages).bind(set.version).bind(now).run(self).await? == 1)
    }

    pub async fn delete_set(&mut self, id: Id) -> Result<()> {
        query("DELETE FROM magicword_sets WHERE id = $1").bind(id).run(self).await.map(drop)
    }
}

fn set(row: &Row) -> Result<Set> {
    Ok(Set {
        id: row.get("id")?,
        name: row.get("name")?,
        author: row.get("author_id")?,
        lexicon: row.get("lexicon")?,
        published: row.get("published")?,
        pages: row.json("pages")?,
        version: row.get("version")?,
    })
}
