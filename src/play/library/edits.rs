//! Changing a lexicon without a new upload. Running games hold their own copy of all they need.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{Library, Parts, Preview, build, stored_name};
use crate::magicword::import::Report;
use crate::magicword::lexicon::{Row, Table};
use crate::magicword::spec::{self, Spec};
use crate::play::{Database, Error, Refusal, Result, blocking};
use crate::store::Scope;
use crate::store::lexicons::{self, Edit};
use crate::store::settings::{self, Setting};
use crate::text::folding::compose;

const MAX_EDITS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum WordChange {
    Add,
    Ban,
    /// Takes back an addition or a ban.
    Reset,
}

pub struct LexiconEdits {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) imports: Arc<Semaphore>,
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
        let permit = self.imports.acquire().await;
        let (name, lexicon) = (parts.name.clone(), self.library.compile(&parts).await?);
        let preview = blocking(move || Preview::new(&name, &lexicon, Report::default())).await??;
        drop(permit);

        // The lines are applied again under the lock, so that another's change meanwhile is kept.
        let mut tx = self.db.write().await?;
        let spec = amend(Spec::parse(&lexicons::lock(&mut tx, scope, &parts.name, &old).await?)?)?;
        lexicons::update(&mut tx, scope, &parts.name, &spec.to_string(), None).await?;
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
        let tidy = |text: &str| compose(text).split_whitespace().collect::<Vec<_>>().join(" ");
        let (form, features) = (tidy(row.form), tidy(row.features));
        let root = Some(tidy(row.root)).filter(|root| !root.is_empty()).unwrap_or_else(|| form.clone());
        if change == WordChange::Add {
            let mut alone = Table::default();
            alone.push(Row { form: &form, root: &root, ..Row::default() });
            if let Some((_, reason)) = build(alone, spec.clone(), &[])?.unplayable().next() {
                return Err(Error::Word(reason.clone()));
            }
        }
        if change != WordChange::Reset && edits.len() >= MAX_EDITS {
            return Err(Refusal::TooManyEdits { most: MAX_EDITS }.into());
        }

        let mut tx = self.db.write().await?;
        lexicons::lock(&mut tx, scope, &name, &spec.to_string()).await?;
        let folding = spec.folding();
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
