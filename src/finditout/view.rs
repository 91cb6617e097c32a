//! What the channel, and each player, may see of a game. Screens are drawn from these alone.

use jiff::Timestamp;

use super::deal::Card;
use super::game::{Ending, Game, MAX_DODGES, MAX_TURNS, Outcome, Rules, Side, Stage};
use super::question::{Question, Reply};

/// What anyone may see.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub rules: Rules,
    pub turn: usize,
    pub asker: Side,
    pub history: Vec<Exchange>,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Challenge {
        until: Timestamp,
    },
    /// The cards left are those at the end of each player's last turn.
    Playing {
        left: [usize; 2],
    },
    /// A challenge that never became a game has no cards to show.
    Over {
        outcome: Outcome,
        reveal: Option<Box<Reveal>>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    pub secrets: [Card; 2],
    pub guess: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exchange {
    pub asker: Side,
    pub question: Option<Question>,
    pub reply: Option<Reply>,
    pub late: Option<Side>,
}

/// What one player sees.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub table: Table,
    pub side: Side,
    /// In this player's order.
    pub places: Vec<Place>,
    pub task: Task,
    pub opponent_left: usize,
    /// `None` until both boards are open.
    pub deadline: Option<Timestamp>,
    pub timeouts: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub card: Card,
    pub covered: bool,
    pub mine: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Ask { must_guess: bool },
    Reply { question: Question, dodges: u8 },
    Flip { question: Question, reply: Reply },
    AwaitQuestion,
    AwaitReply { question: Question },
    AwaitFlips { question: Question, reply: Reply },
    Nothing,
}

impl Board {
    pub fn is_to_move(&self) -> bool {
        matches!(self.task, Task::Ask { .. } | Task::Reply { .. } | Task::Flip { .. })
    }

    pub fn left(&self) -> usize {
        self.places.iter().filter(|place| !place.covered).count()
    }

    pub fn secret(&self) -> &Card {
        &self.places.iter().find(|place| place.mine).expect("a player's card is on their board").card
    }
}

impl Game {
    pub fn table(&self) -> Table {
        let card = |index: u8| self.cards[usize::from(index)].clone();
        let status = match self.stage {
            Stage::Challenge => Status::Challenge { until: self.deadline.unwrap_or_default() },
            Stage::Over(outcome) => {
                let guess = if let Ending::Guessed { card: index, .. } = outcome.ending {
                    Some(card(index).name)
                } else {
                    None
                };
                let reveal = Reveal { secrets: self.seats.each_ref().map(|seat| card(seat.secret)), guess };
                Status::Over { outcome, reveal: outcome.winner.map(|_| Box::new(reveal)) }
            }
            _ => {
                let covered = |side| {
                    self.turns.iter().rfind(|turn| turn.asker == side).map_or(0, |turn| turn.after.count())
                };
                Status::Playing { left: Side::BOTH.map(|side| self.cards.len() - covered(side)) }
            }
        };
        let exchange = |turn: &super::game::Turn| Exchange {
            asker: turn.asker,
            question: turn.question.clone(),
            reply: turn.reply,
            late: turn.late,
        };
        Table {
            rules: self.rules,
            turn: self.turn(),
            asker: self.asker,
            history: self.turns.iter().map(exchange).collect(),
            status,
        }
    }

    pub fn board(&self, side: Side) -> Board {
        let seat = &self.seats[side];
        let place = |&card: &u8| Place {
            card: self.cards[usize::from(card)].clone(),
            covered: seat.covered.has(card),
            mine: card == seat.secret,
        };
        let task = match (self.stage.clone(), side == self.asker) {
            (Stage::Ask, true) => Task::Ask { must_guess: self.turns.len() >= MAX_TURNS },
            (Stage::Ask, false) => Task::AwaitQuestion,
            (Stage::Reply { question }, true) => Task::AwaitReply { question },
            (Stage::Reply { question }, false) => Task::Reply { question, dodges: MAX_DODGES - seat.dodges },
            (Stage::Flip { question, reply, .. }, true) => Task::Flip { question, reply },
            (Stage::Flip { question, reply, .. }, false) => Task::AwaitFlips { question, reply },
            (Stage::Challenge | Stage::Over(_), _) => Task::Nothing,
        };
        Board {
            table: self.table(),
            side,
            places: seat.order.iter().map(place).collect(),
            task,
            opponent_left: self.cards.len() - self.seats[side.other()].covered.count(),
            deadline: self.deadline.filter(|_| self.both_opened()),
            timeouts: seat.timeouts,
        }
    }
}
