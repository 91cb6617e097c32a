//! LibreOffice's .ods workbooks. They are read cell by cell, since calamine would expand repeated cells into gigabytes.

use std::io::Read;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::{Lines, SHEETS_LOOKED_AT};
use crate::text::limits::too_big;
use crate::text::unpack::Zip;
use crate::text::{FileError, Note, excerpt};

const MAX_UNPACKED: usize = 80 << 20;
const DAMAGED: FileError = FileError::Damaged { kind: "ods" };

/// A row's cells that are not empty, each with its column.
type Cells = Vec<(usize, String)>;

pub fn is_ods(zip: &Zip) -> bool {
    let mut kind = String::new();
    zip.clone().by_name("mimetype").is_ok_and(|file| file.take(100).read_to_string(&mut kind).is_ok())
        && kind.starts_with("application/vnd.oasis.opendocument.spreadsheet")
}

pub fn text(mut zip: Zip, most: usize, notes: &mut Vec<Note>) -> Result<String, FileError> {
    let (most, mut xml) = (most.min(MAX_UNPACKED), Vec::new());
    let content = zip.by_name("content.xml").map_err(|_| DAMAGED)?;
    if content.take(most as u64 + 1).read_to_end(&mut xml).map_err(|_| DAMAGED)? > most {
        return Err(too_big(most));
    }
    let mut reader = Reader::from_str(std::str::from_utf8(&xml).map_err(|_| DAMAGED)?);
    reader.config_mut().expand_empty_elements = true;
    let (mut text, mut sheets) = (String::new(), 0);
    while sheets < SHEETS_LOOKED_AT
        && let Some(table) = next(&mut reader, &["table:table"], "office:spreadsheet")?
    {
        sheets += 1;
        if text.trim().is_empty() {
            text = sheet(&mut reader, most)?;
        } else if sheet(&mut reader, 0).is_err() {
            // With no room at all, only an empty sheet is read.
            notes.push(Note::UnusedSheet {
                name: excerpt(&attribute(&table, "table:name").unwrap_or_default()),
            });
        }
    }
    Ok(text)
}

fn sheet(reader: &mut Reader<&[u8]>, most: usize) -> Result<String, FileError> {
    let (mut lines, mut first) = (Lines::new(most), 0_usize);
    while let Some(row) = next(reader, &["table:table-row"], "table:table")? {
        let rows = first..first.saturating_add(repeats(&row, "table:number-rows-repeated"));
        first = rows.end;
        let cells = cells(reader, rows.start)?;
        for row in rows.take_while(|_| !cells.is_empty()) {
            cells.iter().try_for_each(|(column, value)| lines.add(row, *column, value))?;
        }
    }
    Ok(lines.finish())
}

fn cells(reader: &mut Reader<&[u8]>, row: usize) -> Result<Cells, FileError> {
    let (mut cells, mut first, mut within_limits) = (Vec::new(), 0_usize, Lines::new(usize::MAX));
    while let Some(cell) = next(reader, &["table:table-cell", "table:covered-table-cell"], "table:table-row")?
    {
        let columns = first..first.saturating_add(repeats(&cell, "table:number-columns-repeated"));
        first = columns.end;
        let value = value(reader, &cell)?;
        for column in columns.take_while(|_| !value.trim().is_empty()) {
            within_limits.row = row;
            within_limits.add(row, column, &value)?;
            cells.push((column, value.clone()));
        }
    }
    Ok(cells)
}

/// A cell's text as it is shown, without its comment.
fn value(reader: &mut Reader<&[u8]>, cell: &BytesStart) -> Result<String, FileError> {
    let mut value = String::new();
    loop {
        match reader.read_event().map_err(|_| DAMAGED)? {
            Event::Text(text) => value.push_str(&text.xml10_content()),
            Event::GeneralRef(entity) => {
                value.push_str(
                    &escape::unescape(&format!("&{};", entity.xml10_content())).map_err(|_| DAMAGED)?,
                );
            }
            Event::Start(inner) => match inner.name().0 {
                "office:annotation" => _ = reader.read_to_end(inner.name()).map_err(|_| DAMAGED)?,
                "text:p" | "text:s" | "text:tab" | "text:line-break" => value.push(' '),
                _ => {}
            },
            Event::End(end) if end.name() == cell.name() => return Ok(value.trim().to_owned()),
            Event::Eof => return Err(DAMAGED),
            _ => {}
        }
    }
}

/// The next element with one of these names, unless `parent` ends first.
fn next<'a>(
    reader: &mut Reader<&'a [u8]>,
    names: &[&str],
    parent: &str,
) -> Result<Option<BytesStart<'a>>, FileError> {
    loop {
        match reader.read_event().map_err(|_| DAMAGED)? {
            Event::Start(element) if names.contains(&element.name().0) => return Ok(Some(element)),
            Event::End(end) if end.name().0 == parent => return Ok(None),
            Event::Eof => return Err(DAMAGED),
            _ => {}
        }
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(element.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn repeats(element: &BytesStart, name: &str) -> usize {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
