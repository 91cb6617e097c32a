//! The table in a deck's zip.

use encoding_rs::Encoding;
use unic_langid::LanguageIdentifier;

use super::{Error, Flaw, MAX_CARDS, MAX_PICTURES, lookup_key};
use crate::text::folding::compose;
use crate::text::limits::SMALL_TABLE;
use crate::text::records::{Record, records};
use crate::text::{excerpt, unpack};

const MAX_TEXT: usize = 1000;
/// How many files or related cards of one row count.
const MAX_LISTED: usize = 100;

/// Each column's headings. Without a header, the columns stand in this order.
const COLUMNS: [&[&str]; 6] = [
    &["name", "card", "word", "nom", "nombre"],
    &["definition", "description", "meaning", "définition", "definición"],
    &["related", "related cards"],
    &["language", "lang", "langue", "idioma"],
    &["picture", "pictures", "image", "file", "filename"],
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

/// Reads the rows, and the language if a row names one.
pub fn read(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    flaws: &mut Vec<(String, Flaw)>,
) -> Result<(Vec<Row>, Option<String>), Error> {
    let text = unpack::text(bytes, encoding, SMALL_TABLE, &mut Vec::new()).map_err(Error::File)?;
    let most = MAX_CARDS * MAX_PICTURES;
    let records: Vec<_> = records(&text).take(most + 1).collect::<Result<_, _>>().map_err(Error::File)?;
    if records.len() > most {
        return Err(Error::TooMany { most: MAX_CARDS });
    }
    let (places, start) = find_columns(&records, flaws);
    let (mut rows, mut language) = (Vec::<Row>::new(), None);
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
            let code = language_code(&tag).filter(|code| language.as_ref().is_none_or(|first| first == code));
            language = Some(code.ok_or_else(|| Error::Language { value: excerpt(&tag) })?);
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
    Ok((rows, language))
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
        return (std::array::from_fn(Some), 0);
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
    let language = tag.parse::<LanguageIdentifier>().ok()?.language;
    (language.as_str().len() <= 3).then(|| language.to_string())
}
