//! How a class did on each word that it was given a clue for.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::attempt::Attempt;
use super::objective::Objective;
use super::puzzle::Puzzle;

/// A try that is less like an answer than this was not meant for it.
const LEAST_LIKENESS: f64 = 0.5;
const MAX_WRONG_TRIES: usize = 3;

/// One player's attempt, with their tries that were no word of the grid.
pub struct Played<'a> {
    pub attempt: &'a Attempt,
    pub wrong: Vec<&'a str>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ClassWord {
    pub form: String,
    /// As its author wrote it. It may be empty.
    pub clue: String,
    /// From 1.
    pub round: usize,
    pub players: usize,
    pub found: usize,
    /// The commonest first, each with how many players tried it.
    pub wrong_tries: Vec<(String, usize)>,
}

impl ClassWord {
    pub fn percent(&self) -> usize {
        (100 * self.found + self.players / 2) / self.players
    }
}

/// The words of the rounds that anyone played, the hardest first.
pub fn words<'a>(rounds: impl Iterator<Item = (&'a Puzzle, Vec<Played<'a>>)>) -> Vec<ClassWord> {
    let played = (1..).zip(rounds).filter(|(_, (_, class))| !class.is_empty());
    let mut all: Vec<_> =
        played.flat_map(|(round, (puzzle, class))| of_round(round, puzzle, &class)).collect();
    all.sort_by_key(|word| {
        (word.percent(), Reverse(word.wrong_tries.iter().map(|(_, count)| count).sum::<usize>()))
    });
    all
}

fn of_round(round: usize, puzzle: &Puzzle, class: &[Played]) -> Vec<ClassWord> {
    let clues: Vec<_> = puzzle
        .objectives
        .iter()
        .filter_map(|objective| match objective {
            Objective::Clue { clue, word, .. } => Some((objective, clue, puzzle.word(word)?)),
            Objective::Combo { .. } | Objective::Features { .. } => None,
        })
        .collect();
    let meant_for = |typed: &str| {
        let likeness = clues.iter().map(|(.., word)| {
            strsim::normalized_damerau_levenshtein(&puzzle.folding.fold(typed), &word.text)
        });
        let (place, likeness) = likeness.enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
        (LEAST_LIKENESS..1.0).contains(&likeness).then_some(place)
    };
    let mut wrong = vec![BTreeMap::<_, usize>::new(); clues.len()];
    for Played { attempt, wrong: tries } in class {
        // Another word of the grid, such as a plural, is a wrong try too if the answer was never found.
        let missed =
            |form: &&str| meant_for(form).is_some_and(|place| attempt.progress(clues[place].0).0 == 0);
        let others = attempt.found().iter().map(|find| find.form.as_str()).filter(missed);
        for typed in tries
            .iter()
            .copied()
            .chain(others)
            .map(|typed| puzzle.folding.lowercase(typed))
            .collect::<BTreeSet<_>>()
        {
            if let Some(place) = meant_for(&typed) {
                *wrong[place].entry(typed).or_default() += 1;
            }
        }
    }
    let words = clues.iter().zip(wrong).map(|(&(objective, clue, word), wrong)| {
        let mut wrong_tries: Vec<_> = wrong.into_iter().collect();
        wrong_tries.sort_by_key(|&(_, count)| Reverse(count));
        wrong_tries.truncate(MAX_WRONG_TRIES);
        let found = class.iter().filter(|played| played.attempt.progress(objective).0 > 0).count();
        ClassWord {
            form: word.analyses[0].form.clone(),
            clue: clue.clone(),
            round,
            players: class.len(),
            found,
            wrong_tries,
        }
    });
    words.collect()
}
