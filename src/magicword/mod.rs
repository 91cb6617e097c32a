//! MagicWord's rules: lexicons, grids and rounds. Time and randomness are arguments.

pub mod attempt;
pub mod blocklist;
pub mod generator;
pub mod grid;
pub mod import;
pub mod lexicon;
pub mod puzzle;
pub mod scoring;
pub mod solver;
pub mod spec;
pub mod spelling;
pub mod tsv;

#[cfg(test)]
mod fixtures;
