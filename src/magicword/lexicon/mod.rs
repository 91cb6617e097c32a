//! A lexicon, ready to play: its rows, the words that they fold to, and what those are worth.

mod alphabet;
mod filter;
mod near;
pub mod table;
pub mod trie;

use std::io::{self, Write};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

pub use self::alphabet::{Alphabet, FOREIGN, Letter};
use self::filter::RowFilter;
pub use self::filter::{Filter, Unplayable};
pub use self::table::{Row, Table};
use self::trie::Trie;
use super::generator::Model;
use super::import::Error;
use super::scoring::Points;
use super::spec::Spec;
use crate::text::folding::{Folding, letters};

/// The lexicon of a server that has chosen none.
pub const DEFAULT_LEXICON: &str = "en";
const MAX_LETTERS: usize = 20_000;

pub type WordId = u32;

/// How well known a word is. In a lexicon without frequencies, all are common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    Common,
    Uncommon,
    Obscure,
}

impl Rank {
    fn of(zipf: f32) -> Self {
        match zipf {
            3.5.. => Self::Common,
            2.0.. => Self::Uncommon,
            _ => Self::Obscure,
        }
    }
}

/// Where a word's letters start in `text`, and its rows in `rows`.
#[derive(Clone, Copy)]
struct Word {
    start: u32,
    first_row: u32,
    length: u8,
    rank: Rank,
}

pub struct Lexicon {
    pub spec: Spec,
    pub folding: Folding,
    pub alphabet: Alphabet,
    table: Table,
    text: Vec<Letter>,
    words: Vec<Word>,
    /// The playable rows, word by word.
    rows: Vec<u32>,
    unplayable: Vec<(u32, Unplayable)>,
    values: Vec<u32>,
    has_frequencies: bool,
    filter: Filter,
    trie: Trie,
    model: OnceLock<Model>,
}

impl Lexicon {
    /// # Errors
    /// When the alphabet is too large.
    pub fn new(table: Table, spec: Spec, filter: &Filter) -> Result<Self, Error> {
        let folding = spec.folding();
        let mut table = table.without_all_capitals(&folding);
        table.shrink();

        let row_filter = RowFilter::new(filter, &spec, &folding);
        let (mut alphabet, mut text) = (Alphabet::default(), Vec::new());
        let (mut spans, mut unplayable) = (Vec::with_capacity(table.len()), Vec::new());
        for (index, row) in (0..).zip(table.rows()) {
            match row_filter.word(row) {
                Ok(word) => {
                    let start = text.len();
                    text.extend(letters(&word).map(|label| alphabet.count_use(label)));
                    spans.push((index, start as u32, (text.len() - start) as u8));
                }
                Err(reason) => unplayable.push((index, reason)),
            }
            if alphabet.len() > MAX_LETTERS {
                return Err(Error::TooManyLetters { most: MAX_LETTERS });
            }
        }
        let alphabet = alphabet.ranked(&mut text);

        let letters_of =
            |&(_, start, length): &(u32, u32, u8)| &text[start as usize..][..usize::from(length)];
        spans.sort_by(|a, b| letters_of(a).cmp(letters_of(b)));
        let has_frequencies = table.has_frequencies();
        let (mut words, mut rows, mut packed) = (Vec::new(), Vec::with_capacity(spans.len()), Vec::new());
        for same in spans.chunk_by(|a, b| letters_of(a) == letters_of(b)) {
            let zipf = top_frequency(same.iter().map(|span| table.row(span.0 as usize)));
            let rank = if has_frequencies { Rank::of(zipf) } else { Rank::Common };
            words.push(Word {
                start: packed.len() as u32,
                first_row: rows.len() as u32,
                length: same[0].2,
                rank,
            });
            rows.extend(same.iter().map(|span| span.0));
            packed.extend_from_slice(letters_of(&same[0]));
        }
        drop((spans, text));
        words.shrink_to_fit();
        packed.shrink_to_fit();

        let ids: Vec<_> = (0..words.len() as WordId).collect();
        let trie = Trie::new(&ids, &|id| words[id as usize].letters(&packed));
        let values = letter_values(&spec, &folding, &alphabet);
        let model = OnceLock::new();
        Ok(Self {
            spec,
            folding,
            alphabet,
            table,
            text: packed,
            words,
            rows,
            unplayable,
            values,
            has_frequencies,
            trie,
            model,
            filter: filter.clone(),
        })
    }

    pub fn trie(&self) -> &Trie {
        &self.trie
    }

    /// What the generators need to know, worked out on first use.
    pub fn model(&self) -> &Model {
        self.model.get_or_init(|| Model::new(self))
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn words(&self) -> std::ops::Range<WordId> {
        0..self.words.len() as WordId
    }

    /// Finds the playable word that a form folds to.
    pub fn find(&self, form: &str) -> Option<WordId> {
        self.trie.find(&self.alphabet.encode(&self.folding.fold(form)))
    }

    /// The word that a form would be played as, whether or not the lexicon has it.
    pub fn playable(&self, form: &str) -> Result<String, Unplayable> {
        RowFilter::new(&self.filter, &self.spec, &self.folding).word(Row {
            form,
            root: form,
            ..Row::default()
        })
    }

    pub fn letters(&self, word: WordId) -> &[Letter] {
        self.words[word as usize].letters(&self.text)
    }

    /// The folded word, as it reads on the tiles.
    pub fn text(&self, word: WordId) -> String {
        self.alphabet.decode(self.letters(word))
    }

    pub fn rank(&self, word: WordId) -> Rank {
        self.words[word as usize].rank
    }

    pub fn analyses(&self, word: WordId) -> impl Iterator<Item = Row<'_>> {
        self.row_indices(word).map(|index| self.table.row(index))
    }

    /// The word's roots, as numbers below the table's `root_count`. One may come twice.
    pub fn roots(&self, word: WordId) -> impl Iterator<Item = u32> {
        self.row_indices(word).map(|index| self.table.root_id(index))
    }

    pub fn value(&self, letter: Letter) -> u32 {
        self.values.get(usize::from(letter)).copied().unwrap_or(0)
    }

    /// The word's points outside a combo.
    pub fn points(&self, word: WordId) -> Points {
        let (letters, scoring) = (self.letters(word), &self.spec.scoring);
        Points {
            letters: letters.iter().map(|&letter| self.value(letter)).sum(),
            length: scoring.length(letters.len() as u32),
            rarity: if self.has_frequencies { scoring.rarity(top_frequency(self.analyses(word))) } else { 0 },
            ..Points::default()
        }
    }

    pub fn unplayable(&self) -> impl ExactSizeIterator<Item = (Row<'_>, &Unplayable)> {
        self.unplayable.iter().map(|(index, reason)| (self.table.row(*index as usize), reason))
    }

    /// Writes every row as TSV, except blocked and banned ones.
    pub fn export(&self, out: &mut impl Write) -> io::Result<()> {
        let withheld = |index: &usize| {
            let place = self.unplayable.binary_search_by_key(index, |(row, _)| *row as usize);
            place.is_ok_and(|place| {
                matches!(self.unplayable[place].1, Unplayable::Blocked | Unplayable::Banned)
            })
        };
        table::write(
            (0..self.table.len()).filter(|index| !withheld(index)).map(|index| self.table.row(index)),
            out,
        )
    }

    /// About how many bytes it holds.
    pub fn size_in_bytes(&self) -> usize {
        self.table.size_in_bytes()
            + self.trie.size_in_bytes()
            + size_of_val(self.text.as_slice())
            + size_of_val(self.words.as_slice())
            + size_of_val(self.rows.as_slice())
            + size_of_val(self.unplayable.as_slice())
    }

    fn row_indices(&self, word: WordId) -> impl Iterator<Item = usize> {
        let end = self.words.get(word as usize + 1).map_or(self.rows.len(), |next| next.first_row as usize);
        self.rows[self.words[word as usize].first_row as usize..end].iter().map(|&index| index as usize)
    }
}

impl Word {
    fn letters(self, text: &[Letter]) -> &[Letter] {
        &text[self.start as usize..][..usize::from(self.length)]
    }
}

fn top_frequency<'a>(rows: impl Iterator<Item = Row<'a>>) -> f32 {
    rows.filter_map(|row| row.frequency).fold(0.0, f32::max)
}

fn letter_values(spec: &Spec, folding: &Folding, alphabet: &Alphabet) -> Vec<u32> {
    let by_frequency = |letter| spec.scoring.letter(alphabet.count(letter), alphabet.count(0));
    let mut values: Vec<_> = (0..alphabet.len() as Letter).map(by_frequency).collect();
    for (label, &points) in &spec.scoring.letters {
        if let Some(value) = values.get_mut(usize::from(alphabet.letter(&folding.fold(label)))) {
            *value = points;
        }
    }
    values
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magicword::fixtures::{lexicon, word_list};
    use crate::magicword::import::{self, Options};

    #[test]
    fn forms_that_fold_alike_are_one_word() {
        let lexicon = lexicon("mange\tmanger\ttense=pres\nmangé\tmanger\ttense=past", "ACCENTS: strip");
        let forms: Vec<_> = lexicon.analyses(lexicon.find("MANGÉ").unwrap()).map(|row| row.form).collect();
        assert_eq!((lexicon.words().len(), forms), (1, vec!["mange", "mangé"]));
    }

    #[test]
    fn points_follow_the_specification() {
        let spec = "TILE: qu\nLETTER: Q=10\nLENGTH: 4=7\nRARITY: 3=2";
        let lexicon = lexicon("form\tfrequency\nquit\t4.5\nquits\t2.5\nquoit\t", spec);
        let points = |word| lexicon.points(lexicon.find(word).unwrap());
        assert_eq!(points("quit"), Points { letters: 13, length: 7, ..Points::default() });
        assert_eq!(points("quits"), Points { letters: 14, length: 4, rarity: 2, ..Points::default() });
        let ranks = ["quit", "quits", "quoit"].map(|word| lexicon.rank(lexicon.find(word).unwrap()));
        assert_eq!(ranks, [Rank::Common, Rank::Uncommon, Rank::Obscure]);
    }

    #[test]
    fn unplayable_rows_are_kept_with_their_reason() {
        let lexicon = lexicon("cat\tcat\nice cream\tice\nx-ray\tx\na\ta", "");
        let reasons: Vec<_> = lexicon.unplayable().map(|(row, reason)| (row.line, reason.clone())).collect();
        let sign = Unplayable::Sign { sign: "-".into() };
        assert_eq!(reasons, [(2, Unplayable::Space), (3, sign), (4, Unplayable::TooShort { least: 2 })]);
        assert_eq!(lexicon.table().len(), 4);
    }

    #[test]
    fn rules_make_letters_of_digits_and_signs() {
        let lexicon = word_list("leet at r2", "RW: e=3\nRW: a=@");
        assert_eq!(
            ["leet", "l33t", "@t", "r2"].map(|word| lexicon.find(word).is_some()),
            [true, true, true, false]
        );
    }

    #[test]
    fn slurs_are_blocked_by_root_and_never_exported() {
        let rows = b"cat\tcat\ndog\tdog\nfuck\tfuck\nxyzzy\tFuck";
        let (table, _) = import::read(rows, &Options::default(), &|_| ()).unwrap();
        let filter = Filter { slurs: true, banned: vec!["DOG".into()] };
        let lexicon = Lexicon::new(table, Spec::parse("LANGUAGE: en-GB").unwrap(), &filter).unwrap();
        let mut out = Vec::new();
        lexicon.export(&mut out).unwrap();
        assert_eq!(
            (lexicon.words().len(), out.as_slice()),
            (1, b"form\troot\tfeatures\ncat\tcat\t\n".as_slice())
        );
    }
}
