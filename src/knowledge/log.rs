//! The game log: a finished game as one line of JSON.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::finditout::game::{BOT, Cards, Ending, Game, Report, Side};
use crate::finditout::question::{Relation, Reply};

pub const MAX_LINE: usize = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    pub language: String,
    pub cards: Vec<String>,
    pub players: [String; 2],
    pub secrets: [String; 2],
    pub started: Option<Timestamp>,
    pub ended: Option<Timestamp>,
    pub turns: Vec<Turn>,
    pub deck: Option<String>,
    pub difficulty: Option<f64>,
    pub senses: Option<ByCard>,
    pub pictures: Option<ByCard>,
    #[serde(skip_deserializing)]
    pub guess: Option<Guess>,
    pub winner: Option<usize>,
    /// Which player is the solo opponent.
    pub bot: Option<usize>,
    /// How many turns are missing, as their asker does not share them.
    #[serde(default)]
    pub withheld: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub asker: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relation: Option<Relation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reply: Option<Reply>,
    /// All of the asker's covered cards at its end. `None` when no flipping took place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub covered: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hinted: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reported: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub timed_out: bool,
    pub at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Guess {
    pub player: usize,
    pub card: String,
}

/// Something for each card: under its name, or in the order of `cards`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum ByCard {
    Named(BTreeMap<String, Option<String>>),
    Listed(Vec<Option<String>>),
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it is not a game of the log's format ({0})")]
    Json(#[from] serde_json::Error),
    #[error("a game has at most 32 cards, each named once")]
    Cards,
    #[error("“{0:.40}” is not among its cards")]
    UnknownCard(String),
    #[error("it is not UTF-8 text; unpack the file, or save it as UTF-8")]
    Encoding,
    #[error("it is over 1 MiB; a log has one game a line")]
    Long,
    #[error("a player's number is 0 or 1")]
    Player,
}

impl Record {
    pub fn parse(line: &str) -> Result<Self, Fault> {
        let record: Self = serde_json::from_str(line)?;
        let (cards, turns) = (&record.cards, record.turns.iter());
        let flipped = turns.clone().flat_map(|turn| turn.covered.iter().flatten().chain(&turn.hinted));
        if cards.len() > u32::BITS as usize || (1..cards.len()).any(|at| cards[..at].contains(&cards[at])) {
            Err(Fault::Cards)
        } else if let Some(name) = record.secrets.iter().chain(flipped).find(|name| !cards.contains(name)) {
            Err(Fault::UnknownCard(name.clone()))
        } else if turns.map(|turn| turn.asker).chain(record.bot).chain(record.winner).any(|player| player > 1)
        {
            Err(Fault::Player)
        } else {
            Ok(record)
        }
    }

    /// Records a game's cards and turns. The caller fills in its id, players and times.
    pub fn of(game: &Game) -> Self {
        let name = |card: u8| game.cards()[usize::from(card)].name.clone();
        let by_card = |value: fn(&crate::finditout::deal::Card) -> &String| {
            Some(ByCard::Named(
                game.cards().iter().map(|card| (card.name.clone(), Some(value(card).clone()))).collect(),
            ))
        };
        let turn = |turn: &crate::finditout::game::Turn| Turn {
            asker: turn.asker as usize,
            relation: turn.question.as_ref().map(|question| question.relation),
            target: turn.question.as_ref().map(|question| question.target.clone()),
            reply: turn.reply,
            covered: turn
                .reply
                .filter(|reply| reply.is_yes_or_no())
                .map(|_| turn.after.each().map(name).collect()),
            hinted: turn.hinted.map(name).into_iter().collect(),
            reported: turn.report == Some(Report::Standing),
            timed_out: turn.late.is_some(),
            at: Some(turn.at),
        };
        let guess = |ending| match ending {
            Ending::Guessed { by, card } => Some(Guess { player: by as usize, card: name(card) }),
            _ => None,
        };
        Self {
            language: game.language.clone(),
            cards: game.cards().iter().map(|card| card.name.clone()).collect(),
            secrets: Side::BOTH.map(|side| name(game.seat(side).secret)),
            turns: game.turns().iter().map(turn).collect(),
            deck: Some(game.deck.clone()),
            difficulty: Some(game.rules.difficulty),
            senses: by_card(|card| &card.sense),
            pictures: by_card(|card| &card.picture),
            guess: game.outcome().and_then(|end| guess(end.ending)),
            winner: game.outcome().and_then(|end| end.winner).map(|side| side as usize),
            bot: game.is_solo().then_some(BOT as usize),
            ..Self::default()
        }
    }

    /// Removes the turns of players who do not `share`, and returns how many it removed.
    /// The bot's turns count as its opponent's, since they hold that player's replies.
    pub fn withhold(&mut self, share: [bool; 2]) -> usize {
        let (bot, before) = (self.bot, self.turns.len());
        let shares = |player: usize| share[if Some(player) == bot { 1 - player } else { player }];
        self.turns.retain(|turn| shares(turn.asker));
        self.guess = self.guess.take().filter(|guess| shares(guess.player));
        self.withheld = before - self.turns.len();
        self.withheld
    }

    /// A card's sense, or else its deck, which tells it from other cards of the same name.
    pub fn sense(&self, card: usize) -> &str {
        let sense = match &self.senses {
            Some(ByCard::Named(senses)) => senses.get(&self.cards[card]),
            Some(ByCard::Listed(senses)) => senses.get(card),
            None => None,
        };
        sense.and_then(Option::as_deref).or(self.deck.as_deref()).unwrap_or_default()
    }

    pub(super) fn place(&self, name: &str) -> u8 {
        self.cards.iter().position(|card| card == name).unwrap_or_default() as u8
    }

    pub(super) fn places(&self, names: &[String]) -> Cards {
        names.iter().map(|name| self.place(name)).collect()
    }
}
