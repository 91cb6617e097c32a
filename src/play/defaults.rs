//! Gives a new server the lexicon and the deck of its own language.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::library::Library;
use super::{Database, Result};
use crate::finditout::deck::Deck;
use crate::magicword::lexicon::DEFAULT_LEXICON;
use crate::store::settings::{self, Setting};
use crate::store::{Scope, ServerId, Venue, servers};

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
    pub async fn choose(&self, venue: Venue, tag: &str) -> Result<()> {
        let Scope::Server(server) = venue.scope else { return Ok(()) };
        if self.done().contains(&server) {
            return Ok(());
        }
        let language = tag.split('-').next().unwrap_or_default();
        let mut tx = self.db.write().await?;
        if servers::claim_defaults(&mut tx, server).await? && language != DEFAULT_LEXICON {
            let lexicon = self.library.has_file(language).then(|| Setting::Lexicon(language.to_owned()));
            let deck = Deck::built_in().iter().find(|deck| deck.language == language);
            for setting in lexicon.into_iter().chain(deck.map(|deck| Setting::Deck(deck.name.clone()))) {
                settings::save(&mut tx, venue, &setting).await?;
            }
        }
        tx.commit().await?;
        self.done().insert(server);
        Ok(())
    }

    fn done(&self) -> MutexGuard<'_, HashSet<ServerId>> {
        self.done.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
