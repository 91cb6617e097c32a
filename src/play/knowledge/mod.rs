//! What the bot has learnt, as players ask for it.

mod study;

use super::{Caller, Play, Refusal, Result};
use crate::finditout::deck::Deck;
use crate::finditout::pack::MAX_NAME;
use crate::knowledge::corpus::Object;
use crate::knowledge::facts::LIKELY;
use crate::store::Venue;
use crate::store::knowledge::{Known, Totals};

/// How many of a card's surest facts are looked at.
const FACTS: usize = 200;

pub struct Dossier {
    pub object: Object,
    /// The surest first.
    pub facts: Vec<Known>,
}

impl Play {
    /// What a server may see of a card: one of the channel's deck, or else of a built-in one.
    pub async fn dossier(&self, venue: Venue, typed: &str) -> Result<Dossier> {
        let mut db = self.store.read().await?;
        let (usual, name) = (self.deck_at(&mut db, venue, None).await?, typed.trim().to_lowercase());
        let find = |deck: &Deck| {
            Some(Object::of(deck, deck.entries.iter().find(|entry| entry.name.to_lowercase() == name)?))
        };
        let object = [&usual].into_iter().chain(Deck::built_in()).find_map(|deck| find(deck));
        let object =
            object.ok_or_else(|| Refusal::UnknownCard { name: typed.chars().take(MAX_NAME).collect() })?;
        Ok(Dossier { facts: db.facts(venue.server, &object.key(), LIKELY..2.0, None, FACTS).await?, object })
    }

    pub async fn card_names(&self, venue: Venue) -> Result<Vec<String>> {
        let deck = self.deck_at(&mut self.store.read().await?, venue, None).await?;
        Ok(deck.entries.iter().map(|entry| entry.name.clone()).collect())
    }

    /// The sums over all servers, and how many facts the caller has a part in.
    pub async fn knowledge_totals(&self, caller: Caller) -> Result<(Totals, i64)> {
        let mut db = self.store.read().await?;
        let player = db.find_player(caller.user).await?;
        Ok(db.knowledge_totals(player).await?)
    }
}
