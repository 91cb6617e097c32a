//! What players read and press. A screen says what just happened, what to do now, and how long is left.

pub mod aids;
pub mod author;
mod board;
mod cards;
pub mod contest;
pub mod deck;
mod ending;
pub mod help;
pub mod knowledge;
pub mod lesson;
pub mod lexicon;
pub mod privacy;
pub mod progress;
pub mod reports;
pub mod rush;
pub mod settings;
pub mod table;

use super::message::Screen;
use crate::finditout::question::Relation;
use crate::locale::Locale;
use crate::play::Scene;
use crate::play::finditout::Proofread;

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
    /// With the picture to judge for a hint.
    Judge,
    /// With a question to send or change.
    Proof(Proofread),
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
        Scene::Board { id, users, board, debrief } => {
            board::board(*id, *users, board, debrief.as_ref(), mode, locale)
        }
        Scene::Rush { id, view, context, news } => rush::rush(*id, view, *context, news, mode, locale),
        Scene::Duel { id, duel, .. } => contest::duel(*id, duel, locale),
        Scene::Massive { id, board } => contest::massive(*id, board, locale),
    }
}

/// Calls a player back to a screen that awaits them. It is public, so it tells nothing of the screen.
pub fn nudge(scene: &Scene, locale: Locale) -> Screen {
    match scene {
        Scene::Board { id, users, board, .. } => table::nudge(*id, *users, board, locale),
        Scene::Duel { id, seat: Some(seat), duel } => contest::call(*id, *seat, duel, locale),
        _ => Screen::default(),
    }
}
