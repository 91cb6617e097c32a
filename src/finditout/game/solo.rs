//! The bot as an opponent.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{Cards, Ending, Game, Side, Stage};
use crate::finditout::bot_facts::{BotFact, Property};
use crate::finditout::question::{Question, Reply};

pub const BOT: Side = Side::Guest;
/// The most questions that a player is offered at once.
const MENU_SIZE: usize = 25;
/// Questions that single out one card only fill a menu up to this size.
const SHORT_MENU: usize = 8;
/// How many times more a best-fitting card weighs than one that contradicts a single reply.
const BEST_FIT_WEIGHT: usize = 5;

impl Game {
    /// Turns a challenge into a game against the bot, with the player to ask first.
    pub fn start_solo(&mut self, facts: Vec<BotFact>, now: Timestamp) {
        (self.bot_facts, self.asker) = (Some(facts), BOT.other());
        self.seats.iter_mut().for_each(|seat| seat.opened = true);
        self.enter_stage(Stage::Ask, now);
    }

    pub fn is_solo(&self) -> bool {
        self.bot_facts.is_some()
    }

    /// The facts that the bot has for each of the player's open cards, and that tell some apart.
    pub(super) fn answerable(&self) -> impl Iterator<Item = &BotFact> {
        let (seat, candidates) = (&self.seats[BOT.other()], self.candidates(BOT.other()));
        let open = seat.order.iter().copied().collect::<Cards>() - seat.covered;
        self.unasked(BOT.other())
            .filter(move |fact| (open - fact.yes - fact.no).count() == 0 && fact.splits(candidates))
    }

    /// The best of the questions that the bot can answer. Those that split the cards most evenly come first.
    pub fn menu(&self) -> Vec<Question> {
        let (mut known, candidates) = (self.answerable().collect::<Vec<_>>(), self.candidates(BOT.other()));
        let smaller_part =
            |fact: &BotFact| (fact.yes & candidates).count().min((fact.no & candidates).count());
        known
            .sort_by_key(|fact| (Reverse(smaller_part(fact)), fact.question.relation, &fact.question.target));
        let good = known.iter().filter(|fact| smaller_part(fact) > 1).count();
        known.truncate(good.clamp(SHORT_MENU, MENU_SIZE));
        known.into_iter().map(|fact| fact.question.clone()).collect()
    }

    /// How many questions a player has asked. A hint counts as one.
    pub fn questions_used(&self, side: Side) -> usize {
        let asked = self.turns.iter().filter(|turn| turn.asker == side && turn.question.is_some());
        asked.count() + usize::from(self.seats[side].hint.is_some())
    }

    pub(super) fn let_bot_move(&mut self, now: Timestamp) {
        while self.is_solo() && self.mover() == Some(BOT) {
            match self.stage.clone() {
                Stage::Reply { question } => {
                    // The bot lacks an answer only if the player has covered the bot's card.
                    let reply =
                        match self.fact_for(&question).and_then(|fact| fact.answer(self.seats[BOT].secret)) {
                            Some(true) => Reply::Yes,
                            Some(false) => Reply::No,
                            None => Reply::Maybe,
                        };
                    self.apply_reply(reply, now);
                }
                Stage::Flip { .. } => {
                    self.record_bot_turn(now);
                    self.pass_turn(now);
                }
                _ => self.ask_or_guess(now),
            }
        }
    }

    fn record_bot_turn(&mut self, now: Timestamp) {
        self.record_turn(None, None, now);
        let covered = self.seats[BOT].order.iter().copied().collect::<Cards>() - self.best_fitting_cards().0;
        self.seats[BOT].covered = covered;
        if let Some(turn) = self.turns.last_mut() {
            turn.after = covered;
        }
    }

    fn ask_or_guess(&mut self, now: Timestamp) {
        let (best, second) = self.best_fitting_cards();
        let weight = |cards: Cards| BEST_FIT_WEIGHT * (cards & best).count() + (cards & second).count();
        let usefulness = |fact: &&BotFact| weight(fact.yes) * weight(fact.no);
        let tests_best = |fact: &&BotFact| usefulness(fact) > 0 && ((fact.yes | fact.no) & best).count() > 0;
        let mut useful: Vec<_> = self.unasked(BOT).filter(tests_best).collect();
        useful.sort_by_key(usefulness);
        let next =
            useful.into_iter().rfind(|fact| !self.is_implied(&fact.question)).filter(|_| !self.must_guess());
        if let Some(question) = next.map(|fact| fact.question.clone()) {
            self.enter_stage(Stage::Reply { question }, now);
        } else {
            let card = best.each().next().unwrap_or_default();
            let winner = if card == self.seats[BOT.other()].secret { BOT } else { BOT.other() };
            self.end(Some(winner), Ending::Guessed { by: BOT, card });
        }
    }

    /// Whether one of the player's replies has answered a question too, as a mammal is no bird.
    fn is_implied(&self, question: &Question) -> bool {
        let shipped = |question| Property::asking(question, &self.language);
        let mut replies = self.turns.iter().filter(|turn| turn.asker == BOT).filter_map(|turn| {
            Some((
                shipped(turn.question.as_ref()?)?,
                turn.reply.filter(|reply| reply.is_yes_or_no())? == Reply::Yes,
            ))
        });
        shipped(question).is_some_and(|new| replies.any(|(asked, answer)| new.follows_from(asked, answer)))
    }

    /// The cards that contradict the fewest replies and, if that is none, those that contradict just one.
    fn best_fitting_cards(&self) -> (Cards, Cards) {
        let mut contradictions = [0; 32];
        for turn in self.turns.iter().filter(|turn| turn.asker == BOT) {
            let contradicted =
                match (turn.question.as_ref().and_then(|question| self.fact_for(question)), turn.reply) {
                    (Some(fact), Some(Reply::Yes)) => fact.no,
                    (Some(fact), Some(Reply::No)) => fact.yes,
                    _ => continue,
                };
            contradicted.each().for_each(|card| contradictions[usize::from(card)] += 1);
        }
        let cards = || (0..self.cards.len() as u8).filter(|&card| card != self.seats[BOT].secret);
        let with = |count| cards().filter(|&card| contradictions[usize::from(card)] == count).collect();
        match cards().map(|card| contradictions[usize::from(card)]).min().unwrap_or(0) {
            0 => (with(0), with(1)),
            fewest => (with(fewest), Cards::default()),
        }
    }

    fn unasked(&self, side: Side) -> impl Iterator<Item = &BotFact> {
        let asked = move |question| {
            self.turns.iter().any(|turn| {
                turn.asker == side && turn.reply.is_some() && turn.question.as_ref() == Some(question)
            })
        };
        self.bot_facts.iter().flatten().filter(move |fact| !asked(&fact.question))
    }

    fn fact_for(&self, question: &Question) -> Option<&BotFact> {
        self.bot_facts.iter().flatten().find(|fact| fact.question == *question)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::finditout::bot_facts;
    use crate::finditout::deal::DealBias;
    use crate::finditout::deck::Deck;
    use crate::finditout::game::{Move, Refusal, Rules};
    use crate::finditout::question::Relation;

    const NOW: Timestamp = Timestamp::UNIX_EPOCH;
    const PLAYER: Side = Side::Host;

    fn solo(seed: u64, difficulty: f64) -> Game {
        let (deck, rules) = (Deck::everyday(), Rules { difficulty, ..Rules::default() });
        let mut game =
            Game::new(deck, rules, &DealBias::default(), NOW, &mut ChaCha8Rng::seed_from_u64(seed)).unwrap();
        game.start_solo(bot_facts::about(deck, game.cards(), []), NOW);
        game
    }

    /// Replies to the bot until it guesses, falsely at question `lie_at`.
    /// Returns how many questions it asked, and whether it won.
    fn reply_until_guess(mut game: Game, lie_at: Option<usize>) -> (usize, bool) {
        let mut asked = 0;
        while game.outcome().is_none() {
            if let Stage::Reply { question } = game.stage() {
                let truth = game
                    .fact_for(question)
                    .unwrap()
                    .answer(game.seats[PLAYER].secret)
                    .unwrap_or(asked % 2 == 0);
                let reply = if truth == (lie_at == Some(asked)) { Reply::No } else { Reply::Yes };
                asked += 1;
                game.apply(PLAYER, None, &Move::Reply(reply), NOW).unwrap();
            } else {
                game.pass_turn(NOW);
                game.let_bot_move(NOW);
            }
        }
        (asked, game.outcome().unwrap().winner == Some(BOT))
    }

    /// The mean number of questions, and the share of cards found.
    fn measure(difficulty: f64, lie_at: Option<usize>) -> (f64, f64) {
        let games: Vec<_> = (0..300).map(|seed| reply_until_guess(solo(seed, difficulty), lie_at)).collect();
        let asked: usize = games.iter().map(|game| game.0).sum();
        let figures = (asked as f64 / 300.0, games.iter().filter(|game| game.1).count() as f64 / 300.0);
        println!("difficulty {difficulty}, lie at {lie_at:?}: {figures:.2?}");
        figures
    }

    #[test]
    fn the_bot_finds_a_truthful_player_s_card_in_six_questions() {
        for (difficulty, least_found) in [(0.2, 0.95), (0.9, 0.75)] {
            let (questions, found) = measure(difficulty, None);
            assert!(questions <= 6.0, "{questions}");
            assert!(found >= least_found, "{found}");
        }
    }

    #[test]
    fn the_bot_usually_wins_despite_one_false_reply() {
        assert!((0..3).all(|lie_at| measure(0.2, Some(lie_at)).1 >= 0.85));
    }

    #[test]
    fn the_bot_asks_nothing_that_a_reply_has_settled() {
        let is_a = |target: &str| Question { relation: Relation::IsA, target: target.into() };
        let mut game = (0..100)
            .map(|seed| solo(seed, 0.2))
            .find(|game| game.fact_for(&is_a("a mammal")).is_some())
            .unwrap();
        game.asker = BOT;
        game.enter_stage(Stage::Reply { question: is_a("a mammal") }, NOW);
        game.apply(PLAYER, None, &Move::Reply(Reply::Yes), NOW).unwrap();
        assert_eq!(
            ["a bird", "an animal", "a pet"].map(|target| game.is_implied(&is_a(target))),
            [true, true, false]
        );
    }

    #[test]
    fn the_menu_leads_with_even_splits_and_seldom_singles_out_a_card() {
        for game in (0..30).map(|seed| solo(seed, 0.2)) {
            let (menu, open) = (game.menu(), game.candidates(PLAYER));
            let facts = menu.iter().map(|question| game.fact_for(question).unwrap());
            let parts: Vec<_> =
                facts.map(|fact| (fact.yes & open).count().min((fact.no & open).count())).collect();
            assert!(parts.is_sorted_by(|a, b| a >= b), "{parts:?}");
            assert!(parts.len() <= SHORT_MENU || !parts.contains(&1), "{parts:?}");
        }
    }

    #[test]
    fn the_bot_answers_only_what_it_knows_of_every_open_card() {
        let mut game = solo(1, 0.2);
        let menu = game.menu();
        assert!(menu.len() > 5);
        for question in &menu {
            let fact = game.fact_for(question).unwrap();
            assert!((0..16).all(|card| fact.answer(card).is_some()), "{question:?}");
        }
        let ask = |relation, target: &str| Move::Ask { relation, target: target.into() };
        assert_eq!(game.apply(PLAYER, None, &ask(Relation::HasA, "a quirk"), NOW), Err(Refusal::NotKnown));
        game.apply(PLAYER, None, &ask(menu[0].relation, &menu[0].target.to_uppercase()), NOW).unwrap();
        let truth = game.fact_for(&menu[0]).unwrap().answer(game.seats[BOT].secret);
        assert!(matches!(game.stage(), Stage::Flip { reply, .. } if Some(*reply == Reply::Yes) == truth));
    }
}
