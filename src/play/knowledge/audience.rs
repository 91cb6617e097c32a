//! Who may read a topic's facts, and in whose words.

use std::collections::{BTreeMap, BTreeSet};

use crate::finditout::question::{Question, is_article_or_preposition};
use crate::knowledge::corpus::{Corpus, Turn};
use crate::magicword::lexicon::Lexicon;
use crate::store::Scope;

/// A target is shown to everyone once so many players, in as many scopes, have typed it.
const TYPISTS_TO_PUBLISH: usize = 3;

/// Each scope that asked a topic reads its own players' wording. Everyone reads the commonest one, once enough
/// have typed the topic, if that wording is made of the lexicon's words. The bot's own questions do not count.
pub fn audience(
    corpus: &Corpus,
    turns: &[&Turn],
    scope_of: impl Fn(&Turn) -> Scope,
    lexicon: Option<&Lexicon>,
) -> BTreeMap<Scope, Question> {
    let typed = || turns.iter().filter(|turn| turn.asker.is_some());
    let typists: BTreeSet<_> = typed().map(|turn| turn.asker).collect();
    // A few friends have as many scopes of their own, so all play outside servers counts as one.
    let typed_in: BTreeSet<_> =
        typed().map(|turn| Some(scope_of(turn)).filter(|it| matches!(it, Scope::Server(_)))).collect();
    if typists.len().min(typed_in.len()) >= TYPISTS_TO_PUBLISH
        && let Some((question, lexicon)) = commonest_wording(corpus, turns).zip(lexicon)
        && is_fit_for_everyone(&question.target, lexicon)
    {
        return [(Scope::Everyone, question)].into();
    }
    let mut by_scope = BTreeMap::<_, Vec<_>>::new();
    for &turn in turns {
        by_scope.entry(scope_of(turn)).or_default().push(turn);
    }
    by_scope
        .into_iter()
        .filter_map(|(scope, turns)| Some((scope, commonest_wording(corpus, &turns)?)))
        .collect()
}

fn commonest_wording(corpus: &Corpus, turns: &[&Turn]) -> Option<Question> {
    let mut counts = BTreeMap::<_, usize>::new();
    for turn in turns {
        *counts.entry((corpus.typed(turn.phrase).to_lowercase(), turn.exchange.relation)).or_default() += 1;
    }
    counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map(|((target, relation), _)| Question { relation, target })
}

/// Whether a target is made of a lexicon's words, none of them blocked.
pub fn is_fit_for_everyone(target: &str, lexicon: &Lexicon) -> bool {
    let language = lexicon.spec.language().unwrap_or_default();
    let is_word = |word: &str| is_article_or_preposition(word, language) || lexicon.find(word).is_some();
    // An elided article keeps its apostrophe.
    let mut words = target.split([' ', '-']).flat_map(|part| part.split_inclusive('\''));
    words.all(is_word) && !lexicon.blocks(target)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magicword::import::{self, Options};
    use crate::magicword::lexicon::Slurs;
    use crate::magicword::spec::Spec;

    #[test]
    fn only_harmless_words_of_the_lexicon_are_fit_for_everyone() {
        let (table, _) = import::read("form\neau\nchaude\nmer\nde", &Options::default(), &|_| ()).unwrap();
        let lexicon = Lexicon::of_table(table, Spec::parse("LANGUAGE: fr").unwrap(), Slurs::Blocked).unwrap();
        let fit = ["de l'eau chaude", "eau-de-mer", "eau zorb", "eau 42", "mer-de"];
        assert_eq!(
            fit.map(|target| is_fit_for_everyone(target, &lexicon)),
            [true, true, false, false, false]
        );
    }
}
