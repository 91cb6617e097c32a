//! What the solo opponent knows.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::deal::Card;
use super::deck::Deck;
use super::game::Cards;
use super::question::{Question, Relation};

/// So many players must have voted on a fact before it overrules a shipped one.
pub const PLAYERS_TO_OVERRULE: usize = 20;

/// What players have taught of one card of a board.
pub struct Learnt {
    pub card: u8,
    pub question: Question,
    pub answer: bool,
    pub players: usize,
}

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

    pub fn asking(question: &Question, language: &str) -> Option<&'static Self> {
        Self::all()
            .iter()
            .find(|own| own.relation == question.relation && own.target(language) == Some(&question.target))
    }

    /// Whether all of the deck's cards that have one answer to another question agree on this one.
    pub fn follows_from(&self, other: &Self, answer: bool) -> bool {
        let alike = self.answers.iter().zip(&other.answers).filter(|&(_, &theirs)| theirs == Some(answer));
        let mut own = alike.filter_map(|(&own, _)| own);
        own.next().is_some_and(|first| own.all(|next| next == first))
    }

    pub fn question(&self, language: &str) -> Option<Question> {
        Some(Question { relation: self.relation, target: self.target(language)?.into() })
    }

    pub fn target(&self, language: &str) -> Option<&'static str> {
        self.targets.iter().find(|(other, _)| *other == language).map(|(_, target)| *target)
    }
}

/// The facts that tell a board's cards apart. Those `learnt` from many players override the shipped ones.
pub fn about(deck: &Deck, cards: &[Card], learnt: impl IntoIterator<Item = Learnt>) -> Vec<BotFact> {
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
        let question = property.question(&deck.language)?;
        Some(BotFact { question, yes: cards_with(true), no: cards_with(false) })
    };
    let mut all: Vec<_> = Property::all().iter().filter_map(shipped).collect();
    for Learnt { card, question, answer, players } in learnt {
        let known = all.iter().position(|fact| fact.question.is_like(&question, &deck.language));
        let index = known.unwrap_or_else(|| {
            all.push(BotFact { question, yes: Cards::default(), no: Cards::default() });
            all.len() - 1
        });
        if all[index].answer(card).is_none() || players >= PLAYERS_TO_OVERRULE {
            all[index].yes.set(card, answer);
            all[index].no.set(card, !answer);
        }
    }
    all.retain(|fact| fact.splits(Cards::ALL));
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_many_players_overrule_a_shipped_fact() {
        let deck = Deck::named("everyday").unwrap();
        let card = |name| Card::of(deck.entries.iter().find(|entry| entry.name == name).unwrap());
        let (cards, question) = (
            ["toilet", "dog", "chair"].map(card),
            Question { relation: Relation::IsA, target: "an animal".into() },
        );
        let is_an_animal = |players| {
            let facts =
                about(deck, &cards, [Learnt { card: 0, question: question.clone(), answer: true, players }]);
            facts.iter().find(|fact| fact.question == question).unwrap().answer(0)
        };
        assert_eq!(
            [3, PLAYERS_TO_OVERRULE - 1, PLAYERS_TO_OVERRULE].map(is_an_animal),
            [false, false, true].map(Some)
        );
    }
}
