//! From a file's bytes to its text.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use zip::ZipArchive;

use super::{Error, Note, workbook};

pub const MAX_UNPACKED: usize = 256 << 20;

pub const TOO_BIG: Error = Error::TooBig { mebibytes: MAX_UNPACKED >> 20 };
const DAMAGED_ZIP: Error = Error::Damaged { kind: "zip" };

/// The text of a plain, compressed or zipped file, or of a workbook's first sheet, with `\n` for line ends.
pub fn text<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
    notes: &mut Vec<Note>,
) -> Result<Cow<'a, str>, Error> {
    let unpacked = if infer::archive::is_gz(bytes) {
        inflate(flate2::read::MultiGzDecoder::new(bytes), "gzip", MAX_UNPACKED)?
    } else if infer::archive::is_zst(bytes) {
        inflate(
            zstd::Decoder::new(bytes).map_err(|_| Error::Damaged { kind: "zstd" })?,
            "zstd",
            MAX_UNPACKED,
        )?
    } else if infer::archive::is_zip(bytes) && !is_workbook(bytes) {
        only_file(bytes)?
    } else {
        return plain(bytes, encoding, notes);
    };
    Ok(plain(&unpacked, encoding, notes)?.into_owned().into())
}

fn plain<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
    notes: &mut Vec<Note>,
) -> Result<Cow<'a, str>, Error> {
    if bytes.len() > MAX_UNPACKED {
        Err(TOO_BIG)
    } else if is_workbook(bytes) {
        weigh(bytes)?;
        workbook::text(bytes, notes).map(Cow::from)
    } else {
        decode(bytes, encoding)
    }
}

/// Text in the given encoding, UTF-8 by default. A byte-order mark overrides either.
pub fn decode<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Result<Cow<'a, str>, Error> {
    let (mut text, used, malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    let binary = text.contains('\0');
    if (malformed || binary)
        && let Some(kind) = infer::get(bytes)
    {
        return Err(Error::NotText { kind: kind.extension().to_uppercase() });
    } else if binary {
        return Err(Error::Binary);
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    match text.split('\n').position(|line| malformed && line.contains(char::REPLACEMENT_CHARACTER)) {
        Some(index) => Err(Error::Encoding { line: index + 1, encoding: used.name() }),
        None => Ok(text),
    }
}

/// The encoding that a label such as `windows-1252` names.
pub fn encoding(label: &str) -> Result<&'static Encoding, Error> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| Error::UnknownEncoding { label: super::excerpt(label) })
}

fn inflate(packed: impl Read, kind: &'static str, most: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    packed.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|_| Error::Damaged { kind })?;
    if bytes.len() > most { Err(TOO_BIG) } else { Ok(bytes) }
}

fn is_workbook(bytes: &[u8]) -> bool {
    infer::archive::is_zip(bytes)
        && ZipArchive::new(Cursor::new(bytes))
            .is_ok_and(|zip| zip.index_for_name("xl/workbook.xml").is_some())
}

/// Refuses a workbook that unpacks past the limit, whatever sizes it claims.
fn weigh(bytes: &[u8]) -> Result<(), Error> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED_ZIP)?;
    let mut left = MAX_UNPACKED;
    for index in 0..zip.len() {
        left -= inflate(zip.by_index(index).map_err(|_| DAMAGED_ZIP)?, "xlsx", left)?.len();
    }
    Ok(())
}

/// The one file in a zip, not counting what file managers and packagers add.
fn only_file(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED_ZIP)?;
    let names: Vec<String> =
        zip.file_names().flatten().filter(|name| !is_clutter(name)).map(Into::into).collect();
    match names.as_slice() {
        [] => Err(Error::Empty),
        [name] => inflate(zip.by_name(name).map_err(|_| DAMAGED_ZIP)?, "zip", MAX_UNPACKED),
        _ => Err(Error::SeveralFiles {
            names: names.iter().take(4).map(|name| super::excerpt(name)).collect::<Vec<_>>().join(", "),
        }),
    }
}

/// Whether a path in a zip is a folder, or something that file managers and packagers add.
pub fn is_clutter(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    path.starts_with("__MACOSX/")
        || name.is_empty()
        || [".", "~$", "thumbs.db", "desktop.ini"].iter().any(|start| name.starts_with(start))
        || ["readme", "license", "licence", "copying"]
            .contains(&name.split(['.', '-']).next().unwrap_or_default())
}
