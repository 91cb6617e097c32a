//! The paper's generator: each letter is drawn by the bigrams that it makes with its placed neighbours.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::model::{Draft, Model, TileId};
use crate::magicword::grid::{CELLS, NEIGHBOURS, cells};

type Weights = Vec<(TileId, u64)>;

pub struct Bigrams {
    /// For each tile, the tiles that stand before or after it, and how often.
    beside: Vec<Weights>,
    /// Each tile's total weight, which is what a cell with no placed neighbour is drawn by.
    totals: Weights,
}

impl Bigrams {
    /// Leaves out the rarest `threshold` per cent of the bigrams, but never all.
    pub fn new(model: &Model, threshold: f32) -> Self {
        let all = model.bigrams();
        let dropped = ((all.len() as f32 * threshold / 100.0) as usize).min(all.len().saturating_sub(1));
        let mut beside = vec![Weights::new(); model.counts().len()];
        for &([a, b], count) in &all[dropped..] {
            beside[usize::from(a)].push((b, count));
            beside[usize::from(b)].push((a, count));
        }
        let totals = if all.is_empty() {
            (0..).zip(model.counts()).collect()
        } else {
            (0..).zip(&beside).map(|(tile, weights)| (tile, total(weights))).collect()
        };
        Self { beside, totals }
    }

    /// Fills the empty cells in a random order. `None` for a lexicon without words.
    pub fn draw(&self, mut placed: [Option<TileId>; CELLS], rng: &mut impl Rng) -> Option<Draft> {
        let mut order: [usize; CELLS] = std::array::from_fn(|cell| cell);
        order.shuffle(rng);
        for cell in order {
            if placed[cell].is_none() {
                placed[cell] =
                    Some(self.next_to(cells(NEIGHBOURS[cell]).filter_map(|near| placed[near]), rng)?);
            }
        }
        Some(placed.map(Option::unwrap_or_default))
    }

    pub fn next_to(&self, neighbours: impl Iterator<Item = TileId>, rng: &mut impl Rng) -> Option<TileId> {
        // Drawing a neighbour by its total, then one of its bigrams, weights each tile by the sum of
        // its bigrams with all the neighbours.
        let known: Vec<_> = neighbours.map(usize::from).filter(|&tile| tile < self.beside.len()).collect();
        let neighbour = known.choose_weighted(rng, |&tile| self.totals[tile].1).ok();
        let weights = neighbour.map(|&tile| &self.beside[tile]).filter(|weights| !weights.is_empty());
        weights.unwrap_or(&self.totals).choose_weighted(rng, |&(_, count)| count).ok().map(|&(tile, _)| tile)
    }
}

fn total(weights: &Weights) -> u64 {
    weights.iter().map(|(_, count)| count).sum()
}
