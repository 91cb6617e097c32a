//! A board's cards as controls, and as text.

use serenity::all::{CreateActionRow, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use crate::discord::custom_id::CustomId;
use crate::discord::delivery::markup::escape;
use crate::discord::message::{button, clip, fit, primary};
use crate::discord::verbs::GameVerb;
use crate::finditout::view::Place;
use crate::locale::{Locale, say};
use crate::render;

/// More cards than this leave no row for `Done`, so they go into selects.
const BUTTONS: usize = 16;

pub fn to_flip(places: &[Place], id: impl Fn(GameVerb) -> CustomId, locale: Locale) -> Vec<CreateActionRow> {
    if places.len() <= BUTTONS {
        return grid(places, |place| id(if place.covered { GameVerb::Uncover } else { GameVerb::Cover }));
    }
    selects(places, true, |menu, first, last| {
        let menu = menu.custom_id(id(GameVerb::CoverOnly).with(format!("{first}-{last}")));
        menu.min_values(0).max_values((last - first + 1) as u8).placeholder(say!(
            locale,
            "select-cover",
            first = first,
            last = last
        ))
    })
}

pub fn to_guess(places: &[Place], id: &CustomId, locale: Locale) -> Vec<CreateActionRow> {
    if places.len() <= BUTTONS {
        return grid(places, |_| id.clone());
    }
    selects(places, false, |menu, first, last| {
        menu.custom_id(id.clone().with(first)).placeholder(say!(
            locale,
            "select-guess",
            first = first,
            last = last
        ))
    })
}

/// So that the game can be played without the picture.
pub fn as_text(places: &[Place], room: usize) -> String {
    let card = |(number, place): (usize, &Place)| {
        let text = format!("{number}\u{a0}{}", escape(&place.card.name));
        if place.covered { format!("~~{text}~~") } else { text }
    };
    format!("-# {}", fit((1..).zip(places).map(card), " · ", room))
}

/// A button for each card, laid as in the picture. Names would make a phone break the rows.
fn grid(places: &[Place], id: impl Fn(&Place) -> CustomId) -> Vec<CreateActionRow> {
    let card = |(number, place): (usize, &Place)| {
        let (label, id) = (number.to_string(), id(place).with(number));
        if place.covered { button(label, id).emoji('❌') } else { primary(label, id) }
    };
    let buttons: Vec<_> = (1..).zip(places).map(card).collect();
    buttons.chunks(render::columns(buttons.len())).map(|row| CreateActionRow::Buttons(row.to_vec())).collect()
}

/// A select for each half of the board, which `finish` gets with its first and last number.
fn selects(
    places: &[Place],
    tick_covered: bool,
    finish: impl Fn(CreateSelectMenu, usize, usize) -> CreateSelectMenu,
) -> Vec<CreateActionRow> {
    let option = |&(number, place): &(usize, &Place)| {
        let option = CreateSelectMenuOption::new(
            clip(&format!("{number}. {}", place.card.name), 100),
            number.to_string(),
        );
        if place.covered { option.emoji('❌').default_selection(tick_covered) } else { option }
    };
    let select = |cards: &[(usize, &Place)]| {
        let menu = CreateSelectMenu::new(
            "",
            CreateSelectMenuKind::String { options: cards.iter().map(option).collect() },
        );
        CreateActionRow::SelectMenu(finish(menu, cards[0].0, cards[cards.len() - 1].0))
    };
    let cards: Vec<_> = (1..).zip(places).collect();
    cards.chunks(cards.len().div_ceil(2)).map(select).collect()
}
