//! Words and features to offer while an author types.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::sets;
use crate::magicword::lexicon::Lexicon;
use crate::play::library::Library;
use crate::play::{Database, Result};
use crate::store::Venue;

const WORDS: usize = 25;

pub struct Suggestions {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
}

impl Suggestions {
    /// Words that start as typed, the commonest first.
    pub async fn words(
        &self,
        venue: Venue,
        set: &str,
        lexicon: Option<&str>,
        typed: &str,
    ) -> Result<Vec<String>> {
        let lexicon = self.lexicon(venue, set, lexicon).await?;
        Ok(lexicon.completions(typed.trim(), WORDS).into_iter().map(str::to_owned).collect())
    }

    /// The features of a lexicon's rows, as players read them.
    pub async fn features(&self, venue: Venue, set: &str, lexicon: Option<&str>) -> Result<BTreeSet<String>> {
        let readings: Vec<_> = self.lexicon(venue, set, lexicon).await?.readings().collect();
        let parts = readings.iter().flat_map(|reading| reading.split(", ").chain([reading.as_str()]));
        let distinct: BTreeSet<_> = parts.filter(|part| !part.is_empty()).collect();
        Ok(distinct.into_iter().map(str::to_owned).collect())
    }

    /// The set's lexicon if the set exists, or else the one that is named, or else the usual one.
    async fn lexicon(&self, venue: Venue, set: &str, named: Option<&str>) -> Result<Arc<Lexicon>> {
        let set = sets::find(&self.db, venue.scope, set).await.ok().flatten();
        Ok(self.library.open_at(venue, set.as_ref().map(|set| set.lexicon.as_str()).or(named)).await?.lexicon)
    }
}
