//! A Hunspell dictionary's .dic file, and which of its stems are words to play.

use std::collections::HashSet;

use super::affixes::{Affixes, lines};
use crate::magicword::import::{Error, MAX_ROWS, Reading, Reason};

pub struct Stem<'a> {
    pub line: u32,
    pub text: Box<str>,
    pub flags: &'a [u8],
}

/// The stems, the shortest first. Those that are spelled alike stand together.
pub(super) fn read<'a>(
    file: &'a [u8],
    affixes: &Affixes,
    reading: &mut Reading,
) -> Result<Vec<Stem<'a>>, Error> {
    let (mut stems, most) = (Vec::new(), reading.options.max_rows.max(MAX_ROWS));
    for (line, entry) in lines(file) {
        // The first line counts the stems, and one that is indented is a comment.
        let is_count = line == 1 && entry.first().is_some_and(u8::is_ascii_digit);
        if is_count || entry.first().is_none_or(|first| first.is_ascii_whitespace() || b"#/".contains(first))
        {
            continue;
        }
        let mut parts = without_description(entry).splitn(2, |&byte| byte == b'/');
        let (word, flags) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        let flags = flags.split(u8::is_ascii_whitespace).next().unwrap_or_default();
        match affixes.text(word.trim_ascii()) {
            _ if stems.len() == most => return Err(Error::TooManyRows { most }),
            Some(text) => stems.push(Stem { line: line as u32, text: text.into(), flags }),
            None => {
                let reason = Reason::Encoding { encoding: affixes.encoding.name() };
                reading.report.leave_out_line(line, &String::from_utf8_lossy(word), reason);
            }
        }
    }
    stems.sort_by(|a, b| (a.text.len(), &a.text).cmp(&(b.text.len(), &b.text)));
    Ok(stems)
}

/// An entry up to its tab, or up to a field such as `po:noun`.
fn without_description(entry: &[u8]) -> &[u8] {
    let starts_field =
        |at: usize| entry[at] == b'\t' || entry[at] == b' ' && entry.get(at + 3) == Some(&b':');
    entry[..(0..entry.len()).find(|&at| starts_field(at)).unwrap_or(entry.len())].trim_ascii_end()
}

/// Whether a stem is an abbreviation, a symbol, a phrase or a part of a word.
pub fn is_no_word(stem: &str) -> bool {
    // R, l and w are vowels in Czech, Croatian and Welsh.
    let lacks_vowel =
        stem.len() > 1 && stem.is_ascii() && !stem.to_lowercase().contains(|c| "aeiouyrlw".contains(c));
    lacks_vowel
        || has_inner_capital(stem)
        || stem.contains(|c: char| c.is_numeric() || c.is_ascii() && !c.is_alphabetic() && !"-'".contains(c))
        || !stem.starts_with(char::is_alphabetic)
        || stem.ends_with('-')
}

pub fn has_inner_capital(word: &str) -> bool {
    word.chars().skip(1).any(char::is_uppercase)
}

/// Tells names from nouns, in a language that gives both a capital.
pub struct Nouns(HashSet<String>);

impl Nouns {
    pub fn new(stems: &[Stem], affixes: &Affixes) -> Self {
        let in_compounds =
            stems.iter().filter(|stem| affixes.flags(stem.flags).has(affixes.only_in_compounds));
        Self(in_compounds.map(|stem| stem.text.to_lowercase()).collect())
    }

    /// A name has only a genitive in -s, and ends no compound. A dictionary that lists no such ends cannot tell.
    pub fn is_name(&self, stem: &str, forms: &[String]) -> bool {
        !self.0.is_empty()
            && !self.0.contains(&stem.to_lowercase())
            && forms.iter().map(|form| form.strip_prefix(stem)).eq([Some(""), Some("s")])
    }
}
