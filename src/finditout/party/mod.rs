//! A party: one player holds a card and replies, the others take turns to ask, and all of them cover cards.

mod state;
mod view;
mod votes;

use jiff::Timestamp;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use self::state::Seat;
pub use self::state::{Flips, Guess, Round, Stage, Turn};
pub use self::view::{Board, Exchange, Reveal, Table, Task};
pub use self::votes::GuesserRound;
use super::deal::{Card, DealBias, deal};
use super::deck::Deck;
use super::game::{Cards, Flip, Move, Pick, Refusal, Rules};
use super::question::{Question, Reply};

pub const MIN_PLAYERS: usize = 3;
pub const MAX_PLAYERS: usize = 8;
/// After this many questions in a round, all must guess.
const MAX_QUESTIONS: usize = 8;
/// A right guess pays the first, less the second for each question that has had a Yes or No.
const GUESS_POINTS: (i64, i64) = (20, 2);
/// The holder's share of each right guess, so that true replies pay.
const HOLDER_POINTS: i64 = 3;
/// Each round counts its steps from a multiple of this, so that a step tells its round.
const STEPS_PER_ROUND: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub deck: String,
    pub language: String,
    rules: Rules,
    cards: Vec<Card>,
    seats: Vec<Seat>,
    /// The last is under way, until the party is over.
    rounds: Vec<Round>,
    stage: Stage,
    deadline: Option<Timestamp>,
    /// Rises with each new stage, and exposes a stale button.
    step: usize,
    /// Seeds every random choice after the deal.
    seed: u32,
}

impl Party {
    /// An empty lobby, already dealt.
    pub fn new(
        deck: &Deck,
        rules: Rules,
        bias: &DealBias,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            deck: deck.name.clone(),
            language: deck.language.clone(),
            rules,
            cards: deal(deck, rules.cards, rules.difficulty, bias, rng).ok_or(Refusal::SmallDeck)?,
            seats: Vec::new(),
            rounds: Vec::new(),
            stage: Stage::Lobby,
            deadline: Stage::Lobby.time_limit().map(|limit| now + limit),
            step: 0,
            seed: rng.random(),
        })
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        self.deadline
    }

    pub fn seats(&self) -> usize {
        self.seats.len()
    }

    pub fn score(&self, seat: usize) -> i64 {
        self.seats[seat].score
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Lets the caller attach uploaded pictures before drawing.
    pub fn cards_mut(&mut self) -> &mut [Card] {
        &mut self.cards
    }

    /// Seats one more player in the lobby. `None` if it is full, or the party has started.
    pub fn join(&mut self) -> Option<usize> {
        let seat = Some(self.seats.len()).filter(|&seat| seat < MAX_PLAYERS && self.stage == Stage::Lobby)?;
        let mut order: Vec<_> = (0..self.cards.len() as u8).collect();
        order.shuffle(&mut self.rng_for(100 + seat));
        self.seats.push(Seat { order, covered: Cards::default(), score: 0, is_away: false });
        Some(seat)
    }

    /// Starts the first round, and tells whether there are enough players. Starting again changes nothing.
    pub fn start(&mut self, now: Timestamp) -> bool {
        if self.stage == Stage::Lobby && self.present().count() >= MIN_PLAYERS {
            self.next_round(now);
        }
        self.stage != Stage::Lobby
    }

    /// Makes a move. `step` is the one that the player was looking at. Resigning only steps away.
    ///
    /// # Errors
    /// A refused move changes nothing.
    pub fn apply(
        &mut self,
        seat: usize,
        step: Option<usize>,
        action: &Move,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if self.deadline.is_none() {
            return if action == &Move::Open { Ok(()) } else { Err(Refusal::Over) };
        }
        let mut next = self.clone();
        next.seats[seat].is_away = action == &Move::Resign;
        // A guess holds for its whole round, however far the others have come.
        let is_stale = step.is_some_and(|step| match action {
            Move::Guess(_) => step / STEPS_PER_ROUND != self.step / STEPS_PER_ROUND,
            _ => step != self.step,
        });
        match (action, next.task(seat)) {
            (Move::Open | Move::Resign, _) => {}
            _ if is_stale => return Err(Refusal::Stale),
            (Move::Ask { relation, target }, Task::Ask) => {
                let question = Question::new(*relation, target, self.rules.word_limit, &self.language)?;
                next.enter(Stage::Reply { asker: seat, question }, now);
            }
            (Move::Reply(reply), Task::Reply) => next.reply(*reply, now),
            (Move::Flip { flips, done }, Task::Flip) => next.flip(seat, flips, *done)?,
            (Move::Guess(pick), Task::Ask | Task::Wait | Task::Guess) => next.guess(seat, pick)?,
            (Move::Guess(_), Task::Flip) => return Err(Refusal::TimeToFlip),
            _ => return Err(Refusal::NotNow),
        }
        next.move_on(now);
        *self = next;
        Ok(())
    }

    /// Goes on without whoever is late, if the deadline has passed.
    pub fn tick(&mut self, now: Timestamp) {
        if self.deadline.is_none_or(|deadline| now < deadline) {
            return;
        }
        match self.stage {
            Stage::Lobby => return self.enter(Stage::Expired, now),
            Stage::Guess => return self.next_round(now),
            _ => {}
        }
        for seat in 0..self.seats.len() {
            // Someone who has covered a card is only slow.
            let has_flipped = self.flips_of(seat).is_some_and(|flips| flips.before != flips.after);
            self.seats[seat].is_away |=
                matches!(self.task(seat), Task::Ask | Task::Reply | Task::Flip) && !has_flipped;
        }
        if self.stage == Stage::Flip && self.guessers().next().is_some() {
            self.next_question(self.last_asker(), now);
        }
        self.move_on(now);
    }

    /// Gives the stage its whole time again, if it lost time to an outage that ended at `back`.
    pub fn excuse_outage(&mut self, back: Timestamp) {
        self.deadline = self.deadline.max(self.stage.time_limit().map(|limit| back + limit));
    }

    /// Erases what a player typed, flipped and guessed.
    pub fn forget(&mut self, seat: usize, now: Timestamp) {
        (self.seats[seat].is_away, self.seats[seat].covered) = (true, Cards::default());
        if matches!(self.stage, Stage::Reply { asker, .. } if asker == seat) {
            self.enter(Stage::Ask { asker: seat }, now);
        }
        for round in &mut self.rounds {
            round.guesses.retain(|guess| guess.seat != seat);
            for turn in &mut round.turns {
                turn.question.take_if(|_| turn.asker == seat);
                turn.flips.retain(|flips| flips.seat != seat);
            }
        }
        self.move_on(now);
    }

    fn reply(&mut self, reply: Reply, now: Timestamp) {
        let Stage::Reply { asker, question } = self.stage.clone() else { return };
        let guessing = (0..self.seats.len()).filter(|&seat| self.is_guessing(seat) && reply.is_yes_or_no());
        let flips = |seat: usize| {
            let covered = self.seats[seat].covered;
            Flips { seat, before: covered, after: covered, is_done: false }
        };
        let turn =
            Turn { asker, question: Some(question), reply, flips: guessing.map(flips).collect(), at: now };
        self.round_mut().turns.push(turn);
        if reply.is_yes_or_no() { self.enter(Stage::Flip, now) } else { self.next_question(asker, now) }
    }

    fn flip(&mut self, seat: usize, flips: &[(Pick, Flip)], is_done: bool) -> Result<(), Refusal> {
        let (before, mut after) = (self.seats[seat].covered, self.seats[seat].covered);
        for (pick, flip) in flips {
            let card = pick.card(&self.seats[seat].order, &self.cards, &self.language)?;
            after.set(card, flip.covers(before.has(card)));
        }
        self.seats[seat].covered = after;
        let all = self.round_mut().turns.last_mut().into_iter().flat_map(|turn| &mut turn.flips);
        all.filter(|own| own.seat == seat).for_each(|own| *own = Flips { after, is_done, ..*own });
        Ok(())
    }

    fn guess(&mut self, seat: usize, pick: &Pick) -> Result<(), Refusal> {
        let card = pick.card(&self.seats[seat].order, &self.cards, &self.language)?;
        if !self.may_guess(seat) {
            return Err(Refusal::TooEarly);
        }
        let round = self.round_mut();
        let (is_right, holder) = (card == round.secret, round.holder);
        let points = i64::from(is_right) * (GUESS_POINTS.0 - GUESS_POINTS.1 * round.answered() as i64);
        round.guesses.push(Guess { seat, card, points });
        self.seats[seat].score += points;
        self.seats[holder].score += i64::from(is_right) * HOLDER_POINTS;
        Ok(())
    }

    /// Leaves a stage in which nobody who is there has anything left to do.
    fn move_on(&mut self, now: Timestamp) {
        let Some(round) = self.rounds.last().filter(|_| self.deadline.is_some()) else { return };
        match self.stage {
            _ if self.seats[round.holder].is_away || self.guessers().next().is_none() => self.next_round(now),
            Stage::Ask { asker } if self.task(asker) != Task::Ask => self.next_question(asker, now),
            Stage::Flip if self.guessers().all(|seat| self.task(seat) != Task::Flip) => {
                self.next_question(self.last_asker(), now);
            }
            _ => {}
        }
    }

    fn next_question(&mut self, last_asker: usize, now: Timestamp) {
        let next = self.guessers().min_by_key(|&seat| (seat <= last_asker, seat));
        let has_questions = self.round_mut().turns.len() < MAX_QUESTIONS;
        self.enter(next.filter(|_| has_questions).map_or(Stage::Guess, |asker| Stage::Ask { asker }), now);
    }

    /// Each player holds a card once, in the order that they joined, unless they are away by then.
    fn next_round(&mut self, now: Timestamp) {
        let last = self.rounds.last().map(|round| round.holder);
        let Some(holder) =
            self.present().find(|&seat| Some(seat) > last).filter(|_| self.present().count() > 1)
        else {
            return self.enter(Stage::Over, now);
        };
        let secret = self.rng_for(holder).random_range(0..self.cards.len()) as u8;
        self.rounds.push(Round { holder, secret, turns: Vec::new(), guesses: Vec::new() });
        self.seats.iter_mut().for_each(|seat| seat.covered = Cards::default());
        self.step = self.rounds.len() * STEPS_PER_ROUND;
        self.next_question(holder, now);
    }

    fn enter(&mut self, stage: Stage, now: Timestamp) {
        (self.deadline, self.step) = (stage.time_limit().map(|limit| now + limit), self.step + 1);
        self.stage = stage;
    }

    fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| !self.seats[seat].is_away)
    }

    /// Those who are there, and have yet to guess in this round.
    fn guessers(&self) -> impl Iterator<Item = usize> {
        self.present().filter(|&seat| self.is_guessing(seat))
    }

    fn is_guessing(&self, seat: usize) -> bool {
        self.rounds.last().is_some_and(|round| round.holder != seat && round.guess_of(seat).is_none())
    }

    fn may_guess(&self, seat: usize) -> bool {
        self.is_guessing(seat)
            && (self.stage == Stage::Guess || self.rounds.last().is_some_and(|it| it.answered() > 0))
    }

    /// A player's flips in the stage under way.
    fn flips_of(&self, seat: usize) -> Option<&Flips> {
        let turn = self.rounds.last()?.turns.last().filter(|_| self.stage == Stage::Flip)?;
        turn.flips.iter().find(|flips| flips.seat == seat)
    }

    fn last_asker(&self) -> usize {
        self.rounds.last().and_then(|round| round.turns.last()).map_or(0, |turn| turn.asker)
    }

    fn round_mut(&mut self) -> &mut Round {
        self.rounds.last_mut().expect("a party that has started has a round")
    }

    fn rng_for(&self, purpose: usize) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(u64::from(self.seed) << 32 | purpose as u64)
    }
}

#[cfg(test)]
mod tests;
