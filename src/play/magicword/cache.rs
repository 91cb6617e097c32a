//! What every word needs to know, and what never changes: a grid's puzzle, and what its contest is.

use std::sync::Arc;

use quick_cache::sync::Cache;

use crate::magicword::contest::Format;
use crate::magicword::puzzle::Puzzle;
use crate::play::Result;
use crate::store::{Id, Reader, Subject, Venue, contests, grids};

#[derive(Clone, Copy)]
pub struct ContestInfo {
    pub subject: Subject,
    pub venue: Venue,
    pub format: Format,
    pub rounds: usize,
}

#[derive(Clone)]
pub struct PuzzleCache {
    pub(super) puzzles: Arc<Cache<Id, Arc<Puzzle>>>,
    contests: Arc<Cache<Id, ContestInfo>>,
}

impl Default for PuzzleCache {
    fn default() -> Self {
        Self { puzzles: Arc::new(Cache::new(200)), contests: Arc::new(Cache::new(1000)) }
    }
}

impl PuzzleCache {
    pub(super) async fn puzzle(&self, db: &mut Reader, grid: Id) -> Result<Arc<Puzzle>> {
        if let Some(puzzle) = self.puzzles.get(&grid) {
            return Ok(puzzle);
        }
        let puzzle = Arc::new(grids::puzzle(db, grid).await?);
        self.puzzles.insert(grid, puzzle.clone());
        Ok(puzzle)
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
        };
        // A duel has no attempts until it has all its rounds, so its `ContestInfo` no longer changes.
        self.contests.insert(id, info);
        Ok(Some(info))
    }
}
