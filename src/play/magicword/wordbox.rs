//! A player's saved words, and the grids that review them.

use super::PuzzleCache;
use super::moves::{self, AttemptMove};
use crate::magicword::authoring::{GridBuilder, Task};
use crate::magicword::objective;
use crate::magicword::puzzle::{Analysis, analyses};
use crate::play::library::{Library, OpenLexicon, stored_name};
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Error, Refusal, Result, Shown};
use crate::store::grids::NewPuzzle;
use crate::store::players;
use crate::store::wordbox::{self, SavedWord};
use crate::text::folding::compose;

const MAX_WORDS: usize = 2000;
/// How far down the wordbox a review looks for words that fit its grid.
const CANDIDATES: usize = 20;

pub struct Wordbox {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) cache: PuzzleCache,
}

impl Wordbox {
    /// The least mastered first. An empty wordbox is a refusal, which says how to fill it.
    pub async fn list(&self, caller: Caller) -> Result<Vec<SavedWord>> {
        let player = self.db.player(caller.user).await?;
        let saved = wordbox::all(&mut self.db.read().await?, player.id).await?;
        if saved.is_empty() { Err(Refusal::EmptyWordbox.into()) } else { Ok(saved) }
    }

    /// The spellings of the caller's words.
    pub async fn forms(&self, caller: Caller) -> Result<Vec<String>> {
        let db = &mut self.db.read().await?;
        let Some(player) = players::find(db, caller.user).await? else { return Ok(Vec::new()) };
        Ok(wordbox::forms(db, player).await?)
    }

    pub async fn save(&self, caller: Caller, lexicon: &str, analysis: &Analysis) -> Result<()> {
        let (mut tx, player) = self.db.begin(caller).await?;
        if wordbox::all(&mut tx, player.id).await?.len() >= MAX_WORDS {
            return Err(Refusal::FullWordbox { most: MAX_WORDS }.into());
        }
        wordbox::save(&mut tx, player.id, lexicon, analysis, self.db.now()).await?;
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
        let (open, typed) = (self.library.open_at(caller.venue, lexicon).await?, compose(typed.trim()));
        open.lexicon.playable(&typed, &typed).map_err(Error::Word)?;
        let readings =
            open.lexicon.find(&typed).map(|entry| analyses(&open.lexicon, &entry)).unwrap_or_default();
        let known = readings.into_iter().min_by_key(|known| known.form != typed);
        let mut analysis =
            known.or_else(|| meaning.map(|_| Analysis::bare(&typed))).ok_or(Refusal::UnknownWord)?;
        if let Some(meaning) = meaning {
            meaning.trim().clone_into(&mut analysis.definition);
        }
        self.save(caller, &open.name, &analysis).await?;
        Ok(analysis.form)
    }

    pub async fn remove(&self, caller: Caller, typed: &str) -> Result<()> {
        let (mut saved, typed) = (self.list(caller).await?, compose(typed.trim()).to_lowercase());
        saved.retain(|word| word.analysis.form.to_lowercase() == typed);
        if saved.is_empty() {
            return Err(Refusal::NotSaved.into());
        }
        let (mut tx, player) = self.db.begin(caller).await?;
        for word in &saved {
            wordbox::remove(&mut tx, player.id, word).await?;
        }
        tx.commit().await
    }

    /// Deals an unranked conquer grid of the least mastered words.
    pub async fn review(&self, caller: Caller, lexicon: Option<&str>) -> Result<Shown> {
        for_new_game(&self.db, caller).await?;
        let (mut saved, here) = (self.list(caller).await?, self.library.list(caller.venue.scope).await?);
        let weakest = saved
            .iter()
            .map(|word| word.lexicon.clone())
            .find(|name| here.iter().any(|listing| listing.name == *name));
        let name = lexicon.map(stored_name).transpose()?.or(weakest).ok_or(Refusal::EmptyWordbox)?;
        saved.retain(|word| word.lexicon == name);
        let open = self.library.open(caller.venue.scope, &name).await?;
        let grid =
            self.library.queues.grids.run(caller.venue.scope, move || review_grid(&open, &saved)).await?;
        let grid = grid.ok_or(Refusal::EmptyWordbox)?;
        moves::deal(&self.db, &self.cache, caller, grid, false, &AttemptMove::Open).await
    }
}

fn review_grid(open: &OpenLexicon, saved: &[SavedWord]) -> Option<NewPuzzle> {
    let (mut builder, rng, mut groups) =
        (GridBuilder::new(&open.name, &open.lexicon), &mut rand::rng(), Vec::new());
    for SavedWord { analysis, .. } in saved.iter().take(CANDIDATES) {
        // A word that cannot be played any more, or does not fit, waits for a later review.
        _ = builder.place(
            &mut groups,
            Task::Word { form: analysis.form.clone(), clue: objective::clue(analysis) },
            rng,
        );
        groups.truncate(1);
    }
    let tasks = groups.pop()?;
    (1..=tasks.len()).rev().find_map(|count| builder.build(&tasks[..count], rng)).map(NewPuzzle::new)
}
