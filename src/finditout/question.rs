//! Questions and replies (the paper's Table 1).

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::game::Refusal;
use crate::magicword::blocklist;
use crate::magicword::spelling::compose;

pub const MAX_CHARS: usize = 60;

const ARTICLES: [&str; 4] = ["a", "an", "the", "some"];
const PREPOSITIONS: [&str; 11] =
    ["at", "in", "on", "to", "for", "of", "from", "inside", "near", "under", "with"];
/// Things that a card can have or be, but not "a".
const MASS_NOUNS: [&str; 12] = [
    "fur",
    "hair",
    "skin",
    "wool",
    "teeth",
    "feet",
    "food",
    "water",
    "clothing",
    "furniture",
    "equipment",
    "nature",
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Relation {
    IsA,
    HasA,
    HasProperty,
    UsedFor,
    CapableOf,
    MadeOf,
    PartOf,
    AtLocation,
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
    /// Whether the asker can flip by it.
    pub fn is_firm(self) -> bool {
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
        let typed = compose(typed).replace('’', "'");
        let words: Vec<_> = typed.trim_end().trim_end_matches(['?', '.', '!']).split_whitespace().collect();
        let target = words.join(" ");
        let counted = words
            .iter()
            .skip_while(|word| is_one_of(word, &ARTICLES) || is_one_of(word, &PREPOSITIONS))
            .count();
        if let Some(sign) = target.chars().find(|&c| !c.is_alphanumeric() && !" -'".contains(c)) {
            Err(Refusal::Sign { sign })
        } else if counted == 0 || !target.contains(char::is_alphanumeric) {
            Err(Refusal::NoTarget)
        } else if counted > word_limit || target.chars().count() > MAX_CHARS {
            Err(Refusal::TooManyWords { most: word_limit })
        } else if target.split([' ', '-', '\'']).any(|word| blocklist::blocks(language, word)) {
            Err(Refusal::Offensive)
        } else {
            Ok(Self { relation, target })
        }
    }

    /// What the sentence needs before the target: `a`, `an`, `none`, or `own` when it brings a preposition.
    pub fn lead(&self) -> &'static str {
        let target = self.target.to_lowercase();
        let (first, last) = (target.split(' ').next().unwrap_or(""), target.rsplit(' ').next().unwrap_or(""));
        let plural = last.ends_with('s') && !["ss", "us"].iter().any(|end| last.ends_with(end));
        match first {
            _ if is_one_of(first, &PREPOSITIONS) => "own",
            _ if is_one_of(first, &ARTICLES) || plural || is_one_of(last, &MASS_NOUNS) => "none",
            _ if first.starts_with(['a', 'e', 'i', 'o', 'u'])
                && !["uni", "ute", "use"].iter().any(|s| first.starts_with(s)) =>
            {
                "an"
            }
            _ => "a",
        }
    }
}

fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| word.eq_ignore_ascii_case(listed))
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
    fn the_sentence_supplies_a_missing_article() {
        let leads =
            ["tail", "engine", "a tail", "wings", "fur", "in water"].map(|typed| ask(typed).unwrap().lead());
        assert_eq!(leads, ["a", "an", "none", "none", "none", "own"]);
    }
}
