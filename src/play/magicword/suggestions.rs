//! Words and features to offer while an author types.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::sets;
use crate::magicword::lexicon::Lexicon;
use crate::play::library::Library;
use crate::play::{Database, Result, blocking};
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
        let start = lexicon.alphabet.encode(&lexicon.folding.fold(typed.trim()));
        blocking(move || {
            let mut words: Vec<_> = lexicon
                .words()
                .filter(|&word| !start.is_empty() && lexicon.letters(word).starts_with(&start))
                .collect();
            words.sort_by_cached_key(|&word| {
                (lexicon.letters(word).len() > start.len(), lexicon.rank(word), lexicon.letters(word).len())
            });
            let rows = words.iter().take(WORDS).flat_map(|&word| lexicon.analyses(word));
            let mut forms: Vec<_> = rows.map(|row| row.form.to_owned()).collect();
            forms.dedup();
            forms
        })
        .await
    }

    /// The features of a lexicon's rows, as players read them.
    pub async fn features(&self, venue: Venue, set: &str, lexicon: Option<&str>) -> Result<BTreeSet<String>> {
        let lexicon = self.lexicon(venue, set, lexicon).await?;
        blocking(move || {
            let cells: HashSet<_> = lexicon.table().rows().map(|row| row.features).collect();
            let readings: Vec<_> = cells.into_iter().map(|cell| lexicon.spec.describe(cell)).collect();
            let parts = readings.iter().flat_map(|reading| reading.split(", ").chain([reading.as_str()]));
            parts.filter(|part| !part.is_empty()).map(str::to_owned).collect()
        })
        .await
    }

    /// The set's lexicon if the set exists, or else the one that is named, or else the usual one.
    async fn lexicon(&self, venue: Venue, set: &str, named: Option<&str>) -> Result<Arc<Lexicon>> {
        let set = sets::find(&self.db, venue.scope, set).await.ok().flatten();
        Ok(self.library.open_at(venue, set.as_ref().map(|set| set.lexicon.as_str()).or(named)).await?.lexicon)
    }
}
