//! `/deck`.

use std::sync::Arc;

use serenity::all::ButtonStyle;

use crate::discord::delivery::markup::DISCORD;
use crate::discord::message::{File, Screen, button, primary};
use crate::discord::verbs::{ButtonVerb, GameVerb, UploadVerb};
use crate::finditout::deck::Deck;
use crate::finditout::view::Place;
use crate::locale::{Locale, Medium, say};
use crate::play::finditout::DeckDraft;
use crate::render::Figure;
use crate::wording::markup::escape;
use crate::wording::markup::{clip, fit, when};

const SHOWN: usize = 16;
/// More lines than this come as a file too.
const LISTED: usize = 6;

pub fn draft(DeckDraft { id, replaces, pack }: &DeckDraft, locale: Locale) -> Screen {
    let mut lines = vec![
        say!(locale, "deck-draft", name = escape(&pack.deck.name), replaces = u8::from(*replaces)),
        pack.summary(locale),
    ];
    lines.extend(pack.encoding_warning(locale, DISCORD).map(|warning| format!("⚠️ {warning}")));
    let mut files = Vec::new();
    let mut list = |title: &str, name, items: &dyn Fn(Medium) -> Vec<String>| {
        let all = items(DISCORD);
        let listed = fit(all.iter().take(LISTED).map(|line| format!("- {}", clip(line, 300))), "\n", 700);
        if all.len() > LISTED || listed.ends_with('…') {
            files.push(File::text(name, &items(Medium { option_prefix: "", ..Medium::TERMINAL }).join("\n")));
        }
        lines.extend([when(!all.is_empty(), say!(locale, title, count = all.len())), listed]);
    };
    list("deck-merged", "merged.txt", &|medium| pack.merged_lines(locale, medium).collect());
    list("deck-flaws", "left-out.txt", &|medium| pack.flaw_lines(locale, medium).collect());
    let places = pack.cards().take(SHOWN).map(|card| Place { card, covered: false, mine: false });
    Screen { files, ..Screen::of(lines) }.figure(Figure::Board(places.collect())).row([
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
