//! `/preferences`, and the reminder that it switches on.

use crate::discord::message::{Screen, primary};
use crate::discord::verbs::{ButtonVerb, LearnVerb};
use crate::locale::{Locale, say};
use crate::play::preferences::PreferencesView;

pub fn panel(PreferencesView { preferences, time_zone }: &PreferencesView, locale: Locale) -> Screen {
    let switch = |on| say!(locale, "on-or-off", on = u8::from(on));
    Screen::new(say!(
        locale,
        "preferences",
        text_only = switch(preferences.text_only),
        zone = time_zone.iana_name().unwrap_or("UTC"),
        chosen = u8::from(preferences.time_zone.is_some()),
        moves = switch(preferences.dm_moves),
        lessons = switch(preferences.next_reminder.is_some())
    ))
}

pub fn reminder(locale: Locale) -> Screen {
    Screen::new(say!(locale, "dm-lesson"))
        .row([primary(say!(locale, "button-learn"), LearnVerb::Learn.alone())])
}
