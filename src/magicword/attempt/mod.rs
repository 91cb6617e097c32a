//! One player's round on one grid: a rush, or a conquest if the grid has objectives.

mod view;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use self::view::{Check, Goal, Lead, Missed, Phase, Progress, Summary, View};
use super::objective::{self, Objective};
use super::puzzle::{Analysis, Puzzle, Word};
use super::scoring::Points;
use super::spelling::letters;
use super::twist;

pub const RUSH: SignedDuration = SignedDuration::from_secs(120);
pub const CONQUEST: SignedDuration = SignedDuration::from_mins(5);
/// A word stamped this long after the end still counts: it was being sent.
const GRACE: SignedDuration = SignedDuration::from_secs(5);
/// How long the last word may take to arrive.
const LAG: SignedDuration = SignedDuration::from_secs(1);
/// How long a grid waits for `Play`.
const SHELF_LIFE: SignedDuration = SignedDuration::from_hours(24);
/// The most words that one message plays, so that its answer has room for each.
pub const MAX_WORDS: usize = 25;
/// A player has this many tries, and one more for each second, so that a pasted list cannot win.
const HEAD_START: i64 = 10;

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
    /// A word in a conquest, where only objectives pay.
    Found,
    NotAWord,
    NotOnGrid,
    TooShort,
    FoundAlready,
    TooLate,
    /// Past `MAX_WORDS`, and not judged.
    Skipped,
    /// Past a try a second, and not judged.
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

/// What became of one typed word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// The true spelling if it is a word, else as typed. `None` for a slur, which is never shown or kept.
    pub shown: Option<String>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub text: String,
    pub form: String,
    pub points: u32,
}

/// The words in a row that all share a root.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Run {
    roots: Vec<String>,
    words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    stage: Stage,
    started: Option<Timestamp>,
    /// How long it took, once it is over.
    millis: i64,
    /// Once it is over: the last stamp that a word still under way may carry.
    cutoff: Option<Timestamp>,
    score: u32,
    found: Vec<Find>,
    run: Run,
    best_run: u32,
    /// How many words were judged, right or wrong.
    tries: u32,
    /// What became of the last words sent.
    last: Vec<Outcome>,
}

impl Attempt {
    pub fn new(now: Timestamp) -> Self {
        Self {
            stage: Stage::Ready { until: now + SHELF_LIFE },
            started: None,
            millis: 0,
            cutoff: None,
            score: 0,
            found: Vec::new(),
            run: Run::default(),
            best_run: 0,
            tries: 0,
            last: Vec::new(),
        }
    }

    pub fn stage(&self) -> Stage {
        self.stage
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

    pub fn best_run(&self) -> u32 {
        self.best_run
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Running { .. } | Stage::Closing { .. })
    }

    /// When `tick` next has something to do.
    pub fn deadline(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Ready { until } => Some(until),
            Stage::Running { ends } => Some(ends),
            Stage::Closing { ends } => Some(ends + GRACE + LAG),
            Stage::Over | Stage::Expired => None,
        }
    }

    /// Starts the clock. A second press changes nothing.
    pub fn start(&mut self, puzzle: &Puzzle, now: Timestamp) -> Result<(), Refusal> {
        match self.stage {
            Stage::Ready { .. } => {
                let ends = now + if puzzle.objectives.is_empty() { RUSH } else { CONQUEST };
                (self.stage, self.started) = (Stage::Running { ends }, Some(now));
            }
            Stage::Expired => return Err(Refusal::Expired),
            _ => {}
        }
        Ok(())
    }

    pub fn finish(&mut self, now: Timestamp) {
        if let Stage::Running { ends } | Stage::Closing { ends } = self.stage {
            (self.stage, self.millis) = (Stage::Over, self.elapsed(now.min(ends)).as_millis() as i64);
            self.cutoff = Some(now.min(ends + GRACE));
        }
    }

    /// Lets time pass.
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
            Stage::Running { ends } | Stage::Closing { ends } => sent <= ends + GRACE,
            Stage::Over => puzzle.objectives.is_empty() && self.cutoff.is_some_and(|cutoff| sent < cutoff),
        };
        let allowed = HEAD_START + self.elapsed(sent).as_secs();
        let outcomes = words.iter().enumerate().map(|(place, &typed)| {
            let (form, verdict) = match place {
                _ if in_time && i64::from(self.tries) >= allowed => (None, Verdict::TooFast),
                MAX_WORDS.. => (None, Verdict::Skipped),
                _ if in_time => self.judge(puzzle, typed),
                _ => (None, Verdict::TooLate),
            };
            self.tries += u32::from(verdict.is_judged());
            Outcome { shown: form.or_else(|| (!puzzle.is_slur(typed)).then(|| typed.to_owned())), verdict }
        });
        self.last = outcomes.collect();
        if in_time && !puzzle.objectives.is_empty() {
            self.conquer(&puzzle.objectives, sent);
        }
        Ok(&self.last)
    }

    /// How far an objective is, and how far it goes.
    pub fn progress(&self, objective: &Objective) -> (u32, u32) {
        let found = |word: &String| self.found.iter().any(|find| find.text == *word);
        let (done, needed) = match objective {
            Objective::Clue { word, .. } => (found(word).into(), 1),
            Objective::Combo { forms } => (self.best_run, *forms),
            Objective::Features { forms, words, .. } => {
                (words.iter().filter(|word| found(word)).count() as u32, *forms)
            }
        };
        (done.min(needed), needed)
    }

    fn conquer(&mut self, objectives: &[Objective], sent: Timestamp) {
        let met = objectives
            .iter()
            .map(|objective| self.progress(objective))
            .filter(|(done, needed)| done == needed)
            .count();
        self.score = objective::worth(objectives.len()) * met as u32;
        if met == objectives.len() {
            self.score += objective::speed_bonus(met, self.elapsed(sent).as_secs());
            self.finish(sent);
        }
    }

    fn judge(&mut self, puzzle: &Puzzle, typed: &str) -> (Option<String>, Verdict) {
        let Some(word) = puzzle.read(typed) else {
            self.run = Run::default();
            let text = puzzle.spelling.fold(typed);
            let verdict = match puzzle.grid.path(&text) {
                _ if letters(&text).count() < puzzle.min_length => Verdict::TooShort,
                Some(_) => Verdict::NotAWord,
                None => Verdict::NotOnGrid,
            };
            return (None, verdict);
        };
        let (is_rush, earlier) =
            (puzzle.objectives.is_empty(), self.find(word).map(|find| find.form.clone()));
        // In a conquest a word can be played again in a new run, or finding forms apart would bar a combo for good.
        if earlier.is_some() && (is_rush || self.run.words.contains(&word.text)) {
            return (earlier, Verdict::FoundAlready);
        }
        let roots: Vec<_> = word.analyses.iter().map(|analysis| puzzle.root_key(analysis)).collect();
        self.run.roots.retain(|root| roots.contains(root));
        if self.run.roots.is_empty() {
            self.run = Run { roots, words: Vec::new() };
        }
        self.run.words.push(word.text.clone());
        self.best_run = self.best_run.max(self.run.words.len() as u32);
        if earlier.is_some() {
            return (earlier, Verdict::Found);
        }

        // Of `mange` and `mangé`, show the one that was typed, or else the one that carries the run.
        let as_typed = |a: &&Analysis| puzzle.spelling.fold_case(&a.form) == puzzle.spelling.fold_case(typed);
        let in_run = |a: &&Analysis| self.run.roots.contains(&puzzle.root_key(a));
        let meant = word.analyses.iter().find(as_typed).or_else(|| word.analyses.iter().find(in_run));
        let form = meant.map_or(&word.text, |analysis| &analysis.form).clone();
        let twist =
            if puzzle.twist.as_ref().is_some_and(|twist| twist.holds(&word.text)) { twist::BONUS } else { 0 };
        let points = Points { combo: puzzle.combo.bonus(self.run.words.len() as u32), twist, ..word.points };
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

/// The words in a message, which stand between spaces or commas.
pub fn split(text: &str) -> Vec<&str> {
    let parts = text.split(|c: char| c.is_whitespace() || c.is_control() || ",،，、".contains(c));
    // Phones end a sentence unasked.
    parts.map(|word| word.trim_end_matches(['.', ';'])).filter(|word| !word.is_empty()).collect()
}

#[cfg(test)]
mod tests;
