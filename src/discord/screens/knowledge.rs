//! `/knowledge`.

use super::help::finditout_buttons;
use super::table::sentence;
use crate::discord::message::{Screen, escape, fit};
use crate::knowledge::facts::CONFIDENT;
use crate::locale::{Locale, say};
use crate::play::knowledge::Dossier;
use crate::store::knowledge::{Known, Totals};

/// How many facts a page has of each kind.
const LISTED: usize = 10;

pub fn about(dossier: &Dossier, locale: Locale) -> Screen {
    let of = |result, sign| {
        let facts = dossier.facts.iter().filter(move |fact| fact.result == result);
        facts.take(LISTED).map(move |fact| format!("{sign} {}", line(fact, fact.confidence, dossier)))
    };
    let title = say!(locale, "knowledge-about", card = escape(&dossier.object.name));
    page(title, &of(true, "✅").chain(of(false, "❌")).collect::<Vec<_>>(), locale)
}

pub fn compare(first: &Dossier, second: &Dossier, locale: Locale) -> Screen {
    let only = |has: &Dossier, lacks: &Dossier| -> Vec<_> {
        let differs = |fact: &Known| {
            let denied =
                lacks.facts.iter().find(|other| other.topic == fact.topic && fact.result && !other.result)?;
            Some(format!(
                "**{}**: {}",
                escape(&has.object.name),
                line(fact, fact.confidence.min(denied.confidence), has)
            ))
        };
        has.facts.iter().filter_map(differs).take(LISTED).collect()
    };
    let title = say!(
        locale,
        "knowledge-compare",
        first = escape(&first.object.name),
        second = escape(&second.object.name)
    );
    page(title, &[only(first, second), only(second, first)].concat(), locale)
}

pub fn stats(totals: &Totals, own: i64, locale: Locale) -> Screen {
    let Totals { turns, assertions, likely, confident } = *totals;
    let text = say!(
        locale,
        "knowledge-stats",
        turns = turns,
        assertions = assertions,
        likely = likely,
        confident = confident,
        own = own
    );
    Screen::new(text).row(finditout_buttons(locale))
}

fn line(fact: &Known, confidence: f64, dossier: &Dossier) -> String {
    format!(
        "{}{}",
        sentence(&fact.question, &dossier.object.language),
        if confidence >= CONFIDENT { " ⭐" } else { "" }
    )
}

fn page(title: String, lines: &[String], locale: Locale) -> Screen {
    let footer =
        if lines.is_empty() { say!(locale, "knowledge-nothing") } else { say!(locale, "knowledge-key") };
    Screen::around(vec![title], |room| fit(lines.iter().cloned(), "\n", room), vec![footer])
        .row(finditout_buttons(locale))
}
