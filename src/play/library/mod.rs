//! The lexicons that a scope can play: its own, then the operator's, then those that come as files.

mod edits;
mod files;
mod preview;
mod uploads;

use std::collections::BTreeMap;
use std::sync::Arc;

use encoding_rs::Encoding;
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};
use serde::Serialize;

pub use self::edits::{LexiconEdits, WordChange};
pub use self::files::{LexiconFiles, read_file};
pub use self::preview::{Preview, Problem};
pub use self::uploads::{Draft, LexiconUploads, Upload};
use super::{Database, Error, Refusal, Result, blocking};
use crate::locale::{Locale, say};
use crate::magicword::lexicon::{Filter, Lexicon, Row, Table, table};
use crate::magicword::spec::{self, Spec};
use crate::store::lexicons::{self, Edit};
use crate::store::{self, Id, Scope, Venue, settings};
use crate::text::folding::compose;
use crate::text::unpack;

pub const MAX_NAME: usize = 32;
/// How much memory the loaded lexicons may hold together.
const CACHE_BYTES: u64 = 400 << 20;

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

/// All that a lexicon is compiled from.
struct Parts {
    name: String,
    /// `None` if its rows come from a file.
    table: Option<Id>,
    spec: Spec,
    edits: Vec<Edit>,
    /// Its name and revisions, so that an edit through any process misses the cache.
    cache_key: String,
}

#[derive(Clone)]
struct ByMemory;

impl Weighter<String, Arc<Lexicon>> for ByMemory {
    fn weight(&self, _: &String, lexicon: &Arc<Lexicon>) -> u64 {
        // The largest lexicon must still fit, or it would be loaded for every grid.
        (lexicon.size_in_bytes() as u64 + (1 << 20)).min(CACHE_BYTES * 3 / 4)
    }
}

#[derive(Clone)]
pub struct Library {
    db: Database,
    files: Arc<LexiconFiles>,
    pub max_rows: usize,
    cache: Arc<Cache<String, Arc<Lexicon>, ByMemory>>,
}

impl Library {
    pub(super) fn new(db: Database, files: LexiconFiles, max_rows: usize) -> Self {
        let options =
            OptionsBuilder::new().shards(1).estimated_items_capacity(32).weight_capacity(CACHE_BYTES).build();
        let options = options.expect("both capacities are set");
        let cache = Cache::with_options(
            options,
            ByMemory,
            DefaultHashBuilder::default(),
            DefaultLifecycle::default(),
        );
        Self { db, files: Arc::new(files), max_rows, cache: Arc::new(cache) }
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

    /// Loads a lexicon, or finds it loaded.
    pub async fn open(&self, scope: Scope, typed: &str) -> Result<OpenLexicon> {
        let parts = self.parts(scope, typed).await?;
        let lexicon = self.cache.get_or_insert_async(&parts.cache_key, self.compile(&parts)).await?;
        let numbering = format!("{}/{}", parts.table.unwrap_or(Id(0)), lexicon.table().root_count());
        Ok(OpenLexicon { name: parts.name, lexicon, edits: parts.edits, numbering })
    }

    /// Opens the lexicon that was named, or else the venue's usual one.
    pub async fn open_at(&self, venue: Venue, typed: Option<&str>) -> Result<OpenLexicon> {
        let settings = settings::load(&mut self.db.read().await?, venue).await?;
        self.open(venue.scope, typed.unwrap_or(settings.usual_lexicon())).await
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
        let (table, file) = (rows.iter().find_map(|row| row.table), self.files.get(&name));
        let (spec, edits) = match (rows.first(), file) {
            (Some(row), _) if table.is_some() || file.is_some() => {
                (Spec::parse(&row.spec)?, lexicons::edits(db, row.scope, &name).await?)
            }
            (_, Some(file)) => (file.spec()?, Vec::new()),
            _ => return Err(unknown().into()),
        };
        let cache_key = rows.iter().fold(name.clone(), |key, row| format!("{key}/{}", row.revision));
        Ok(Parts { name, table, spec, edits, cache_key })
    }

    async fn compile(&self, parts: &Parts) -> Result<Arc<Lexicon>> {
        let stored = match parts.table {
            Some(id) => Some(lexicons::table(&mut self.db.read().await?, id).await?),
            None => None,
        };
        let (file, max_rows) = (self.files.get(&parts.name).cloned(), self.max_rows);
        let (spec, edits) = (parts.spec.clone(), parts.edits.clone());
        blocking(move || {
            let table = match stored {
                Some(bytes) => decompress(&bytes)?,
                None => file.ok_or(Refusal::Gone)?.table(max_rows)?,
            };
            Ok(Arc::new(build(table, spec, &edits)?))
        })
        .await?
    }
}

/// A lexicon as the bot plays it: with a scope's edits, and without slurs.
pub fn build(table: Table, spec: Spec, edits: &[Edit]) -> Result<Lexicon> {
    let mut table = table.without_all_capitals(&spec.folding());
    // An admin adds a word because it is wanted, so it is not obscure.
    let frequency = table.has_frequencies().then_some(3.0);
    for Edit { form, root, features, .. } in edits.iter().filter(|edit| !edit.banned) {
        table.push(Row { form, root, features, frequency, ..Row::default() });
    }
    let banned = edits.iter().filter(|edit| edit.banned).map(|edit| edit.form.clone()).collect();
    Ok(Lexicon::new(table, spec, &Filter { slurs: true, banned })?)
}

/// The name of a lexicon, a deck or a set as it is stored: lower case, with hyphens for spaces.
pub fn stored_name(typed: &str) -> Result<String> {
    let name = compose(typed).split_whitespace().collect::<Vec<_>>().join("-").to_lowercase();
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

fn compress(table: &Table) -> Vec<u8> {
    let mut text = Vec::new();
    let written = table::write(table.rows(), &mut text);
    written.and_then(|()| zstd::encode_all(text.as_slice(), 3)).expect("memory is writable")
}

fn decompress(bytes: &[u8]) -> Result<Table> {
    let text = zstd::Decoder::new(bytes).and_then(std::io::read_to_string);
    Ok(Table::parse(&text.map_err(|cause| store::Error::Corrupt(cause.into()))?))
}
