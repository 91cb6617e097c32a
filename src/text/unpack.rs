//! From a file's bytes to its text.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use zip::ZipArchive;

use super::{FileError, Note, workbook};

pub const MAX_UNPACKED: usize = 256 << 20;

pub const TOO_BIG: FileError = FileError::TooBig { mebibytes: MAX_UNPACKED >> 20 };
const DAMAGED_ZIP: FileError = FileError::Damaged { kind: "zip" };

/// The text of a plain, compressed or zipped file, or of a workbook's first sheet, with `\n` for line ends.
pub fn text<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
    notes: &mut Vec<Note>,
) -> Result<Cow<'a, str>, FileError> {
    let unpacked = if infer::archive::is_gz(bytes) {
        read_limited(flate2::read::MultiGzDecoder::new(bytes), "gzip", MAX_UNPACKED)?
    } else if infer::archive::is_zst(bytes) {
        read_limited(
            zstd::Decoder::new(bytes).map_err(|_| FileError::Damaged { kind: "zstd" })?,
            "zstd",
            MAX_UNPACKED,
        )?
    } else if infer::archive::is_zip(bytes) && !is_workbook(bytes) {
        only_file(bytes)?
    } else {
        return uncompressed_text(bytes, encoding, notes);
    };
    Ok(uncompressed_text(&unpacked, encoding, notes)?.into_owned().into())
}

fn uncompressed_text<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
    notes: &mut Vec<Note>,
) -> Result<Cow<'a, str>, FileError> {
    if bytes.len() > MAX_UNPACKED {
        Err(TOO_BIG)
    } else if is_workbook(bytes) {
        check_unpacked_size(bytes)?;
        workbook::text(bytes, notes).map(Cow::from)
    } else {
        decode(bytes, encoding)
    }
}

/// Text in the given encoding, UTF-8 by default. A byte-order mark overrides either.
pub fn decode<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Result<Cow<'a, str>, FileError> {
    let (mut text, used, malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    let binary = text.contains('\0');
    if (malformed || binary)
        && let Some(kind) = infer::get(bytes)
    {
        return Err(FileError::NotText { kind: kind.extension().to_uppercase() });
    } else if binary {
        return Err(FileError::Binary);
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    match text.split('\n').position(|line| malformed && line.contains(char::REPLACEMENT_CHARACTER)) {
        Some(index) => Err(FileError::Encoding { line: index + 1, encoding: used.name() }),
        None => Ok(text),
    }
}

/// The encoding that a label such as `windows-1252` names.
pub fn encoding(label: &str) -> Result<&'static Encoding, FileError> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| FileError::UnknownEncoding { label: super::excerpt(label) })
}

fn read_limited(packed: impl Read, kind: &'static str, most: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    packed.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|_| FileError::Damaged { kind })?;
    if bytes.len() > most { Err(TOO_BIG) } else { Ok(bytes) }
}

fn is_workbook(bytes: &[u8]) -> bool {
    infer::archive::is_zip(bytes)
        && ZipArchive::new(Cursor::new(bytes))
            .is_ok_and(|zip| zip.index_for_name("xl/workbook.xml").is_some())
}

/// Refuses a workbook that unpacks past the limit, whatever sizes it claims.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), FileError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED_ZIP)?;
    let mut left = MAX_UNPACKED;
    for index in 0..zip.len() {
        left -= read_limited(zip.by_index(index).map_err(|_| DAMAGED_ZIP)?, "xlsx", left)?.len();
    }
    Ok(())
}

/// The one file in a zip, not counting what file managers and packagers add.
fn only_file(bytes: &[u8]) -> Result<Vec<u8>, FileError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED_ZIP)?;
    let names: Vec<String> =
        zip.file_names().flatten().filter(|name| !is_ignored_path(name)).map(Into::into).collect();
    match names.as_slice() {
        [] => Err(FileError::Empty),
        [name] => read_limited(zip.by_name(name).map_err(|_| DAMAGED_ZIP)?, "zip", MAX_UNPACKED),
        _ => Err(FileError::SeveralFiles {
            names: names.iter().take(4).map(|name| super::excerpt(name)).collect::<Vec<_>>().join(", "),
        }),
    }
}

/// Whether a path in a zip is a folder, or something that file managers and packagers add.
pub fn is_ignored_path(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    path.starts_with("__MACOSX/")
        || name.is_empty()
        || [".", "~$", "thumbs.db", "desktop.ini"].iter().any(|start| name.starts_with(start))
        || ["readme", "license", "licence", "copying"]
            .contains(&name.split(['.', '-']).next().unwrap_or_default())
}
