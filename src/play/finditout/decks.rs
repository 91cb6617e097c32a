//! The decks that a scope can play: the built-in ones, the operator's, and its own.

use std::sync::Arc;

use encoding_rs::Encoding;

use super::Pictures;
use crate::finditout::deal::Card;
use crate::finditout::deck::{Deck, EVERYDAY};
use crate::finditout::pack::{self, Pack};
use crate::play::library::{MAX_NAME, stored_name};
use crate::play::slow::{Queues, Reporter, Step};
use crate::play::{Database, Error, Refusal, Result, blocking};
use crate::store::settings::{self, Setting};
use crate::store::{Id, Reader, Scope, decks};

const MAX_DECKS: usize = 10;
const PICTURES_A_TRANSACTION: usize = 32;

pub struct DeckDraft {
    pub id: Id,
    pub replaces: bool,
    pub pack: Pack,
}

#[derive(Clone)]
pub struct Decks {
    pub(in crate::play) db: Database,
    pub(in crate::play) pictures: Pictures,
    pub(in crate::play) queues: Arc<Queues>,
}

impl Decks {
    pub async fn names(&self, scope: Scope) -> Result<Vec<String>> {
        let uploaded = decks::names(&mut self.db.read().await?, scope).await?;
        Ok(Deck::built_in().iter().map(|deck| deck.name.clone()).chain(uploaded).collect())
    }

    pub async fn find(&self, scope: Scope, typed: &str) -> Result<Arc<Deck>> {
        find_deck(&mut self.db.read().await?, scope, typed).await
    }

    pub async fn all(&self, scope: Scope) -> Result<Vec<Arc<Deck>>> {
        let mut all = Vec::new();
        for name in self.names(scope).await? {
            all.push(self.find(scope, &name).await?);
        }
        Ok(all)
    }

    /// An uploaded picture's PNG file.
    pub async fn picture(&self, name: &str) -> Result<Option<Arc<[u8]>>> {
        self.pictures.file(&mut self.db.read().await?, name).await
    }

    /// Gives an uploaded deck's cards their pictures, for drawing.
    pub async fn attach_pictures(&self, cards: &mut [Card]) -> Result<()> {
        self.pictures.attach(&mut self.db.read().await?, cards).await
    }

    /// Reads a zip into a draft. Nothing that can be played changes.
    /// `zip` is awaited only when it is this upload's turn, and fails with its front's own error.
    pub async fn draft<E: From<Error>>(
        &self,
        scope: Scope,
        typed: &str,
        zip: impl Future<Output = std::result::Result<Vec<u8>, E>>,
        encoding: Option<&'static Encoding>,
    ) -> std::result::Result<DeckDraft, E> {
        let name = stored_name(typed)?;
        let old = self.check_room(scope, &name).await?;
        let _slot = self.queues.files.enter(scope).await?;
        Ok(self.read(scope, name, old, zip.await?, encoding).await?)
    }

    /// Refuses a name that is taken or one too many, and returns the deck that it would replace.
    async fn check_room(&self, scope: Scope, name: &str) -> Result<Option<Deck>> {
        // A later release may ship the built-in deck in more languages.
        if name.split('-').next() == Some(EVERYDAY) {
            return Err(Refusal::BuiltInDeck.into());
        }
        let db = &mut self.db.read().await?;
        let old = decks::find(db, scope, name).await?;
        if old.is_none() && scope != Scope::Everyone && decks::names(db, scope).await?.len() >= MAX_DECKS {
            return Err(Refusal::TooManyDecks { most: MAX_DECKS }.into());
        }
        Ok(old)
    }

    async fn read(
        &self,
        scope: Scope,
        name: String,
        old: Option<Deck>,
        zip: Vec<u8>,
        encoding: Option<&'static Encoding>,
    ) -> Result<DeckDraft> {
        let (id, reporter) = (Id::random(), Reporter::current());
        let progress = move |done, all| reporter.report(Some(Step::Pictures { done, all }));
        let key = format!("{:x}", id.0);
        let mut pack = blocking(move || pack::read(&zip, &name, &key, encoding, &progress)).await??;
        // Facts are kept by a card's sense, so keeping that keeps what was learnt of it.
        for entry in &mut pack.deck.entries {
            if let Some(same) = old.iter().flat_map(|old| &old.entries).find(|same| same.name == entry.name) {
                entry.sense.clone_from(&same.sense);
            }
        }
        let mut tx = self.db.write().await?;
        decks::add_draft(&mut tx, scope, id, &pack.deck, self.db.now()).await?;
        tx.commit().await?;
        for some in Vec::from_iter(&pack.pictures).chunks(PICTURES_A_TRANSACTION) {
            let mut tx = self.db.write().await?;
            decks::add_pictures(&mut tx, id, some).await?;
            tx.commit().await?;
        }
        Ok(DeckDraft { id, replaces: old.is_some(), pack })
    }

    /// Puts a draft into play, and returns its name.
    pub async fn confirm(&self, scope: Scope, id: Id) -> Result<String> {
        let mut tx = self.db.write().await?;
        let name =
            decks::confirm_draft(&mut tx, scope, id, self.db.now()).await?.ok_or(Refusal::DraftGone)?;
        tx.commit().await?;
        Ok(name)
    }

    pub async fn discard(&self, scope: Scope, id: Id) -> Result<()> {
        let mut tx = self.db.write().await?;
        if !decks::discard_draft(&mut tx, scope, id).await? {
            return Err(Refusal::DraftGone.into());
        }
        tx.commit().await
    }

    /// Removes an uploaded deck, and returns its name.
    pub async fn remove(&self, scope: Scope, typed: &str) -> Result<String> {
        let (name, mut tx) = (stored_name(typed)?, self.db.write().await?);
        if !decks::remove(&mut tx, scope, &name, self.db.now()).await? {
            return Err(Refusal::NoSuchUpload { name }.into());
        }
        settings::unset_everywhere(&mut tx, scope, &Setting::Deck(name.clone())).await?;
        tx.commit().await?;
        Ok(name)
    }
}

pub async fn find_deck(db: &mut Reader, scope: Scope, typed: &str) -> Result<Arc<Deck>> {
    let unknown = || Refusal::UnknownDeck { name: typed.chars().take(MAX_NAME).collect() };
    let name = stored_name(typed).map_err(|_| unknown())?;
    match Deck::named(&name) {
        Some(deck) => Ok(deck.clone()),
        None => Ok(decks::find(db, scope, &name).await?.ok_or_else(unknown)?.into()),
    }
}
