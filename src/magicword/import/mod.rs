//! Reads lexicon files, in the many formats that people save them in.

mod columns;
mod layout;
pub mod meanings;

use encoding_rs::Encoding;
use serde::Serialize;

pub use self::columns::Columns;
use self::layout::{Cells, Layout};
use super::lexicon::{Headword, Row, Table};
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

#[derive(Clone, Debug)]
pub struct Options {
    pub columns: Option<Columns>,
    pub encoding: Option<&'static Encoding>,
    pub max_rows: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { columns: None, encoding: None, max_rows: MAX_ROWS }
    }
}

impl Options {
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
        self.left_out_count += 1;
        if self.left_out.len() < MAX_LISTED {
            self.left_out.push(LeftOut {
                line: record.line,
                text: excerpt(record.cells.join(" ").trim()),
                reason,
            });
        }
    }
}

/// Reads a file, telling `progress` now and then how many rows it has seen.
pub fn read(
    file: impl AsRef<[u8]>,
    options: &Options,
    progress: &dyn Fn(usize),
) -> Result<(Table, Report), Error> {
    let mut report = Report::default();
    let text = unpack::text(file.as_ref(), options.encoding, options.max_unpacked(), &mut report.notes)?;
    // The file and the sample are freed early, to keep the peak of memory low.
    drop(file);
    let separator = Separator::of(&text);
    let sample: Vec<_> = separator.split(&text).take(layout::SAMPLE_ROWS).collect::<Result<_, _>>()?;
    let layout = Layout::of(&sample, separator, options.columns.as_ref(), &mut report)?;
    drop(sample);

    let mut table = Table::default();
    for (seen, record) in separator.split(&text).skip(layout.skip).enumerate() {
        if seen.max(table.len()) >= options.max_rows {
            return Err(Error::TooManyRows { most: options.max_rows });
        } else if table.size_in_bytes() > options.max_held() {
            return Err(Error::TooMuchMemory { mebibytes: options.max_held() >> 20 });
        } else if seen % 20_000 == 0 {
            progress(seen);
        }
        let record = record?;
        if let Err(reason) = layout.rows(&record, |cells| push(&mut table, record.line, cells)) {
            report.leave_out(&record, reason);
        }
    }
    match (table.len(), report.left_out_count) {
        (0, 0) => Err(FileError::Empty.into()),
        (0, _) => Err(Error::NoWords),
        _ => Ok((table, report)),
    }
}

fn push(table: &mut Table, line: usize, cells: Cells) -> Result<(), Reason> {
    let texts = [cells.form, cells.root, cells.features, cells.definition];
    let mut all = texts.into_iter().chain(cells.meanings.0.iter().map(|(_, text)| text.as_str()));
    if all.any(|text| text.len() > MAX_CELL_CHARS && text.chars().count() > MAX_CELL_CHARS) {
        return Err(Reason::LongCell { most: MAX_CELL_CHARS });
    }
    let [form, root, features, definition] = texts.map(compose);
    let frequency = match cells.frequency {
        "" => None,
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

fn zipf(value: &str) -> Option<f32> {
    number(value).filter(|zipf| (0.0..=9.0).contains(zipf))
}

#[cfg(test)]
mod tests;
