//! Simulated players, in a world where the shipped facts are the truth.

use jiff::Timestamp;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, index};
use rand::{RngExt, SeedableRng};

use super::corpus::Corpus;
use super::facts::{self, Tier};
use super::log::{Record, Turn};
use super::party_log::PartyLog;
use super::tips;
use crate::finditout::bot_facts::Property;
use crate::finditout::deal::{DealBias, deal};
use crate::finditout::deck::Deck;
use crate::finditout::game::{Flip, Move, Pick, Rules};
use crate::finditout::party::{Party, Stage};
use crate::finditout::question::{Question, Reply};

const PLAYERS: usize = 50;
/// How many questions a player asks in a game, and how many a party asks of each card.
const QUESTIONS: usize = 3;

struct KnownFact {
    card: usize,
    question: Question,
    result: bool,
    tier: Tier,
}

struct Simulation {
    rng: ChaCha8Rng,
    /// In how many ways each question can be worded. Real players seldom choose the same words.
    wordings: usize,
    corpus: Corpus,
}

/// The shipped answer for a card. A simulated target holds its property's index.
fn truth(question: &Question, card: usize) -> Option<bool> {
    let property: usize = question.target.split('q').nth(1)?.parse().ok()?;
    Property::all()[property].answers[card]
}

impl Simulation {
    fn new(wordings: usize) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(7), wordings, corpus: Corpus::default() }
    }

    /// One player in five is careless, and one in five lies in replies and flips.
    fn judge(&mut self, player: usize, question: &Question, card: usize) -> bool {
        let wrong = [0.25, 0.9, 0.04, 0.04, 0.04][player % 5];
        truth(question, card).unwrap_or_else(|| self.rng.random()) != self.rng.random_bool(wrong)
    }

    /// Plays a game in which an asker takes a tip, if there is one, every other time.
    fn play(&mut self, known: &[KnownFact]) {
        let deck = Deck::everyday();
        let cards = deal(deck, 16, 0.5, &DealBias::default(), &mut self.rng).unwrap();
        let board: Vec<_> = cards
            .iter()
            .map(|card| deck.entries.iter().position(|entry| entry.name == card.name).unwrap())
            .collect();
        let unsettled = known.iter().filter(|fact| fact.tier == Tier::Likely && board.contains(&fact.card));
        let mut tips =
            tips::choose(unsettled.map(|fact| (fact.question.clone(), fact.result)).collect()).into_iter();
        let (players, mut covered, mut turns) =
            (index::sample(&mut self.rng, PLAYERS, 2).into_vec(), [Vec::new(), Vec::new()], Vec::new());
        for asker in [0, 1, 0, 1, 0, 1] {
            let open: Vec<_> = board.iter().copied().filter(|card| !covered[asker].contains(card)).collect();
            let tip = self.rng.random_bool(0.5).then(|| tips.next()).flatten();
            let question = tip.unwrap_or_else(|| self.choose_question(&open));
            let yes = self.judge(players[1 - asker], &question, board[1 - asker]);
            covered[asker]
                .extend(open.into_iter().filter(|&card| self.judge(players[asker], &question, card) != yes));
            turns.push(Turn {
                asker,
                relation: Some(question.relation),
                target: Some(question.target),
                reply: Some(if yes { Reply::Yes } else { Reply::No }),
                covered: Some(covered[asker].iter().map(ToString::to_string).collect()),
                ..Turn::default()
            });
        }
        self.corpus.add(&Record {
            language: "xx".into(),
            cards: board.iter().map(ToString::to_string).collect(),
            players: [0, 1].map(|side| players[side].to_string()),
            secrets: [0, 1].map(|side| board[side].to_string()),
            turns,
            ..Record::default()
        });
    }

    /// Plays a party by its own rules, with three questions a round.
    fn play_party(&mut self, size: usize) {
        let (deck, now, rules) =
            (Deck::everyday(), Timestamp::UNIX_EPOCH, Rules { difficulty: 0.5, ..Rules::default() });
        let mut party = Party::new(deck, rules, &DealBias::default(), now, &mut self.rng).unwrap();
        party.language = "xx".into();
        let players = index::sample(&mut self.rng, PLAYERS, size).into_vec();
        (0..size).for_each(|_| _ = party.join());
        party.start(now);
        let entry = |name: &str| deck.entries.iter().position(|entry| entry.name == name).unwrap();
        while party.deadline().is_some() {
            let (table, guessers) = (party.table(), (0..size).filter(|&seat| seat != party.table().holder));
            let (guessers, holder): (Vec<_>, _) = (guessers.collect(), table.holder);
            let open = |party: &Party, seat| -> Vec<_> {
                party
                    .board(seat)
                    .places
                    .iter()
                    .filter(|it| !it.covered)
                    .map(|it| entry(&it.card.name))
                    .collect()
            };
            let secret = entry(&party.cards()[usize::from(party.rounds().last().unwrap().secret)].name);
            for _ in 0..QUESTIONS {
                let &Stage::Ask { asker } = party.stage() else { panic!("someone asks") };
                let question = self.choose_question(&open(&party, asker));
                let yes = self.judge(players[holder], &question, secret);
                let ask = Move::Ask { relation: question.relation, target: question.target.clone() };
                party.apply(asker, None, &ask, now).unwrap();
                party
                    .apply(holder, None, &Move::Reply(if yes { Reply::Yes } else { Reply::No }), now)
                    .unwrap();
                for &seat in &guessers {
                    let ruled_out = open(&party, seat)
                        .into_iter()
                        .filter(|&card| self.judge(players[seat], &question, card) != yes);
                    let flips = ruled_out
                        .map(|card| (Pick::Name(deck.entries[card].name.clone()), Flip::Cover))
                        .collect();
                    party.apply(seat, None, &Move::Flip { flips, done: true }, now).unwrap();
                }
            }
            for seat in guessers {
                party.apply(seat, None, &Move::Guess(Pick::Number(1)), now).unwrap();
            }
        }
        let log =
            PartyLog { id: String::new(), players: players.iter().map(ToString::to_string).collect(), party };
        for mut record in log.records() {
            // As in a simulated game, a card is named by its place in the deck.
            let flipped = record.turns.iter_mut().flat_map(|turn| turn.covered.iter_mut().flatten());
            record
                .cards
                .iter_mut()
                .chain(&mut record.secrets)
                .chain(flipped)
                .for_each(|name| *name = entry(name).to_string());
            self.corpus.add(&Record { senses: None, deck: None, ..record });
        }
    }

    /// How many facts are confident, and the share of those that is right.
    fn confident(&self) -> (usize, f64) {
        let mut known = self.known();
        known.retain(|fact| fact.tier == Tier::Confident);
        let verdicts: Vec<_> =
            known.iter().filter_map(|fact| Some(truth(&fact.question, fact.card)? == fact.result)).collect();
        (known.len(), verdicts.iter().filter(|&&right| right).count() as f64 / verdicts.len() as f64)
    }

    fn choose_question(&mut self, open: &[usize]) -> Question {
        let split = |&(_, property): &(usize, &Property)| {
            let yes = open.iter().filter(|&&card| property.answers[card] == Some(true)).count();
            (yes * (open.len() - yes)).pow(2) as f64 + 0.01
        };
        let all: Vec<_> = Property::all().iter().enumerate().collect();
        let (number, property) = all.choose_weighted(&mut self.rng, split).unwrap();
        Question {
            relation: property.relation,
            target: format!("q{number}q{}", self.rng.random_range(0..self.wordings)),
        }
    }

    fn known(&self) -> Vec<KnownFact> {
        let (topics, mut known) = (self.corpus.topics(|_| None), Vec::new());
        for (topic, _, facts) in facts::weigh_all(&self.corpus, &topics) {
            known.extend(facts.iter().map(|fact| KnownFact {
                card: self.corpus.object(fact.object).0.name.parse().unwrap(),
                question: Question { relation: topic.relation, target: topic.target.clone() },
                result: fact.result,
                tier: Tier::of(fact.confidence),
            }));
        }
        known
    }
}

#[test]
fn the_tiers_hold_with_careless_players_and_one_liar_in_five() {
    let mut simulation = Simulation::new(1);
    (0..1000).for_each(|_| simulation.play(&[]));
    let known = simulation.known();
    for (tier, least, share) in [(Tier::Confident, 2000, 0.96), (Tier::Likely, 10_000, 0.935)] {
        let facts = known.iter().filter(|fact| fact.tier >= tier);
        let verdicts: Vec<_> =
            facts.filter_map(|fact| Some(truth(&fact.question, fact.card)? == fact.result)).collect();
        let right = verdicts.iter().filter(|&&right| right).count() as f64 / verdicts.len() as f64;
        println!("{tier:?} and above: {} facts, {right:.3} right", verdicts.len());
        assert!(verdicts.len() >= least);
        assert!(right >= share);
    }
}

#[test]
fn offering_unsettled_questions_gives_more_confident_facts_a_game() {
    let [alone, with_tips] = [false, true].map(|uses_tips| {
        let mut simulation = Simulation::new(20);
        for _ in 0..20 {
            let known = if uses_tips { simulation.known() } else { Vec::new() };
            (0..25).for_each(|_| simulation.play(&known));
        }
        simulation.known().iter().filter(|fact| fact.tier == Tier::Confident).count() as f64 / 500.0
    });
    println!("confident facts a game: {alone:.2} alone, {with_tips:.2} with tips");
    assert!(with_tips > 1.3 * alone);
}

#[test]
fn a_party_gives_more_confident_facts_a_player_minute_than_games_of_two() {
    // A party's question takes longer, as it waits for the slowest to cover their cards.
    let (budget, size, [game_seconds, party_seconds]) = (4000 * 60, 5, [40, 55]);
    // With one wording, both come close to knowing all that there is to ask.
    for (wordings, times) in [(20, 3.0), (1, 1.3)] {
        let (mut games, mut parties) = (Simulation::new(wordings), Simulation::new(wordings));
        let count = budget / (2 * 2 * QUESTIONS * game_seconds);
        for _ in 0..20 {
            let known = games.known();
            (0..count / 20).for_each(|_| games.play(&known));
        }
        (0..budget / (size * size * QUESTIONS * party_seconds)).for_each(|_| parties.play_party(size));
        let [(few, few_right), (many, many_right)] = [games.confident(), parties.confident()];
        let [few, many] = [few, many].map(|count| count as f64 * 60.0 / budget as f64);
        println!(
            "{wordings} wordings: games {few:.2} a player-minute, {few_right:.4} right; parties {many:.2}, {many_right:.4} right"
        );
        assert!(many > times * few && many_right > few_right - 0.001);
    }
}
