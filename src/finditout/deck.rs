//! The cards that boards are dealt from.

use std::sync::LazyLock;

pub struct Entry {
    pub name: String,
    /// A WordNet sense key.
    pub sense: String,
    pub definition: String,
    pub pictures: Vec<String>,
    /// Other entries, the most related first.
    pub related: Vec<u16>,
    /// Entries that must not share a board with it: synonyms, ancestors and descendants.
    pub excludes: Vec<u16>,
}

pub struct Deck {
    pub name: String,
    pub language: String,
    pub entries: Vec<Entry>,
}

impl Deck {
    /// The built-in deck.
    pub fn everyday() -> &'static Self {
        static DECK: LazyLock<Deck> = LazyLock::new(|| {
            let rows = include_str!("../../decks/everyday/cards.tsv").lines().skip(1);
            let entries = rows.map(|row| entry(row).expect("the built-in deck is well formed")).collect();
            Deck { name: "everyday".into(), language: "en".into(), entries }
        });
        &DECK
    }
}

fn entry(row: &str) -> Option<Entry> {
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
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_card_can_be_told_apart_and_typed() {
        let entries = &Deck::everyday().entries;
        assert!(entries.len() >= 200);
        assert_eq!(entries.iter().map(|entry| &entry.name).collect::<HashSet<_>>().len(), entries.len());
        for (index, entry) in (0..).zip(entries) {
            assert!(!entry.name.contains(',') && entry.name.parse::<u32>().is_err(), "{}", entry.name);
            assert!(entry.related.iter().all(|&other| other != index && usize::from(other) < entries.len()));
            assert!(
                entry.excludes.iter().all(|&other| entries[usize::from(other)].excludes.contains(&index))
            );
        }
    }
}
