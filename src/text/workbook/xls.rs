//! Older Excel's .xls workbooks.

use std::io::Cursor;

use calamine::{Reader, SheetVisible, Xls, XlsError, XlsOptions};

use super::{Lines, SHEETS_LOOKED_AT};
use crate::text::{FileError, Note, excerpt};

/// How a file of older Office starts, and how the name of a workbook's part is written in it.
const OFFICE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
const PART_NAMES: [&[u8]; 2] = [b"W\0o\0r\0k\0b\0o\0o\0k\0\0", b"B\0o\0o\0k\0\0"];
/// How the record of a cell that holds text starts.
const TEXT_CELL: &[u8] = b"\xfd\0";
const LONGEST_TEXT: usize = 128 << 10;
/// calamine copies a shared text into each cell that names it. This bounds the bytes that a file could ask for.
const MAX_COPIED: usize = 256 << 20;
const MAX_CELLS: usize = 1 << 20;

pub fn is_xls(bytes: &[u8]) -> bool {
    bytes.starts_with(OFFICE)
        && PART_NAMES.iter().any(|&name| bytes.windows(name.len()).any(|part| part == name))
}

/// The first visible sheet that is not empty.
pub fn text(bytes: &[u8], most: usize, notes: &mut Vec<Note>) -> Result<String, FileError> {
    let text_cells = bytes.windows(2).filter(|&start| start == TEXT_CELL).count();
    if text_cells * bytes.len().min(LONGEST_TEXT) > MAX_COPIED {
        return Err(FileError::LargeXls);
    }
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    let mut book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => FileError::LargeXls,
        _ => FileError::Damaged { kind: "xls" },
    })?;
    let visible = book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<_> = visible.take(SHEETS_LOOKED_AT).map(|sheet| sheet.name.clone()).collect();
    let mut sheets = names.iter().filter_map(|name| Some((name, book.worksheet_range(name).ok()?)));
    let mut lines = Lines::new(most);
    if let Some((_, first)) = sheets.find(|(_, cells)| !cells.is_empty()) {
        let (top, left) = first.start().unwrap_or_default();
        for (row, column, value) in first.used_cells() {
            lines.add(top as usize + row, left as usize + column, &value.to_string())?;
        }
    }
    let others = sheets.filter(|(_, cells)| !cells.is_empty());
    notes.extend(others.map(|(name, _)| Note::UnusedSheet { name: excerpt(name) }));
    Ok(lines.finish())
}
