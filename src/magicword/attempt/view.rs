//! What a player may see of an attempt.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{Attempt, Find, Outcome, Stage};
use crate::magicword::lexicon::Rank;
use crate::magicword::puzzle::{Analysis, Puzzle, Tile, Word};

/// How many missed words the end shows.
const MISSED: usize = 5;

#[derive(Clone, Debug)]
pub struct View {
    pub title: String,
    pub root_label: Option<String>,
    pub min_length: usize,
    pub phase: Phase,
}

#[derive(Clone, Debug)]
pub enum Phase {
    Ready,
    Running { progress: Progress, ends: Timestamp, lead: Option<Lead> },
    Closing { progress: Progress },
    Over { progress: Progress, summary: Summary },
    Expired,
}

#[derive(Clone, Debug)]
pub struct Progress {
    pub tiles: Vec<Tile>,
    pub score: u32,
    pub found: Vec<Find>,
    pub last: Vec<Outcome>,
}

/// The run under way, and what more it could bring.
#[derive(Clone, Debug, PartialEq)]
pub struct Lead {
    pub root: String,
    pub length: u32,
    pub more: usize,
    pub bonus: u32,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub common_found: usize,
    pub common: usize,
    pub best_run: u32,
    /// The best first, and one for each root.
    pub missed: Vec<Missed>,
    pub best_path: Option<Vec<usize>>,
    pub definition_url: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Missed {
    pub analysis: Analysis,
    pub points: u32,
}

impl Attempt {
    /// No grid before `Play`, and no answers before the end.
    pub fn view(&self, puzzle: &Puzzle) -> View {
        let progress = || Progress {
            tiles: puzzle.tiles(),
            score: self.score(),
            found: self.found.clone(),
            last: self.last.clone(),
        };
        let phase = match self.stage {
            Stage::Ready { .. } => Phase::Ready,
            Stage::Expired => Phase::Expired,
            Stage::Running { ends } => Phase::Running { progress: progress(), ends, lead: self.lead(puzzle) },
            Stage::Closing { .. } => Phase::Closing { progress: progress() },
            Stage::Over => Phase::Over { progress: progress(), summary: self.summary(puzzle) },
        };
        View {
            title: puzzle.title.clone(),
            root_label: puzzle.root_label.clone(),
            min_length: puzzle.min_length,
            phase,
        }
    }

    /// The run's root with the most forms still to find.
    fn lead(&self, puzzle: &Puzzle) -> Option<Lead> {
        let last = puzzle.word(&self.found.last()?.text)?;
        let leads = last.analyses.iter().rev().filter_map(|analysis| {
            let key = puzzle.root_key(analysis);
            let of_root = |word: &&Word| word.analyses.iter().any(|other| puzzle.root_key(other) == key);
            self.run.roots.contains(&key).then(|| Lead {
                root: analysis.root.clone(),
                length: self.run.length,
                more: puzzle.words.iter().filter(of_root).filter(|word| self.find(word).is_none()).count(),
                bonus: puzzle.combo.bonus(self.run.length + 1),
            })
        });
        leads.max_by_key(|lead| lead.more)
    }

    fn summary(&self, puzzle: &Puzzle) -> Summary {
        let common = puzzle.words.iter().filter(|word| word.rank == Rank::Common);
        let mut candidates: Vec<_> = puzzle
            .words
            .iter()
            .filter(|word| word.rank != Rank::Obscure && self.find(word).is_none())
            .collect();
        candidates.sort_by_key(|word| (word.rank, Reverse(word.points.total())));
        let mut missed: Vec<Missed> = Vec::new();
        for word in candidates {
            let analysis = &word.analyses[0];
            if missed.len() < MISSED && missed.iter().all(|other| other.analysis.root != analysis.root) {
                missed.push(Missed { analysis: analysis.clone(), points: word.points.total() });
            }
        }
        Summary {
            common_found: common.clone().filter(|word| self.find(word).is_some()).count(),
            common: common.count(),
            best_run: self.best_run,
            best_path: missed
                .first()
                .and_then(|best| puzzle.grid.path(&puzzle.spelling.fold(&best.analysis.form))),
            missed,
            definition_url: puzzle.definition_url.clone(),
        }
    }
}
