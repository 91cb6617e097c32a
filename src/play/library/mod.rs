//! The lexicons that a server can play: its own, then the operator's, then those on the shelf.

mod edit;
mod preview;
mod shelf;
mod upload;

use std::collections::BTreeMap;
use std::sync::Arc;

use encoding_rs::Encoding;
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};
use tokio::sync::Semaphore;

pub use self::edit::WordChange;
pub use self::preview::{Preview, Problem};
pub use self::shelf::{Shelf, Volume, read_file};
pub use self::upload::{Draft, Upload};
use super::{Error, Play, Refusal, Result, blocking};
use crate::locale::{Locale, say};
use crate::magicword::import;
use crate::magicword::lexicon::{Filter, Lexicon, Row, Table};
use crate::magicword::spec::{self, Spec};
use crate::magicword::spelling::compose;
use crate::store::lexicons::Edit;
use crate::store::{self, Id, ServerId};

pub const DEFAULT_LEXICON: &str = "en";
pub const MAX_NAME: usize = 32;
/// How much memory the loaded lexicons may hold together.
const CACHE_BYTES: u64 = 400 << 20;

#[derive(Clone)]
struct Scale;

impl Weighter<String, Arc<Lexicon>> for Scale {
    fn weight(&self, _: &String, lexicon: &Arc<Lexicon>) -> u64 {
        // The largest lexicon must still fit, or it would be loaded for every grid.
        (lexicon.weight() as u64 + (1 << 20)).min(CACHE_BYTES * 3 / 4)
    }
}

pub struct Library {
    pub shelf: Shelf,
    pub max_rows: usize,
    /// By name and revision, so that an edit through any process is a miss.
    cache: Cache<String, Arc<Lexicon>, Scale>,
    /// One import at a time leaves the other cores to players, and bounds the memory.
    pub(super) importing: Semaphore,
}

impl Library {
    pub fn new(shelf: Shelf, max_rows: usize) -> Self {
        let options =
            OptionsBuilder::new().shards(1).estimated_items_capacity(32).weight_capacity(CACHE_BYTES).build();
        let options = options.expect("both capacities are set");
        let cache =
            Cache::with_options(options, Scale, DefaultHashBuilder::default(), DefaultLifecycle::default());
        Self { shelf, max_rows, cache, importing: Semaphore::new(1) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    Shared,
    /// A shared lexicon with the server's changes.
    Changed,
    Uploaded,
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub name: String,
    pub title: Option<String>,
    pub origin: Origin,
}

/// A loaded lexicon.
pub struct Open {
    pub name: String,
    pub lexicon: Arc<Lexicon>,
    pub edits: Vec<Edit>,
    /// Changes whenever the numbers of its roots do.
    pub numbering: String,
}

impl Open {
    pub fn title(&self) -> &str {
        self.lexicon.spec.name.as_deref().unwrap_or(&self.name)
    }
}

/// All that a lexicon is made from.
struct Recipe {
    name: String,
    table: Option<Id>,
    spec: Spec,
    edits: Vec<Edit>,
    revision: String,
}

impl Play {
    pub async fn lexicons(&self, server: ServerId) -> Result<Vec<Listing>> {
        let mut all: BTreeMap<_, _> =
            self.library.shelf.listings().map(|listing| (listing.name.clone(), listing)).collect();
        for stored in self.store.read().await?.lexicons(server, None).await?.into_iter().rev() {
            let origin = match stored.table {
                _ if stored.server != server => Origin::Shared,
                Some(_) => Origin::Uploaded,
                None => Origin::Changed,
            };
            let title = Spec::parse(&stored.spec).ok().and_then(|spec| spec.name);
            all.insert(stored.name.clone(), Listing { name: stored.name, title, origin });
        }
        Ok(all.into_values().collect())
    }

    /// Loads a lexicon, or finds it loaded.
    pub async fn open_lexicon(&self, server: ServerId, typed: &str) -> Result<Open> {
        let recipe = self.recipe(server, typed).await?;
        let lexicon = self.library.cache.get_or_insert_async(&recipe.revision, self.cook(&recipe)).await?;
        let numbering = format!("{}/{}", recipe.table.unwrap_or(Id(0)), lexicon.table().root_count());
        Ok(Open { name: recipe.name, lexicon, edits: recipe.edits, numbering })
    }

    /// The shared lexicon of a language, for spelling and roots, if there is one.
    pub async fn dictionary(&self, language: &str) -> Result<Option<Arc<Lexicon>>> {
        match self.open_lexicon(ServerId::OPERATOR, language).await {
            Err(Error::Refused(_)) => Ok(None),
            open => Ok(Some(open?.lexicon)),
        }
    }

    async fn recipe(&self, server: ServerId, typed: &str) -> Result<Recipe> {
        let unknown = || Refusal::UnknownLexicon { name: typed.chars().take(MAX_NAME).collect() };
        let name = name(typed).map_err(|_| unknown())?;
        let mut db = self.store.read().await?;
        let stored = db.lexicons(server, Some(&name)).await?;
        let (table, volume) = (stored.iter().find_map(|row| row.table), self.library.shelf.get(&name));
        let (spec, edits) = match (stored.first(), volume) {
            (Some(row), _) if table.is_some() || volume.is_some() => {
                (Spec::parse(&row.spec)?, db.edits(row.server, &name).await?)
            }
            (_, Some(volume)) => (volume.spec()?, Vec::new()),
            _ => return Err(unknown().into()),
        };
        let revision = stored.iter().fold(name.clone(), |key, row| format!("{key}/{}", row.revision));
        Ok(Recipe { name, table, spec, edits, revision })
    }

    async fn cook(&self, recipe: &Recipe) -> Result<Arc<Lexicon>> {
        let stored = match recipe.table {
            Some(id) => Some(self.store.read().await?.lexicon_table(id).await?),
            None => None,
        };
        let (volume, max_rows) = (self.library.shelf.get(&recipe.name).cloned(), self.library.max_rows);
        let (spec, edits) = (recipe.spec.clone(), recipe.edits.clone());
        blocking(move || {
            let table = match (stored, volume) {
                (Some(bytes), _) => unpack(&bytes)?,
                (None, volume) => volume.ok_or(Refusal::Gone)?.table(max_rows)?,
            };
            Ok(Arc::new(build(table, spec, &edits)?))
        })
        .await?
    }
}

/// A lexicon as the bot plays it: with a server's edits, and without slurs.
pub fn build(table: Table, spec: Spec, edits: &[Edit]) -> Result<Lexicon> {
    let mut table = table.without_shouting(&spec.spelling());
    // An admin adds a word because it is wanted, so it is not obscure.
    let frequency = table.has_frequencies().then_some(3.0);
    for Edit { form, root, features, .. } in edits.iter().filter(|edit| !edit.banned) {
        table.push(Row { form, root, features, frequency, ..Row::default() });
    }
    let banned = edits.iter().filter(|edit| edit.banned).map(|edit| edit.form.clone()).collect();
    Ok(Lexicon::new(table, spec, &Filter { slurs: true, banned })?)
}

/// A lexicon's name as it is stored: lower case, with hyphens for spaces.
pub fn name(typed: &str) -> Result<String> {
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
    Ok(Spec::parse(&import::decode(bytes, encoding).map_err(Error::SpecFile)?)?)
}

/// A specification file with a comment on each key, to edit and upload again.
pub fn commented(spec: &Spec, locale: Locale) -> String {
    spec.commented(|key| say!(locale, format!("key-{}", key.to_lowercase())))
}

fn pack(table: &Table) -> Vec<u8> {
    let mut text = Vec::new();
    let written = crate::magicword::lexicon::table::write(table.rows(), &mut text);
    written.and_then(|()| zstd::encode_all(text.as_slice(), 3)).expect("memory is writable")
}

fn unpack(bytes: &[u8]) -> Result<Table> {
    let text = zstd::Decoder::new(bytes).and_then(std::io::read_to_string);
    Ok(Table::parse(&text.map_err(|cause| store::Error::Corrupt(cause.into()))?))
}
