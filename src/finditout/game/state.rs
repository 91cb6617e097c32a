//! The parts of a game.

use std::ops::{Index, IndexMut};

use jiff::{SignedDuration, Timestamp};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::finditout::question::{Question, Reply};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub cards: usize,
    pub difficulty: f64,
    pub pace: Pace,
    pub word_limit: usize,
}

impl Default for Rules {
    fn default() -> Self {
        Self { cards: 16, difficulty: 0.2, pace: Pace::Live, word_limit: 2 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    Blitz,
    Live,
    Slow,
}

impl Pace {
    /// How long a move may take.
    pub fn limit(self) -> SignedDuration {
        match self {
            Self::Blitz => SignedDuration::from_secs(30),
            Self::Live => SignedDuration::from_secs(90),
            Self::Slow => SignedDuration::from_hours(24),
        }
    }

    /// How long a challenge, or an unopened board, waits.
    pub fn patience(self) -> SignedDuration {
        self.limit().max(SignedDuration::from_mins(10))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Host,
    Guest,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// Some of a board's cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cards(u32);

impl Cards {
    pub const ALL: Self = Self(u32::MAX);

    pub fn has(self, card: u8) -> bool {
        self.0 >> card & 1 == 1
    }

    pub fn set(&mut self, card: u8, present: bool) {
        self.0 = self.0 & !(1 << card) | u32::from(present) << card;
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub secret: u8,
    /// The cards as this player sees them, so that no question can be about a place.
    pub order: Vec<u8>,
    pub covered: Cards,
    pub opened: bool,
    pub dodges: u8,
    pub timeouts: u8,
}

impl Seat {
    pub(super) fn new(secret: u8, cards: usize, rng: &mut impl Rng) -> Self {
        let mut order: Vec<_> = (0..cards as u8).collect();
        order.shuffle(rng);
        Self { secret, order, covered: Cards::default(), opened: false, dodges: 0, timeouts: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "name", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    Challenge,
    Ask,
    Reply { question: Question },
    Flip { question: Question, reply: Reply, before: Cards },
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Option<Side>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Guessed {
        by: Side,
        card: u8,
    },
    Resigned,
    Forfeited,
    /// A board was never opened.
    Abandoned,
    Declined,
    Withdrawn,
    Unanswered,
}

/// A finished turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub asker: Side,
    pub question: Option<Question>,
    pub reply: Option<Reply>,
    /// The asker's covered cards at its start and at its end.
    pub before: Cards,
    pub after: Cards,
    /// Who ran out of time.
    pub late: Option<Side>,
    pub at: Timestamp,
}
