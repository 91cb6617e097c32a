//! How a party of FindItOut stands.

use super::markup::{escape, when};
use super::questions::{reply_label, sentence};
use crate::finditout::party::{Board, Exchange, Reveal, Stage, Table, Task};
use crate::finditout::question::Reply;
use crate::locale::{Locale, say};

pub struct PartyWording<'a> {
    pub table: &'a Table,
    /// By seat.
    pub names: Vec<String>,
    pub locale: Locale,
}

impl PartyWording<'_> {
    pub fn winners(&self) -> String {
        let scores = &self.table.scores;
        let best = scores.iter().max().filter(|&&best| best > 0);
        let winners: Vec<_> = (0..scores.len())
            .filter(|&seat| Some(&scores[seat]) == best)
            .map(|seat| self.names[seat].as_str())
            .collect();
        say!(self.locale, "party-won", winners = winners.join(", "), count = winners.len())
    }

    /// What has just happened, unless a player's task says that itself.
    pub fn news(&self, board: &Board) -> String {
        match board.task {
            Task::Flip | Task::Reply => String::new(),
            _ if self.table.exchange.is_none() => self.reveal(),
            _ => when(matches!(self.table.stage, Stage::Ask { .. } | Stage::Guess), self.last_exchange()),
        }
    }

    /// What the party waits for.
    pub fn doing(&self) -> String {
        let (table, locale) = (self.table, self.locale);
        match &table.stage {
            &Stage::Ask { asker } => say!(locale, "card-party-asking", player = self.names[asker].as_str()),
            Stage::Reply { question, .. } => {
                let question = sentence(question, &table.language);
                say!(
                    locale,
                    "card-party-replying",
                    question = question,
                    player = self.names[table.holder].as_str()
                )
            }
            Stage::Flip => say!(locale, "card-party-flipping", exchange = self.last_exchange()),
            _ => say!(locale, "card-party-guessing"),
        }
    }

    pub fn round(&self) -> String {
        say!(
            self.locale,
            "card-party-round",
            round = self.table.round,
            holder = self.names[self.table.holder].as_str()
        )
    }

    pub fn reveal(&self) -> String {
        let line = |Reveal { card, found }: &Reveal| {
            say!(self.locale, "card-party-reveal", card = escape(card), found = found)
        };
        self.table.reveal.as_ref().map(line).unwrap_or_default()
    }

    pub fn exchange(&self) -> Option<(String, Reply)> {
        let Exchange { question, reply } = self.table.exchange.as_ref()?;
        Some((
            question.as_ref().map_or_else(|| "…".to_owned(), |it| sentence(it, &self.table.language)),
            *reply,
        ))
    }

    fn last_exchange(&self) -> String {
        self.exchange()
            .map(|(question, reply)| format!("{question} **{}**", reply_label(reply, self.locale)))
            .unwrap_or_default()
    }
}
