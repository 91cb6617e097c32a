//! MagicWord's rules: lexicons, grids and rounds. Time and randomness are arguments.

pub mod analysis;
pub mod attempt;
pub mod authoring;
pub mod class;
pub mod clue;
pub mod contest;
pub mod generator;
pub mod grid;
pub mod import;
pub mod labels;
pub mod learning;
pub mod lesson;
pub mod lexicon;
pub mod mode;
pub mod objective;
pub mod puzzle;
pub mod schedule;
pub mod scoring;
pub mod solver;
pub mod spec;
pub mod spread;
pub mod twist;

#[cfg(test)]
pub mod fixtures;
