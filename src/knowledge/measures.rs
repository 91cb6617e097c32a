//! The paper's measures (section 5), and typicality.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use jiff::{SignedDuration, Timestamp};
use strum::VariantArray;

use super::assertions::{Exchange, Weight};
use super::log::Record;
use crate::finditout::game::Cards;
use crate::finditout::question::Relation;

/// A pair that starts again within this time has played again.
const REPLAY_WINDOW: SignedDuration = SignedDuration::from_hours(1);

#[derive(Default)]
pub struct Stats {
    games: usize,
    solo_games: usize,
    players: HashSet<String>,
    turns: usize,
    /// By relation and weight.
    counts: BTreeMap<Relation, [usize; 4]>,
    /// For each timed game of two, its assertions a minute: all of them, and the valid ones.
    rates: Vec<[f64; 2]>,
    timed_assertions: f64,
    hours: HashMap<String, f64>,
    games_by_pair: HashMap<[String; 2], Vec<(Timestamp, Timestamp)>>,
}

impl Stats {
    pub fn add(&mut self, record: &Record) {
        for (exchange, _) in record.exchanges() {
            let counts = self.counts.entry(exchange.relation).or_default();
            exchange.assertions().for_each(|assertion| counts[assertion.weight as usize] += 1);
        }
        (self.games, self.turns) = (self.games + 1, self.turns + record.turns.len());
        self.solo_games += usize::from(record.bot.is_some());
        let (Some(span), Some(minutes), Some(rates)) =
            (record.started.zip(record.ended), minutes(record), rates(record))
        else {
            return;
        };
        // An erased player has no name, so each of their games counts as a different player's.
        let mut pair = [0, 1].map(|player| match record.players[player].as_str() {
            "" => format!("\0{} {player}", self.games),
            name => name.to_owned(),
        });
        let counts = |&player: &usize| {
            record.bot != Some(player) && (record.withheld == 0 || !record.players[player].is_empty())
        };
        self.players.extend((0..2).filter(counts).map(|player| pair[player].clone()));
        // The measures of time are of two people's whole games.
        if record.bot.is_some() || record.withheld > 0 {
            return;
        }
        self.rates.push(rates);
        self.timed_assertions += rates[0] * minutes;
        for player in &pair {
            *self.hours.entry(player.clone()).or_default() += minutes / 60.0;
        }
        pair.sort();
        self.games_by_pair.entry(pair).or_default().push(span);
    }

    pub fn by_weight(&self, relation: Relation) -> [usize; 4] {
        self.counts.get(&relation).copied().unwrap_or_default()
    }

    /// Each measure's name and value.
    pub fn report(mut self) -> Vec<(String, f64)> {
        let ratio = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.0 };
        let total_of =
            |weight: Weight| self.counts.values().map(|counts| counts[weight as usize]).sum::<usize>() as f64;
        let assertions: f64 = Weight::VARIANTS.iter().copied().map(total_of).sum();
        let (timed, hours) = (self.rates.len() as f64, self.hours.values().sum::<f64>());
        let mean = |value: &dyn Fn(&[f64; 2]) -> f64| ratio(self.rates.iter().map(value).sum(), timed);
        let rate = mean(&|rates| rates[0]);
        let replays: usize = self.games_by_pair.values_mut().map(|games| replays(games)).sum();
        let (throughput, lifetime) =
            (ratio(self.timed_assertions, hours), ratio(hours, self.hours.len() as f64));
        let totals = [
            ("games", self.games as f64),
            ("turns", self.turns as f64),
            ("players", self.players.len() as f64),
            ("assertions", assertions),
            ("assertions a minute", rate),
            ("assertions a minute, standard deviation", mean(&|rates| (rates[0] - rate).powi(2)).sqrt()),
            ("valid assertions a minute", mean(&|rates| rates[1])),
            ("share invalid", ratio(total_of(Weight::I), assertions)),
            ("replay rate", ratio(replays as f64, timed)),
            ("throughput, assertions a human hour", throughput),
            ("average lifetime play, hours", lifetime),
            ("expected contribution, assertions a player", throughput * lifetime),
            ("solo games", self.solo_games as f64),
        ];
        let mut report: Vec<_> = totals.map(|(name, value)| (name.to_owned(), value)).into();
        report
            .extend(Weight::VARIANTS.iter().map(|&weight| (format!("weight {weight:?}"), total_of(weight))));
        for (relation, counts) in &self.counts {
            let cell =
                |&weight: &Weight| (format!("{relation:?} {weight:?}"), counts[weight as usize] as f64);
            report.extend(Weight::VARIANTS.iter().map(cell));
        }
        report
    }
}

fn minutes(record: &Record) -> Option<f64> {
    Some(record.ended?.duration_since(record.started?).as_secs_f64() / 60.0).filter(|&minutes| minutes > 0.0)
}

/// A timed game's assertions a minute: all of them, and the valid ones.
pub fn rates(record: &Record) -> Option<[f64; 2]> {
    let (minutes, exchanges) = (minutes(record)?, || record.exchanges().map(|(exchange, _)| exchange));
    let all: usize = exchanges().map(|exchange| exchange.judged.count()).sum();
    let valid = exchanges().filter(Exchange::is_valid).map(|exchange| exchange.judged.count()).sum();
    Some([all, valid].map(|count| count as f64 / minutes))
}

/// How many games began soon after the one before had ended.
pub fn replays(games: &mut [(Timestamp, Timestamp)]) -> usize {
    games.sort();
    games.windows(2).filter(|pair| pair[1].0.duration_since(pair[0].1) <= REPLAY_WINDOW).count()
}

/// For two objects: how many players' boards held both, and on how many both stayed open to the end.
#[derive(Default)]
pub struct Typicality(HashMap<(u32, u32), [u32; 2]>);

impl Typicality {
    /// Counts each board that ended with some cards covered and the opponent's card open.
    /// The player's own card is left out, since it was never a candidate.
    pub fn add(&mut self, record: &Record, objects: &[u32]) {
        for asker in 0..2 {
            let flips = record.exchanges().map(|(exchange, _)| exchange);
            let last = flips.filter(|exchange| exchange.asker == asker && exchange.judged.count() > 0).last();
            let Some(last) = last.filter(|last| last.is_valid() && last.after.count() > 0) else { continue };
            let cards = last.judged - Cards::from_iter([last.own]);
            for (a, b) in cards.each().flat_map(|a| cards.each().filter(move |&b| a < b).map(move |b| (a, b)))
            {
                let [first, second] = [a, b].map(|card| objects[usize::from(card)]);
                let [boards, open] = self.0.entry((first.min(second), first.max(second))).or_default();
                (*boards, *open) = (*boards + 1, *open + u32::from(!last.after.has(a) && !last.after.has(b)));
            }
        }
    }

    /// The pairs that ever stayed open together, those that did so most often first.
    pub fn pairs(self) -> Vec<((u32, u32), [u32; 2])> {
        let mut pairs: Vec<_> = self.0.into_iter().filter(|(_, [_, open])| *open > 0).collect();
        pairs.sort_unstable_by_key(|&(pair, [boards, open])| (std::cmp::Reverse(open), boards, pair));
        pairs
    }
}
