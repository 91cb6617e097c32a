//! Small lexicons for the unit tests.

use super::import::{self, Options};
use super::lexicon::{Lexicon, Slurs};
use super::spec::Spec;

/// A lexicon from a file's text and a specification's.
pub fn lexicon(rows: &str, spec: &str) -> Lexicon {
    let (table, _) = import::read(rows.as_bytes(), &Options::default(), &|_| ()).unwrap();
    Lexicon::of_table(table, Spec::parse(spec).unwrap(), Slurs::Allowed).unwrap()
}

/// A lexicon of words that are each their own root.
pub fn word_list(words: &str, spec: &str) -> Lexicon {
    lexicon(&format!("form\n{}", words.replace(' ', "\n")), spec)
}
