//! `/help`.

use serenity::all::CreateButton;

use crate::discord::Links;
use crate::discord::message::{Screen, primary};
use crate::discord::verbs::{AttemptVerb, ButtonVerb, GameVerb, LearnVerb};
use crate::finditout::deal::Card;
use crate::finditout::deck::Deck;
use crate::finditout::question::{Question, Relation, Reply};
use crate::finditout::view::Place;
use crate::locale::{Locale, say};
use crate::magicword::puzzle::Tile;
use crate::render::Figure;
use crate::wording::questions::{reply_label, sentence};

/// The picture's cards, and whether each is no animal.
const CARDS: [(&str, bool); 4] = [("owl", false), ("apple", true), ("guitar", true), ("dog", false)];
/// Where `help-grid` has its word.
const PATH: [usize; 5] = [0, 1, 5, 6, 10];

pub fn help(links: &Links, locale: Locale) -> Screen {
    let support = match &links.support {
        Some(url) => say!(locale, "help-support", url = url.as_str()),
        None => say!(locale, "help-no-support"),
    };
    let rush = primary(say!(locale, "button-try-magicword"), AttemptVerb::Rush.alone());
    let learn = primary(say!(locale, "button-learn"), LearnVerb::Learn.alone());
    Screen::of([say!(locale, "help"), support]).under(figure(locale)).row([
        rush,
        primary(say!(locale, "button-try-finditout"), GameVerb::Solo.alone()),
        learn,
    ])
}

pub fn finditout_buttons(locale: Locale) -> [CreateButton; 2] {
    [
        primary(say!(locale, "button-try-finditout"), GameVerb::Challenge.alone()),
        primary(say!(locale, "button-solo"), GameVerb::Solo.alone()),
    ]
}

fn figure(locale: Locale) -> Figure {
    let deck = Deck::everyday_in(locale.language());
    let place = |(name, covered)| {
        let entry = &deck.entries[Deck::everyday().entries.iter().position(|entry| entry.name == name)?];
        Some(Place { card: Card::of(entry), covered, mine: false })
    };
    let tiles: Vec<_> = say!(locale, "help-grid")
        .split_whitespace()
        .map(|label| Tile { label: label.into(), value: 1 })
        .collect();
    let question = Question { relation: Relation::IsA, target: say!(locale, "help-target") };
    let exchange = format!("{} {}", sentence(&question, locale.language()), reply_label(Reply::Yes, locale));
    Figure::Help {
        captions: [PATH.iter().filter_map(|&cell| Some(tiles.get(cell)?.label.as_str())).collect(), exchange],
        tiles,
        path: PATH.into(),
        places: CARDS.into_iter().filter_map(place).collect(),
    }
}
