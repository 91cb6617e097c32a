//! The lexicons that come as files: built in, or found in a folder.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::compiled_files::{CompiledFile, CompiledFiles};
use super::{Listing, Origin, read_spec, stored_name};
use crate::magicword::import::{self, Options};
use crate::magicword::lexicon::{Compiled, Lexicon, Slurs, Table};
use crate::magicword::spec::Spec;
use crate::play::{Error, Result};
use crate::text::limits::too_big;

const EXTENSIONS: [&str; 11] =
    ["tsv", "csv", "txt", "xlsx", "xls", "ods", "conllu", "oxt", "gz", "zst", "zip"];
/// Of a file that the operator names.
const MAX_FILE: usize = 256 << 20;

/// Embeds a lexicon in the binary.
macro_rules! built_in {
    ($code:literal) => {
        built_in!($code, Some(built_in!(file $code, ".freq.zst")))
    };
    ($code:literal, $frequencies:expr) => {
        ($code, LexiconFile {
            rows: built_in!(file $code, ".tsv.zst"),
            frequencies: $frequencies,
            meanings: Some(built_in!(file "meanings/", $code, ".tsv")),
            spec: Some(built_in!(file $code, ".spec")),
            parsed_spec: OnceLock::new(),
        })
    };
    (file $($part:literal),*) => {
        Source::BuiltIn(include_bytes!(concat!("../../../lexicons/", $($part),*)))
    };
}

/// Spanish and Galician are under the GPL, so they are left out unless the build asks for them.
fn built_in() -> BTreeMap<String, LexiconFile> {
    let all = [
        built_in!("en"),
        built_in!("fr"),
        built_in!("it"),
        built_in!("de"),
        built_in!("ru"),
        #[cfg(feature = "gpl-lexicons")]
        built_in!("es"),
        #[cfg(feature = "gpl-lexicons")]
        built_in!("gl", None),
    ];
    all.map(|(code, lexicon)| (code.to_owned(), lexicon)).into()
}

enum Source {
    BuiltIn(&'static [u8]),
    File(PathBuf),
}

impl Source {
    fn bytes(&self) -> Result<Cow<'static, [u8]>> {
        match self {
            Self::BuiltIn(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::File(path) => read_file(path).map(Cow::Owned),
        }
    }
}

/// One lexicon's rows, with the files that may lie beside them.
pub struct LexiconFile {
    rows: Source,
    frequencies: Option<Source>,
    meanings: Option<Source>,
    spec: Option<Source>,
    parsed_spec: OnceLock<Spec>,
}

impl LexiconFile {
    pub fn spec(&self) -> Result<Spec> {
        match (self.parsed_spec.get(), &self.spec) {
            (Some(parsed), _) => Ok(parsed.clone()),
            (None, None) => Ok(Spec::default()),
            (None, Some(source)) => {
                let spec = read_spec(&source.bytes()?, None)?;
                Ok(self.parsed_spec.get_or_init(|| spec).clone())
            }
        }
    }

    /// The lexicon as the bot plays it, for a program that has no `Library`.
    pub fn open(&self, spec: Spec, kept: &CompiledFiles, max_rows: usize) -> Result<Lexicon> {
        let file = self.compiled_file(kept, &spec)?;
        let compiled = match file.read() {
            Some(compiled) => compiled,
            None => Compiled::new(self.table(max_rows)?, &spec, Slurs::Blocked, usize::MAX)
                .inspect(|compiled| file.write(compiled))?,
        };
        Ok(Lexicon::new(compiled.into(), spec, &[]))
    }

    pub(super) fn compiled_file(&self, kept: &CompiledFiles, spec: &Spec) -> Result<CompiledFile> {
        let bytes = |source: &Option<Source>| source.as_ref().map_or(Ok(Cow::default()), Source::bytes);
        Ok(kept.file(&[&self.rows.bytes()?, &bytes(&self.frequencies)?, &bytes(&self.meanings)?], spec))
    }

    pub fn table(&self, max_rows: usize) -> Result<Table> {
        // The operator's own files may be twice as large as an upload.
        let options = Options { max_rows: max_rows.max(2 * import::MAX_ROWS), ..Options::default() }
            .in_language_of(&self.spec()?);
        let read = |source: &Source| {
            let (table, report) = import::read(source.bytes()?, &options, &|_| ())?;
            if let (Source::File(path), 1..) = (source, report.left_out_count) {
                tracing::warn!(
                    "{} rows of {} are left out; `lexicon check` on it lists them",
                    report.left_out_count,
                    path.display()
                );
            }
            Ok::<_, Error>(table)
        };
        let mut table = read(&self.rows)?;
        if let Some(frequencies) = &self.frequencies {
            let listed = read(frequencies)?;
            let known: HashMap<_, _> =
                listed.rows().filter_map(|row| Some((row.form, row.frequency?))).collect();
            table.add_frequencies(|form| known.get(form).copied());
        }
        if let Some(meanings) = self.meanings.as_ref().filter(|_| !table.meanings.are_columns) {
            table.meanings = import::meanings::read(&meanings.bytes()?)?;
        }
        Ok(table)
    }
}

pub struct LexiconFiles(BTreeMap<String, Arc<LexiconFile>>);

impl LexiconFiles {
    /// The built-in lexicons, and each `NAME.tsv` or the like in a folder, which wins over them.
    /// Beside it may lie `NAME.spec`, `NAME.freq.zst` and `meanings/NAME.tsv`.
    pub fn scan(folder: &Path) -> Self {
        let mut lexicons = built_in();
        let mut paths: Vec<_> =
            folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        paths.sort();
        for path in paths {
            let file = path.file_name().and_then(|file| file.to_str()).unwrap_or_default();
            let Some((stem, extensions)) = file.split_once('.') else { continue };
            let Ok(name) = stored_name(stem) else { continue };
            if extensions.split('.').all(|extension| EXTENSIONS.contains(&extension.to_lowercase().as_str()))
            {
                let beside = |end| {
                    Some(folder.join(format!("{stem}.{end}"))).filter(|path| path.is_file()).map(Source::File)
                };
                let (frequencies, spec) = (beside("freq.zst").or_else(|| beside("freq")), beside("spec"));
                let file = LexiconFile {
                    rows: Source::File(path),
                    frequencies,
                    meanings: None,
                    spec,
                    parsed_spec: OnceLock::new(),
                };
                lexicons.insert(name, file);
            }
        }
        for (name, lexicon) in &mut lexicons {
            let path = folder.join("meanings").join(format!("{name}.tsv"));
            if path.is_file() {
                lexicon.meanings = Some(Source::File(path));
            }
        }
        Self(lexicons.into_iter().map(|(name, lexicon)| (name, lexicon.into())).collect())
    }

    pub fn get(&self, name: &str) -> Option<&Arc<LexiconFile>> {
        self.0.get(name)
    }

    pub fn listings(&self) -> impl Iterator<Item = Listing> {
        self.all().map(|(name, lexicon)| Listing {
            name: name.to_owned(),
            title: lexicon.spec().ok().and_then(|spec| spec.name),
            origin: Origin::Shared,
        })
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &LexiconFile)> {
        self.0.iter().map(|(name, lexicon)| (name.as_str(), &**lexicon))
    }
}

/// Reads a file, unless it is too large to hold.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |cause| Error::File { path: path.display().to_string(), cause };
    if path.metadata().map_err(unreadable)?.len() > MAX_FILE as u64 {
        return Err(too_big(MAX_FILE).into());
    }
    std::fs::read(path).map_err(unreadable)
}
