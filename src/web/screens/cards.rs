//! A board's cards, and the controls for turning them over.

use super::built_in_picture;
use crate::finditout::deal;
use crate::finditout::game::Cards;
use crate::finditout::view::Place;
use crate::locale::{Locale, say};
use crate::web::protocol::{Action, Card, Dialog, Move};

/// `warning` says what guessing a card would mean, if the player may guess now.
pub fn cards(places: &[Place], warning: Option<&str>, locale: Locale) -> Vec<Card> {
    let card = |(number, place): (usize, &Place)| {
        let guess = |warning| {
            Dialog::new(
                warning,
                vec![Action::primary(say!(locale, "button-guess"), Move::Guess { card: number })],
            )
        };
        Card {
            is_covered: place.covered,
            guess: warning.filter(|_| !place.mine).map(guess),
            ..face(&place.card, place.mine.then(|| say!(locale, "touch-own-card")))
        }
    };
    (1..).zip(places).map(card).collect()
}

pub fn face(card: &deal::Card, owner: Option<String>) -> Card {
    Card {
        name: card.name.clone(),
        meaning: card.definition.clone(),
        credit: card.credit.clone(),
        picture: picture(card),
        is_covered: false,
        owner,
        guess: None,
    }
}

pub fn picture(card: &deal::Card) -> String {
    if card.uploaded_picture.is_some() {
        format!("uploads/{}", card.picture)
    } else {
        built_in_picture(&card.picture)
    }
}

/// `Invert` turns over every card that was open when the turn began.
pub fn flip_actions(places: &[Place], covered_before: Cards, locale: Locale) -> Vec<Action> {
    let open_before = (1..=places.len()).filter(|&number| !covered_before.has(number as u8 - 1));
    let (uncover, cover) = open_before.partition(|&number| places[number - 1].covered);
    vec![
        Action::new(say!(locale, "button-invert"), Move::Flip { cover, uncover }),
        Action::primary(say!(locale, "button-done"), Move::Done),
    ]
}
