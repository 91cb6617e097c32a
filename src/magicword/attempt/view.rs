//! What a player may see of an attempt.

use jiff::Timestamp;
use serde::Serialize;

use super::{Attempt, Find, MAX_HINTS, Outcome, Stage, Summary};
use crate::magicword::analysis::Analysis;
use crate::magicword::clue::Clue;
use crate::magicword::learning::Learner;
use crate::magicword::mode::Mode;
use crate::magicword::objective::Objective;
use crate::magicword::puzzle::{Purpose, Puzzle, Tile, Word};
use crate::magicword::twist::Twist;
use crate::text::folding::letters;

#[derive(Clone, Debug, Serialize)]
pub struct View {
    pub mode: Mode,
    pub lexicon: String,
    pub title: String,
    /// The lexicon's, or nothing.
    pub language: String,
    /// `None` in a round that is only played.
    pub study: Option<Study>,
    pub root_label: Option<String>,
    pub min_length: usize,
    /// How many objectives it has: none in a rush.
    pub objectives: usize,
    pub phase: Phase,
}

#[derive(Clone, Debug, Serialize)]
pub enum Study {
    Review,
    /// The words to read are given only before the round.
    Lesson {
        is_last: bool,
        to_read: Vec<Analysis>,
    },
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
    /// Of the words that were found among those.
    pub readings: Vec<Analysis>,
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
    /// A learner gets `initial` and `path` as hints.
    Clue {
        clue: Clue,
        picture: Option<String>,
        letters: usize,
        initial: Option<String>,
        path: Option<Vec<usize>>,
    },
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

impl Attempt {
    /// Hides the grid until the attempt starts, and the answers until it is over and not `sealed`.
    pub fn view(&self, puzzle: &Puzzle, sealed: bool, learner: &Learner) -> View {
        let reveal = self.stage == Stage::Over && !sealed;
        let is_last =
            |find: &&Find| self.last.iter().any(|outcome| outcome.shown.as_ref() == Some(&find.form));
        let progress = || Progress {
            readings: self
                .found
                .iter()
                .filter(is_last)
                .filter_map(|find| puzzle.analysis_of(find))
                .cloned()
                .collect(),
            tiles: puzzle.tiles(),
            score: self.score,
            found: self.found.clone(),
            last: self.last.clone(),
            twist: puzzle.twist.clone(),
            checklist: self.checklist(puzzle, reveal),
        };
        let phase = match self.stage {
            Stage::Ready { .. } => Phase::Ready,
            Stage::Expired => Phase::Expired,
            Stage::Running { ends } => {
                Phase::Running { progress: progress(), ends, combo_hint: self.combo_hint(puzzle) }
            }
            Stage::Closing { .. } => Phase::Closing { progress: progress() },
            Stage::Over => {
                Phase::Over { progress: progress(), summary: self.summary(puzzle, sealed, learner) }
            }
        };
        let (title, root_label) = (puzzle.title.clone(), puzzle.root_label.clone());
        View {
            mode: puzzle.mode,
            lexicon: puzzle.lexicon.clone(),
            language: puzzle.language.clone().unwrap_or_default(),
            study: self.study(puzzle),
            title,
            root_label,
            min_length: puzzle.min_length,
            objectives: puzzle.objectives.len(),
            phase,
        }
    }

    fn study(&self, puzzle: &Puzzle) -> Option<Study> {
        match &puzzle.purpose {
            Purpose::Play => None,
            Purpose::Review => Some(Study::Review),
            Purpose::Lesson { is_last, new, form } => {
                let shown = new.iter().chain(form).filter(|_| matches!(self.stage, Stage::Ready { .. }));
                let to_read = shown.filter_map(|text| Some(puzzle.word(text)?.analyses[0].clone())).collect();
                Some(Study::Lesson { is_last: *is_last, to_read })
            }
        }
    }

    /// Each objective with its progress, and with its answer if that is found or to be `reveal`ed.
    pub fn checklist(&self, puzzle: &Puzzle, reveal: bool) -> Vec<ObjectiveProgress> {
        let objectives = puzzle.objectives.iter().enumerate();
        objectives.map(|(index, objective)| self.check(puzzle, index, objective, reveal)).collect()
    }

    fn check(&self, puzzle: &Puzzle, index: usize, objective: &Objective, reveal: bool) -> ObjectiveProgress {
        let (done, needed) = self.progress(objective);
        let goal = match objective {
            Objective::Clue { clue, word, picture, spellings } => {
                let (hints, unknown) = (self.hints(index), Analysis::bare(word));
                let initial = puzzle.folding.capital(letters(word).next().unwrap_or_default());
                Goal::Clue {
                    clue: Clue::new(
                        clue,
                        puzzle.word(word).map_or(&unknown, |word| &word.analyses[0]),
                        spellings,
                    ),
                    picture: picture.clone(),
                    letters: letters(word).count(),
                    initial: (puzzle.purpose == Purpose::Play || hints > 0).then_some(initial),
                    path: puzzle.grid.path(word).filter(|_| hints == MAX_HINTS),
                }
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
}
