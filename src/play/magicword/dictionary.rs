//! Looking a word up.

use indexmap::IndexSet;
use serde::Serialize;

use crate::magicword::analysis::{self, Analysis};
use crate::play::library::{Library, OpenLexicon};
use crate::play::{Caller, Database, Refusal, Result, blocking};
use crate::store::{learners, players, settings};
use crate::text::folding::compose;
use crate::text::{excerpt, punctuation};

const MAX_READINGS: usize = 4;
const MAX_FORMS: usize = 6;

#[derive(Serialize)]
pub struct Definition {
    pub lexicon: String,
    pub title: String,
    pub language: String,
    /// Never empty. The likeliest comes first, and the rest is about that one.
    pub readings: Vec<Analysis>,
    pub forms: Vec<Analysis>,
    pub link: Option<String>,
}

pub struct Dictionary {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
}

impl Dictionary {
    /// Looks in the lexicon that is named, or else in the first of the usual ones that has the word.
    pub async fn define(&self, caller: Caller, lexicon: Option<&str>, typed: &str) -> Result<Definition> {
        let all = match lexicon {
            Some(name) => vec![self.library.open(caller.venue.scope, name).await?],
            None => self.usual_lexicons(caller).await?,
        };
        let typed = compose(typed).into_owned();
        blocking(move || {
            // An article or a phone's punctuation may stand around the word.
            let parts = typed.split(|c: char| c.is_whitespace() || "'’".contains(c));
            let word = parts.map(punctuation::trim).rfind(|word| !word.is_empty());
            let mut spellings = [typed.trim(), punctuation::trim(&typed)].into_iter().chain(word);
            spellings.find_map(|word| all.iter().find_map(|open| define(open, word))).ok_or_else(|| {
                let similar =
                    all.first().zip(word).map(|(open, word)| open.lexicon.similar_words(word).join(", "));
                let similar =
                    similar.filter(|similar| !similar.is_empty()).unwrap_or_else(|| "none".to_owned());
                Refusal::NoSuchWord { word: excerpt(&typed), similar }.into()
            })
        })
        .await?
    }

    /// The channel's own, then the one that the caller learns, then the server's.
    async fn usual_lexicons(&self, caller: Caller) -> Result<Vec<OpenLexicon>> {
        let mut db = self.db.read().await?;
        let settings = settings::load(&mut db, caller.venue).await?;
        let learnt = match players::find(&mut db, caller.user).await? {
            Some(player) => learners::find(&mut db, player, None).await?.map(|row| row.lexicon),
            None => None,
        };
        drop(db);
        let (names, mut all) = ([settings.channel_lexicon, learnt, Some(settings.lexicon)], Vec::new());
        for name in names.into_iter().flatten().collect::<IndexSet<_>>() {
            all.extend(self.library.open_if_there(caller.venue.scope, &name).await?);
        }
        Ok(all)
    }
}

fn define(open: &OpenLexicon, typed: &str) -> Option<Definition> {
    let (lexicon, mut readings) = (&open.lexicon, analysis::of_typed(&open.lexicon, typed));
    let first = readings.first()?.clone();
    // Beside a reading that has a meaning, those without are rare ones.
    readings.retain(|other| first.meaning.is_none() || other.meaning.is_some());
    readings.truncate(MAX_READINGS);
    let mut forms = analysis::other_forms(lexicon, &first);
    forms.sort_by_key(|form| !form.is_root());
    forms.truncate(MAX_FORMS);
    Some(Definition {
        lexicon: open.name.clone(),
        title: open.title().to_owned(),
        language: lexicon.spec.language().unwrap_or_default().to_owned(),
        link: lexicon.spec.definition_url.as_ref().map(|url| url.replace("{root}", &first.root)),
        readings,
        forms,
    })
}
