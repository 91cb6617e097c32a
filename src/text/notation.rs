//! Each language's articles, grammar marks and column headings, from `notation.tsv`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::folding::compose;

const EVERY_LANGUAGE: &str = "*";

/// The file says what each kind is.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Article,
    Mark,
    Preposition,
    Prefix,
    Name,
    WordHeading,
    ClueHeading,
    ExampleHeading,
    OtherHeading,
    SideHeading,
}

/// Each item, with the languages that list it and as what.
static ITEMS: LazyLock<HashMap<&str, Vec<(&str, Kind)>>> = LazyLock::new(|| {
    let mut all = HashMap::<_, Vec<_>>::new();
    for line in include_str!("notation.tsv").lines().filter(|line| !line.starts_with('#')) {
        let [language, kind, items] =
            line.split('\t').collect::<Vec<_>>().try_into().expect("a line has three cells");
        let kind = kind.parse().expect("a line's kind is known");
        items.split(", ").for_each(|item| all.entry(item).or_default().push((language, kind)));
    }
    all
});

fn listings(text: &str) -> impl Iterator<Item = (&'static str, Kind)> + use<> {
    let item = compose(text).to_lowercase().replace('’', "'");
    ITEMS.get(item.trim_matches([' ', '.', ':'])).into_iter().flatten().copied()
}

/// Whether a language lists a text as this kind. With no language, any may.
pub fn is(kind: Kind, text: &str, language: Option<&str>) -> bool {
    listings(text).any(|(own, listed)| {
        listed == kind && language.is_none_or(|code| own == code || own == EVERY_LANGUAGE)
    })
}

/// The code of the language that a name such as `Español` or `German` stands for.
pub fn language_named(name: &str) -> Option<&'static str> {
    listings(name).find(|&(_, kind)| kind == Kind::Name).map(|(language, _)| language)
}
