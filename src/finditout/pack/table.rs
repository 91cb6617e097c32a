//! The table in a deck's zip.

use encoding_rs::Encoding;
use unic_langid::LanguageIdentifier;

use super::{Error, Flaw, MAX_CARDS, MAX_PICTURES, lookup_key};
use crate::text::folding::compose;
use crate::text::limits::SMALL_TABLE;
use crate::text::records::{Record, records};
use crate::text::{excerpt, notation, unpack};

const PICTURE_ENDINGS: [&str; 5] = [".png", ".jpg", ".jpeg", ".webp", ".gif"];
const MAX_TEXT: usize = 1000;
/// How many files or related cards of one row count.
const MAX_LISTED: usize = 100;

/// Each column's headings. Without a header, the columns stand in this order.
const COLUMNS: [&[&str]; 6] = [
    &[
        "name",
        "card",
        "card name",
        "word",
        "label",
        "title",
        "nom",
        "mot",
        "carte",
        "nombre",
        "palabra",
        "wort",
    ],
    &["definition", "description", "meaning", "définition", "definición"],
    &["related", "related cards"],
    &["language", "lang", "langue", "idioma"],
    &[
        "picture",
        "pictures",
        "image",
        "images",
        "imagen",
        "photo",
        "photos",
        "foto",
        "bild",
        "file",
        "filename",
        "file name",
        "fichier",
        "archivo",
    ],
    &["credit", "credits"],
];

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub name: String,
    /// The name as a lookup key.
    pub key: String,
    /// The picture files as lookup keys.
    pub files: Vec<String>,
    pub definition: String,
    pub related: Vec<String>,
    pub credit: String,
}

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// If a row names one.
    pub language: Option<String>,
    pub has_header: bool,
    pub flaws: Vec<(String, Flaw)>,
}

pub fn read(bytes: &[u8], encoding: Option<&'static Encoding>, path: &str) -> Result<Table, Error> {
    // The encoding may be meant for the files' names alone.
    let encoding = encoding.filter(|_| std::str::from_utf8(bytes).is_err() || bytes.contains(&0));
    let (unreadable, most) = (|cause| Error::Table { file: excerpt(path), cause }, MAX_CARDS * MAX_PICTURES);
    let text = unpack::text(bytes, encoding, SMALL_TABLE, &mut Vec::new()).map_err(unreadable)?;
    let records: Vec<_> = records(&text).take(most + 1).collect::<Result<_, _>>().map_err(unreadable)?;
    if records.len() > most {
        return Err(Error::TooMany { most: MAX_CARDS });
    }
    let (mut rows, mut language, mut flaws) = (Vec::<Row>::new(), None, Vec::new());
    let (places, start) = find_columns(&records, &mut flaws);
    for record in &records[start..] {
        let [name, definition, related, tag, files, credit] =
            places.map(|place| compose(place.map_or("", |place| record.cell(place))).into_owned());
        let list = |cell: &str| -> Vec<String> {
            cell.split([',', ';', '|'])
                .map(str::trim)
                .filter(|item| !item.is_empty())
                .take(MAX_LISTED)
                .map(Into::into)
                .collect()
        };
        if !tag.is_empty() {
            let code = language_code(&tag).ok_or_else(|| Error::Language { value: excerpt(&tag) })?;
            if let Some(first) = language.replace(code.clone()).filter(|first| *first != code) {
                return Err(Error::SeveralLanguages { first, other: code });
            }
        }
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if rows.iter().any(|row| row.key == lookup_key(&name)) {
            flaws.push((name, Flaw::Repeated));
            continue;
        }
        let [definition, credit] = [definition, credit].map(|text| text.chars().take(MAX_TEXT).collect());
        let files = list(&files).iter().map(|file| lookup_key(file)).collect();
        rows.push(Row { key: lookup_key(&name), name, files, definition, related: list(&related), credit });
    }
    Ok(Table { rows, language, has_header: start > 0, flaws })
}

/// Where each column stands, and the record that the rows start at.
fn find_columns(records: &[Record], flaws: &mut Vec<(String, Flaw)>) -> ([Option<usize>; 6], usize) {
    let place = |record: &Record, headings: &[&str]| {
        record.cells.iter().position(|cell| headings.contains(&lookup_key(&compose(cell)).as_str()))
    };
    let is_header = |(index, record): (usize, &Record)| {
        let known = COLUMNS.iter().filter(|headings| place(record, headings).is_some()).count();
        place(record, COLUMNS[0]).is_some() && (known > 1 || index == 0 && record.cells.len() == 1)
    };
    let Some(header) = records.iter().enumerate().take(5).position(is_header) else {
        let is_picture =
            |record: &Record| PICTURE_ENDINGS.iter().any(|end| record.cell(0).to_lowercase().ends_with(end));
        let starts_with_files =
            records.iter().filter(|record| is_picture(record)).count() * 2 > records.len();
        return (if starts_with_files { [1, 2, 3, 4, 0, 5].map(Some) } else { std::array::from_fn(Some) }, 0);
    };
    flaws.extend(records[..header].iter().map(|title| (title.cell(0).to_owned(), Flaw::Title)));
    let places = COLUMNS.map(|headings| place(&records[header], headings));
    let unused = records[header]
        .cells
        .iter()
        .enumerate()
        .filter(|(column, cell)| !places.contains(&Some(*column)) && !cell.is_empty());
    flaws.extend(unused.map(|(_, heading)| (heading.to_string(), Flaw::UnusedColumn)));
    (places, header + 1)
}

fn language_code(tag: &str) -> Option<String> {
    let code = tag
        .parse::<LanguageIdentifier>()
        .ok()
        .map(|it| it.language.to_string())
        .filter(|code| code.len() <= 3);
    let name = tag.split('(').next().unwrap_or(tag);
    code.or_else(|| notation::language_named(name).map(str::to_owned))
}
