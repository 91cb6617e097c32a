//! `/settings`.

use strum::VariantArray;

use crate::discord::delivery::markup::channel_mention;
use crate::discord::message::{OPTIONS, Screen, button};
use crate::discord::modal::Modal;
use crate::discord::verbs::{ButtonVerb, SettingsVerb};
use crate::locale::{Locale, say};
use crate::store::ChannelId;
use crate::store::settings::{Setting, SettingName, Settings};
use crate::wording::markup::escape;

/// The value of the option that unsets a setting.
pub const UNSET: &str = "*";

/// `warning` names the permissions that the bot lacks.
pub fn panel(settings: &Settings, warning: Option<String>, locale: Locale) -> Screen {
    let line = |&name: &SettingName| {
        format!("- {}: **{}**", title(name, locale), shown(&settings.get(name), locale))
    };
    let lines = [say!(locale, "settings-title")]
        .into_iter()
        .chain(SettingName::VARIANTS.iter().map(line))
        .chain(warning);
    let names =
        SettingName::VARIANTS.iter().map(|&name| (title(name, locale), <&str>::from(name).to_owned()));
    Screen::of(lines).select(&say!(locale, "select-setting"), SettingsVerb::Show.alone(), names)
}

pub fn options(current: &Setting, options: &[Setting], locale: Locale) -> Screen {
    let options: Vec<_> = options.iter().map(|option| (label(option, locale), value(option))).collect();
    page(current, &options, locale)
}

/// Offers to allow the channel that it is in, and to disallow each that is allowed.
pub fn channels(settings: &Settings, here: ChannelId, locale: Locale) -> Screen {
    let allowed = &settings.channels;
    // A label can name no channel, so each goes by its place in the text.
    let option = |channel| match allowed.iter().position(|&other| other == channel) {
        Some(place) => (say!(locale, "settings-disallow", place = place + 1), format!("-{channel}")),
        None => (say!(locale, "settings-allow"), channel.to_string()),
    };
    let mut options = vec![(label(&Setting::Channels(Vec::new()), locale), UNSET.to_owned()), option(here)];
    options.extend(allowed.iter().copied().filter(|&channel| channel != here).map(option));
    page(&settings.get(SettingName::Channels), &options, locale)
}

pub fn zone_box(settings: &Settings, locale: Locale) -> Modal {
    Modal {
        id: SettingsVerb::Set.alone().with(<&str>::from(SettingName::TimeZone)),
        title: title(SettingName::TimeZone, locale),
        label: say!(locale, "about-time-zone"),
        placeholder: "Europe/Paris".into(),
        value: value(&settings.get(SettingName::TimeZone)),
        max_length: 64,
        context: None,
    }
}

/// What stands for a setting's value in a select.
pub fn value(setting: &Setting) -> String {
    setting.text().unwrap_or_else(|| UNSET.to_owned())
}

/// `options` are labels with their values.
fn page(current: &Setting, options: &[(String, String)], locale: Locale) -> Screen {
    let name = SettingName::from(current);
    let about = say!(locale, format!("about-{}", <&str>::from(name)));
    let mut screen =
        Screen::new(format!("### ⚙️ {}\n{about}\n**{}**", title(name, locale), shown(current, locale)));
    for (row, options) in options.chunks(OPTIONS).take(4).enumerate() {
        let id = SettingsVerb::Set.alone().step(row).with(<&str>::from(name));
        screen = screen.select(&say!(locale, "select-value"), id, options.iter().cloned());
    }
    screen.row([button(say!(locale, "button-back"), SettingsVerb::Show.alone())])
}

fn title(name: SettingName, locale: Locale) -> String {
    say!(locale, format!("setting-{}", <&str>::from(name)))
}

fn shown(setting: &Setting, locale: Locale) -> String {
    match setting {
        Setting::Channels(allowed) if !allowed.is_empty() => {
            let numbered =
                |(place, channel): (usize, &ChannelId)| format!("({place}) {}", channel_mention(channel.0));
            (1..).zip(allowed).map(numbered).collect::<Vec<_>>().join(" ")
        }
        _ => escape(&label(setting, locale)),
    }
}

fn label(setting: &Setting, locale: Locale) -> String {
    let Some(text) = setting.text() else {
        return say!(locale, "settings-unset", setting = <&str>::from(SettingName::from(setting)));
    };
    match setting {
        Setting::Language(_) => say!(Locale::new(&text), "language-name"),
        Setting::Pace(_) => say!(locale, format!("choice-{text}")),
        Setting::Locks(_) => say!(locale, "settings-locks", on = text),
        Setting::Strangers(on) => say!(locale, "on-or-off", on = u8::from(*on)),
        _ => text,
    }
}
