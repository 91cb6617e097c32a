//! Changing a lexicon without a new upload. Running games hold their own copy of all they need.

use super::{Library, Parts, Preview, stored_name};
use crate::magicword::import::Options;
use crate::magicword::lexicon::{Edit, Row, Unplayable};
use crate::magicword::spec::{self, Spec};
use crate::play::{Database, Error, Refusal, Result};
use crate::store::settings::{self, Setting};
use crate::store::{ChannelId, Scope, lexicons, schedules, sets};
use crate::text::folding::compose;
use crate::text::punctuation;

const MAX_EDITS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum WordChange {
    Add,
    Ban,
    /// Takes back an addition or a ban.
    Reset,
}

/// What depends on a lexicon.
#[derive(Default, PartialEq)]
pub struct Uses {
    /// The channels whose schedules name it.
    pub schedules: Vec<ChannelId>,
    pub sets: Vec<String>,
    /// Whether the scope, or one of its channels, plays it when none is named.
    pub is_usual: bool,
}

pub struct LexiconEdits {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
}

impl LexiconEdits {
    /// Applies specification lines, on top of a whole new specification if one is given.
    /// A change that leaves nothing to play is refused.
    pub async fn amend_spec(
        &self,
        scope: Scope,
        typed: &str,
        whole: Option<Spec>,
        lines: &str,
    ) -> Result<Preview> {
        let amend = |spec: Spec| -> Result<Spec> {
            let spec = whole.clone().unwrap_or(spec).amend(lines)?;
            if spec.to_string().len() > spec::MAX_BYTES {
                return Err(Refusal::BigSpec { kibibytes: spec::MAX_BYTES >> 10 }.into());
            }
            Ok(spec)
        };
        let parts = self.library.parts(scope, typed).await?;
        let old = parts.spec.to_string();
        let parts = Parts { spec: amend(parts.spec)?, ..parts };
        // A new spelling means compiling the rows again, which takes as much memory as an upload.
        let slot = self.library.queues.files.enter(scope).await?;
        let most_bytes = Options { max_rows: self.library.max_rows, ..Options::default() }.max_held();
        let open = self.library.assemble(scope, parts, most_bytes).await?;
        drop(slot);
        let preview = self.library.preview(scope, &open).await?;

        // The lines are applied again under the lock, so that another's change meanwhile is kept.
        let mut tx = self.db.write().await?;
        let spec = amend(Spec::parse(&lexicons::lock(&mut tx, scope, &open.name, &old).await?)?)?;
        lexicons::update(&mut tx, scope, &open.name, &spec.to_string(), None).await?;
        tx.commit().await?;
        Ok(preview)
    }

    /// Adds, bans or resets a word, and returns the lexicon's name.
    pub async fn change_word(
        &self,
        scope: Scope,
        typed: &str,
        change: WordChange,
        row: Row<'_>,
    ) -> Result<String> {
        let Parts { name, spec, edits, .. } = self.library.parts(scope, typed).await?;
        let folding = spec.folding();
        // A rule may give a sign a place in a word.
        let without_stop = |typed| {
            let bare = punctuation::trim(typed);
            let signs = typed.replacen(bare, "", 1);
            if signs.chars().any(|sign| folding.produces(&sign.to_string())) { typed } else { bare }
        };
        let tidy = |text: &str| compose(text).split_whitespace().collect::<Vec<_>>().join(" ");
        let (form, features) = (tidy(without_stop(row.form)), tidy(row.features));
        let root = Some(tidy(without_stop(row.root)))
            .filter(|root| !root.is_empty())
            .unwrap_or_else(|| form.clone());
        if change == WordChange::Add {
            match self.library.open(scope, typed).await?.lexicon.playable(&form, &root) {
                // Adding a word lifts its ban.
                Ok(_) | Err(Unplayable::Banned) => {}
                Err(reason) => return Err(Error::Word(reason)),
            }
        }
        if change != WordChange::Reset && edits.len() >= MAX_EDITS {
            return Err(Refusal::TooManyEdits { most: MAX_EDITS }.into());
        }

        let mut tx = self.db.write().await?;
        lexicons::lock(&mut tx, scope, &name, &spec.to_string()).await?;
        let same_word = edits.iter().filter(|edit| folding.fold(&edit.form) == folding.fold(&form));
        // A word can be added under several roots. Any other change replaces the earlier ones.
        for edit in same_word.filter(|edit| edit.banned || change != WordChange::Add) {
            lexicons::remove_edits(&mut tx, scope, &name, &edit.form).await?;
        }
        if change != WordChange::Reset {
            let edit = Edit { form, root, features, banned: change == WordChange::Ban };
            lexicons::add_edit(&mut tx, scope, &name, &edit).await?;
        }
        tx.commit().await?;
        Ok(name)
    }

    /// What would be left without a lexicon. Nothing is, if a shared one of that name would take its place.
    pub async fn uses(&self, scope: Scope, typed: &str) -> Result<Uses> {
        let (name, db) = (stored_name(typed)?, &mut self.db.read().await?);
        let rows = lexicons::visible(db, scope, Some(&name)).await?;
        if self.library.has_file(&name) || !matches!(&rows[..], [own] if own.scope == scope) {
            return Ok(Uses::default());
        }
        let is_it = |named: &Option<String>| {
            named.as_deref().is_some_and(|it| stored_name(it).is_ok_and(|it| it == name))
        };
        let schedules =
            schedules::all(db, scope).await?.into_iter().filter(|row| is_it(&row.schedule.terms.lexicon));
        Ok(Uses {
            schedules: schedules.map(|row| row.venue.channel).collect(),
            sets: sets::built_on(db, scope, &name).await?,
            is_usual: settings::is_set_anywhere(db, scope, &Setting::Lexicon(name)).await?,
        })
    }

    /// Removes a scope's upload, or its changes to a shared lexicon.
    pub async fn remove(&self, scope: Scope, typed: &str) -> Result<()> {
        let (name, mut tx) = (stored_name(typed)?, self.db.write().await?);
        if !lexicons::remove(&mut tx, scope, &name).await? {
            return Err(Refusal::NotRemovable { name }.into());
        }
        if self.library.files.get(&name).is_none()
            && lexicons::visible(&mut tx, scope, Some(&name)).await?.is_empty()
        {
            settings::unset_everywhere(&mut tx, scope, &Setting::Lexicon(name)).await?;
        }
        lexicons::delete_unused(&mut tx, self.db.now()).await?;
        tx.commit().await
    }
}
