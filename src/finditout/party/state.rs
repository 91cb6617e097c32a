//! The parts of a party. Players are known by their seats, from 0.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::finditout::game::Cards;
use crate::finditout::question::{Question, Reply};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seat {
    /// Each player sees the cards in their own order.
    pub order: Vec<u8>,
    pub covered: Cards,
    pub score: i64,
    /// Nobody waits for them until they make a move again.
    pub is_away: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Ask {
        asker: usize,
    },
    Reply {
        asker: usize,
        question: Question,
    },
    /// All guessers cover cards, after the last turn's reply.
    Flip,
    /// No questions are left.
    Guess,
    Over,
    /// Nobody started it.
    Expired,
}

impl Stage {
    pub(super) fn time_limit(&self) -> Option<SignedDuration> {
        match self {
            Self::Lobby => Some(SignedDuration::from_mins(10)),
            Self::Ask { .. } | Self::Flip => Some(SignedDuration::from_secs(60)),
            Self::Reply { .. } | Self::Guess => Some(SignedDuration::from_secs(30)),
            Self::Over | Self::Expired => None,
        }
    }
}

/// All that is played while one player holds a card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub holder: usize,
    pub secret: u8,
    pub turns: Vec<Turn>,
    pub guesses: Vec<Guess>,
}

impl Round {
    pub(super) fn guess_of(&self, seat: usize) -> Option<&Guess> {
        self.guesses.iter().find(|guess| guess.seat == seat)
    }

    /// How many questions have had a Yes or No.
    pub(super) fn answered(&self) -> usize {
        self.turns.iter().filter(|turn| turn.reply.is_yes_or_no()).count()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub asker: usize,
    /// `None` once its asker is forgotten.
    pub question: Option<Question>,
    pub reply: Reply,
    /// After a Yes or No, one for each player who was still guessing.
    pub flips: Vec<Flips>,
    pub at: Timestamp,
}

/// One player's covered cards, before a turn and after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flips {
    pub seat: usize,
    pub before: Cards,
    pub after: Cards,
    pub is_done: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    pub seat: usize,
    pub card: u8,
    /// 0 for a wrong one.
    pub points: i64,
}
