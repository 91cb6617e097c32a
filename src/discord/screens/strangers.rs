//! What both games show of strangers.

use jiff::Timestamp;
use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::custom_id::CustomId;
use crate::discord::delivery::markup::relative;
use crate::discord::message::{Screen, button};
use crate::discord::verbs::{ButtonVerb, StrangerVerb};
use crate::locale::{Locale, say};
use crate::store::Id;

/// `instead` is what is offered once nobody has come at once, with its button.
pub fn waiting(
    until: Timestamp,
    instead: Option<(String, CreateButton)>,
    cancel: CustomId,
    locale: Locale,
) -> Screen {
    let (until, cancel) = (relative(until), button(say!(locale, "button-cancel"), cancel));
    match instead {
        None => Screen::new(say!(locale, "stranger-waiting", until = until)).row([cancel]),
        Some((offer, take)) => {
            Screen::new(say!(locale, "stranger-waited", offer = offer, until = until)).row([take, cancel])
        }
    }
}

pub fn offer_block(subject: Id, locale: Locale) -> CreateButton {
    button(say!(locale, "button-offer-block"), StrangerVerb::OfferBlock.on(subject))
}

pub fn block(subject: Id, locale: Locale) -> Screen {
    let block = |label, reports: bool| button(label, StrangerVerb::Block.on(subject).with(reports));
    Screen::new(say!(locale, "stranger-block")).row([
        block(say!(locale, "button-block"), false),
        block(say!(locale, "button-block-and-report"), true).style(ButtonStyle::Danger),
    ])
}
