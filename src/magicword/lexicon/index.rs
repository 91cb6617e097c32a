//! A lexicon's rows, arranged by the words that they fold to. It is large, and servers share it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::filter::{RowFilter, Slurs};
use super::trie::Trie;
use super::{Alphabet, Letter, Rank, Row, Table, WordId};
use crate::magicword::import::Error;
use crate::magicword::spec::Spec;
use crate::text::folding::letters;

const MAX_LETTERS: usize = 20_000;
/// What a node of the word graph takes while the graph is built.
const BYTES_A_NODE: usize = 48;

#[derive(Serialize, Deserialize)]
pub struct Index {
    pub alphabet: Alphabet,
    pub table: Table,
    pub has_frequencies: bool,
    pub slurs: Slurs,
    /// Its numbers are the words' ids.
    trie: Trie,
    /// `None` if all words are obscure, or none is.
    known: Option<Known>,
    /// By word: where its rows start in `rows`, its letters, and its rank.
    first_rows: Vec<u32>,
    lengths: Vec<u8>,
    ranks: Vec<Rank>,
    /// The playable rows, word by word.
    rows: Vec<u32>,
    pub(super) unplayable: Vec<UnplayableRow>,
}

/// The words that are not obscure.
#[derive(Serialize, Deserialize)]
struct Known {
    trie: Trie,
    ids: Vec<WordId>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct UnplayableRow {
    pub index: u32,
    pub line: u32,
}

/// Some of an index's words, to search through.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub trie: &'a Trie,
    ids: Option<&'a [WordId]>,
}

impl Words<'_> {
    /// The word that has this number in the trie.
    pub fn id(self, number: u32) -> WordId {
        self.ids.map_or(number, |ids| ids[number as usize])
    }
}

/// Where a row's letters lie among those of all rows.
struct Span {
    row: u32,
    start: u32,
    length: u8,
}

impl Index {
    /// # Errors
    /// When the alphabet is too large, or the letters or the word graph would take more than `most_bytes`.
    pub fn new(table: Table, spec: &Spec, slurs: Slurs, most_bytes: usize) -> Result<Self, Error> {
        let (folding, too_large) = (spec.folding(), Error::TooMuchMemory { mebibytes: most_bytes >> 20 });
        let (mut table, filter) =
            (table.without_all_capitals(&folding), RowFilter::new(spec, &folding, slurs, None));
        let (mut alphabet, mut text) = (Alphabet::default(), Vec::new());
        let (mut spans, mut unplayable) = (Vec::with_capacity(table.len()), Vec::new());
        for (index, row) in (0..).zip(table.rows()) {
            let Ok(word) = filter.word(row) else {
                unplayable.push(UnplayableRow { index, line: row.line });
                continue;
            };
            let start = text.len();
            text.extend(letters(&word).map(|label| alphabet.count_use(label)));
            spans.push(Span { row: index, start: start as u32, length: (text.len() - start) as u8 });
            if alphabet.len() > MAX_LETTERS {
                return Err(Error::TooManyLetters { most: MAX_LETTERS });
            } else if size_of_val(text.as_slice()) > most_bytes {
                return Err(too_large);
            }
        }
        table.shrink();
        let (alphabet, has_frequencies) = (alphabet.ranked(&mut text), table.has_frequencies());

        let letters_of = |span: &Span| &text[span.start as usize..][..usize::from(span.length)];
        spans.sort_by(|a, b| letters_of(a).cmp(letters_of(b)));
        let (mut words, mut first_rows, mut ranks, mut first_row) = (Vec::new(), Vec::new(), Vec::new(), 0);
        for same in spans.chunk_by(|a, b| letters_of(a) == letters_of(b)) {
            words.push(letters_of(&same[0]));
            ranks.push(Rank::of(same.iter().map(|span| table.row(span.row as usize)), has_frequencies));
            first_rows.push(first_row);
            first_row += same.len() as u32;
        }
        first_rows.shrink_to_fit();
        let (rows, lengths) = (
            spans.iter().map(|span| span.row).collect(),
            words.iter().map(|word| word.len() as u8).collect(),
        );
        drop(spans);

        let graph =
            |words: &[&[Letter]]| Trie::new(words, most_bytes / BYTES_A_NODE).ok_or(too_large.clone());
        let ids: Vec<_> =
            (0..words.len() as WordId).filter(|&id| ranks[id as usize] != Rank::Obscure).collect();
        let (trie, mut known) = (graph(&words)?, None);
        if (1..words.len()).contains(&ids.len()) {
            words = ids.iter().map(|&id| words[id as usize]).collect();
            known = Some(Known { trie: graph(&words)?, ids });
        }
        Ok(Self {
            alphabet,
            table,
            has_frequencies,
            slurs,
            trie,
            known,
            first_rows,
            lengths,
            ranks,
            rows,
            unplayable,
        })
    }

    pub fn all(&self) -> Words<'_> {
        Words { trie: &self.trie, ids: None }
    }

    /// The words that are not obscure, or all if there are no others.
    pub fn known(&self) -> Words<'_> {
        self.known.as_ref().map_or(self.all(), |known| Words { trie: &known.trie, ids: Some(&known.ids) })
    }

    pub fn ids(&self) -> Range<WordId> {
        0..self.ranks.len() as WordId
    }

    /// Finds a word that is already folded.
    pub fn find(&self, word: &str) -> Option<WordId> {
        self.trie.find(&self.alphabet.encode(word))
    }

    /// The folded word, as it reads on the tiles.
    pub fn text(&self, word: WordId) -> String {
        self.alphabet.decode(&self.trie.letters(word))
    }

    pub fn length(&self, word: WordId) -> usize {
        self.lengths[word as usize].into()
    }

    pub fn rank(&self, word: WordId) -> Rank {
        self.ranks[word as usize]
    }

    pub fn rows(&self, word: WordId) -> impl Iterator<Item = Row<'_>> {
        self.row_indices(word).map(|index| self.table.row(index))
    }

    /// The word's roots, as numbers below the table's `root_count`. One may come twice.
    pub fn roots(&self, word: WordId) -> impl Iterator<Item = u32> {
        self.row_indices(word).map(|index| self.table.root_id(index))
    }

    /// About how many bytes it holds.
    pub fn size_in_bytes(&self) -> usize {
        let known = self.known.as_ref().map_or(0, |known| known.trie.size_in_bytes() + 4 * known.ids.len());
        let arrays = 6 * self.ranks.len() + 4 * self.rows.len() + 8 * self.unplayable.len();
        self.table.size_in_bytes() + self.trie.size_in_bytes() + known + arrays
    }

    pub(super) fn row_indices(&self, word: WordId) -> impl Iterator<Item = usize> {
        let end = self.first_rows.get(word as usize + 1).map_or(self.rows.len(), |&next| next as usize);
        self.rows[self.first_rows[word as usize] as usize..end].iter().map(|&index| index as usize)
    }
}
