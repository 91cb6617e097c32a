//! `/reports`.

use super::table::{reply_label, sentence};
use crate::discord::custom_id::Verb;
use crate::discord::message::{Screen, escape, fit, mention};
use crate::locale::{Locale, say};
use crate::play::finditout::{Case, Docket};
use crate::store::reports::Accused;

pub fn docket(Docket { accused, cases }: &Docket, locale: Locale) -> Screen {
    if cases.is_empty() {
        return Screen::new(say!(locale, "reports-none"));
    }
    let count = |one: &Accused| {
        say!(
            locale,
            "reports-accused",
            player = mention(Some(one.user)),
            reports = one.reports,
            reporters = one.reporters
        )
    };
    let exchange = |case: &Case| {
        format!("{} {}", sentence(&case.question, &case.language), reply_label(case.reply, locale))
    };
    let line = |(number, case): (usize, &Case)| {
        say!(
            locale,
            "reports-case",
            number = number,
            player = mention(case.accused),
            card = escape(&case.card),
            exchange = exchange(case)
        )
    };
    let option = |(number, case): (usize, &Case)| {
        (format!("{number}. {}", exchange(case)), format!("{}:{}", case.game, case.turn))
    };
    let heading = [say!(locale, "reports-title")]
        .into_iter()
        .chain(accused.iter().map(count))
        .chain([say!(locale, "reports-newest")]);
    Screen::around(heading.collect(), |room| fit((1..).zip(cases).map(line), "\n", room), Vec::new()).select(
        &say!(locale, "select-dismiss"),
        Verb::Dismiss.alone(),
        (1..).zip(cases).map(option),
    )
}
