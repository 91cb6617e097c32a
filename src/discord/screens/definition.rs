//! `/define`.

use crate::discord::delivery::markup::link;
use crate::discord::message::{Screen, primary};
use crate::discord::verbs::{ButtonVerb, LearnVerb};
use crate::locale::{Locale, say};
use crate::magicword::analysis::Analysis;
use crate::play::magicword::Definition;
use crate::wording::markup::escape;
use crate::wording::markup::{clip, fit, when};
use crate::wording::words::{Wording, joined};

pub fn definition(found: &Definition, locale: Locale) -> Screen {
    let (wording, word) = (Wording { locale, language: &found.language }, &found.readings[0]);
    let meaning = Some(wording.meaning(word)).filter(|meaning| !meaning.is_empty());
    let (heading, root) = if word.is_root() {
        (wording.root(word), String::new())
    } else {
        (word.form.clone(), wording.root(word))
    };
    let level = word.level().map(|level| say!(locale, "define-level", level = <&str>::from(level)));
    // The part of speech has been said once.
    let pos = word.features.split_inclusive(", ").next().unwrap_or_default();
    let form = |form: &Analysis| {
        let features = form.features.strip_prefix(pos).unwrap_or(&form.features);
        format!("- {}", escape(&joined(&[form.form.clone(), wording.features(features)], " · ")))
    };
    let other = |other: &Analysis| format!("- **{}**{}", escape(&other.form), wording.about(other));
    let (forms, others) =
        (fit(found.forms.iter().map(form), "\n", 600), fit(found.readings[1..].iter().map(other), "\n", 500));
    let dictionary = found.link.as_deref().map(|url| link(&say!(locale, "define-link"), Some(url)));
    let lines = [
        format!("### {}", escape(&heading)),
        meaning.map_or_else(|| say!(locale, "define-no-meaning"), |meaning| format!("**{meaning}**")),
        joined(
            &[
                joined(&[root, wording.features(&word.features)].map(|part| escape(&part)), ": "),
                level.unwrap_or_default(),
            ],
            " · ",
        ),
        when(!forms.is_empty(), say!(locale, "define-forms", lines = forms.as_str())),
        when(!others.is_empty(), say!(locale, "define-others", lines = others.as_str())),
        format!("-# {}", joined(&[escape(&found.title), dictionary.unwrap_or_default()], " · ")),
    ];
    let save = LearnVerb::SaveWord.alone().with(format!("{}:{}", found.lexicon, word.form));
    Screen::of(lines).row([primary(say!(locale, "button-save", word = clip(&word.form, 30)), save)])
}
