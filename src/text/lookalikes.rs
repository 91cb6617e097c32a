//! Characters that a language writes in several ways, or that only say how to read a letter.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// These have a letter that looks like an apostrophe, so it is not made a sign.
const APOSTROPHE_IS_A_LETTER: [&str; 10] = ["", "br", "ch", "gn", "ha", "haw", "nv", "sm", "to", "uz"];

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Lookalikes {
    #[default]
    Merge,
    Keep,
}

/// Merges the look-alikes of the language with this code, which is empty if it is not known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merger(pub String);

impl Merger {
    /// `text` must be composed and in lower case.
    pub fn merge<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if text.chars().all(|c| self.usual(c).is_none()) {
            return text.into();
        }
        let mut merged = String::with_capacity(text.len());
        for c in text.chars() {
            match self.usual(c) {
                Some(usual) => merged.push_str(usual),
                None => merged.push(c),
            }
        }
        merged.into()
    }

    #[expect(clippy::match_same_arms, reason = "each group of arms is one script's")]
    fn usual(&self, c: char) -> Option<&'static str> {
        Some(match (c, self.0.as_str()) {
            // Joiners and variation selectors.
            ('\u{200c}' | '\u{200d}' | '\u{2060}' | '\u{34f}' | '\u{fe0e}' | '\u{fe0f}', _) => "",
            ('\u{2010}' | '\u{2011}', _) => "-",
            ('‘' | '´' | '′' | '＇', _) => "'",
            ('ʼ' | 'ʻ' | 'ʹ', language) if !APOSTROPHE_IS_A_LETTER.contains(&language) => "'",
            ('ĳ', _) => "ij",

            ('ş', "ro") => "ș",
            ('ţ', "ro") => "ț",
            ('ș', "tr" | "az") => "ş",

            // Stress marks, and the Latin letters that stand in for stressed vowels.
            ('\u{300}' | '\u{301}', "ru" | "uk" | "be" | "bg" | "mk" | "sr") => "",
            ('á', "ru" | "uk" | "be" | "bg") => "а",
            ('é' | 'ѐ', "ru" | "uk" | "be" | "bg") => "е",
            ('ѝ', "ru" | "uk" | "be" | "bg") => "и",
            ('ó', "ru" | "uk" | "be" | "bg") => "о",
            ('ý', "ru" | "uk" | "be" | "bg") => "у",

            // Hebrew's final letters.
            ('ך', _) => "כ",
            ('ם', _) => "מ",
            ('ן', _) => "נ",
            ('ף', _) => "פ",
            ('ץ', _) => "צ",

            // Arabic's and Persian's kaf and yeh, and the stroke that only stretches a word.
            ('ك', "fa" | "ur") => "ک",
            ('ي' | 'ى', "fa" | "ur") => "ی",
            ('ک', "ar") => "ك",
            ('ی', "ar") => "ي",
            ('\u{640}', _) => "",
            _ => return None,
        })
    }
}
