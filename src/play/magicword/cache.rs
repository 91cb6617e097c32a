//! What every word needs to know, and what never changes: a grid's puzzle, and what its contest is.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::packed::PuzzlesInMemory;
use crate::magicword::contest::Format;
use crate::magicword::puzzle::Puzzle;
use crate::play::library::Library;
use crate::play::{Database, Error, Result, retry_deadlocks};
use crate::store::{Id, Reader, Subject, Venue, attempts, contests, grids};

/// More than a contest has rounds.
const MAX_SOLVED_AGAIN: usize = 400;

#[derive(Clone, Copy)]
pub struct ContestInfo {
    pub subject: Subject,
    pub venue: Venue,
    pub format: Format,
    pub rounds: usize,
    pub yesterday: Option<Id>,
}

#[derive(Clone)]
pub struct PuzzleCache {
    db: Database,
    library: Library,
    pub(super) puzzles: Arc<PuzzlesInMemory>,
    contests: Arc<Cache<Id, ContestInfo>>,
}

impl PuzzleCache {
    pub(in crate::play) fn new(db: Database, library: Library) -> Self {
        Self { db, library, puzzles: Arc::default(), contests: Arc::new(Cache::new(1000)) }
    }

    pub(super) fn now(&self) -> jiff::Timestamp {
        self.db.now()
    }

    /// Runs work that may show an old grid. If that has lost its words, it is solved again while the work holds
    /// no connection, and the work starts anew. So it does after a deadlock.
    pub(in crate::play) async fn retry<T, F: Future<Output = Result<T>>>(
        &self,
        mut work: impl FnMut() -> F,
    ) -> Result<T> {
        for _ in 0..MAX_SOLVED_AGAIN {
            match retry_deadlocks(&mut work).await {
                Err(Error::Unsolved(grid)) => Box::pin(self.solve_again(grid)).await?,
                result => return result,
            }
        }
        work().await
    }

    async fn solve_again(&self, grid: Id) -> Result<()> {
        let mut db = self.db.read().await?;
        let (puzzle, scope) = (grids::puzzle(&mut db, grid).await?, grids::scope(&mut db, grid).await?);
        let attempts = attempts::at_grid(&mut db, grid).await?;
        drop(db);
        let lexicon = self.library.open_if_there(scope, &puzzle.lexicon).await?.map(|open| open.lexicon);
        let solve = move || {
            puzzle.solved_again(lexicon.as_deref(), attempts.iter().flat_map(|row| row.attempt.found()))
        };
        self.puzzles.insert(grid, self.library.queues.grids.run(scope, solve).await?);
        Ok(())
    }

    /// # Errors
    /// `Unsolved` for an old grid, which `retry` deals with.
    pub(super) async fn puzzle(&self, db: &mut Reader, grid: Id) -> Result<Arc<Puzzle>> {
        if let Some(puzzle) = self.puzzles.get(grid) {
            return Ok(puzzle);
        }
        let puzzle = grids::puzzle(db, grid).await?;
        if puzzle.unsolved {
            return Err(Error::Unsolved(grid));
        }
        Ok(self.puzzles.insert(grid, puzzle))
    }

    /// The contest of an attempt, if it has one.
    pub(super) async fn contest(&self, db: &mut Reader, id: Option<Id>) -> Result<Option<ContestInfo>> {
        let Some(id) = id else { return Ok(None) };
        if let Some(info) = self.contests.get(&id) {
            return Ok(Some(info));
        }
        let Some(row) = contests::load(db, id).await? else { return Ok(None) };
        let info = ContestInfo {
            subject: row.subject(),
            venue: row.venue(),
            format: row.contest.format,
            rounds: row.grids.len(),
            yesterday: row.contest.yesterday.map(Id),
        };
        // A duel has no attempts until it has all its rounds, so its `ContestInfo` no longer changes.
        self.contests.insert(id, info);
        Ok(Some(info))
    }
}
