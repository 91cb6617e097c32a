//! From a file's bytes to its text.

use std::io::{Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use zip::ZipArchive;

use super::limits::{MAX_FILES_IN_ZIP, MAX_LINE, long_line, too_big};
use super::{FileError, Note, workbook};

/// How many of a file's first bytes tell its kind.
const START: u64 = 8192;
const DAMAGED_ZIP: FileError = FileError::Damaged { kind: "zip" };

pub type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// The text of a plain, compressed or zipped file, or of a workbook's first sheet, with `\n` for line ends.
/// It holds no more than `most` bytes of it.
pub fn text(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    most: usize,
    notes: &mut Vec<Note>,
) -> Result<String, FileError> {
    let mut read = |file: &mut dyn Read, kind| unpacked_text(file, kind, encoding, most, notes);
    if infer::archive::is_gz(bytes) {
        read(&mut flate2::read::MultiGzDecoder::new(bytes), "gzip")
    } else if infer::archive::is_zst(bytes) {
        read(&mut zstd::Decoder::new(bytes).map_err(|_| FileError::Damaged { kind: "zstd" })?, "zstd")
    } else if workbook::xls::is_xls(bytes) {
        workbook::xls::text(bytes, most, notes)
    } else if !infer::archive::is_zip(bytes) {
        read(&mut &*bytes, "text")
    } else {
        let mut zip = open_zip(bytes)?;
        if workbook::is_workbook(&zip) {
            return workbook::text(zip, most, notes);
        }
        let name = only_file(&zip)?;
        read(&mut zip.by_name(&name).map_err(|_| DAMAGED_ZIP)?, "zip")
    }
}

/// Text in the given encoding, UTF-8 by default. A byte-order mark overrides either.
pub fn decode(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String, FileError> {
    Decoded::read(bytes, &mut std::io::empty(), encoding, usize::MAX).map_err(|_| FileError::Binary)?.text()
}

/// Opens a zip, unless its list of files alone would take much memory.
pub fn open_zip(bytes: &[u8]) -> Result<Zip<'_>, FileError> {
    let mut entries = bytes.windows(4).filter(|&signature| signature == b"PK\x01\x02");
    if entries.nth(MAX_FILES_IN_ZIP).is_some() {
        return Err(FileError::TooManyFiles { most: MAX_FILES_IN_ZIP });
    }
    ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED_ZIP)
}

fn unpacked_text(
    file: &mut dyn Read,
    kind: &'static str,
    encoding: Option<&'static Encoding>,
    most: usize,
    notes: &mut Vec<Note>,
) -> Result<String, FileError> {
    let (damaged, mut start) = (|_| FileError::Damaged { kind }, Vec::new());
    file.take(START).read_to_end(&mut start).map_err(damaged)?;
    if infer::archive::is_zip(&start) {
        // A workbook is itself packed, to less than half.
        file.take(most as u64 / 2).read_to_end(&mut start).map_err(damaged)?;
        return match open_zip(&start) {
            _ if start.len() > most / 2 => Err(too_big(most)),
            Ok(zip) if workbook::is_workbook(&zip) => workbook::text(zip, most, notes),
            _ => Err(FileError::NotText { kind: "ZIP".to_owned() }),
        };
    }
    let decoded = Decoded::read(&start, file, encoding, most).map_err(damaged)?;
    decoded.check_is_text()?;
    if let Some(index) = decoded.lines().position(|line| line.len() > MAX_LINE) {
        Err(long_line(index + 1))
    } else if decoded.is_cut_short {
        Err(too_big(most))
    } else {
        decoded.text()
    }
}

/// What should be UTF-8.
struct Decoded {
    bytes: Vec<u8>,
    from: &'static Encoding,
    is_cut_short: bool,
    /// The kind of file that its first bytes suggest.
    kind: Option<infer::Type>,
}

impl Decoded {
    fn read(
        start: &[u8],
        rest: &mut dyn Read,
        named: Option<&'static Encoding>,
        most: usize,
    ) -> std::io::Result<Self> {
        let from = Encoding::for_bom(start).map(|(marked, _)| marked).or(named).unwrap_or(UTF_8);
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.encoding((from != UTF_8).then_some(from)).utf8_passthru(true).strip_bom(true);
        // Growing by steps would hold a large text twice. Room that is never written to takes no memory.
        let mut bytes = Vec::with_capacity(most.checked_add(1).unwrap_or(start.len()));
        builder.build(start.chain(rest)).take(most.saturating_add(1) as u64).read_to_end(&mut bytes)?;
        let is_cut_short = bytes.len() > most;
        unify_line_ends(&mut bytes);
        bytes.shrink_to_fit();
        Ok(Self { bytes, from, is_cut_short, kind: infer::get(start) })
    }

    fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.bytes.split(|&byte| byte == b'\n')
    }

    /// The first line that was not in its encoding. A decoder marks the place with a replacement character.
    fn malformed_line(&self) -> Option<usize> {
        let place = match std::str::from_utf8(&self.bytes) {
            Err(error) => error.valid_up_to(),
            Ok(text) if self.from != UTF_8 => text.find(char::REPLACEMENT_CHARACTER)?,
            Ok(_) => return None,
        };
        Some(self.bytes[..place].split(|&byte| byte == b'\n').count())
    }

    fn check_is_text(&self) -> Result<(), FileError> {
        let binary = self.bytes.contains(&0);
        match self.kind {
            Some(kind) if binary || self.malformed_line().is_some() => {
                Err(FileError::NotText { kind: kind.extension().to_uppercase() })
            }
            _ if binary => Err(FileError::Binary),
            _ => Ok(()),
        }
    }

    fn text(self) -> Result<String, FileError> {
        self.check_is_text()?;
        match self.malformed_line() {
            Some(line) => Err(FileError::Encoding { line, encoding: self.from.name() }),
            None => String::from_utf8(self.bytes).map_err(|_| FileError::Binary),
        }
    }
}

/// Works in place, since a second copy of a large file would pass the memory budget.
fn unify_line_ends(text: &mut Vec<u8>) {
    let mut after_return = false;
    text.retain_mut(|byte| {
        let ends_a_pair = after_return && *byte == b'\n';
        after_return = *byte == b'\r';
        if after_return {
            *byte = b'\n';
        }
        !ends_a_pair
    });
}

/// The encoding that a label such as `windows-1252` names.
pub fn encoding(label: &str) -> Result<&'static Encoding, FileError> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| FileError::UnknownEncoding { label: super::excerpt(label) })
}

/// The name of the one file in a zip, not counting what file managers and packagers add.
fn only_file(zip: &Zip) -> Result<String, FileError> {
    let names: Vec<String> =
        zip.file_names().flatten().filter(|name| !is_ignored_path(name)).map(Into::into).collect();
    match names.as_slice() {
        [] => Err(FileError::Empty),
        [name] => Ok(name.clone()),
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
