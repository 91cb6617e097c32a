//! A board's cards as controls, and as text.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use crate::discord::custom_id::CustomId;
use crate::discord::message::{button, primary};
use crate::finditout::game::Cards;
use crate::finditout::view::Place;
use crate::locale::{Locale, say};
use crate::wording::markup::escape;
use crate::wording::markup::{clip, fit};

/// More cards than this leave no row for `Done`, so they come in two halves.
const BUTTONS: usize = 16;
const BUTTONS_IN_A_ROW: usize = 4;
/// A phone cuts a longer label itself, and breaks the row for it.
const LABEL_CHARS: usize = 24;

/// What the buttons for covering cards ask for.
pub struct FlipIds {
    pub cover: CustomId,
    pub uncover: CustomId,
    pub cover_exactly: CustomId,
    pub page: CustomId,
    pub done: CustomId,
}

/// The rows of the page that has the card numbered `shown`, and the buttons for the row below them.
///
/// Each tap is a move of its own. A select would send its ticks only once closed, which may be after `Done`.
pub fn to_flip(
    places: &[Place],
    covered_before: Cards,
    shown: usize,
    ids: FlipIds,
    locale: Locale,
) -> (Vec<CreateActionRow>, Vec<CreateButton>) {
    let cards: Vec<_> = (1..).zip(places).collect();
    let (first, second) =
        cards.split_at(if cards.len() > BUTTONS { cards.len().div_ceil(2) } else { cards.len() });
    let (page, other) =
        if shown > first.len() && !second.is_empty() { (second, first) } else { (first, second) };
    let rows = grid(page, |place| if place.covered { ids.uncover.clone() } else { ids.cover.clone() });

    // What was covered in an earlier turn stays as it is.
    let inverted =
        |(index, place): (u8, &Place)| if covered_before.has(index) == place.covered { '1' } else { '0' };
    let inverted = format!("{}:{}", (0..).zip(places).map(inverted).collect::<String>(), page[0].0);
    let turn_page = other.first().zip(other.last()).map(|(&(first, _), &(last, _))| {
        primary(say!(locale, "select-cards", first = first, last = last), ids.page.with(first))
    });
    let own = [
        turn_page,
        Some(button(say!(locale, "button-done"), ids.done).style(ButtonStyle::Success)),
        Some(button(say!(locale, "button-invert"), ids.cover_exactly.with(inverted))),
    ];
    (rows, own.into_iter().flatten().collect())
}

pub fn to_guess(places: &[Place], id: &CustomId, locale: Locale) -> Vec<CreateActionRow> {
    let cards: Vec<_> = (1..).zip(places).collect();
    if cards.len() <= BUTTONS {
        return grid(&cards, |_| id.clone());
    }
    let option = |&(number, place): &(usize, &Place)| {
        let option = CreateSelectMenuOption::new(
            clip(&format!("{number}. {}", place.card.name), 100),
            number.to_string(),
        );
        if place.covered { option.emoji('❌') } else { option }
    };
    let select = |half: &[(usize, &Place)]| {
        let (first, last, options) = (half[0].0, half[half.len() - 1].0, half.iter().map(option).collect());
        let menu = CreateSelectMenu::new(id.clone().with(first), CreateSelectMenuKind::String { options });
        CreateActionRow::SelectMenu(menu.placeholder(say!(
            locale,
            "select-cards",
            first = first,
            last = last
        )))
    };
    cards.chunks(cards.len().div_ceil(2)).map(select).collect()
}

/// So that the game can be played without the picture.
pub fn as_text(places: &[Place], room: usize) -> String {
    let card = |(number, place): (usize, &Place)| {
        let text = format!("{number}\u{a0}{}", escape(&place.card.name));
        if place.covered { format!("~~{text}~~") } else { text }
    };
    fit((1..).zip(places).map(card), " · ", room)
}

/// A button for each of some numbered cards.
fn grid(cards: &[(usize, &Place)], id: impl Fn(&Place) -> CustomId) -> Vec<CreateActionRow> {
    let card = |&(number, place): &(usize, &Place)| {
        let (label, id) = (clip(&place.card.name, LABEL_CHARS), id(place).with(number));
        if place.covered { button(label, id).emoji('❌') } else { primary(label, id) }
    };
    cards
        .chunks(BUTTONS_IN_A_ROW)
        .map(|row| CreateActionRow::Buttons(row.iter().map(card).collect()))
        .collect()
}
