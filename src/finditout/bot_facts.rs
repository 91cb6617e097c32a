//! What the solo opponent knows.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::deal::Card;
use super::deck::Deck;
use super::game::Cards;
use super::question::{Question, Relation};

/// A question, and its answer for each card of one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BotFact {
    pub question: Question,
    pub yes: Cards,
    pub no: Cards,
}

impl BotFact {
    pub fn answer(&self, card: u8) -> Option<bool> {
        (self.yes.has(card) || self.no.has(card)).then(|| self.yes.has(card))
    }

    pub fn splits(&self, cards: Cards) -> bool {
        (self.yes & cards).count() > 0 && (self.no & cards).count() > 0
    }
}

/// A shipped question, and its answer for each entry of the built-in deck.
pub struct Property {
    pub relation: Relation,
    /// By language.
    targets: Vec<(&'static str, &'static str)>,
    pub source: &'static str,
    pub answers: Vec<Option<bool>>,
}

impl Property {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Property>> = LazyLock::new(|| {
            let mut rows = include_str!("../../decks/everyday/facts.tsv").lines();
            let header: Vec<_> = rows.next().unwrap_or_default().split('\t').collect();
            rows.map(|row| Property::parse(&header, row).expect("the built-in facts are well formed"))
                .collect()
        });
        &ALL
    }

    fn parse(header: &[&'static str], row: &'static str) -> Option<Self> {
        let cells: Vec<_> = row.split('\t').collect();
        let [relation, ref targets @ .., source, yes, unsure] = cells[..] else { return None };
        let [yes, unsure] = [yes, unsure].map(|names| names.split('|').collect::<foldhash::HashSet<_>>());
        let names = Deck::everyday().entries.iter().map(|entry| entry.name.as_str());
        Some(Self {
            relation: relation.parse().ok()?,
            targets: header[1..].iter().copied().zip(targets.iter().copied()).collect(),
            source,
            answers: names.map(|name| (!unsure.contains(name)).then(|| yes.contains(name))).collect(),
        })
    }

    pub fn target(&self, language: &str) -> Option<&'static str> {
        self.targets.iter().find(|(other, _)| *other == language).map(|(_, target)| *target)
    }
}

/// The facts that tell a board's cards apart. Those `learnt` from players override the shipped ones.
pub fn about(
    deck: &Deck,
    cards: &[Card],
    learnt: impl IntoIterator<Item = (u8, Question, bool)>,
) -> Vec<BotFact> {
    let built_in = Deck::named(&deck.name);
    let entry = |card: &Card| built_in?.entries.iter().position(|entry| entry.name == card.name);
    let entries: Vec<_> = cards.iter().map(entry).collect();
    let shipped = |property: &Property| {
        let cards_with = |answer| {
            let places = (0..).zip(&entries);
            places
                .filter(|(_, entry)| entry.and_then(|entry| property.answers[entry]) == Some(answer))
                .map(|(card, _)| card)
                .collect()
        };
        let question =
            Question { relation: property.relation, target: property.target(&deck.language)?.into() };
        Some(BotFact { question, yes: cards_with(true), no: cards_with(false) })
    };
    let mut all: Vec<_> = Property::all().iter().filter_map(shipped).collect();
    for (card, question, answer) in learnt {
        let known = all.iter().position(|fact| fact.question.is_like(&question, &deck.language));
        let index = known.unwrap_or_else(|| {
            all.push(BotFact { question, yes: Cards::default(), no: Cards::default() });
            all.len() - 1
        });
        all[index].yes.set(card, answer);
        all[index].no.set(card, !answer);
    }
    all.retain(|fact| fact.splits(Cards::ALL));
    all
}
