//! A player's consent, a copy of their data, and its erasure.

use serde_json::json;

use super::magicword::PuzzleCache;
use super::{Caller, Database, Result, finditout, magicword};
use crate::store::{Scope, players, privacy, servers};

pub struct Privacy {
    pub(super) db: Database,
    pub(super) cache: PuzzleCache,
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
        let db = &mut self.db.read().await?;
        let Some(player) = players::find(db, caller.user).await? else { return Ok(b"{}".into()) };
        let mut games: Vec<_> =
            privacy::finished_games(db, player).await?.into_iter().map(|game| game.record).collect();
        for name in games.iter_mut().flat_map(|game| &mut game.players) {
            *name = if *name == player.to_string() { "you" } else { "other" }.into();
        }
        let mut data = json!(privacy::own_rows(db, player).await?);
        data["finditout_games"] = json!(games);
        Ok(serde_json::to_vec_pretty(&data).expect("it is plain data"))
    }

    /// Forfeits the caller's games, and erases the caller. Their opponents keep their points and their own turns.
    pub async fn erase(&self, caller: Caller) -> Result<()> {
        let (mut tx, player) = self.db.begin(caller).await?;
        for game in privacy::all_games(&mut tx, player.id).await? {
            finditout::erase_player(&mut tx, game, player.id).await?;
        }
        for contest in privacy::open_contests(&mut tx, player.id).await? {
            magicword::erase_player(&mut tx, &self.cache, contest, player.id).await?;
        }
        servers::purge(&mut tx, Scope::Person(player.id), self.db.now()).await?;
        privacy::erase(&mut tx, player.id).await?;
        tx.forget_player(player.id);
        tx.commit().await
    }
}
