//! A deck as people send it: a zip of pictures, with an optional table.

mod files;
mod names;
mod picture;
mod table;

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use serde::Serialize;

use self::files::File;
use self::names::{file_name, stem};
pub use self::picture::thumbnail;
use self::table::{Row, Table};
use super::deal::{Card, SIZES};
use super::deck::{Deck, Entry};
use crate::locale::{Locale, Medium, say};
use crate::text::unpack::{self, Zip};
use crate::text::{FileError, blocklist, excerpt};

pub const MAX_CARDS: usize = 500;
pub const MAX_NAME: usize = 30;
pub const MAX_PICTURES: usize = 5;
pub const MAX_FILE: usize = 20 << 20;
/// The size of a zip that is sent to the bot, which holds it whole.
pub const MAX_ZIP: usize = 64 << 20;
/// Of all pictures together, once they are scaled.
const MAX_KEPT: usize = 64 << 20;
const TABLE_EXTENSIONS: [&str; 6] = ["tsv", "csv", "txt", "xlsx", "xls", "ods"];
/// Files that may be the table, or notes.
const MAX_TABLES: usize = 10;

/// Why a whole zip is refused.
#[derive(Clone, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Error {
    NotZip,
    DamagedFile {
        file: String,
    },
    UnsafePath {
        file: String,
    },
    TooLarge {
        file: String,
        mebibytes: usize,
    },
    TooMany {
        most: usize,
    },
    TooManyPixels {
        megapixels: u64,
    },
    TooMuchKept {
        mebibytes: usize,
    },
    TooFew {
        count: usize,
        pictures: usize,
        least: usize,
        /// Explained after it, a line each.
        #[serde(skip)]
        flaws: Vec<(String, Flaw)>,
    },
    SeveralTables {
        files: String,
    },
    Language {
        value: String,
    },
    SeveralLanguages {
        first: String,
        other: String,
    },
    Table {
        file: String,
        /// Explained after it.
        #[serde(skip)]
        cause: FileError,
    },
    /// Explained by its own message.
    #[serde(skip)]
    File(FileError),
}

/// Why one file or row is left out.
#[derive(Clone, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    NotPicture,
    Heic,
    Unnamed,
    UnusedFile,
    UnreadableText,
    HugePicture { side: u32, megapixels: u64 },
    Blocked,
    ExtraPicture { most: usize },
    BadName { most: usize },
    NoPicture,
    Repeated,
    UnknownRelated { card: String },
    UnusedColumn,
    Title,
}

pub struct Pack {
    pub deck: Deck,
    /// As PNG files, under the names that the deck gives them.
    pub pictures: BTreeMap<String, Vec<u8>>,
    pub flaws: Vec<(String, Flaw)>,
    /// The cards that several files' names led to, with those files.
    pub merged: BTreeMap<String, Vec<String>>,
    /// The files whose names are in an unknown encoding.
    pub garbled: Vec<String>,
}

impl Pack {
    /// The cards, each with its first picture, ready to draw.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.deck.entries.iter().map(|entry| self.with_picture(Card::of(entry)))
    }

    pub fn with_picture(&self, card: Card) -> Card {
        Card { uploaded_picture: self.pictures.get(&card.picture).map(|png| png.as_slice().into()), ..card }
    }

    pub fn summary(&self, locale: Locale) -> String {
        let count = |has: fn(&Entry) -> bool| self.deck.entries.iter().filter(|entry| has(entry)).count();
        let (defined, related) =
            (count(|entry| !entry.definition.is_empty()), count(|entry| !entry.related.is_empty()));
        let (cards, language) = (self.deck.entries.len(), self.deck.language.as_str());
        say!(
            locale,
            "deck-counts",
            cards = cards,
            pictures = self.pictures.len(),
            defined = defined,
            related = related,
            language = language
        )
    }

    /// A line for each flaw.
    pub fn flaw_lines(&self, locale: Locale, medium: Medium) -> impl Iterator<Item = String> {
        self.flaws.iter().map(move |flaw| flaw_line(flaw, locale, medium))
    }

    /// A line for each card that several files were merged into.
    pub fn merged_lines(&self, locale: Locale, medium: Medium) -> impl Iterator<Item = String> {
        self.merged.iter().map(move |(card, files)| {
            say!(
                locale,
                "deck-merged-card",
                card = (medium.escape)(card),
                files = (medium.escape)(&first_few(files.iter()))
            )
        })
    }

    pub fn encoding_warning(&self, locale: Locale, medium: Medium) -> Option<String> {
        let file = (medium.escape)(&excerpt(self.garbled.first()?));
        Some(say!(
            locale,
            "deck-garbled",
            count = self.garbled.len(),
            file = file,
            dashes = medium.option_prefix
        ))
    }
}

impl Error {
    pub fn explain(&self, locale: Locale, medium: Medium) -> String {
        let details = match self {
            Self::File(cause) => return locale.explain("file", cause, medium),
            Self::Table { cause, .. } => vec![locale.explain("file", cause, medium)],
            Self::TooFew { flaws, .. } => {
                flaws.iter().map(|flaw| format!("- {}", flaw_line(flaw, locale, medium))).collect()
            }
            _ => Vec::new(),
        };
        [vec![locale.explain("pack", self, medium)], details].concat().join("\n")
    }
}

fn flaw_line((what, flaw): &(String, Flaw), locale: Locale, medium: Medium) -> String {
    format!("{}: {}", (medium.escape)(what), locale.explain("flaw", flaw, medium))
}

/// Reads a zip, telling `progress` how many of how many pictures it has read.
/// `key` keeps this deck's senses and picture names distinct from other decks'.
pub fn read(
    bytes: &[u8],
    name: &str,
    key: &str,
    encoding: Option<&'static Encoding>,
    progress: &dyn Fn(usize, usize),
) -> Result<Pack, Error> {
    let mut zip = unpack::open_zip(bytes).map_err(|error| match error {
        FileError::Damaged { .. } => Error::NotZip,
        error => Error::File(error),
    })?;
    let all = files::list(&mut zip, encoding)?;
    let garbled = all.iter().filter(|file| file.is_garbled).map(|file| file.path.clone()).collect();
    let (tables, files): (Vec<_>, Vec<_>) = all.into_iter().partition(|file| {
        file.path
            .rsplit_once('.')
            .is_some_and(|(_, extension)| TABLE_EXTENSIONS.contains(&extension.to_lowercase().as_str()))
    });
    if tables.len() > MAX_TABLES {
        return Err(Error::SeveralTables { files: first_few(tables.iter().map(|file| &file.path)) });
    }
    let paths: Vec<_> = files.iter().map(|file| file.path.as_str()).collect();
    let named: Vec<_> = files.iter().zip(names::card_names(&paths)).collect();
    let (mut flaws, mut pictures) = (Vec::new(), BTreeMap::new());
    let Table { rows, language, flaws: of_table, .. } =
        choose_table(&mut zip, &tables, &named, encoding, &mut flaws)?;
    let language = language.unwrap_or_else(|| "en".into());
    files::check_pixels(&mut zip, &files)?;

    let (mut cards, mut merged, mut kept) =
        (BTreeMap::<String, Entry>::new(), BTreeMap::<_, Vec<_>>::new(), 0);
    for (done, (file @ File { path, .. }, guessed)) in named.into_iter().enumerate() {
        progress(done, files.len());
        let (row, bytes) = (row_for(path, &guessed, &rows), file.contents(&mut zip)?);
        let name = row.map_or(guessed, |row| row.name.clone());
        let scaled = match cards.get(&lookup_key(&name)) {
            _ if picture::is_heic(&bytes) => Err(Flaw::Heic),
            _ if name.is_empty() => Err(Flaw::Unnamed),
            _ if !is_name(&name) => Err(Flaw::BadName { most: MAX_NAME }),
            _ if blocklist::blocks(&language, &name) => Err(Flaw::Blocked),
            Some(card) if card.pictures.len() == MAX_PICTURES => {
                Err(Flaw::ExtraPicture { most: MAX_PICTURES })
            }
            None if cards.len() == MAX_CARDS => return Err(Error::TooMany { most: MAX_CARDS }),
            _ => thumbnail(&bytes),
        };
        match scaled {
            Ok(png) => {
                kept += png.len();
                if kept > MAX_KEPT {
                    return Err(Error::TooMuchKept { mebibytes: MAX_KEPT >> 20 });
                }
                let Row { definition, credit, .. } = row.cloned().unwrap_or_default();
                let new = Entry {
                    name: name.clone(),
                    sense: key.to_owned(),
                    definition,
                    credit,
                    ..Entry::default()
                };
                let picture = format!("{key}/{}", pictures.len());
                let card = cards.entry(lookup_key(&name)).or_insert(new);
                card.pictures.push(picture.clone());
                if row.is_none_or(|row| row.files.is_empty()) {
                    merged.entry(card.name.clone()).or_default().push(path.clone());
                }
                pictures.insert(picture, png);
            }
            Err(flaw) => flaws.push((path.clone(), flaw)),
        }
    }
    if cards.len() < SIZES[0] {
        // One file for each cause is enough to show it.
        flaws.sort_by_cached_key(|(_, flaw)| format!("{flaw:?}"));
        flaws.dedup_by(|a, b| a.1 == b.1);
        let flaws = flaws.into_iter().map(|(path, flaw)| (excerpt(&path), flaw)).collect();
        return Err(Error::TooFew { count: cards.len(), pictures: pictures.len(), least: SIZES[0], flaws });
    }
    flaws.extend(of_table);
    merged.retain(|_, files| files.len() > 1);
    let entries = link_related(cards, &rows, &mut flaws);
    Ok(Pack { deck: Deck { name: name.to_owned(), language, entries }, pictures, flaws, merged, garbled })
}

fn first_few<'a>(paths: impl Iterator<Item = &'a String>) -> String {
    paths.take(5).map(|path| excerpt(path)).collect::<Vec<_>>().join(", ")
}

/// The row that lists a picture's file, or else names its card.
fn row_for<'a>(path: &str, card: &str, rows: &'a [Row]) -> Option<&'a Row> {
    let [whole, file, stem, name] = [path, file_name(path), stem(path), card].map(lookup_key);
    let listed = |row: &&Row| row.files.iter().any(|listed| [&whole, &file, &stem].contains(&listed));
    let named = |name: &str| rows.iter().find(|row| row.key == name && !name.is_empty());
    // A table tells that `cat 7.png` is a cat, whatever other numbers there are.
    let unnumbered = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    rows.iter().find(listed).or_else(|| [&stem, &name, unnumbered].into_iter().find_map(named))
}

/// The table that says most about the pictures. Any other is somebody's notes.
fn choose_table(
    zip: &mut Zip,
    candidates: &[File],
    pictures: &[(&File, String)],
    encoding: Option<&'static Encoding>,
    flaws: &mut Vec<(String, Flaw)>,
) -> Result<Table, Error> {
    let mut tables = Vec::new();
    for file in candidates {
        let is_text = file.path.to_lowercase().ends_with(".txt");
        match table::read(&file.contents(zip)?, encoding, &file.path) {
            Ok(table) => {
                let matches = pictures
                    .iter()
                    .filter(|(file, card)| row_for(&file.path, card, &table.rows).is_some())
                    .count();
                tables.push(((matches > 0, table.has_header, !is_text), &file.path, table));
            }
            Err(_) if is_text => flaws.push((file.path.clone(), Flaw::UnreadableText)),
            Err(error) => return Err(error),
        }
    }
    tables.sort_by_key(|&(rank, ..)| rank);
    let best = tables.pop_if(|(rank, ..)| *rank != (false, false, false));
    if let (Some((rank @ (true, ..), path, _)), Some((next, other, _))) = (&best, tables.last())
        && rank == next
    {
        return Err(Error::SeveralTables { files: first_few([*other, *path].into_iter()) });
    }
    flaws.extend(tables.into_iter().map(|(_, path, _)| (path.clone(), Flaw::UnusedFile)));
    Ok(best.map(|(.., table)| table).unwrap_or_default())
}

fn lookup_key(name: &str) -> String {
    name.to_lowercase().replace(['_', '-'], " ").replace('’', "'")
}

/// Whether a card may have this name, which must be typable in a list of names and numbers.
pub fn is_name(name: &str) -> bool {
    name.chars().count() <= MAX_NAME
        && name.contains(char::is_alphabetic)
        && !name.contains(|c: char| c == ',' || c.is_control())
}

/// Fills in each card's related cards, in both directions.
fn link_related(cards: BTreeMap<String, Entry>, rows: &[Row], flaws: &mut Vec<(String, Flaw)>) -> Vec<Entry> {
    let (keys, mut entries): (Vec<_>, Vec<_>) = cards.into_iter().unzip();
    let mut pairs = Vec::new();
    for row in rows {
        let Ok(card) = keys.binary_search(&row.key) else {
            flaws.push((row.name.clone(), Flaw::NoPicture));
            continue;
        };
        for name in &row.related {
            match keys.binary_search(&lookup_key(name)) {
                Ok(other) => pairs.push((card, other)),
                Err(_) => flaws.push((row.name.clone(), Flaw::UnknownRelated { card: excerpt(name) })),
            }
        }
    }
    for (card, other) in pairs.iter().copied().chain(pairs.iter().map(|&(card, other)| (other, card))) {
        if card != other && !entries[card].related.contains(&(other as u16)) {
            entries[card].related.push(other as u16);
        }
    }
    entries
}

#[cfg(test)]
mod tests;
