//! What the public, and each player, may see of a game.

use jiff::Timestamp;
use serde::Serialize;
use strum::VariantArray;

use super::deal::Card;
use super::game::{
    Bonus, Cards, Ending, Game, MAX_VAGUE_REPLIES, Outcome, Refusal, Report, Rules, Side, Stage,
};
use super::question::{Question, Relation, Reply};

/// What anyone may see.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    pub rules: Rules,
    pub deck: String,
    pub language: String,
    pub solo: bool,
    /// Between strangers, the numbers that their made-up names follow from.
    pub aliases: Option<[u16; 2]>,
    pub turn: usize,
    pub asker: Side,
    pub history: Vec<Exchange>,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Status {
    Challenge {
        until: Timestamp,
        quiet: bool,
        /// Whether no stranger came at once.
        has_waited: bool,
    },
    /// The cards left are those at the end of each player's last turn.
    Playing { left: [usize; 2] },
    /// A challenge that never became a game has no cards to show.
    Over { outcome: Outcome, reveal: Option<Box<Reveal>> },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reveal {
    /// The winner's card is hidden from others while the bonus guess is open.
    pub secrets: [Option<Card>; 2],
    pub guess: Option<String>,
    pub bonus: Option<BonusGuess>,
    pub bonus_until: Option<Timestamp>,
}

/// The loser's one guess after the game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BonusGuess {
    pub card: String,
    pub right: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Exchange {
    pub asker: Side,
    pub question: Option<Question>,
    pub reply: Option<Reply>,
    pub late: Option<Side>,
    pub reported: bool,
}

/// What one player sees.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// The places, from 0, that were covered when the flips under way began.
    pub covered_before: Cards,
    /// The numbers of the turns whose reply this player may report.
    pub reportable: Vec<usize>,
}

/// What an asker can choose from.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Offer {
    /// Empty in a solo game. A relation that cannot be chosen comes with the reason.
    pub relations: Vec<(Relation, Result<(), Refusal>)>,
    /// Ready-made questions: the bot's menu, or other players' questions that need a second opinion.
    pub questions: Vec<Question>,
    pub must_guess: bool,
    /// The card to judge for a hint.
    pub hint: Option<Card>,
    /// The name of the card that a hint has just covered.
    pub hinted: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Place {
    pub card: Card,
    pub covered: bool,
    pub mine: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Task {
    Ask(Box<Offer>),
    Bonus,
    Reply { question: Question, vague_replies_left: u8 },
    Flip { question: Question, reply: Reply },
    AwaitQuestion,
    AwaitReply { question: Question },
    AwaitFlips { question: Question, reply: Reply },
    Nothing,
}

impl Table {
    /// Those that the game has, though a player may have used some up.
    pub fn replies(&self) -> &'static [Reply] {
        if self.rules.allows(|it| it.vague_replies) { Reply::VARIANTS } else { &[Reply::Yes, Reply::No] }
    }
}

impl Board {
    pub fn is_to_move(&self) -> bool {
        matches!(self.task, Task::Ask(_) | Task::Reply { .. } | Task::Flip { .. } | Task::Bonus)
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
        self.table_for(None)
    }

    fn table_for(&self, viewer: Option<Side>) -> Table {
        let card = |index: u8| self.cards[usize::from(index)].clone();
        let status = match self.stage {
            Stage::Challenge => Status::Challenge {
                until: self.deadline.unwrap_or_default(),
                quiet: self.quiet,
                has_waited: self.has_waited,
            },
            Stage::Over(outcome) => {
                let guess = if let Ending::Guessed { card: index, .. } = outcome.ending {
                    Some(card(index).name)
                } else {
                    None
                };
                let shown =
                    |side| self.bonus != Bonus::Open || outcome.winner != Some(side) || viewer == Some(side);
                let reveal = Reveal {
                    secrets: Side::BOTH.map(|side| shown(side).then(|| card(self.seats[side].secret))),
                    guess,
                    bonus: if let Bonus::Guessed(index) = self.bonus {
                        self.bonus_won().map(|right| BonusGuess { card: card(index).name, right })
                    } else {
                        None
                    },
                    bonus_until: self.deadline,
                };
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
            reported: turn.report == Some(Report::Standing),
        };
        Table {
            rules: self.rules,
            deck: self.deck.clone(),
            language: self.language.clone(),
            solo: self.is_solo(),
            aliases: self.aliases,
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
            (Stage::Ask, true) => Task::Ask(Box::new(self.offer(side))),
            (Stage::Ask, false) => Task::AwaitQuestion,
            (Stage::Reply { question }, true) => Task::AwaitReply { question },
            (Stage::Reply { question }, false) => {
                Task::Reply { question, vague_replies_left: MAX_VAGUE_REPLIES - seat.vague_replies }
            }
            (Stage::Flip { question, reply, .. }, true) => Task::Flip { question, reply },
            (Stage::Flip { question, reply, .. }, false) => Task::AwaitFlips { question, reply },
            (Stage::Over(_), _) if self.mover() == Some(side) => Task::Bonus,
            (Stage::Challenge | Stage::Over(_), _) => Task::Nothing,
        };
        Board {
            table: self.table_for(Some(side)),
            side,
            places: seat.order.iter().map(place).collect(),
            task,
            opponent_left: self.cards.len() - self.seats[side.other()].covered.count(),
            deadline: self.deadline.filter(|_| self.both_opened()),
            timeouts: seat.timeouts,
            covered_before: match self.stage {
                Stage::Flip { before, .. } if side == self.asker => before.places_in(&seat.order),
                _ => Cards::default(),
            },
            reportable: self.reportable(side).collect(),
        }
    }

    fn offer(&self, side: Side) -> Offer {
        let relations = Relation::VARIANTS.iter().filter(|_| !self.is_solo());
        let hint_is_new = !self.turns.iter().any(|turn| turn.asker == side && turn.hinted.is_some());
        Offer {
            relations: relations.map(|&relation| (relation, self.check_relation(relation))).collect(),
            questions: if self.is_solo() { self.menu() } else { self.tips(side) },
            must_guess: self.must_guess(),
            hint: self.card_to_judge(side).cloned(),
            hinted: self.seats[side]
                .hint
                .filter(|_| hint_is_new)
                .map(|card| self.cards[usize::from(card)].name.clone()),
        }
    }
}
