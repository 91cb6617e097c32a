//! The vocabulary sheet that a teacher already has: a word and its clue on each row.

use crate::magicword::import::Error;
use crate::text::folding::compose;
use crate::text::limits::SMALL_TABLE;
use crate::text::records::{Record, records};
use crate::text::{FileError, Note, unpack};

pub const MAX_ROWS: usize = 300;
pub const MAX_CLUE: usize = 150;

/// Articles, and the particles that dictionaries put before a verb, in the shipped languages.
const ARTICLES: &str = "the a an to le la les un une des du se el los las una unos unas il lo i gli uno \
    der die das ein eine sich o os as unha";
const ELISIONS: [&str; 3] = ["l'", "s'", "un'"];
const HEADINGS: &str = "word words clue clues term translation meaning definition vocabulary mot mots indice traduction \
    palabra traducción parola wort english french spanish german italian russian galician";
const LANGUAGES: &str = "français anglais español inglés deutsch englisch italiano inglese";

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub number: usize,
    pub form: String,
    pub clue: String,
}

#[derive(Debug, Default, PartialEq)]
pub struct Sheet {
    pub lines: Vec<Line>,
    /// Titles and the header, with their line numbers.
    pub skipped: Vec<(usize, String)>,
    pub notes: Vec<Note>,
}

pub fn read(bytes: &[u8], encoding: Option<&'static encoding_rs::Encoding>) -> Result<Sheet, Error> {
    let mut sheet = Sheet::default();
    let text = unpack::text(bytes, encoding, SMALL_TABLE, &mut sheet.notes)?;
    let records: Vec<_> = records(&text).take(2 * MAX_ROWS).collect::<Result<_, _>>()?;
    if records.len() == 2 * MAX_ROWS {
        return Err(Error::LongSheet { most: MAX_ROWS });
    }
    let rows: Vec<_> = records.iter().map(cells).collect();
    let has_clues = rows.iter().filter(|row| row.len() > 1).count() * 2 > rows.len();
    let titles = rows.iter().take_while(|row| has_clues && row.len() < 2).count();
    let start = rows
        .iter()
        .take(titles + 2)
        .rposition(|row| is_header(row))
        .map_or(titles, |header| titles.max(header + 1));
    for (index, (record, row)) in records.iter().zip(&rows).enumerate() {
        match row.as_slice() {
            [word, rest @ ..] if index >= start => {
                let clue = rest.first().map(|clue| clue.chars().take(MAX_CLUE).collect()).unwrap_or_default();
                sheet.lines.push(Line { number: record.line, form: bare(word), clue });
            }
            _ => sheet.skipped.push((record.line, row.join(" "))),
        }
    }
    match sheet.lines.len() {
        0 => Err(FileError::Empty.into()),
        1..=MAX_ROWS => Ok(sheet),
        _ => Err(Error::LongSheet { most: MAX_ROWS }),
    }
}

/// A row's cells after any margin or numbering. A lone `word | clue` cell is split in two.
fn cells(record: &Record) -> Vec<String> {
    let mut cells: Vec<_> = record
        .cells
        .iter()
        .map(AsRef::as_ref)
        .skip_while(|cell: &&str| !cell.contains(char::is_alphabetic))
        .collect();
    if let [whole] = cells[..]
        && let Some((word, clue)) = ["|", " = ", " - ", " – "].iter().find_map(|sign| whole.split_once(sign))
    {
        cells = vec![word, clue];
    }
    cells.into_iter().map(|cell| compose(cell.trim()).into_owned()).collect()
}

/// Whether a row holds only headings, such as `mot | word`. Further down, such a row is vocabulary.
fn is_header(row: &[String]) -> bool {
    let is_heading = |cell: &String| {
        HEADINGS.split(' ').chain(LANGUAGES.split(' ')).any(|heading| heading == cell.to_lowercase())
    };
    !row.is_empty() && row.iter().take(2).all(is_heading)
}

/// Strips a word of its list number, its article, a note in brackets and alternative endings.
pub fn bare(cell: &str) -> String {
    let cell = cell.replace('’', "'");
    let is_marker = |start: &str| start.chars().all(|c| c.is_ascii_digit() || ".)-*•".contains(c));
    let cell =
        cell.split_once(' ').filter(|(start, _)| is_marker(start)).map_or(cell.as_str(), |(_, rest)| rest);
    let head = cell
        .split(['(', '[', ',', '/'])
        .find(|part| !is_article(part.trim()) && !part.trim().is_empty())
        .unwrap_or(cell);
    let mut words: Vec<_> =
        head.split_whitespace().map(|word| word.trim_matches(['?', '!', '.', ')', '¿', '¡'])).collect();
    while words.len() > 1 && (is_article(words[0]) || words[0] == "de" || ELISIONS.contains(&words[0])) {
        words.remove(0);
    }
    let word = words.join(" ");
    let elided = ELISIONS
        .iter()
        .find(|elision| word.get(..elision.len()).is_some_and(|start| start.eq_ignore_ascii_case(elision)));
    word[elided.map_or(0, |elision| elision.len())..].to_owned()
}

fn is_article(word: &str) -> bool {
    ARTICLES.split(' ').any(|article| article.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sheets_as_teachers_keep_them_read_alike() {
        for text in [
            "le chat | cat\nl’été | summer, the season\nl'eau (f.) | water",
            "\u{feff}Semaine 3\r\nFrançais\tAnglais\r\nle chat\tcat\r\n\r\nL'été\tsummer, the season\r\nde l'eau\twater\r\n",
            "word,clue\nun chat,cat\nété,\"summer, the season\"\neau,water",
            "1;chat;cat\n2;e\u{301}té;summer, the season\n3;une eau;water",
            "1. le chat | cat\n2) été | summer, the season\n• eau | water",
            "le/la chat - cat\nété = summer, the season\neau – water",
        ] {
            let rows: Vec<_> = read(text.as_bytes(), None)
                .unwrap()
                .lines
                .into_iter()
                .map(|line| format!("{}={}", line.form, line.clue))
                .collect();
            assert_eq!(rows, ["chat=cat", "été=summer, the season", "eau=water"], "{text:?}");
        }
    }

    #[test]
    fn an_article_alone_is_a_word_and_a_long_sheet_is_refused() {
        assert_eq!(["die", "die Katze, -n", "to run"].map(bare), ["die", "Katze", "run"]);
        assert_eq!(read("chat|cat\n".repeat(301).as_bytes(), None), Err(Error::LongSheet { most: 300 }));
    }
}
