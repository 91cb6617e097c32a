//! `/deck`.

use std::sync::Arc;

use serenity::all::ButtonStyle;

use crate::discord::delivery::markup::{DISCORD, escape};
use crate::discord::message::{File, Screen, button, clip, fit, primary, when};
use crate::discord::verbs::{ButtonVerb, GameVerb, UploadVerb};
use crate::finditout::deck::Deck;
use crate::finditout::view::Place;
use crate::locale::{Locale, Medium, say};
use crate::play::finditout::DeckDraft;
use crate::render::Figure;

const SHOWN: usize = 16;
/// More flaws than this come as a file too.
const LISTED: usize = 6;

pub fn draft(DeckDraft { id, replaces, pack }: &DeckDraft, locale: Locale) -> Screen {
    let heading = vec![
        say!(locale, "deck-draft", name = escape(&pack.deck.name), replaces = u8::from(*replaces)),
        pack.summary(locale),
        when(!pack.flaws.is_empty(), say!(locale, "deck-flaws", count = pack.flaws.len())),
    ];
    let flaws = |room| {
        fit(
            pack.flaw_lines(locale, DISCORD).take(LISTED).map(|line| format!("- {}", clip(&line, 300))),
            "\n",
            room,
        )
    };
    let all = || {
        File::text("left-out.txt", &pack.flaw_lines(locale, Medium::TERMINAL).collect::<Vec<_>>().join("\n"))
    };
    let places = pack.cards().take(SHOWN).map(|card| Place { card, covered: false, mine: false });
    Screen {
        files: Vec::from_iter((pack.flaws.len() > LISTED).then(all)),
        ..Screen::around(heading, flaws, Vec::new())
    }
    .figure(Figure::Board(places.collect()))
    .row([
        button(say!(locale, "button-confirm"), UploadVerb::ImportDeck.on(*id)).style(ButtonStyle::Success),
        button(say!(locale, "button-cancel"), UploadVerb::DiscardDeck.on(*id)),
    ])
}

pub fn imported(name: &str, locale: Locale) -> Screen {
    Screen::new(say!(locale, "deck-imported", name = name))
        .row([primary(say!(locale, "button-try"), GameVerb::Challenge.alone().with(name))])
}

pub fn list(decks: &[Arc<Deck>], locale: Locale) -> Screen {
    let line = |deck: &Arc<Deck>| {
        let built_in = u8::from(Deck::named(&deck.name).is_some());
        say!(
            locale,
            "deck-listing",
            name = deck.name.as_str(),
            cards = deck.entries.len(),
            language = escape(&deck.language),
            built_in = built_in
        )
    };
    Screen::around(
        vec![say!(locale, "deck-list")],
        |room| fit(decks.iter().map(line), "\n", room),
        Vec::new(),
    )
}
