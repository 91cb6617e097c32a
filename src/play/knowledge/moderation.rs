//! What the operator can do about players who teach the bot nonsense.

use crate::play::{Database, Refusal, Result};
use crate::store::moderation::{self, TopicPlayer, TopicRow};
use crate::store::pictures::{self, Retirement};
use crate::store::{UserId, knowledge, players};
use crate::text::excerpt;

pub struct Moderation {
    pub(in crate::play) db: Database,
}

impl Moderation {
    pub async fn topics(&self) -> Result<Vec<TopicRow>> {
        Ok(moderation::topics(&mut self.db.read().await?).await?)
    }

    pub async fn players_of(&self, topic: &str) -> Result<Vec<TopicPlayer>> {
        let players = moderation::players_of(&mut self.db.read().await?, topic).await?;
        if players.is_empty() {
            Err(Refusal::UnknownTopic { name: excerpt(topic) }.into())
        } else {
            Ok(players)
        }
    }

    /// A blocked topic makes no facts, tips or questions of the bot's.
    pub async fn set_blocked(&self, topic: &str, blocked: bool) -> Result<()> {
        let mut tx = self.db.write().await?;
        if !moderation::set_blocked(&mut tx, topic, blocked, self.db.now()).await? {
            return Err(Refusal::UnknownTopic { name: excerpt(topic) }.into());
        }
        tx.commit().await
    }

    /// A discounted player's games and judgements teach nothing. Returns how many games that affects so far.
    pub async fn set_discounted(&self, user: UserId, discounted: bool) -> Result<usize> {
        let mut tx = self.db.write().await?;
        let player = players::find(&mut tx, user).await?.ok_or(Refusal::UnknownPlayer)?;
        let games = moderation::set_discounted(&mut tx, player, discounted).await?;
        tx.commit().await?;
        for &game in &games {
            let (mut tx, now) = (self.db.write().await?, self.db.now());
            knowledge::withdraw_game(&mut tx, game, now).await?;
            moderation::refile(&mut tx, game, now).await?;
            tx.commit().await?;
        }
        Ok(games.len())
    }

    pub async fn retired_pictures(&self) -> Result<Vec<Retirement>> {
        Ok(pictures::retirements(&mut self.db.read().await?).await?)
    }

    pub async fn restore_picture(&self, picture: &str) -> Result<()> {
        let mut tx = self.db.write().await?;
        if !pictures::restore(&mut tx, picture).await? {
            return Err(Refusal::NotRetired { name: excerpt(picture) }.into());
        }
        tx.commit().await
    }
}
