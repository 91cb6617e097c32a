//! Uploaded decks, and what players make of any deck's pictures.

use std::collections::HashSet;

use jiff::Timestamp;

use super::finditout::Match;
use super::{Db, Id, Result, ServerId, query};
use crate::finditout::deal::Card;
use crate::finditout::deck::Deck;
use crate::finditout::pack::Pack;

pub struct Judgement {
    pub picture: String,
    pub card: String,
    pub deck: String,
    pub player: Id,
    pub fits: bool,
}

impl Db {
    /// A server's own deck of a name, or else the operator's.
    pub async fn deck(&mut self, server: ServerId, name: &str) -> Result<Option<Deck>> {
        let select = query(
            "SELECT state FROM decks WHERE server_id IN (0, $1) AND name = $2 AND status = 'live' ORDER BY server_id DESC",
        );
        select.bind(server).bind(name).first(self).await?.map(|row| row.json("state")).transpose()
    }

    pub async fn deck_names(&mut self, server: ServerId) -> Result<Vec<String>> {
        let select = query(
            "SELECT DISTINCT name FROM decks WHERE server_id IN (0, $1) AND status = 'live' ORDER BY name",
        );
        select.bind(server).column("name", self).await
    }

    /// Keeps a deck until it is confirmed, in place of any that waits.
    pub async fn draft_deck(&mut self, id: Id, server: ServerId, pack: &Pack, now: Timestamp) -> Result<()> {
        query("DELETE FROM decks WHERE server_id = $1 AND status = 'draft'").bind(server).run(self).await?;
        let insert = query(
            "INSERT INTO decks (id, server_id, name, status, state, changed_at) VALUES ($1, $2, $3, 'draft', $4, $5)",
        );
        insert
            .bind(id)
            .bind(server)
            .bind(pack.deck.name.as_str())
            .json(&pack.deck)
            .bind(now)
            .run(self)
            .await?;
        let rows =
            pack.pictures.iter().map(|(name, png)| vec![name.as_str().into(), id.into(), png.clone().into()]);
        self.insert("deck_pictures (name, deck_id, png)", rows.collect()).await
    }

    /// Puts a draft in place of the server's deck of its name, and returns that name.
    pub async fn confirm_deck(&mut self, server: ServerId, id: Id, now: Timestamp) -> Result<Option<String>> {
        let lock = query(
            "UPDATE decks SET changed_at = $3 WHERE server_id = $1 AND id = $2 AND status = 'draft' RETURNING name",
        );
        let Some(name) = lock.bind(server).bind(id).bind(now).value::<String>("name", self).await? else {
            return Ok(None);
        };
        self.remove_deck(server, &name, now).await?;
        query("UPDATE decks SET status = 'live' WHERE id = $1").bind(id).run(self).await?;
        Ok(Some(name))
    }

    pub async fn discard_deck(&mut self, server: ServerId, id: Id) -> Result<bool> {
        let delete = query("DELETE FROM decks WHERE server_id = $1 AND id = $2 AND status = 'draft'");
        Ok(delete.bind(server).bind(id).run(self).await? == 1)
    }

    /// Tells whether the server had it.
    pub async fn remove_deck(&mut self, server: ServerId, name: &str, now: Timestamp) -> Result<bool> {
        let update = query(
            "UPDATE decks SET status = 'removed', changed_at = $3 WHERE server_id = $1 AND name = $2 AND status = 'live'",
        );
        Ok(update.bind(server).bind(name).bind(now).run(self).await? == 1)
    }

    pub async fn sweep_decks(&mut self, drafted_before: Timestamp, removed_before: Timestamp) -> Result<()> {
        let delete = query(
            "DELETE FROM decks WHERE status = 'draft' AND changed_at < $1 OR status = 'removed' AND changed_at < $2",
        );
        delete.bind(drafted_before).bind(removed_before).run(self).await.map(drop)
    }

    pub async fn picture(&mut self, name: &str) -> Result<Option<Vec<u8>>> {
        query("SELECT png FROM deck_pictures WHERE name = $1").bind(name).value("png", self).await
    }

    /// Records a player's one judgement of a picture. Returns how many have judged it, and how many found it wrong.
    pub async fn judge_picture(
        &mut self,
        at: &Match,
        card: &Card,
        player: Id,
        fits: bool,
    ) -> Result<(usize, usize)> {
        let upsert = query(
            "INSERT INTO picture_judgements (picture, player_id, server_id, deck, card, fits) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (picture, player_id) DO UPDATE SET fits = $6",
        );
        let upsert =
            upsert.bind(card.picture.as_str()).bind(player).bind(at.venue.server).bind(at.game.deck.as_str());
        upsert.bind(card.name.as_str()).bind(fits).run(self).await?;
        let count = query(
            "SELECT COUNT(*) AS judges, COUNT(NULLIF(fits, 1)) AS against FROM picture_judgements WHERE picture = $1",
        );
        let row = count.bind(card.picture.as_str()).one(self).await?;
        Ok((row.get("judges")?, row.get("against")?))
    }

    /// Those of players who share.
    pub async fn shared_judgements(&mut self) -> Result<Vec<Judgement>> {
        let select = query(
            "SELECT j.* FROM picture_judgements j JOIN players ON id = player_id WHERE shares = 1 ORDER BY picture",
        );
        let judgement = |row: &super::row::Row| {
            Ok(Judgement {
                picture: row.get("picture")?,
                card: row.get("card")?,
                deck: row.get("deck")?,
                player: row.get("player_id")?,
                fits: row.get("fits")?,
            })
        };
        select.all(self).await?.iter().map(judgement).collect()
    }

    pub async fn retire_picture(&mut self, picture: &str) -> Result<()> {
        query("INSERT INTO retired_pictures (picture) VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(picture)
            .run(self)
            .await
            .map(drop)
    }

    pub async fn retired_pictures(&mut self) -> Result<HashSet<String>> {
        Ok(query("SELECT picture FROM retired_pictures").column("picture", self).await?.into_iter().collect())
    }
}
