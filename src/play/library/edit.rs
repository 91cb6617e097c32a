//! Changing a lexicon without a new upload. Running games hold their own copy of all they need.

use super::{Preview, Recipe, name};
use crate::magicword::import::Report;
use crate::magicword::lexicon::{Row, Table};
use crate::magicword::spec::{self, Spec};
use crate::magicword::spelling::compose;
use crate::play::{Error, Play, Refusal, Result, blocking};
use crate::store::ServerId;
use crate::store::lexicons::Edit;

const MAX_EDITS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum WordChange {
    Add,
    Ban,
    /// Takes back an addition or a ban.
    Reset,
}

impl Play {
    /// Applies specification lines, on top of a whole new specification if one is given.
    /// A change that leaves nothing to play is refused.
    pub async fn amend_lexicon(
        &self,
        server: ServerId,
        typed: &str,
        whole: Option<Spec>,
        lines: &str,
    ) -> Result<Preview> {
        let recipe = self.recipe(server, typed).await?;
        let amend = |spec: Spec| {
            let spec = whole.clone().unwrap_or(spec).amend(lines)?;
            let fits = spec.to_string().len() <= spec::MAX_BYTES;
            if fits {
                Ok(spec)
            } else {
                Err(Error::from(Refusal::BigSpec { kibibytes: spec::MAX_BYTES >> 10 }))
            }
        };
        let old = recipe.spec.to_string();
        let recipe = Recipe { spec: amend(recipe.spec)?, ..recipe };
        let turn = self.library.importing.acquire().await;
        let (name, lexicon) = (recipe.name.clone(), self.cook(&recipe).await?);
        let preview = blocking(move || Preview::new(&name, &lexicon, Report::default())).await??;
        drop(turn);

        let mut db = self.store.write().await?;
        let spec = amend(Spec::parse(&db.lock_lexicon(server, &recipe.name, &old).await?)?)?;
        db.update_lexicon(server, &recipe.name, &spec.to_string(), None).await?;
        db.commit().await?;
        Ok(preview)
    }

    /// Returns the lexicon's name.
    pub async fn change_word(
        &self,
        server: ServerId,
        typed: &str,
        change: WordChange,
        row: Row<'_>,
    ) -> Result<String> {
        let Recipe { name, spec, edits, .. } = self.recipe(server, typed).await?;
        let tidy = |text: &str| compose(text).split_whitespace().collect::<Vec<_>>().join(" ");
        let (form, features) = (tidy(row.form), tidy(row.features));
        let root = Some(tidy(row.root)).filter(|root| !root.is_empty()).unwrap_or_else(|| form.clone());
        if change == WordChange::Add {
            let mut alone = Table::default();
            alone.push(Row { form: &form, root: &root, ..Row::default() });
            if let Some((_, reason)) = super::build(alone, spec.clone(), &[])?.unplayable().next() {
                return Err(Error::Word(reason.clone()));
            }
        }
        if change != WordChange::Reset && edits.len() >= MAX_EDITS {
            return Err(Refusal::TooManyEdits { most: MAX_EDITS }.into());
        }

        let mut db = self.store.write().await?;
        db.lock_lexicon(server, &name, &spec.to_string()).await?;
        let spelling = spec.spelling();
        let same_word = edits.iter().filter(|edit| spelling.fold(&edit.form) == spelling.fold(&form));
        // A word can be added under several roots; any other change replaces what was said of it.
        for edit in same_word.filter(|edit| edit.banned || change != WordChange::Add) {
            db.remove_edits(server, &name, &edit.form).await?;
        }
        if change != WordChange::Reset {
            db.add_edit(server, &name, &Edit { form, root, features, banned: change == WordChange::Ban })
                .await?;
        }
        db.commit().await?;
        Ok(name)
    }

    /// Removes a server's upload, or its changes to a shared lexicon.
    pub async fn remove_lexicon(&self, server: ServerId, typed: &str) -> Result<()> {
        let name = name(typed)?;
        let mut db = self.store.write().await?;
        if !db.remove_lexicon(server, &name).await? {
            return Err(Refusal::NotRemovable { name }.into());
        }
        if self.library.shelf.get(&name).is_none() && db.lexicons(server, Some(&name)).await?.is_empty() {
            db.unchoose(server, crate::store::settings::Setting::Lexicon, &name).await?;
        }
        db.sweep_lexicons(self.clock.now()).await?;
        Ok(db.commit().await?)
    }
}
