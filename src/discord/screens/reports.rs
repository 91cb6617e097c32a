//! `/reports`.

use crate::discord::delivery::markup::mention;
use crate::discord::message::Screen;
use crate::discord::verbs::{ButtonVerb, ReportVerb};
use crate::locale::{Locale, say};
use crate::play::finditout::{ReportList, ReportedReply};
use crate::store::reports::Accused;
use crate::wording::markup::escape;
use crate::wording::markup::fit;
use crate::wording::questions::{reply_label, sentence};

pub fn list(ReportList { accused, replies }: &ReportList, locale: Locale) -> Screen {
    if replies.is_empty() {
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
    let exchange = |reported: &ReportedReply| {
        format!(
            "{} {}",
            sentence(&reported.question, &reported.language),
            reply_label(reported.reply, locale)
        )
    };
    let line = |(number, reported): (usize, &ReportedReply)| {
        say!(
            locale,
            "reports-case",
            number = number,
            player = mention(reported.accused),
            card = escape(&reported.card),
            exchange = exchange(reported)
        )
    };
    let option = |(number, reported): (usize, &ReportedReply)| {
        (format!("{number}. {}", exchange(reported)), format!("{}:{}", reported.game, reported.turn))
    };
    let heading = [say!(locale, "reports-title")]
        .into_iter()
        .chain(accused.iter().map(count))
        .chain([say!(locale, "reports-newest")]);
    Screen::around(heading.collect(), |room| fit((1..).zip(replies).map(line), "\n", room), Vec::new())
        .select(&say!(locale, "select-dismiss"), ReportVerb::Dismiss.alone(), (1..).zip(replies).map(option))
}
