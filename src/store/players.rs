//! Players, and the interactions that they sent.

use jiff::Timestamp;

use super::row::Row;
use super::{Db, Id, Player, Result, Store, UserId, query};

impl Store {
    /// The player behind a Discord user, who is added on first sight.
    pub async fn player(&self, user: UserId) -> Result<Player> {
        let known = self.read().await?.find_player(user).await?;
        if let Some(id) = known {
            return Ok(Player { id, user });
        }
        let mut db = self.write().await?;
        let id = db.add_player(user).await?;
        db.commit().await?;
        Ok(Player { id, user })
    }
}

impl Db {
    /// Looking at someone leaves no trace of them.
    pub async fn find_player(&mut self, user: UserId) -> Result<Option<Id>> {
        query("SELECT id FROM players WHERE user_id = $1").bind(user).value("id", self).await
    }

    pub async fn name_player(&mut self, player: Id, name: &str) -> Result<()> {
        query("UPDATE players SET name = $2 WHERE id = $1").bind(player).bind(name).run(self).await.map(drop)
    }

    async fn add_player(&mut self, user: UserId) -> Result<Id> {
        let add = query("INSERT INTO players (id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        add.bind(Id::random()).bind(user).run(self).await?;
        Ok(self.find_player(user).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// Records an interaction, and tells whether it is new.
    pub async fn record_interaction(&mut self, id: u64, at: Timestamp) -> Result<bool> {
        let insert = query("INSERT INTO interactions (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        Ok(insert.bind(id).bind(at).run(self).await? == 1)
    }

    /// Records an interaction, and if it is new returns its player, who is added on first sight.
    pub async fn record_move(&mut self, id: u64, user: UserId, at: Timestamp) -> Result<Option<Player>> {
        let insert = query(
            "INSERT INTO interactions (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING
             RETURNING (SELECT players.id FROM players WHERE user_id = $3) AS player_id",
        );
        let id = match insert.bind(id).bind(at).bind(user).value("player_id", self).await? {
            None => return Ok(None),
            Some(Some(known)) => known,
            Some(None) => self.add_player(user).await?,
        };
        Ok(Some(Player { id, user }))
    }

    /// Looks at the oldest, which has the lowest id, and if that is due at a few thousand more.
    pub async fn forget_interactions(&mut self, before: Timestamp) -> Result<()> {
        let delete = query(
            "DELETE FROM interactions WHERE (SELECT at FROM interactions ORDER BY id LIMIT 1) < $1 AND at < $1
             AND id <= (SELECT MAX(id) FROM (SELECT id FROM interactions ORDER BY id LIMIT 3000) AS oldest)",
        );
        delete.bind(before).run(self).await.map(drop)
    }
}

impl Row {
    /// The player whose key and user id stand in two columns.
    pub(super) fn player(&self, id: &str, user: &str) -> Result<Option<Player>> {
        Ok(self.get::<Option<_>>(id)?.zip(self.get(user)?).map(|(id, user)| Player { id, user }))
    }

    pub(super) fn venue(&self) -> Result<super::Venue> {
        Ok(super::Venue { server: self.get("server_id")?, channel: self.get("channel_id")? })
    }

    pub(super) fn subject(&self) -> Result<super::Subject> {
        Ok(super::Subject { kind: self.get("kind")?, id: self.get("subject_id")? })
    }
}
