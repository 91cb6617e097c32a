//! A deck as people send it: a zip of pictures, with an optional table.

mod picture;
mod table;

use std::collections::BTreeMap;
use std::io::Read;

use encoding_rs::Encoding;
use serde::Serialize;

pub use self::picture::thumbnail;
use self::table::Row;
use super::deal::{Card, SIZES};
use super::deck::{Deck, Entry};
use crate::locale::{Locale, Medium, say};
use crate::text::folding::compose;
use crate::text::unpack::{self, Zip};
use crate::text::{FileError, blocklist, excerpt};

pub const MAX_CARDS: usize = 500;
pub const MAX_NAME: usize = 30;
pub const MAX_PICTURES: usize = 5;
pub const MAX_FILE: usize = 20 << 20;
/// The size of a zip that is sent to the bot, which holds it whole.
pub const MAX_ZIP: usize = 64 << 20;
const MAX_UNPACKED: usize = 256 << 20;
/// Of all pictures together. Decoding so many takes about ten seconds.
const MAX_PIXELS: u64 = 1_000_000_000;
/// Of all pictures together, once they are scaled.
const MAX_KEPT: usize = 64 << 20;
const TABLE_EXTENSIONS: [&str; 4] = ["tsv", "csv", "txt", "xlsx"];

/// Why a whole zip is refused.
#[derive(Clone, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Error {
    NotZip,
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
        least: usize,
        flawed: usize,
        files: String,
    },
    SeveralTables {
        files: String,
    },
    Language {
        value: String,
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
        self.flaws.iter().map(move |(what, flaw)| {
            format!("{}: {}", (medium.escape)(what), locale.explain("flaw", flaw, medium))
        })
    }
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
    let (tables, files): (Vec<_>, Vec<_>) = list_files(&mut zip)?.into_iter().partition(|(path, _)| {
        path.rsplit_once('.')
            .is_some_and(|(_, extension)| TABLE_EXTENSIONS.contains(&extension.to_lowercase().as_str()))
    });
    let (mut flaws, mut pictures) = (Vec::new(), BTreeMap::new());
    let (rows, language) = match tables.as_slice() {
        [] => (Vec::new(), None),
        [(path, index)] => table::read(&contents(&mut zip, *index, path)?, encoding, &mut flaws)?,
        _ => return Err(Error::SeveralTables { files: first_few(tables.iter().map(|(path, _)| path)) }),
    };
    let language = language.unwrap_or_else(|| "en".into());
    check_pixels(&mut zip, &files)?;

    let (mut cards, mut kept) = (BTreeMap::<String, Entry>::new(), 0);
    for (done, (path, index)) in files.iter().enumerate() {
        progress(done, files.len());
        let (row, guessed) = (row_for(path, &rows), name_of(path));
        let name = row.map_or(guessed, |row| row.name.clone());
        let scaled = match cards.get(&lookup_key(&name)) {
            _ if !is_name(&name) => Err(Flaw::BadName { most: MAX_NAME }),
            _ if blocklist::blocks(&language, &name) => Err(Flaw::Blocked),
            Some(card) if card.pictures.len() == MAX_PICTURES => {
                Err(Flaw::ExtraPicture { most: MAX_PICTURES })
            }
            None if cards.len() == MAX_CARDS => return Err(Error::TooMany { most: MAX_CARDS }),
            _ => thumbnail(&contents(&mut zip, *index, path)?),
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
                cards.entry(lookup_key(&name)).or_insert(new).pictures.push(picture.clone());
                pictures.insert(picture, png);
            }
            Err(flaw) => flaws.push((path.clone(), flaw)),
        }
    }
    if cards.len() < SIZES[0] {
        return Err(Error::TooFew {
            count: cards.len(),
            least: SIZES[0],
            flawed: flaws.len(),
            files: first_few(flaws.iter().map(|(path, _)| path)),
        });
    }
    let entries = link_related(cards, &rows, &mut flaws);
    Ok(Pack { deck: Deck { name: name.to_owned(), language, entries }, pictures, flaws })
}

/// Refuses a zip that would take long to decode, by its pictures' headers alone.
fn check_pixels(zip: &mut Zip, files: &[(String, usize)]) -> Result<(), Error> {
    let mut pixels = 0;
    for (path, index) in files {
        pixels += picture::pixels(&contents(zip, *index, path)?);
        if pixels > MAX_PIXELS {
            return Err(Error::TooManyPixels { megapixels: MAX_PIXELS / 1_000_000 });
        }
    }
    Ok(())
}

/// Lists the files by path, without system clutter, and checks their paths and declared sizes.
fn list_files(zip: &mut Zip) -> Result<Vec<(String, usize)>, Error> {
    let (mut files, mut left) = (Vec::new(), MAX_UNPACKED as u64);
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(|_| Error::NotZip)?;
        // macOS writes UTF-8 names without setting the zip's UTF-8 flag.
        let path = std::str::from_utf8(file.name_raw())
            .map(Into::into)
            .or_else(|_| file.name())
            .map_err(|_| Error::NotZip)?;
        let path = compose(&path).replace('\\', "/");
        if path.starts_with('/')
            || path.split('/').any(|part| part == "..")
            || path.get(1..3) == Some(":/")
            || file.is_symlink()
        {
            return Err(Error::UnsafePath { file: excerpt(&path) });
        }
        left = left.checked_sub(file.size()).ok_or_else(|| too_large(&path, MAX_UNPACKED))?;
        if file.size() > MAX_FILE as u64 {
            return Err(too_large(&path, MAX_FILE));
        }
        files.extend((!unpack::is_ignored_path(&path)).then_some((path, index)));
    }
    files.sort();
    if files.len() > MAX_CARDS * MAX_PICTURES + 1 {
        Err(Error::TooMany { most: MAX_CARDS })
    } else {
        Ok(files)
    }
}

fn contents(zip: &mut Zip, index: usize, path: &str) -> Result<Vec<u8>, Error> {
    let (file, mut bytes) = (zip.by_index(index).map_err(|_| Error::NotZip)?, Vec::new());
    let claimed = file.size();
    let read = file.take(claimed + 1).read_to_end(&mut bytes);
    if bytes.len() as u64 > claimed {
        Err(too_large(path, MAX_FILE))
    } else {
        read.map(|_| bytes).map_err(|_| Error::NotZip)
    }
}

fn too_large(path: &str, most: usize) -> Error {
    Error::TooLarge { file: excerpt(path), mebibytes: most >> 20 }
}

fn first_few<'a>(paths: impl Iterator<Item = &'a String>) -> String {
    paths.take(5).map(|path| excerpt(path)).collect::<Vec<_>>().join(", ")
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn stem(path: &str) -> &str {
    file_name(path).rsplit_once('.').map_or(file_name(path), |(stem, _)| stem)
}

/// `hot_dog.png`, `hot dog (2).jpg` and `hot dog/1.png` all show a hot dog.
fn name_of(path: &str) -> String {
    let bare = stem(path).trim_end_matches(|c: char| c.is_ascii_digit() || " -_()".contains(c));
    let name = if bare.is_empty() { path.rsplit('/').nth(1).unwrap_or_default() } else { bare };
    name.replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn row_for<'a>(path: &str, rows: &'a [Row]) -> Option<&'a Row> {
    let [whole, file, stem, name] = [path, file_name(path), stem(path), &name_of(path)].map(lookup_key);
    let listed = |row: &&Row| row.files.iter().any(|listed| [&whole, &file, &stem].contains(&listed));
    let named = |name: &str| rows.iter().find(|row| row.key == name);
    rows.iter().find(listed).or_else(|| named(&stem)).or_else(|| named(&name))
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
