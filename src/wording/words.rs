//! A word with its meaning and its reading, in a player's language.

use crate::locale::{Locale, say};
use crate::magicword::analysis::Analysis;
use crate::magicword::labels;
use crate::wording::markup::clip;
use crate::wording::markup::escape;

const MEANING_CHARS: usize = 100;
/// Only a file whose features are free text has longer ones.
const FEATURES_CHARS: usize = 120;

/// The player who reads, and the language of the words.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub locale: Locale,
    pub language: &'a str,
}

impl Wording<'_> {
    /// As plain text.
    pub fn features(self, features: &str) -> String {
        clip(&labels::translate(features, self.language, self.locale), FEATURES_CHARS)
    }

    /// As plain text: `maison (f.)`.
    pub fn root(self, word: &Analysis) -> String {
        let gender = word.meaning.as_ref().map_or("", |meaning| &meaning.gender);
        let marks: Vec<_> =
            gender.split_whitespace().map(|mark| say!(self.locale, "gender", mark = mark)).collect();
        let root = clip(&word.root, 40);
        if marks.is_empty() { root } else { format!("{root} ({})", marks.join(" ")) }
    }

    /// As markup. It may be empty.
    pub fn meaning(self, word: &Analysis) -> String {
        escape(&clip(word.meaning_in(self.locale.language()), MEANING_CHARS))
    }

    /// As markup, all that follows a word in a list: its meaning, and its reading where that tells more.
    pub fn about(self, word: &Analysis) -> String {
        let (meaning, features) = (self.meaning(word), escape(&self.features(&word.features)));
        let reading = if word.is_root() {
            let gender = escape(self.root(word).strip_prefix(&word.root).unwrap_or_default());
            if !meaning.is_empty() {
                return format!("{gender} · {meaning}");
            }
            features
        } else {
            joined(&[escape(&self.root(word)), features], ": ")
        };
        [meaning, reading].iter().filter(|part| !part.is_empty()).flat_map(|part| [" · ", part]).collect()
    }
}

/// The parts that are not empty.
pub fn joined(parts: &[String], separator: &str) -> String {
    parts.iter().map(String::as_str).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}
