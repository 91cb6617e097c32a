//! A player's saved words, and the grids that review them.

use super::RushMove;
use crate::magicword::authoring::{Task, Workshop};
use crate::magicword::objective;
use crate::magicword::puzzle::{Analysis, analyses};
use crate::magicword::spelling::compose;
use crate::play::{Caller, Error, Play, Refusal, Result, Shown, blocking, library};
use crate::store::magicword::Packed;
use crate::store::wordbox::Saved;

const MAX_WORDS: usize = 2000;
/// How far down the wordbox a review looks for words that fit its grid.
const CANDIDATES: usize = 20;

impl Play {
    pub async fn wordbox(&self, caller: Caller) -> Result<Vec<Saved>> {
        let player = self.store.player(caller.user).await?;
        let saved = self.store.read().await?.wordbox(player.id).await?;
        if saved.is_empty() { Err(Refusal::EmptyWordbox.into()) } else { Ok(saved) }
    }

    pub async fn save_word(&self, caller: Caller, lexicon: &str, analysis: &Analysis) -> Result<()> {
        let (mut db, player) = self.begin(caller).await?;
        if db.wordbox(player.id).await?.len() >= MAX_WORDS {
            return Err(Refusal::FullWordbox { most: MAX_WORDS }.into());
        }
        db.save_word(player.id, lexicon, analysis, self.clock.now()).await?;
        self.commit(db).await
    }

    /// Saves a typed word, which the lexicon need not know if it comes with a meaning. Returns its spelling.
    pub async fn add_word(
        &self,
        caller: Caller,
        lexicon: Option<&str>,
        typed: &str,
        meaning: Option<&str>,
    ) -> Result<String> {
        let (open, typed) = (self.lexicon_at(caller.venue, lexicon).await?, compose(typed.trim()));
        open.lexicon.playable(&typed).map_err(Error::Word)?;
        let known = open.lexicon.find(&typed).and_then(|word| {
            analyses(&open.lexicon, word).into_iter().min_by_key(|known| known.form != typed)
        });
        let mut analysis =
            known.or_else(|| meaning.map(|_| Analysis::bare(&typed))).ok_or(Refusal::UnknownWord)?;
        if let Some(meaning) = meaning {
            meaning.trim().clone_into(&mut analysis.definition);
        }
        self.save_word(caller, &open.name, &analysis).await?;
        Ok(analysis.form)
    }

    pub async fn forget_word(&self, caller: Caller, typed: &str) -> Result<()> {
        let (mut saved, typed) = (self.wordbox(caller).await?, compose(typed.trim()).to_lowercase());
        saved.retain(|saved| saved.analysis.form.to_lowercase() == typed);
        saved.first().ok_or(Refusal::NotSaved)?;
        let (mut db, player) = self.begin(caller).await?;
        for saved in &saved {
            db.forget_word(player.id, saved).await?;
        }
        self.commit(db).await
    }

    /// An unranked conquest of the least mastered words that fit on a grid.
    pub async fn review(&self, caller: Caller, lexicon: Option<&str>) -> Result<Shown> {
        self.admit(caller).await?;
        let mut saved = self.wordbox(caller).await?;
        let here: Vec<_> =
            self.lexicons(caller.venue.server).await?.into_iter().map(|listing| listing.name).collect();
        let weakest = saved.iter().map(|saved| saved.lexicon.clone()).find(|name| here.contains(name));
        let name = lexicon.map(library::name).transpose()?.or(weakest).ok_or(Refusal::EmptyWordbox)?;
        saved.retain(|saved| saved.lexicon == name);
        let open = self.open_lexicon(caller.venue.server, &name).await?;
        let packed = blocking(move || {
            let (mut workshop, rng, mut groups) =
                (Workshop::new(&open.name, &open.lexicon), &mut rand::rng(), Vec::new());
            for Saved { analysis, .. } in saved.iter().take(CANDIDATES) {
                // A word that cannot be played any more, or does not fit, waits in the box.
                _ = workshop.place(
                    &mut groups,
                    Task::Word { form: analysis.form.clone(), clue: objective::clue(analysis) },
                    rng,
                );
                groups.truncate(1);
            }
            let tasks = groups.pop()?;
            (1..=tasks.len()).rev().find_map(|count| workshop.build(&tasks[..count], rng)).map(Packed::new)
        });
        self.hand_out(caller, packed.await?.ok_or(Refusal::EmptyWordbox)?, false, RushMove::Open).await
    }
}
