//! The little words that an English question needs before what a player typed.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::question::{Question, Relation};
use crate::locale::Locale;

const SILENT_H: [&str; 4] = ["hour", "honest", "hono", "heir"];
/// These start with a vowel, and sound as if with y or w.
const CONSONANT_SOUND: [&str; 10] = ["uni", "ute", "use", "usu", "uk", "uri", "ufo", "eu", "ewe", "one"];
/// Places that take no preposition, `at` and no article, `at` with one, and `on`. Any other takes `in`.
const ADVERBS: &str = "outside outdoors indoors inside underground underwater upstairs downstairs everywhere anywhere abroad online";
const AT_BARE: &str = "home school work sea night church breakfast lunch dinner christmas";
const AT: &str =
    "airport beach party zoo station restaurant wedding concert circus picnic market playground museum";
const ON: &str = "farm table desk wall road street floor roof shelf island mountain ship boat plane train bus ground land ceiling plate";

/// The words that are more usual as verbs than as anything else.
static VERBS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let (rows, mut usual) = (include_str!("../../lexicons/meanings/en.tsv").lines(), HashMap::new());
    for mut cells in rows.map(|row| row.split('\t')) {
        usual.entry(cells.next().unwrap_or_default()).or_insert(cells.next());
    }
    usual.into_iter().filter(|&(_, pos)| pos == Some("verb")).map(|(root, _)| root).collect()
});

/// `a` or `an`, or `None` before a plural or a mass noun.
pub fn indefinite_article(phrase: &str) -> Option<&'static str> {
    let last = phrase.rsplit(' ').next().unwrap_or_default();
    let is_plural = last.ends_with('s') && !["ss", "us"].iter().any(|end| last.ends_with(end));
    let starts = |list: &[&str]| list.iter().any(|start| phrase.starts_with(start));
    let has_vowel_sound =
        starts(&SILENT_H) || starts(&["a", "e", "i", "o", "u", "x-"]) && !starts(&CONSONANT_SOUND);
    (!is_plural && !Locale::english().lists("grammar-mass-nouns", last)).then_some(if has_vowel_sound {
        "an"
    } else {
        "a"
    })
}

/// The question with the preposition that its target calls for, if it lacks one: `in a kitchen`, `to cut`.
pub fn completed(question: &Question) -> Option<String> {
    let (typed, target) = (&question.target, question.target.to_lowercase());
    let (first, last) = (target.split(' ').next()?, target.rsplit(' ').next()?);
    let is =
        |list: &str| list.split(' ').any(|listed| listed == last || Some(listed) == last.strip_suffix('s'));
    let lead = question.article("en");
    match question.relation {
        _ if lead == "own" || !target.contains(char::is_alphabetic) => None,
        Relation::UsedFor => VERBS.contains(first).then(|| format!("to {typed}")),
        Relation::AtLocation if is(ADVERBS) => Some(typed.clone()),
        Relation::AtLocation if is(AT_BARE) => Some(format!("at {typed}")),
        Relation::AtLocation => {
            let preposition = [(AT, "at"), (ON, "on")]
                .into_iter()
                .find(|(list, _)| is(list))
                .map_or("in", |(_, word)| word);
            let article = match last {
                _ if lead == "none" => None,
                "sky" | "ocean" | "ground" | "wild" | "air" => Some("the"),
                "space" | "land" => None,
                _ => Some(lead),
            };
            Some(
                [Some(preposition), article, Some(typed)].into_iter().flatten().collect::<Vec<_>>().join(" "),
            )
        }
        _ => None,
    }
}
