//! Excel's .xlsx workbooks.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Xlsx, XlsxError};

use super::{Lines, SHEETS_LOOKED_AT};
use crate::text::limits::{MAX_LINE, long_line, too_big};
use crate::text::unpack::Zip;
use crate::text::{FileError, Note, excerpt};

/// Sheets are read cell by cell, but calamine holds the other parts whole, at several times their size.
const MAX_OUTSIDE_SHEETS: usize = 24 << 20;
/// A single cell may fill a sheet, and is held at four times its size before it can be refused.
const MAX_UNPACKED: usize = 80 << 20;
const DAMAGED: FileError = FileError::Damaged { kind: "xlsx" };

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn is_xlsx(zip: &Zip) -> bool {
    zip.index_for_name("xl/workbook.xml").is_some()
}

pub fn text(mut zip: Zip, most: usize, notes: &mut Vec<Note>) -> Result<String, FileError> {
    check_unpacked_size(&mut zip, most.min(MAX_UNPACKED))?;
    let mut book = Xlsx::new(zip.into_inner()).map_err(|_| DAMAGED)?;
    let visible = book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let mut text = String::new();
    for name in visible.take(SHEETS_LOOKED_AT).map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        if text.trim().is_empty() {
            text = sheet(&mut book, &name, most)?;
        } else if sheet(&mut book, &name, 0).is_err() {
            // With no room at all, only an empty sheet is read.
            notes.push(Note::UnusedSheet { name: excerpt(&name) });
        }
    }
    Ok(text)
}

/// Refuses a workbook that unpacks past the limits, whatever sizes it claims.
fn check_unpacked_size(zip: &mut Zip, most: usize) -> Result<(), FileError> {
    let (mut all, mut outside_sheets) = (0, 0);
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(|_| DAMAGED)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let size = io::copy(&mut part.take((most - all) as u64 + 1), &mut io::sink()).map_err(|_| DAMAGED)?;
        all += size as usize;
        if !name.starts_with("xl/worksheets/sheet") || name.matches('/').count() > 2 {
            outside_sheets += size as usize;
        }
        if all > most {
            return Err(too_big(most));
        } else if outside_sheets > MAX_OUTSIDE_SHEETS {
            return Err(too_big(MAX_OUTSIDE_SHEETS));
        }
    }
    Ok(())
}

fn sheet(book: &mut Book, name: &str, most: usize) -> Result<String, FileError> {
    let mut cells = match book.worksheet_cells_reader(name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(String::new()),
        cells => cells.map_err(|_| DAMAGED)?,
    };
    let mut lines = Lines::new(most);
    while let Some(cell) = cells.next_cell().map_err(|_| DAMAGED)? {
        let (row, column) = cell.get_position();
        if matches!(cell.get_value(), calamine::DataRef::String(value) if value.len() > MAX_LINE) {
            return Err(long_line(row as usize + 1));
        }
        lines.add(row as usize, column as usize, &Data::from(cell.get_value().clone()).to_string())?;
    }
    Ok(lines.finish())
}
