//! Spelling suggestions for a word that the lexicon lacks.

use super::{Lexicon, Rank};

const MAX_SUGGESTIONS: usize = 3;

impl Lexicon {
    /// The forms within one or two edits of `typed`: the nearest first, then the commonest.
    pub fn similar_words(&self, typed: &str) -> Vec<&str> {
        let folded = self.folding.fold(typed);
        let letters = self.alphabet.encode(&folded);
        let max_edits = if letters.len() > 4 { 2 } else { 1 };
        let alike = self.words().filter(|&word| {
            let other = self.letters(word);
            self.rank(word) != Rank::Obscure
                && other.len().abs_diff(letters.len()) <= max_edits
                && other.iter().take(2).any(|letter| letters.iter().take(2).any(|own| own == letter))
        });
        let distances = alike.map(|word| (strsim::osa_distance(&folded, &self.text(word)), word));
        let close = distances.filter(|&(distance, _)| distance <= max_edits);
        let mut rows: Vec<_> =
            close.filter_map(|(distance, word)| Some((distance, self.analyses(word).next()?))).collect();
        rows.sort_by(|a, b| {
            a.0.cmp(&b.0).then(b.1.frequency.unwrap_or(0.0).total_cmp(&a.1.frequency.unwrap_or(0.0)))
        });
        rows.iter().take(MAX_SUGGESTIONS).map(|(_, row)| row.form).collect()
    }
}
