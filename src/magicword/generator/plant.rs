//! Lays given words on a grid, sharing tiles where they can.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::magicword::grid::{CELLS, NEIGHBOURS, cells};

/// Many short searches find a layout far sooner than a long one, which seldom moves its first word.
pub const RESTARTS: usize = 60;
const MAX_STEPS: usize = 4000;

/// The tiles that the words need, and empty cells elsewhere.
pub type Pins = [Option<String>; CELLS];

/// Finds a layout that holds all the words.
///
/// # Errors
/// The indices of a minimal set of the words for which no layout was found.
pub fn lay_out(words: &[Vec<String>], rng: &mut impl Rng) -> Result<Pins, Vec<usize>> {
    let mut fit = |indices: &[usize]| {
        fit(&indices.iter().map(|&index| words[index].as_slice()).collect::<Vec<_>>(), RESTARTS, rng)
    };
    let mut clash: Vec<_> = (0..words.len()).collect();
    if let Some(pins) = fit(&clash) {
        return Ok(pins);
    }
    for index in (0..words.len()).rev() {
        let others: Vec<_> = clash.iter().copied().filter(|&other| other != index).collect();
        if fit(&others).is_none() {
            clash = others;
        }
    }
    Err(clash)
}

pub fn fit(words: &[&[String]], restarts: usize, rng: &mut impl Rng) -> Option<Pins> {
    let mut labels: Vec<_> = words.iter().copied().flatten().collect();
    labels.sort_unstable();
    labels.dedup();
    let number = |label| labels.partition_point(|&other| other < label);
    let mut words: Vec<Vec<_>> = words.iter().map(|word| word.iter().map(number).collect()).collect();
    let most = |tile| {
        words.iter().map(|word| word.iter().filter(|&&other| other == tile).count()).max().unwrap_or(0)
    };
    let needed: Vec<_> = (0..labels.len()).map(|tile| most(tile) as i32).collect();
    let spare = CELLS as i32 - needed.iter().sum::<i32>();
    if spare < 0 {
        return None;
    }
    (0..restarts).find_map(|_| {
        words.shuffle(rng);
        words.sort_by_key(|word| Reverse(word.len() / 3));
        let mut order: [usize; CELLS] = std::array::from_fn(|cell| cell);
        order.shuffle(rng);
        let mut layout = Layout { tiles: [None; CELLS], needed: needed.clone(), spare, order, steps: 0 };
        layout
            .place(&[], 0, 0, &words)
            .then(|| layout.tiles.map(|tile| tile.map(|tile| labels[tile].clone())))
    })
}

struct Layout {
    tiles: [Option<usize>; CELLS],
    /// How many more of each tile must be placed, at the least.
    needed: Vec<i32>,
    /// How many cells are left for tiles beyond those.
    spare: i32,
    order: [usize; CELLS],
    steps: usize,
}

impl Layout {
    /// Places the rest of a word from one of the `near` cells, then the `later` words.
    /// Returns whether they all fit.
    fn place(&mut self, rest: &[usize], near: u16, used: u16, later: &[Vec<usize>]) -> bool {
        let Some((&tile, rest)) = rest.split_first() else {
            return later.split_first().is_none_or(|(word, later)| self.place(word, u16::MAX, 0, later));
        };
        self.steps += 1;
        if self.steps > MAX_STEPS {
            return false;
        }
        let open = near & !used;
        if cells(open).any(|cell| {
            self.tiles[cell] == Some(tile) && self.place(rest, NEIGHBOURS[cell], used | 1 << cell, later)
        }) {
            return true;
        }
        let cost = i32::from(self.needed[tile] <= 0);
        (self.needed[tile], self.spare) = (self.needed[tile] - 1, self.spare - cost);
        for cell in self.order {
            if self.spare >= 0 && open >> cell & 1 == 1 && self.tiles[cell].is_none() {
                self.tiles[cell] = Some(tile);
                if self.place(rest, NEIGHBOURS[cell], used | 1 << cell, later) {
                    return true;
                }
                self.tiles[cell] = None;
            }
        }
        (self.needed[tile], self.spare) = (self.needed[tile] + 1, self.spare + cost);
        false
    }
}
