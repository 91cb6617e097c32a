//! The files in a deck's zip, within its limits.

use std::io::Read;

use encoding_rs::Encoding;

use super::{Error, MAX_CARDS, MAX_FILE, MAX_PICTURES, picture};
use crate::text::excerpt;
use crate::text::folding::compose;
use crate::text::unpack::{self, Zip};

const MAX_UNPACKED: usize = 256 << 20;
/// Of all pictures together. Decoding so many takes about ten seconds.
const MAX_PIXELS: u64 = 1_000_000_000;
/// Besides the pictures: tables, notes and credits.
const MAX_OTHERS: usize = 10;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct File {
    pub path: String,
    index: usize,
    /// Whether its name is in an encoding that nobody named.
    pub is_garbled: bool,
}

impl File {
    pub fn contents(&self, zip: &mut Zip) -> Result<Vec<u8>, Error> {
        let damaged = || Error::DamagedFile { file: excerpt(&self.path) };
        let (file, mut bytes) = (zip.by_index(self.index).map_err(|_| damaged())?, Vec::new());
        let claimed = file.size();
        let read = file.take(claimed + 1).read_to_end(&mut bytes);
        if bytes.len() as u64 > claimed {
            Err(too_large(&self.path, MAX_FILE))
        } else {
            read.map(|_| bytes).map_err(|_| damaged())
        }
    }
}

/// Refuses a zip that would take long to decode, by its pictures' headers alone.
pub fn check_pixels(zip: &mut Zip, files: &[File]) -> Result<(), Error> {
    let mut pixels = 0;
    for file in files {
        pixels += picture::pixels(&file.contents(zip)?);
        if pixels > MAX_PIXELS {
            return Err(Error::TooManyPixels { megapixels: MAX_PIXELS / 1_000_000 });
        }
    }
    Ok(())
}

/// Lists the files by path, without system clutter, and checks their paths and declared sizes.
pub fn list(zip: &mut Zip, encoding: Option<&'static Encoding>) -> Result<Vec<File>, Error> {
    let (mut files, mut left) = (Vec::new(), MAX_UNPACKED as u64);
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(|_| Error::NotZip)?;
        // macOS writes UTF-8 names without setting the zip's UTF-8 flag.
        let as_utf8 = std::str::from_utf8(file.name_raw()).ok().map(Into::into);
        let decoded = as_utf8
            .or_else(|| encoding?.decode_without_bom_handling_and_without_replacement(file.name_raw()));
        let is_garbled = decoded.is_none();
        let path = compose(&decoded.or_else(|| file.name().ok()).ok_or(Error::NotZip)?).replace('\\', "/");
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
        files.extend((!unpack::is_ignored_path(&path)).then_some(File { path, index, is_garbled }));
    }
    files.sort();
    if files.len() > MAX_CARDS * MAX_PICTURES + MAX_OTHERS {
        Err(Error::TooMany { most: MAX_CARDS })
    } else {
        Ok(files)
    }
}

fn too_large(path: &str, most: usize) -> Error {
    Error::TooLarge { file: excerpt(path), mebibytes: most >> 20 }
}
