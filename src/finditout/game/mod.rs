//! One game, from the challenge to the reveal (the paper's section 3.2).

mod moves;
mod offers;
mod solo;
mod state;

use jiff::{SignedDuration, Timestamp};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

pub use self::moves::{Flip, Move, Pick, Refusal};
pub use self::solo::BOT;
pub use self::state::{
    Allowed, Bonus, Cards, Ending, Outcome, Pace, Report, Rules, Seat, SeatExtras, Side, Stage, Turn,
};
use super::bot_facts::BotFact;
use super::deal::{Card, DealBias, deal};
use super::deck::Deck;
use super::question::{Question, Relation, Reply};

/// From this many turns on, the players must guess.
pub const MAX_TURNS: usize = 20;
/// How many times a player may answer Maybe or Not clear.
pub const MAX_VAGUE_REPLIES: u8 = 3;
/// A player forfeits on reaching this many time-outs.
pub const MAX_TIMEOUTS: u8 = 3;
/// A slow move that still has this long after an outage has not lost its time to it.
const ENOUGH_AFTER_OUTAGE: SignedDuration = SignedDuration::from_mins(10);
/// How long a challenge waits for a stranger before the bot is offered, and how long after that.
const FIRST_WAIT: SignedDuration = SignedDuration::from_secs(30);
const LAST_WAIT: SignedDuration = SignedDuration::from_mins(4);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub rules: Rules,
    pub deck: String,
    pub language: String,
    /// Whether the challenge is posted without calling the guest's attention to it.
    #[serde(default)]
    pub quiet: bool,
    /// In a game between strangers, the numbers that their made-up names follow from.
    #[serde(default)]
    pub aliases: Option<[u16; 2]>,
    /// Whether no stranger came at once, so that the bot is offered.
    #[serde(default)]
    pub(super) has_waited: bool,
    pub(super) cards: Vec<Card>,
    pub(super) seats: [Seat; 2],
    pub(super) turns: Vec<Turn>,
    pub(super) asker: Side,
    pub(super) stage: Stage,
    pub(super) deadline: Option<Timestamp>,
    pub(super) bonus: Bonus,
    /// What the bot knows, when it is the guest.
    #[serde(rename = "lore")]
    bot_facts: Option<Vec<BotFact>>,
    /// Seeds every random choice after the deal.
    seed: u32,
}

impl Game {
    /// The host's challenge, already dealt.
    pub fn new(
        deck: &Deck,
        rules: Rules,
        bias: &DealBias,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<Self, Refusal> {
        let mut cards = deal(deck, rules.cards, rules.difficulty, bias, rng).ok_or(Refusal::SmallDeck)?;
        cards.shuffle(rng);
        // The cards are shuffled, so the first two make two different secrets at random.
        let seats = [0, 1].map(|secret| Seat::new(secret, cards.len(), rng));
        Ok(Self {
            deadline: Some(now + rules.pace.start_limit()),
            asker: if rng.random() { Side::Host } else { Side::Guest },
            rules,
            deck: deck.name.clone(),
            language: deck.language.clone(),
            quiet: false,
            aliases: None,
            has_waited: false,
            cards,
            seats,
            turns: Vec::new(),
            stage: Stage::Challenge,
            bonus: Bonus::None,
            bot_facts: None,
            seed: rng.random(),
        })
    }

    /// Makes this a challenge to strangers. Its host is looking at it, so the clock starts when one comes.
    pub fn wait_for_stranger(&mut self, aliases: [u16; 2], now: Timestamp) {
        (self.aliases, self.deadline) = (Some(aliases), Some(now + FIRST_WAIT));
        self.seats[Side::Host].opened = true;
    }

    /// A finished game in which only the host asked, about the guest's `secret`.
    pub(super) fn one_sided(
        deck: &str,
        language: &str,
        rules: Rules,
        cards: Vec<Card>,
        secret: u8,
        turns: Vec<Turn>,
    ) -> Self {
        let seat = Seat { secret, order: (0..cards.len() as u8).collect(), ..Seat::default() };
        Self {
            rules,
            deck: deck.to_owned(),
            language: language.to_owned(),
            quiet: false,
            aliases: None,
            has_waited: false,
            cards,
            seats: [seat.clone(), seat],
            turns,
            asker: Side::Host,
            stage: Stage::Over(Outcome { winner: None, ending: Ending::Abandoned }),
            deadline: None,
            bonus: Bonus::None,
            bot_facts: None,
            seed: 0,
        }
    }

    /// Whether a channel follows it.
    pub fn is_public(&self) -> bool {
        !self.is_solo() && self.aliases.is_none()
    }

    /// Whether its players may be from anywhere, and so are sent only the dictionary's words.
    pub fn is_with_stranger(&self) -> bool {
        self.aliases.is_some() && self.rules.study.is_none()
    }

    fn is_in_first_wait(&self) -> bool {
        self.stage == Stage::Challenge && self.aliases.is_some() && !self.has_waited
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

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Lets the caller attach uploaded pictures before drawing.
    pub fn cards_mut(&mut self) -> &mut [Card] {
        &mut self.cards
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side]
    }

    pub fn set_extras(&mut self, side: Side, extras: SeatExtras) {
        self.seats[side].extras = extras;
    }

    /// Whether the loser's bonus guess was right. `None` until it is made.
    pub fn bonus_won(&self) -> Option<bool> {
        let Bonus::Guessed(card) = self.bonus else { return None };
        Some(card == self.seats[self.outcome()?.winner?].secret)
    }

    /// Dismisses the report on a turn (numbered from 1), so that the turn counts again.
    pub fn dismiss(&mut self, turn: usize) {
        if let Some(turn) = turn.checked_sub(1).and_then(|index| self.turns.get_mut(index)) {
            turn.report = turn.report.map(|_| Report::Dismissed);
        }
    }

    /// Erases what a player of a finished game typed and flipped.
    pub fn forget(&mut self, side: Side) {
        for turn in self.turns.iter_mut().filter(|turn| turn.asker == side) {
            (turn.question, turn.reply, turn.hinted, turn.report) = (None, None, None, None);
            (turn.before, turn.after) = Default::default();
        }
        let Seat { secret, order, opened, .. } = self.seats[side].clone();
        self.seats[side] = Seat { secret, order, opened, ..Seat::default() };
        self.close_bonus(Bonus::None);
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
            Stage::Over(outcome) => outcome.winner.filter(|_| self.bonus == Bonus::Open).map(Side::other),
        }
    }

    /// Makes a move. `turn` is the turn that the player was looking at, so that a stale move is refused.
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
        next.let_bot_move(now);
        // Every move shows the mover their board, and the clock starts once both have seen theirs.
        if next.outcome().is_none() && next.stage != Stage::Challenge {
            next.seats[side].opened = true;
            if next.both_opened() && !self.both_opened() {
                next.deadline = Some(now + next.rules.pace.limit());
            }
        }
        *self = next;
        Ok(())
    }

    /// Checks that this player may make this kind of move now. Its words and cards are checked later.
    pub fn check(&self, side: Side, turn: Option<usize>, action: &Move) -> Result<(), Refusal> {
        let refusal = match (&self.stage, action) {
            (Stage::Challenge, Move::Open) => return Err(Refusal::NotAccepted),
            (_, Move::Open) => return Ok(()),
            (Stage::Over(_), Move::Guess(_) | Move::Skip) if self.mover() == Some(side) => return Ok(()),
            (Stage::Over(_), Move::Report(turn)) if self.reportable(side).any(|own| own == *turn) => {
                return Ok(());
            }
            (_, Move::Report(_)) => return Err(Refusal::NotReportable),
            (Stage::Over(_), _) => return Err(Refusal::Over),
            (Stage::Challenge, Move::Accept) if side == Side::Host => return Err(Refusal::OwnChallenge),
            (Stage::Challenge, Move::Accept | Move::Decline) | (_, Move::Resign) => return Ok(()),
            (Stage::Challenge, _) => return Err(Refusal::NotAccepted),
            (_, Move::Accept | Move::Decline) => return Err(Refusal::Started),
            _ if turn.is_some_and(|turn| turn != self.turn()) => return Err(Refusal::Stale),
            _ if self.mover() != Some(side) => return Err(Refusal::NotYourTurn),
            (Stage::Ask, Move::Ask { relation, .. }) => return self.check_relation(*relation),
            (_, Move::Hint { .. }) if !self.rules.allows(|it| it.hints) => Refusal::LeftOut,
            (_, Move::Reply(reply)) if !reply.is_yes_or_no() && !self.rules.allows(|it| it.vague_replies) => {
                Refusal::LeftOut
            }
            (Stage::Ask, Move::Hint { .. }) if self.card_to_judge(side).is_none() => Refusal::NoHint,
            (Stage::Ask, Move::Guess(_) | Move::Hint { .. })
            | (Stage::Reply { .. }, Move::Reply(_))
            | (Stage::Flip { .. }, Move::Flip { .. }) => return Ok(()),
            (Stage::Ask, _) => Refusal::TimeToAsk,
            (Stage::Reply { .. }, _) => Refusal::TimeToReply,
            (Stage::Flip { .. }, _) => Refusal::TimeToFlip,
        };
        Err(refusal)
    }

    fn play(&mut self, side: Side, action: &Move, now: Timestamp) -> Result<(), Refusal> {
        match action {
            Move::Open => {}
            Move::Accept => {
                self.stage = Stage::Ask;
                self.deadline = Some(now + self.rules.pace.start_limit());
            }
            Move::Decline | Move::Resign if self.stage == Stage::Challenge => {
                self.end(None, if side == Side::Host { Ending::Withdrawn } else { Ending::Declined });
            }
            Move::Decline | Move::Resign => self.end(Some(side.other()), Ending::Resigned),
            Move::Ask { relation, target } => {
                self.enter_stage(Stage::Reply { question: self.question(*relation, target)? }, now);
            }
            Move::Reply(reply)
                if !reply.is_yes_or_no() && self.seats[side].vague_replies >= MAX_VAGUE_REPLIES =>
            {
                return Err(Refusal::NoVagueReplies);
            }
            Move::Reply(reply) => self.apply_reply(*reply, now),
            Move::Flip { flips, done } => {
                let before = self.seats[side].covered;
                for (pick, flip) in flips {
                    let card = self.picked_card(side, pick)?;
                    self.seats[side].covered.set(card, flip.covers(before.has(card)));
                }
                if *done {
                    self.record_turn(None, None, now);
                    self.pass_turn(now);
                }
            }
            Move::Hint { .. } => {
                let card = self.hint_card(side).ok_or(Refusal::NoHint)?;
                self.seats[side].hint = Some(card);
                self.seats[side].covered.set(card, true);
            }
            Move::Skip => self.close_bonus(Bonus::None),
            Move::Report(turn) => self.turns[turn - 1].report = Some(Report::Standing),
            Move::Guess(pick) if self.bonus == Bonus::Open => {
                self.close_bonus(Bonus::Guessed(self.picked_card(side, pick)?))
            }
            Move::Guess(pick) => {
                let card = self.picked_card(side, pick)?;
                let right = card == self.seats[side.other()].secret;
                self.end(Some(if right { side } else { side.other() }), Ending::Guessed { by: side, card });
                if right && !self.is_solo() && self.rules.allows(|it| it.bonus_guess) {
                    (self.bonus, self.deadline) = (Bonus::Open, Some(now + self.rules.pace.limit()));
                }
            }
        }
        Ok(())
    }

    /// The question that a player's words would make.
    pub fn question(&self, relation: Relation, target: &str) -> Result<Question, Refusal> {
        if self.is_solo() {
            let asked = Question { relation, target: target.to_owned() };
            let known = self.answerable().find(|known| known.question.is_like(&asked, &self.language));
            known.map(|known| known.question.clone()).ok_or(Refusal::NotKnown)
        } else {
            Question::new(relation, target, self.rules.word_limit, &self.language)
        }
    }

    fn close_bonus(&mut self, how: Bonus) {
        if self.bonus == Bonus::Open {
            (self.bonus, self.deadline) = (how, None);
        }
    }

    /// Gives the move its whole time again, if it lost time to an outage that ended at `back`.
    pub fn excuse_outage(&mut self, back: Timestamp) {
        if self.stage == Stage::Challenge && self.aliases.is_some() {
            return;
        }
        let (pace, has_begun) = (self.rules.pace, self.both_opened() || self.outcome().is_some());
        let limit = if has_begun { pace.limit() } else { pace.start_limit() };
        if self.deadline.is_some_and(|deadline| deadline < back + limit.min(ENOUGH_AFTER_OUTAGE)) {
            self.deadline = Some(back + limit);
        }
    }

    /// Applies a time-out if the deadline has passed. A late replier never costs the asker a question.
    pub fn tick(&mut self, now: Timestamp) {
        let Some(late) = self.mover().filter(|_| self.deadline.is_some_and(|deadline| deadline <= now))
        else {
            return;
        };
        if self.bonus == Bonus::Open {
            return self.close_bonus(Bonus::None);
        } else if self.is_in_first_wait() {
            (self.has_waited, self.deadline) = (true, Some(now + LAST_WAIT));
            return;
        } else if !self.both_opened() {
            return self.end(
                None,
                if self.stage == Stage::Challenge { Ending::Unanswered } else { Ending::Abandoned },
            );
        }
        self.record_turn(None, Some(late), now);
        self.seats[late].timeouts += 1;
        if self.seats[late].timeouts >= MAX_TIMEOUTS {
            self.end(Some(late.other()), Ending::Forfeited);
        } else if late == self.asker {
            self.pass_turn(now);
        } else {
            self.enter_stage(Stage::Ask, now);
        }
        self.let_bot_move(now);
    }

    fn apply_reply(&mut self, reply: Reply, now: Timestamp) {
        match &self.stage {
            Stage::Reply { question } if reply.is_yes_or_no() => {
                let (question, before) = (question.clone(), self.seats[self.asker].covered);
                self.enter_stage(Stage::Flip { question, reply, before }, now);
            }
            _ => {
                let vague_replies = &mut self.seats[self.asker.other()].vague_replies;
                *vague_replies = MAX_VAGUE_REPLIES.min(*vague_replies + 1);
                self.record_turn(Some(reply), None, now);
                self.enter_stage(Stage::Ask, now);
            }
        }
    }

    /// Adds the turn under way to the finished turns.
    fn record_turn(&mut self, vague_reply: Option<Reply>, late: Option<Side>, now: Timestamp) {
        let after = self.seats[self.asker].covered;
        let (question, reply, before) = match self.stage.clone() {
            Stage::Reply { question } => (Some(question), vague_reply, after),
            Stage::Flip { question, reply, before } => (Some(question), Some(reply), before),
            _ => (None, None, after),
        };
        let hint_recorded = self.turns.iter().any(|turn| turn.asker == self.asker && turn.hinted.is_some());
        let hinted = self.seats[self.asker].hint.filter(|_| !hint_recorded);
        self.turns.push(Turn {
            asker: self.asker,
            question,
            reply,
            before,
            after,
            late,
            hinted,
            report: None,
            at: now,
        });
    }

    fn pass_turn(&mut self, now: Timestamp) {
        self.asker = self.asker.other();
        self.enter_stage(Stage::Ask, now);
    }

    fn enter_stage(&mut self, stage: Stage, now: Timestamp) {
        self.stage = stage;
        if self.both_opened() {
            self.deadline = Some(now + self.rules.pace.limit());
        }
    }

    fn end(&mut self, winner: Option<Side>, ending: Ending) {
        (self.stage, self.deadline) = (Stage::Over(Outcome { winner, ending }), None);
        // Tips and bot facts hold other players' words, which a finished game must not keep.
        self.seats.iter_mut().for_each(|seat| seat.extras.tips.clear());
        self.bot_facts.iter_mut().for_each(Vec::clear);
    }

    pub(super) fn both_opened(&self) -> bool {
        self.seats.iter().all(|seat| seat.opened)
    }

    /// The number of a player's own card on their board, if that is the one that they mean.
    pub fn number_if_own(&self, side: Side, pick: &Pick) -> Option<usize> {
        let (seat, card) = (&self.seats[side], self.picked_card(side, pick).ok()?);
        (1..).zip(&seat.order).find(|&(_, &own)| own == card && card == seat.secret).map(|(number, _)| number)
    }

    fn picked_card(&self, side: Side, pick: &Pick) -> Result<u8, Refusal> {
        pick.card(&self.seats[side].order, &self.cards, &self.language)
    }
}

#[cfg(test)]
mod tests;
