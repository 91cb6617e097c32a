//! The puzzles in memory. Thousands of rounds may run at once, so most are kept packed, at a tenth of their size.

use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;
use serde::{Deserialize, Serialize};

use crate::magicword::attempt::Attempt;
use crate::magicword::puzzle::{Puzzle, Word};
use crate::store::Id;

const OPEN_PUZZLES: usize = 40;
const PACKED_BYTES: u64 = 56 << 20;
const USUAL_BYTES: usize = 16 << 10;

/// A few of its words can be unpacked without the rest.
struct Packed {
    without_words: Puzzle,
    /// A compressed list of `PackedWord`.
    words: Vec<u8>,
    unpacked_bytes: usize,
}

#[derive(Serialize, Deserialize)]
struct PackedWord<'a> {
    text: &'a str,
    /// Their keys, between tabs.
    roots: &'a str,
    word: &'a [u8],
}

impl Packed {
    fn new(puzzle: &mut Puzzle) -> Self {
        let all = std::mem::take(&mut puzzle.words);
        let parts = |word: &Word| {
            let roots: Vec<_> = word.analyses.iter().map(|analysis| puzzle.root_key(analysis)).collect();
            (roots.join("\t"), postcard::to_stdvec(word).expect("a word is plain data"))
        };
        let parts: Vec<_> = all.iter().map(parts).collect();
        let list =
            all.iter().zip(&parts).map(|(own, (roots, word))| PackedWord { text: &own.text, roots, word });
        let bytes = postcard::to_stdvec(&list.collect::<Vec<_>>()).expect("words are plain data");
        let words = zstd::bulk::compress(&bytes, 1).expect("memory is writable").as_slice().to_vec();
        let without_words = puzzle.clone();
        puzzle.words = all;
        Self { without_words, words, unpacked_bytes: bytes.len() }
    }

    /// With all its words, or only with some and those that share a root with them.
    fn unpack(&self, only: Option<&[String]>) -> Option<Puzzle> {
        let bytes = zstd::bulk::decompress(&self.words, self.unpacked_bytes).ok()?;
        let mut list: Vec<PackedWord> = postcard::from_bytes(&bytes).ok()?;
        if let Some(texts) = only {
            let wanted = list.iter().filter(|word| texts.iter().any(|text| text == word.text));
            let roots: Vec<_> = wanted.flat_map(|word| word.roots.split('\t')).collect();
            list.retain(|word| word.roots.split('\t').any(|root| roots.contains(&root)));
        }
        let words =
            list.iter().map(|packed| postcard::from_bytes(packed.word).ok()).collect::<Option<_>>()?;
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
            let puzzle = Arc::new(self.packed.get(&grid)?.unpack(None)?);
            self.open.insert(grid, puzzle.clone());
            Some(puzzle)
        })
    }

    /// A puzzle with at least the words that it takes to judge some typed ones, and to show the running round.
    pub fn get_for_tries(&self, grid: Id, attempt: &Attempt, typed: &[&str]) -> Option<Arc<Puzzle>> {
        self.open.get(&grid).or_else(|| {
            let packed = self.packed.get(&grid)?;
            packed.unpack(Some(&attempt.words_in_play(&packed.without_words, typed))).map(Arc::new)
        })
    }

    pub fn insert(&self, grid: Id, mut puzzle: Puzzle) -> Arc<Puzzle> {
        self.packed.insert(grid, Packed::new(&mut puzzle).into());
        let puzzle = Arc::new(puzzle);
        self.open.insert(grid, puzzle.clone());
        puzzle
    }

    /// For a grid that nobody will send words to any more.
    pub fn let_go(&self, grid: Id) {
        self.packed.remove(&grid);
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::magicword::fixtures::lexicon;
    use crate::magicword::learning::Learner;

    #[test]
    fn a_round_plays_and_shows_alike_from_a_part_of_its_puzzle() {
        let lexicon =
            lexicon("lis\tlire\nlit\tlire\nlit\tLit\nlits\tlit\nlié\tlier\nsil\tsil", "ACCENTS: strip");
        let mut whole = Puzzle::new("test", &lexicon, "lisx/etxx/xxxx/xxxx".parse().unwrap());
        let (packed, mut attempt) = (Packed::new(&mut whole), Attempt::new(Timestamp::UNIX_EPOCH));
        assert_eq!(packed.unpack(None).unwrap().words.len(), 5);
        attempt.start(&whole, Timestamp::UNIX_EPOCH).unwrap();
        for typed in [&["lis"][..], &["LIT"], &["lis"], &["lits", "xx", "lié"]] {
            let part = packed.unpack(Some(&attempt.words_in_play(&whole, typed))).unwrap();
            let [from_part, from_whole] = [&part, &whole].map(|puzzle| {
                let mut next = attempt.clone();
                next.submit(puzzle, typed, Timestamp::UNIX_EPOCH).unwrap();
                (serde_json::json!(next.view(puzzle, false, &Learner::default())), next)
            });
            assert!(part.words.len() < 5);
            assert_eq!(from_part, from_whole);
            attempt = from_whole.1;
        }
    }
}
