//! What a player is told of a word that they must find. It never holds that word.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::Serialize;

use super::analysis::Analysis;
use super::lexicon::Translations;
use crate::text::folding::{Accents, Folding, letters};
use crate::text::lookalikes::Lookalikes;
use crate::text::pattern;

/// A shorter answer is part of many other words by chance.
const SHORTEST_PART: usize = 4;
const GAP: &str = "…";

static PLAIN: LazyLock<Folding> =
    LazyLock::new(|| Folding::new(None, Lookalikes::Merge, &[], Accents::Strip, &[]));
static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w&&[^_]]+"));
static JOINED_WORDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w+(?:[-'’·]\w+)+"));

/// `features` are empty unless the answer is an inflected form.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Clue {
    Written(String),
    Meaning { texts: Translations, features: String },
    Form { root: String, features: String },
    Anagram(Vec<String>),
}

impl Clue {
    /// The first of these that leaves something to go by: what an author wrote, a meaning, the root, an anagram.
    /// `spellings` are the other words that count as the answer.
    pub fn new(written: &str, answer: &Analysis, spellings: &[String]) -> Self {
        let answers: Vec<_> =
            [&answer.form, &answer.root].into_iter().chain(spellings).map(|it| PLAIN.fold(it)).collect();
        if let Some(written) = hide(written, &answers) {
            return Self::Written(written);
        }
        let own = [(String::new(), answer.definition.clone())];
        let all = answer
            .meaning
            .as_ref()
            .filter(|_| answer.definition.is_empty())
            .map_or(&own[..], |it| &it.texts.0);
        let texts: Vec<_> =
            all.iter().filter_map(|(code, text)| Some((code.clone(), hide(text, &answers)?))).collect();
        let features = if answer.is_root() { String::new() } else { answer.features.clone() };
        if !texts.is_empty() {
            Self::Meaning { texts: Translations(texts), features }
        } else if !features.is_empty() && !PLAIN.fold(&answer.root).contains(&PLAIN.fold(&answer.form)) {
            Self::Form { root: answer.root.clone(), features }
        } else {
            Self::Anagram(anagram(&answer.form))
        }
    }
}

/// A text with a gap in place of each word that passes a test.
pub fn with_gaps(text: &str, is_hidden: impl Fn(&str) -> bool) -> String {
    let gap = |word: &Captures| if is_hidden(&word[0]) { GAP.to_owned() } else { word[0].to_owned() };
    // First the parts of l'eau, then what is left whole, such as grand-mère.
    JOINED_WORDS.replace_all(&WORD.replace_all(text, gap), gap).into_owned()
}

/// A text with a gap for each word that gives the answer away. `None` if no real word is left.
fn hide(text: &str, answers: &[String]) -> Option<String> {
    let gives_away = |word: &str| {
        let word = PLAIN.fold(word);
        answers.iter().any(|own| *own == word || letters(own).count() >= SHORTEST_PART && word.contains(own))
    };
    let has_content = |text: &str| WORD.find_iter(text).any(|word| word.as_str().chars().count() > 2);
    let hidden =
        |part: &str| Some(with_gaps(part, gives_away)).filter(|hidden| hidden == part || has_content(hidden));
    // Of several translations, one that is only the answer goes whole.
    let kept: Vec<_> = text.split(", ").filter_map(hidden).collect();
    Some(kept.join(", ")).filter(|kept| !kept.trim().is_empty())
}

fn anagram(form: &str) -> Vec<String> {
    let mut sorted: Vec<_> = letters(form).map(str::to_owned).collect();
    sorted.sort_unstable();
    if sorted.concat() == form {
        sorted.reverse();
    }
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clue(written: &str, [form, root, features, definition]: [&str; 4]) -> String {
        let (root, features, definition) = (root.into(), features.into(), definition.into());
        match Clue::new(
            written,
            &Analysis { root, features, definition, ..Analysis::bare(form) },
            &["centre".into()],
        ) {
            Clue::Written(text) => text,
            Clue::Meaning { texts, features } => format!("{}/{features}", texts.best("en")),
            Clue::Form { root, features } => format!("{root}: {features}"),
            Clue::Anagram(letters) => letters.join(" "),
        }
    }

    #[test]
    fn a_clue_never_gives_away_its_word() {
        assert_eq!(
            clue("", ["rents", "rent", "plural", "pay for (renting) a home"]),
            "pay for (…) a home/plural"
        );
        assert_eq!(clue("", ["hôtel", "hôtel", "", "Hotel, inn"]), "inn/");
        assert_eq!(clue("", ["center", "center", "", "centre, milieu"]), "milieu/");
        assert_eq!(clue("", ["or", "or", "", "gold (for rings)"]), "gold (for rings)/");
        assert_eq!(clue("a **Kiwi**", ["kiwi", "kiwi", "", "green kiwifruit"]), "green …/");
        assert_eq!(clue("Ma grand-mère dort.", ["grand-mère", "grand-mère", "", ""]), "Ma … dort.");
        assert_eq!(clue("Это кни\u{301}га", ["книга", "книга", "", ""]), "Это …");
        assert_eq!(clue("to go", ["vais", "aller", "présent", ""]), "to go");
        assert_eq!(clue("", ["vais", "aller", "présent", ""]), "aller: présent");
        assert_eq!(clue("", ["mangé", "manger", "participe", ""]), "a g m n é");
        assert_eq!(clue("", ["ant", "ant", "", "an ant"]), "t n a");
    }
}
