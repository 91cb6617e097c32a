//! The bot as an opponent.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{Cards, Ending, Game, Side, Stage};
use crate::finditout::lore::Lore;
use crate::finditout::question::{Question, Reply};

pub const BOT: Side = Side::Guest;
/// As many questions as one select holds.
const MENU: usize = 25;
/// How much more a card that fits every answer weighs than one that is at odds with one.
const FAVOUR: usize = 5;

impl Game {
    /// Turns a challenge into a game against the bot, with the player to ask first.
    pub fn go_solo(&mut self, lore: Vec<Lore>, now: Timestamp) {
        (self.lore, self.asker) = (Some(lore), BOT.other());
        self.seats.iter_mut().for_each(|seat| seat.opened = true);
        self.enter(Stage::Ask, now);
    }

    pub fn is_solo(&self) -> bool {
        self.lore.is_some()
    }

    /// The questions that the bot can answer for each of the player's open cards, and that tell some apart.
    pub fn menu(&self) -> Vec<Question> {
        let (side, suspects) = (BOT.other(), self.suspects(BOT.other()));
        let open = self.seats[side].order.iter().copied().collect::<Cards>() - self.seats[side].covered;
        let mut known: Vec<_> = self
            .unasked(side)
            .filter(|lore| (open - lore.yes - lore.no).count() == 0 && lore.splits(suspects))
            .collect();
        known.sort_by_key(|lore| Reverse((lore.yes & suspects).count() * (lore.no & suspects).count()));
        known.truncate(MENU);
        // In the order of their worth, the list would do the player's thinking.
        known.sort_by_key(|lore| (lore.question.relation, &lore.question.target));
        known.into_iter().map(|lore| lore.question.clone()).collect()
    }

    pub(super) fn let_bot_move(&mut self, now: Timestamp) {
        while self.is_solo() && self.mover() == Some(BOT) {
            match self.stage.clone() {
                Stage::Reply { question } => {
                    // It can be at a loss only if the player has covered its card.
                    let reply =
                        match self.known(&question).and_then(|lore| lore.answer(self.seats[BOT].secret)) {
                            Some(true) => Reply::Yes,
                            Some(false) => Reply::No,
                            None => Reply::Maybe,
                        };
                    self.answer(reply, now);
                }
                Stage::Flip { .. } => {
                    self.file_bot_turn(now);
                    self.pass(now);
                }
                _ => self.ask_or_guess(now),
            }
        }
    }

    fn file_bot_turn(&mut self, now: Timestamp) {
        self.record(None, None, now);
        let covered = self.seats[BOT].order.iter().copied().collect::<Cards>() - self.theories().0;
        self.seats[BOT].covered = covered;
        if let Some(turn) = self.turns.last_mut() {
            turn.after = covered;
        }
    }

    fn ask_or_guess(&mut self, now: Timestamp) {
        let (best, second) = self.theories();
        let weight = |cards: Cards| FAVOUR * (cards & best).count() + (cards & second).count();
        let worth = |lore: &&Lore| weight(lore.yes) * weight(lore.no);
        let doubts_best = |lore: &&Lore| worth(lore) > 0 && ((lore.yes | lore.no) & best).count() > 0;
        let next = self.unasked(BOT).filter(doubts_best).max_by_key(worth).filter(|_| !self.must_guess());
        if let Some(question) = next.map(|lore| lore.question.clone()) {
            self.enter(Stage::Reply { question }, now);
        } else {
            let card = best.each().next().unwrap_or_default();
            let winner = if card == self.seats[BOT.other()].secret { BOT } else { BOT.other() };
            self.end(Some(winner), Ending::Guessed { by: BOT, card });
        }
    }

    /// The cards that fit the player's answers best, and those that would if one odd answer were forgiven.
    fn theories(&self) -> (Cards, Cards) {
        let mut misses = [0; 32];
        for turn in self.turns.iter().filter(|turn| turn.asker == BOT) {
            let against = match (turn.question.as_ref().and_then(|question| self.known(question)), turn.reply)
            {
                (Some(lore), Some(Reply::Yes)) => lore.no,
                (Some(lore), Some(Reply::No)) => lore.yes,
                _ => continue,
            };
            against.each().for_each(|card| misses[usize::from(card)] += 1);
        }
        let cards = || (0..self.cards.len() as u8).filter(|&card| card != self.seats[BOT].secret);
        let with = |count| cards().filter(|&card| misses[usize::from(card)] == count).collect();
        match cards().map(|card| misses[usize::from(card)]).min().unwrap_or(0) {
            0 => (with(0), with(1)),
            fewest => (with(fewest), Cards::default()),
        }
    }

    fn unasked(&self, side: Side) -> impl Iterator<Item = &Lore> {
        let asked = move |question| {
            self.turns.iter().any(|turn| {
                turn.asker == side && turn.reply.is_some() && turn.question.as_ref() == Some(question)
            })
        };
        self.lore.iter().flatten().filter(move |lore| !asked(&lore.question))
    }

    fn known(&self, question: &Question) -> Option<&Lore> {
        self.lore.iter().flatten().find(|lore| lore.question == *question)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::finditout::deal::Steer;
    use crate::finditout::deck::Deck;
    use crate::finditout::game::{Move, Refusal, Rules};
    use crate::finditout::lore;
    use crate::finditout::question::Relation;

    const NOW: Timestamp = Timestamp::UNIX_EPOCH;
    const PLAYER: Side = Side::Host;

    fn solo(seed: u64, difficulty: f64) -> Game {
        let (deck, rules) = (Deck::everyday(), Rules { difficulty, ..Rules::default() });
        let mut game =
            Game::new(deck, rules, &Steer::default(), NOW, &mut ChaCha8Rng::seed_from_u64(seed)).unwrap();
        game.go_solo(lore::about(deck, game.cards(), []), NOW);
        game
    }

    /// Lets the bot ask until it guesses, and answers falsely once if told when. Gives its questions and luck.
    fn interrogate(mut game: Game, lie_at: Option<usize>) -> (usize, bool) {
        let mut asked = 0;
        while game.outcome().is_none() {
            if let Stage::Reply { question } = game.stage() {
                let truth =
                    game.known(question).unwrap().answer(game.seats[PLAYER].secret).unwrap_or(asked % 2 == 0);
                let reply = if truth == (lie_at == Some(asked)) { Reply::No } else { Reply::Yes };
                asked += 1;
                game.apply(PLAYER, None, &Move::Reply(reply), NOW).unwrap();
            } else {
                game.pass(NOW);
                game.let_bot_move(NOW);
            }
        }
        (asked, game.outcome().unwrap().winner == Some(BOT))
    }

    /// The mean number of questions, and the share of cards found.
    fn record(difficulty: f64, lie_at: Option<usize>) -> (f64, f64) {
        let games: Vec<_> = (0..300).map(|seed| interrogate(solo(seed, difficulty), lie_at)).collect();
        let asked: usize = games.iter().map(|game| game.0).sum();
        let figures = (asked as f64 / 300.0, games.iter().filter(|game| game.1).count() as f64 / 300.0);
        println!("difficulty {difficulty}, lie at {lie_at:?}: {figures:.2?}");
        figures
    }

    #[test]
    fn it_finds_a_truthful_player_s_card_in_six_questions() {
        for (difficulty, found) in [(0.2, 0.95), (0.9, 0.75)] {
            let record = record(difficulty, None);
            assert!(record.0 <= 6.0 && record.1 >= found, "{record:?}");
        }
    }

    #[test]
    fn it_forgives_one_odd_answer() {
        assert!((0..3).all(|lie_at| record(0.2, Some(lie_at)).1 >= 0.85));
    }

    #[test]
    fn it_answers_only_what_it_knows_of_every_open_card() {
        let mut game = solo(1, 0.2);
        let menu = game.menu();
        assert!(
            menu.len() > 5
                && menu.iter().all(|question| (0..16).all(|card| game
                    .known(question)
                    .unwrap()
                    .answer(card)
                    .is_some()))
        );
        let ask = |relation, target: &str| Move::Ask { relation, target: target.into() };
        assert_eq!(game.apply(PLAYER, None, &ask(Relation::HasA, "a quirk"), NOW), Err(Refusal::NotKnown));
        game.apply(PLAYER, None, &ask(menu[0].relation, &menu[0].target.to_uppercase()), NOW).unwrap();
        let truth = game.known(&menu[0]).unwrap().answer(game.seats[BOT].secret);
        assert!(matches!(game.stage(), Stage::Flip { reply, .. } if Some(*reply == Reply::Yes) == truth));
    }
}
