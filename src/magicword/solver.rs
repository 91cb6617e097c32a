//! Finds every word on a grid.
//!
//! A depth-first search spends its time on mispredicted branches. This one keeps unfinished paths on a
//! stack and moves a batch of them one cell each, keeping or dropping a result by arithmetic alone.

use super::grid::{CELLS, Grid, NEIGHBOURS};
use super::lexicon::trie::{self, COMMON_LETTERS, Node, Trie};
use super::lexicon::{Entry, Letter, Lexicon, WordId, Words};

const BATCH: usize = 128;

/// The letters of each cell.
pub type Cells<'a> = [&'a [Letter]; CELLS];

/// A path that is a prefix of some word.
#[derive(Clone, Copy, Default)]
struct PartialPath {
    node: Node,
    used: u16,
    /// The cells still to be explored as its next step.
    next: u16,
}

/// What the search looks up about one grid.
struct GridTables<'a> {
    cells: Cells<'a>,
    bits: [u32; CELLS],
    /// Cells that need `Trie::follow`: those with a rare letter or with several letters.
    slow: u16,
    /// For each byte of a node's bits, the cells that start with one of its letters.
    starting: [[u16; 256]; 4],
}

impl<'a> GridTables<'a> {
    fn new(cells: Cells<'a>) -> Self {
        let mut tables = Self { cells, bits: [0; CELLS], slow: 0, starting: [[0; 256]; 4] };
        let mut by_bit = [0; 32];
        for (cell, letters) in cells.iter().enumerate() {
            let Some(&first) = letters.first() else { continue };
            tables.bits[cell] = trie::bit(first);
            tables.slow |= u16::from(first >= COMMON_LETTERS || letters.len() > 1) << cell;
            by_bit[usize::from(first.min(COMMON_LETTERS))] |= 1 << cell;
        }
        for (table, by_bit) in tables.starting.iter_mut().zip(by_bit.chunks(8)) {
            for (bit, cells) in by_bit.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | cells);
            }
        }
        tables
    }

    /// The cells that can follow a prefix, wherever they lie.
    fn following(&self, node: Node) -> u16 {
        let [a, b, c, d] = node.bits.to_le_bytes().map(usize::from);
        self.starting[0][a] | self.starting[1][b] | self.starting[2][c] | self.starting[3][d]
    }
}

pub struct Solver<'a> {
    among: Words<'a>,
    stack: Vec<PartialPath>,
    /// A bit for each word that is found, by its number in the trie.
    seen: Vec<u64>,
    found: Vec<u32>,
    words: Vec<WordId>,
    steps: u64,
}

impl<'a> Solver<'a> {
    pub fn new(among: Words<'a>) -> Self {
        let seen = vec![0; among.trie.word_count.div_ceil(64)];
        Self { among, stack: Vec::new(), seen, found: Vec::new(), words: Vec::new(), steps: 0 }
    }

    /// How many steps it has taken so far, over all grids. A step adds one cell to one path.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Every word on the grid, once each.
    pub fn solve(&mut self, cells: Cells) -> &[WordId] {
        let (tables, root) = (GridTables::new(cells), self.among.trie.root);
        let starts = super::grid::cells(tables.following(root));
        self.stack.extend(starts.map(|cell| PartialPath { node: root, used: 0, next: 1 << cell }));
        let (mut unfinished, mut ends) = ([PartialPath::default(); 2 * BATCH], [0; BATCH]);
        while !self.stack.is_empty() {
            let from = self.stack.len().saturating_sub(BATCH);
            let (paths, words) =
                step(self.among.trie, &tables, &self.stack[from..], &mut unfinished, &mut ends);
            self.steps += (self.stack.len() - from) as u64;
            self.stack.truncate(from);
            self.stack.extend_from_slice(&unfinished[..paths]);
            self.keep_new(&mut ends[..words]);
        }
        self.words.clear();
        for number in self.found.drain(..) {
            self.seen[number as usize / 64] = 0;
            self.words.push(self.among.id(number));
        }
        &self.words
    }

    fn keep_new(&mut self, ends: &mut [u32]) {
        let mut new = 0;
        for at in 0..ends.len() {
            let number = ends[at];
            let (seen, bit) = (&mut self.seen[number as usize / 64], 1 << (number % 64));
            ends[new] = number;
            new += usize::from(*seen & bit == 0);
            *seen |= bit;
        }
        self.found.extend_from_slice(&ends[..new]);
    }
}

/// Extends each path by its next cell. Returns how many paths are unfinished, and how many words ended.
fn step(
    trie: &Trie,
    tables: &GridTables,
    batch: &[PartialPath],
    unfinished: &mut [PartialPath; 2 * BATCH],
    ends: &mut [u32; BATCH],
) -> (usize, usize) {
    let (mut paths, mut words) = (0, 0);
    // Every index is already in range: the `%` only lets the compiler drop the bounds check.
    for &path in batch {
        let cell = path.next.trailing_zeros() as usize % CELLS;
        let untried = path.next & path.next.wrapping_sub(1);
        unfinished[paths % (2 * BATCH)] = PartialPath { next: untried, ..path };
        paths += usize::from(untried != 0);

        let node = if tables.slow >> cell & 1 == 0 {
            trie.common_child(path.node, tables.bits[cell])
        } else if let Some(node) = trie.follow(path.node, tables.cells[cell]) {
            node
        } else {
            continue;
        };
        let used = path.used | 1 << cell;
        ends[words % BATCH] = node.before;
        words += usize::from(node.ends_word());

        let next = tables.following(node) & NEIGHBOURS[cell] & !used;
        unfinished[paths % (2 * BATCH)] = PartialPath { node, used, next };
        paths += usize::from(next != 0);
    }
    (paths, words)
}

/// A grid's tiles in a lexicon's letters.
pub struct Encoded([Vec<Letter>; CELLS]);

impl Encoded {
    pub fn new(lexicon: &Lexicon, grid: &Grid) -> Self {
        Self(grid.0.each_ref().map(|tile| lexicon.index().alphabet.encode(tile)))
    }

    pub fn cells(&self) -> Cells<'_> {
        self.0.each_ref().map(Vec::as_slice)
    }
}

/// Every playable word on the grid, sorted by `text`.
pub fn solutions<'a>(lexicon: &'a Lexicon, grid: &Grid) -> Vec<Entry<'a>> {
    let (index, mut solver) = (lexicon.index(), Solver::new(lexicon.index().all()));
    let shared = solver.solve(Encoded::new(lexicon, grid).cells()).iter().map(|&word| index.text(word));
    let added = lexicon.new_words().filter(|word| grid.path(word).is_some()).cloned();
    let mut all: Vec<_> = shared.chain(added).filter_map(|text| lexicon.entry(text)).collect();
    all.sort_by(|a, b| a.text.cmp(&b.text));
    all
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::Timestamp;
    use proptest::prelude::*;

    use super::*;
    use crate::magicword::attempt::{Attempt, Verdict};
    use crate::magicword::fixtures::word_list;
    use crate::magicword::puzzle::Puzzle;

    fn touch(a: usize, b: usize) -> bool {
        (a / 4).abs_diff(b / 4) <= 1 && (a % 4).abs_diff(b % 4) <= 1
    }

    fn has_path(grid: &Grid, rest: &str, path: &[usize]) -> bool {
        rest.is_empty()
            || (0..CELLS).filter(|cell| !path.contains(cell)).any(|cell| {
                path.last().is_none_or(|&last| touch(last, cell))
                    && rest
                        .strip_prefix(&grid.0[cell])
                        .is_some_and(|rest| has_path(grid, rest, &[path, &[cell]].concat()))
            })
    }

    proptest! {
        #![proptest_config(crate::property_tests::seeded(256))]
        #[test]
        fn lists_a_word_exactly_when_an_attempt_accepts_it(
            tiles in prop::array::uniform16("[abcé]|ab|cc|éab|z"),
            words in prop::collection::btree_set("[abcé]{1,6}", 1..150),
            many_letters in any::<bool>(),
        ) {
            // Padding with commoner letters makes the grid's letters rare, which tests the slow cells.
            let padding = ('а'..='ы').map(|letter| letter.to_string().repeat(60)).filter(|_| many_letters);
            let all: Vec<_> = words.iter().cloned().chain(padding.flat_map(|word| vec![word; 4])).collect();
            let (lexicon, grid) = (word_list(&all.join(" "), ""), Grid(tiles));

            let listed = solutions(&lexicon, &grid);
            let expected: Vec<_> = words.iter().filter(|w| w.chars().count() > 1 && has_path(&grid, w, &[])).collect();
            prop_assert_eq!(listed.iter().map(|found| &found.text).collect::<Vec<_>>(), expected.clone());
            for Entry { text, .. } in &listed {
                let path = grid.path(text).unwrap();
                prop_assert_eq!(&path.iter().map(|&cell| grid.0[cell].as_str()).collect::<String>(), text);
                prop_assert!(path.windows(2).all(|pair| touch(pair[0], pair[1])));
                prop_assert_eq!(path.iter().collect::<BTreeSet<_>>().len(), path.len());
            }

            let (puzzle, now) = (Puzzle::new("test", &lexicon, grid), Timestamp::UNIX_EPOCH);
            for word in &words {
                let mut attempt = Attempt::new(now);
                attempt.start(&puzzle, now).unwrap();
                let verdict = &attempt.submit(&puzzle, &[word.as_str()], now).unwrap()[0].verdict;
                prop_assert_eq!(matches!(verdict, Verdict::Scored(_)), expected.contains(&word));
            }
        }
    }

    #[test]
    fn a_solver_forgets_the_last_grid() {
        let lexicon = word_list("cat act tact", "");
        let mut solver = Solver::new(lexicon.index().all());
        for (grid, count) in
            [("catx/txxx/xxxx/xxxx", 3), ("catx/xxxx/xxxx/xxxx", 1), ("catx/txxx/xxxx/xxxx", 3)]
        {
            assert_eq!(solver.solve(Encoded::new(&lexicon, &grid.parse().unwrap()).cells()).len(), count);
        }
    }
}
