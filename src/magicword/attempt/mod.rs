//! One player's attempt at one round, in rush or conquer mode.

mod summary;
mod view;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use self::summary::{Missed, Summary};
pub use self::view::{ComboHint, Goal, ObjectiveProgress, Phase, Progress, Study, View};
use super::analysis::Analysis;
use super::learning::Grade;
use super::mode::Mode;
use super::objective::{self, Objective};
use super::puzzle::{Purpose, Puzzle, Word};
use super::scoring::Points;
use super::twist;
use crate::text::folding::letters;
use crate::text::punctuation;

/// A word sent up to this long after the end still counts, since the player was already sending it.
const GRACE_PERIOD: SignedDuration = SignedDuration::from_secs(5);
/// How long the last word may take to arrive.
const DELIVERY_LAG: SignedDuration = SignedDuration::from_secs(1);
/// An attempt that is not started within this time expires.
const START_WITHIN: SignedDuration = SignedDuration::from_hours(24);
/// The most words that one message plays, so that its answer has room for each.
pub const MAX_WORDS: usize = 25;
/// A player has this many tries, and one more for each second, so that a pasted list cannot win.
const INITIAL_TRIES: i64 = 10;
/// The first hint for a clue gives its first letter, and the second its path.
pub const MAX_HINTS: u8 = 2;
/// What a learner gets for a word, without a hint and with one.
const SOLVED_POINTS: u32 = 10;
const HINTED_POINTS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "snake_case")]
pub enum Stage {
    Ready {
        until: Timestamp,
    },
    Running {
        ends: Timestamp,
    },
    /// The clock has run out, and words on their way still count.
    Closing {
        ends: Timestamp,
    },
    Over,
    /// Never started.
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    NotStarted,
    Expired,
    NoWords,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Scored(Points),
    /// A valid word in conquer mode, where only objectives score.
    Found,
    NotAWord,
    NotOnGrid,
    TooShort,
    FoundAlready,
    TooLate,
    /// Past `MAX_WORDS`, and not judged.
    Skipped,
    /// Over the limit of one try a second, and not judged.
    TooFast,
}

impl Verdict {
    pub fn points(self) -> u32 {
        if let Self::Scored(points) = self { points.total() } else { 0 }
    }

    pub fn is_judged(self) -> bool {
        !matches!(self, Self::Skipped | Self::TooFast)
    }
}

/// The result of one try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// The lexicon's spelling of a word, else the text as typed. `None` for a slur, which is never kept.
    pub shown: Option<String>,
    pub verdict: Verdict,
    /// A right word's place in its combo, from 1. It is 0 for any other try.
    #[serde(default)]
    pub combo: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub text: String,
    pub form: String,
    pub points: u32,
}

/// The words in a row that all share a root.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct CurrentCombo {
    roots: Vec<String>,
    words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    stage: Stage,
    started: Option<Timestamp>,
    /// How long it took, once it is over.
    millis: i64,
    /// Set when the attempt ends: in a rush, words sent before this still count if they arrive late.
    cutoff: Option<Timestamp>,
    score: u32,
    found: Vec<Find>,
    #[serde(rename = "run")]
    combo: CurrentCombo,
    #[serde(rename = "best_run")]
    best_combo: u32,
    /// How many words were judged, right or wrong.
    tries: u32,
    /// The outcomes of the last message.
    last: Vec<Outcome>,
    /// How many were given, by objective.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hints: Vec<u8>,
    /// When each objective was met.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    met: Vec<Option<Timestamp>>,
}

impl Attempt {
    pub fn new(now: Timestamp) -> Self {
        Self {
            stage: Stage::Ready { until: now + START_WITHIN },
            started: None,
            millis: 0,
            cutoff: None,
            score: 0,
            found: Vec::new(),
            combo: CurrentCombo::default(),
            best_combo: 0,
            tries: 0,
            last: Vec::new(),
            hints: Vec::new(),
            met: Vec::new(),
        }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn started(&self) -> Option<Timestamp> {
        self.started
    }

    pub fn met_at(&self, objective: usize) -> Option<Timestamp> {
        *self.met.get(objective)?
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn millis(&self) -> i64 {
        self.millis
    }

    pub fn tries(&self) -> u32 {
        self.tries
    }

    pub fn found(&self) -> &[Find] {
        &self.found
    }

    pub fn best_combo(&self) -> u32 {
        self.best_combo
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Running { .. } | Stage::Closing { .. })
    }

    /// Returns when `tick` will next change the stage, or `None` once the attempt has ended.
    pub fn deadline(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Ready { until } => Some(until),
            Stage::Running { ends } => Some(ends),
            Stage::Closing { ends } => Some(ends + GRACE_PERIOD + DELIVERY_LAG),
            Stage::Over | Stage::Expired => None,
        }
    }

    /// Starts the clock. Starting again changes nothing.
    pub fn start(&mut self, puzzle: &Puzzle, now: Timestamp) -> Result<(), Refusal> {
        self.start_until(now + puzzle.mode.time_limit(), now)
    }

    /// Like `start`, with a clock that ends together with others'.
    pub fn start_until(&mut self, ends: Timestamp, now: Timestamp) -> Result<(), Refusal> {
        match self.stage {
            Stage::Ready { .. } => (self.stage, self.started) = (Stage::Running { ends }, Some(now)),
            Stage::Expired => return Err(Refusal::Expired),
            _ => {}
        }
        Ok(())
    }

    pub fn finish(&mut self, now: Timestamp) {
        if let Stage::Running { ends } | Stage::Closing { ends } = self.stage {
            (self.stage, self.millis) = (Stage::Over, self.elapsed(now.min(ends)).as_millis() as i64);
            self.cutoff = Some(now.min(ends + GRACE_PERIOD));
        }
    }

    /// Advances the stage past every deadline up to `now`.
    pub fn tick(&mut self, now: Timestamp) {
        while self.deadline().is_some_and(|deadline| deadline <= now) {
            match self.stage {
                Stage::Ready { .. } => self.stage = Stage::Expired,
                Stage::Running { ends } => self.stage = Stage::Closing { ends },
                _ => self.finish(now),
            }
        }
    }

    /// Plays words in order. `sent` is when the player sent them, not when they arrived.
    pub fn submit(
        &mut self,
        puzzle: &Puzzle,
        words: &[&str],
        sent: Timestamp,
    ) -> Result<&[Outcome], Refusal> {
        let in_time = match self.stage {
            _ if words.is_empty() => return Err(Refusal::NoWords),
            Stage::Ready { .. } => return Err(Refusal::NotStarted),
            Stage::Expired => return Err(Refusal::Expired),
            Stage::Running { ends } | Stage::Closing { ends } => sent <= ends + GRACE_PERIOD,
            Stage::Over => puzzle.mode == Mode::Rush && self.cutoff.is_some_and(|cutoff| sent < cutoff),
        };
        let allowed = INITIAL_TRIES + self.elapsed(sent).as_secs();
        let outcomes = words.iter().enumerate().map(|(place, &typed)| {
            // A lexicon may make a sign a letter.
            let typed = if puzzle.read(typed).is_some() { typed } else { punctuation::trim(typed) };
            let (form, verdict) = match place {
                _ if in_time && i64::from(self.tries) >= allowed => (None, Verdict::TooFast),
                MAX_WORDS.. => (None, Verdict::Skipped),
                _ if in_time => self.judge(puzzle, typed),
                _ => (None, Verdict::TooLate),
            };
            self.tries += u32::from(verdict.is_judged());
            let is_right = matches!(verdict, Verdict::Scored(_) | Verdict::Found);
            let combo = if is_right { self.combo.words.len() as u32 } else { 0 };
            Outcome {
                shown: form.or_else(|| (!puzzle.is_slur(typed)).then(|| typed.to_owned())),
                verdict,
                combo,
            }
        });
        self.last = outcomes.collect();
        if in_time && puzzle.mode == Mode::Conquer {
            self.score_objectives(puzzle, sent);
        }
        Ok(&self.last)
    }

    /// Returns how many words count towards an objective so far, and how many it needs.
    pub fn progress(&self, objective: &Objective) -> (u32, u32) {
        let found = |word: &String| self.found.iter().any(|find| find.text == *word);
        let (done, needed) = match objective {
            Objective::Clue { word, spellings, .. } => {
                ((found(word) || spellings.iter().any(found)).into(), 1)
            }
            Objective::Combo { forms } => (self.best_combo, *forms),
            Objective::Features { forms, words, .. } => {
                (words.iter().filter(|word| found(word)).count() as u32, *forms)
            }
        };
        (done.min(needed), needed)
    }

    /// The folded words that judging some typed ones and showing the running round look at, besides those of their roots.
    pub fn words_in_play(&self, puzzle: &Puzzle, typed: &[&str]) -> Vec<String> {
        let typed = typed.iter().flat_map(|&word| [word, punctuation::trim(word)]);
        let typed = typed.flat_map(|word| puzzle.texts_of(word));
        let clued = puzzle.objectives.iter().filter_map(|objective| {
            if let Objective::Clue { word, .. } = objective { Some(word) } else { None }
        });
        typed.chain(clued.chain(self.combo.words.last()).cloned()).collect()
    }

    /// Gives a learner an open objective's hint of this number, from 1. Asking twice gives no further one.
    pub fn hint(&mut self, puzzle: &Puzzle, objective: usize, number: u8) {
        let is_open =
            puzzle.objectives.get(objective).is_some_and(|objective| self.progress(objective).0 == 0);
        if is_open && self.is_running() && puzzle.purpose != Purpose::Play {
            self.hints.resize(puzzle.objectives.len(), 0);
            self.hints[objective] = self.hints[objective].max(number.min(MAX_HINTS));
            self.last.clear();
        }
    }

    /// How each of the puzzle's clues went, with the word that it asked for.
    pub fn grades<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = (&'a Word, Grade)> {
        puzzle.objectives.iter().enumerate().filter_map(|(index, objective)| {
            let Objective::Clue { word, .. } = objective else { return None };
            let grade = match (self.progress(objective).0, self.hints(index)) {
                (0, _) => Grade::Missed,
                (_, 0) => Grade::Solved,
                _ => Grade::Hinted,
            };
            Some((puzzle.word(word)?, grade))
        })
    }

    fn hints(&self, objective: usize) -> u8 {
        self.hints.get(objective).copied().unwrap_or(0)
    }

    fn score_objectives(&mut self, puzzle: &Puzzle, sent: Timestamp) {
        let objectives = &puzzle.objectives;
        let met_at = |(index, objective)| {
            let (done, needed) = self.progress(objective);
            (done == needed).then(|| self.met_at(index).unwrap_or(sent))
        };
        self.met = objectives.iter().enumerate().map(met_at).collect();
        let met = self.met.iter().flatten().count();
        let is_done = met == objectives.len();
        self.score = if puzzle.purpose == Purpose::Play {
            let bonus = if is_done { objective::speed_bonus(met, self.elapsed(sent).as_secs()) } else { 0 };
            objective::points_each(objectives.len()) * met as u32 + bonus
        } else {
            let points = |(_, grade)| match grade {
                Grade::Solved => SOLVED_POINTS,
                Grade::Hinted => HINTED_POINTS,
                Grade::Missed => 0,
            };
            self.grades(puzzle).map(points).sum()
        };
        if is_done {
            self.finish(sent);
        }
    }

    fn judge(&mut self, puzzle: &Puzzle, typed: &str) -> (Option<String>, Verdict) {
        let Some(word) = puzzle.read(typed) else {
            self.combo = CurrentCombo::default();
            let text = puzzle.folding.fold(typed);
            let verdict = match puzzle.grid.path(&text) {
                _ if letters(&text).count() < puzzle.min_length => Verdict::TooShort,
                Some(_) => Verdict::NotAWord,
                None => Verdict::NotOnGrid,
            };
            return (None, verdict);
        };
        let (is_rush, earlier) = (puzzle.mode == Mode::Rush, self.find(word).map(|find| find.form.clone()));
        // In conquer mode a found word may join a new combo, or a combo objective could become impossible.
        if earlier.is_some() && (is_rush || self.combo.words.contains(&word.text)) {
            return (earlier, Verdict::FoundAlready);
        }
        let roots: Vec<_> = word.analyses.iter().map(|analysis| puzzle.root_key(analysis)).collect();
        self.combo.roots.retain(|root| roots.contains(root));
        if self.combo.roots.is_empty() {
            self.combo = CurrentCombo { roots, words: Vec::new() };
        }
        self.combo.words.push(word.text.clone());
        self.best_combo = self.best_combo.max(self.combo.words.len() as u32);
        if earlier.is_some() {
            return (earlier, Verdict::Found);
        }

        // Of `mange` and `mangé`, show the one that was typed, or else the one that continues the combo.
        let as_typed = |a: &&Analysis| puzzle.folding.fold_case(&a.form) == puzzle.folding.fold_case(typed);
        let in_combo = |a: &&Analysis| self.combo.roots.contains(&puzzle.root_key(a));
        let meant = word.analyses.iter().find(as_typed).or_else(|| word.analyses.iter().find(in_combo));
        let form = meant.map_or(&word.text, |analysis| &analysis.form).clone();
        let twist =
            if puzzle.twist.as_ref().is_some_and(|twist| twist.holds(&word.text)) { twist::BONUS } else { 0 };
        let points =
            Points { combo: puzzle.combo.bonus(self.combo.words.len() as u32), twist, ..word.points };
        self.found.push(Find { text: word.text.clone(), form: form.clone(), points: points.total() });
        let verdict = if is_rush { Verdict::Scored(points) } else { Verdict::Found };
        self.score += verdict.points();
        (Some(form), verdict)
    }

    fn find(&self, word: &Word) -> Option<&Find> {
        self.found.iter().find(|find| find.text == word.text)
    }

    fn elapsed(&self, now: Timestamp) -> SignedDuration {
        self.started.map(|started| now.duration_since(started)).unwrap_or_default().max(SignedDuration::ZERO)
    }
}

/// Splits a message into words at spaces, commas and semicolons.
pub fn split(text: &str) -> Vec<&str> {
    let parts = text.split(|c: char| c.is_whitespace() || c.is_control() || punctuation::separates_items(c));
    parts.filter(|word| !punctuation::trim(word).is_empty()).collect()
}

#[cfg(test)]
mod tests;
