//! Chooses a board's cards (the paper's Algorithms 1 and 2).

use std::collections::HashSet;
use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::deck::Deck;

pub const SIZES: [usize; 4] = [8, 16, 24, 32];

/// A card on a board. A game keeps its own copy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Card {
    pub name: String,
    pub sense: String,
    pub definition: String,
    pub picture: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub credit: String,
    /// An uploaded picture's file, which is fetched for drawing.
    #[serde(skip)]
    pub uploaded_picture: Option<Arc<[u8]>>,
}

impl Card {
    /// The card for an entry, with the entry's first picture.
    pub fn of(entry: &super::deck::Entry) -> Self {
        let (name, sense, definition, credit) =
            (entry.name.clone(), entry.sense.clone(), entry.definition.clone(), entry.credit.clone());
        Self {
            name,
            sense,
            definition,
            credit,
            picture: entry.pictures.first().cloned().unwrap_or_default(),
            uploaded_picture: None,
        }
    }
}

/// How the results of earlier games influence a deal.
#[derive(Clone, Debug, Default)]
pub struct DealBias {
    /// The entry to build the board around, in place of a random one.
    pub seed: Option<usize>,
    /// Pictures that players found wrong. A card with no other is not dealt.
    pub retired: HashSet<String>,
}

/// Deals `count` cards, more alike as `difficulty` nears 1. `None` when the deck has too few.
pub fn deal(
    deck: &Deck,
    count: usize,
    difficulty: f64,
    bias: &DealBias,
    rng: &mut impl Rng,
) -> Option<Vec<Card>> {
    let difficulty = difficulty.clamp(0.0, 1.0);
    let seed = (!deck.entries.is_empty()).then(|| rng.random_range(0..deck.entries.len()))?;
    let ranked = by_relatedness(deck, bias.seed.unwrap_or(seed), rng);
    let (pool, rest) = ranked.split_at(pool_size(count, difficulty).min(ranked.len()));

    let (mut chosen, mut cards) = (Vec::new(), Vec::new());
    for index in
        bias.seed.into_iter().chain(gaussian_order(pool, difficulty, rng)).chain(rest.iter().copied())
    {
        let entry = &deck.entries[index];
        let clashes =
            chosen.iter().any(|other| usize::from(*other) == index || entry.excludes.contains(other));
        let pictures: Vec<_> = entry.pictures.iter().filter(|&name| !bias.retired.contains(name)).collect();
        if let Some(&picture) = pictures.choose(rng).filter(|_| !clashes) {
            chosen.push(index as u16);
            cards.push(Card { picture: picture.clone(), ..Card::of(entry) });
        }
        if cards.len() == count {
            return Some(cards);
        }
    }
    None
}

/// With the paper's fixed pool of 100, difficulty hardly changes a board, so the pool shrinks as it rises.
fn pool_size(count: usize, difficulty: f64) -> usize {
    let (tightest, widest) = (1.5 * count as f64, 400.0);
    (tightest * (widest / tightest).powf(1.0 - difficulty)) as usize
}

/// Algorithm 1: the seed, its neighbours, then theirs, and last whatever is related to none of them.
fn by_relatedness(deck: &Deck, seed: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut listed = vec![false; deck.entries.len()];
    let mut add = |ranked: &mut Vec<usize>, index: usize| {
        if !std::mem::replace(&mut listed[index], true) {
            ranked.push(index);
        }
    };
    let mut ranked = Vec::new();
    add(&mut ranked, seed);
    let mut next = 0;
    while next < ranked.len() && ranked.len() < 400 {
        for &index in &deck.entries[ranked[next]].related {
            add(&mut ranked, usize::from(index));
        }
        next += 1;
    }
    let mut others: Vec<_> = (0..deck.entries.len()).collect();
    others.shuffle(rng);
    for index in others {
        add(&mut ranked, index);
    }
    ranked
}

/// Algorithm 2: draws the pool in a random order, with Gaussian weights that peak nearer the seed as
/// difficulty rises.
fn gaussian_order(pool: &[usize], difficulty: f64, rng: &mut impl Rng) -> Vec<usize> {
    let size = pool.len() as f64;
    let (mean, deviation) = (size * (1.0 - difficulty), size / 3.0);
    let weight = |rank: usize| (-((rank as f64 - mean) / deviation).powi(2) / 2.0).exp();
    // Sorting by exponential waiting times is weighted sampling without replacement.
    let mut drawn: Vec<_> =
        (0..pool.len()).map(|rank| (-rng.random::<f64>().ln() / weight(rank), pool[rank])).collect();
    drawn.sort_by(|a, b| a.0.total_cmp(&b.0));
    drawn.into_iter().map(|(_, index)| index).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;

    fn board(count: usize, difficulty: f64, seed: u64) -> Vec<u16> {
        let deck = Deck::everyday();
        let cards = deal(deck, count, difficulty, &DealBias::default(), &mut ChaCha8Rng::seed_from_u64(seed))
            .unwrap();
        cards
            .iter()
            .map(|card| deck.entries.iter().position(|entry| entry.name == card.name).unwrap() as u16)
            .collect()
    }

    proptest! {
        #![proptest_config(crate::property_tests::seeded(256))]
        #[test]
        fn a_board_is_full_and_its_cards_are_distinct(size in 0..4usize, difficulty in 0.0..=1.0, seed: u64) {
            let board = board(SIZES[size], difficulty, seed);
            prop_assert_eq!(board.len(), SIZES[size]);
            for (place, &card) in board.iter().enumerate() {
                let excludes = &Deck::everyday().entries[usize::from(card)].excludes;
                prop_assert!(!board[..place].contains(&card));
                prop_assert!(board[..place].iter().all(|other| !excludes.contains(other)));
            }
        }
    }

    #[test]
    fn harder_boards_hold_closer_cards() {
        let close_pairs = |difficulty| {
            let count = |board: Vec<u16>| {
                let near = |&card: &u16| &Deck::everyday().entries[usize::from(card)].related[..30];
                board.iter().flat_map(near).filter(|other| board.contains(other)).count()
            };
            (0..50).map(|seed| count(board(16, difficulty, seed))).sum::<usize>()
        };
        assert!(close_pairs(0.9) > 2 * close_pairs(0.2));
    }

    #[test]
    fn a_deck_that_is_too_small_deals_nothing() {
        let deck = Deck::everyday();
        assert_eq!(
            deal(deck, deck.entries.len() + 1, 0.5, &DealBias::default(), &mut ChaCha8Rng::seed_from_u64(0)),
            None
        );
    }

    #[test]
    fn a_board_holds_its_seed_and_no_retired_picture() {
        let deck = Deck::everyday();
        let retired = deck.entries[1..400].iter().map(|entry| entry.pictures[0].clone()).collect();
        let bias = DealBias { seed: Some(0), retired };
        let cards = deal(deck, 32, 0.9, &bias, &mut ChaCha8Rng::seed_from_u64(0)).unwrap();
        assert_eq!(cards[0].name, deck.entries[0].name);
        assert!(cards.iter().all(|card| !bias.retired.contains(&card.picture)));
    }
}
