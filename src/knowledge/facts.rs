//! Weighs all that players said on one topic. `docs/knowledge.md` gives the method, and `tools/fit_weights.py` its figures.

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
const LOOSE: i32 = 14;
/// Each side of a dispute, and a card kept open on thin grounds.
const THIN: i32 = 10;
const KEPT_INVALID: i32 = 6;
const STILL_COVERED: i32 = 5;
/// Most things are not what is asked.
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
pub struct Standing {
    pub votes: u32,
    pub checked: u32,
    pub agreed: u32,
}

impl Standing {
    /// From 0 for someone who agrees no more than chance does, through 1 for a newcomer, to 1.1.
    pub fn trust(self) -> f64 {
        let rate = (f64::from(self.agreed) + 0.85 * 6.0) / (f64::from(self.checked) + 6.0);
        ((rate - 0.6) / 0.25).clamp(0.0, 1.1)
    }
}

pub type Standings = HashMap<Voter, Standing>;

#[derive(Clone, Copy)]
struct Vote {
    object: u32,
    voter: Voter,
    phrase: u32,
    /// Negative for No.
    weight: i32,
}

/// A topic's votes, by object and player, each player's strongest first.
pub struct Ballot(Vec<Vote>);

impl Ballot {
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
            // Covering every card is giving up, and no judgement.
            let in_earnest = exchange.after.count() < board.len();
            for assertion in exchange.assertions().filter(|_| in_earnest) {
                if let Some(weight) = flip_weight(exchange, assertion.card) {
                    vote(turn.asker, false, assertion.card, assertion.result, weight);
                }
            }
            let disputed = in_earnest && (exchange.after - exchange.before).has(exchange.secret);
            vote(turn.replier, true, exchange.secret, exchange.yes, if disputed { THIN } else { REPLY });
        }
        votes.sort_unstable_by_key(|vote| {
            (vote.object, vote.voter.player, Reverse(vote.weight.abs()), !vote.voter.replying, vote.weight)
        });
        Self(votes)
    }

    /// Checks each vote against the other players' on the same fact.
    pub fn check(&self, standings: &mut Standings) {
        for votes in self.by_object() {
            let firm = || once_each(votes).filter(|vote| vote.weight.abs() > STILL_COVERED);
            let sum: i32 = firm().map(|vote| vote.weight).sum();
            for vote in firm() {
                let (standing, others) = (standings.entry(vote.voter).or_default(), sum - vote.weight);
                standing.votes += 1;
                standing.checked += u32::from(others != 0);
                standing.agreed += u32::from(others.signum() == vote.weight.signum());
            }
        }
    }

    pub fn facts(&self, standings: &Standings) -> Vec<Fact> {
        let trust = |vote: &Vote| standings.get(&vote.voter).copied().unwrap_or_default().trust();
        let fact = |votes: &[Vote]| {
            let odds =
                PRIOR + once_each(votes).map(|vote| f64::from(vote.weight) / 10.0 * trust(vote)).sum::<f64>();
            let mut phrases: Vec<_> = votes.iter().map(|vote| vote.phrase).collect();
            phrases.sort_unstable();
            phrases.dedup();
            let confidence = 1.0 / (1.0 + (-odds.abs()).exp());
            Fact {
                object: votes[0].object,
                result: odds > 0.0,
                confidence,
                players: once_each(votes).count(),
                phrases,
            }
        };
        self.by_object().map(fact).collect()
    }

    fn by_object(&self) -> impl Iterator<Item = &[Vote]> {
        self.0.chunk_by(|a, b| a.object == b.object)
    }
}

fn once_each(votes: &[Vote]) -> impl Iterator<Item = &Vote> {
    votes.chunk_by(|a, b| a.voter.player == b.voter.player).map(|own| &own[0])
}

/// `None` for a card kept open in a turn with no flip at all, which says no more than a coin.
fn flip_weight(exchange: &Exchange, card: u8) -> Option<i32> {
    let Exchange { before, after, secret, own, .. } = *exchange;
    let (turned, valid) = ((after - before) | (before - after), exchange.is_valid());
    Some(match turned.has(card) {
        _ if before.has(card) && after.has(card) => STILL_COVERED,
        _ if turned.count() == 0 => return None,
        true if card == secret && !valid => THIN,
        true if card == own || !valid => LOOSE,
        true => FLIPPED,
        false if !valid => KEPT_INVALID,
        false if card == secret || turned.count() == 1 => THIN,
        false if card == own => LOOSE,
        false => KEPT,
    })
}

/// Each topic's facts, with each player trusted as far as they agreed with others over all topics.
pub fn settle<'a>(
    corpus: &'a Corpus,
    topics: &'a BTreeMap<Topic, Vec<&'a Turn>>,
) -> impl Iterator<Item = (&'a Topic, &'a [&'a Turn], Vec<Fact>)> {
    let mut standings = Standings::default();
    for turns in topics.values() {
        Ballot::new(corpus, turns).check(&mut standings);
    }
    topics
        .iter()
        .map(move |(topic, turns)| (topic, turns.as_slice(), Ballot::new(corpus, turns).facts(&standings)))
}

/// Of cards that shared a board when a topic came up: one that likely has it, and one that likely lacks it.
pub fn pairs<'a>(corpus: &Corpus, turns: &[&Turn], facts: &'a [Fact]) -> Vec<(&'a Fact, &'a Fact)> {
    let (mut seen, mut pairs) = (HashSet::default(), Vec::new());
    for turn in turns {
        let known = corpus
            .board(turn)
            .iter()
            .filter_map(|object| facts.binary_search_by_key(object, |fact| fact.object).ok());
        let (have, lack): (Vec<_>, Vec<_>) =
            known.map(|at| &facts[at]).filter(|fact| fact.confidence >= LIKELY).partition(|fact| fact.result);
        let all = have.iter().flat_map(|&has| lack.iter().map(move |&lacks| (has, lacks)));
        pairs.extend(all.filter(|(has, lacks)| seen.insert((has.object, lacks.object))));
    }
    pairs
}
