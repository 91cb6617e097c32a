//! A lexicon, ready to play: a server's edits and scores, laid over a compiled lexicon that servers share.

mod alphabet;
mod filter;
mod index;
pub mod meanings;
mod search;
pub mod table;
mod texts;
pub mod trie;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{self, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::alphabet::{Alphabet, FOREIGN, Letter};
use self::filter::RowFilter;
pub use self::filter::{Slurs, Unplayable};
use self::index::UnplayableRow;
pub use self::index::{Index, Words};
pub use self::meanings::{Headword, Level, Meaning, Meanings, Translations};
pub use self::table::{Row, Table};
use super::generator::Model;
use super::grid::CELLS;
use super::import::Error;
use super::scoring::Points;
use super::spec::Spec;
use crate::text::blocklist;
use crate::text::folding::{Folding, letters};
use crate::text::punctuation::without_joiners;

/// The lexicon of a server that has chosen none.
pub const DEFAULT_LEXICON: &str = "en";
/// An admin adds a word because it is wanted, so it is not obscure.
const ADDED_FREQUENCY: f32 = 3.0;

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
    fn of<'a>(rows: impl Iterator<Item = Row<'a>>, has_frequencies: bool) -> Self {
        match top_frequency(rows) {
            _ if !has_frequencies => Self::Common,
            3.5.. => Self::Common,
            2.0.. => Self::Uncommon,
            _ => Self::Obscure,
        }
    }
}

/// All that is slow to work out. Of a specification, it depends only on `Spec::spelling`.
#[derive(Serialize, Deserialize)]
pub struct Compiled {
    pub index: Index,
    pub model: Model,
}

impl Compiled {
    /// # Errors
    /// Those of `Index::new`.
    pub fn new(table: Table, spec: &Spec, slurs: Slurs, most_bytes: usize) -> Result<Self, Error> {
        let index = Index::new(table, spec, slurs, most_bytes)?;
        Ok(Self { model: Model::new(&index, spec), index })
    }
}

/// A word that is banned, or else added.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub form: String,
    pub root: String,
    pub features: String,
    pub banned: bool,
}

/// A playable word.
pub struct Entry<'a> {
    /// The folded word, as it reads on the tiles.
    pub text: String,
    pub rank: Rank,
    /// Never empty.
    pub rows: Vec<Row<'a>>,
}

pub struct Counts {
    pub rows: usize,
    pub words: usize,
    pub roots: usize,
}

pub struct Lexicon {
    pub spec: Spec,
    pub folding: Folding,
    compiled: Arc<Compiled>,
    /// Folded words.
    banned: HashSet<String>,
    added: Table,
    /// The playable rows of `added`, by folded word.
    added_words: BTreeMap<String, Vec<usize>>,
    /// The letters that the specification gives a value, folded.
    letter_values: HashMap<String, u32>,
}

impl Lexicon {
    /// `compiled` must have been made with this specification's spelling.
    pub fn new(compiled: Arc<Compiled>, spec: Spec, edits: &[Edit]) -> Self {
        let (folding, index) = (spec.folding(), &compiled.index);
        let banned = edits.iter().filter(|edit| edit.banned).map(|edit| folding.fold(&edit.form)).collect();
        let (mut added, mut added_words) = (Table::default(), BTreeMap::<_, Vec<_>>::new());
        let filter = RowFilter::new(&spec, &folding, index.slurs, Some(&banned));
        for Edit { form, root, features, .. } in edits.iter().filter(|edit| !edit.banned) {
            let frequency = index.has_frequencies.then_some(ADDED_FREQUENCY);
            let row = Row { form, root, features, frequency, ..Row::default() };
            if let Ok(word) = filter.word(row) {
                added_words.entry(word).or_default().push(added.len());
            }
            added.push(row);
        }
        let letter_values =
            spec.scoring.letters.iter().map(|(letter, &points)| (folding.fold(letter), points)).collect();
        Self { spec, folding, compiled, banned, added, added_words, letter_values }
    }

    /// A table's lexicon, with no edits and no limit on its size.
    pub fn of_table(table: Table, spec: Spec, slurs: Slurs) -> Result<Self, Error> {
        Ok(Self::new(Compiled::new(table, &spec, slurs, usize::MAX)?.into(), spec, &[]))
    }

    /// The shared words, which know nothing of this lexicon's edits. Grids are made from them.
    pub fn index(&self) -> &Index {
        &self.compiled.index
    }

    pub fn model(&self) -> &Model {
        &self.compiled.model
    }

    pub fn meanings(&self) -> &Meanings {
        &self.index().table.meanings
    }

    /// Finds the playable word that a form folds to.
    pub fn find(&self, form: &str) -> Option<Entry<'_>> {
        self.entry(self.folding.fold(form))
    }

    pub fn roots_of(&self, form: &str) -> Vec<&str> {
        self.find(form).into_iter().flat_map(|entry| entry.rows).map(|row| row.root).collect()
    }

    /// Finds a word that is already folded.
    pub fn entry(&self, text: String) -> Option<Entry<'_>> {
        let shared = self.index().find(&text).into_iter().flat_map(|word| self.index().rows(word));
        let added = self.added_words.get(&text).into_iter().flatten().map(|&row| self.added.row(row));
        let rows: Vec<_> = shared.chain(added).collect();
        let rank = Rank::of(rows.iter().copied(), self.index().has_frequencies);
        (!rows.is_empty() && !self.banned.contains(&text)).then_some(Entry { text, rank, rows })
    }

    pub fn has_edits(&self) -> bool {
        !self.banned.is_empty() || !self.added.is_empty()
    }

    /// The folded words that only this lexicon's edits bring.
    pub fn new_words(&self) -> impl Iterator<Item = &String> {
        self.added_words.keys().filter(|word| self.index().find(word).is_none())
    }

    /// The word that a row would be played as, whether or not the lexicon has it.
    pub fn playable(&self, form: &str, root: &str) -> Result<String, Unplayable> {
        if self.find(form).is_none() && self.blocks(form) {
            return Err(Unplayable::Blocked);
        }
        let word = self.filter().word(Row { form, root, ..Row::default() })?;
        if self.model().tile_labels(self.index(), &word).len() > CELLS {
            Err(Unplayable::TooLong)
        } else {
            Ok(word)
        }
    }

    /// The word that a form lies on a grid as. It loses its hyphens and apostrophes, unless those are letters here.
    pub fn plantable(&self, form: &str, root: &str) -> Result<String, Unplayable> {
        match self.playable(form, root) {
            Err(Unplayable::Sign { .. }) => {
                self.playable(&without_joiners(&self.folding.fold_case(form)), root)
            }
            word => word,
        }
    }

    /// Whether a text holds a slur of the lexicon's language. A word of the lexicon is no disguise for one.
    pub fn blocks(&self, text: &str) -> bool {
        let language = self.spec.language().filter(|_| self.index().slurs == Slurs::Blocked);
        language.is_some_and(|code| blocklist::blocks_unless(code, text, |word| self.find(word).is_some()))
    }

    /// What the letters of a folded text are worth.
    pub fn value(&self, text: &str) -> u32 {
        let alphabet = &self.index().alphabet;
        let by_frequency =
            |letter| self.spec.scoring.letter(alphabet.count(alphabet.letter(letter)), alphabet.count(0));
        letters(text)
            .map(|letter| self.letter_values.get(letter).copied().unwrap_or(by_frequency(letter)))
            .sum()
    }

    /// A word's points outside a combo.
    pub fn points(&self, entry: &Entry) -> Points {
        let (scoring, zipf) = (&self.spec.scoring, top_frequency(entry.rows.iter().copied()));
        Points {
            letters: self.value(&entry.text),
            length: scoring.length(letters(&entry.text).count() as u32),
            rarity: if self.index().has_frequencies { scoring.rarity(zipf) } else { 0 },
            ..Points::default()
        }
    }

    pub fn counts(&self) -> Counts {
        let (index, table) = (self.index(), &self.index().table);
        let banned = self.banned.iter().filter_map(|word| index.find(word)).count();
        let mut new_roots: HashSet<_> = self.added.roots().collect();
        table.roots().for_each(|root| _ = new_roots.remove(root));
        Counts {
            rows: table.len() + self.added.len(),
            words: index.ids().len() - banned + self.new_words().count(),
            roots: table.root_count() + new_roots.len(),
        }
    }

    pub fn first_playable_row(&self) -> Option<Row<'_>> {
        let filter = self.filter();
        (0..self.counts().rows).map(|index| self.row(index)).find(|&row| filter.word(row).is_ok())
    }

    /// The rows that cannot be played, in order.
    pub fn unplayable(&self) -> impl ExactSizeIterator<Item = (Row<'_>, Unplayable)> {
        let filter = self.filter();
        self.unplayable_rows().into_iter().map(move |UnplayableRow { index, line }| {
            let row = Row { line, ..self.row(index as usize) };
            (row, filter.word(row).err().unwrap_or(Unplayable::Blocked))
        })
    }

    /// Writes every row as TSV, except blocked and banned ones.
    pub fn export(&self, out: &mut impl Write) -> io::Result<()> {
        let reasons = self.unplayable_rows().into_iter().zip(self.unplayable());
        let withheld: HashSet<_> = reasons
            .filter(|(_, (_, reason))| matches!(reason, Unplayable::Blocked | Unplayable::Banned))
            .map(|(row, _)| row.index as usize)
            .collect();
        let kept = (0..self.counts().rows).filter(|index| !withheld.contains(index));
        table::write(kept.map(|index| self.row(index)), self.meanings(), out)
    }

    fn filter(&self) -> RowFilter<'_> {
        RowFilter::new(&self.spec, &self.folding, self.index().slurs, Some(&self.banned))
    }

    /// The added rows are numbered after the shared ones.
    fn row(&self, index: usize) -> Row<'_> {
        let table = &self.index().table;
        index.checked_sub(table.len()).map_or_else(|| table.row(index), |added| self.added.row(added))
    }

    fn unplayable_rows(&self) -> Vec<UnplayableRow> {
        let (index, filter) = (self.index(), self.filter());
        let banned =
            self.banned.iter().filter_map(|word| index.find(word)).flat_map(|id| index.row_indices(id));
        let added =
            (index.table.len()..self.counts().rows).filter(|&row| filter.word(self.row(row)).is_err());
        let mut rows = index.unplayable.clone();
        rows.extend(banned.chain(added).map(|row| UnplayableRow { index: row as u32, line: 0 }));
        rows.sort_unstable();
        rows
    }
}

fn top_frequency<'a>(rows: impl Iterator<Item = Row<'a>>) -> f32 {
    rows.filter_map(|row| row.frequency).fold(0.0, f32::max)
}

#[cfg(test)]
mod tests;
