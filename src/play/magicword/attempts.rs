//! Playing one grid, alone or as a round of a contest.

use std::sync::Arc;

use super::moves::{self, AttemptMove};
use super::new_grid::new_grid_with;
use super::seals::is_grid_sealed;
use super::words::WordBatcher;
use super::{PuzzleCache, lessons};
use crate::magicword::attempt::{self, Attempt, Stage};
use crate::magicword::contest::Format;
use crate::magicword::learning::Learner;
use crate::magicword::lesson::Lesson;
use crate::magicword::mode::Mode;
use crate::magicword::puzzle::Puzzle;
use crate::play::library::Library;
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Refusal, Result, Shown};
use crate::store::Id;
use crate::store::attempts::{self, AttemptRow};
use crate::store::contests::{self, ContestRow};

pub struct Attempts {
    db: Database,
    library: Library,
    cache: PuzzleCache,
    words: WordBatcher,
}

/// One of the caller's attempts, with what it takes to show it.
struct OwnAttempt {
    row: AttemptRow,
    puzzle: Arc<Puzzle>,
    sealed: bool,
}

impl Attempts {
    pub(in crate::play) fn new(db: Database, library: Library, cache: PuzzleCache) -> Self {
        Self { words: WordBatcher::spawn(db.clone(), cache.clone()), db, library, cache }
    }

    /// Deals a grid that waits for `Play`. If the caller's clock is running, it shows that attempt instead.
    pub async fn deal(&self, caller: Caller, lexicon: Option<&str>, mode: Mode) -> Result<Shown> {
        self.deal_and(caller, lexicon, mode, &AttemptMove::Open).await
    }

    /// Starts a new grid at once, in the lexicon and mode of an earlier attempt.
    pub async fn again(&self, caller: Caller, attempt: Id) -> Result<Shown> {
        let OwnAttempt { puzzle, .. } = self.own(caller, attempt).await?;
        self.deal_and(caller, Some(&puzzle.lexicon), puzzle.mode, &AttemptMove::Play).await
    }

    /// Makes a move in the attempt that is named, or else in the caller's current one.
    pub async fn make_move(
        &self,
        caller: Caller,
        attempt: Option<Id>,
        action: &AttemptMove,
    ) -> Result<Shown> {
        if let AttemptMove::Words(text) = action
            && let Some(shown) = self.words.submit(caller, attempt, text).await
        {
            return Ok(shown);
        }
        self.cache.retry(|| self.try_move(caller, attempt, action)).await
    }

    async fn try_move(&self, caller: Caller, attempt: Option<Id>, action: &AttemptMove) -> Result<Shown> {
        let (mut tx, player) = self.db.begin(caller).await?;
        // Only `Play` can change which attempt is the current one.
        let starts = action == &AttemptMove::Play;
        let current = if starts { attempts::lock_current_id(&mut tx, player.id).await? } else { None };
        let row = match attempt {
            Some(id) => attempts::lock(&mut tx, id).await?.ok_or(Refusal::Gone)?,
            None => attempts::lock_current(&mut tx, player.id).await?.ok_or(Refusal::NoRound)?,
        };
        if row.player != player.id {
            return Err(Refusal::NotYours.into());
        }
        if starts && current != Some(row.id) && matches!(row.attempt.stage(), Stage::Ready { .. }) {
            if moves::lock_running(&mut tx, player.id).await?.is_some() {
                return Err(Refusal::ClockRunning.into());
            }
            attempts::set_current(&mut tx, player.id, row.id).await?;
        }
        moves::apply(tx, &self.cache, caller, row, action).await
    }

    /// The caller's view of one of their attempts, with nothing chosen for them. Nothing changes.
    pub async fn view(&self, caller: Caller, attempt: Id) -> Result<attempt::View> {
        let OwnAttempt { row, puzzle, sealed } = self.own(caller, attempt).await?;
        Ok(row.attempt.view(&puzzle, sealed, &Learner::default()))
    }

    /// The words of a finished attempt, or of a daily grid that has closed, whether or not the caller played it.
    pub async fn lesson(&self, caller: Caller, subject: Id) -> Result<Lesson> {
        self.cache.retry(|| self.try_lesson(caller, subject)).await
    }

    async fn try_lesson(&self, caller: Caller, subject: Id) -> Result<Lesson> {
        let player = self.db.player(caller.user).await?.id;
        let db = &mut self.db.read().await?;
        let (grid, attempt) = match attempts::load(db, subject).await? {
            Some(row) if row.player != player => return Err(Refusal::NotYours.into()),
            Some(row) if row.attempt.stage() != Stage::Over => return Err(Refusal::ClockRunning.into()),
            Some(row) => (row.grid, row.attempt),
            None => {
                let is_daily_here = |row: &ContestRow| {
                    row.contest.format == Format::Daily
                        && (row.contest.world || row.venue().scope == caller.venue.scope)
                };
                let daily = contests::load(db, subject).await?.filter(is_daily_here).ok_or(Refusal::Gone)?;
                let grid = *daily
                    .grids
                    .first()
                    .filter(|_| !daily.contest.admits(self.db.now()))
                    .ok_or(Refusal::Gone)?;
                let own = attempts::of_player(db, subject, player).await?.pop();
                (grid, own.map_or_else(|| Attempt::new(self.db.now()), |row| row.attempt))
            }
        };
        let (puzzle, sealed) = (self.cache.puzzle(db, grid).await?, is_grid_sealed(db, grid).await?);
        Ok(Lesson::new(&puzzle, &attempt, sealed, &lessons::learner(db, player, &puzzle.lexicon).await?))
    }

    async fn deal_and(
        &self,
        caller: Caller,
        lexicon: Option<&str>,
        mode: Mode,
        first: &AttemptMove,
    ) -> Result<Shown> {
        let (settings, scope) = (for_new_game(&self.db, caller).await?, caller.venue.scope);
        let player = self.db.player(caller.user).await?;
        let open = self.library.open(scope, lexicon.unwrap_or(settings.usual_lexicon())).await?;
        let wanted = lessons::words_for_rush(&self.db, player.id, &open).await?;
        let grid = new_grid_with(&self.db, &self.library, scope, &open, mode, &[player.id], wanted).await?;
        moves::deal(&self.db, &self.cache, caller, grid, true, first).await
    }

    async fn own(&self, caller: Caller, attempt: Id) -> Result<OwnAttempt> {
        self.cache.retry(|| self.try_own(caller, attempt)).await
    }

    async fn try_own(&self, caller: Caller, attempt: Id) -> Result<OwnAttempt> {
        let player = self.db.player(caller.user).await?;
        let db = &mut self.db.read().await?;
        let row = attempts::load(db, attempt).await?.ok_or(Refusal::Gone)?;
        if row.player != player.id {
            return Err(Refusal::NotYours.into());
        }
        Ok(OwnAttempt {
            puzzle: self.cache.puzzle(db, row.grid).await?,
            sealed: is_grid_sealed(db, row.grid).await?,
            row,
        })
    }
}
