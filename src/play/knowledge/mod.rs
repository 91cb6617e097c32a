//! What the bot has learnt, as players ask for it.

mod audience;
mod moderation;
mod updater;

use std::sync::Arc;

use serde::Serialize;

pub use self::moderation::Moderation;
pub use self::updater::FactUpdater;
use super::finditout::find_deck;
use super::{Caller, Database, Refusal, Result};
use crate::finditout::deck::Deck;
use crate::finditout::pack::MAX_NAME;
use crate::knowledge::corpus::Object;
use crate::knowledge::facts::LIKELY;
use crate::store::knowledge::{self, FactRow, Totals};
use crate::store::{Reader, Venue, players, settings};
use crate::text::punctuation;

/// How many of a card's surest facts are looked at.
const FACTS: usize = 200;

#[derive(Serialize)]
pub struct CardFacts {
    pub object: Object,
    /// The surest first.
    pub facts: Vec<FactRow>,
}

#[derive(Serialize)]
pub struct KnowledgeStats {
    /// Over all scopes.
    pub totals: Totals,
    /// How many facts the caller has a part in.
    pub own: i64,
}

pub struct Knowledge {
    pub(super) db: Database,
}

impl Knowledge {
    /// What a scope may see of a card: one of the channel's deck, or else of a built-in one.
    pub async fn about(&self, venue: Venue, typed: &str) -> Result<CardFacts> {
        let db = &mut self.db.read().await?;
        let (usual, name) = (usual_deck(db, venue).await?, punctuation::trim(typed).to_lowercase());
        let find = |deck: &Deck| {
            Some(Object::of(
                deck,
                deck.entries.iter().find(|entry| punctuation::trim(&entry.name).to_lowercase() == name)?,
            ))
        };
        let object = [&usual].into_iter().chain(Deck::built_in()).find_map(|deck| find(deck));
        let object =
            object.ok_or_else(|| Refusal::UnknownCard { name: typed.chars().take(MAX_NAME).collect() })?;
        Ok(CardFacts {
            facts: knowledge::facts(db, venue.scope, &object.key(), LIKELY..2.0, None, FACTS).await?,
            object,
        })
    }

    pub async fn card_names(&self, venue: Venue) -> Result<Vec<String>> {
        let deck = usual_deck(&mut self.db.read().await?, venue).await?;
        Ok(deck.entries.iter().map(|entry| entry.name.clone()).collect())
    }

    pub async fn stats(&self, caller: Caller) -> Result<KnowledgeStats> {
        let db = &mut self.db.read().await?;
        let own = match players::find(db, caller.user).await? {
            Some(player) => knowledge::count_votes(db, player).await?,
            None => 0,
        };
        Ok(KnowledgeStats { totals: knowledge::totals(db).await?, own })
    }
}

async fn usual_deck(db: &mut Reader, venue: Venue) -> Result<Arc<Deck>> {
    let settings = settings::load(db, venue).await?;
    find_deck(db, venue.scope, settings.usual_deck()).await
}
