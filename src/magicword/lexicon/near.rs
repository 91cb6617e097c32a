//! Did you mean.

use super::{Lexicon, Rank};

const MOST: usize = 3;

impl Lexicon {
    /// The forms that a slip of the finger or two would turn into `typed`: the nearest, then the commonest.
    pub fn near(&self, typed: &str) -> Vec<&str> {
        let folded = self.spelling.fold(typed);
        let letters = self.alphabet.encode(&folded);
        let slips = if letters.len() > 4 { 2 } else { 1 };
        let alike = self.words().filter(|&word| {
            let other = self.letters(word);
            self.rank(word) != Rank::Obscure
                && other.len().abs_diff(letters.len()) <= slips
                && other.iter().take(2).any(|letter| letters.iter().take(2).any(|own| own == letter))
        });
        let distances = alike.map(|word| (strsim::osa_distance(&folded, &self.text(word)), word));
        let close = distances.filter(|&(distance, _)| distance <= slips);
        let mut rows: Vec<_> =
            close.filter_map(|(distance, word)| Some((distance, self.analyses(word).next()?))).collect();
        rows.sort_by(|a, b| {
            a.0.cmp(&b.0).then(b.1.frequency.unwrap_or(0.0).total_cmp(&a.1.frequency.unwrap_or(0.0)))
        });
        rows.iter().take(MOST).map(|(_, row)| row.form).collect()
    }
}
