//! The parts of a game.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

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
    /// The challenger's level, which unlocks relations for both players.
    pub level: u32,
    /// In a study's game, what its condition allows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub study: Option<Allowed>,
}

/// The parts of the game that a study may leave out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are unrelated, and stored by their names")]
pub struct Allowed {
    /// In the order of `Relation`.
    pub relations: [bool; 8],
    pub hints: bool,
    pub tips: bool,
    pub vague_replies: bool,
    pub bonus_guess: bool,
}

impl Rules {
    pub fn allows(&self, part: impl FnOnce(Allowed) -> bool) -> bool {
        self.study.is_none_or(part)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { cards: 16, difficulty: 0.2, pace: Pace::Live, word_limit: 2, level: u32::MAX, study: None }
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

    /// How long players have to accept a challenge, and then to open their boards.
    pub fn start_limit(self) -> SignedDuration {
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

    /// Where these cards lie on a board with this order.
    pub fn places_in(self, order: &[u8]) -> Self {
        (0..).zip(order).filter(|&(_, &card)| self.has(card)).map(|(place, _)| place).collect()
    }

    pub fn each(self) -> impl Iterator<Item = u8> {
        (0..u32::BITS as u8).filter(move |&card| self.has(card))
    }
}

impl FromIterator<u8> for Cards {
    fn from_iter<T: IntoIterator<Item = u8>>(cards: T) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | 1 << card))
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub secret: u8,
    /// Each player sees the cards in their own order, so that no question can be about a position.
    pub order: Vec<u8>,
    pub covered: Cards,
    pub opened: bool,
    /// How many times they answered Maybe or Not clear.
    #[serde(rename = "dodges")]
    pub vague_replies: u8,
    pub timeouts: u8,
    /// The card that their hint covered.
    pub hint: Option<u8>,
    #[serde(rename = "welcome")]
    pub extras: SeatExtras,
}

/// What is looked up for a player when they join a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatExtras {
    /// Others' questions about these cards that need a second opinion, the most useful first.
    pub tips: Vec<Question>,
}

/// The loser's one guess after the winner guessed right. The winner's card is hidden while it is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bonus {
    #[default]
    None,
    Open,
    Guessed(u8),
}

impl Seat {
    pub(super) fn new(secret: u8, cards: usize, rng: &mut impl Rng) -> Self {
        let mut order: Vec<_> = (0..cards as u8).collect();
        order.shuffle(rng);
        Self { secret, order, ..Self::default() }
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
    /// The card that a hint covered before its question.
    pub hinted: Option<u8>,
    pub report: Option<Report>,
    pub at: Timestamp,
}

impl Turn {
    /// Whether it counts towards the turn limit: not if the asker got to ask again.
    pub fn is_counted(&self) -> bool {
        self.late == Some(self.asker) || self.reply.is_some_and(Reply::is_yes_or_no)
    }
}

/// An asker's claim that a reply was false.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Report {
    Standing,
    Dismissed,
}
