//! Groups the questions that ask the same thing.

use std::fmt;

use crate::finditout::question::Relation;
use crate::locale::Locale;
use crate::magicword::lexicon::Lexicon;
use crate::text::folding::compose;

/// A question, whatever its case, articles and inflection.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Topic {
    pub language: String,
    pub relation: Relation,
    pub target: String,
}

impl Topic {
    /// Normalises a question. `None` if it is empty, or about a card's spelling or position.
    /// Without a lexicon, inflections stay apart.
    pub fn of(language: &str, relation: Relation, typed: &str, lexicon: Option<&Lexicon>) -> Option<Self> {
        // The fallback grammar must not apply: in another language, "a" may not be an article.
        let grammar = Some(Locale::of_deck(language)).filter(|grammar| grammar.language() == language);
        let is_in = |list: &str, word: &str| grammar.is_some_and(|grammar| grammar.lists(list, word));
        let typed = compose(typed).to_lowercase().replace('’', "'");
        let parts = typed.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() && c != '\'');
        let words = parts.flat_map(|part| match part.split_inclusive('\'').next() {
            Some(start) if is_in("grammar-articles", start) => [start, &part[start.len()..]],
            _ => [part, ""],
        });
        let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        if is_about_the_board(relation, &words, &is_in) {
            return None;
        }
        words.retain(|word| !is_in("grammar-articles", word));
        let implied = match relation {
            Relation::AtLocation => is_in("grammar-inside", words.first()?),
            Relation::UsedFor | Relation::CapableOf => is_in("grammar-purpose", words.first()?),
            _ => false,
        };
        let words = &words[usize::from(implied && words.len() > 1)..];
        let root = |(place, &word): (usize, &&str)| {
            let is_verb = place == 0 && matches!(relation, Relation::CapableOf | Relation::UsedFor);
            // `bigger` is not `big`, nor `cooked` `cook`.
            let lexicon = lexicon.filter(|_| relation != Relation::HasProperty);
            lexicon.and_then(|lexicon| root(lexicon, word, is_verb)).unwrap_or(word).to_owned()
        };
        let target = words.iter().enumerate().map(root).collect::<Vec<_>>().join(" ");
        (!target.is_empty()).then(|| Self { language: language.to_owned(), relation, target })
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}/{}", self.language, <&str>::from(self.relation), self.target)
    }
}

/// The root of an inflected word. `None` for a word that is also a root: `glasses` are not `glass`.
fn root<'a>(lexicon: &'a Lexicon, word: &str, is_verb: bool) -> Option<&'a str> {
    let found = lexicon.find(word)?;
    let roots = |part: &str| -> Vec<_> {
        let rows = found.rows.iter().filter(|row| row.form == word && row.features.starts_with(part));
        // `eaten` is not `eat`.
        rows.filter(|row| !row.features.contains("=past")).map(|row| row.root).collect()
    };
    let verbs = if is_verb { roots("pos=verb") } else { Vec::new() };
    let roots = if verbs.is_empty() { roots("pos=noun") } else { verbs };
    roots.iter().copied().min().filter(|_| !roots.contains(&word))
}

fn is_about_the_board(relation: Relation, words: &[&str], is_in: &impl Fn(&str, &str) -> bool) -> bool {
    let any = |list| words.iter().any(|word| is_in(list, word));
    let is_count =
        |word: &&str| word.starts_with(|c: char| c.is_ascii_digit()) || is_in("grammar-counts", word);
    let is_single_letter =
        |word: &&str| word.chars().count() == 1 && word.starts_with(|c: char| c.is_lowercase());
    let is_filler = |word: &&str| {
        ["grammar-board", "grammar-articles", "grammar-prepositions"].iter().any(|list| is_in(list, word))
    };
    let (counts, ends_in_letter) = (words.iter().any(is_count), words.last().is_some_and(is_single_letter));

    let names_letter = ends_in_letter || words.iter().any(|word| is_single_letter(word) && !is_filler(word));
    let spelling = any("grammar-spelling")
        || any("grammar-letters") && counts
        || (any("grammar-letters") || any("grammar-edges")) && names_letter
        || ends_in_letter && words.iter().all(|word| is_single_letter(word) || is_filler(word));

    // In "is a top" or "has a top", the word names a thing and not a position.
    let names_thing = matches!(relation, Relation::IsA | Relation::HasA)
        && words.iter().filter(|word| !is_in("grammar-articles", word)).count() == 1;
    let is_position = |word: &&str| {
        is_in("grammar-sides", word) || is_in("grammar-lines", word) || is_count(word) || is_filler(word)
    };
    spelling
        || (any("grammar-sides") || any("grammar-lines") && counts)
            && !names_thing
            && words.iter().all(is_position)
}
