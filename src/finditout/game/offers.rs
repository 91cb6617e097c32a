//! What a game offers a player this turn: relations, others' questions, a hint, and turns to report.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use strum::VariantArray;

use super::{Bonus, Cards, Game, MAX_TURNS, Refusal, Side};
use crate::finditout::deal::Card;
use crate::finditout::question::{Question, Relation, Reply};

/// From this difficulty on, a turn offers only a few relations.
const HARD_DIFFICULTY: f64 = 0.7;
const RELATIONS_WHEN_HARD: usize = 4;
const TIPS_SHOWN: usize = 3;

impl Game {
    /// Whether the turn limit is reached, so that no more questions may be asked.
    pub fn must_guess(&self) -> bool {
        self.counted_turns() >= MAX_TURNS
    }

    /// How many turns count towards the limit.
    pub fn counted_turns(&self) -> usize {
        self.turns.iter().filter(|turn| turn.is_counted()).count()
    }

    pub fn check_relation(&self, relation: Relation) -> Result<(), Refusal> {
        let mut open = Relation::VARIANTS.to_vec();
        let is_allowed = |relation: Relation| self.rules.allows(|it| it.relations[relation as usize]);
        open.retain(|&relation| relation.level() <= self.rules.level && is_allowed(relation));
        open.shuffle(&mut self.rng_for(self.counted_turns()));
        match open.iter().position(|&other| other == relation) {
            _ if self.must_guess() => Err(Refusal::MustGuess),
            _ if self.is_solo() => Ok(()),
            None if !is_allowed(relation) => Err(Refusal::LeftOut),
            None => Err(Refusal::Locked { level: relation.level() }),
            Some(RELATIONS_WHEN_HARD..) if self.rules.difficulty >= HARD_DIFFICULTY => {
                Err(Refusal::NotOffered)
            }
            Some(_) => Ok(()),
        }
    }

    /// The tips that a player can ask now. They depend on the board alone, so they reveal no secret.
    pub(in crate::finditout) fn tips(&self, side: Side) -> Vec<Question> {
        let usable = |tip: &&Question| {
            !self.has_asked(side, tip)
                && self.check_relation(tip.relation).is_ok()
                && self.question(tip.relation, &tip.target).is_ok()
        };
        self.seats[side].extras.tips.iter().filter(usable).take(TIPS_SHOWN).cloned().collect()
    }

    pub(super) fn has_asked(&self, side: Side, question: &Question) -> bool {
        let answered = self.turns.iter().filter(|turn| turn.asker == side && turn.reply.is_some());
        answered
            .filter_map(|turn| turn.question.as_ref())
            .any(|asked| asked.is_like(question, &self.language))
    }

    /// The cards that a player has not ruled out.
    pub(super) fn candidates(&self, side: Side) -> Cards {
        let seat = &self.seats[side];
        seat.order.iter().copied().filter(|&card| card != seat.secret).collect::<Cards>() - seat.covered
    }

    /// The card whose picture the player must judge to get a hint. `None` when no hint is available.
    pub fn card_to_judge(&self, side: Side) -> Option<&Card> {
        let available = self.seats[side].hint.is_none() && self.candidates(side).count() > 1;
        self.cards
            .choose(&mut self.rng_for(100 + side as usize))
            .filter(|_| available && self.rules.allows(|it| it.hints))
    }

    pub(super) fn hint_card(&self, side: Side) -> Option<u8> {
        let wrong: Vec<_> =
            self.candidates(side).each().filter(|&card| card != self.seats[side.other()].secret).collect();
        wrong.choose(&mut self.rng_for(200 + side as usize)).copied()
    }

    /// The numbers of a player's turns whose reply they may report.
    pub(in crate::finditout) fn reportable(&self, side: Side) -> impl Iterator<Item = usize> {
        let revealed = self.outcome().is_some_and(|end| end.winner.is_some()) && self.bonus != Bonus::Open;
        let turns =
            (1..).zip(&self.turns).filter(move |(_, turn)| revealed && !self.is_solo() && turn.asker == side);
        turns
            .filter(|(_, turn)| turn.reply.is_some_and(Reply::is_yes_or_no) && turn.report.is_none())
            .map(|(number, _)| number)
    }

    fn rng_for(&self, purpose: usize) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(u64::from(self.seed) << 32 | purpose as u64)
    }
}
