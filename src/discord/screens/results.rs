//! A massive round's results, as a spreadsheet for its moderator.

use crate::discord::delivery::markup::mention;
use crate::discord::message::{File, Screen};
use crate::locale::{Locale, say};
use crate::play::magicword::Results;
use crate::text::tsv;

const HEADER: [&str; 11] = [
    "rank",
    "player",
    "user",
    "total",
    "round",
    "score",
    "seconds",
    "found",
    "wrong",
    "words",
    "wrong_attempts",
];

pub fn results(results: Results, locale: Locale) -> Screen {
    let rows = results.attempts.into_iter().map(|attempt| {
        let wrong: Vec<_> = attempt.wrong.iter().map(|word| word.as_deref().unwrap_or("•••")).collect();
        [
            attempt.rank.map(|rank| rank.to_string()).unwrap_or_default(),
            attempt.name,
            // As a bare number, a spreadsheet would round it.
            mention(Some(attempt.user)),
            attempt.total.to_string(),
            attempt.round.to_string(),
            attempt.score.to_string(),
            attempt.seconds.to_string(),
            attempt.found_count.to_string(),
            attempt.wrong_count.to_string(),
            attempt.found.join(" "),
            wrong.join(" "),
        ]
    });
    let mut csv = csv::Writer::from_writer(Vec::from(tsv::BYTE_ORDER_MARK));
    for row in [HEADER.map(String::from)].into_iter().chain(rows) {
        csv.write_record(row.map(|cell| tsv::escape_formula(cell.into()).into_owned()))
            .expect("memory is writable");
    }
    let file = File { name: "results.csv".to_owned(), bytes: csv.into_inner().expect("memory is writable") };
    Screen {
        files: vec![file],
        ..Screen::new(say!(locale, "massive-results", sealed = u8::from(results.sealed)))
    }
}
