//! A workbook's first sheet as tab-separated text, one line for each row, so that line numbers are row numbers.

mod ods;
pub mod xls;
mod xlsx;

use super::limits::{MAX_COLUMNS, MAX_LINE, long_line, too_big};
use super::unpack::Zip;
use super::{FileError, Note, tsv};

const SHEETS_LOOKED_AT: usize = 12;

pub fn is_workbook(zip: &Zip) -> bool {
    xlsx::is_xlsx(zip) || ods::is_ods(zip)
}

/// The first visible sheet that is not empty, of an .xlsx or an .ods file.
pub fn text(zip: Zip, most: usize, notes: &mut Vec<Note>) -> Result<String, FileError> {
    if xlsx::is_xlsx(&zip) { xlsx::text(zip, most, notes) } else { ods::text(zip, most, notes) }
}

/// Takes a sheet's cells row by row, up to `most` bytes.
#[derive(Default)]
struct Lines {
    text: String,
    most: usize,
    row: usize,
    column: usize,
    row_start: usize,
}

impl Lines {
    fn new(most: usize) -> Self {
        Self { most, ..Self::default() }
    }

    /// Rows and columns count from 0.
    fn add(&mut self, row: usize, column: usize, value: &str) -> Result<(), FileError> {
        let line = row.saturating_add(1);
        if value.trim().is_empty() {
            return Ok(());
        } else if column >= MAX_COLUMNS {
            return Err(FileError::TooManyColumns { line, most: MAX_COLUMNS });
        } else if self.text.len().saturating_add(line) > self.most {
            return Err(too_big(self.most));
        }
        if row > self.row {
            // The closing tab marks even a one-column sheet as tab-separated.
            self.text.push('\t');
            self.text.extend(std::iter::repeat_n('\n', row - self.row));
            (self.row, self.column, self.row_start) = (row, 0, self.text.len());
        }
        self.text.push_str(&"\t".repeat(column.saturating_sub(self.column)));
        self.text.push_str(&tsv::write(value));
        self.column = column;
        if self.text.len() - self.row_start > MAX_LINE { Err(long_line(line)) } else { Ok(()) }
    }

    fn finish(self) -> String {
        self.text + "\t"
    }
}
