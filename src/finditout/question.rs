//! Questions and replies (the paper's Table 1).

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::english;
use super::game::Refusal;
use crate::locale::Locale;
use crate::text::folding::{compose, letters};
use crate::text::{blocklist, punctuation};

pub const MAX_CHARS: usize = 60;
/// The signs that some script writes inside or between words.
const SIGNS: &str = " -'·׳״־・་";

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Relation {
    IsA,
    HasA,
    HasProperty,
    UsedFor,
    CapableOf,
    MadeOf,
    AtLocation,
    PartOf,
}

impl Relation {
    /// The level that unlocks it.
    pub fn level(self) -> u32 {
        match self {
            Self::AtLocation => 2,
            Self::PartOf => 3,
            _ => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Reply {
    Yes,
    No,
    Maybe,
    Unclear,
}

impl Reply {
    /// Whether it is Yes or No, after which the asker may flip cards.
    pub fn is_yes_or_no(self) -> bool {
        matches!(self, Self::Yes | Self::No)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub relation: Relation,
    pub target: String,
}

impl Question {
    /// # Errors
    /// When the target is empty, over `word_limit`, not made of words, or offensive.
    pub fn new(relation: Relation, typed: &str, word_limit: usize, language: &str) -> Result<Self, Refusal> {
        let typed = compose(typed).replace('’', "'").replace(['\u{61c}', '\u{200e}', '\u{200f}'], "");
        let words: Vec<_> = punctuation::trim(&typed).split_whitespace().collect();
        let target = words.join(" ");
        let counted = words.iter().skip_while(|word| is_article_or_preposition(word, language)).count();
        // A letter's marks and joiners follow its first character.
        let is_sign = |&c: &char| !c.is_alphanumeric() && !SIGNS.contains(c);
        let sign = letters(&target).find_map(|letter| letter.chars().next().filter(is_sign));
        if let Some(sign) = sign {
            Err(Refusal::Sign { sign })
        } else if counted == 0 || !target.contains(char::is_alphanumeric) {
            Err(Refusal::NoTarget)
        } else if counted > word_limit || target.chars().count() > MAX_CHARS {
            Err(Refusal::TooManyWords { most: word_limit })
        } else if blocklist::blocks(language, &target) {
            Err(Refusal::Offensive)
        } else {
            Ok(Self { relation, target })
        }
    }

    /// What the sentence needs before the target: `a`, `an`, `none`, or `own` when it brings a preposition.
    pub fn article(&self, language: &str) -> &'static str {
        let (target, grammar) = (self.target.to_lowercase(), Locale::of_deck(language));
        let first = target.split_inclusive([' ', '\'']).next().unwrap_or_default().trim_end();
        match first {
            _ if grammar.lists("grammar-prepositions", first) => "own",
            _ if grammar.lists("grammar-articles", first) => "none",
            _ if language == "en" => english::indefinite_article(&target).unwrap_or("none"),
            _ => "none",
        }
    }

    /// Whether two questions are the same, ignoring case and leading articles and prepositions.
    pub fn is_like(&self, other: &Self, language: &str) -> bool {
        let content_words = |question: &Self| {
            let words = question
                .target
                .split_whitespace()
                .skip_while(|word| is_article_or_preposition(word, language));
            words.map(str::to_lowercase).collect::<Vec<_>>()
        };
        self.relation == other.relation && content_words(self) == content_words(other)
    }
}

/// Whether a word is an article or a preposition.
pub fn is_article_or_preposition(word: &str, language: &str) -> bool {
    let (word, grammar) = (word.to_lowercase(), Locale::of_deck(language));
    grammar.lists("grammar-articles", &word) || grammar.lists("grammar-prepositions", &word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(typed: &str) -> Result<Question, Refusal> {
        Question::new(Relation::HasA, typed, 2, "en")
    }

    #[test]
    fn a_target_is_up_to_two_words_after_its_articles() {
        assert_eq!(ask("  in the  living room? ").unwrap().target, "in the living room");
        assert_eq!(ask("a bird’s-eye").unwrap().target, "a bird's-eye");
        assert_eq!(ask("very long tail"), Err(Refusal::TooManyWords { most: 2 }));
        assert_eq!(ask("the"), Err(Refusal::NoTarget));
        assert_eq!(ask("@everyone"), Err(Refusal::Sign { sign: '@' }));
        assert_eq!(ask("a Shit"), Err(Refusal::Offensive));
    }

    #[test]
    fn a_target_may_be_in_any_script_and_keep_a_phone_s_punctuation() {
        for target in ["बच्चा", "लकड़ी", "metàl·lic", "می\u{200c}روم", "צ׳יפס", "ไม้"]
        {
            assert_eq!(ask(target).unwrap().target, target);
        }
        assert_eq!(["¿Qué?", "Qué !", "«Qué»", "Qué؟"].map(|typed| ask(typed).unwrap().target), ["Qué"; 4]);
    }

    #[test]
    fn the_sentence_supplies_a_missing_article() {
        let leads = ["tail", "engine", "a tail", "wings", "fur", "in water"]
            .map(|typed| ask(typed).unwrap().article("en"));
        assert_eq!(leads, ["a", "an", "none", "none", "none", "own"]);
    }
}
