//! Gives a new server, and a player's own scope, the lexicon and the deck of their language.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::SignedDuration;

use super::library::Library;
use super::{Database, Result, Transaction};
use crate::finditout::deck::Deck;
use crate::magicword::lexicon::DEFAULT_LEXICON;
use crate::store::settings::{self, Setting};
use crate::store::{Scope, ServerId, UserId, Venue, players, servers};

const DAY: SignedDuration = SignedDuration::from_hours(24);

pub struct Defaults {
    db: Database,
    library: Library,
    /// The servers that this process knows to have theirs.
    done: Mutex<HashSet<ServerId>>,
}

impl Defaults {
    pub(super) fn new(db: Database, library: Library) -> Self {
        Self { db, library, done: Mutex::default() }
    }

    /// Only a server's first request changes anything. `tag` is its language, such as `es-ES`.
    pub async fn choose(&self, server: ServerId, tag: &str) -> Result<()> {
        if self.done().contains(&server) {
            return Ok(());
        }
        let mut tx = self.db.write().await?;
        if servers::claim_defaults(&mut tx, server).await? {
            self.save(&mut tx, Scope::Server(server), tag).await?;
        }
        tx.commit().await?;
        self.done().insert(server);
        Ok(())
    }

    /// The scope that a user plays in outside servers. It is kept for as long as they come back to it.
    pub async fn own_scope(&self, user: UserId, tag: &str) -> Result<Scope> {
        let (now, known) = (self.db.now(), players::away(&mut self.db.read().await?, user).await?);
        let last = known.as_ref().and_then(|known| known.last);
        if let Some(known) = known.filter(|_| last.is_some_and(|last| now < last + DAY)) {
            return Ok(Scope::Person(known.player));
        }
        let mut tx = self.db.write().await?;
        let player = players::add(&mut tx, user).await?.id;
        players::set_away(&mut tx, player, Some(now)).await?;
        if last.is_none() {
            self.save(&mut tx, Scope::Person(player), tag).await?;
        }
        tx.commit().await.map(|()| Scope::Person(player))
    }

    async fn save(&self, tx: &mut Transaction, scope: Scope, tag: &str) -> Result<()> {
        let language = tag.split('-').next().unwrap_or_default();
        if language == DEFAULT_LEXICON {
            return Ok(());
        }
        let lexicon = self.library.has_file(language).then(|| Setting::Lexicon(language.to_owned()));
        let deck = Deck::built_in().iter().find(|deck| deck.language == language);
        for setting in lexicon.into_iter().chain(deck.map(|deck| Setting::Deck(deck.name.clone()))) {
            settings::save(tx, Venue::of_scope(scope), &setting).await?;
        }
        Ok(())
    }

    fn done(&self) -> MutexGuard<'_, HashSet<ServerId>> {
        self.done.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
