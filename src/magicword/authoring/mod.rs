//! Builds conquer grids from what an author asks for.

pub mod sheet;

use std::collections::HashMap;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::analysis::{Analysis, is_old, of_typed};
use super::generator::{Generator, Memory};
use super::lexicon::{Lexicon, Unplayable};
use super::mode::Mode;
use super::objective::{Objective, has_features};
use super::puzzle::Puzzle;

/// The most objectives on one grid.
pub const PER_GRID: usize = 6;

/// An objective as its author gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Task {
    Word {
        form: String,
        clue: String,
        /// Other spellings that meet it, if they happen to be on its grid.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        spellings: Vec<String>,
    },
    Combo {
        root: String,
        forms: u32,
    },
    Features {
        features: String,
        forms: u32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Unplayable(Unplayable),
    /// The lexicon has too few forms of that root, or with those features.
    TooFewForms,
    /// It does not fit on a grid even alone.
    TooBig,
    /// An earlier row of the same sheet has the same word.
    Duplicate,
}

impl Task {
    /// The form, root or features that the author typed.
    pub fn label(&self) -> &str {
        match self {
            Self::Word { form: label, .. }
            | Self::Combo { root: label, .. }
            | Self::Features { features: label, .. } => label,
        }
    }

    /// Whether a label names this task. Accents tell words apart, and so does case where the lexicon has both.
    pub fn is_named(&self, label: &str, lexicon: &Lexicon) -> bool {
        let is_form = |text: &str| {
            lexicon.find(text).is_some_and(|entry| entry.rows.iter().any(|row| row.form == text))
        };
        let own = self.label();
        own == label || own.to_lowercase() == label.to_lowercase() && !(is_form(own) && is_form(label))
    }

    /// The folded words that a grid must hold for the task to be solvable.
    pub fn required_words(&self, lexicon: &Lexicon) -> Result<Vec<String>, Fault> {
        let (words, forms) = match self {
            Self::Word { form, .. } => {
                return Ok(vec![lexicon.plantable(form, form).map_err(Fault::Unplayable)?]);
            }
            Self::Combo { root, forms } => {
                let root = lexicon.roots_of(root).into_iter().min_by_key(|own| own != root).unwrap_or(root);
                (lexicon.easiest(*forms as usize, |row| row.root == root && !is_old(row)), *forms)
            }
            Self::Features { features, forms } => {
                let mut cache = HashMap::new();
                let mut fits = |cell| {
                    *cache.entry(cell).or_insert_with(|| has_features(&lexicon.spec.describe(cell), features))
                };
                (lexicon.easiest(*forms as usize, |row| fits(row.features) && !is_old(row)), *forms)
            }
        };
        if words.len() < forms as usize { Err(Fault::TooFewForms) } else { Ok(words) }
    }
}

pub struct GridBuilder<'a> {
    name: &'a str,
    lexicon: &'a Lexicon,
    generator: Generator<'a>,
}

impl<'a> GridBuilder<'a> {
    pub fn new(name: &'a str, lexicon: &'a Lexicon) -> Self {
        Self { name, lexicon, generator: Generator::specified(lexicon) }
    }

    /// Puts a task in the first group that still fits on a grid with it, or in a new one.
    pub fn place(&self, groups: &mut Vec<Vec<Task>>, task: Task, rng: &mut impl Rng) -> Result<(), Fault> {
        let required = task.required_words(self.lexicon)?;
        if !self.generator.fits(&required, rng) {
            return Err(Fault::TooBig);
        }
        // Only the last few groups are considered, which keeps the sheet's order and bounds the work.
        let recent = groups.len().saturating_sub(3);
        // Words that tiles spell alike (péché, pêche) go on different grids, or one would meet both clues.
        let is_alike = |other: &Task| {
            matches!((&task, other), (Task::Word { .. }, Task::Word { .. }))
                && other.required_words(self.lexicon).as_ref() == Ok(&required)
        };
        let mut open =
            groups[recent..].iter_mut().filter(|group| group.len() < PER_GRID && !group.iter().any(is_alike));
        match open
            .find(|group| self.generator.fits(&[self.required_words(group), required.clone()].concat(), rng))
        {
            Some(group) => group.push(task),
            None => groups.push(vec![task]),
        }
        Ok(())
    }

    /// Builds a conquer grid for the tasks, and checks that each of them can be solved on it.
    pub fn build(&mut self, tasks: &[Task], rng: &mut impl Rng) -> Option<Puzzle> {
        let required = self.required_words(tasks);
        let grid = (0..5).find_map(|_| self.generator.plant(&required, &mut Memory::default(), rng).ok())?;
        let mut puzzle = Puzzle { mode: Mode::Conquer, ..Puzzle::new(self.name, self.lexicon, grid) };
        for task in tasks {
            let objective = match task {
                Task::Word { form, clue, spellings } => {
                    let is_it = |one: &Analysis| one.form.to_lowercase() == form.to_lowercase();
                    let known = of_typed(self.lexicon, form).into_iter().find(is_it);
                    let word =
                        puzzle.include(self.lexicon, known.unwrap_or_else(|| Analysis::bare(form)))?.clone();
                    let mut objective = Objective::clue(&puzzle, self.lexicon, &word, clue);
                    if let Objective::Clue { spellings: accepted, .. } = &mut objective {
                        let include = |form: &String| {
                            Some(puzzle.include(self.lexicon, Analysis::bare(form))?.text.clone())
                        };
                        accepted.extend(spellings.iter().filter_map(include));
                    }
                    objective
                }
                Task::Combo { forms, .. } => Objective::Combo { forms: *forms },
                Task::Features { features, forms } => Objective::features(&puzzle, features, *forms),
            };
            objective.solution(&puzzle)?;
            puzzle.objectives.push(objective);
        }
        Some(puzzle)
    }

    fn required_words(&self, tasks: &[Task]) -> Vec<String> {
        tasks.iter().flat_map(|task| task.required_words(self.lexicon).unwrap_or_default()).collect()
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::magicword::attempt::{Attempt, Stage};
    use crate::magicword::fixtures::lexicon;
    use crate::magicword::objective::invent;

    fn small() -> Lexicon {
        lexicon(include_str!("../../../tests/data/lexicons/small.tsv"), "THRESHOLD: 20")
    }

    fn word(form: &str) -> Task {
        Task::Word { form: form.into(), clue: String::new(), spellings: Vec::new() }
    }

    /// Asserts that playing each objective's solution ends the attempt with full points.
    fn assert_winnable(puzzle: &Puzzle) {
        let mut attempt = Attempt::new(Timestamp::UNIX_EPOCH);
        attempt.start(puzzle, Timestamp::UNIX_EPOCH).unwrap();
        for objective in &puzzle.objectives {
            let words: Vec<_> =
                objective.solution(puzzle).unwrap().iter().map(|word| word.text.as_str()).collect();
            attempt.submit(puzzle, &words, Timestamp::from_second(100).unwrap()).unwrap();
        }
        assert_eq!(attempt.stage(), Stage::Over);
        assert!(attempt.score() >= 298, "{}", attempt.score());
    }

    proptest! {
        #![proptest_config(crate::property_tests::seeded(12))]

        #[test]
        fn any_words_spread_over_grids_that_can_be_won(words in prop::collection::btree_set("[a-eéz]{3,7}", 1..14), seed: u64) {
            let (lexicon, mut rng, mut groups) = (small(), ChaCha8Rng::seed_from_u64(seed), Vec::new());
            let mut builder = GridBuilder::new("small", &lexicon);
            let others = [Task::Combo { root: "rents".into(), forms: 3 }, Task::Features { features: "past".into(), forms: 2 }];
            for task in words.iter().map(|form| word(form)).chain(others) {
                builder.place(&mut groups, task, &mut rng).unwrap();
            }
            prop_assert_eq!(groups.concat().len(), words.len() + 2);
            for group in &groups {
                assert_winnable(&builder.build(group, &mut rng).unwrap());
            }
        }

        #[test]
        fn invented_objectives_can_be_won(seed: u64) {
            let (lexicon, mut rng) = (small(), ChaCha8Rng::seed_from_u64(seed));
            let mut puzzle = Puzzle::new("small", &lexicon, Generator::specified(&lexicon).grid(&mut Memory::default(), &mut rng).unwrap());
            (puzzle.mode, puzzle.objectives) = (Mode::Conquer, invent(&puzzle, &lexicon, &mut rng));
            prop_assert_eq!(puzzle.objectives.len(), 5);
            assert_winnable(&puzzle);
        }
    }

    #[test]
    fn an_impossible_task_is_refused() {
        let lexicon = small();
        let place = |task| {
            GridBuilder::new("small", &lexicon).place(
                &mut Vec::new(),
                task,
                &mut ChaCha8Rng::seed_from_u64(1),
            )
        };
        assert_eq!(place(Task::Combo { root: "tea".into(), forms: 3 }), Err(Fault::TooFewForms));
        assert_eq!(place(word(&"a".repeat(17))), Err(Fault::Unplayable(Unplayable::TooLong)));
    }

    #[test]
    fn a_word_is_met_with_or_without_its_hyphen_and_in_a_shorter_spelling() {
        let (lexicon, mut rng) = (small(), ChaCha8Rng::seed_from_u64(1));
        let long = Task::Word {
            form: "tote".into(),
            clue: String::new(),
            spellings: vec!["tot".into(), "zzz".into()],
        };
        let puzzle = GridBuilder::new("small", &lexicon).build(&[word("co-op"), long], &mut rng).unwrap();
        for typed in [["Co-op!", "tote"], ["coop", "tot"]] {
            let mut attempt = Attempt::new(Timestamp::UNIX_EPOCH);
            attempt.start(&puzzle, Timestamp::UNIX_EPOCH).unwrap();
            attempt.submit(&puzzle, &typed, Timestamp::UNIX_EPOCH).unwrap();
            assert_eq!(attempt.stage(), Stage::Over, "{typed:?}");
        }
    }
}
