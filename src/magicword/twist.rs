//! A constraint that some rushes carry: words that meet it pay extra.

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::lexicon::Rank;
use super::puzzle::Word;
use crate::text::folding::letters;

pub const BONUS: u32 = 5;
/// A twist that fewer common words meet is not worth playing for.
const MIN_COMMON_WORDS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Twist {
    EndsIn { text: String },
    StartsWith { text: String },
    Long { letters: usize },
}

impl Twist {
    /// Picks a twist that several of the grid's common words meet, but no more than a third of them.
    pub fn choose(words: &[Word], rng: &mut impl Rng) -> Option<Self> {
        let common: Vec<_> = words.iter().filter(|word| word.rank == Rank::Common).collect();
        let mut counts = BTreeMap::<Self, usize>::new();
        for word in &common {
            let word_letters: Vec<_> = letters(&word.text).collect();
            let affixes = (word_letters.len() > 2).then(|| {
                [
                    Self::StartsWith { text: word_letters[..2].concat() },
                    Self::EndsIn { text: word_letters[word_letters.len() - 2..].concat() },
                ]
            });
            for twist in affixes
                .into_iter()
                .flatten()
                .chain((5..=word_letters.len()).map(|letters| Self::Long { letters }))
            {
                *counts.entry(twist).or_default() += 1;
            }
        }
        counts
            .into_iter()
            .filter(|(_, count)| (MIN_COMMON_WORDS..=common.len() / 3).contains(count))
            .map(|(twist, _)| twist)
            .choose(rng)
    }

    pub fn holds(&self, word: &str) -> bool {
        match self {
            Self::EndsIn { text } => word.ends_with(text.as_str()),
            Self::StartsWith { text } => word.starts_with(text.as_str()),
            Self::Long { letters: least } => letters(word).count() >= *least,
        }
    }
}
