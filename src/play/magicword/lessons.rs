//! A learner's daily lesson: two grids of the words that are due, and of a few new ones.

use rand::seq::IteratorRandom;

use super::moves::{self, AttemptMove};
use super::wordbox::saved_words;
use super::{PuzzleCache, picture_clues};
use crate::magicword::attempt::Study;
use crate::magicword::learning::Learner;
use crate::magicword::learning::planner::{Planner, unmet};
use crate::magicword::lexicon::Level;
use crate::play::days::{player_date, player_zone};
use crate::play::library::{Library, Listing, OpenLexicon};
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Refusal, Result, Shown, View};
use crate::store::grids::NewPuzzle;
use crate::store::learners::{self, LearnerRow};
use crate::store::{Id, Reader, attempts, wordbox};

/// A rush is planted with so many of the words that its player will meet or review next.
const PLANTED_IN_A_RUSH: usize = 2;
const NEXT_WORDS: usize = 20;

/// What someone who asks for their lesson gets.
#[expect(clippy::large_enum_variant, reason = "the large one is the usual one")]
pub enum LessonStep {
    ChooseLexicon(Vec<Listing>),
    ChooseLevel { lexicon: String, title: String, levels: Vec<Level> },
    Grid(Shown),
}

pub struct Lessons {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) cache: PuzzleCache,
}

impl Lessons {
    /// Today's lesson as far as it has come, in the lexicon and at the level that are named or remembered.
    pub async fn today(
        &self,
        caller: Caller,
        lexicon: Option<&str>,
        level: Option<Level>,
    ) -> Result<LessonStep> {
        let (settings, scope) = (for_new_game(&self.db, caller).await?, caller.venue.scope);
        let player = self.db.player(caller.user).await?.id;
        let usual = learners::find(&mut self.db.read().await?, player, None).await?;
        let open = match (lexicon, usual) {
            (Some(name), _) => Some(self.library.open(scope, name).await?),
            (None, Some(usual)) => self.library.open_if_there(scope, &usual.lexicon).await?,
            (None, None) if level.is_some() => {
                Some(self.library.open(scope, settings.usual_lexicon()).await?)
            }
            (None, None) => None,
        };
        let Some(open) = open else { return Ok(LessonStep::ChooseLexicon(self.library.list(scope).await?)) };
        let levels: Vec<_> = open.lexicon.meanings().levels().into_iter().collect();
        if levels.is_empty() {
            return Err(Refusal::NoLevels { name: open.name }.into());
        }
        let last = learners::find(&mut self.db.read().await?, player, Some(&open.name)).await?;
        let Some(level) = level.or(last.as_ref().map(|last| last.level)) else {
            return Ok(LessonStep::ChooseLevel {
                title: open.title().to_owned(),
                lexicon: open.name,
                levels,
            });
        };
        let zone = player_zone(&mut self.db.read().await?, player, caller.venue).await?;
        let date = |time| zone.to_datetime(time).date();
        let begun = last.filter(|last| last.level == level && date(last.dealt) == date(self.db.now()));
        Ok(LessonStep::Grid(match begun {
            Some(last) => self.show(caller, last).await?,
            None => self.deal(caller, player, open, level, false).await?,
        }))
    }

    /// A lesson's last grid, or the first of one more.
    pub async fn next(&self, caller: Caller, lexicon: &str, is_last: bool) -> Result<Shown> {
        for_new_game(&self.db, caller).await?;
        let player = self.db.player(caller.user).await?.id;
        let last =
            learners::find(&mut self.db.read().await?, player, Some(lexicon)).await?.ok_or(Refusal::Gone)?;
        let open = self.library.open(caller.venue.scope, lexicon).await?;
        self.deal(caller, player, open, last.level, is_last).await
    }

    async fn show(&self, caller: Caller, last: LearnerRow) -> Result<Shown> {
        let (mut tx, player) = self.db.begin(caller).await?;
        let row = attempts::lock(&mut tx, last.attempt).await?.ok_or(Refusal::Gone)?;
        learners::save(&mut tx, player.id, &LearnerRow { dealt: self.db.now(), ..last }).await?;
        moves::apply(tx, &self.cache, caller, row, &AttemptMove::Open).await
    }

    async fn deal(
        &self,
        caller: Caller,
        player: Id,
        open: OpenLexicon,
        level: Level,
        is_last: bool,
    ) -> Result<Shown> {
        let (lexicon, dealt) = (open.name.clone(), self.db.now());
        let saved = saved_words(&self.db, player, &open).await?;
        let today = player_date(&mut self.db.read().await?, player, caller.venue, dealt).await?;
        let plan = move || {
            let puzzle = Planner::new(&open.name, &open.lexicon, &mut rand::rng())
                .lesson(level, &saved, today, is_last);
            puzzle.map(picture_clues::add).map(NewPuzzle::new)
        };
        let grid =
            self.library.queues.grids.run(caller.venue.scope, plan).await?.ok_or(Refusal::NothingToLearn)?;
        let shown = moves::deal(&self.db, &self.cache, caller, grid, true, &AttemptMove::Open).await?;
        // Someone whose clock runs is shown that round instead.
        if let View::Attempt(view) = &shown.view
            && matches!(view.attempt.study, Some(Study::Lesson { .. }))
            && view.attempt.lexicon == lexicon
        {
            let mut tx = self.db.write().await?;
            learners::save(&mut tx, player, &LearnerRow { lexicon, level, attempt: view.id, dealt }).await?;
            tx.commit().await?;
        }
        Ok(shown)
    }
}

pub async fn learner(db: &mut Reader, player: Id, lexicon: &str) -> Result<Learner> {
    let level = learners::find(db, player, Some(lexicon)).await?.map(|row| row.level);
    Ok(Learner { level, stars: wordbox::stars(db, player, lexicon).await? })
}

/// The folded words to plant in a player's own rush, if they take lessons in its lexicon.
pub async fn words_for_rush(db: &Database, player: Id, open: &OpenLexicon) -> Result<Vec<String>> {
    let db = &mut db.read().await?;
    let Some(learner) = learners::find(db, player, Some(&open.name)).await? else { return Ok(Vec::new()) };
    let saved = wordbox::all(db, player, Some(&open.name)).await?;
    let due = saved.iter().take(NEXT_WORDS).map(|word| word.analysis.form.clone());
    let new = unmet(&open.lexicon, learner.level, &saved).take(NEXT_WORDS).map(|word| word.form);
    Ok(due
        .chain(new)
        .map(|form| open.lexicon.folding.fold(&form))
        .sample(&mut rand::rng(), PLANTED_IN_A_RUSH))
}
