//! What players read and press. A screen says what just happened, what to do now, and how long is left.

pub mod author;
pub mod board;
pub mod contest;
pub mod lesson;
pub mod lexicon;
pub mod rush;
mod table;

use super::custom_id::Verb;
use super::message::{Screen, primary};
use crate::finditout::question::Relation;
use crate::locale::{Locale, say};
use crate::play::Scene;

/// How an answer shows its scene. It lasts until the screen is next drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Plain,
    /// In a message of its own, leaving the clicked one as it is.
    Fresh,
    /// Without the picture, for quick typing.
    Brief,
    /// With the cards as buttons to guess from.
    Suspects,
    /// Asking whether to guess the card with this number.
    Suspect(usize),
    /// Asking whether to resign.
    Waver,
    /// With a refused question to mend.
    Mend {
        relation: Relation,
        text: String,
        reason: String,
    },
}

pub fn draw(scene: &Scene, mode: &Mode, locale: Locale) -> Screen {
    match scene {
        Scene::Table { id, users, table } => table::table(*id, *users, table, locale),
        Scene::Board { id, users, board } => board::board(*id, *users, board, mode, locale),
        Scene::Rush { id, view, context } => rush::rush(*id, view, *context, mode, locale),
        Scene::Duel { id, duel, .. } => contest::duel(*id, duel, locale),
        Scene::Massive { id, board } => contest::massive(*id, board, locale),
    }
}

/// Calls a player back to a screen that awaits them. It is public, so it tells nothing of the screen.
pub fn nudge(scene: &Scene, locale: Locale) -> Screen {
    match scene {
        Scene::Board { id, users, board } => table::nudge(*id, *users, board.side, board.deadline, locale),
        Scene::Duel { id, seat: Some(seat), duel } => contest::call(*id, *seat, duel, locale),
        _ => Screen::default(),
    }
}

pub fn help(locale: Locale) -> Screen {
    Screen::new(say!(locale, "help")).row([
        primary(say!(locale, "button-try-magicword"), Verb::Rush.alone()),
        primary(say!(locale, "button-try-finditout"), Verb::Challenge.alone()),
    ])
}
