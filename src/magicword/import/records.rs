//! From text to rows of cells.

use std::borrow::Cow;

use super::Error;
use crate::magicword::tsv;

const SAMPLE: usize = 500;

/// A line's cells: trimmed, and without the empty ones at its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<'a> {
    pub line: usize,
    pub cells: Vec<Cow<'a, str>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Separator {
    Tab,
    /// A comma, a semicolon or a bar, with CSV's quoting.
    Sign(u8),
    Spaces,
    /// A plain word list.
    None,
}

type Records<'a> = Box<dyn Iterator<Item = Result<Record<'a>, Error>> + 'a>;

/// The rows of a table whose cells may be phrases, so that spaces part nothing.
pub fn records(text: &str) -> Records<'_> {
    let lines = || sample(text);
    let holders = |sign: u8| lines().filter(|line| line.contains(char::from(sign))).count();
    // Cells may hold the other signs, but only the separator is on every line.
    let sign = [b',', b';', b'|']
        .into_iter()
        .max_by_key(|&sign| holders(sign))
        .filter(|&sign| holders(sign) * 2 > lines().count());
    let tabs = lines().any(|line| line.contains('\t'));
    if tabs { Separator::Tab } else { sign.map_or(Separator::None, Separator::Sign) }.split(text)
}

fn sample(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !trim(line).is_empty() && !is_comment(trim(line))).take(SAMPLE)
}

impl Separator {
    /// What most lines have after their first cell. Features and definitions may hold any sign.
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
        let lines = (1..).zip(text.lines());
        let all: Records =
            match self {
                Self::Sign(sign) => Box::new(quoted(text, sign)),
                Self::Spaces => Box::new(lines.map(|(line, text)| {
                    Ok(Record::new(line, text.split_whitespace().map(trim).map(Cow::from)))
                })),
                Self::Tab | Self::None => {
                    Box::new(lines.map(|(line, text)| Ok(Record::new(line, text.split('\t').map(tab_cell)))))
                }
            };
        let is_data = |record: &Record| record.cells.first().is_some_and(|cell| !is_comment(cell));
        Box::new(all.filter(move |record| record.as_ref().map_or(true, is_data)))
    }
}

impl<'a> Record<'a> {
    fn new(line: usize, cells: impl Iterator<Item = Cow<'a, str>>) -> Self {
        let mut cells: Vec<_> = cells.collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self { line, cells }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }
}

/// Text that was copied from a chat keeps its code fences.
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

fn quoted(text: &str, sign: u8) -> impl Iterator<Item = Result<Record<'_>, Error>> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder
        .has_headers(false)
        .flexible(true)
        .delimiter(sign)
        .comment(Some(b'#'))
        .from_reader(text.as_bytes());
    let mut cells = csv::StringRecord::new();
    std::iter::from_fn(move || {
        // Text in memory, with rows of any length, leaves the reader no way to fail.
        reader.read_record(&mut cells).ok()?.then_some(())?;
        let end = reader.position();
        let breaks = cells.as_slice().matches('\n').count();
        let source = &text[cells.position()?.byte() as usize..end.byte() as usize];
        let unclosed = breaks > 0 && source.matches('"').count() % 2 == 1;
        let line = end.line() as usize - breaks - usize::from(source.ends_with('\n') && !unclosed);
        // A definition may span lines, but lines that look like rows were swallowed by a stray quote.
        let is_row = |inner: &str| matches!(Separator::of_line(inner), Separator::Sign(s) if s == sign && !inner.contains(&format!("{} ", char::from(sign))));
        if unclosed || cells.iter().any(|cell| cell.lines().skip(1).any(is_row)) {
            return Some(Err(Error::OpenQuote { line }));
        }
        Some(Ok(Record::new(line, cells.iter().map(|cell| trim(&tab_cell(cell)).replace('\n', " ").into()))))
    })
}
