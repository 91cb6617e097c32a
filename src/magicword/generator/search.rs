//! Improves a grid by small random changes, keeping each one that does not lower its score.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::Memory;
use super::bigram::Bigrams;
use super::model::{Draft, Model, TileId};
use crate::magicword::grid::{CELLS, NEIGHBOURS, cells};
use crate::magicword::lexicon::{Index, Lexicon, Rank};
use crate::magicword::solver::Solver;

const MOVES: usize = 600;
/// A grid that is still far short of the goal gets so many in all.
const MAX_MOVES: usize = 1800;
/// The first moves draw whole new grids, since small changes seldom make up for a poor start.
const FRESH_STARTS: usize = 40;
/// Bounds the work on one grid, since words such as `aaaaaa` can have millions of paths.
const MAX_SOLVER_STEPS: u64 = 3_000_000;
/// Words past this many times a bigram grid's mean add no score, so that grids are alike in size.
const GOAL_FACTOR: f32 = 3.0;
const MIN_GOAL: usize = 60;
/// What a word, a common word and a root that no earlier grid held add to a grid's score.
const WORD_SCORE: usize = 2;
const COMMON_WORD_SCORE: usize = 1;
const NEW_ROOT_SCORE: usize = 32;

pub struct Search<'a> {
    index: &'a Index,
    model: &'a Model,
    /// Finds only words that are not obscure, so that no grid is chosen for its obscure ones.
    solver: Solver<'a>,
    bigrams: Bigrams,
    new_roots: Vec<u32>,
}

impl<'a> Search<'a> {
    pub fn new(lexicon: &'a Lexicon) -> Self {
        let (index, model) = (lexicon.index(), lexicon.model());
        let (solver, bigrams) = (Solver::new(index.known()), Bigrams::new(model, 0.0));
        Self { index, model, solver, bigrams, new_roots: Vec::new() }
    }

    /// Returns the best grid found by changing the `free` cells, keeping only `allowed` grids.
    pub fn improve(
        &mut self,
        mut best: Draft,
        free: &[usize],
        memory: &Memory,
        allowed: impl Fn(&Draft) -> bool,
        rng: &mut impl Rng,
    ) -> Draft {
        let goal = *self.model.goal.get_or_init(|| self.find_goal());
        let limit = self.solver.steps() + MAX_SOLVER_STEPS;
        let (mut best_score, mut words) = self.score(&best, goal, memory);
        let pinned = std::array::from_fn(|cell| (!free.contains(&cell)).then_some(best[cell]));
        for step in 0..MAX_MOVES {
            if step >= MOVES && words >= goal * 3 / 4 {
                break;
            }
            let draft = if step < FRESH_STARTS {
                self.bigrams.draw(pinned, rng)
            } else {
                self.mutate(best, free, rng)
            };
            let Some(draft) = draft.filter(|_| self.solver.steps() < limit) else { break };
            if draft != best {
                let (score, count) = self.score(&draft, goal, memory);
                if score >= best_score && allowed(&draft) {
                    (best, best_score, words) = (draft, score, count);
                }
            }
        }
        best
    }

    pub fn remember(&mut self, draft: &Draft, memory: &mut Memory) {
        memory
            .add(self.solver.solve(self.model.cells(draft)).iter().flat_map(|&word| self.index.roots(word)));
    }

    /// Swaps two tiles or redraws one, usually by its neighbours and sometimes uniformly.
    fn mutate(&self, mut draft: Draft, free: &[usize], rng: &mut impl Rng) -> Option<Draft> {
        let &cell = free.choose(rng)?;
        match rng.random_range(0..10) {
            0..3 => draft.swap(cell, *free.choose(rng)?),
            3 => draft[cell] = rng.random_range(0..self.model.counts().len()) as TileId,
            _ => draft[cell] = self.bigrams.next_to(cells(NEIGHBOURS[cell]).map(|near| draft[near]), rng)?,
        }
        Some(draft)
    }

    /// A grid's score, and how many words it has.
    fn score(&mut self, draft: &Draft, goal: usize, memory: &Memory) -> (usize, usize) {
        let words = self.solver.solve(self.model.cells(draft));
        let common = words.iter().filter(|&&word| self.index.rank(word) == Rank::Common).count();
        self.new_roots.clear();
        self.new_roots
            .extend(words.iter().flat_map(|&word| self.index.roots(word)).filter(|&root| !memory.has(root)));
        self.new_roots.sort_unstable();
        self.new_roots.dedup();
        // New roots are capped too, or the first grids, whose roots are all new, would be the largest.
        let score = WORD_SCORE * words.len().min(goal)
            + COMMON_WORD_SCORE * common.min(goal / 2)
            + NEW_ROOT_SCORE * self.new_roots.len().min(goal / 4);
        (score, words.len())
    }

    fn find_goal(&mut self) -> usize {
        let (bigrams, mut rng) = (Bigrams::new(self.model, 81.0), ChaCha8Rng::seed_from_u64(0));
        let (mut words, mut grids, limit) = (0, 0, self.solver.steps() + MAX_SOLVER_STEPS);
        while grids < 300 && self.solver.steps() < limit {
            let Some(draft) = bigrams.draw([None; CELLS], &mut rng) else { break };
            words += self.solver.solve(self.model.cells(&draft)).len();
            grids += 1;
        }
        ((GOAL_FACTOR * words as f32 / grids.max(1) as f32) as usize).max(MIN_GOAL)
    }
}
