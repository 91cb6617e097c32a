//! A channel's schedule of massive rounds.

use strum::VariantArray;

use crate::discord::delivery::markup::{DISCORD, date_and_time, relative, role_mention};
use crate::discord::message::Screen;
use crate::locale::{Locale, say};
use crate::magicword::schedule::{Repeat, Skipped};
use crate::play::magicword::ScheduleView;
use crate::wording::markup::escape;
use crate::wording::markup::when;

pub fn schedule(
    ScheduleView { schedule, zone, lexicon, set }: &ScheduleView,
    cannot_mention: bool,
    locale: Locale,
) -> Screen {
    let repeat =
        Repeat::VARIANTS.iter().find(|repeat| repeat.weekday() == schedule.weekday).unwrap_or(&Repeat::Daily);
    let (terms, role) = (&schedule.terms, schedule.terms.role.map(role_mention).unwrap_or_default());
    let skipped = |Skipped { at, reason }: &Skipped| {
        say!(
            locale,
            "schedule-skipped",
            at = date_and_time(*at),
            reason = locale.explain("skipped", reason, DISCORD)
        )
    };
    Screen::of([
        say!(
            locale,
            "schedule",
            days = say!(locale, format!("choice-{}", <&str>::from(repeat))),
            time = schedule.time.strftime("%H:%M").to_string(),
            zone = zone.as_str(),
            minutes = terms.minutes.unwrap_or_default(),
            next = relative(schedule.next),
            at = date_and_time(schedule.next),
        ),
        match set {
            Some(set) => say!(locale, "schedule-next-set", set = set.as_str()),
            None => say!(
                locale,
                "schedule-next-grids",
                rounds = terms.rounds.unwrap_or(1),
                lexicon = escape(lexicon),
                sets = u8::from(schedule.sets)
            ),
        },
        when(!role.is_empty() && !cannot_mention, say!(locale, "schedule-role", role = role.as_str())),
        when(cannot_mention, say!(locale, "schedule-silent-role", role = role.as_str())),
        schedule.skipped.as_ref().map(skipped).unwrap_or_default(),
        say!(locale, "schedule-hint"),
    ])
}
