//! One game, from the challenge to the reveal (the paper's section 3.2).

mod moves;
mod state;

use jiff::Timestamp;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

pub use self::moves::{Flip, Move, Pick, Refusal};
pub use self::state::{Cards, Ending, Outcome, Pace, Rules, Seat, Side, Stage, Turn};
use super::deal::{Card, deal};
use super::deck::Deck;
use super::question::{Question, Reply};

/// From this many turns on, the players must guess.
pub const MAX_TURNS: usize = 20;
/// How many times a player may answer Maybe or Not clear.
pub const MAX_DODGES: u8 = 3;
/// The time-out that forfeits.
pub const MAX_TIMEOUTS: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub rules: Rules,
    pub deck: String,
    pub language: String,
    pub(super) cards: Vec<Card>,
    pub(super) seats: [Seat; 2],
    pub(super) turns: Vec<Turn>,
    pub(super) asker: Side,
    pub(super) stage: Stage,
    pub(super) deadline: Option<Timestamp>,
}

impl Game {
    /// The host's challenge, already dealt.
    pub fn new(deck: &Deck, rules: Rules, now: Timestamp, rng: &mut impl Rng) -> Result<Self, Refusal> {
        let mut cards = deal(deck, rules.cards, rules.difficulty, rng).ok_or(Refusal::SmallDeck)?;
        cards.shuffle(rng);
        // The cards are shuffled, so the first two make two different secrets at random.
        let seats = [0, 1].map(|secret| Seat::new(secret, cards.len(), rng));
        Ok(Self {
            deadline: Some(now + rules.pace.patience()),
            asker: if rng.random() { Side::Host } else { Side::Guest },
            rules,
            deck: deck.name.clone(),
            language: deck.language.clone(),
            cards,
            seats,
            turns: Vec::new(),
            stage: Stage::Challenge,
        })
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        self.deadline
    }

    /// The finished turns.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The number of the turn under way, from 1.
    pub fn turn(&self) -> usize {
        self.turns.len() + 1
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Stage::Over(outcome) = self.stage { Some(outcome) } else { None }
    }

    pub fn names(&self, cards: Cards) -> Vec<&str> {
        (0..)
            .zip(&self.cards)
            .filter(|&(index, _)| cards.has(index))
            .map(|(_, card)| card.name.as_str())
            .collect()
    }

    /// Whose move it is.
    pub fn mover(&self) -> Option<Side> {
        match self.stage {
            Stage::Challenge => Some(Side::Guest),
            Stage::Ask | Stage::Flip { .. } => Some(self.asker),
            Stage::Reply { .. } => Some(self.asker.other()),
            Stage::Over(_) => None,
        }
    }

    /// Makes a move. A button also says which `turn` it was drawn for.
    ///
    /// # Errors
    /// A refused move changes nothing.
    pub fn apply(
        &mut self,
        side: Side,
        turn: Option<usize>,
        action: &Move,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.check(side, turn, action)?;
        let mut next = self.clone();
        next.play(side, action, now)?;
        // Any move answers with the mover's board, and the clock starts once both have seen theirs.
        if next.mover().is_some() && next.stage != Stage::Challenge {
            next.seats[side].opened = true;
            if next.both_opened() && !self.both_opened() {
                next.deadline = Some(now + next.rules.pace.limit());
            }
        }
        *self = next;
        Ok(())
    }

    /// Whether a move is one that this player can make now, whatever it holds.
    pub fn check(&self, side: Side, turn: Option<usize>, action: &Move) -> Result<(), Refusal> {
        let wanted = match (&self.stage, action) {
            (Stage::Challenge, Move::Open) => return Err(Refusal::NotAccepted),
            (_, Move::Open) => return Ok(()),
            (Stage::Over(_), _) => return Err(Refusal::Over),
            (Stage::Challenge, Move::Accept) if side == Side::Host => return Err(Refusal::OwnChallenge),
            (Stage::Challenge, Move::Accept | Move::Decline) | (_, Move::Resign) => return Ok(()),
            (Stage::Challenge, _) => return Err(Refusal::NotAccepted),
            (_, Move::Accept | Move::Decline) => return Err(Refusal::Started),
            _ if turn.is_some_and(|turn| turn != self.turn()) => return Err(Refusal::Stale),
            _ if self.mover() != Some(side) => return Err(Refusal::NotYourTurn),
            (Stage::Ask, Move::Ask { .. }) if self.turns.len() >= MAX_TURNS => {
                return Err(Refusal::MustGuess);
            }
            (Stage::Ask, Move::Ask { .. } | Move::Guess(_))
            | (Stage::Reply { .. }, Move::Reply(_))
            | (Stage::Flip { .. }, Move::Flip { .. }) => return Ok(()),
            (Stage::Ask, _) => Refusal::TimeToAsk,
            (Stage::Reply { .. }, _) => Refusal::TimeToReply,
            (Stage::Flip { .. }, _) => Refusal::TimeToFlip,
        };
        Err(wanted)
    }

    fn play(&mut self, side: Side, action: &Move, now: Timestamp) -> Result<(), Refusal> {
        match action {
            Move::Open => {}
            Move::Accept => {
                self.stage = Stage::Ask;
                self.deadline = Some(now + self.rules.pace.patience());
            }
            Move::Decline | Move::Resign if self.stage == Stage::Challenge => {
                self.end(None, if side == Side::Host { Ending::Withdrawn } else { Ending::Declined });
            }
            Move::Decline | Move::Resign => self.end(Some(side.other()), Ending::Resigned),
            Move::Ask { relation, target } => {
                let question = Question::new(*relation, target, self.rules.word_limit, &self.language)?;
                self.enter(Stage::Reply { question }, now);
            }
            Move::Reply(reply) => self.reply(*reply, now)?,
            Move::Flip { flips, done } => {
                let before = self.seats[side].covered;
                for (pick, flip) in flips {
                    let card = self.card(side, pick)?;
                    self.seats[side].covered.set(card, flip.covers(before.has(card)));
                }
                if *done {
                    self.record(None, None, now);
                    self.pass(now);
                }
            }
            Move::Guess(pick) => {
                let card = self.card(side, pick)?;
                let right = card == self.seats[side.other()].secret;
                self.end(Some(if right { side } else { side.other() }), Ending::Guessed { by: side, card });
            }
        }
        Ok(())
    }

    /// Lets time pass. A late replier never costs the asker a question.
    pub fn tick(&mut self, now: Timestamp) {
        let Some(late) = self.mover().filter(|_| self.deadline.is_some_and(|deadline| deadline <= now))
        else {
            return;
        };
        if !self.both_opened() {
            return self.end(
                None,
                if self.stage == Stage::Challenge { Ending::Unanswered } else { Ending::Abandoned },
            );
        }
        self.record(None, Some(late), now);
        self.seats[late].timeouts += 1;
        if self.seats[late].timeouts >= MAX_TIMEOUTS {
            self.end(Some(late.other()), Ending::Forfeited);
        } else if late == self.asker {
            self.pass(now);
        } else {
            self.enter(Stage::Ask, now);
        }
    }

    fn reply(&mut self, reply: Reply, now: Timestamp) -> Result<(), Refusal> {
        let replier = &mut self.seats[self.asker.other()];
        match &self.stage {
            Stage::Reply { question } if reply.is_firm() => {
                let (question, before) = (question.clone(), self.seats[self.asker].covered);
                self.enter(Stage::Flip { question, reply, before }, now);
            }
            _ if replier.dodges >= MAX_DODGES => return Err(Refusal::NoDodges),
            _ => {
                replier.dodges += 1;
                self.record(Some(reply), None, now);
                self.enter(Stage::Ask, now);
            }
        }
        Ok(())
    }

    /// Files the turn under way.
    fn record(&mut self, dodge: Option<Reply>, late: Option<Side>, now: Timestamp) {
        let after = self.seats[self.asker].covered;
        let (question, reply, before) = match self.stage.clone() {
            Stage::Reply { question } => (Some(question), dodge, after),
            Stage::Flip { question, reply, before } => (Some(question), Some(reply), before),
            _ => (None, None, after),
        };
        self.turns.push(Turn { asker: self.asker, question, reply, before, after, late, at: now });
    }

    fn pass(&mut self, now: Timestamp) {
        self.asker = self.asker.other();
        self.enter(Stage::Ask, now);
    }

    fn enter(&mut self, stage: Stage, now: Timestamp) {
        self.stage = stage;
        if self.both_opened() {
            self.deadline = Some(now + self.rules.pace.limit());
        }
    }

    fn end(&mut self, winner: Option<Side>, ending: Ending) {
        (self.stage, self.deadline) = (Stage::Over(Outcome { winner, ending }), None);
    }

    pub(super) fn both_opened(&self) -> bool {
        self.seats.iter().all(|seat| seat.opened)
    }

    /// The card that a player means, by their own numbering.
    fn card(&self, side: Side, pick: &Pick) -> Result<u8, Refusal> {
        let mut order = self.seats[side].order.iter().copied();
        let card = match pick {
            Pick::Number(number) => number.checked_sub(1).and_then(|place| order.nth(place)),
            Pick::Name(name) => {
                order.find(|&card| self.cards[usize::from(card)].name.to_lowercase() == name.to_lowercase())
            }
        };
        card.ok_or_else(|| Refusal::UnknownCard { card: pick.to_string(), most: self.cards.len() })
    }
}

#[cfg(test)]
mod tests;
