//! Conquer's objectives (the paper's section 3.2.3).

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::lexicon::Rank;
use super::puzzle::{Analysis, Puzzle, Word};
use crate::text::folding::letters;

/// What all of a grid's objectives are worth together.
const TOTAL_POINTS: u32 = 300;
const MAX_CLUES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Objective {
    /// One playable word, from a clue that may be empty.
    Clue { clue: String, word: String },
    /// A combo of this many forms of any root.
    Combo { forms: u32 },
    /// This many of `words`, which are the grid's words that have the `features`.
    Features { features: String, forms: u32, words: Vec<String> },
}

impl Objective {
    /// Returns words that meet the objective when played in order, or `None` if it cannot be met.
    pub fn solution<'a>(&self, puzzle: &'a Puzzle) -> Option<Vec<&'a Word>> {
        let (mut words, needed): (Vec<_>, _) = match self {
            Self::Clue { word, .. } => (vec![puzzle.word(word)?], 1),
            Self::Features { forms, words, .. } => {
                (words.iter().filter_map(|word| puzzle.word(word)).collect(), *forms)
            }
            Self::Combo { forms } => {
                let known =
                    |words: &Vec<&Word>| words.iter().filter(|word| word.rank != Rank::Obscure).count();
                let enough = words_by_root(puzzle, Rank::Obscure)
                    .into_values()
                    .filter(|words| words.len() >= *forms as usize);
                (enough.max_by_key(known)?, *forms)
            }
        };
        words.sort_by_key(|word| word.rank);
        words.get(..needed as usize).map(<[_]>::to_vec)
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

/// Objectives of all three kinds, as far as the grid's common words allow.
pub fn invent(puzzle: &Puzzle, rng: &mut impl Rng) -> Vec<Objective> {
    let mut common: Vec<_> = puzzle.words.iter().filter(|word| word.rank == Rank::Common).collect();
    common.shuffle(rng);
    // Short words come last, since too many others fit their clues. A definition suits a root's own
    // form best, and without one an inflected form makes the better clue.
    common.sort_by_key(|word| {
        let analysis = &word.analyses[0];
        (
            letters(&word.text).count() < 4,
            analysis.definition.is_empty(),
            analysis.definition.is_empty() == (analysis.form == analysis.root),
        )
    });
    let mut clued: Vec<&Word> = Vec::new();
    for word in &common {
        if clued.len() < MAX_CLUES
            && clued.iter().all(|other| other.analyses[0].root != word.analyses[0].root)
        {
            clued.push(word);
        }
    }
    let mut objectives: Vec<_> = clued
        .iter()
        .map(|word| Objective::Clue { clue: clue(&word.analyses[0]), word: word.text.clone() })
        .collect();

    let longest = words_by_root(puzzle, Rank::Common).values().map(Vec::len).max().unwrap_or(0);
    objectives.extend((longest >= 2).then(|| Objective::Combo { forms: longest.min(3) as u32 }));

    let mut counts = BTreeMap::<_, usize>::new();
    for word in common.iter().filter(|word| !word.analyses[0].features.is_empty()) {
        *counts.entry(word.analyses[0].features.as_str()).or_default() += 1;
    }
    let features = counts.into_iter().filter(|&(_, count)| count >= 4).choose(rng);
    objectives.extend(features.map(|(features, _)| Objective::features(puzzle, features, 3)));
    objectives
}

/// A clue that hides the word: its definition, or else its root and features, or else an anagram.
pub fn clue(analysis: &Analysis) -> String {
    let Analysis { form, root, features, definition } = analysis;
    if !definition.is_empty() {
        let gives_away =
            |word: &str| [form, root].iter().any(|own| word.to_lowercase().starts_with(&own.to_lowercase()));
        let words = definition.split(' ').map(|word| {
            if gives_away(word.trim_start_matches(|c: char| !c.is_alphabetic())) { "…" } else { word }
        });
        let definition = words.collect::<Vec<_>>().join(" ");
        return if form == root || features.is_empty() {
            definition
        } else {
            format!("{definition} ({features})")
        };
    }
    if !features.is_empty() && !root.contains(form.as_str()) {
        return format!("{root}: {features}");
    }
    let mut scrambled: Vec<_> = letters(form).collect();
    scrambled.sort_unstable();
    if scrambled.concat() == *form {
        scrambled.reverse();
    }
    format!("🔀 {}", scrambled.join(" "))
}

/// The words of each root, leaving out those rarer than `rank`.
fn words_by_root(puzzle: &Puzzle, rank: Rank) -> BTreeMap<String, Vec<&Word>> {
    let mut by_root = BTreeMap::<_, Vec<&Word>>::new();
    for word in puzzle.words.iter().filter(|word| word.rank <= rank) {
        for analysis in &word.analyses {
            by_root.entry(puzzle.root_key(analysis)).or_default().push(word);
        }
    }
    for words in by_root.values_mut() {
        words.dedup_by(|a, b| a.text == b.text);
    }
    by_root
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
    fn a_clue_never_gives_away_its_word() {
        let clue = |[form, root, features, definition]: [&str; 4]| {
            clue(&Analysis {
                form: form.into(),
                root: root.into(),
                features: features.into(),
                definition: definition.into(),
            })
        };
        assert_eq!(
            clue(["rents", "rent", "plural", "pay for (renting) a home"]),
            "pay for … a home (plural)"
        );
        assert_eq!(clue(["vais", "aller", "présent", ""]), "aller: présent");
        assert_eq!(clue(["mange", "manger", "présent", ""]), "🔀 a e g m n");
        assert_eq!(clue(["ant", "ant", "", ""]), "🔀 t n a");
    }
}
