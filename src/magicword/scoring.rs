//! What a word is worth (the paper's section 4.2.2).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A word's points, part by part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Points {
    pub letters: u32,
    pub length: u32,
    pub rarity: u32,
    pub combo: u32,
    pub twist: u32,
}

impl Points {
    pub fn total(self) -> u32 {
        self.letters + self.length + self.rarity + self.combo + self.twist
    }
}

/// The bonus for each place in a combo. An unlisted place pays the same as the one before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Combo(pub BTreeMap<u32, u32>);

impl Default for Combo {
    fn default() -> Self {
        Self((2..).zip([4, 6, 10, 15, 20, 25]).collect())
    }
}

impl Combo {
    pub fn bonus(&self, place: u32) -> u32 {
        self.0.range(..=place).next_back().map_or(0, |(_, &bonus)| bonus)
    }
}

/// The scores that a specification sets.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoring {
    /// Whether letters without a value of their own take one from their frequency.
    pub auto: bool,
    pub letters: BTreeMap<String, u32>,
    pub lengths: BTreeMap<u32, u32>,
    pub combo: Combo,
    /// Extra points for words rarer than each Zipf frequency. The keys are in hundredths.
    pub rarity: BTreeMap<u32, u32>,
}

impl Scoring {
    /// The value of an unlisted letter that occurs `count` times, where the commonest occurs `most` times.
    pub fn letter(&self, count: u64, most: u64) -> u32 {
        if self.auto { (most as f64 / count.max(1) as f64).sqrt().round().clamp(1.0, 10.0) as u32 } else { 1 }
    }

    pub fn length(&self, letters: u32) -> u32 {
        self.lengths.get(&letters).copied().unwrap_or(letters.saturating_sub(1))
    }

    pub fn rarity(&self, zipf: f32) -> u32 {
        self.rarity.range(hundredths(zipf) + 1..).map(|(_, points)| points).sum()
    }
}

pub fn hundredths(zipf: f32) -> u32 {
    (zipf * 100.0).round() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_combo_place_pays_from_there_on() {
        let bonuses: Vec<_> = (1..=9).map(|place| Combo::default().bonus(place)).collect();
        assert_eq!(bonuses, [0, 4, 6, 10, 15, 20, 25, 25, 25]);
    }

    #[test]
    fn rarer_letters_are_worth_more_up_to_ten() {
        let scoring = Scoring { auto: true, ..Scoring::default() };
        assert_eq!([900, 500, 100, 1].map(|count| scoring.letter(count, 900)), [1, 1, 3, 10]);
    }

    #[test]
    fn a_word_earns_the_points_of_every_rarity_limit_above_it() {
        let scoring = Scoring { rarity: [(300, 2), (200, 5)].into(), ..Scoring::default() };
        assert_eq!([3.0, 2.99, 1.0].map(|zipf| scoring.rarity(zipf)), [0, 2, 7]);
    }
}
