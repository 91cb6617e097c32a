//! How a finished attempt went, and what its player should take from it.

use std::cmp::Reverse;

use serde::Serialize;

use super::Attempt;
use crate::magicword::analysis::Analysis;
use crate::magicword::learning::Learner;
use crate::magicword::lexicon::Rank;
use crate::magicword::mode::Mode;
use crate::magicword::puzzle::{Puzzle, Word};
use crate::text::folding::letters;

const MAX_MISSED: usize = 5;

#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// How many words a rush asked of this player. The grid holds that many that they can know.
    pub goal: usize,
    pub best_combo: u32,
    pub seconds: i64,
    /// Whether others can still play the grid. Nothing is then listed as missed.
    pub sealed: bool,
    /// The most useful to this player first, and one for each root.
    pub missed: Vec<Missed>,
    /// Of the first of those.
    pub path: Option<Vec<usize>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Missed {
    pub analysis: Analysis,
    pub link: Option<String>,
}

impl Attempt {
    pub(super) fn summary(&self, puzzle: &Puzzle, sealed: bool, learner: &Learner) -> Summary {
        let can_be_known = |word: &&Word| match (learner.level, word.analyses[0].level()) {
            (Some(own), Some(level)) => level <= own,
            (Some(_), None) => false,
            (None, _) => word.rank == Rank::Common,
        };
        let missed =
            if sealed || puzzle.mode != Mode::Rush { Vec::new() } else { self.missed(puzzle, learner) };
        let describe = |word: &&Word| Missed {
            analysis: word.analyses[0].clone(),
            link: puzzle.link(&word.analyses[0]),
        };
        Summary {
            goal: learner.goal().min(puzzle.words.iter().filter(can_be_known).count()).max(1),
            best_combo: self.best_combo,
            seconds: self.millis / 1000,
            sealed,
            missed: missed.iter().map(describe).collect(),
            path: missed.first().and_then(|word| puzzle.grid.path(&word.text)),
        }
    }

    /// The few words that were not found and are most worth this player's while, each of a root that is new here.
    pub fn missed<'a>(&self, puzzle: &'a Puzzle, learner: &Learner) -> Vec<&'a Word> {
        let is_listed =
            |word: &&Word| word.rank != Rank::Obscure && !word.analyses[0].old && self.find(word).is_none();
        let mut candidates: Vec<_> = puzzle.words.iter().filter(is_listed).collect();
        candidates.sort_by_cached_key(|word| {
            let (first, is_short) = (&word.analyses[0], letters(&word.text).count() < 3);
            let is_inflected = first.meaning.is_some() && !first.is_root();
            (
                is_short,
                learner.distance(first) + 2 * usize::from(is_inflected),
                first.place(),
                word.rank,
                Reverse(word.points.total()),
            )
        });
        let mut roots: Vec<_> =
            self.found.iter().filter_map(|find| puzzle.analysis_of(find)).map(|it| &it.root).collect();
        let has_new_root = |word: &&'a Word| {
            roots.push(&word.analyses[0].root);
            roots.iter().filter(|&&root| *root == word.analyses[0].root).count() == 1
        };
        candidates.into_iter().filter(has_new_root).take(MAX_MISSED).collect()
    }
}
