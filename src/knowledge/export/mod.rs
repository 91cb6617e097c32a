//! The tables that researchers get.

mod sink;

use std::io::{self, Write};

use serde_json::json;

use self::Cell::{Count, Text};
pub use self::sink::{Cell, Format, Sink};
use super::assertions::{Assertion, Exchange};
use super::corpus::{Corpus, Turn};
use super::facts::{self, Fact, Tier};
use super::log::Record;
use super::measures::Typicality;
use super::topic::Topic;
use crate::finditout::question::Relation;

pub const ASSERTIONS: &[&str] =
    &["game", "turn", "relation", "target", "object", "result", "weight", "language", "deck", "sense"];
pub const FACTS: &[&str] = &[
    "object",
    "relation",
    "target",
    "result",
    "confidence",
    "tier",
    "players",
    "typed",
    "language",
    "deck",
    "sense",
];
pub const PAIRS: &[&str] = &["has", "lacks", "relation", "target", "confidence", "language", "deck"];
pub const TYPICALITY: &[&str] = &["first", "second", "open", "boards", "share", "language", "deck"];
pub const PICTURES: &[&str] = &["picture", "object", "fits", "player", "deck"];

pub fn assertion<'a>(
    record: &'a Record,
    exchange: &Exchange,
    target: &'a str,
    assertion: Assertion,
) -> [Cell<'a>; 10] {
    let card = usize::from(assertion.card);
    [
        Text(&record.id),
        Count(exchange.number as i64),
        Text(exchange.relation.into()),
        Text(target),
        Text(&record.cards[card]),
        Cell::result(assertion.result),
        Text(assertion.weight.into()),
        Text(&record.language),
        Text(record.deck.as_deref().unwrap_or_default()),
        Text(record.sense(card)),
    ]
}

pub fn assertions(record: &Record, sink: &mut Sink<impl Write>) -> io::Result<()> {
    record.exchanges().try_for_each(|(exchange, target)| {
        exchange.assertions().try_for_each(|one| sink.row(&assertion(record, &exchange, target, one)))
    })
}

pub fn fact(corpus: &Corpus, topic: &Topic, fact: &Fact, sink: &mut Sink<impl Write>) -> io::Result<()> {
    let (object, deck) = corpus.object(fact.object);
    let typed = fact.phrases.iter().map(|&phrase| corpus.typed(phrase)).collect::<Vec<_>>().join("|");
    sink.row(&[
        Text(&object.name),
        Text(topic.relation.into()),
        Text(&topic.target),
        Cell::result(fact.result),
        Cell::share(fact.confidence),
        Text(Tier::of(fact.confidence).into()),
        Count(fact.players as i64),
        Text(&typed),
        Text(&topic.language),
        Text(deck),
        Text(&object.sense),
    ])
}

/// A fact as a line of ConceptNet's dump.
/// `None` for a weak one, and for a No that ConceptNet has no relation for.
pub fn edge(corpus: &Corpus, topic: &Topic, fact: &Fact, license: &str) -> Option<String> {
    let not = match topic.relation {
        _ if fact.confidence < facts::LIKELY => return None,
        _ if fact.result => "",
        Relation::CapableOf | Relation::HasProperty | Relation::UsedFor => "Not",
        _ => return None,
    };
    let [start, end] = [&corpus.object(fact.object).0.name, &topic.target]
        .map(|text| format!("/c/{}/{}", term(&topic.language), term(text)));
    let relation = format!("/r/{not}{:?}", topic.relation);
    let about = json!({
        "dataset": "/d/tilesleuth/finditout",
        "license": license,
        "sources": [{ "activity": "/s/activity/tilesleuth/finditout" }],
        "weight": Cell::share(fact.confidence),
    });
    Some(format!("/a/[{relation}/,{start}/,{end}/]\t{relation}\t{start}\t{end}\t{about}"))
}

/// A phrase as one word, as ConceptNet writes it.
pub fn term(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || "/,[]".contains(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_").to_lowercase()
}

pub fn pairs(
    corpus: &Corpus,
    topic: &Topic,
    turns: &[&Turn],
    facts: &[Fact],
    sink: &mut Sink<impl Write>,
) -> io::Result<()> {
    facts::pairs(corpus, turns, facts).into_iter().try_for_each(|(has, lacks)| {
        let [(first, deck), (second, _)] = [has, lacks].map(|fact| corpus.object(fact.object));
        let confidence = Cell::share(has.confidence * lacks.confidence);
        let (relation, target) = (Text(topic.relation.into()), Text(&topic.target));
        sink.row(&[
            Text(&first.name),
            Text(&second.name),
            relation,
            target,
            confidence,
            Text(&topic.language),
            Text(deck),
        ])
    })
}

pub fn typicality(corpus: &Corpus, typicality: Typicality, sink: &mut Sink<impl Write>) -> io::Result<()> {
    typicality.pairs().into_iter().try_for_each(|((a, b), [boards, open])| {
        let [(first, deck), (second, _)] = [a, b].map(|object| corpus.object(object));
        let share = Cell::share(f64::from(open) / f64::from(boards));
        sink.row(&[
            Text(&first.name),
            Text(&second.name),
            Count(open.into()),
            Count(boards.into()),
            share,
            Text(&first.language),
            Text(deck),
        ])
    })
}
