//! Discriminative attributes, as in SemEval-2018 task 10: whether the first has what the second lacks.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use super::corpus::{Corpus, Turn};
use super::export::term;
use super::facts::{Fact, likely_on_board};
use super::topic::Topic;

/// The first, the second and the attribute.
pub type Triple = [String; 3];

/// Each has its label, or `None` where two relations or senses disagree on it.
#[derive(Default)]
pub struct Triples(BTreeMap<Triple, Option<bool>>);

impl Triples {
    /// Adds a topic's pairs with the label 1. As many others are drawn for 0, so that no attribute gives its label
    /// away: those where both have it, neither has, or only the second.
    pub fn add(&mut self, corpus: &Corpus, topic: &Topic, turns: &[&Turn], facts: &[Fact]) {
        let (mut telling, mut others) = (BTreeSet::new(), BTreeSet::new());
        for turn in turns {
            let known: Vec<_> = likely_on_board(corpus, turn, facts).collect();
            for (first, second) in known.iter().flat_map(|a| known.iter().map(move |b| (a, b))) {
                let set = if first.result && !second.result { &mut telling } else { &mut others };
                set.extend((first.object != second.object).then_some([first.object, second.object]));
            }
        }
        let drawn =
            others.into_iter().sample(&mut ChaCha8Rng::seed_from_u64(self.0.len() as u64), telling.len());
        for (pair, label) in
            telling.into_iter().map(|it| (it, true)).chain(drawn.into_iter().map(|it| (it, false)))
        {
            let [first, second] = pair.map(|object| term(&corpus.object(object).0.name));
            let known = self.0.entry([first, second, term(&topic.target)]).or_insert(Some(label));
            *known = known.filter(|&known| known == label);
        }
    }

    pub fn labelled(self) -> impl Iterator<Item = (Triple, bool)> {
        self.0.into_iter().filter_map(|(triple, label)| Some((triple, label?)))
    }
}
