//! Text handling that lexicons, vocabulary sheets and decks share: folding, blocked words,
//! unpacking, and reading rows.

pub mod blocklist;
pub mod folding;
pub mod limits;
pub mod lookalikes;
pub mod notation;
pub mod punctuation;
pub mod records;
pub mod tsv;
pub mod unpack;
mod workbook;

use serde::{Deserialize, Serialize};

/// Why a file cannot be read as a table. The `file-` messages put these in words.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error, strum::VariantNames)]
#[error("a file was refused: {self:?}")]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FileError {
    Empty,
    NotText { kind: String },
    Binary,
    LargeXls,
    Damaged { kind: &'static str },
    SeveralFiles { names: String },
    TooBig { mebibytes: usize },
    LongLine { line: usize, kibibytes: usize },
    TooManyColumns { line: usize, most: usize },
    TooManyFiles { most: usize },
    Encoding { line: usize, encoding: &'static str },
    UnknownEncoding { label: String },
    OpenQuote { line: usize },
}

/// Something about a whole file that its owner should know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    UnusedColumn { name: String },
    UnusedSheet { name: String },
    UnusedDictionary { name: String },
    NoAffixes,
    NamesLeftOut { count: usize },
    ShortestKept { rows: usize, letters: usize },
    Frequencies { matched: usize, rows: usize },
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

/// Compiles a regular expression that is part of the source.
pub fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("the pattern is sound")
}
