//! One player's rush on one grid.

mod view;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use self::view::{Lead, Missed, Phase, Progress, Summary, View};
use super::puzzle::{Analysis, Puzzle, Word};
use super::scoring::Points;
use super::spelling::letters;

pub const RUSH: SignedDuration = SignedDuration::from_secs(120);
/// A word stamped this long after the end still counts: it was being sent.
const GRACE: SignedDuration = SignedDuration::from_secs(5);
/// How long the last word may take to arrive.
const LAG: SignedDuration = SignedDuration::from_secs(1);
/// How long a grid waits for `Play`.
const SHELF_LIFE: SignedDuration = SignedDuration::from_hours(24);
/// The most words that one message plays, so that its answer has room for each.
pub const MAX_WORDS: usize = 25;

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
    NotAWord,
    NotOnGrid,
    TooShort,
    FoundAlready,
    TooLate,
    /// Past `MAX_WORDS`, and not judged.
    Skipped,
}

impl Verdict {
    pub fn points(self) -> u32 {
        if let Self::Scored(points) = self { points.total() } else { 0 }
    }
}

/// What became of one typed word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub typed: String,
    /// The true spelling if it is a word, else as typed. `None` for a slur, which is never shown.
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
    length: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    stage: Stage,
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
        let stage = Stage::Ready { until: now + SHELF_LIFE };
        Self { stage, found: Vec::new(), run: Run::default(), best_run: 0, tries: 0, last: Vec::new() }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn score(&self) -> u32 {
        self.found.iter().map(|find| find.points).sum()
    }

    pub fn tries(&self) -> u32 {
        self.tries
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
    pub fn start(&mut self, now: Timestamp) -> Result<(), Refusal> {
        match self.stage {
            Stage::Ready { .. } => self.stage = Stage::Running { ends: now + RUSH },
            Stage::Expired => return Err(Refusal::Expired),
            _ => {}
        }
        Ok(())
    }

    pub fn finish(&mut self) {
        if self.is_running() {
            self.stage = Stage::Over;
        }
    }

    /// Lets time pass.
    pub fn tick(&mut self, now: Timestamp) {
        while self.deadline().is_some_and(|deadline| deadline <= now) {
            self.stage = match self.stage {
                Stage::Ready { .. } => Stage::Expired,
                Stage::Running { ends } => Stage::Closing { ends },
                _ => Stage::Over,
            };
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
            Stage::Over => false,
        };
        let outcomes = words.iter().enumerate().map(|(place, &typed)| {
            let (form, verdict) = match place {
                MAX_WORDS.. => (None, Verdict::Skipped),
                _ if in_time => self.judge(puzzle, typed),
                _ => (None, Verdict::TooLate),
            };
            self.tries += u32::from(place < MAX_WORDS);
            let shown = form.or_else(|| (!puzzle.is_slur(typed)).then(|| typed.to_owned()));
            Outcome { typed: typed.to_owned(), shown, verdict }
        });
        self.last = outcomes.collect();
        Ok(&self.last)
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
        if let Some(find) = self.find(word) {
            return (Some(find.form.clone()), Verdict::FoundAlready);
        }

        let roots: Vec<_> = word.analyses.iter().map(|analysis| puzzle.root_key(analysis)).collect();
        self.run.roots.retain(|root| roots.contains(root));
        if self.run.roots.is_empty() {
            self.run = Run { roots, length: 0 };
        }
        self.run.length += 1;
        self.best_run = self.best_run.max(self.run.length);

        // Of `mange` and `mangé`, show the one that was typed, or else the one that carries the run.
        let as_typed = |a: &&Analysis| puzzle.spelling.fold_case(&a.form) == puzzle.spelling.fold_case(typed);
        let in_run = |a: &&Analysis| self.run.roots.contains(&puzzle.root_key(a));
        let meant = word.analyses.iter().find(as_typed).or_else(|| word.analyses.iter().find(in_run));
        let form = meant.map_or(&word.text, |analysis| &analysis.form).clone();
        let points = Points { combo: puzzle.combo.bonus(self.run.length), ..word.points };
        self.found.push(Find { text: word.text.clone(), form: form.clone(), points: points.total() });
        (Some(form), Verdict::Scored(points))
    }

    fn find(&self, word: &Word) -> Option<&Find> {
        self.found.iter().find(|find| find.text == word.text)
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
