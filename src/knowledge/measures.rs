//! The paper's measures (section 5), and typicality.

use std::collections::BTreeMap;

use foldhash::HashMap;
use jiff::{SignedDuration, Timestamp};
use rand::{Rng, RngExt};
use strum::VariantArray;

use super::assertions::Weight;
use super::log::Record;
use crate::finditout::game::Cards;
use crate::finditout::question::Relation;

/// A pair that starts again within this time has played again.
const REPLAY_WINDOW: SignedDuration = SignedDuration::from_hours(1);
const AUDIT_SAMPLE: usize = 10;

#[derive(Default)]
pub struct Stats {
    games: usize,
    turns: usize,
    /// By relation and weight.
    counts: BTreeMap<Relation, [usize; 4]>,
    /// For each timed game, its assertions a minute: all of them, and the valid ones.
    rates: Vec<[f64; 2]>,
    timed_assertions: usize,
    hours: HashMap<String, f64>,
    games_by_pair: HashMap<[String; 2], Vec<(Timestamp, Timestamp)>>,
}

impl Stats {
    pub fn add(&mut self, record: &Record) {
        let (mut all, mut valid) = (0, 0);
        for (exchange, _) in record.exchanges() {
            let counts = self.counts.entry(exchange.relation).or_default();
            exchange.assertions().for_each(|assertion| counts[assertion.weight as usize] += 1);
            all += exchange.judged.count();
            valid += exchange.judged.count() * usize::from(exchange.is_valid());
        }
        (self.games, self.turns) = (self.games + 1, self.turns + record.turns.len());
        let Some((started, ended)) =
            record.started.zip(record.ended).filter(|(started, ended)| started < ended)
        else {
            return;
        };
        let minutes = ended.duration_since(started).as_secs_f64() / 60.0;
        self.rates.push([all, valid].map(|count| count as f64 / minutes));
        self.timed_assertions += all;
        // An erased player has no name, so each of their games counts as a different player's.
        let mut pair = [0, 1].map(|player| match record.players[player].as_str() {
            "" if record.bot != Some(player) => format!("\0{} {player}", self.games),
            name => name.to_owned(),
        });
        for player in (0..2).filter(|&player| record.bot != Some(player)) {
            *self.hours.entry(pair[player].clone()).or_default() += minutes / 60.0;
        }
        pair.sort();
        self.games_by_pair.entry(pair).or_default().push((started, ended));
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
        let mut replays = 0;
        for games in self.games_by_pair.values_mut() {
            games.sort();
            replays +=
                games.windows(2).filter(|pair| pair[1].0.duration_since(pair[0].1) <= REPLAY_WINDOW).count();
        }
        let (throughput, lifetime) =
            (ratio(self.timed_assertions as f64, hours), ratio(hours, self.hours.len() as f64));
        let totals = [
            ("games", self.games as f64),
            ("turns", self.turns as f64),
            ("players", self.hours.len() as f64),
            ("assertions", assertions),
            ("assertions a minute", rate),
            ("assertions a minute, standard deviation", mean(&|rates| (rates[0] - rate).powi(2)).sqrt()),
            ("valid assertions a minute", mean(&|rates| rates[1])),
            ("share invalid", ratio(total_of(Weight::I), assertions)),
            ("replay rate", ratio(replays as f64, timed)),
            ("throughput, assertions a human hour", throughput),
            ("average lifetime play, hours", lifetime),
            ("expected contribution, assertions a player", throughput * lifetime),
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

/// A uniform random sample of ten valid assertions of each relation.
pub struct Audit<T>(BTreeMap<Relation, (usize, Vec<T>)>);

impl<T> Default for Audit<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Audit<T> {
    pub fn offer(&mut self, relation: Relation, row: impl FnOnce() -> T, rng: &mut impl Rng) {
        let (seen, kept) = self.0.entry(relation).or_default();
        *seen += 1;
        if kept.len() < AUDIT_SAMPLE {
            kept.push(row());
        } else if let Some(place) = kept.get_mut(rng.random_range(0..*seen)) {
            *place = row();
        }
    }

    pub fn rows(self) -> impl Iterator<Item = T> {
        self.0.into_values().flat_map(|(_, kept)| kept)
    }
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
