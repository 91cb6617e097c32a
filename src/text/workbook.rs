//! An .xlsx workbook as tab-separated text.

use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Xlsx, XlsxError};

use super::tsv;
use super::unpack::{MAX_UNPACKED, TOO_BIG};
use super::{FileError, Note};

/// The first visible sheet that is not empty, one line for each row, so line numbers are row numbers.
pub fn text(bytes: &[u8], notes: &mut Vec<Note>) -> Result<String, FileError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible = book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let mut text = String::new();
    for name in visible.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        match sheet(&mut book, &name)? {
            sheet if sheet.trim().is_empty() => {}
            sheet if text.is_empty() => text = sheet,
            _ => notes.push(Note::UnusedSheet { name: super::excerpt(&name) }),
        }
    }
    Ok(text)
}

fn sheet(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<String, FileError> {
    let mut cells = match book.worksheet_cells_reader(name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(String::new()),
        cells => cells.map_err(damaged)?,
    };
    let (mut text, mut row, mut column) = (String::new(), 0, 0);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (to_row, to_column) = cell.get_position();
        let value = Data::from(cell.get_value().clone()).to_string();
        if value.is_empty() {
            continue;
        }
        if text.len() + to_row as usize + to_column as usize > MAX_UNPACKED {
            return Err(TOO_BIG);
        }
        if to_row > row {
            // The closing tab marks even a one-column sheet as tab-separated.
            text.push('\t');
            text.push_str(&"\n".repeat((to_row - row) as usize));
            (row, column) = (to_row, 0);
        }
        text.push_str(&"\t".repeat(to_column.saturating_sub(column) as usize));
        text.push_str(&tsv::write(&value));
        column = to_column;
    }
    Ok(text + "\t")
}

fn damaged(_: XlsxError) -> FileError {
    FileError::Damaged { kind: "xlsx" }
}
