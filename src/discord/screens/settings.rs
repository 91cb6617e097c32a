//! `/settings`.

use serenity::all::Permissions;

use crate::discord::PERMISSIONS;
use crate::discord::custom_id::Verb;
use crate::discord::message::{OPTIONS, Screen, button, escape, when};
use crate::discord::modal::Modal;
use crate::locale::{Locale, say};
use crate::play::settings::{Knob, UNSET};

pub fn panel(values: &[(Knob, String)], permitted: Option<Permissions>, locale: Locale) -> Screen {
    let line = |(knob, value): &(Knob, String)| {
        format!("- {}: **{}**", title(*knob, locale), shown(*knob, value, locale))
    };
    let wanted = Permissions::from_bits_truncate(PERMISSIONS);
    let lacking = permitted
        .filter(|permitted| !permitted.administrator())
        .map(|permitted| wanted - permitted)
        .unwrap_or_default();
    let name =
        |(name, _): (&str, _)| say!(locale, format!("permission-{}", name.to_lowercase().replace('_', "-")));
    let warning = say!(
        locale,
        "settings-lacking",
        permissions = lacking.iter_names().map(name).collect::<Vec<_>>().join(", ")
    );
    let lines = [say!(locale, "settings-title")]
        .into_iter()
        .chain(values.iter().map(line))
        .chain([when(!lacking.is_empty(), warning)]);
    let knobs = values.iter().map(|&(knob, _)| (title(knob, locale), <&str>::from(knob).to_owned()));
    Screen::of(lines).select(&say!(locale, "select-setting"), Verb::Knob.alone(), knobs)
}

pub fn knob(knob: Knob, value: &str, options: &[String], locale: Locale) -> Screen {
    // A label can name no channel, so each goes by its place in the text.
    let option = |option: &String| match (knob, value.split(' ').position(|listed| listed == option)) {
        (Knob::Channels, Some(place)) if option != UNSET => {
            (say!(locale, "settings-disallow", place = place + 1), format!("-{option}"))
        }
        (Knob::Channels, None) if option != UNSET => (say!(locale, "settings-allow"), option.clone()),
        _ => (label(knob, option, locale), option.clone()),
    };
    let about = say!(locale, format!("about-{}", <&str>::from(knob)));
    let mut screen =
        Screen::new(format!("### ⚙️ {}\n{about}\n**{}**", title(knob, locale), shown(knob, value, locale)));
    for (page, options) in options.chunks(OPTIONS).take(4).enumerate() {
        let id = Verb::Turn.alone().turn(page).with(<&str>::from(knob));
        screen = screen.select(&say!(locale, "select-value"), id, options.iter().map(option));
    }
    screen.row([button(say!(locale, "button-back"), Verb::Knob.alone())])
}

pub fn zone_box(zone: &str, locale: Locale) -> Modal {
    Modal {
        id: Verb::Turn.alone().with(<&str>::from(Knob::TimeZone)),
        title: title(Knob::TimeZone, locale),
        label: say!(locale, "about-time-zone"),
        placeholder: "Europe/Paris".into(),
        value: zone.to_owned(),
        max_length: 64,
        context: None,
    }
}

fn title(knob: Knob, locale: Locale) -> String {
    say!(locale, format!("knob-{}", <&str>::from(knob)))
}

fn shown(knob: Knob, value: &str, locale: Locale) -> String {
    if knob == Knob::Channels && value != UNSET {
        (1..)
            .zip(value.split(' '))
            .map(|(place, id)| format!("({place}) <#{id}>"))
            .collect::<Vec<_>>()
            .join(" ")
    } else {
        escape(&label(knob, value, locale))
    }
}

fn label(knob: Knob, value: &str, locale: Locale) -> String {
    match knob {
        _ if value == UNSET => say!(locale, "settings-unset", knob = <&str>::from(knob)),
        Knob::Language => say!(Locale::new(value), "language-name"),
        Knob::Pace => say!(locale, format!("choice-{value}")),
        Knob::Locks => say!(locale, "settings-locks", on = value),
        _ => value.to_owned(),
    }
}
