//! Finding words by their start, their likeness or their rows.

use super::{Entry, Lexicon, Rank, Row, WordId};
use crate::text::folding::letters;

const MAX_SIMILAR: usize = 3;
/// A lexicon whose features are free text may have a cell for each row.
const MAX_FEATURE_CELLS: usize = 1000;

impl Lexicon {
    /// The forms of up to `most` words that start as typed: that word itself, and then the commonest.
    pub fn completions(&self, typed: &str, most: usize) -> Vec<&str> {
        let (start, index) = (self.folding.fold(typed), self.index());
        let typed_letters = index.alphabet.encode(&start);
        if typed_letters.is_empty() {
            return Vec::new();
        }
        let shared = index.all().trie.starting_with(&typed_letters);
        let added = self.added_words.keys().filter(|word| word.starts_with(&start));
        let entries =
            self.best(shared, added, most, |rank, length| (length > typed_letters.len(), rank, length));
        let mut forms: Vec<_> = entries.iter().flat_map(|entry| &entry.rows).map(|row| row.form).collect();
        forms.dedup();
        forms
    }

    /// Up to `most` folded words that have a fitting row: the commonest, and of those the shortest.
    pub fn easiest<'a>(&'a self, most: usize, mut fits: impl FnMut(Row<'a>) -> bool) -> Vec<String> {
        let shared: Vec<_> =
            self.index().ids().filter(|&word| self.index().rows(word).any(&mut fits)).collect();
        let added =
            self.added_words.iter().filter(|(_, rows)| rows.iter().any(|&row| fits(self.added.row(row))));
        let entries = self.best(shared.into_iter(), added.map(|(word, _)| word), most, |rank, length| {
            (rank, length.max(3))
        });
        entries.into_iter().map(|entry| entry.text).collect()
    }

    /// The forms within one or two edits of `typed`: the nearest first, then the commonest.
    pub fn similar_words(&self, typed: &str) -> Vec<&str> {
        let (folded, index) = (self.folding.fold(typed), self.index());
        let (letters, mut close) = (index.alphabet.encode(&folded), Vec::new());
        let max_edits = if letters.len() > 4 { 2 } else { 1 };
        index.known().trie.for_each(|_, other| {
            if other.len().abs_diff(letters.len()) <= max_edits
                && other.iter().take(2).any(|letter| letters.iter().take(2).any(|own| own == letter))
            {
                let text = index.alphabet.decode(other);
                let distance = strsim::osa_distance(&folded, &text);
                close.extend((distance <= max_edits).then_some((distance, text)));
            }
        });
        let mut rows: Vec<_> = close
            .into_iter()
            .filter_map(|(distance, text)| Some((distance, self.entry(text)?.rows[0])))
            .collect();
        rows.sort_by(|a, b| {
            a.0.cmp(&b.0).then(b.1.frequency.unwrap_or(0.0).total_cmp(&a.1.frequency.unwrap_or(0.0)))
        });
        rows.iter().take(MAX_SIMILAR).map(|(_, row)| row.form).collect()
    }

    /// The features that rows have, as players read them.
    pub fn readings(&self) -> impl Iterator<Item = String> {
        let cells = self.added.features().chain(self.index().table.features());
        cells.take(MAX_FEATURE_CELLS).map(|cell| self.spec.describe(cell))
    }

    /// The first `most` of some shared and some added words, in the order of a key on their rank and length.
    fn best<'a, Key: Ord>(
        &'a self,
        shared: impl Iterator<Item = WordId>,
        added: impl Iterator<Item = &'a String>,
        most: usize,
        key: impl Fn(Rank, usize) -> Key,
    ) -> Vec<Entry<'a>> {
        let (index, enough) = (self.index(), most + self.banned.len());
        let mut shared: Vec<_> =
            shared.map(|word| (key(index.rank(word), index.length(word)), word)).collect();
        if shared.len() > enough {
            shared.select_nth_unstable(enough);
            shared.truncate(enough);
        }
        let texts = shared.iter().map(|&(_, word)| index.text(word)).chain(added.cloned());
        let mut entries: Vec<_> = texts.filter_map(|text| self.entry(text)).collect();
        entries
            .sort_by_cached_key(|entry| (key(entry.rank, letters(&entry.text).count()), entry.text.clone()));
        entries.dedup_by(|a, b| a.text == b.text);
        entries.truncate(most);
        entries
    }
}
