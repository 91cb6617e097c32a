//! A spelling check for a question before it is sent.

use serde::Serialize;

use crate::finditout::game::Game;
use crate::finditout::question::{Question, is_article_or_preposition};
use crate::magicword::lexicon::Lexicon;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CheckedQuestion {
    pub question: Question,
    /// The first word that the language's lexicon lacks.
    pub unknown: Option<String>,
    /// Targets with another word in its place.
    pub suggestions: Vec<String>,
}

impl CheckedQuestion {
    pub(super) fn new(question: Question) -> Self {
        Self { question, unknown: None, suggestions: Vec::new() }
    }
}

pub fn check_spelling(question: Question, lexicon: &Lexicon, game: &Game) -> CheckedQuestion {
    let target = &question.target;
    let is_unknown = |word: &&str| {
        word.chars().count() > 2
            && word.chars().all(char::is_alphabetic)
            && !is_article_or_preposition(word, &game.language)
            && lexicon.find(word).is_none()
    };
    let Some(word) = target.split([' ', '-', '\'']).find(is_unknown) else {
        return CheckedQuestion::new(question);
    };
    let mut suggestions: Vec<_> =
        lexicon.similar_words(word).iter().map(|near| target.replacen(word, near, 1)).collect();
    suggestions.retain(|target| game.question(question.relation, target).is_ok());
    CheckedQuestion { unknown: Some(word.to_owned()), suggestions, question }
}
