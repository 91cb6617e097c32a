//! Weighs all that players said on one topic.
//! `docs/knowledge.md` gives the method, and `tools/fit_weights.py` its figures.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::assertions::Exchange;
use super::corpus::{Corpus, Turn};
use super::topic::Topic;

// Log-odds, in tenths.
const FLIPPED: i32 = 24;
const REPLY: i32 = 22;
const KEPT: i32 = 20;
/// A flip in an invalid turn, or of the asker's own card, which gets less care.
const LESS_CAREFUL: i32 = 14;
/// Each side of a dispute, the replier's card kept open, and any card kept in a turn with one flip.
const WEAK_EVIDENCE: i32 = 10;
const KEPT_INVALID: i32 = 6;
const STILL_COVERED: i32 = 5;
/// For most cards and questions the answer is No.
const PRIOR: f64 = -0.2;

/// No single player reaches this.
pub const CONFIDENT: f64 = 0.945;
pub const LIKELY: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tier {
    Weak,
    Likely,
    Confident,
}

impl Tier {
    pub fn of(confidence: f64) -> Self {
        match confidence {
            CONFIDENT.. => Self::Confident,
            LIKELY.. => Self::Likely,
            _ => Self::Weak,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub object: u32,
    pub result: bool,
    pub confidence: f64,
    pub players: usize,
    pub phrases: Vec<u32>,
}

/// A player in one role. Someone may flip with care and still lie in replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Voter {
    pub player: u32,
    pub replying: bool,
}

/// How often a voter voted, was checked against others, and agreed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Agreement {
    pub votes: u32,
    pub checked: u32,
    pub agreed: u32,
}

impl Agreement {
    /// From 0 for someone who agrees no more than chance does, through 1 for a newcomer, to 1.1.
    pub fn trust(self) -> f64 {
        let rate = (f64::from(self.agreed) + 0.85 * 6.0) / (f64::from(self.checked) + 6.0);
        ((rate - 0.6) / 0.25).clamp(0.0, 1.1)
    }
}

pub type Agreements = HashMap<Voter, Agreement>;

#[derive(Clone, Copy)]
struct Vote {
    object: u32,
    voter: Voter,
    phrase: u32,
    /// Negative for No.
    weight: i32,
}

/// A topic's votes, by object and player, each player's strongest first.
pub struct Votes(Vec<Vote>);

impl Votes {
    pub fn new(corpus: &Corpus, turns: &[&Turn]) -> Self {
        let mut votes = Vec::new();
        for turn in turns.iter().filter(|turn| !turn.exchange.reported) {
            let (board, exchange) = (corpus.board(turn), &turn.exchange);
            let mut vote = |player: Option<u32>, replying, card: u8, result, weight: i32| {
                let (object, weight) = (board[usize::from(card)], if result { weight } else { -weight });
                votes.extend(player.map(|player| Vote {
                    object,
                    voter: Voter { player, replying },
                    phrase: turn.phrase,
                    weight,
                }));
            };
            // A player who covers every card has given up, so those flips are not votes.
            let flips_count = exchange.after.count() < board.len();
            for assertion in exchange.assertions().filter(|_| flips_count) {
                if let Some(weight) = flip_weight(exchange, assertion.card) {
                    vote(turn.asker, false, assertion.card, assertion.result, weight);
                }
            }
            let disputed = flips_count && (exchange.after - exchange.before).has(exchange.secret);
            vote(
                turn.replier,
                true,
                exchange.secret,
                exchange.yes,
                if disputed { WEAK_EVIDENCE } else { REPLY },
            );
        }
        votes.sort_unstable_by_key(|vote| {
            (vote.object, vote.voter.player, Reverse(vote.weight.abs()), !vote.voter.replying, vote.weight)
        });
        Self(votes)
    }

    /// Checks each vote against the other players' on the same fact.
    pub fn check(&self, agreements: &mut Agreements) {
        for votes in self.by_object() {
            let firm = || strongest_per_player(votes).filter(|vote| vote.weight.abs() > STILL_COVERED);
            let sum: i32 = firm().map(|vote| vote.weight).sum();
            for vote in firm() {
                let (agreement, others) = (agreements.entry(vote.voter).or_default(), sum - vote.weight);
                agreement.votes += 1;
                agreement.checked += u32::from(others != 0);
                agreement.agreed += u32::from(others.signum() == vote.weight.signum());
            }
        }
    }

    pub fn facts(&self, agreements: &Agreements) -> Vec<Fact> {
        let trust = |vote: &Vote| agreements.get(&vote.voter).copied().unwrap_or_default().trust();
        let fact = |votes: &[Vote]| {
            let odds = PRIOR
                + strongest_per_player(votes)
                    .map(|vote| f64::from(vote.weight) / 10.0 * trust(vote))
                    .sum::<f64>();
            let mut phrases: Vec<_> = votes.iter().map(|vote| vote.phrase).collect();
            phrases.sort_unstable();
            phrases.dedup();
            let confidence = 1.0 / (1.0 + (-odds.abs()).exp());
            Fact {
                object: votes[0].object,
                result: odds > 0.0,
                confidence,
                players: strongest_per_player(votes).count(),
                phrases,
            }
        };
        self.by_object().map(fact).collect()
    }

    fn by_object(&self) -> impl Iterator<Item = &[Vote]> {
        self.0.chunk_by(|a, b| a.object == b.object)
    }
}

fn strongest_per_player(votes: &[Vote]) -> impl Iterator<Item = &Vote> {
    votes.chunk_by(|a, b| a.voter.player == b.voter.player).map(|own| &own[0])
}

/// The weight of the asker's vote on a card. `None` for an open card in a turn with no flips,
/// which is no better than chance.
fn flip_weight(exchange: &Exchange, card: u8) -> Option<i32> {
    let Exchange { before, after, secret, own, .. } = *exchange;
    let (flipped, valid) = ((after - before) | (before - after), exchange.is_valid());
    Some(match flipped.has(card) {
        _ if before.has(card) && after.has(card) => STILL_COVERED,
        _ if flipped.count() == 0 => return None,
        true if card == secret && !valid => WEAK_EVIDENCE,
        true if card == own || !valid => LESS_CAREFUL,
        true => FLIPPED,
        false if !valid => KEPT_INVALID,
        false if card == secret || flipped.count() == 1 => WEAK_EVIDENCE,
        false if card == own => LESS_CAREFUL,
        false => KEPT,
    })
}

/// Each topic's facts, with each player trusted as far as they agreed with others over all topics.
pub fn weigh_all<'a>(
    corpus: &'a Corpus,
    topics: &'a BTreeMap<Topic, Vec<&'a Turn>>,
) -> impl Iterator<Item = (&'a Topic, &'a [&'a Turn], Vec<Fact>)> {
    let mut agreements = Agreements::default();
    for turns in topics.values() {
        Votes::new(corpus, turns).check(&mut agreements);
    }
    topics
        .iter()
        .map(move |(topic, turns)| (topic, turns.as_slice(), Votes::new(corpus, turns).facts(&agreements)))
}

/// Pairs of cards that shared a board when a topic was asked: one likely Yes, and one likely No.
pub fn pairs<'a>(corpus: &Corpus, turns: &[&Turn], facts: &'a [Fact]) -> Vec<(&'a Fact, &'a Fact)> {
    let (mut seen, mut pairs) = (HashSet::default(), Vec::new());
    for turn in turns {
        let (have, lack): (Vec<_>, Vec<_>) =
            likely_on_board(corpus, turn, facts).partition(|fact| fact.result);
        let all = have.iter().flat_map(|&has| lack.iter().map(move |&lacks| (has, lacks)));
        pairs.extend(all.filter(|(has, lacks)| seen.insert((has.object, lacks.object))));
    }
    pairs
}

/// Of a topic's facts, the likely ones about the cards of a turn's board.
pub fn likely_on_board<'a>(
    corpus: &Corpus,
    turn: &Turn,
    facts: &'a [Fact],
) -> impl Iterator<Item = &'a Fact> {
    let known = corpus
        .board(turn)
        .iter()
        .filter_map(|object| facts.binary_search_by_key(object, |fact| fact.object).ok());
    known.map(|at| &facts[at]).filter(|fact| fact.confidence >= LIKELY)
}
