//! A player's consent, and a copy of their data.

use std::sync::Arc;

use serde_json::json;

use super::slow::Queues;
use super::{Caller, Database, Result, blocking};
use crate::store::{players, privacy};

pub struct Privacy {
    pub(super) db: Database,
    pub(super) queues: Arc<Queues>,
}

impl Privacy {
    /// Whether the caller shares their turns with researchers.
    pub async fn shares(&self, caller: Caller) -> Result<bool> {
        let db = &mut self.db.read().await?;
        let Some(player) = players::find(db, caller.user).await? else { return Ok(false) };
        Ok(privacy::shares(db, player).await?)
    }

    pub async fn set_shares(&self, caller: Caller, on: bool) -> Result<()> {
        let (mut tx, player) = self.db.begin(caller).await?;
        privacy::set_shares(&mut tx, player.id, on, caller.request, self.db.now()).await?;
        tx.commit().await
    }

    /// All of the caller's data, as JSON. A game is left out while it still has a secret.
    pub async fn export(&self, caller: Caller) -> Result<Vec<u8>> {
        let _slot = self.queues.privacy.enter(caller.venue.scope).await?;
        let db = &mut self.db.read().await?;
        let Some(player) = players::find(db, caller.user).await? else { return Ok(b"{}".into()) };
        let mut games: Vec<_> =
            privacy::finished_games(db, player).await?.into_iter().map(|game| game.record).collect();
        for name in games.iter_mut().flat_map(|game| &mut game.players) {
            *name = if *name == player.to_string() { "you" } else { "other" }.into();
        }
        let rows = privacy::own_rows(db, player).await?;
        blocking(move || {
            let mut data = json!(rows);
            data["finditout_games"] = json!(games);
            serde_json::to_vec_pretty(&data).expect("it is plain data")
        })
        .await
    }
}
