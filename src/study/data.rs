//! All that a study has collected, with nothing left that names a person.

use std::sync::LazyLock;

use jiff::Timestamp;
use regex::Regex;
use sha2::{Digest, Sha256};

use super::design::Design;
use super::scores::Answers;
use crate::finditout::game::Ending;
use crate::knowledge::log::Record;
use crate::magicword::attempt::Attempt;
use crate::magicword::puzzle::Puzzle;
use crate::text::pattern;

pub struct Data {
    pub design: Design,
    /// The design's text.
    pub file: String,
    pub participants: Vec<Participant>,
    pub declined: usize,
    pub withdrew: usize,
    pub games: Vec<Game>,
    pub rounds: Vec<Round>,
}

pub struct Participant {
    pub code: String,
    pub condition: String,
    pub joined: Timestamp,
    pub answers: Answers,
    pub answered: Vec<Option<Timestamp>>,
    pub comment: String,
}

/// A game of FindItOut. Its players are participants' codes, or empty for one who has left.
pub struct Game {
    pub condition: String,
    pub record: Record,
    pub ending: Ending,
    /// Whether each player's bonus guess was right, if they made one.
    pub bonus: [Option<bool>; 2],
}

/// One participant's round of MagicWord.
pub struct Round {
    pub code: String,
    /// Shared by the rounds of a duel.
    pub game: String,
    /// From 1.
    pub number: usize,
    pub participant: String,
    pub condition: String,
    pub is_duel: bool,
    pub started: Timestamp,
    pub puzzle: Puzzle,
    pub attempt: Attempt,
    pub tries: Vec<Try>,
}

pub struct Try {
    /// Empty for a slur, which is never kept.
    pub word: String,
    pub verdict: String,
    pub points: u32,
    /// Its place in a combo, from 1, or 0 if it was no word.
    pub combo: u32,
    pub at: Timestamp,
}

impl Game {
    /// Whether both players are still in the study.
    pub fn is_whole(&self) -> bool {
        self.record.players.iter().all(|player| !player.is_empty())
    }
}

impl Round {
    pub fn ended(&self) -> Timestamp {
        self.started + jiff::SignedDuration::from_millis(self.attempt.millis())
    }

    /// How often two or more forms of one root were found in a row.
    pub fn combos(&self) -> usize {
        self.tries.iter().filter(|one| one.combo == 2).count()
    }
}

/// The same for one key in one study, and of no use outside it. The letter keeps spreadsheets from reading a number.
pub fn code(letter: char, study: u64, key: u64) -> String {
    let digest = Sha256::new().chain_update(study.to_le_bytes()).chain_update(key.to_le_bytes()).finalize();
    format!("{letter}{:010x}", u64::from_be_bytes(std::array::from_fn(|place| digest[place])) >> 24)
}

/// What someone typed, less any mention or Discord id.
pub fn without_ids(text: &str) -> String {
    static ID: LazyLock<Regex> = LazyLock::new(|| pattern(r"<[@#][!&]?\d+>|\d{17,}|\B@[\w.]+"));
    ID.replace_all(text, "[removed]").into_owned()
}
