//! Learning words: when each is due, and which grid a learner gets.

pub mod planner;
mod recall;

use std::collections::HashMap;

use jiff::civil::Date;
use serde::Serialize;

pub use self::recall::{Grade, Recall};
use super::analysis::Analysis;
use super::lexicon::Level;

/// A word in a wordbox.
#[derive(Clone, Debug, Serialize)]
pub struct SavedWord {
    pub lexicon: String,
    pub analysis: Analysis,
    pub recall: Recall,
}

/// What a learner's words in one lexicon come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct WordCounts {
    /// Those with a star.
    pub known: usize,
    pub met: usize,
    pub met_today: usize,
    pub due_today: usize,
    pub due_tomorrow: usize,
}

impl WordCounts {
    pub fn new(words: &[SavedWord], today: Date) -> Self {
        let count = |test: &dyn Fn(&Recall) -> bool| words.iter().filter(|word| test(&word.recall)).count();
        Self {
            known: count(&|recall| recall.stars() > 0),
            met: words.len(),
            met_today: count(&|recall| recall.first == Some(today)),
            due_today: count(&|recall| recall.due <= today),
            due_tomorrow: count(&|recall| recall.due <= today.tomorrow().unwrap_or(today)),
        }
    }
}

/// What a rush's end needs to know of its player.
#[derive(Clone, Debug, Default)]
pub struct Learner {
    /// `None` for someone who takes no lessons in this lexicon.
    pub level: Option<Level>,
    /// Of their saved words, by spelling.
    pub stars: HashMap<String, u32>,
}

impl Learner {
    /// How many words a rush asks of them.
    pub fn goal(&self) -> usize {
        match self.level {
            Some(Level::A1) => 5,
            Some(Level::A2) => 8,
            Some(Level::B1) | None => 12,
            Some(Level::B2 | Level::C1 | Level::C2) => 16,
        }
    }

    /// The lower, the more a missed word is worth showing: one that they are learning, then one of their level,
    /// then of the nearest levels. Those that they know well, and those without a level, come last.
    pub fn distance(&self, word: &Analysis) -> usize {
        let own = self.level.unwrap_or(Level::B1) as usize;
        match (self.stars.get(&word.root), word.level()) {
            (Some(0 | 1), _) => 0,
            (None, Some(level)) => 1 + (level as usize).abs_diff(own),
            (Some(_), _) => 10,
            (None, None) => 11,
        }
    }
}
