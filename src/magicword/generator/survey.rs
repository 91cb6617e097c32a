//! Productivity and diversity over many grids: the paper's Figure 2.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use rand::Rng;

use super::{Error, Generator, Memory, Method};
use crate::magicword::lexicon::{Lexicon, Rank, WordId};
use crate::magicword::solver::{Encoded, Solver};
use crate::text::folding::letters;

pub const THRESHOLDS: [f32; 13] =
    [0.0, 10.0, 25.0, 40.0, 50.0, 60.0, 70.0, 75.0, 81.0, 85.0, 90.0, 95.0, 99.0];

#[derive(Clone, Debug, PartialEq)]
pub struct Measures {
    pub method: Method,
    pub threshold: f32,
    /// This and the next two are means per grid.
    pub forms: f32,
    pub combo_forms: f32,
    pub common: f32,
    /// The 5th and 95th percentiles of the forms in a grid.
    pub low: usize,
    pub high: usize,
    /// How many distinct roots the grids hold between them.
    pub roots: usize,
    /// The letters on none of the grids.
    pub lost: Vec<String>,
    /// On how many grids each other letter is.
    pub grids_with: BTreeMap<String, usize>,
}

/// Makes and solves `count` grids, calling `on_grid` after each.
pub fn measure(
    lexicon: &Lexicon,
    (method, threshold): (Method, f32),
    count: usize,
    rng: &mut impl Rng,
    on_grid: impl Fn(),
) -> Result<Measures, Error> {
    let (mut generator, mut memory) = (Generator::new(lexicon, method, threshold), Memory::default());
    let mut solver = Solver::new(lexicon.index().all());
    let (mut sizes, mut combo_forms, mut common) = (Vec::new(), 0, 0);
    let (mut roots, mut seen) = (HashSet::new(), BTreeMap::new());
    for _ in 0..count {
        let grid = generator.grid(&mut memory, rng)?;
        let words = solver.solve(Encoded::new(lexicon, &grid).cells());
        let pairs = roots_and_words(lexicon, words);
        sizes.push(words.len());
        common += words.iter().filter(|&&word| lexicon.index().rank(word) == Rank::Common).count();
        // As in the paper, a form counts once for each root that it shares with another form.
        combo_forms +=
            pairs.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).filter(|&forms| forms > 1).sum::<usize>();
        roots.extend(pairs.iter().map(|pair| pair.0));
        for letter in grid.0.iter().flat_map(|tile| letters(tile)).collect::<BTreeSet<_>>() {
            *seen.entry(letter.to_owned()).or_default() += 1;
        }
        on_grid();
    }
    sizes.sort_unstable();
    let mean = |total: usize| total as f32 / count.max(1) as f32;
    let percentile = |share: usize| sizes.get(count * share / 100).copied().unwrap_or(0);
    let mut lost: Vec<_> = lexicon
        .index()
        .alphabet
        .labels()
        .filter(|&letter| !seen.contains_key(letter))
        .map(str::to_owned)
        .collect();
    lost.sort();
    Ok(Measures {
        method,
        threshold,
        forms: mean(sizes.iter().sum()),
        combo_forms: mean(combo_forms),
        common: mean(common),
        low: percentile(5),
        high: percentile(95),
        roots: roots.len(),
        lost,
        grids_with: seen,
    })
}

fn roots_and_words(lexicon: &Lexicon, words: &[WordId]) -> Vec<(u32, WordId)> {
    let mut pairs: Vec<_> =
        words.iter().flat_map(|&word| lexicon.index().roots(word).map(move |root| (root, word))).collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}
