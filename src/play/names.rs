//! Who players are, for a front that cannot ask Discord.

use std::collections::HashMap;

use super::{Database, Result};
use crate::store::{Id, Player, UserId, players};

pub struct Names {
    pub(super) db: Database,
}

impl Names {
    /// The player with this account, who is added on first sight.
    pub async fn player(&self, user: UserId) -> Result<Player> {
        self.db.player(user).await
    }

    /// `None` for a player who was erased.
    pub async fn find(&self, player: Id) -> Result<Option<Player>> {
        Ok(players::load(&mut self.db.read().await?, player).await?)
    }

    pub async fn of(&self, users: &[UserId]) -> Result<HashMap<UserId, String>> {
        if users.is_empty() {
            return Ok(HashMap::new());
        }
        Ok(players::names(&mut self.db.read().await?, users).await?)
    }

    /// Keeps the name that a user goes by, for those whom they play with.
    pub async fn remember(&self, user: UserId, name: &str) -> Result<()> {
        if self.of(&[user]).await?.get(&user).is_some_and(|known| known == name) {
            return Ok(());
        }
        let (player, mut tx) = (self.player(user).await?, self.db.write().await?);
        players::set_name(&mut tx, player.id, name).await?;
        tx.commit().await
    }
}
