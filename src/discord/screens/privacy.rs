//! `/privacy`.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::Links;
use crate::discord::message::{Screen, button};
use crate::discord::verbs::{ButtonVerb, PrivacyVerb};
use crate::locale::{Locale, say};

pub fn policy(shares: bool, links: &Links, locale: Locale) -> Screen {
    let link = links.privacy.as_deref().map(|url| say!(locale, "privacy-policy", url = url));
    Screen::of([say!(locale, "privacy"), state(shares, locale), link.unwrap_or_default()]).row([
        switch(shares, locale),
        button(say!(locale, "button-export"), PrivacyVerb::Export.alone()),
        button(say!(locale, "button-erase"), PrivacyVerb::ConfirmErase.alone()),
    ])
}

pub fn consent(shares: bool, locale: Locale) -> Screen {
    Screen::new(state(shares, locale)).row([switch(shares, locale)])
}

pub fn warning(locale: Locale) -> Screen {
    Screen::new(say!(locale, "privacy-warning")).row([
        button(say!(locale, "button-confirm"), PrivacyVerb::Erase.alone()).style(ButtonStyle::Danger),
        button(say!(locale, "button-cancel"), PrivacyVerb::Show.alone()),
    ])
}

fn state(shares: bool, locale: Locale) -> String {
    say!(locale, "privacy-shares", on = u8::from(shares))
}

fn switch(shares: bool, locale: Locale) -> CreateButton {
    let label = if shares { say!(locale, "button-revoke") } else { say!(locale, "button-consent") };
    button(label, PrivacyVerb::Consent.alone().with(!shares))
}
