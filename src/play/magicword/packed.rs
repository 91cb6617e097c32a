//! The puzzles in memory. Thousands of rounds may run at once, so most are kept packed, at a tenth of their size.

use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use crate::magicword::puzzle::Puzzle;
use crate::store::Id;

const OPEN_PUZZLES: usize = 40;
const PACKED_BYTES: u64 = 64 << 20;
const USUAL_BYTES: usize = 16 << 10;

/// It unpacks several times as fast as the stored JSON parses.
struct Packed {
    without_words: Puzzle,
    words: Vec<u8>,
}

impl Packed {
    fn new(mut puzzle: Puzzle) -> Self {
        let bytes = postcard::to_stdvec(&std::mem::take(&mut puzzle.words)).expect("words are plain data");
        let mut words = zstd::encode_all(bytes.as_slice(), 1).expect("memory is writable");
        words.shrink_to_fit();
        Self { without_words: puzzle, words }
    }

    fn unpack(&self) -> Option<Puzzle> {
        let words = postcard::from_bytes(&zstd::decode_all(self.words.as_slice()).ok()?).ok()?;
        Some(Puzzle { words, ..self.without_words.clone() })
    }
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<Id, Arc<Packed>> for ByBytes {
    fn weight(&self, _: &Id, packed: &Arc<Packed>) -> u64 {
        (packed.words.len() + 2 * size_of::<Packed>()) as u64
    }
}

pub struct PuzzlesInMemory {
    open: Cache<Id, Arc<Puzzle>>,
    packed: Cache<Id, Arc<Packed>, ByBytes>,
}

impl Default for PuzzlesInMemory {
    fn default() -> Self {
        let packed = Cache::with_weighter(PACKED_BYTES as usize / USUAL_BYTES, PACKED_BYTES, ByBytes);
        Self { open: Cache::new(OPEN_PUZZLES), packed }
    }
}

impl PuzzlesInMemory {
    pub fn get(&self, grid: Id) -> Option<Arc<Puzzle>> {
        self.open.get(&grid).or_else(|| {
            let puzzle = Arc::new(self.packed.get(&grid)?.unpack()?);
            self.open.insert(grid, puzzle.clone());
            Some(puzzle)
        })
    }

    pub fn insert(&self, grid: Id, puzzle: Puzzle) -> Arc<Puzzle> {
        self.packed.insert(grid, Packed::new(puzzle.clone()).into());
        let puzzle = Arc::new(puzzle);
        self.open.insert(grid, puzzle.clone());
        puzzle
    }

    /// For a grid that nobody will send words to any more.
    pub fn let_go(&self, grid: Id) {
        self.packed.remove(&grid);
    }
}
