//! A massive round's results, as spreadsheets and a chart for its moderator.

use crate::discord::delivery::markup::mention;
use crate::discord::message::{File, Screen, primary};
use crate::discord::verbs::{ButtonVerb, ContestVerb};
use crate::locale::{Locale, say};
use crate::magicword::class::ClassWord;
use crate::play::magicword::Results;
use crate::render::{Bar, Figure};
use crate::text::tsv;
use crate::wording::markup::escape;
use crate::wording::markup::{clip, fit};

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

const WORDS_HEADER: [&str; 7] = ["word", "clue", "round", "players", "found", "percent", "wrong_attempts"];
const CHARTED: usize = 15;
const LISTED: usize = 5;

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
    let (files, words) = (vec![csv("results.csv", HEADER, rows)], &results.words);
    let screen =
        Screen { files, ..Screen::new(say!(locale, "massive-results", sealed = u8::from(results.sealed))) };
    if words.is_empty() {
        return screen;
    }
    let screen = with_words(screen, words, locale);
    let revise = primary(say!(locale, "button-revise"), ContestVerb::Revise.on(results.id));
    if words.iter().any(|word| word.found < word.players) { screen.row([revise]) } else { screen }
}

fn with_words(mut screen: Screen, words: &[ClassWord], locale: Locale) -> Screen {
    let tries = |word: &ClassWord| {
        word.wrong_tries
            .iter()
            .map(|(text, count)| format!("{} ×{count}", clip(text, 30)))
            .collect::<Vec<_>>()
    };
    let row = |word: &ClassWord| {
        let [round, players, found, percent] =
            [word.round, word.players, word.found, word.percent()].map(|it| it.to_string());
        [word.form.clone(), word.clue.clone(), round, players, found, percent, tries(word).join(", ")]
    };
    screen.files.push(csv("words.csv", WORDS_HEADER, words.iter().map(row)));
    let line = |word: &ClassWord| {
        let (form, wrong) = (escape(&word.form), escape(&tries(word).join(", ")));
        say!(
            locale,
            "results-word",
            word = form,
            found = word.found,
            players = word.players,
            tries = word.wrong_tries.len(),
            wrong = wrong
        )
    };
    let listed = fit(words.iter().take(LISTED).map(line), "\n", 1200);
    screen.text =
        [screen.text, say!(locale, "results-words", count = words.len(), lines = listed)].join("\n");
    let bar = |word: &ClassWord| Bar {
        label: word.form.clone(),
        percent: word.percent(),
        note: word
            .wrong_tries
            .first()
            .map(|(text, count)| format!("“{}” ×{count}", clip(text, 20)))
            .unwrap_or_default(),
    };
    screen.figure(Figure::Bars {
        title: say!(locale, "results-chart"),
        bars: words.iter().take(CHARTED).map(bar).collect(),
    })
}

fn csv<const N: usize>(name: &str, header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> File {
    let mut csv = csv::Writer::from_writer(Vec::from(tsv::BYTE_ORDER_MARK));
    for row in [header.map(String::from)].into_iter().chain(rows) {
        csv.write_record(row.map(|cell| tsv::escape_formula(cell.into()).into_owned()))
            .expect("memory is writable");
    }
    File { name: name.to_owned(), bytes: csv.into_inner().expect("memory is writable") }
}
