//! Which rows can be played.

use std::collections::HashSet;

use serde::Serialize;

use super::Row;
use crate::magicword::blocklist;
use crate::magicword::spec::Spec;
use crate::magicword::spelling::{Spelling, letters};

/// No grid could hold more letters than this.
const LONGEST: usize = 64;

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

/// A filter, made ready for one lexicon's spelling.
pub(super) struct Sieve<'a> {
    spelling: &'a Spelling,
    min_length: usize,
    tiles: String,
    slurs: Option<&'static HashSet<String>>,
    banned: HashSet<String>,
}

impl<'a> Sieve<'a> {
    pub fn new(filter: &Filter, spec: &Spec, spelling: &'a Spelling) -> Self {
        Self {
            spelling,
            min_length: spec.min_length,
            tiles: spelling.fold(&spec.tiles.concat()),
            slurs: spec.language().filter(|_| filter.slurs).and_then(blocklist::of),
            banned: filter.banned.iter().map(|word| spelling.fold(word)).collect(),
        }
    }

    /// The row's playable word.
    pub fn word(&self, row: Row) -> Result<String, Unplayable> {
        let word = self.spelling.fold(row.form);
        if let Some(slurs) = self.slurs
            && [row.form, row.root].iter().any(|text| slurs.contains(&self.spelling.fold_case(text)))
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
            ..=LONGEST => Ok(word),
            _ => Err(Unplayable::TooLong),
        }
    }

    fn is_letter(&self, letter: &str) -> bool {
        // A rule can make a letter of any sign, but for those that part typed words or a grid's tiles.
        letter.starts_with(char::is_alphabetic)
            || !letter.contains([',', '/', '[', ']', '`'])
                && (self.spelling.produces(letter) || self.tiles.contains(letter))
    }
}
