//! Many games' yes/no turns, small enough that millions fit in memory.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::{IndexMap, IndexSet};

use super::assertions::Exchange;
use super::log::Record;
use super::topic::Topic;
use crate::finditout::deck::{Deck, Entry};
use crate::finditout::question::Relation;
use crate::magicword::lexicon::Lexicon;

type Hasher = foldhash::fast::RandomState;

/// A card in one language and sense.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Object {
    pub language: String,
    pub name: String,
    pub sense: String,
}

impl Object {
    pub fn of(deck: &Deck, entry: &Entry) -> Self {
        Self { language: deck.language.clone(), name: entry.name.clone(), sense: entry.sense.clone() }
    }

    pub fn key(&self) -> String {
        format!("{}/{}/{}", self.language, self.sense, self.name)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// Its game's index, in the order that games were added.
    pub game: u32,
    pub phrase: u32,
    /// `None` for the bot, and for a player who was erased.
    pub asker: Option<u32>,
    pub replier: Option<u32>,
    pub exchange: Exchange,
}

#[derive(Default)]
pub struct Corpus {
    /// Each with the deck that it was first seen in.
    objects: IndexMap<Object, String, Hasher>,
    players: IndexSet<String, Hasher>,
    phrases: IndexSet<(String, Relation, String), Hasher>,
    boards: Vec<Box<[u32]>>,
    turns: Vec<Turn>,
}

impl Corpus {
    /// Adds a game, and returns its cards as object indices.
    pub fn add(&mut self, record: &Record) -> &[u32] {
        let object = |(card, name): (usize, &String)| {
            let object = Object {
                language: record.language.clone(),
                name: name.clone(),
                sense: record.sense(card).into(),
            };
            let entry = self.objects.entry(object);
            let index = entry.index() as u32;
            entry.or_insert_with(|| record.deck.clone().unwrap_or_default());
            index
        };
        let (game, board) = (self.boards.len(), record.cards.iter().enumerate().map(object).collect());
        let players = [0, 1].map(|player| {
            let name =
                Some(&record.players[player]).filter(|name| record.bot != Some(player) && !name.is_empty());
            name.map(|name| self.players.insert_full(name.clone()).0 as u32)
        });
        for (exchange, target) in record.exchanges() {
            let phrase = self
                .phrases
                .insert_full((record.language.clone(), exchange.relation, target.trim().to_owned()))
                .0 as u32;
            let (asker, replier) = (players[exchange.asker], players[1 - exchange.asker]);
            self.turns.push(Turn { game: game as u32, phrase, asker, replier, exchange });
        }
        self.boards.push(board);
        &self.boards[game]
    }

    pub fn languages(&self) -> BTreeSet<String> {
        self.phrases.iter().map(|(language, ..)| language.clone()).collect()
    }

    pub fn topics<'a>(&self, lexicon: impl Fn(&str) -> Option<&'a Lexicon>) -> BTreeMap<Topic, Vec<&Turn>> {
        let mut by_phrase = vec![Vec::new(); self.phrases.len()];
        self.turns.iter().for_each(|turn| by_phrase[turn.phrase as usize].push(turn));
        let mut topics = BTreeMap::<_, Vec<_>>::new();
        for ((language, relation, typed), turns) in self.phrases.iter().zip(by_phrase) {
            if let Some(topic) = Topic::of(language, *relation, typed, lexicon(language)) {
                topics.entry(topic).or_default().extend(turns);
            }
        }
        topics
    }

    pub fn board(&self, turn: &Turn) -> &[u32] {
        &self.boards[turn.game as usize]
    }

    /// An object, and the deck that it was first seen in.
    pub fn object(&self, index: u32) -> (&Object, &str) {
        self.objects
            .get_index(index as usize)
            .map(|(object, deck)| (object, deck.as_str()))
            .expect("the index is from this corpus")
    }

    pub fn player(&self, index: u32) -> &str {
        &self.players[index as usize]
    }

    pub fn find_player(&self, name: &str) -> Option<u32> {
        self.players.get_index_of(name).map(|index| index as u32)
    }

    pub fn typed(&self, phrase: u32) -> &str {
        &self.phrases[phrase as usize].2
    }
}
