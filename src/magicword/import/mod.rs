//! Reads lexicon files, in the many formats that people save them in.

mod columns;
mod conllu;
mod dela;
mod frequencies;
mod hunspell;
mod layout;
pub mod meanings;

use encoding_rs::Encoding;
use serde::Serialize;

pub use self::columns::Columns;
use self::layout::{Cells, Layout};
use super::lexicon::{Headword, Row, Table, Translations};
use super::spec::Spec;
use crate::text::folding::compose;
use crate::text::records::{Record, Separator};
use crate::text::{FileError, Note, excerpt, unpack};

pub const MAX_ROWS: usize = 2_000_000;
/// For `MAX_ROWS` rows: the most that a file may unpack to, and that its table or its index may hold in memory.
const MAX_UNPACKED: usize = 128 << 20;
const MAX_HELD: usize = 96 << 20;
/// How many left-out rows a report lists. It counts them all.
const MAX_LISTED: usize = 10_000;
const MAX_CELL_CHARS: usize = 1000;
/// How spreadsheets and statistics programs write that a value is missing.
const NO_VALUE: [&str; 12] =
    ["", "n/a", "n.a.", "#n/a", "na", "nan", "null", "none", "unknown", "?", "-", "–"];

#[derive(Clone, Debug)]
pub struct Options {
    pub columns: Option<Columns>,
    pub encoding: Option<&'static Encoding>,
    pub max_rows: usize,
    /// The lexicon's language, if its specification names one.
    pub language: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { columns: None, encoding: None, max_rows: MAX_ROWS, language: None }
    }
}

impl Options {
    pub fn in_language_of(self, spec: &Spec) -> Self {
        Self { language: spec.language().map(str::to_owned), ..self }
    }

    /// The limits on bytes rise with that on rows.
    fn scale(&self) -> usize {
        self.max_rows.div_ceil(MAX_ROWS).clamp(1, 16)
    }

    pub fn max_unpacked(&self) -> usize {
        MAX_UNPACKED * self.scale()
    }

    pub fn max_held(&self) -> usize {
        MAX_HELD * self.scale()
    }
}

/// Why a file is refused. The `import-` messages put these in words.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error, strum::VariantNames)]
#[error("a lexicon file was refused: {self:?}")]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Error {
    TooManyRows {
        most: usize,
    },
    TooManyLetters {
        most: usize,
    },
    TooMuchMemory {
        mebibytes: usize,
    },
    UnknownColumn {
        name: String,
    },
    NoFormColumn,
    RepeatedColumn {
        name: String,
    },
    Swapped,
    Misplaced {
        line: usize,
        value: String,
    },
    Unnamed {
        line: usize,
        value: String,
    },
    NotZipf {
        line: usize,
        value: String,
    },
    NoWords,
    NoRootColumn,
    NoStems,
    BadAffix {
        line: usize,
    },
    TooManyAffixes,
    NoFrequencies,
    OtherFrequencies,
    BadLevel {
        line: usize,
        value: String,
    },
    LongSheet {
        most: usize,
    },
    /// Explained by its own message.
    #[serde(skip)]
    File(#[from] FileError),
}

/// Why a row is not in the lexicon.
#[derive(Clone, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Title,
    Header,
    NoForm,
    ExtraCells,
    OtherFormat { format: &'static str },
    Encoding { encoding: &'static str },
    LongCell { most: usize },
    BadFrequency { value: String },
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut {
    pub line: usize,
    pub text: String,
    pub reason: Reason,
}

/// Everything in a file that did not become a row, except blank lines, comments and a known header.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub left_out: Vec<LeftOut>,
    pub left_out_count: usize,
    pub notes: Vec<Note>,
}

impl Report {
    fn leave_out(&mut self, record: &Record, reason: Reason) {
        self.leave_out_line(record.line, &record.cells.join(" "), reason);
    }

    fn leave_out_line(&mut self, line: usize, text: &str, reason: Reason) {
        self.left_out_count += 1;
        if self.left_out.len() < MAX_LISTED {
            self.left_out.push(LeftOut { line, text: excerpt(text.trim()), reason });
        }
    }
}

/// What has been read of a file so far.
struct Reading<'a> {
    table: Table,
    report: Report,
    options: &'a Options,
    progress: &'a dyn Fn(usize),
}

impl Reading<'_> {
    /// Refuses a file that is past a limit with one more row than those `seen`.
    fn check_room(&self, seen: usize) -> Result<(), Error> {
        if seen.max(self.table.len()) >= self.options.max_rows {
            return Err(Error::TooManyRows { most: self.options.max_rows });
        } else if self.table.size_in_bytes() > self.options.max_held() {
            return Err(Error::TooMuchMemory { mebibytes: self.options.max_held() >> 20 });
        } else if seen.is_multiple_of(20_000) {
            (self.progress)(seen);
        }
        Ok(())
    }

    /// Adds a row of a format that has no columns.
    fn add(&mut self, line: usize, [form, root, features]: [&str; 3]) -> Result<(), Error> {
        self.check_room(self.table.len())?;
        let (frequency, definition, level, meanings) = ("", "", "", &Translations::default());
        let cells = Cells { form, root, features, frequency, definition, level, meanings };
        if let Err(reason) = push(&mut self.table, line, cells) {
            self.report.leave_out_line(line, form, reason);
        }
        Ok(())
    }
}

/// Reads a file, telling `progress` now and then how many rows it has seen.
pub fn read(
    file: impl AsRef<[u8]>,
    options: &Options,
    progress: &dyn Fn(usize),
) -> Result<(Table, Report), Error> {
    let mut reading = Reading { table: Table::default(), report: Report::default(), options, progress };
    // The file is freed early, to keep the peak of memory low.
    if let Some(dictionary) = hunspell::Dictionary::in_zip(file.as_ref(), &mut reading)? {
        drop(file);
        dictionary.read(&mut reading)?;
    } else {
        let text =
            unpack::text(file.as_ref(), options.encoding, options.max_unpacked(), &mut reading.report.notes)?;
        drop(file);
        match text {
            _ if options.columns.is_some() => read_columns(&text, &mut reading)?,
            _ if conllu::is_conllu(&text) => conllu::read(&text, &mut reading)?,
            _ if dela::is_dela(&text) => dela::read(&text, &mut reading)?,
            _ if hunspell::is_affixes(&text) => return Err(Error::NoStems),
            _ if hunspell::is_stems(&text) => {
                hunspell::Dictionary::of_stems(text, &mut reading).read(&mut reading)?
            }
            _ => read_columns(&text, &mut reading)?,
        }
    }
    let Reading { table, report, .. } = reading;
    match (table.len(), report.left_out_count) {
        (0, 0) => Err(FileError::Empty.into()),
        (0, _) => Err(Error::NoWords),
        _ => Ok((table, report)),
    }
}

/// Reads a file as the lexicon of a specification, with any list of frequencies.
pub fn read_with(
    file: Vec<u8>,
    frequencies: Option<Vec<u8>>,
    spec: &Spec,
    options: &Options,
    progress: &dyn Fn(usize),
) -> Result<(Table, Report), Error> {
    let (mut table, mut report) = read(file, &options.clone().in_language_of(spec), progress)?;
    if let Some(list) = frequencies {
        report.notes.push(frequencies::add(&mut table, &list, &spec.folding(), options)?);
    }
    Ok((table, report))
}

fn read_columns(text: &str, reading: &mut Reading) -> Result<(), Error> {
    let separator = Separator::of(text);
    let sample: Vec<_> = separator.split(text).take(layout::SAMPLE_ROWS).collect::<Result<_, _>>()?;
    let layout = Layout::of(&sample, separator, reading.options.columns.as_ref(), &mut reading.report)?;
    drop(sample);
    for (seen, record) in separator.split(text).skip(layout.skip).enumerate() {
        reading.check_room(seen)?;
        let record = record?;
        if let Err(reason) = layout.rows(&record, |cells| push(&mut reading.table, record.line, cells)) {
            reading.report.leave_out(&record, reason);
        }
    }
    Ok(())
}

/// A text's lines with their numbers, but for blank ones and comments.
fn data_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Whether most of a text's first lines pass a test.
fn most_lines(text: &str, test: impl Fn(&str) -> bool) -> bool {
    let sample = || data_lines(text).take(200);
    sample().filter(|(_, line)| test(line)).count() * 2 > sample().count()
}

fn push(table: &mut Table, line: usize, cells: Cells) -> Result<(), Reason> {
    let texts = [cells.form, cells.root, cells.features, cells.definition];
    let mut all = texts.into_iter().chain(cells.meanings.0.iter().map(|(_, text)| text.as_str()));
    if all.any(|text| text.len() > MAX_CELL_CHARS && text.chars().count() > MAX_CELL_CHARS) {
        return Err(Reason::LongCell { most: MAX_CELL_CHARS });
    }
    let [form, root, features, definition] = texts.map(compose);
    let frequency = match cells.frequency {
        value if is_missing(value) => None,
        value => Some(zipf(value).ok_or_else(|| Reason::BadFrequency { value: excerpt(value) })?),
    };
    if form.is_empty() {
        return Err(Reason::NoForm);
    }
    let root = if root.is_empty() { &form } else { &root };
    table.push(Row {
        form: &form,
        root,
        features: &features,
        frequency,
        definition: &definition,
        line: line as u32,
    });
    // Version 0.1.0 ignored a `level` column, so one that holds something else loses no row.
    if let Some(headword) =
        Headword::of_row(root, &features, cells.level.parse().ok(), cells.meanings.clone())
    {
        table.meanings.are_columns = true;
        table.meanings.add(headword);
    }
    Ok(())
}

fn number(value: &str) -> Option<f32> {
    // `inf` and `nan` parse as numbers, but in a lexicon they are words.
    value.replace(',', ".").parse().ok().filter(|_| value.contains(|c: char| c.is_ascii_digit()))
}

fn is_missing(value: &str) -> bool {
    NO_VALUE.iter().any(|missing| missing.eq_ignore_ascii_case(value))
}

fn zipf(value: &str) -> Option<f32> {
    number(value).filter(|zipf| (0.0..=9.0).contains(zipf))
}

#[cfg(test)]
pub mod tests;
