//! Consent, a player's own data, and leaving: a player's and a server's.

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::{Caller, Play, Result};
use crate::magicword::contest::Status;
use crate::store::{Kind, ServerId, Subject};

/// How long a server's data outlasts its removal of the bot.
const GRACE: SignedDuration = SignedDuration::from_hours(30 * 24);

impl Play {
    pub async fn shares(&self, caller: Caller) -> Result<bool> {
        let mut db = self.store.read().await?;
        let Some(player) = db.find_player(caller.user).await? else { return Ok(false) };
        Ok(db.shares(player).await?)
    }

    pub async fn share(&self, caller: Caller, on: bool) -> Result<()> {
        let (mut db, player) = self.begin(caller).await?;
        db.consent(player.id, on, caller.interaction, self.clock.now()).await?;
        Ok(db.commit().await?)
    }

    /// All of the caller's data, as JSON. A game under way is left out until its secrets are.
    pub async fn own_data(&self, caller: Caller) -> Result<Vec<u8>> {
        let mut db = self.store.read().await?;
        let Some(player) = db.find_player(caller.user).await? else { return Ok(b"{}".into()) };
        let mut games: Vec<_> = db.own_games(player).await?.into_iter().map(|logged| logged.record).collect();
        for name in games.iter_mut().flat_map(|game| &mut game.players) {
            *name = if *name == player.to_string() { "you" } else { "other" }.into();
        }
        let mut data = json!(db.own_rows(player).await?);
        data["finditout_games"] = json!(games);
        Ok(serde_json::to_vec_pretty(&data).expect("it is plain data"))
    }

    /// Forfeits the caller's games, and erases them. Their opponents keep their points and their own turns.
    pub async fn erase(&self, caller: Caller) -> Result<()> {
        let ((mut db, player), now) = (self.begin(caller).await?, self.clock.now());
        for id in db.games_of(player.id).await? {
            let Some(mut found) = db.lock_sound_match(id).await? else { continue };
            let Some(side) = found.side(player.id) else { continue };
            if found.game.outcome().is_none() {
                found = self.resign(&mut db, &found, side).await?;
            }
            let before = found.clone();
            found.game.forget(side);
            if before.game.deadline().is_some() {
                self.save_match(&mut db, &before, &found, Some(side)).await?;
            } else {
                db.save_match(&found, found.game.turns().len(), now).await?;
            }
            db.void_game(id, now).await?;
        }
        for id in db.contests_of(player.id).await? {
            let Some(mut event) = db.lock_event(id).await? else { continue };
            if event.seat(player.id).is_some() {
                let unanswered = matches!(event.contest.status, Status::Challenge { .. });
                event.contest.status = if unanswered { Status::Declined } else { Status::Over };
                db.save_event(&event).await?;
                for id in db.running_entries(id).await? {
                    self.tick_entry(&mut db, Subject { kind: Kind::Attempt, id }, true).await?;
                }
            }
            self.outdate_event(&mut db, &event).await?;
        }
        db.erase(player.id).await?;
        self.commit(db).await
    }

    /// Notes that the bot is in a server, or has been removed from it.
    pub async fn mark_server(&self, server: ServerId, present: bool) -> Result<()> {
        let mut db = self.store.write().await?;
        db.mark_server(server, (!present).then(|| self.clock.now())).await?;
        Ok(db.commit().await?)
    }

    /// Notes the removals that came while a shard was away. `is_gone` is asked of each known server.
    pub async fn call_roll(&self, is_gone: impl Fn(ServerId) -> bool) -> Result<()> {
        let known = self.store.read().await?.servers().await?;
        for server in known {
            if is_gone(server) {
                self.mark_server(server, false).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn purge_servers(&self, now: Timestamp) -> Result<()> {
        loop {
            let mut db = self.store.write().await?;
            if !db.purge_server(now - GRACE, now).await? {
                return Ok(());
            }
            db.commit().await?;
        }
    }
}
