//! Anki's "Notes in Plain Text": lines such as `#guid column:1`, and then fields that may hold HTML.

use std::sync::LazyLock;

use regex::Regex;

use super::MAX_ROWS;
use super::rows::{MAX_COLUMNS, Row};
use crate::text::pattern;

const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("space", b' '), ("pipe", b'|'), ("colon", b':')];

static SETTING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)$"));
static MARKUP: LazyLock<Regex> = LazyLock::new(|| pattern(r"</[a-z]+>|<br ?/?>|<img |&nbsp;|\[sound:"));
static BREAK: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)</?(br|div|p|li|tr|hr)\b[^<>]*>|\n"));
static UNSEEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?is)<style.*?</style>|</?[a-z][^<>]*>|\[sound:[^\]]*\]|\{\{c\d+::|(::[^{}]*)?\}\}")
});

fn settings(text: &str) -> impl Iterator<Item = (String, &str)> {
    let lines = text.trim_start().lines().map_while(|line| SETTING.captures(line.trim_end()));
    lines.map(|parts| parts.extract()).map(|(_, [name, value])| (name.to_lowercase(), value.trim()))
}

pub fn is_export(text: &str) -> bool {
    settings(text).next().is_some()
}

/// The notes' fields in their columns. Those of Anki's own, such as a note's id, are left empty.
pub fn rows(text: &str) -> Vec<Row> {
    let settings: Vec<_> = settings(text).take(20).collect();
    let setting = |wanted: &str| settings.iter().find(|(name, _)| name == wanted).map(|&(_, value)| value);
    let named = setting("separator").unwrap_or_default();
    let separator = SEPARATORS
        .iter()
        .find(|(name, sign)| name.eq_ignore_ascii_case(named) || named.as_bytes() == [*sign]);
    let own: Vec<usize> = settings
        .iter()
        .filter(|(name, _)| name.ends_with(" column"))
        .filter_map(|(_, number)| number.parse().ok())
        .collect();
    let is_html = setting("html").is_some_and(|value| value.eq_ignore_ascii_case("true"));

    // The names of the columns become a header, on the last line of the settings.
    let (header, notes) = (
        setting("columns").unwrap_or_default(),
        text.trim_start().splitn(settings.len() + 1, '\n').nth(settings.len()),
    );
    let table = format!("{header}\n{}", notes.unwrap_or_default());
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator.map_or(b'\t', |&(_, sign)| sign));
    let cell = |(number, field): (usize, &str)| match field {
        _ if own.contains(&number) => String::new(),
        _ if is_html => plain(field),
        _ => field.to_owned(),
    };
    let row = |record: csv::StringRecord| {
        // A record's position is before any blank lines above it.
        let (line, start) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let blank = table[start..].bytes().take_while(|&byte| byte == b'\n').count();
        Row {
            line: settings.len() - 1 + line + blank,
            cells: (1..).zip(&record).take(MAX_COLUMNS).map(cell).collect(),
        }
    };
    reader.from_reader(table.as_bytes()).records().flatten().take(2 * MAX_ROWS).map(row).collect()
}

/// Older exports have HTML without a line that says so.
pub fn has_markup(field: &str) -> bool {
    MARKUP.is_match(field)
}

/// A field as text, with a semicolon between its lines.
pub fn plain(field: &str) -> String {
    let lines = BREAK
        .split(field)
        .map(|line| html_escape::decode_html_entities(&UNSEEN.replace_all(line, "")).trim().to_owned());
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; ")
}
