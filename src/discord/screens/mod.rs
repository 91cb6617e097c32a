//! What players read and press. A screen says what just happened, what to do now, and how long is left.

pub mod attempt;
mod board;
pub mod board_extras;
mod card_party;
mod cards;
pub mod contest;
pub mod deck;
pub mod definition;
mod duel;
mod ending;
pub mod help;
pub mod knowledge;
pub mod learn;
pub mod lesson;
pub mod lexicon;
pub mod preferences;
pub mod privacy;
pub mod progress;
pub mod questionnaire;
pub mod reports;
pub mod results;
pub mod schedule;
pub mod set;
pub mod settings;
pub mod strangers;
pub mod studies;
pub mod table;
mod text_only;
mod word_party;
pub mod wordbox;

pub use self::text_only::without_picture;
use super::message::Screen;
use crate::finditout::question::Relation;
use crate::locale::Locale;
use crate::play::View;
use crate::play::finditout::CheckedQuestion;

/// How an answer shows its view. It lasts until the screen is next drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Variant {
    Plain,
    /// Leaves the message whose button was pressed as it is.
    NewMessage,
    /// For quick typing.
    WithoutPicture,
    /// With the page of buttons that has the card of this number.
    Cards(usize),
    /// The same, after a tap on that page. The picture follows later.
    Tapped(usize),
    /// With the cards as buttons to guess from.
    OfferGuesses,
    /// Asking whether to guess the card with this number.
    ConfirmGuess(usize),
    ConfirmResign,
    /// With the picture to judge for a hint.
    OfferHint,
    ConfirmQuestion(CheckedQuestion),
    /// With a button to edit it.
    RefusedQuestion {
        relation: Relation,
        text: String,
        reason: String,
    },
}

impl Variant {
    /// The number of a card on the page of buttons that is shown, or 0.
    pub fn card(&self) -> usize {
        if let Self::Cards(number) | Self::Tapped(number) = *self { number } else { 0 }
    }
}

pub fn draw(view: &View, variant: &Variant, locale: Locale) -> Screen {
    match view {
        View::Table(view) => table::table(view, locale),
        View::Board(view) => board::board(view, variant, locale),
        View::Attempt(view) => attempt::attempt(view, variant, locale),
        View::Duel(view) => duel::duel(view, locale),
        View::WordParty(view) => word_party::party(view, locale),
        View::CardParty(view) => card_party::party(view, variant, locale),
        // Only its first message calls the role.
        View::Massive(view) if variant == &Variant::NewMessage => {
            contest::massive(view, locale).without_pings()
        }
        View::Massive(view) => contest::massive(view, locale),
    }
}

/// Calls a player back to a view that awaits them. It is public, so it tells nothing of the view.
pub fn nudge(view: &View, locale: Locale) -> Screen {
    match view {
        View::Board(view) => table::nudge(view, locale),
        View::Duel(view) => view.seat.map(|seat| duel::nudge(view, seat, locale)).unwrap_or_default(),
        View::CardParty(view) => {
            view.board.as_ref().map(|own| card_party::nudge(view, own.seat, locale)).unwrap_or_default()
        }
        _ => Screen::default(),
    }
}
