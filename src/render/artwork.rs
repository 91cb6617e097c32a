//! The built-in deck's pictures.

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::sync::LazyLock;

use image::RgbaImage;
use zip::ZipArchive;

use super::digest;
use crate::finditout::deck::Deck;

static FILES: LazyLock<ZipArchive<Cursor<&[u8]>>> = LazyLock::new(|| {
    let zip = include_bytes!("../../decks/everyday/pictures.zip");
    ZipArchive::new(Cursor::new(zip.as_slice())).expect("the built-in pictures are well formed")
});

/// Decodes a picture. `None` if the deck no longer has it.
pub fn picture(name: &str) -> Option<RgbaImage> {
    Some(image::load_from_memory(&read(name)?).ok()?.into_rgba8())
}

/// Stands for a picture where its name would tell the answer to a clue.
pub fn picture_number(name: &str) -> u64 {
    digest(&name)
}

/// The WebP file of the picture with this `picture_number`.
pub fn picture_file(number: u64) -> Option<Vec<u8>> {
    static NAMES: LazyLock<HashMap<u64, &str>> = LazyLock::new(|| {
        let pictures = Deck::everyday().entries.iter().flat_map(|entry| &entry.pictures);
        pictures.map(|name| (picture_number(name), name.as_str())).collect()
    });
    read(NAMES.get(&number)?)
}

fn read(name: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    FILES.clone().by_name(name).ok()?.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
