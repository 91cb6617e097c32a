//! Conquer's objectives (the paper's section 3.2.3).

use std::collections::{BTreeMap, BTreeSet};

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::analysis::{Analysis, other_spellings};
use super::clue::Clue;
use super::lexicon::{Lexicon, Rank};
use super::puzzle::{Puzzle, Word};
use crate::text::folding::letters;

/// What all of a grid's objectives are worth together.
const TOTAL_POINTS: u32 = 300;
const MAX_CLUES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Objective {
    /// One playable word. With no `clue` written, each player gets one in their own language.
    Clue {
        clue: String,
        word: String,
        /// Other words that count for it.
        #[serde(default)]
        spellings: Vec<String>,
        /// The name of a picture of it.
        #[serde(default)]
        picture: Option<String>,
    },
    /// A combo of this many forms of any root.
    Combo { forms: u32 },
    /// This many of `words`, which are the grid's words that have the `features`.
    Features { features: String, forms: u32, words: Vec<String> },
}

impl Objective {
    /// Returns words that meet the objective when played in order, or `None` if it cannot be met.
    pub fn solution<'a>(&self, puzzle: &'a Puzzle) -> Option<Vec<&'a Word>> {
        match self {
            Self::Clue { word, .. } => Some(vec![puzzle.word(word)?]),
            Self::Combo { forms } => best_combo(puzzle, *forms as usize),
            Self::Features { features, forms, words } => {
                let mut words: Vec<_> = words.iter().filter_map(|word| puzzle.word(word)).collect();
                words.sort_by_key(|word| remoteness(word, |first| has_features(&first.features, features)));
                words.get(..*forms as usize).map(<[_]>::to_vec)
            }
        }
    }

    /// An objective to find one of the puzzle's words, in its first reading.
    pub fn clue(puzzle: &Puzzle, lexicon: &Lexicon, word: &Word, written: &str) -> Self {
        let mut spellings = other_spellings(lexicon, &word.analyses[0]);
        spellings.retain(|text| puzzle.word(text).is_some());
        Self::Clue { clue: written.to_owned(), word: word.text.clone(), spellings, picture: None }
    }

    /// An objective to find `forms` of the puzzle's words that have all the `features`.
    pub fn features(puzzle: &Puzzle, features: &str, forms: u32) -> Self {
        let words = puzzle
            .words
            .iter()
            .filter(|word| word.readings.iter().any(|reading| has_features(reading, features)));
        Self::Features {
            features: features.to_owned(),
            forms,
            words: words.map(|word| word.text.clone()).collect(),
        }
    }
}

/// Whether a comma-separated `reading`, such as `verb, past`, includes every `wanted` feature.
pub fn has_features(reading: &str, wanted: &str) -> bool {
    wanted
        .split(',')
        .all(|wanted| reading.split(',').any(|feature| feature.trim().eq_ignore_ascii_case(wanted.trim())))
}

pub fn points_each(objectives: usize) -> u32 {
    (f64::from(TOTAL_POINTS) / objectives.max(1) as f64).round() as u32
}

/// The bonus for meeting every objective, which is never more than the objectives themselves pay.
pub fn speed_bonus(objectives: usize, seconds: i64) -> u32 {
    ((10 * i64::from(TOTAL_POINTS) / seconds.max(1)) as u32).min(points_each(objectives) * objectives as u32)
}

/// Objectives of all three kinds, as far as the grid allows. They rest on today's likeliest readings of words that
/// have a level, or of common words in a lexicon without levels.
pub fn invent(puzzle: &Puzzle, lexicon: &Lexicon, rng: &mut impl Rng) -> Vec<Objective> {
    let has_levels = !lexicon.meanings().levels().is_empty();
    let is_fit = |word: &&Word| {
        let first = &word.analyses[0];
        !first.old
            && if has_levels {
                first.level().is_some() && word.rank != Rank::Obscure
            } else {
                word.rank == Rank::Common
            }
    };
    let mut fit: Vec<_> = puzzle.words.iter().filter(is_fit).collect();
    fit.shuffle(rng);
    // Short words come last, since too many others fit their clues. A meaning suits a root's own form best, and
    // without one an inflected form makes the better clue.
    fit.sort_by_cached_key(|word| {
        let (first, is_short) = (&word.analyses[0], letters(&word.text).count() < 4);
        match Clue::new("", first, &[]) {
            Clue::Anagram(_) => (2, is_short, false),
            Clue::Form { .. } => (1, is_short, false),
            Clue::Written(_) | Clue::Meaning { .. } => (0, is_short, !first.is_root()),
        }
    });
    let mut clued: Vec<&Word> = Vec::new();
    for word in &fit {
        if clued.len() < MAX_CLUES
            && clued.iter().all(|other| other.analyses[0].root != word.analyses[0].root)
        {
            clued.push(word);
        }
    }
    let mut objectives: Vec<_> =
        clued.iter().map(|word| Objective::clue(puzzle, lexicon, word, "")).collect();

    let counts = |key: fn(&Analysis) -> &str| {
        let mut counts = BTreeMap::<_, usize>::new();
        for word in &fit {
            *counts.entry(key(&word.analyses[0])).or_default() += 1;
        }
        counts
    };
    let longest = counts(|first| &first.root).into_values().max().unwrap_or(0);
    objectives.extend((longest >= 2).then(|| Objective::Combo { forms: longest.min(3) as u32 }));
    let features = counts(|first| &first.features)
        .into_iter()
        .filter(|&(features, count)| !features.is_empty() && count >= 4);
    objectives.extend(features.choose(rng).map(|(features, _)| Objective::features(puzzle, features, 3)));
    objectives
}

/// The lower, the better a word serves as an example of the reading that `fits`.
fn remoteness(word: &Word, fits: impl Fn(&Analysis) -> bool) -> (bool, bool, Rank) {
    let first = &word.analyses[0];
    (first.old || !fits(first), first.meaning.is_none(), word.rank)
}

/// The best words for a combo of so many forms.
fn best_combo(puzzle: &Puzzle, forms: usize) -> Option<Vec<&Word>> {
    let mut by_root = BTreeMap::<_, Vec<_>>::new();
    for word in &puzzle.words {
        for root in word.analyses.iter().map(|analysis| puzzle.root_key(analysis)).collect::<BTreeSet<_>>() {
            let remoteness = remoteness(word, |first| puzzle.root_key(first) == root);
            by_root.entry(root).or_default().push((remoteness, word));
        }
    }
    let combos = by_root.into_values().filter(|words| words.len() >= forms).map(|mut words| {
        words.sort_by_key(|&(remoteness, _)| remoteness);
        words.truncate(forms);
        words
    });
    let best = combos.min_by_key(|words| words.last().map(|&(remoteness, _)| remoteness))?;
    Some(best.into_iter().map(|(_, word)| word).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_speed_bonus_never_exceeds_the_objectives_points() {
        assert_eq!([1, 7].map(points_each), [300, 43]);
        assert_eq!([0, 9, 11, 299].map(|seconds| speed_bonus(5, seconds)), [300, 300, 272, 10]);
    }

    #[test]
    fn no_objective_rests_on_an_old_form_a_false_family_or_a_word_without_a_level() {
        let rows = "form\troot\tfeatures\tlevel\tmeaning:fr
live\tlive\tpos=verb\tA1\tvivre\nliver\tlive\tpos=adj\nliver\tliver\tpos=noun\tB2\tfoie
lives\tlive\tpos=verb;use=old\nvile\tvile\tpos=adj\nviler\tvile\tpos=adj";
        let lexicon = crate::magicword::fixtures::lexicon(rows, "");
        let puzzle = Puzzle::new("test", &lexicon, "ivsx/lerx/xxxx/xxxx".parse().unwrap());
        assert_eq!(puzzle.words.len(), 5);
        let objectives = invent(&puzzle, &lexicon, &mut rand::rng());
        let answers = objectives.iter().flat_map(|objective| objective.solution(&puzzle).unwrap());
        assert_eq!(answers.map(|word| word.text.as_str()).collect::<BTreeSet<_>>(), ["live", "liver"].into());
        assert_eq!(objectives.len(), 2);
    }
}
