//! Compiled lexicons on disk, which open far faster than their rows parse. Any of them can be deleted at any time.

use std::cmp::Reverse;
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use flate2::{Crc, CrcWriter};
use sha2::{Digest, Sha256};

use crate::magicword::lexicon::Compiled;
use crate::magicword::spec::Spec;

const EXTENSION: &str = "lexicon";
/// The files that were opened longest ago go first.
const MAX_BYTES: u64 = 1 << 30;
/// An upload must not outlast its server's data, which goes after 30 days.
const UNUSED_FOR: Duration = Duration::from_hours(14 * 24);

/// The default has no folder, and keeps nothing.
#[derive(Clone, Default)]
pub struct CompiledFiles {
    folder: Option<PathBuf>,
}

/// Where one lexicon is kept once it is compiled.
pub struct CompiledFile(Option<PathBuf>);

impl CompiledFiles {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    /// The file for a specification, and for the rows that `source` tells from all others.
    pub fn file(&self, source: &[&[u8]], spec: &Spec) -> CompiledFile {
        let mut hash = Sha256::new_with_prefix(format!("{:?}\n{}", build_stamp(), spec.spelling()));
        for part in source {
            hash.update(Sha256::digest(part));
        }
        let mut name = String::new();
        hash.finalize()[..16].iter().for_each(|byte| _ = write!(name, "{byte:02x}"));
        CompiledFile(self.folder.as_ref().map(|folder| folder.join(name).with_extension(EXTENSION)))
    }

    pub fn delete_unused(&self) {
        self.folder.iter().for_each(|folder| delete_unused(folder));
    }
}

impl CompiledFile {
    /// `None` if it is missing or damaged.
    pub fn read(&self) -> Option<Compiled> {
        let path = self.0.as_ref()?;
        _ = File::open(path).ok()?.set_modified(SystemTime::now());
        let (bytes, mut crc) = (fs::read(path).ok()?, Crc::new());
        let (contents, sum) = bytes.split_last_chunk()?;
        crc.update(contents);
        (crc.sum() == u32::from_le_bytes(*sum)).then(|| postcard::from_bytes(contents).ok())?
    }

    /// A failure only costs time at the next start, so it is logged and no more.
    pub fn write(&self, compiled: &Compiled) {
        if let Some(path) = &self.0
            && let Err(error) = write(path, compiled)
        {
            tracing::warn!(%error, "a compiled lexicon could not be kept; set CACHE_DIR to a writable folder");
        }
    }
}

fn write(path: &Path, compiled: &Compiled) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let file = tempfile::Builder::new().suffix(&format!(".{EXTENSION}")).tempfile_in(folder)?;
    let buffered =
        postcard::to_io(compiled, BufWriter::new(CrcWriter::new(&file))).map_err(io::Error::other)?;
    let sum = buffered.into_inner().map_err(io::IntoInnerError::into_error)?.crc().sum();
    // The checksum at its end is what tells a damaged file.
    io::Write::write_all(&mut &file, &sum.to_le_bytes())?;
    file.persist(path)?;
    delete_unused(folder);
    Ok(())
}

fn delete_unused(folder: &Path) {
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let about = |path: PathBuf| {
        let metadata = path.metadata().ok().filter(|_| path.extension() == Some(EXTENSION.as_ref()))?;
        Some((metadata.modified().ok()?, metadata.len(), path))
    };
    let (mut files, mut total): (Vec<_>, _) = (entries.filter_map(about).collect(), 0);
    files.sort_by_key(|&(opened, ..)| Reverse(opened));
    for (opened, bytes, path) in files {
        total += bytes;
        if total > MAX_BYTES || opened.elapsed().is_ok_and(|unused| unused > UNUSED_FOR) {
            _ = fs::remove_file(path);
        }
    }
}

/// Another build may fold, block or lay out words otherwise, so it does not read this one's files.
fn build_stamp() -> Option<(u64, SystemTime)> {
    let program = std::env::current_exe().ok()?.metadata().ok()?;
    Some((program.len(), program.modified().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magicword::import::{self, Options};
    use crate::magicword::lexicon::{Lexicon, Slurs};
    use crate::magicword::puzzle::Puzzle;

    fn compile(spec: &Spec) -> Compiled {
        let rows = "form\troot\tfeatures\tzipf\ncat\tcat\tsg\t5\ncats\tcat\tpl\t1.25\nté\tté\t\t3";
        let (table, _) = import::read(rows, &Options::default(), &|_| ()).unwrap();
        Compiled::new(table, spec, Slurs::Blocked, usize::MAX).unwrap()
    }

    #[test]
    fn a_file_serves_its_own_rows_and_spelling_and_no_others() {
        let (folder, spec) = (tempfile::tempdir().unwrap(), Spec::parse("ACCENTS: strip").unwrap());
        let files = CompiledFiles::new(Some(folder.path().join("new")));
        files.file(&[b"rows"], &spec).write(&compile(&spec));

        let scored = spec.clone().amend("LETTER: c=9").unwrap();
        let puzzle = |compiled: Compiled| {
            let lexicon = Lexicon::new(compiled.into(), scored.clone(), &[]);
            Puzzle::new("test", &lexicon, "cats/xxex/xxxx/xxxx".parse().unwrap())
        };
        let reopened = puzzle(files.file(&[b"rows"], &scored).read().unwrap());
        assert_eq!((reopened.words.len(), &reopened), (3, &puzzle(compile(&spec))));
        assert!(files.file(&[b"other rows"], &spec).read().is_none());
        assert!(files.file(&[b"rows"], &Spec::default()).read().is_none());
    }

    #[test]
    fn a_damaged_file_is_not_read_and_an_unused_one_is_deleted() {
        let (folder, spec) = (tempfile::tempdir().unwrap(), Spec::default());
        let files = CompiledFiles::new(Some(folder.path().into()));
        let file = files.file(&[], &spec);
        file.write(&compile(&spec));
        let (path, other) = (file.0.clone().unwrap(), folder.path().join("notes.txt"));
        let mut bytes = fs::read(&path).unwrap();
        bytes[40] ^= 1;
        fs::write(&path, bytes).unwrap();
        assert!(file.read().is_none());

        for path in [&path, &other] {
            File::create(path).unwrap().set_modified(SystemTime::now() - 2 * UNUSED_FOR).unwrap();
        }
        files.delete_unused();
        assert_eq!([path.exists(), other.exists()], [false, true]);
    }
}
