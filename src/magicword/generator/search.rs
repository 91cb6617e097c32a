//! Climbs from a grid to a better one, a cell at a time, with the solver as judge.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::Memory;
use super::bigram::Bigrams;
use super::model::{Draft, Model, TileId};
use crate::magicword::grid::{CELLS, NEIGHBOURS, cells};
use crate::magicword::lexicon::{Lexicon, Rank};
use crate::magicword::solver::Solver;

const MOVES: usize = 600;
/// The first moves are whole new grids, since a climb seldom leaves the hill that it starts on.
const FRESH_STARTS: usize = 40;
/// The solver's steps for one grid. A lexicon of words such as `aaaaaa` has millions of paths on each.
const EFFORT: u64 = 3_000_000;
/// Words stop counting at this many times a bigram grid's, which keeps grids alike in size.
const GOAL: f32 = 3.0;
const LEAST_GOAL: usize = 60;
/// What a word, a common word and a root that no earlier grid held add to a grid's score.
const WORD: usize = 2;
const COMMON: usize = 1;
const NEW_ROOT: usize = 16;

pub struct Search<'a> {
    lexicon: &'a Lexicon,
    model: &'a Model,
    /// Over the words that are not obscure: no grid is built on the others.
    solver: Solver<'a>,
    bigrams: Bigrams,
    new_roots: Vec<u32>,
}

impl<'a> Search<'a> {
    pub fn new(lexicon: &'a Lexicon) -> Self {
        let model = lexicon.model();
        let (solver, bigrams) = (Solver::new(model.known(lexicon)), Bigrams::new(model, 0.0));
        Self { lexicon, model, solver, bigrams, new_roots: Vec::new() }
    }

    /// Changes only the `free` cells, and passes only through `allowed` grids.
    pub fn climb(
        &mut self,
        mut best: Draft,
        free: &[usize],
        memory: &Memory,
        allowed: impl Fn(&Draft) -> bool,
        rng: &mut impl Rng,
    ) -> Draft {
        let goal = *self.model.goal.get_or_init(|| self.find_goal());
        let limit = self.solver.steps() + EFFORT;
        let mut top = self.score(&best, goal, memory);
        let pinned = std::array::from_fn(|cell| (!free.contains(&cell)).then_some(best[cell]));
        for step in 0..MOVES {
            let draft = if step < FRESH_STARTS {
                self.bigrams.draw(pinned, rng)
            } else {
                self.nearby(best, free, rng)
            };
            let Some(draft) = draft.filter(|_| self.solver.steps() < limit) else { break };
            if draft != best {
                let score = self.score(&draft, goal, memory);
                if score >= top && allowed(&draft) {
                    (best, top) = (draft, score);
                }
            }
        }
        best
    }

    pub fn remember(&mut self, draft: &Draft, memory: &mut Memory) {
        memory.add(
            self.solver.solve(self.model.cells(draft)).iter().flat_map(|&word| self.lexicon.roots(word)),
        );
    }

    /// The grid with two tiles swapped, or one drawn anew: by its neighbours, or now and then blindly.
    fn nearby(&self, mut draft: Draft, free: &[usize], rng: &mut impl Rng) -> Option<Draft> {
        let &cell = free.choose(rng)?;
        match rng.random_range(0..10) {
            0..3 => draft.swap(cell, *free.choose(rng)?),
            3 => draft[cell] = rng.random_range(0..self.model.counts().len()) as TileId,
            _ => draft[cell] = self.bigrams.next_to(cells(NEIGHBOURS[cell]).map(|near| draft[near]), rng)?,
        }
        Some(draft)
    }

    fn score(&mut self, draft: &Draft, goal: usize, memory: &Memory) -> usize {
        let words = self.solver.solve(self.model.cells(draft));
        let common = words.iter().filter(|&&word| self.lexicon.rank(word) == Rank::Common).count();
        self.new_roots.clear();
        self.new_roots.extend(
            words.iter().flat_map(|&word| self.lexicon.roots(word)).filter(|&root| !memory.has(root)),
        );
        self.new_roots.sort_unstable();
        self.new_roots.dedup();
        // While nearly all roots are new, they would outbid the goal and make the first grids the largest.
        WORD * words.len().min(goal)
            + COMMON * common.min(goal / 2)
            + NEW_ROOT * self.new_roots.len().min(goal / 4)
    }

    fn find_goal(&mut self) -> usize {
        let (bigrams, mut rng) = (Bigrams::new(self.model, 81.0), ChaCha8Rng::seed_from_u64(0));
        let (mut words, mut grids, limit) = (0, 0, self.solver.steps() + EFFORT);
        while grids < 300 && self.solver.steps() < limit {
            let Some(draft) = bigrams.draw([None; CELLS], &mut rng) else { break };
            words += self.solver.solve(self.model.cells(&draft)).len();
            grids += 1;
        }
        ((GOAL * words as f32 / grids.max(1) as f32) as usize).max(LEAST_GOAL)
    }
}
