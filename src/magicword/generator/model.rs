//! What the generators know of a lexicon: its tiles, their bigrams, and the words worth building on.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::Memory;
use crate::magicword::analysis::is_old;
use crate::magicword::grid::{CELLS, Grid};
use crate::magicword::lexicon::{FOREIGN, Index, Letter, Rank, Row, WordId};
use crate::magicword::solver::Cells;
use crate::magicword::spec::Spec;
use crate::text::blocklist;
use crate::text::folding::letters;

/// A letter's number. Tiles of several letters are numbered after the last letter.
pub type TileId = u16;
pub type Draft = [TileId; CELLS];

/// A planted letter that the lexicon lacks.
pub const BLANK: TileId = TileId::MAX;

/// At least one grid in so many has a tile: if levelled words often end in it, if they hold it, and else.
const ENDING_EVERY: u8 = 5;
const NEEDED_EVERY: u8 = 18;
const ANY_EVERY: u8 = 200;
/// A tile is an ending if one in so many of the levelled roots' common forms has it among its last two.
const ENDING_SHARE: usize = 15;
/// More planted words would leave the search too few free cells.
const PLANTED_AT_ONCE: usize = 2;
const MAX_EXAMPLES: usize = 40;

#[derive(Serialize, Deserialize)]
struct Tile {
    label: String,
    letters: Vec<Letter>,
    count: u64,
    /// The shortest well-known words that hold it.
    examples: Vec<WordId>,
    /// At least one grid in so many has it.
    gap: u8,
}

#[derive(Serialize, Deserialize)]
pub struct Model {
    tiles: Vec<Tile>,
    /// The tiles of several letters, longest first.
    compounds: Vec<TileId>,
    /// Each pair of tiles with its count, the rarest first.
    bigrams: Vec<([TileId; 2], u64)>,
    slurs: HashSet<String>,
    /// How many known words the search aims at. It depends on the lexicon alone.
    #[serde(skip)]
    pub(super) goal: std::sync::OnceLock<usize>,
}

impl Model {
    pub fn new(index: &Index, spec: &Spec) -> Self {
        let folding = spec.folding();
        let mut compounds: Vec<_> = spec.tiles.iter().map(|tile| folding.fold(tile)).collect();
        compounds.retain(|tile| letters(tile).count() > 1 && !index.alphabet.encode(tile).contains(&FOREIGN));
        compounds.sort_by_key(|tile| (Reverse(letters(tile).count()), tile.clone()));
        compounds.dedup();
        let tile = |label: String| Tile {
            letters: index.alphabet.encode(&label),
            label,
            count: 0,
            examples: Vec::new(),
            gap: ANY_EVERY,
        };
        let tiles: Vec<_> = index.alphabet.labels().map(str::to_owned).chain(compounds).map(tile).collect();

        let lists = [Some("en"), spec.language()].into_iter().flatten().filter_map(blocklist::of);
        let mut model = Self {
            compounds: (index.alphabet.len() as TileId..tiles.len() as TileId).collect(),
            tiles,
            bigrams: Vec::new(),
            // Any two tiles that touch lie in a line, so a slur of two letters would bar harmless words (хлеб).
            slurs: lists
                .flatten()
                .map(|slur| folding.fold(slur))
                .filter(|slur| letters(slur).count() > 2)
                .collect(),
            goal: std::sync::OnceLock::new(),
        };
        model.count(index);
        model.find_examples(index);
        model.set_gaps(index);
        model
    }

    fn count(&mut self, index: &Index) {
        let (mut bigrams, mut tiles) =
            (HashMap::<[TileId; 2], u64, foldhash::fast::RandomState>::default(), Vec::new());
        index.all().trie.for_each(|_, word| {
            tiles.clear();
            tiles.extend(self.split(word));
            for &tile in &tiles {
                self.tiles[usize::from(tile)].count += 1;
            }
            tiles.windows(2).for_each(|pair| *bigrams.entry([pair[0], pair[1]]).or_default() += 1);
        });
        self.bigrams = bigrams.into_iter().collect();
        self.bigrams.sort_by_key(|&(pair, count)| (count, pair));
    }

    fn find_examples(&mut self, index: &Index) {
        let mut words: Vec<_> = index.ids().filter(|&word| (3..=10).contains(&index.length(word))).collect();
        let mut tiles = Vec::new();
        words.sort_by_cached_key(|&word| {
            (index.rank(word) == Rank::Obscure, !is_levelled(index, word), index.length(word))
        });
        for word in words {
            let obscure = index.rank(word) == Rank::Obscure;
            tiles.extend(self.split(&index.all().trie.letters(word)));
            for tile in tiles.drain(..) {
                let examples = &mut self.tiles[usize::from(tile)].examples;
                // An obscure word is an example only for a tile that has no other.
                if examples.len() < if obscure { 1 } else { MAX_EXAMPLES } {
                    examples.push(word);
                }
            }
        }
    }

    fn set_gaps(&mut self, index: &Index) {
        let (mut endings, mut forms) = (vec![0; self.tiles.len()], 0);
        for word in index.ids().filter(|&word| index.rank(word) == Rank::Common && is_levelled(index, word)) {
            let tiles: Vec<_> = self.split(&index.all().trie.letters(word)).map(usize::from).collect();
            for &tile in &tiles {
                self.tiles[tile].gap = NEEDED_EVERY;
            }
            for &tile in tiles.iter().rev().take(2) {
                endings[tile] += 1;
            }
            forms += 1;
        }
        for (tile, count) in self.tiles.iter_mut().zip(endings) {
            if count * ENDING_SHARE > forms {
                tile.gap = ENDING_EVERY;
            }
        }
    }

    /// A word's tiles, taking a tile of several letters wherever one fits.
    fn split<'a>(&'a self, mut word: &'a [Letter]) -> impl Iterator<Item = TileId> + 'a {
        std::iter::from_fn(move || {
            let compound = self.compounds.iter().find(|&&tile| word.starts_with(self.letters(tile)));
            let tile = *compound.or(word.first())?;
            word = &word[self.letters(tile).len().max(1)..];
            Some(tile)
        })
    }

    /// The labels of a folded word's tiles, including letters that the alphabet lacks.
    pub fn tile_labels(&self, index: &Index, word: &str) -> Vec<String> {
        let mut rest = letters(word);
        let label = |tile| rest.by_ref().take(self.letters(tile).len().max(1)).collect();
        self.split(&index.alphabet.encode(word)).map(label).collect()
    }

    /// Words to plant for the tiles that grids have lacked for too long, which the search alone would seldom keep.
    pub(super) fn overdue_words(&self, index: &Index, memory: &Memory, rng: &mut impl Rng) -> Vec<String> {
        let lateness =
            |(id, tile): (usize, &Tile)| Some(((memory.absence(id) + 1).checked_sub(tile.gap.into())?, id));
        let mut overdue: Vec<_> = self.tiles.iter().enumerate().filter_map(lateness).collect();
        overdue.sort_unstable_by_key(|&(late, id)| (Reverse(late), self.tiles[id].count));
        let examples = overdue.iter().filter_map(|&(_, id)| self.tiles[id].examples.choose(rng));
        examples.take(PLANTED_AT_ONCE).map(|&word| index.text(word)).collect()
    }

    /// Notes which tiles a grid has.
    pub(super) fn remember(&self, draft: &Draft, memory: &mut Memory) {
        // A new memory starts each tile at another point of its gap, so that they are not all due at once.
        let start = |tile: usize| (tile * 7 % usize::from(self.tiles[tile].gap)) as u8;
        memory.add_tiles(self.tiles.len(), start, |tile| draft.contains(&(tile as TileId)));
    }

    pub(super) fn bigrams(&self) -> &[([TileId; 2], u64)] {
        &self.bigrams
    }

    /// How often each tile occurs.
    pub(super) fn counts(&self) -> impl ExactSizeIterator<Item = u64> {
        self.tiles.iter().map(|tile| tile.count)
    }

    pub(super) fn tile(&self, label: &str) -> Option<TileId> {
        self.tiles.iter().position(|tile| tile.label == label).map(|tile| tile as TileId)
    }

    pub(super) fn label(&self, tile: TileId) -> &str {
        &self.tiles[usize::from(tile)].label
    }

    fn letters(&self, tile: TileId) -> &[Letter] {
        self.tiles.get(usize::from(tile)).map_or(&[], |tile| &tile.letters)
    }

    pub(super) fn cells(&self, draft: &Draft) -> Cells<'_> {
        draft.map(|tile| self.letters(tile))
    }

    /// Whether no slur reads along a row, a column or a diagonal.
    pub fn is_slur_free(&self, grid: &Grid) -> bool {
        !grid.lines().any(|line| self.slurs.contains(&line))
    }
}

fn is_levelled(index: &Index, word: WordId) -> bool {
    let headword = |row: Row| index.table.meanings.of(row.root, row.features).filter(|_| !is_old(row));
    index.rows(word).filter_map(headword).any(|headword| headword.meaning.level.is_some())
}
