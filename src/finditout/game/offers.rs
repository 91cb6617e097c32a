//! What a game offers a player this turn: relations, others' questions, a hint, and turns to report.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use strum::VariantArray;

use super::{Bonus, Cards, Game, MAX_TURNS, Refusal, Side};
use crate::finditout::deal::Card;
use crate::finditout::question::{Question, Relation, Reply};

/// From this difficulty on, a turn offers only a few relations.
const HARD: f64 = 0.7;
const FEW: usize = 4;
const TIPS: usize = 3;

impl Game {
    /// A turn that was given back to its asker does not count.
    pub fn must_guess(&self) -> bool {
        self.spent() >= MAX_TURNS
    }

    pub fn spent(&self) -> usize {
        self.turns.iter().filter(|turn| turn.is_spent()).count()
    }

    pub fn check_relation(&self, relation: Relation) -> Result<(), Refusal> {
        let mut open = Relation::VARIANTS.to_vec();
        open.retain(|relation| relation.level() <= self.rules.level);
        open.shuffle(&mut self.chance(self.spent()));
        match open.iter().position(|&other| other == relation) {
            _ if self.must_guess() => Err(Refusal::MustGuess),
            _ if self.is_solo() => Ok(()),
            None => Err(Refusal::Locked { level: relation.level() }),
            Some(FEW..) if self.rules.difficulty >= HARD => Err(Refusal::NotOffered),
            Some(_) => Ok(()),
        }
    }

    /// They were chosen from the board alone, so they tell nothing of a secret.
    pub(in crate::finditout) fn tips(&self, side: Side) -> Vec<Question> {
        let usable = |tip: &&Question| {
            !self.has_asked(side, tip)
                && self.check_relation(tip.relation).is_ok()
                && self.question(tip.relation, &tip.target).is_ok()
        };
        self.seats[side].welcome.tips.iter().filter(usable).take(TIPS).cloned().collect()
    }

    pub(super) fn has_asked(&self, side: Side, question: &Question) -> bool {
        let answered = self.turns.iter().filter(|turn| turn.asker == side && turn.reply.is_some());
        answered
            .filter_map(|turn| turn.question.as_ref())
            .any(|asked| asked.is_like(question, &self.language))
    }

    /// The cards that a player has not ruled out.
    pub(super) fn suspects(&self, side: Side) -> Cards {
        let seat = &self.seats[side];
        seat.order.iter().copied().filter(|&card| card != seat.secret).collect::<Cards>() - seat.covered
    }

    /// The card whose picture is to be judged for a hint, while one is to be had.
    pub fn hint_task(&self, side: Side) -> Option<&Card> {
        let available = self.seats[side].hint.is_none() && self.suspects(side).count() > 1;
        self.cards.choose(&mut self.chance(100 + side as usize)).filter(|_| available)
    }

    pub(super) fn hint_card(&self, side: Side) -> Option<u8> {
        let wrong: Vec<_> =
            self.suspects(side).each().filter(|&card| card != self.seats[side.other()].secret).collect();
        wrong.choose(&mut self.chance(200 + side as usize)).copied()
    }

    /// The numbers of a player's turns whose reply they may report.
    pub(in crate::finditout) fn reportable(&self, side: Side) -> impl Iterator<Item = usize> {
        let revealed = self.outcome().is_some_and(|end| end.winner.is_some()) && self.bonus != Bonus::Open;
        let turns =
            (1..).zip(&self.turns).filter(move |(_, turn)| revealed && !self.is_solo() && turn.asker == side);
        turns
            .filter(|(_, turn)| turn.reply.is_some_and(Reply::is_firm) && turn.report.is_none())
            .map(|(number, _)| number)
    }

    fn chance(&self, purpose: usize) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(u64::from(self.seed) << 32 | purpose as u64)
    }
}
