//! What each turn says of each card (the paper's Table 2).

use super::log::Record;
use crate::finditout::game::Cards;
use crate::finditout::question::{Relation, Reply};

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Weight {
    H,
    M,
    L,
    I,
}

/// A yes/no turn, with its cards as places on the board.
#[derive(Clone, Copy, Debug)]
pub struct Exchange {
    /// From 1.
    pub number: usize,
    pub asker: usize,
    pub relation: Relation,
    pub yes: bool,
    /// The replier's card, and the asker's.
    pub secret: u8,
    pub own: u8,
    /// The cards that the flips give evidence on: none if the bot asked, and none that a hint covered.
    pub judged: Cards,
    pub before: Cards,
    pub after: Cards,
    pub reported: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assertion {
    pub card: u8,
    pub result: bool,
    pub weight: Weight,
}

impl Exchange {
    pub fn is_valid(&self) -> bool {
        !self.reported && !self.after.has(self.secret)
    }

    pub fn assertions(self) -> impl Iterator<Item = Assertion> {
        self.judged.each().map(move |card| {
            let (result, weight) = match (self.before.has(card), self.after.has(card)) {
                (false, false) => (self.yes, Weight::M),
                (false, true) => (!self.yes, Weight::M),
                (true, false) => (self.yes, Weight::H),
                (true, true) => (false, Weight::L),
            };
            Assertion { card, result, weight: if self.is_valid() { weight } else { Weight::I } }
        })
    }
}

impl Record {
    /// The turns that were answered Yes or No in time, each with its target as typed.
    pub fn exchanges(&self) -> impl Iterator<Item = (Exchange, &str)> {
        let board: Cards = (0..self.cards.len() as u8).collect();
        let (mut covered, mut hinted) = ([Cards::default(); 2], [Cards::default(); 2]);
        (1..).zip(&self.turns).filter_map(move |(number, turn)| {
            let asker = turn.asker;
            let hints = hinted[asker] | self.places(&turn.hinted);
            let before = covered[asker] | hints;
            let flips = turn.covered.as_ref().map(|names| self.places(names));
            covered[asker] = flips.unwrap_or(before);
            hinted[asker] = hints & covered[asker];
            let flips = flips.filter(|_| self.bot != Some(asker));
            let exchange = Exchange {
                number,
                asker,
                relation: turn.relation?,
                yes: turn.reply.filter(|reply| reply.is_yes_or_no() && !turn.timed_out)? == Reply::Yes,
                secret: self.place(&self.secrets[1 - asker]),
                own: self.place(&self.secrets[asker]),
                judged: flips.map_or_else(Cards::default, |_| board - hints),
                before,
                after: flips.unwrap_or_default(),
                reported: turn.reported,
            };
            Some((exchange, turn.target.as_deref()?))
        })
    }
}
