//! From a vocabulary sheet's text to its rows, however its cells are set apart.

use serde::{Deserialize, Serialize};

use super::{MAX_CLUE, MAX_ROWS, anki};
use crate::magicword::import::Error;
use crate::text::folding::compose;
use crate::text::limits::SMALL_TABLE;
use crate::text::records::{Record, Separator};
use crate::text::{FileError, Note, unpack};

/// How many columns count, from the first that is not empty.
pub const MAX_COLUMNS: usize = 20;
/// What people type between a word and its clue, the surest first.
const TYPED_SIGNS: [&str; 15] =
    [" | ", "=>", "->", "→", "⇒", "=", " - ", "–", "—", "::", ":", "：", "- ", "...", "  "];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub line: usize,
    /// Without the empty ones at its end.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rows {
    pub rows: Vec<Row>,
    pub notes: Vec<Note>,
}

impl Rows {
    pub fn read(bytes: &[u8], encoding: Option<&'static encoding_rs::Encoding>) -> Result<Self, Error> {
        let mut notes = Vec::new();
        let text =
            unpack::text(bytes, encoding, SMALL_TABLE, &mut notes)?.replace(['\u{a0}', '\u{202f}'], " ");
        let mut rows = if anki::is_export(&text) { anki::rows(&text) } else { split(&text)? };
        if rows.len() >= 2 * MAX_ROWS {
            return Err(Error::LongSheet { most: MAX_ROWS });
        }
        let margin = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty())).min();
        for row in &mut rows {
            row.cells.truncate(margin.unwrap_or(0) + MAX_COLUMNS);
            row.cells.iter_mut().for_each(|cell| *cell = tidy(cell));
            while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        }
        rows.retain(|row| !row.cells.is_empty());
        if rows.is_empty() { Err(FileError::Empty.into()) } else { Ok(Self { rows, notes }) }
    }
}

fn tidy(cell: &str) -> String {
    let cell = if anki::has_markup(cell) { anki::plain(cell) } else { cell.to_owned() };
    compose(&cell).split_whitespace().collect::<Vec<_>>().join(" ").chars().take(MAX_CLUE).collect()
}

/// Up to twice as many rows as a sheet may have.
fn split(text: &str) -> Result<Vec<Row>, FileError> {
    let lines: Vec<_> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .take(2 * MAX_ROWS)
        .collect();
    let cards = if let [line] = lines[..] { cards_on_one_line(line) } else { None };
    if let Some(cards) = cards {
        let rows = split_lines(&cards.join("\n"), &cards)?;
        return Ok(rows.into_iter().map(|row| Row { line: 1, ..row }).collect());
    }
    let rows = split_lines(text, &lines)?;
    Ok(if rows.iter().all(|row| row.cells.len() == 1) { split_one_column(rows) } else { rows })
}

/// Finds clues that stand on the line below their word, after a slash, or in brackets, if most rows have theirs so.
fn split_one_column(mut rows: Vec<Row>) -> Vec<Row> {
    let blocks: Vec<_> = rows.chunk_by(|a, b| b.line == a.line + 1).collect();
    if blocks.len() > 1 && blocks.iter().all(|block| block.len() == 2) {
        let pair = |block: &&[Row]| Row {
            line: block[0].line,
            cells: [block[0].cell(0), block[1].cell(0)].map(String::from).into(),
        };
        return blocks.iter().map(pair).collect();
    }
    let split = |row: &Row| {
        let cell = row.cell(0);
        let (word, clue) = cell.split_once(" / ").or_else(|| cell.strip_suffix(')')?.rsplit_once(" ("))?;
        Some(vec![word.to_owned(), clue.to_owned()])
    };
    if rows.iter().filter_map(split).count() * 2 > rows.len() {
        for row in &mut rows {
            row.cells = split(row).unwrap_or_else(|| row.cells.clone());
        }
    }
    rows
}

/// Quizlet and typists quote nothing, so a comma inside a clue looks like one more cell.
fn rejoin_clues(rows: &mut [Row], text: &str) {
    let are_pairs = rows.iter().filter(|row| row.cells.len() == 2).count() * 2 >= rows.len();
    for row in rows.iter_mut().filter(|row| are_pairs && row.cells.len() > 2) {
        let clue = row.cells[1..].join(", ");
        if text.contains(&clue) {
            row.cells.splice(1.., [clue]);
        }
    }
}

fn split_lines(text: &str, lines: &[&str]) -> Result<Vec<Row>, FileError> {
    let row = |Record { line, cells }: Record| {
        let mut cells: Vec<_> = cells.into_iter().map(String::from).collect();
        if cells.iter().filter(|cell| !cell.is_empty()).count() == 1
            && let Some(whole) = cells.pop()
        {
            match typed_sign(&whole) {
                Some((_, " | ")) => cells.extend(whole.trim_matches('|').split('|').map(String::from)),
                Some((at, sign)) => cells.extend([&whole[..at], &whole[at + sign.len()..]].map(String::from)),
                None => cells.push(whole),
            }
        }
        Row { line, cells }
    };
    let records = separator(lines).split(text).take(2 * MAX_ROWS);
    let mut rows: Vec<_> = records.map(|record| record.map(row)).collect::<Result<_, _>>()?;
    rejoin_clues(&mut rows, text);
    Ok(rows)
}

/// The cards of Quizlet's export with semicolons between them, or the words of a list on one line.
fn cards_on_one_line(line: &str) -> Option<Vec<&str>> {
    let parts = |sign| line.split(sign).map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>();
    let is_typed_pair = |part: &&str| typed_sign(part).is_some() || part.contains('\t');
    let (by_semicolon, by_comma) = (parts(';'), parts(','));
    let are_pairs =
        |parts: &[&str], is_pair: &dyn Fn(&&str) -> bool| parts.len() > 1 && parts.iter().all(is_pair);
    if are_pairs(&by_semicolon, &|part| is_typed_pair(part) || part.contains(',')) {
        Some(by_semicolon)
    } else if are_pairs(&by_comma, &is_typed_pair) {
        Some(by_comma)
    } else {
        [by_semicolon, by_comma].into_iter().find(|parts| parts.len() > 2 && !is_typed_pair(&line))
    }
}

/// `Separator::None` leaves each line to its own typed sign.
fn separator(lines: &[&str]) -> Separator {
    let places =
        |find: &dyn Fn(&str) -> Option<usize>| lines.iter().filter_map(|line| find(line)).collect::<Vec<_>>();
    let tabs = places(&|line| line.find('\t')).len();
    // A program writes no space after its separator, and a person does after a comma.
    let unspaced = |sign: u8| {
        let is_separator = |line: &str, at: usize| !line[at + 1..].starts_with([' ', '-']);
        let find = |line: &str| {
            line.match_indices(char::from(sign)).map(|(at, _)| at).find(|&at| is_separator(line, at))
        };
        (Separator::Sign(sign), places(&find))
    };
    let typed = (Separator::None, places(&|line| typed_sign(line).map(|(at, _)| at)));
    // Of those on as many lines, the one that comes first on them.
    let surest = [typed, unspaced(b','), unspaced(b';')]
        .into_iter()
        .max_by_key(|(_, places)| (places.len(), std::cmp::Reverse(places.iter().sum::<usize>())));
    let on_most_lines = |sign: &u8| places(&|line| line.find(char::from(*sign))).len() * 2 > lines.len();
    match surest.filter(|(_, places)| places.len() * 2 > lines.len() && places.len() > tabs) {
        Some((separator, _)) => separator,
        None if tabs > 0 => Separator::Tab,
        None => [b'|', b';', b','].into_iter().find(on_most_lines).map_or(Separator::None, Separator::Sign),
    }
}

/// Where a line's sign between a word and its clue stands. One inside brackets is part of a note.
fn typed_sign(line: &str) -> Option<(usize, &'static str)> {
    let divides = |at: usize, sign: &str| {
        let (word, clue) = (&line[..at], &line[at + sign.len()..]);
        word.contains(char::is_alphabetic)
            && clue.contains(char::is_alphanumeric)
            && word.matches(['(', '[']).count() <= word.matches([')', ']']).count()
    };
    TYPED_SIGNS.into_iter().find_map(|sign| {
        line.match_indices(sign).take(4).find(|&(at, _)| divides(at, sign)).map(|(at, _)| (at, sign))
    })
}
