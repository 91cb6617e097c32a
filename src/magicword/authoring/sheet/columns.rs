//! Which of a sheet's columns hold its words and its clues.

use serde::{Deserialize, Serialize};

use super::entry::{Entry, is_only_notation};
use super::rows::Row;
use crate::magicword::lexicon::Lexicon;
use crate::text::notation::{self, Kind};

/// A header is looked for in this many rows at the top.
const MAX_PREAMBLE: usize = 6;

/// Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    OwnLanguage,
    OtherLanguage,
    Word,
    Clue,
    Example,
    /// A flash card's front or back.
    Side,
    Other,
}

impl Heading {
    /// A heading of several words, such as `French word` or `Meaning (English)`, counts as the most telling of them.
    fn of(cell: &str, language: Option<&str>) -> Option<Self> {
        let words: Vec<_> =
            cell.split(|c: char| !c.is_alphanumeric()).filter(|word| word.chars().count() > 2).collect();
        let parts: Option<Vec<_>> = words.iter().map(|word| Self::of_whole(word, language)).collect();
        let telling = [Self::Example, Self::Other, Self::Clue, Self::OwnLanguage, Self::OtherLanguage];
        let of_parts = || {
            telling.into_iter().find(|heading| {
                parts.as_ref().is_some_and(|parts| parts.len() > 1 && parts.contains(heading))
            })
        };
        Self::of_whole(cell, language).or_else(of_parts)
    }

    fn of_whole(text: &str, language: Option<&str>) -> Option<Self> {
        let kinds = [
            (Kind::OtherHeading, Self::Other),
            (Kind::WordHeading, Self::Word),
            (Kind::ClueHeading, Self::Clue),
            (Kind::ExampleHeading, Self::Example),
            (Kind::SideHeading, Self::Side),
            (Kind::Name, Self::OtherLanguage),
        ];
        let (_, heading) = kinds.into_iter().find(|&(kind, _)| notation::is(kind, text, None))?;
        let is_own =
            heading == Self::OtherLanguage && language.is_some() && notation::is(Kind::Name, text, language);
        Some(if is_own { Self::OwnLanguage } else { heading })
    }
}

/// The place of the row that names the columns. Further down, such a row is vocabulary.
pub fn find_header(rows: &[Row], lexicon: &Lexicon) -> Option<usize> {
    let language = lexicon.spec.language();
    let is_header = |row: &Row| {
        let (named, unknown): (Vec<_>, Vec<_>) =
            row.filled().partition(|cell| Heading::of(cell, language).is_some());
        let has = |wanted: &[Heading]| {
            named.iter().filter_map(|cell| Heading::of(cell, language)).any(|it| wanted.contains(&it))
        };
        // In `le mot | word`, the cell that is no heading is an entry.
        let is_entry = |cell: &&str| lexicon.find(&Entry::read(cell, lexicon).word).is_some();
        let names_the_word = has(&[Heading::Word, Heading::OwnLanguage]);
        // `anglais | English` is a word with its translation.
        let languages: Option<Vec<_>> = named.iter().map(|cell| notation::language_named(cell)).collect();
        match named.len() {
            0 => false,
            2 if languages.is_some_and(|it| it[0] == it[1]) => false,
            1 => names_the_word && rows.len() > 1 && !unknown.iter().any(is_entry),
            _ => names_the_word || has(&[Heading::Clue, Heading::Side, Heading::OtherLanguage]),
        }
    };
    // Titles above it have one cell, or two if they hold a dash or a colon.
    let top = &rows[..rows.len().min(MAX_PREAMBLE)];
    let first_full = top.iter().position(|row| row.filled().count() > 1).unwrap_or(1);
    let has_title =
        top.get(first_full).is_some_and(|row| row.filled().next().is_some_and(super::is_numbered_heading));
    top.iter().take(first_full + 1 + usize::from(has_title)).rposition(is_header)
}

/// Chooses by the header, and else by which column holds the lexicon's words.
pub fn choose(filled: &[usize], header: Option<&Row>, body: &[Row], lexicon: &Lexicon) -> Columns {
    let language = lexicon.spec.language();
    let headed = |wanted: &[Option<Heading>]| -> Vec<usize> {
        let heading = |column| header.and_then(|header| Heading::of(header.cell(column), language));
        filled.iter().copied().filter(|&column| wanted.contains(&heading(column))).collect()
    };
    let cells = |column| body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    let is_text = |cell: &&str| !is_only_notation(cell, language);
    let mut unnamed = headed(&[None, Some(Heading::Side)]);
    unnamed.retain(|&column| cells(column).filter(is_text).count() * 2 > cells(column).count());

    let [own, words, other_language, clues, examples] =
        [Heading::OwnLanguage, Heading::Word, Heading::OtherLanguage, Heading::Clue, Heading::Example]
            .map(|it| headed(&[Some(it)]));
    let candidates =
        [&own[..], &words, &unnamed, &other_language, filled].into_iter().find(|columns| !columns.is_empty());
    let known = |&column: &usize| {
        cells(column)
            .filter(is_text)
            .filter(|cell| lexicon.find(&Entry::read(cell, lexicon).word).is_some())
            .count()
    };
    let counts: Vec<_> =
        candidates.unwrap_or_default().iter().map(|column| (*column, known(column))).collect();
    // Clues may be words of the same language, so the first column wins unless it has far fewer.
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let word = counts.iter().find(|&&(_, count)| count * 4 >= most * 3).map_or(0, |&(column, _)| column);

    // A column of plurals is no clue.
    let repeats_the_word = |column| {
        let [own, other] = [word, column]
            .map(|column| move |row: &Row| lexicon.roots_of(&Entry::read(row.cell(column), lexicon).word));
        body.iter().filter(|row| own(row).iter().any(|root| other(row).contains(root))).count() * 2
            > body.len()
    };
    let nearest = |columns: &Vec<usize>| {
        let others = columns.iter().copied().filter(|&it| it != word);
        others.min_by_key(|&it| (repeats_the_word(it), it < word, it.abs_diff(word)))
    };
    // Numbers are the clues of number words.
    let mut numbers = headed(&[None]);
    numbers.retain(|&column| column > word && cells(column).any(|cell| cell.starts_with(char::is_numeric)));
    Columns {
        word,
        clue: [clues, other_language, words, unnamed, examples, own, numbers].iter().find_map(nearest),
    }
}
