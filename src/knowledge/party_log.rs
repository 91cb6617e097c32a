//! The log of parties: a finished one as one line of JSON.

use serde_json::{Value, json};

use super::log::Record;
use crate::finditout::game::Cards;
use crate::finditout::party::{Flips, Guess, Party, Round, Turn};

pub struct PartyLog {
    pub id: String,
    /// By seat. An erased player has no name.
    pub players: Vec<String>,
    pub party: Party,
}

impl PartyLog {
    pub fn json(&self) -> Value {
        let (party, name) = (&self.party, |card: u8| self.party.cards()[usize::from(card)].name.as_str());
        let names = |cards: Cards| cards.each().map(name).collect::<Vec<_>>();
        let flips = |flips: &Flips| json!({ "player": flips.seat, "covered": names(flips.after), "timed_out": !flips.is_done });
        let turn = |turn: &Turn| {
            json!({
                "asker": turn.asker,
                "relation": turn.question.as_ref().map(|question| question.relation),
                "target": turn.question.as_ref().map(|question| &question.target),
                "reply": turn.reply,
                "flips": turn.flips.iter().map(flips).collect::<Value>(),
                "at": turn.at,
            })
        };
        let guess =
            |guess: &Guess| json!({ "player": guess.seat, "card": name(guess.card), "points": guess.points });
        let round = |round: &Round| {
            json!({
                "holder": round.holder,
                "secret": name(round.secret),
                "turns": round.turns.iter().map(turn).collect::<Value>(),
                "guesses": round.guesses.iter().map(guess).collect::<Value>(),
            })
        };
        json!({
            "id": self.id,
            "language": party.language,
            "deck": party.deck,
            "cards": party.cards().iter().map(|card| card.name.as_str()).collect::<Value>(),
            "players": self.players,
            "rounds": party.rounds().iter().map(round).collect::<Value>(),
        })
    }

    /// Its votes, as the games of two that the facts are weighed from.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.party.guesser_rounds().into_iter().map(|one| Record {
            players: one.seats.map(|seat| self.players[seat].clone()),
            ..Record::of(&one.game)
        })
    }
}
