//! The vocabulary sheet that a teacher already has, read as a word and a clue on each row.

mod anki;
mod columns;
mod entry;
mod rows;

use serde::Serialize;

pub use self::columns::Columns;
pub use self::entry::Entry;
use self::rows::Row;
pub use self::rows::Rows;
use super::Task;
use crate::magicword::clue::with_gaps;
use crate::magicword::import::Error;
use crate::magicword::lexicon::Lexicon;
use crate::text::folding::letters;
use crate::text::{FileError, Note, excerpt};

pub const MAX_ROWS: usize = 300;
const MAX_CLUE: usize = 150;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub number: usize,
    pub task: Task,
}

/// Why a row gives no word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Skip {
    Heading,
    NoWord,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skipped {
    pub line: usize,
    pub text: String,
    pub reason: Skip,
}

/// A column that is not empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// From 0.
    pub place: usize,
    pub heading: Option<String>,
    pub first_cells: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub columns: Vec<Column>,
    pub chosen: Columns,
    pub lines: Vec<Line>,
    pub skipped: Vec<Skipped>,
    /// The cells that may be phrases, each with the word that it gave.
    pub shortened: Vec<(String, String)>,
    /// How many of the lines' words the lexicon has.
    pub known: usize,
    pub notes: Vec<Note>,
}

impl Sheet {
    /// Reads the columns that are `chosen`, or else those that seem right.
    pub fn new(
        Rows { rows, notes }: &Rows,
        lexicon: &Lexicon,
        chosen: Option<Columns>,
    ) -> Result<Self, Error> {
        let header_place = columns::find_header(rows, lexicon);
        let header = header_place.map(|place| &rows[place]);
        let (top, body) = rows.split_at(header_place.map_or(0, |place| place + 1));
        let has_clues = body.iter().filter(|row| row.filled().count() > 1).count() * 2 > body.len();
        let is_heading = |row: &Row| {
            header.is_some_and(|it| it.cells == row.cells) || has_clues && is_section_heading(row)
        };
        let (headings, body): (Vec<_>, Vec<_>) = body.iter().cloned().partition(is_heading);

        if body.is_empty() {
            return Err(FileError::Empty.into());
        }
        let columns = list_columns(header, &body);
        let filled: Vec<_> = columns.iter().map(|column| column.place).collect();
        let chosen = chosen.unwrap_or_else(|| columns::choose(&filled, header, &body, lexicon));
        let (lines, skipped, shortened) = Default::default();
        let mut sheet = Self { columns, chosen, lines, skipped, shortened, known: 0, notes: notes.clone() };
        top.iter()
            .filter(|&row| Some(row) != header)
            .chain(&headings)
            .for_each(|row| sheet.skip(row, Skip::Heading));
        for row in &body {
            sheet.add(row, lexicon);
        }
        sheet.skipped.sort_by_key(|skipped| skipped.line);
        if sheet.lines.len() > MAX_ROWS { Err(Error::LongSheet { most: MAX_ROWS }) } else { Ok(sheet) }
    }

    pub fn unread_columns(&self) -> impl Iterator<Item = &Column> {
        self.columns
            .iter()
            .filter(|column| column.place != self.chosen.word && Some(column.place) != self.chosen.clue)
    }

    pub fn seems_foreign(&self) -> bool {
        self.known * 2 < self.lines.len()
    }

    fn add(&mut self, row: &Row, lexicon: &Lexicon) {
        let cell = row.cell(self.chosen.word);
        let Entry { word, spellings } = Entry::read(cell, lexicon);
        if word.is_empty() {
            self.skip(row, Skip::NoWord);
        } else if is_numbered_heading(&word) || cell.ends_with(':') && row.filled().count() == 1 {
            self.skip(row, Skip::Heading);
        } else {
            self.known += usize::from(
                lexicon.find(&word).is_some()
                    || word.split(['-', '\'']).all(|part| lexicon.find(part).is_some()),
            );
            if entry::may_be_phrase(cell, &word, lexicon) {
                self.shortened.push((excerpt(cell), word.clone()));
            }
            let clue = without_answer(self.chosen.clue.map_or("", |column| row.cell(column)), &word, lexicon);
            self.lines.push(Line { number: row.line, task: Task::Word { form: word, clue, spellings } });
        }
    }

    fn skip(&mut self, row: &Row, reason: Skip) {
        self.skipped.push(Skipped {
            line: row.line,
            text: excerpt(&row.filled().collect::<Vec<_>>().join(" ")),
            reason,
        });
    }
}

fn list_columns(header: Option<&Row>, body: &[Row]) -> Vec<Column> {
    let column = |place| {
        let cells = body.iter().map(|row| row.cell(place)).filter(|cell| !cell.is_empty());
        let heading = header.map(|header| excerpt(header.cell(place))).filter(|heading| !heading.is_empty());
        Column { place, heading, first_cells: cells.take(3).map(excerpt).collect() }
    };
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    (0..width).map(column).filter(|column| !column.first_cells.is_empty()).collect()
}

/// Whether a row without a clue, among rows that have one, is a title such as `Les animaux` and not a word.
fn is_section_heading(row: &Row) -> bool {
    let [cell] = row.filled().collect::<Vec<_>>()[..] else { return false };
    cell.starts_with(char::is_uppercase) || cell.ends_with(|c| ":*=_".contains(c)) || cell.ends_with("--")
}

/// Such as `Unit 3`.
fn is_numbered_heading(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.split(' ').skip(1).any(|word| word.starts_with(char::is_numeric))
}

/// An example sentence with a gap for the answer, in any of its forms. A shorter clue is left to `Clue`.
fn without_answer(clue: &str, answer: &str, lexicon: &Lexicon) -> String {
    if clue.split(' ').count() < 3 && !clue.ends_with(['.', '!', '?']) {
        return clue.to_owned();
    }
    let (own_roots, answer) = (lexicon.roots_of(answer), lexicon.folding.fold(answer));
    with_gaps(clue, |word| {
        // A short form may be a word of the clue's own language.
        lexicon.folding.fold(word) == answer
            || letters(word).count() > 2 && lexicon.roots_of(word).iter().any(|root| own_roots.contains(root))
    })
}

#[cfg(test)]
mod tests;
