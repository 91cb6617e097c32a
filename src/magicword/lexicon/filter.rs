//! Which rows can be played.

use std::collections::HashSet;

use serde::Serialize;

use super::Row;
use crate::magicword::spec::Spec;
use crate::text::blocklist;
use crate::text::folding::{Folding, letters};

/// No grid could hold more letters than this.
const MAX_WORD_LETTERS: usize = 64;

/// Words to keep out of play.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Whether to block the language's slurs.
    pub slurs: bool,
    pub banned: Vec<String>,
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

/// A `Filter` prepared for one lexicon's folding rules.
pub(super) struct RowFilter<'a> {
    folding: &'a Folding,
    min_length: usize,
    tiles: String,
    slurs: Option<&'static HashSet<String>>,
    banned: HashSet<String>,
}

impl<'a> RowFilter<'a> {
    pub fn new(filter: &Filter, spec: &Spec, folding: &'a Folding) -> Self {
        Self {
            folding,
            min_length: spec.min_length,
            tiles: folding.fold(&spec.tiles.concat()),
            slurs: spec.language().filter(|_| filter.slurs).and_then(blocklist::of),
            banned: filter.banned.iter().map(|word| folding.fold(word)).collect(),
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
        if !self.banned.is_empty() && self.banned.contains(&word) {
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
