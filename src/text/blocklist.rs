//! Slurs and obscenities, by language, however they are disguised.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use icu_normalizer::DecomposingNormalizer;
use include_dir::{Dir, include_dir};

use super::folding::Folding;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/lexicons/blocked");

static LISTS: LazyLock<HashMap<&str, Blocklist>> = LazyLock::new(|| {
    let languages = FILES.files().filter_map(|file| file.path().file_stem()?.to_str());
    languages.map(|language| (language, Blocklist::read(language))).collect()
});

struct Blocklist {
    forms: HashSet<String>,
    skeletons: HashSet<String>,
    /// The shipped lexicon's words that look like a blocked one, such as `cono` in Spanish.
    harmless: HashSet<String>,
}

impl Blocklist {
    fn read(language: &str) -> Self {
        let words = |path: String| -> HashSet<_> {
            let text = FILES.get_file(path).and_then(|file| file.contents_utf8()).unwrap_or_default();
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
            lines.map(fold_case).collect()
        };
        let forms = words(format!("{language}.txt"));
        let skeletons = forms.iter().flat_map(|form| skeletons(form)).collect();
        Self { forms, skeletons, harmless: words(format!("harmless/{language}.txt")) }
    }

    fn resembles(&self, word: &str) -> bool {
        word.contains(char::is_alphabetic)
            && skeletons(word).iter().any(|skeleton| self.skeletons.contains(skeleton))
    }
}

/// A language's blocked forms, case folded, if it has a list.
pub fn of(language: &str) -> Option<&'static HashSet<String>> {
    LISTS.get(language).map(|list| &list.forms)
}

/// Whether a word looks like a blocked one, harmless or not.
pub fn resembles(language: &str, word: &str) -> bool {
    LISTS.get(language).is_some_and(|list| list.resembles(word))
}

/// Whether any word of a text is blocked. One that only contains a blocked word is not.
pub fn blocks(language: &str, text: &str) -> bool {
    blocks_unless(language, text, |_| false)
}

/// Like `blocks`, but a look-alike also passes if `is_word` finds it in a lexicon.
pub fn blocks_unless(language: &str, text: &str, is_word: impl Fn(&str) -> bool) -> bool {
    let Some(list) = LISTS.get(language) else { return false };
    let is_blocked = |word: &str| {
        let folded = fold_case(word.trim_matches(is_punctuation));
        list.forms.contains(&folded)
            || list.resembles(word) && !list.harmless.contains(&folded) && !is_word(&folded)
    };
    // An apostrophe always parts words, or "who're" would be blocked. Other signs may also hide inside one.
    let mut chunks = text.split(|c: char| c.is_whitespace() || "'’".contains(c));
    chunks.any(|chunk| {
        is_blocked(chunk)
            || is_blocked(chunk.trim_matches(is_punctuation))
            || chunk.split(is_punctuation).any(is_blocked)
    })
}

fn is_punctuation(c: char) -> bool {
    c.is_ascii_punctuation() || "«»“”„‘¿¡…‐‑–—".contains(c)
}

fn fold_case(word: &str) -> String {
    Folding::default().fold_case(word)
}

/// What a word looks like in capitals and in small letters: Cyrillic Т passes for T, but only its г for r.
fn skeletons(word: &str) -> [String; 2] {
    let plain = DecomposingNormalizer::new_nfkd().normalize(word);
    [plain.to_uppercase(), plain.to_lowercase()].map(|word| {
        let skeleton = unicode_security::skeleton(&word).flat_map(char::to_lowercase);
        skeleton.map(as_letter).filter(|c| c.is_alphanumeric()).collect()
    })
}

/// The letter that a digit or a sign stands for. A skeleton writes I and 1 as l, so i is read as l too.
fn as_letter(c: char) -> char {
    match c {
        '0' => 'o',
        'i' | '1' | '!' => 'l',
        '2' => 'z',
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        '6' | '9' => 'g',
        '7' => 't',
        '8' => 'b',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blocked_word_is_found_in_any_disguise() {
        for (language, texts) in [
            ("en", "shit|SHIT!|sh1t|5h1t|shït|shi\u{308}t|sh-it|s.h.i.t|sh_it|sh!t|$hit|(sh!t)|sh\u{200d}it"),
            ("en", "ｓｈｉｔ|𝐬𝐡𝐢𝐭|ѕһіt|ЅНІТ|shiт|ⓢⓗⓘⓣ|wh0r3|a big sh1t-list|week_2_f\u{ad}uck|crip"),
            ("es", "coño|COÑO|c0ño|соñо"),
            ("ru", "пизда|пи3да|пuзда-пизда|ПИЗДA"),
        ] {
            for text in texts.split('|') {
                assert!(blocks(language, text), "{text}");
            }
        }
    }

    #[test]
    fn a_real_word_passes_even_if_it_holds_or_resembles_a_blocked_one() {
        for (language, texts) in [
            ("en", "Scunthorpe|shiitake|cocktail|script|who're|class-1|7175|push it"),
            ("es", "cono|un Cono.|conos"),
            ("xx", "shit"),
        ] {
            for text in texts.split('|') {
                assert!(!blocks(language, text), "{text}");
            }
        }
        assert!(!blocks_unless("en", "shït", |word| word == "shït"));
        assert!(blocks_unless("en", "shit", |_| true));
    }
}
