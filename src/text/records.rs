//! From text to rows of cells.

use std::borrow::Cow;
use std::io::Read;

use super::limits::MAX_COLUMNS;
use super::{FileError, tsv};

const SAMPLE_LINES: usize = 500;
/// A quoted cell may span lines. A row that spans so many bytes has a quote left open.
const MAX_QUOTED_ROW: u64 = 1 << 20;

/// A line's cells: trimmed, and without the empty ones at its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<'a> {
    pub line: usize,
    pub cells: Vec<Cow<'a, str>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Tab,
    /// A comma, a semicolon or a bar, with CSV's quoting.
    Sign(u8),
    Spaces,
    /// A plain word list.
    None,
}

type Records<'a> = Box<dyn Iterator<Item = Result<Record<'a>, FileError>> + 'a>;

/// Reads a table whose cells may be phrases, so a space is never taken for the separator.
pub fn records(text: &str) -> Records<'_> {
    let lines = || sample(text);
    let lines_with = |sign: u8| lines().filter(|line| line.contains(char::from(sign))).count();
    // Cells may hold the other signs too, so take the sign that is on the most lines.
    let sign = [b',', b';', b'|']
        .into_iter()
        .max_by_key(|&sign| lines_with(sign))
        .filter(|&sign| lines_with(sign) * 2 > lines().count());
    // A stray tab does not make a CSV file tab-separated.
    if lines_with(b'\t') >= sign.map_or(1, lines_with) {
        Separator::Tab
    } else {
        sign.map_or(Separator::None, Separator::Sign)
    }
    .split(text)
}

fn sample(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !trim(line).is_empty() && !is_comment(trim(line))).take(SAMPLE_LINES)
}

impl Separator {
    /// Guesses the separator from what follows the first cell, since later cells may hold any sign.
    pub fn of(text: &str) -> Self {
        let votes: Vec<_> = sample(text).map(Self::of_line).collect();
        let count = |separator| votes.iter().filter(|&&vote| vote == separator).count();
        let others = [Self::Spaces, Self::Sign(b'|'), Self::Sign(b';'), Self::Sign(b',')];
        let best = others.into_iter().max_by_key(|&separator| count(separator)).unwrap_or(Self::None);
        // A word list may hold a few phrases, but no word holds a tab or a comma.
        let needed = if best == Self::Spaces { count(Self::None) + 1 } else { count(Self::None) / 10 + 1 };
        match count(Self::Tab) {
            tabs if tabs > 0 && (tabs >= count(best) || count(best) < needed) => Self::Tab,
            _ if count(best) >= needed => best,
            _ => Self::None,
        }
    }

    fn of_line(line: &str) -> Self {
        if line.contains('\t') {
            return Self::Tab;
        }
        let line = trim(line);
        let rest =
            line.strip_prefix('"').and_then(|quoted| quoted.split_once('"')).map_or(line, |(_, rest)| rest);
        let first = rest.split([',', ';', '|']).next().unwrap_or_default();
        match (rest.as_bytes().get(first.len()), first.split_whitespace().count()) {
            (Some(&sign), words) if words < 3 => Self::Sign(sign),
            (_, 2..) => Self::Spaces,
            _ => Self::None,
        }
    }

    /// The records that are neither blank nor comments.
    pub fn split(self, text: &str) -> Records<'_> {
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !is_comment(trim(line.split('\t').next().unwrap_or(line))));
        let all: Records = match self {
            Self::Sign(sign) => Box::new(csv_records(text, sign)),
            Self::Spaces => Box::new(
                lines.map(|(line, text)| Record::new(line, text.split_whitespace().map(trim).map(Cow::from))),
            ),
            Self::Tab | Self::None => {
                Box::new(lines.map(|(line, text)| Record::new(line, text.split('\t').map(tab_cell))))
            }
        };
        let is_data = |record: &Record| record.cells.first().is_some_and(|cell| !is_comment(cell));
        Box::new(all.filter(move |record| record.as_ref().map_or(true, is_data)))
    }
}

impl<'a> Record<'a> {
    fn new(line: usize, cells: impl Iterator<Item = Cow<'a, str>>) -> Result<Self, FileError> {
        let mut kept = Vec::new();
        for (column, cell) in cells.enumerate().filter(|(_, cell)| !cell.is_empty()) {
            if column >= MAX_COLUMNS {
                return Err(FileError::TooManyColumns { line, most: MAX_COLUMNS });
            }
            kept.resize(column, Cow::default());
            kept.push(cell);
        }
        Ok(Self { line, cells: kept })
    }

    /// In a header, the column of this name, whatever its case.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.cells.iter().position(|cell| cell.eq_ignore_ascii_case(name))
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }
}

/// The first record that names this column, and those below it. A title may stand above.
pub fn under_header<'a, 'b>(
    table: &'a [Record<'b>],
    column: &str,
) -> Option<(&'a Record<'b>, &'a [Record<'b>])> {
    table[table.iter().position(|row| row.column(column).is_some())?..].split_first()
}

/// Whether a line is a comment, or a code fence left in text that was copied from a chat.
fn is_comment(start: &str) -> bool {
    start.starts_with('#') || start.starts_with("```")
}

fn trim(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}'))
}

fn tab_cell(cell: &str) -> Cow<'_, str> {
    match tsv::read(trim(cell)) {
        Cow::Borrowed(cell) => trim(cell).into(),
        Cow::Owned(cell) => trim(&cell).to_owned().into(),
    }
}

fn csv_records(text: &str, sign: u8) -> impl Iterator<Item = Result<Record<'_>, FileError>> {
    // Appended to the text: only a record with an unclosed quote reads past the first line break.
    const END: &str = "\n\n";
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(sign)
        .comment(Some(b'#'))
        .from_reader(text.as_bytes().chain(END.as_bytes()).take(0));
    let mut cells = csv::StringRecord::new();
    std::iter::from_fn(move || {
        let start = reader.position().line() as usize;
        reader.get_mut().set_limit(MAX_QUOTED_ROW);
        let read = reader.read_record(&mut cells);
        if reader.get_ref().limit() == 0 {
            return Some(Err(FileError::OpenQuote { line: start }));
        }
        // Reading cannot fail: the text is in memory, and rows may have any number of cells.
        read.ok()?.then_some(())?;
        let end = reader.position();
        let breaks = cells.as_slice().matches('\n').count();
        let unclosed = end.byte() as usize == text.len() + END.len();
        let line = end.line() as usize - breaks - usize::from(!unclosed);
        // A cell may span lines, but if one of them looks like a row, a quote was left open.
        let is_row = |inner: &str| {
            Separator::of_line(inner) == Separator::Sign(sign)
                && !inner.contains(&format!("{} ", char::from(sign)))
        };
        if unclosed && breaks > END.len() || cells.iter().any(|cell| cell.lines().skip(1).any(is_row)) {
            return Some(Err(FileError::OpenQuote { line }));
        }
        Some(Record::new(line, cells.iter().map(|cell| trim(&tab_cell(cell)).replace('\n', " ").into())))
    })
}
