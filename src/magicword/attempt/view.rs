//! What a player may see of an attempt.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{Attempt, Find, Outcome, Stage};
use crate::magicword::lexicon::Rank;
use crate::magicword::objective::Objective;
use crate::magicword::puzzle::{Analysis, Puzzle, Tile, Word};
use crate::magicword::spelling::letters;
use crate::magicword::twist::Twist;

/// How many missed words the end shows.
const MISSED: usize = 5;

#[derive(Clone, Debug)]
pub struct View {
    pub title: String,
    pub root_label: Option<String>,
    pub min_length: usize,
    /// How many objectives it has: none in a rush.
    pub objectives: usize,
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
    pub twist: Option<Twist>,
    pub checklist: Vec<Check>,
}

/// An objective and how far it is.
#[derive(Clone, Debug)]
pub struct Check {
    pub goal: Goal,
    pub done: u32,
    pub needed: u32,
    /// Its words, once the player has found them or may know them.
    pub answer: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Goal {
    Clue { clue: String, initial: String, letters: usize },
    Combo,
    Features(String),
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
    pub seconds: i64,
    /// Whether others can still play the grid. Nothing is then listed as missed.
    pub sealed: bool,
    /// The best first, and one for each root.
    pub missed: Vec<Missed>,
    pub best_path: Option<Vec<usize>>,
}

#[derive(Clone, Debug)]
pub struct Missed {
    pub analysis: Analysis,
    pub points: u32,
    pub link: Option<String>,
}

impl Attempt {
    /// No grid before `Play`, and no answers before the end or while the grid is `sealed`.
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
            Stage::Running { ends } => Phase::Running { progress: progress(), ends, lead: self.lead(puzzle) },
            Stage::Closing { .. } => Phase::Closing { progress: progress() },
            Stage::Over => Phase::Over { progress: progress(), summary: self.summary(puzzle, sealed) },
        };
        let (title, root_label) = (puzzle.title.clone(), puzzle.root_label.clone());
        View { title, root_label, min_length: puzzle.min_length, objectives: puzzle.objectives.len(), phase }
    }

    fn check(&self, puzzle: &Puzzle, objective: &Objective, reveal: bool) -> Check {
        let (done, needed) = self.progress(objective);
        let goal = match objective {
            Objective::Clue { clue, word } => {
                let initial = puzzle.spelling.capital(letters(word).next().unwrap_or_default());
                Goal::Clue { clue: clue.clone(), initial, letters: letters(word).count() }
            }
            Objective::Combo { .. } => Goal::Combo,
            Objective::Features { features, .. } => Goal::Features(features.clone()),
        };
        let shown = if done == needed { matches!(goal, Goal::Clue { .. }) } else { reveal };
        let forms = |words: Vec<&Word>| {
            words.iter().map(|word| word.analyses[0].form.as_str()).collect::<Vec<_>>().join(", ")
        };
        Check { goal, done, needed, answer: shown.then(|| objective.solution(puzzle)).flatten().map(forms) }
    }

    /// The run's root with the most forms still to find.
    fn lead(&self, puzzle: &Puzzle) -> Option<Lead> {
        let (last, length) = (puzzle.word(self.run.words.last()?)?, self.run.words.len() as u32);
        let spent = |word: &Word| {
            if puzzle.objectives.is_empty() {
                self.find(word).is_some()
            } else {
                self.run.words.contains(&word.text)
            }
        };
        let leads = last.analyses.iter().rev().filter_map(|analysis| {
            let key = puzzle.root_key(analysis);
            let of_root =
                |word: &&Word| word.analyses.iter().any(|other| puzzle.spelling.folds_to(&other.root, &key));
            self.run.roots.contains(&key).then(|| Lead {
                root: analysis.root.clone(),
                length,
                more: puzzle.words.iter().filter(of_root).filter(|word| !spent(word)).count(),
                bonus: if puzzle.objectives.is_empty() { puzzle.combo.bonus(length + 1) } else { 0 },
            })
        });
        leads.max_by_key(|lead| lead.more)
    }

    fn summary(&self, puzzle: &Puzzle, sealed: bool) -> Summary {
        let common = puzzle.words.iter().filter(|word| word.rank == Rank::Common);
        let listed = |word: &&Word| {
            !sealed && puzzle.objectives.is_empty() && word.rank != Rank::Obscure && self.find(word).is_none()
        };
        let mut candidates: Vec<_> = puzzle.words.iter().filter(listed).collect();
        candidates.sort_by_key(|word| (word.rank, Reverse(word.points.total())));
        let mut missed: Vec<Missed> = Vec::new();
        for word in &candidates {
            let analysis = &word.analyses[0];
            if missed.len() < MISSED && missed.iter().all(|other| other.analysis.root != analysis.root) {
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
            best_run: self.best_run,
            seconds: self.millis / 1000,
            sealed,
            missed,
            best_path: candidates.first().and_then(|best| puzzle.grid.path(&best.text)),
        }
    }
}
