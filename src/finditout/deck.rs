//! The cards that boards are dealt from.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

pub const EVERYDAY: &str = "everyday";

/// The built-in deck's names and definitions in other languages, a file for each.
static TRANSLATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/decks/everyday/names");

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    /// Tells things of one name apart: a WordNet sense key, or else its deck's own key.
    pub sense: String,
    pub definition: String,
    pub pictures: Vec<String>,
    /// Other entries, the most related first.
    pub related: Vec<u16>,
    /// Entries that must not share a board with it: synonyms, ancestors and descendants.
    pub excludes: Vec<u16>,
    /// Who made its pictures, and their licence.
    pub credit: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    pub name: String,
    pub language: String,
    pub entries: Vec<Entry>,
}

impl Deck {
    /// The everyday deck in English, and then in each other language. All list their cards in one order.
    pub fn built_in() -> &'static [Arc<Self>] {
        static DECKS: LazyLock<Vec<Arc<Deck>>> = LazyLock::new(|| {
            let rows = include_str!("../../decks/everyday/cards.tsv").lines().skip(1);
            let entries =
                rows.map(|row| parse_entry(row).expect("the built-in deck is well formed")).collect();
            let english = Deck { name: EVERYDAY.into(), language: "en".into(), entries };
            let translate = |file| english.translated(file).expect("each file names every card, in order");
            std::iter::once(english.clone())
                .chain(TRANSLATIONS.files().map(translate))
                .map(Arc::new)
                .collect()
        });
        &DECKS
    }

    pub fn everyday() -> &'static Self {
        &Self::built_in()[0]
    }

    /// The everyday deck in a language, or in English if it has no such translation.
    pub fn everyday_in(language: &str) -> &'static Arc<Self> {
        Self::built_in().iter().find(|deck| deck.language == language).unwrap_or(&Self::built_in()[0])
    }

    pub fn named(name: &str) -> Option<&'static Arc<Self>> {
        Self::built_in().iter().find(|deck| deck.name == name)
    }

    fn translated(&self, file: &include_dir::File) -> Option<Self> {
        let (language, mut rows) =
            (file.path().file_stem()?.to_str()?, file.contents_utf8()?.lines().skip(1));
        let rename = |entry: &Entry| {
            let (name, definition) =
                rows.next()?.strip_prefix(&entry.name)?.strip_prefix('\t')?.split_once('\t')?;
            Some(Entry { name: name.into(), definition: definition.into(), ..entry.clone() })
        };
        let entries = self.entries.iter().map(rename).collect::<Option<_>>()?;
        Some(Self { name: format!("{EVERYDAY}-{language}"), language: language.into(), entries })
    }
}

fn parse_entry(row: &str) -> Option<Entry> {
    let numbers =
        |cell: &str| cell.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>();
    let mut cells = row.split('\t');
    Some(Entry {
        name: cells.next()?.to_owned(),
        sense: cells.next()?.to_owned(),
        definition: cells.next()?.to_owned(),
        pictures: cells.next()?.split('|').map(str::to_owned).collect(),
        related: numbers(cells.next()?)?,
        excludes: numbers(cells.next()?)?,
        credit: String::new(),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_card_can_be_told_apart_and_typed() {
        assert_eq!(Deck::built_in().len(), 6);
        for deck in Deck::built_in() {
            check_entries(&deck.entries);
        }
    }

    fn check_entries(entries: &[Entry]) {
        assert!(entries.len() >= 750);
        assert_eq!(entries.iter().map(|entry| &entry.name).collect::<HashSet<_>>().len(), entries.len());
        for (index, entry) in (0..).zip(entries) {
            assert!(!entry.name.contains(','), "{}", entry.name);
            assert!(entry.name.parse::<u32>().is_err(), "{}", entry.name);
            assert!(!entry.related.contains(&index), "{}", entry.name);
            assert!(entry.related.iter().all(|&other| usize::from(other) < entries.len()));
            assert!(
                entry.excludes.iter().all(|&other| entries[usize::from(other)].excludes.contains(&index))
            );
        }
    }
}
