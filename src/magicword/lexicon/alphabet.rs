//! Letters as small numbers.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::text::folding::letters;

pub type Letter = u16;

/// Stands for any letter that the alphabet lacks.
pub const FOREIGN: Letter = Letter::MAX;

#[derive(Serialize, Deserialize)]
pub struct Alphabet {
    labels: Vec<Box<str>>,
    counts: Vec<u64>,
    /// Letters of one character below U+0800, by code point, so that most scripts need no hashing.
    short: Vec<Letter>,
    long: HashMap<Box<str>, Letter>,
}

impl Default for Alphabet {
    fn default() -> Self {
        Self { labels: Vec::new(), counts: Vec::new(), short: vec![FOREIGN; 0x800], long: HashMap::new() }
    }
}

impl Alphabet {
    pub fn len(&self) -> usize {
        self.labels.len()
    }

    pub fn is_empty(&self) -> bool {
        self.labels.is_empty()
    }

    pub fn label(&self, letter: Letter) -> &str {
        &self.labels[usize::from(letter)]
    }

    /// Every letter's label, the commonest first.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.labels.iter().map(AsRef::as_ref)
    }

    /// How often the lexicon's rows use a letter.
    pub fn count(&self, letter: Letter) -> u64 {
        self.counts.get(usize::from(letter)).copied().unwrap_or(0)
    }

    pub fn letter(&self, label: &str) -> Letter {
        match short_index(label) {
            Some(index) => self.short[index],
            None => self.long.get(label).copied().unwrap_or(FOREIGN),
        }
    }

    pub fn encode(&self, word: &str) -> Vec<Letter> {
        letters(word).map(|label| self.letter(label)).collect()
    }

    pub fn decode(&self, word: &[Letter]) -> String {
        word.iter().map(|&letter| self.label(letter)).collect()
    }

    /// Counts one use of a letter, which may be new.
    pub(super) fn count_use(&mut self, label: &str) -> Letter {
        let mut letter = self.letter(label);
        if letter == FOREIGN {
            letter = self.add(label, 0);
        }
        self.counts[usize::from(letter)] += 1;
        letter
    }

    /// Renumbers the letters from the commonest, and `text` with them.
    pub(super) fn ranked(self, text: &mut [Letter]) -> Self {
        let mut order: Vec<_> = self.labels.iter().zip(&self.counts).collect();
        order.sort_by_key(|&(label, count)| (Reverse(count), label));
        let mut ranked = Self::default();
        for (label, &count) in order {
            ranked.add(label, count);
        }
        let renumbered: Vec<_> = self.labels().map(|label| ranked.letter(label)).collect();
        for letter in text {
            *letter = renumbered[usize::from(*letter)];
        }
        ranked
    }

    fn add(&mut self, label: &str, count: u64) -> Letter {
        let letter = self.labels.len() as Letter;
        self.labels.push(label.into());
        self.counts.push(count);
        match short_index(label) {
            Some(index) => self.short[index] = letter,
            None => _ = self.long.insert(label.into(), letter),
        }
        letter
    }
}

fn short_index(label: &str) -> Option<usize> {
    let first = label.chars().next()?;
    (label.len() <= 2 && first.len_utf8() == label.len()).then_some(first as usize)
}
