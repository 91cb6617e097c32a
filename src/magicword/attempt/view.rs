//! What a player may see of an attempt.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::Serialize;

use super::{Attempt, Find, Outcome, Stage};
use crate::magicword::lexicon::Rank;
use crate::magicword::mode::Mode;
use crate::magicword::objective::Objective;
use crate::magicword::puzzle::{Analysis, Puzzle, Tile, Word};
use crate::magicword::twist::Twist;
use crate::text::folding::letters;

/// How many missed words the summary lists.
const MAX_MISSED: usize = 5;

#[derive(Clone, Debug, Serialize)]
pub struct View {
    pub mode: Mode,
    pub title: String,
    pub root_label: Option<String>,
    pub min_length: usize,
    /// How many objectives it has: none in a rush.
    pub objectives: usize,
    pub phase: Phase,
}

#[derive(Clone, Debug, Serialize)]
pub enum Phase {
    Ready,
    Running { progress: Progress, ends: Timestamp, combo_hint: Option<ComboHint> },
    Closing { progress: Progress },
    Over { progress: Progress, summary: Summary },
    Expired,
}

#[derive(Clone, Debug, Serialize)]
pub struct Progress {
    pub tiles: Vec<Tile>,
    pub score: u32,
    pub found: Vec<Find>,
    pub last: Vec<Outcome>,
    pub twist: Option<Twist>,
    pub checklist: Vec<ObjectiveProgress>,
}

/// An objective and the player's progress on it.
#[derive(Clone, Debug, Serialize)]
pub struct ObjectiveProgress {
    pub goal: Goal,
    pub done: u32,
    pub needed: u32,
    /// Its solution: shown for a solved clue, and for any unmet objective once answers are revealed.
    pub answer: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub enum Goal {
    Clue { clue: String, initial: String, letters: usize },
    Combo,
    Features(String),
}

/// The current combo, how many more words could extend it, and the bonus for the next one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ComboHint {
    pub root: String,
    pub length: u32,
    pub more: usize,
    pub bonus: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub common_found: usize,
    pub common: usize,
    pub best_combo: u32,
    pub seconds: i64,
    /// Whether others can still play the grid. Nothing is then listed as missed.
    pub sealed: bool,
    /// The best first, and one for each root.
    pub missed: Vec<Missed>,
    pub best_path: Option<Vec<usize>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Missed {
    pub analysis: Analysis,
    pub points: u32,
    pub link: Option<String>,
}

impl Attempt {
    /// Hides the grid until the attempt starts, and the answers until it is over and not `sealed`.
    pub fn view(&self, puzzle: &Puzzle, sealed: bool) -> View {
        let reveal = self.stage == Stage::Over && !sealed;
        let progress = || Progress {
            tiles: puzzle.tiles(),
            score: self.score,
            found: self.found.clone(),
            last: self.last.clone(),
            twist: puzzle.twist.clone(),
            checklist: puzzle
                .objectives
                .iter()
                .map(|objective| self.check(puzzle, objective, reveal))
                .collect(),
        };
        let phase = match self.stage {
            Stage::Ready { .. } => Phase::Ready,
            Stage::Expired => Phase::Expired,
            Stage::Running { ends } => {
                Phase::Running { progress: progress(), ends, combo_hint: self.combo_hint(puzzle) }
            }
            Stage::Closing { .. } => Phase::Closing { progress: progress() },
            Stage::Over => Phase::Over { progress: progress(), summary: self.summary(puzzle, sealed) },
        };
        let (title, root_label) = (puzzle.title.clone(), puzzle.root_label.clone());
        View {
            mode: puzzle.mode,
            title,
            root_label,
            min_length: puzzle.min_length,
            objectives: puzzle.objectives.len(),
            phase,
        }
    }

    fn check(&self, puzzle: &Puzzle, objective: &Objective, reveal: bool) -> ObjectiveProgress {
        let (done, needed) = self.progress(objective);
        let goal = match objective {
            Objective::Clue { clue, word } => {
                let initial = puzzle.folding.capital(letters(word).next().unwrap_or_default());
                Goal::Clue { clue: clue.clone(), initial, letters: letters(word).count() }
            }
            Objective::Combo { .. } => Goal::Combo,
            Objective::Features { features, .. } => Goal::Features(features.clone()),
        };
        let shown = if done == needed { matches!(goal, Goal::Clue { .. }) } else { reveal };
        let forms = |words: Vec<&Word>| {
            words.iter().map(|word| word.analyses[0].form.as_str()).collect::<Vec<_>>().join(", ")
        };
        ObjectiveProgress {
            goal,
            done,
            needed,
            answer: shown.then(|| objective.solution(puzzle)).flatten().map(forms),
        }
    }

    /// Describes the current combo, if any, by its root with the most forms left to find.
    fn combo_hint(&self, puzzle: &Puzzle) -> Option<ComboHint> {
        let (last, length) = (puzzle.word(self.combo.words.last()?)?, self.combo.words.len() as u32);
        let is_used = |word: &Word| match puzzle.mode {
            Mode::Rush => self.find(word).is_some(),
            Mode::Conquer => self.combo.words.contains(&word.text),
        };
        let hints = last.analyses.iter().rev().filter_map(|analysis| {
            let key = puzzle.root_key(analysis);
            let of_root =
                |word: &&Word| word.analyses.iter().any(|other| puzzle.folding.folds_to(&other.root, &key));
            self.combo.roots.contains(&key).then(|| ComboHint {
                root: analysis.root.clone(),
                length,
                more: puzzle.words.iter().filter(of_root).filter(|word| !is_used(word)).count(),
                bonus: if puzzle.mode == Mode::Rush { puzzle.combo.bonus(length + 1) } else { 0 },
            })
        });
        hints.max_by_key(|combo_hint| combo_hint.more)
    }

    fn summary(&self, puzzle: &Puzzle, sealed: bool) -> Summary {
        let common = puzzle.words.iter().filter(|word| word.rank == Rank::Common);
        let listed = |word: &&Word| {
            !sealed && puzzle.mode == Mode::Rush && word.rank != Rank::Obscure && self.find(word).is_none()
        };
        let mut candidates: Vec<_> = puzzle.words.iter().filter(listed).collect();
        candidates.sort_by_key(|word| (word.rank, Reverse(word.points.total())));
        let mut missed: Vec<Missed> = Vec::new();
        for word in &candidates {
            let analysis = &word.analyses[0];
            if missed.len() < MAX_MISSED && missed.iter().all(|other| other.analysis.root != analysis.root) {
                missed.push(Missed {
                    analysis: analysis.clone(),
                    points: word.points.total(),
                    link: puzzle.link(analysis),
                });
            }
        }
        Summary {
            common_found: common.clone().filter(|word| self.find(word).is_some()).count(),
            common: common.count(),
            best_combo: self.best_combo,
            seconds: self.millis / 1000,
            sealed,
            missed,
            best_path: candidates.first().and_then(|best| puzzle.grid.path(&best.text)),
        }
    }
}
