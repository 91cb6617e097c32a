//! Erases a player. Their opponents keep their points and their own turns.

use std::sync::Arc;

use super::magicword::PuzzleCache;
use super::slow::Queues;
use super::{Caller, Database, Result, Transaction, finditout, magicword, retry_deadlocks};
use crate::store::{Id, Player, Scope, erasure, parties, players, purge};

#[derive(Clone)]
pub struct Erasure {
    pub(super) db: Database,
    pub(super) cache: PuzzleCache,
    pub(super) queues: Arc<Queues>,
}

impl Erasure {
    /// Forfeits the caller's games at once, and then erases their past in many short transactions.
    pub async fn erase(&self, caller: Caller) -> Result<()> {
        let _slot = self.queues.privacy.enter(caller.venue.scope).await?;
        let player = retry_deadlocks(|| self.begin(caller)).await?;
        self.finish(player).await
    }

    /// Finishes the erasures that a restart or a failure has cut short.
    pub(super) async fn finish_interrupted(&self) -> Result<()> {
        let unfinished = erasure::unfinished(&mut self.db.read().await?).await?;
        for player in unfinished {
            self.finish(player).await?;
        }
        Ok(())
    }

    async fn begin(&self, caller: Caller) -> Result<Id> {
        let (mut tx, player) = self.db.begin(caller).await?;
        erasure::begin(&mut tx, player.id).await?;
        self.leave_games_and_contests(&mut tx, player).await?;
        tx.forget_player(player.id);
        tx.commit().await.map(|()| player.id)
    }

    async fn finish(&self, player: Id) -> Result<()> {
        while retry_deadlocks(|| self.erase_some(player)).await? {}
        Ok(())
    }

    /// Tells whether more may be left.
    async fn erase_some(&self, player: Id) -> Result<bool> {
        let (mut tx, now) = (self.db.write().await?, self.db.now());
        if players::lock(&mut tx, player).await?.is_none() {
            return Ok(false);
        }
        if let Some(party) = parties::some_of_player(&mut tx, player).await? {
            finditout::erase_from_party(&mut tx, party, player).await?;
            tx.forget_player(player);
            return tx.commit().await.map(|()| true);
        }
        let games = erasure::some_games(&mut tx, player).await?;
        for &game in &games {
            finditout::erase_player(&mut tx, game, player).await?;
        }
        let more = !games.is_empty()
            || erasure::erase_some(&mut tx, player).await?
            || purge::purge_some(&mut tx, Scope::Person(player), now).await?;
        if !more {
            erasure::finish(&mut tx, player).await?;
        }
        tx.forget_player(player);
        tx.commit().await.map(|()| more)
    }

    async fn leave_games_and_contests(&self, tx: &mut Transaction, player: Player) -> Result<()> {
        for game in erasure::running_games(tx, player.id).await? {
            finditout::erase_player(tx, game, player.id).await?;
        }
        for contest in erasure::open_contests(tx, player.id).await? {
            magicword::erase_player(tx, &self.cache, contest, player).await?;
        }
        Ok(())
    }
}
