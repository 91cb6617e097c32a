//! How a written form becomes a playable word.

use std::borrow::Cow;

use icu_casemap::CaseMapper;
use icu_locale_core::{LanguageIdentifier, langid};
use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::lookalikes::{Lookalikes, Merger};

/// Rewriting stops at this many bytes, since rules can feed each other.
pub const MAX_REWRITTEN: usize = 400;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Accents {
    #[default]
    Keep,
    Strip,
}

/// A lexicon's folding rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Folding {
    /// Whether i and ı are two letters.
    turkic: bool,
    rewrites: Vec<(String, String)>,
    accents: Accents,
    keep: Vec<String>,
    #[serde(default)]
    lookalikes: Option<Merger>,
}

impl Folding {
    pub fn new(
        language: Option<&str>,
        lookalikes: Lookalikes,
        rewrites: &[(String, String)],
        accents: Accents,
        keep: &[String],
    ) -> Self {
        let lookalikes =
            (lookalikes == Lookalikes::Merge).then(|| Merger(language.unwrap_or_default().to_owned()));
        let plain =
            Self { turkic: matches!(language, Some("tr" | "az")), accents, lookalikes, ..Self::default() };
        let mut rewrites: Vec<_> =
            rewrites.iter().map(|(from, to)| (plain.fold_case(from), plain.fold_case(to))).collect();
        // `Œ,œ=oe` is one rule once its case is folded.
        rewrites.dedup();
        rewrites.retain(|(from, _)| !from.is_empty());
        Self { rewrites, keep: keep.iter().map(|letter| plain.fold_case(letter)).collect(), ..plain }
    }

    /// The playable word: case folded, rewritten, and without the accents that do not count.
    pub fn fold(&self, form: &str) -> String {
        let mut word = self.fold_case(form);
        for (from, to) in &self.rewrites {
            if word.len() <= MAX_REWRITTEN && word.contains(from.as_str()) {
                word = word.replace(from.as_str(), to);
            }
        }
        self.fold_accents(word)
    }

    /// Folds text that was copied from the tiles, to which the rewrite rules have already been applied.
    pub fn fold_tiles(&self, text: &str) -> String {
        self.fold_accents(self.fold_case(text))
    }

    /// Folds what is only a way of writing a letter: its case, and any look-alike.
    pub fn fold_case(&self, text: &str) -> String {
        if text.is_ascii() && !self.turkic {
            return text.to_ascii_lowercase();
        }
        let typed: String = text.chars().filter_map(normalise_typed).collect();
        let (composed, mapper) = (compose(&typed), CaseMapper::new());
        let folded =
            if self.turkic { mapper.fold_turkic_string(&composed) } else { mapper.fold_string(&composed) };
        let folded = compose(&folded);
        match self.lookalikes.as_ref().map(|merger| merger.merge(&folded)) {
            Some(Cow::Owned(merged)) => compose(&merged).into_owned(),
            _ => folded.into_owned(),
        }
    }

    /// Whether `fold_case(text)` equals the already folded `folded`, without allocating for ASCII.
    pub fn folds_to(&self, text: &str, folded: &str) -> bool {
        if text.is_ascii() && !self.turkic {
            text.eq_ignore_ascii_case(folded)
        } else {
            self.fold_case(text) == folded
        }
    }

    /// A tile's label: its capital, unless that would read as another letter.
    pub fn capital(&self, tile: &str) -> String {
        let capital = CaseMapper::new().uppercase_to_string(tile, &self.casing());
        if self.fold_case(&capital) == tile { capital.into_owned() } else { tile.to_owned() }
    }

    pub fn lowercase(&self, text: &str) -> String {
        CaseMapper::new().lowercase_to_string(text, &self.casing()).into_owned()
    }

    /// Whether a rule makes this a letter, as `RW: a=@` does.
    pub fn produces(&self, letter: &str) -> bool {
        self.rewrites.iter().any(|(_, to)| to.contains(letter))
    }

    fn casing(&self) -> LanguageIdentifier {
        if self.turkic { langid!("tr") } else { LanguageIdentifier::UNKNOWN }
    }

    fn fold_accents(&self, word: String) -> String {
        if self.accents == Accents::Keep || word.is_ascii() {
            return word;
        }
        let mut bare = String::with_capacity(word.len());
        for letter in letters(&word) {
            if letter.is_ascii() || self.keep.iter().any(|kept| kept == letter) {
                bare.push_str(letter);
            } else {
                let parts = DecomposingNormalizer::new_nfd().normalize_iter(letter.chars());
                bare.extend(ComposingNormalizer::new_nfc().normalize_iter(parts.filter_map(unaccented)));
            }
        }
        bare
    }
}

/// A word's letters, which are grapheme clusters.
pub fn letters(word: &str) -> impl Iterator<Item = &str> {
    // Segmenting is most of the cost of reading a lexicon, and ASCII needs none.
    let (ascii, other) = if word.is_ascii() { (word, "") } else { ("", word) };
    (0..ascii.len()).map(|at| &ascii[at..=at]).chain(other.graphemes(true))
}

/// Unicode's NFC.
pub fn compose(text: &str) -> Cow<'_, str> {
    ComposingNormalizer::new_nfc().normalize(text)
}

/// Straightens a curly apostrophe and drops invisible marks, which keyboards and editors insert.
fn normalise_typed(c: char) -> Option<char> {
    match c {
        '’' => Some('\''),
        '\u{ad}'
        | '\u{61c}'
        | '\u{200b}'
        | '\u{200e}'
        | '\u{200f}'
        | '\u{feff}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}' => None,
        _ => Some(c),
    }
}

fn unaccented(c: char) -> Option<char> {
    match c {
        // Latin, Greek and Cyrillic diacritics.
        '\u{300}'..='\u{36f}' | '\u{483}'..='\u{487}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}'
        // Hebrew points.
        | '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{5c4}' | '\u{5c5}' | '\u{5c7}'
        // Arabic vowel points and the tatweel. A hamza is spelling, and stays.
        | '\u{610}'..='\u{61a}' | '\u{640}' | '\u{64b}'..='\u{652}' | '\u{656}'..='\u{65f}' | '\u{670}' => None,
        // Unicode does not decompose strokes.
        'ø' => Some('o'),
        'ł' => Some('l'),
        'đ' => Some('d'),
        'ħ' => Some('h'),
        _ => Some(c),
    }
}
