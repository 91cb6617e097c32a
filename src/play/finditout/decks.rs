//! The decks that a server can play: the built-in ones, the operator's, and its own.

use std::sync::Arc;

use encoding_rs::Encoding;

use crate::finditout::deal::Card;
use crate::finditout::deck::{Deck, EVERYDAY};
use crate::finditout::pack::{self, Pack};
use crate::play::library::{self, MAX_NAME};
use crate::play::{Play, Refusal, Result, blocking};
use crate::store::settings::Setting;
use crate::store::{Db, Id, ServerId, Venue};

const MAX_DECKS: usize = 10;

pub struct DeckDraft {
    pub id: Id,
    pub replaces: bool,
    pub pack: Pack,
}

impl Play {
    /// The deck that was named, or else the channel's usual one.
    pub async fn deck_at(&self, db: &mut Db, venue: Venue, typed: Option<&str>) -> Result<Arc<Deck>> {
        let usual: Option<String> = db.setting(venue, Setting::Deck).await?;
        let typed = typed.or(usual.as_deref()).unwrap_or(EVERYDAY);
        let unknown = || Refusal::UnknownDeck { name: typed.chars().take(MAX_NAME).collect() };
        let name = library::name(typed).map_err(|_| unknown())?;
        match Deck::named(&name) {
            Some(deck) => Ok(deck.clone()),
            None => Ok(db.deck(venue.server, &name).await?.ok_or_else(unknown)?.into()),
        }
    }

    pub async fn deck_names(&self, server: ServerId) -> Result<Vec<String>> {
        let uploaded = self.store.read().await?.deck_names(server).await?;
        Ok(Deck::built_in().iter().map(|deck| deck.name.clone()).chain(uploaded).collect())
    }

    pub async fn decks(&self, venue: Venue) -> Result<Vec<Arc<Deck>>> {
        let (names, mut decks) = (self.deck_names(venue.server).await?, Vec::new());
        for name in names {
            decks.push(self.deck_at(&mut self.store.read().await?, venue, Some(&name)).await?);
        }
        Ok(decks)
    }

    /// Reads a zip into a draft. Nothing that can be played changes.
    pub async fn draft_deck(
        &self,
        server: ServerId,
        typed: &str,
        zip: Vec<u8>,
        encoding: Option<&'static Encoding>,
    ) -> Result<DeckDraft> {
        let (id, name) = (Id::random(), library::name(typed)?);
        // A later release may ship the built-in deck in more languages.
        if name.split('-').next() == Some(EVERYDAY) {
            return Err(Refusal::BuiltInDeck.into());
        }
        let old = self.store.read().await?.deck(server, &name).await?;
        let count = self.store.read().await?.deck_names(server).await?.len();
        if old.is_none() && count >= MAX_DECKS && server != ServerId::OPERATOR {
            return Err(Refusal::TooManyDecks { most: MAX_DECKS }.into());
        }
        let turn = self.library.importing.acquire().await;
        let mut pack = blocking(move || pack::read(&zip, &name, &format!("{:x}", id.0), encoding)).await??;
        drop(turn);
        // What was learnt of a card outlasts a new upload of its deck.
        for entry in &mut pack.deck.entries {
            if let Some(same) = old.iter().flat_map(|old| &old.entries).find(|same| same.name == entry.name) {
                entry.sense.clone_from(&same.sense);
            }
        }
        let mut db = self.store.write().await?;
        db.draft_deck(id, server, &pack, self.clock.now()).await?;
        db.commit().await?;
        Ok(DeckDraft { id, replaces: old.is_some(), pack })
    }

    /// Puts a draft into play, and returns its name.
    pub async fn confirm_deck(&self, server: ServerId, id: Id) -> Result<String> {
        let mut db = self.store.write().await?;
        let name = db.confirm_deck(server, id, self.clock.now()).await?.ok_or(Refusal::DraftGone)?;
        db.commit().await?;
        Ok(name)
    }

    pub async fn discard_deck(&self, server: ServerId, id: Id) -> Result<()> {
        let mut db = self.store.write().await?;
        db.discard_deck(server, id).await?.then_some(()).ok_or(Refusal::DraftGone)?;
        Ok(db.commit().await?)
    }

    pub async fn remove_deck(&self, server: ServerId, typed: &str) -> Result<String> {
        let (name, mut db) = (library::name(typed)?, self.store.write().await?);
        if !db.remove_deck(server, &name, self.clock.now()).await? {
            return Err(Refusal::NoSuchUpload { name }.into());
        }
        db.unchoose(server, Setting::Deck, &name).await?;
        db.commit().await?;
        Ok(name)
    }

    /// Fetches uploaded cards' pictures for drawing.
    pub async fn illustrate(&self, db: &mut Db, cards: &mut [Card]) -> Result<()> {
        for card in cards {
            card.art = self.pictures.get(&card.picture);
            if card.art.is_none() {
                card.art = db.picture(&card.picture).await?.map(Arc::from);
                card.art.iter().for_each(|art| self.pictures.insert(card.picture.clone(), art.clone()));
            }
        }
        Ok(())
    }
}
