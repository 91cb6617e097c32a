//! Which rows can be played.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Row;
use crate::magicword::spec::Spec;
use crate::text::blocklist;
use crate::text::folding::{Folding, letters};

/// No grid could hold more letters than this.
const MAX_WORD_LETTERS: usize = 64;

/// Whether a lexicon blocks its language's slurs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Slurs {
    Blocked,
    Allowed,
}

/// Why a row stays in the lexicon but cannot be played.
#[derive(Clone, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Unplayable {
    Space,
    Sign { sign: String },
    TooShort { least: usize },
    TooLong,
    Blocked,
    Banned,
}

/// Tells which rows of one lexicon can be played.
pub(super) struct RowFilter<'a> {
    folding: &'a Folding,
    min_length: usize,
    tiles: String,
    slurs: Option<&'static HashSet<String>>,
    /// Folded words.
    banned: Option<&'a HashSet<String>>,
}

impl<'a> RowFilter<'a> {
    pub fn new(spec: &Spec, folding: &'a Folding, slurs: Slurs, banned: Option<&'a HashSet<String>>) -> Self {
        Self {
            folding,
            min_length: spec.min_length,
            tiles: folding.fold(&spec.tiles.concat()),
            slurs: spec.language().filter(|_| slurs == Slurs::Blocked).and_then(blocklist::of),
            banned,
        }
    }

    /// Folds a row's form to its playable word, or says why it cannot be played.
    pub fn word(&self, row: Row) -> Result<String, Unplayable> {
        let word = self.folding.fold(row.form);
        if let Some(slurs) = self.slurs
            && [row.form, row.root].iter().any(|text| slurs.contains(&self.folding.fold_case(text)))
        {
            return Err(Unplayable::Blocked);
        }
        if self.banned.is_some_and(|banned| banned.contains(&word)) {
            return Err(Unplayable::Banned);
        }
        let mut length = 0;
        for letter in letters(&word) {
            length += 1;
            if letter.contains(char::is_whitespace) {
                return Err(Unplayable::Space);
            } else if !self.is_letter(letter) {
                return Err(Unplayable::Sign { sign: letter.to_owned() });
            }
        }
        match length {
            _ if length < self.min_length => Err(Unplayable::TooShort { least: self.min_length }),
            ..=MAX_WORD_LETTERS => Ok(word),
            _ => Err(Unplayable::TooLong),
        }
    }

    fn is_letter(&self, letter: &str) -> bool {
        // A rule can make any sign a letter, except those that delimit typed words or tiles.
        letter.starts_with(char::is_alphabetic)
            || !letter.contains([',', '/', '[', ']', '`'])
                && (self.folding.produces(letter) || self.tiles.contains(letter))
    }
}
