//! Texts that many rows share, each kept once under a number.

use serde::{Deserialize, Serialize};
use string_interner::{DefaultStringInterner, Symbol};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Texts {
    /// Holds them until `freeze`. Reading an interner back would hash every text again.
    #[serde(skip)]
    growing: DefaultStringInterner,
    #[serde(skip)]
    growing_bytes: usize,
    frozen: String,
    ends: Vec<u32>,
}

impl Texts {
    /// A text's number. Nothing is added after `freeze`.
    pub fn add(&mut self, text: &str) -> u32 {
        let (before, number) = (self.growing.len(), self.growing.get_or_intern(text).to_usize());
        self.growing_bytes += (self.growing.len() - before) * (text.len() + 16);
        number as u32
    }

    pub fn freeze(&mut self) {
        for (_, text) in &std::mem::take(&mut self.growing) {
            self.frozen.push_str(text);
            self.ends.push(self.frozen.len() as u32);
        }
        self.growing_bytes = 0;
        self.frozen.shrink_to_fit();
        self.ends.shrink_to_fit();
    }

    pub fn get(&self, number: u32) -> &str {
        let number = number as usize;
        let Some(&end) = self.ends.get(number) else {
            return Symbol::try_from_usize(number)
                .and_then(|symbol| self.growing.resolve(symbol))
                .unwrap_or_default();
        };
        &self.frozen[number.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..end as usize]
    }

    pub fn count(&self) -> usize {
        self.growing.len() + self.ends.len()
    }

    /// In the order of their numbers.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.count() as u32).map(|number| self.get(number))
    }

    pub fn size_in_bytes(&self) -> usize {
        self.growing_bytes + self.frozen.len() + 4 * self.ends.len()
    }
}
