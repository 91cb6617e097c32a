//! The lexicons that a scope can play: its own, then the operator's, then those that come as files.

mod compiled_files;
mod compiler;
mod edits;
mod files;
mod preview;
mod uploads;

use std::collections::BTreeMap;
use std::sync::Arc;

use encoding_rs::Encoding;
use serde::Serialize;

pub use self::compiled_files::CompiledFiles;
use self::compiler::{Compiler, Rows};
pub use self::edits::{LexiconEdits, Uses, WordChange};
pub use self::files::{LexiconFiles, read_file};
pub use self::preview::{Preview, Problem};
pub use self::uploads::{Draft, LexiconUploads, Upload};
use super::slow::Queues;
use super::{Database, Error, Refusal, Result, blocking};
use crate::locale::{Locale, say};
use crate::magicword::import::Report;
use crate::magicword::lexicon::{Edit, Lexicon};
use crate::magicword::spec::{self, Spec};
use crate::store::{Scope, Venue, lexicons, settings};
use crate::text::folding::compose;
use crate::text::{punctuation, unpack};

pub const MAX_NAME: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    Shared,
    /// A shared lexicon with the scope's changes.
    Changed,
    Uploaded,
}

#[derive(Clone, Debug, Serialize)]
pub struct Listing {
    pub name: String,
    pub title: Option<String>,
    pub origin: Origin,
}

#[derive(Clone)]
pub struct OpenLexicon {
    pub name: String,
    pub lexicon: Arc<Lexicon>,
    pub edits: Vec<Edit>,
    /// Changes whenever the numbers of its roots do.
    pub numbering: String,
}

impl OpenLexicon {
    pub fn title(&self) -> &str {
        self.lexicon.spec.name.as_deref().unwrap_or(&self.name)
    }
}

/// All that a lexicon is made from.
struct Parts {
    name: String,
    rows: Rows,
    spec: Spec,
    edits: Vec<Edit>,
}

#[derive(Clone)]
pub struct Library {
    db: Database,
    pub(super) queues: Arc<Queues>,
    files: Arc<LexiconFiles>,
    compiler: Arc<Compiler>,
    pub max_rows: usize,
}

impl Library {
    pub(super) fn new(
        db: Database,
        queues: Arc<Queues>,
        files: LexiconFiles,
        compiled_files: CompiledFiles,
        max_rows: usize,
    ) -> Self {
        let compiler = Compiler::new(db.clone(), queues.clone(), compiled_files, max_rows).into();
        Self { db, queues, files: files.into(), compiler, max_rows }
    }

    pub async fn list(&self, scope: Scope) -> Result<Vec<Listing>> {
        let mut all: BTreeMap<_, _> =
            self.files.listings().map(|listing| (listing.name.clone(), listing)).collect();
        for row in lexicons::visible(&mut self.db.read().await?, scope, None).await?.into_iter().rev() {
            let origin = match row.table {
                _ if row.scope != scope => Origin::Shared,
                Some(_) => Origin::Uploaded,
                None => Origin::Changed,
            };
            let title = Spec::parse(&row.spec).ok().and_then(|spec| spec.name);
            all.insert(row.name.clone(), Listing { name: row.name, title, origin });
        }
        Ok(all.into_values().collect())
    }

    pub(super) fn has_file(&self, name: &str) -> bool {
        self.files.get(name).is_some()
    }

    /// Like `open`, with `None` for a lexicon that the scope does not have.
    pub async fn open_if_there(&self, scope: Scope, name: &str) -> Result<Option<OpenLexicon>> {
        match self.open(scope, name).await {
            Err(Error::Refused(Refusal::UnknownLexicon { .. })) => Ok(None),
            open => open.map(Some),
        }
    }

    /// A lexicon as a scope plays it. Only its first use is slow.
    pub async fn open(&self, scope: Scope, typed: &str) -> Result<OpenLexicon> {
        self.assemble(scope, self.parts(scope, typed).await?, usize::MAX).await
    }

    /// A lexicon's figures, with a sample grid.
    pub async fn preview(&self, scope: Scope, open: &OpenLexicon) -> Result<Preview> {
        let (name, lexicon) = (open.name.clone(), open.lexicon.clone());
        self.queues.grids.run(scope, move || Preview::new(&name, &lexicon, Report::default())).await?
    }

    pub(super) async fn delete_unused_files(&self) -> Result<()> {
        let files = self.compiler.files.clone();
        blocking(move || files.delete_unused()).await
    }

    /// Opens the lexicon that was named, or else the venue's usual one.
    pub async fn open_at(&self, venue: Venue, typed: Option<&str>) -> Result<OpenLexicon> {
        let settings = settings::load(&mut self.db.read().await?, venue).await?;
        self.open(venue.scope, typed.unwrap_or(settings.usual_lexicon())).await
    }

    /// A lexicon that everyone has, without any server's changes.
    pub(super) async fn open_built_in(&self, typed: &str) -> Result<OpenLexicon> {
        let name = stored_name(typed)?;
        if !self.has_file(&name) {
            return Err(Refusal::NotBuiltIn { name }.into());
        }
        self.open(Scope::Everyone, &name).await
    }

    /// Everyone's lexicon of a language, for checking spelling and finding roots, if there is one.
    pub async fn dictionary(&self, language: &str) -> Result<Option<Arc<Lexicon>>> {
        match self.open(Scope::Everyone, language).await {
            Err(Error::Refused(_)) => Ok(None),
            open => Ok(Some(open?.lexicon)),
        }
    }

    async fn parts(&self, scope: Scope, typed: &str) -> Result<Parts> {
        let unknown = || Refusal::UnknownLexicon { name: typed.chars().take(MAX_NAME).collect() };
        let name = stored_name(typed).map_err(|_| unknown())?;
        let db = &mut self.db.read().await?;
        let rows = lexicons::visible(db, scope, Some(&name)).await?;
        let file = self.files.get(&name);
        let source = match (rows.iter().find_map(|row| row.table), file) {
            (Some(table), _) => Rows::Upload(table),
            (None, Some(file)) => Rows::File { name: name.clone(), file: file.clone() },
            (None, None) => return Err(unknown().into()),
        };
        let (spec, edits) = match rows.first() {
            Some(row) => (Spec::parse(&row.spec)?, lexicons::edits(db, row.scope, &name).await?),
            None => (file.ok_or_else(unknown)?.spec()?, Vec::new()),
        };
        Ok(Parts { name, rows: source, spec, edits })
    }

    async fn assemble(&self, scope: Scope, parts: Parts, most_bytes: usize) -> Result<OpenLexicon> {
        let Parts { name, rows, spec, edits } = parts;
        let compiled = self.compiler.get(scope, &rows, &spec, most_bytes).await?;
        let table = if let Rows::Upload(table) = rows { table.0 } else { 0 };
        let numbering = format!("{table}/{}", compiled.index.table.root_count());
        Ok(OpenLexicon { name, lexicon: Lexicon::new(compiled, spec, &edits).into(), edits, numbering })
    }
}

/// The name of a lexicon, a deck or a set as it is stored: lower case, with hyphens for spaces.
pub fn stored_name(typed: &str) -> Result<String> {
    let name =
        compose(punctuation::trim(typed)).split_whitespace().collect::<Vec<_>>().join("-").to_lowercase();
    let fits = (1..=MAX_NAME).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    if fits { Ok(name) } else { Err(Refusal::BadName { most: MAX_NAME }.into()) }
}

/// Reads a specification file as UTF-8, or else in the lexicon's own encoding if one was named.
pub fn read_spec(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<Spec> {
    if bytes.len() > spec::MAX_BYTES {
        return Err(Refusal::BigSpec { kibibytes: spec::MAX_BYTES >> 10 }.into());
    }
    let encoding = encoding.filter(|_| std::str::from_utf8(bytes).is_err());
    Ok(Spec::parse(&unpack::decode(bytes, encoding).map_err(Error::SpecFile)?)?)
}

/// A specification file with a comment on each key, to edit and upload again.
pub fn commented(spec: &Spec, locale: Locale) -> String {
    spec.commented(|key| say!(locale, format!("key-{}", key.to_lowercase())))
}
