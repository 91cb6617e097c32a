//! What the generators know of a lexicon: its tiles, their bigrams, and the words worth building on.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::magicword::grid::{CELLS, Grid};
use crate::magicword::lexicon::{FOREIGN, Index, Letter, Rank, WordId};
use crate::magicword::solver::Cells;
use crate::magicword::spec::Spec;
use crate::text::blocklist;
use crate::text::folding::letters;

/// A letter's number. Tiles of several letters are numbered after the last letter.
pub type TileId = u16;
pub type Draft = [TileId; CELLS];

/// A planted letter that the lexicon lacks.
pub const BLANK: TileId = TileId::MAX;

/// One grid in this many gets a word with a rare letter, which the search alone would never keep.
const RARE_WORD_EVERY: u32 = 12;
const MAX_EXAMPLES: usize = 40;

#[derive(Serialize, Deserialize)]
struct Tile {
    label: String,
    letters: Vec<Letter>,
    count: u64,
    /// The shortest well-known words that hold it.
    examples: Vec<WordId>,
}

#[derive(Serialize, Deserialize)]
pub struct Model {
    tiles: Vec<Tile>,
    /// The tiles of several letters, longest first.
    compounds: Vec<TileId>,
    /// Each pair of tiles with its count, the rarest first.
    bigrams: Vec<([TileId; 2], u64)>,
    /// The rarer half of the tiles that have examples, the rarest first.
    rare: Vec<TileId>,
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
        };
        let tiles: Vec<_> = index.alphabet.labels().map(str::to_owned).chain(compounds).map(tile).collect();

        let lists = [Some("en"), spec.language()].into_iter().flatten().filter_map(blocklist::of);
        let mut model = Self {
            compounds: (index.alphabet.len() as TileId..tiles.len() as TileId).collect(),
            tiles,
            bigrams: Vec::new(),
            rare: Vec::new(),
            slurs: lists.flatten().map(|slur| folding.fold(slur)).collect(),
            goal: std::sync::OnceLock::new(),
        };
        model.count(index);
        model.find_examples(index);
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
        words.sort_by_cached_key(|&word| (index.rank(word) == Rank::Obscure, index.length(word)));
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
        self.rare = (0..self.tiles.len() as TileId)
            .filter(|&tile| !self.tiles[usize::from(tile)].examples.is_empty())
            .collect();
        self.rare.sort_by_key(|&tile| self.tiles[usize::from(tile)].count);
        self.rare.truncate(self.rare.len().div_ceil(2));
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
    pub(super) fn tile_labels(&self, index: &Index, word: &str) -> Vec<String> {
        let mut rest = letters(word);
        let label = |tile| rest.by_ref().take(self.letters(tile).len().max(1)).collect();
        self.split(&index.alphabet.encode(word)).map(label).collect()
    }

    /// Picks a word with a rare letter to plant, if one is due after this many `grids`.
    pub(super) fn rare_word(&self, index: &Index, grids: u32, rng: &mut impl Rng) -> Option<String> {
        let turn =
            (grids % RARE_WORD_EVERY == RARE_WORD_EVERY - 1).then_some((grids / RARE_WORD_EVERY) as usize)?;
        let tile = self.rare[turn.checked_rem(self.rare.len())?];
        self.tiles[usize::from(tile)].examples.choose(rng).map(|&word| index.text(word))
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
