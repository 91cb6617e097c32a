//! What the bot has learnt, as players ask for it.

mod audience;
mod moderation;
mod updater;

use std::sync::Arc;

use indexmap::IndexSet;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

pub(super) use self::audience::is_fit_for_everyone;
pub use self::moderation::Moderation;
pub use self::updater::FactUpdater;
use super::finditout::find_deck;
use super::{Caller, Database, Refusal, Result};
use crate::finditout::deck::Deck;
use crate::finditout::pack::MAX_NAME;
use crate::knowledge::corpus::Object;
use crate::knowledge::facts::LIKELY;
use crate::store::knowledge::{self, FactRow, Totals};
use crate::store::{Reader, Venue, decks, games, players, settings};
use crate::text::punctuation;

/// How many of a card's surest facts are looked at.
const FACTS: usize = 200;

const LATELY: SignedDuration = SignedDuration::from_hours(24);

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
    /// What a scope may see of a card. The caller's decks come first, then the scope's others, then the built-in ones.
    pub async fn about(&self, caller: Caller, typed: &str) -> Result<CardFacts> {
        let (db, venue) = (&mut self.db.read().await?, caller.venue);
        let name = punctuation::trim(typed).to_lowercase();
        let find = |deck: &Deck| {
            Some(Object::of(
                deck,
                deck.entries.iter().find(|entry| punctuation::trim(&entry.name).to_lowercase() == name)?,
            ))
        };
        let mut object = callers_decks(db, caller, self.db.now()).await?.iter().find_map(|deck| find(deck));
        for name in decks::names(db, venue.scope).await? {
            if object.is_none() {
                object = decks::find(db, venue.scope, &name).await?.and_then(|deck| find(&deck));
            }
        }
        let object = object.or_else(|| Deck::built_in().iter().find_map(|deck| find(deck)));
        let object =
            object.ok_or_else(|| Refusal::UnknownCard { name: typed.chars().take(MAX_NAME).collect() })?;
        Ok(CardFacts {
            facts: knowledge::facts(db, venue.scope, &object.key(), LIKELY..2.0, None, FACTS).await?,
            object,
        })
    }

    pub async fn card_names(&self, caller: Caller) -> Result<Vec<String>> {
        let decks = callers_decks(&mut self.db.read().await?, caller, self.db.now()).await?;
        let names: IndexSet<_> =
            decks.iter().flat_map(|deck| &deck.entries).map(|entry| entry.name.clone()).collect();
        Ok(names.into_iter().collect())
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

/// The deck that the caller last played in their channel, if that was lately, and the channel's usual one.
async fn callers_decks(db: &mut Reader, caller: Caller, now: Timestamp) -> Result<Vec<Arc<Deck>>> {
    let (Venue { scope, channel }, mut all) = (caller.venue, Vec::new());
    if let Some(player) = players::find(db, caller.user).await?
        && let Some(id) = games::last_finished(db, channel, player, now - LATELY).await?
        && let Some(row) = games::load(db, id).await?
    {
        // It may have been removed since.
        all.extend(find_deck(db, scope, &row.game.deck).await.ok());
    }
    let settings = settings::load(db, caller.venue).await?;
    all.push(find_deck(db, scope, settings.usual_deck()).await?);
    Ok(all)
}
