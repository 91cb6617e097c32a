//! `/knowledge`.

use super::help::finditout_buttons;
use crate::discord::message::Screen;
use crate::knowledge::facts::CONFIDENT;
use crate::locale::{Locale, say};
use crate::play::knowledge::{CardFacts, KnowledgeStats};
use crate::store::knowledge::{FactRow, Totals};
use crate::wording::markup::escape;
use crate::wording::markup::fit;
use crate::wording::questions::sentence;

/// How many facts a page has of each kind.
const LISTED: usize = 10;

pub fn about(card: &CardFacts, locale: Locale) -> Screen {
    let of = |result, sign| {
        let facts = card.facts.iter().filter(move |fact| fact.result == result);
        facts.take(LISTED).map(move |fact| format!("{sign} {}", line(fact, fact.confidence, card)))
    };
    let title = say!(locale, "knowledge-about", card = escape(&card.object.name));
    page(title, &of(true, "✅").chain(of(false, "❌")).collect::<Vec<_>>(), locale)
}

pub fn compare(first: &CardFacts, second: &CardFacts, locale: Locale) -> Screen {
    let only = |has: &CardFacts, lacks: &CardFacts| -> Vec<_> {
        let differs = |fact: &FactRow| {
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

pub fn stats(&KnowledgeStats { totals, own }: &KnowledgeStats, locale: Locale) -> Screen {
    let Totals { turns, assertions, likely, confident } = totals;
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

fn line(fact: &FactRow, confidence: f64, card: &CardFacts) -> String {
    format!(
        "{}{}",
        sentence(&fact.question, &card.object.language),
        if confidence >= CONFIDENT { " ⭐" } else { "" }
    )
}

fn page(title: String, lines: &[String], locale: Locale) -> Screen {
    let footer =
        if lines.is_empty() { say!(locale, "knowledge-nothing") } else { say!(locale, "knowledge-key") };
    Screen::around(vec![title], |room| fit(lines.iter().cloned(), "\n", room), vec![footer])
        .row(finditout_buttons(locale))
}
