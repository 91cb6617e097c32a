//! What every reader of users' files keeps to, so that no file takes much memory.

use super::FileError;

/// The unpacked size of a vocabulary sheet or a deck's table. A workbook's pictures and styles count too.
pub const SMALL_TABLE: usize = 10 << 20;
/// It leaves room for the 16,384 empty columns that a spreadsheet may write.
pub const MAX_LINE: usize = 32 << 10;
/// Empty cells at a row's end do not count.
pub const MAX_COLUMNS: usize = 512;
pub const MAX_FILES_IN_ZIP: usize = 10_000;

pub const fn too_big(most: usize) -> FileError {
    FileError::TooBig { mebibytes: most >> 20 }
}

pub(super) const fn long_line(line: usize) -> FileError {
    FileError::LongLine { line, kibibytes: MAX_LINE >> 10 }
}
