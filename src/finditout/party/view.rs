//! What the public, and each player, may see of a party.

use jiff::Timestamp;
use serde::Serialize;

use super::{Party, Stage};
use crate::finditout::game::{Cards, Rules};
use crate::finditout::question::{Question, Reply};
use crate::finditout::view::Place;

/// What anyone may see.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    pub rules: Rules,
    pub deck: String,
    pub language: String,
    pub stage: Stage,
    pub deadline: Option<Timestamp>,
    pub step: usize,
    /// By seat.
    pub scores: Vec<i64>,
    /// The seats of those who are not away.
    pub present: Vec<usize>,
    /// From 1. It is 0 in the lobby.
    pub round: usize,
    pub holder: usize,
    /// The last of this round.
    pub exchange: Option<Exchange>,
    /// How the last finished round went.
    pub reveal: Option<Reveal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Exchange {
    pub question: Option<Question>,
    pub reply: Reply,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reveal {
    pub card: String,
    /// How many guessed right.
    pub found: usize,
}

/// What one player sees besides.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Board {
    pub seat: usize,
    pub places: Vec<Place>,
    /// The places, from 0, that were covered when the flips under way began.
    pub covered_before: Cards,
    pub task: Task,
    pub may_guess: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Task {
    Ask,
    Reply,
    Flip,
    Guess,
    /// A guesser waits for others.
    Wait,
    /// The holder waits for others.
    Hold,
    /// They have guessed in this round, for so many points.
    Guessed(i64),
    Away,
    /// No round is under way.
    Nothing,
}

impl Party {
    pub fn table(&self) -> Table {
        let last_turn = self.rounds.last().and_then(|round| round.turns.last());
        let finished = self.rounds.iter().rev().nth(usize::from(self.stage != Stage::Over));
        Table {
            rules: self.rules,
            deck: self.deck.clone(),
            language: self.language.clone(),
            stage: self.stage.clone(),
            deadline: self.deadline,
            step: self.step,
            scores: self.seats.iter().map(|seat| seat.score).collect(),
            present: self.present().collect(),
            round: self.rounds.len(),
            holder: self.rounds.last().map_or(0, |round| round.holder),
            exchange: last_turn.map(|turn| Exchange { question: turn.question.clone(), reply: turn.reply }),
            reveal: finished.map(|round| Reveal {
                card: self.cards[usize::from(round.secret)].name.clone(),
                found: round.guesses.iter().filter(|guess| guess.card == round.secret).count(),
            }),
        }
    }

    pub fn board(&self, seat: usize) -> Board {
        let own = &self.seats[seat];
        let held = self.rounds.last().filter(|round| round.holder == seat).map(|round| round.secret);
        let place = |&card: &u8| Place {
            card: self.cards[usize::from(card)].clone(),
            covered: own.covered.has(card),
            mine: held == Some(card),
        };
        Board {
            seat,
            places: own.order.iter().map(place).collect(),
            covered_before: self
                .flips_of(seat)
                .map(|flips| flips.before.places_in(&own.order))
                .unwrap_or_default(),
            task: self.task(seat),
            may_guess: self.may_guess(seat),
        }
    }

    pub(super) fn task(&self, seat: usize) -> Task {
        let Some(round) = self.rounds.last().filter(|_| self.deadline.is_some()) else {
            return Task::Nothing;
        };
        match self.stage {
            _ if self.seats[seat].is_away => Task::Away,
            _ if let Some(guess) = round.guess_of(seat) => Task::Guessed(guess.points),
            Stage::Reply { .. } if seat == round.holder => Task::Reply,
            _ if seat == round.holder => Task::Hold,
            Stage::Ask { asker } if asker == seat => Task::Ask,
            Stage::Flip if self.flips_of(seat).is_some_and(|flips| !flips.is_done) => Task::Flip,
            Stage::Guess => Task::Guess,
            _ => Task::Wait,
        }
    }
}
