//! A player's saved words, and the grids that review them.

use std::collections::BTreeSet;

use super::moves::{self, AttemptMove};
use super::{PuzzleCache, picture_clues};
use crate::magicword::analysis::{self, Analysis};
use crate::magicword::learning::planner::Planner;
use crate::magicword::learning::{Recall, SavedWord};
use crate::magicword::lexicon::Lexicon;
use crate::play::days::player_date;
use crate::play::library::{Library, OpenLexicon, stored_name};
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Error, Refusal, Result, Shown, blocking};
use crate::store::grids::NewPuzzle;
use crate::store::{Id, players, wordbox};
use crate::text::folding::compose;
use crate::text::punctuation;

/// Lessons add their words beyond this.
const MAX_WORDS: usize = 10_000;

pub struct Wordbox {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) cache: PuzzleCache,
}

impl Wordbox {
    /// In the order in which they fall due. An empty wordbox is a refusal, which says how to fill it.
    pub async fn list(&self, caller: Caller) -> Result<Vec<SavedWord>> {
        let mut saved = self.stored(caller).await?;
        for name in saved.iter().map(|word| word.lexicon.clone()).collect::<BTreeSet<_>>() {
            if let Some(open) = self.library.open_if_there(caller.venue.scope, &name).await? {
                saved = with_current_meanings(saved, &open).await?;
            }
        }
        Ok(saved)
    }

    /// The spellings of the caller's words.
    pub async fn forms(&self, caller: Caller) -> Result<Vec<String>> {
        let db = &mut self.db.read().await?;
        let Some(player) = players::find(db, caller.user).await? else { return Ok(Vec::new()) };
        Ok(wordbox::forms(db, player).await?)
    }

    /// A word that is saved again keeps its stars, and its meaning unless the learner gives an `own` one.
    pub async fn save(
        &self,
        caller: Caller,
        lexicon: &str,
        mut analysis: Analysis,
        own: Option<&str>,
    ) -> Result<()> {
        let ((mut tx, player), now) = (self.db.begin(caller).await?, self.db.now());
        let recall = match wordbox::find(&mut tx, player.id, lexicon, &analysis.form).await? {
            Some(old) => {
                analysis.definition = old.analysis.definition;
                old.recall
            }
            None if wordbox::forms(&mut tx, player.id).await?.len() >= MAX_WORDS => {
                return Err(Refusal::FullWordbox { most: MAX_WORDS }.into());
            }
            None => Recall::new(player_date(&mut tx, player.id, caller.venue, now).await?),
        };
        if let Some(own) = own {
            own.trim().clone_into(&mut analysis.definition);
        }
        wordbox::save(&mut tx, player.id, &SavedWord { lexicon: lexicon.to_owned(), analysis, recall }, now)
            .await?;
        tx.commit().await
    }

    /// Saves a typed word, which the lexicon need not know if it comes with a meaning. Returns its spelling.
    pub async fn save_typed(
        &self,
        caller: Caller,
        lexicon: Option<&str>,
        typed: &str,
        meaning: Option<&str>,
    ) -> Result<String> {
        let (open, typed) =
            (self.library.open_at(caller.venue, lexicon).await?, compose(punctuation::trim(typed)));
        open.lexicon.plantable(&typed, &typed).map_err(Error::Word)?;
        let known = analysis::of_typed(&open.lexicon, &typed).into_iter().next();
        let analysis =
            known.or_else(|| meaning.map(|_| Analysis::bare(&typed))).ok_or(Refusal::UnknownWord)?;
        let form = analysis.form.clone();
        self.save(caller, &open.name, analysis, meaning).await?;
        Ok(form)
    }

    /// Removes one word. If it is saved in several lexicons, one must be named.
    pub async fn remove(&self, caller: Caller, lexicon: Option<&str>, typed: &str) -> Result<()> {
        let (mut saved, typed) = (self.stored(caller).await?, compose(punctuation::trim(typed)));
        let lexicon = lexicon.map(stored_name).transpose()?;
        saved.retain(|word| punctuation::trim(&word.analysis.form).to_lowercase() == typed.to_lowercase());
        saved.retain(|word| lexicon.as_ref().is_none_or(|name| *name == word.lexicon));
        let lexicons: BTreeSet<_> = saved.iter().map(|word| word.lexicon.as_str()).collect();
        if lexicons.len() > 1 {
            return Err(Refusal::SavedTwice {
                lexicons: lexicons.into_iter().collect::<Vec<_>>().join(", "),
            }
            .into());
        }
        let word = saved.iter().min_by_key(|word| word.analysis.form != typed).ok_or(Refusal::NotSaved)?;
        let (mut tx, player) = self.db.begin(caller).await?;
        wordbox::remove(&mut tx, player.id, word).await?;
        tx.commit().await
    }

    /// Deals an unranked grid of the words that fall due first.
    pub async fn review(&self, caller: Caller, lexicon: Option<&str>) -> Result<Shown> {
        for_new_game(&self.db, caller).await?;
        let (all, here) = (self.stored(caller).await?, self.library.list(caller.venue.scope).await?);
        let first = all
            .iter()
            .map(|word| word.lexicon.as_str())
            .find(|&name| here.iter().any(|listing| listing.name == name));
        let open =
            self.library.open(caller.venue.scope, lexicon.or(first).ok_or(Refusal::EmptyWordbox)?).await?;
        let saved = saved_words(&self.db, self.db.player(caller.user).await?.id, &open).await?;
        let plan = move || {
            let puzzle = Planner::new(&open.name, &open.lexicon, &mut rand::rng()).review(&saved);
            puzzle.map(picture_clues::add).map(NewPuzzle::new)
        };
        let grid =
            self.library.queues.grids.run(caller.venue.scope, plan).await?.ok_or(Refusal::EmptyWordbox)?;
        moves::deal(&self.db, &self.cache, caller, grid, false, &AttemptMove::Open).await
    }

    async fn stored(&self, caller: Caller) -> Result<Vec<SavedWord>> {
        let player = self.db.player(caller.user).await?;
        let saved = wordbox::all(&mut self.db.read().await?, player.id, None).await?;
        if saved.is_empty() { Err(Refusal::EmptyWordbox.into()) } else { Ok(saved) }
    }
}

/// A player's words in one lexicon, as that reads them now.
pub async fn saved_words(db: &Database, player: Id, open: &OpenLexicon) -> Result<Vec<SavedWord>> {
    let saved = wordbox::all(&mut db.read().await?, player, Some(&open.name)).await?;
    with_current_meanings(saved, open).await
}

async fn with_current_meanings(mut saved: Vec<SavedWord>, open: &OpenLexicon) -> Result<Vec<SavedWord>> {
    let open = open.clone();
    blocking(move || {
        for word in saved.iter_mut().filter(|word| word.lexicon == open.name) {
            update(&mut word.analysis, &open.lexicon);
        }
        saved
    })
    .await
}

/// Follows a corrected table, and gives a word that was saved without a meaning its likeliest reading.
fn update(saved: &mut Analysis, lexicon: &Lexicon) {
    let Some(entry) = lexicon.find(&saved.form) else { return };
    let same_form = analysis::analyses(lexicon, &entry).into_iter().filter(|now| now.form == saved.form);
    let is_same = |now: &Analysis| {
        saved.meaning.is_some() && (&now.root, &now.features) == (&saved.root, &saved.features)
    };
    if let Some(mut now) = same_form.min_by_key(|now| !is_same(now)) {
        // A definition that is not the lexicon's is the learner's own.
        if !saved.definition.is_empty() && entry.rows.iter().all(|row| row.definition != saved.definition) {
            now.definition = std::mem::take(&mut saved.definition);
        }
        *saved = now;
    }
}
