//! What players are called who have no name to show.

use crate::finditout::game::{BOT, Side};
use crate::finditout::view::Table;
use crate::locale::{Locale, say};

/// The bot, a stranger, or a player who was erased.
pub fn unnamed(table: &Table, side: Side, locale: Locale) -> String {
    if table.solo && side == BOT {
        say!(locale, "the-bot")
    } else {
        stranger_or_someone(table.aliases.map(|aliases| aliases[side]), locale)
    }
}

pub fn stranger_or_someone(alias: Option<u16>, locale: Locale) -> String {
    alias.map_or_else(|| say!(locale, "someone"), |alias| stranger(alias, locale))
}

fn stranger(alias: u16, locale: Locale) -> String {
    let (animals, alias) = (say!(locale, "stranger-names"), usize::from(alias));
    let animals: Vec<_> = animals.split_whitespace().collect();
    let initial = char::from(b'A' + (alias / animals.len() % 26) as u8);
    format!("🎭\u{a0}{initial}.\u{a0}{}", animals[alias % animals.len()])
}
