//! Importing a lexicon: first as a draft, which is played only once it is confirmed.

use jiff::SignedDuration;

use super::compiler::compress;
use super::{Library, Preview, read_spec, stored_name};
use crate::magicword::import::{self, Options};
use crate::magicword::lexicon::{Compiled, Lexicon, Slurs};
use crate::magicword::spec::Spec;
use crate::play::slow::{Reporter, Step};
use crate::play::{Database, Error, Refusal, Result, blocking};
use crate::store::lexicons::{self, LexiconRow};
use crate::store::{Id, Reader, Scope};

const MAX_LEXICONS: usize = 20;
/// How long an import that died with its process blocks the scope's next.
const IMPORT_TIME: SignedDuration = SignedDuration::from_mins(3);
const DRAFT_LIFE: SignedDuration = SignedDuration::from_hours(1);

pub struct Upload {
    pub file: Vec<u8>,
    pub spec: Option<Vec<u8>>,
    pub frequencies: Option<Vec<u8>>,
    pub options: Options,
}

pub struct Draft {
    pub id: Id,
    pub name: String,
    pub replaces: bool,
    pub preview: Preview,
}

/// An import that holds its scope's one draft, and has not read its file yet.
struct Started {
    id: Id,
    scope: Scope,
    name: String,
    /// The scope's upload of the same name.
    old: Option<LexiconRow>,
}

pub struct LexiconUploads {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
}

impl LexiconUploads {
    /// Reads an upload into a draft. Nothing that can be played changes.
    /// `upload` is awaited only when it is this upload's turn, and fails with its front's own error.
    pub async fn draft<E: From<Error>>(
        &self,
        scope: Scope,
        typed: &str,
        upload: impl Future<Output = std::result::Result<Upload, E>>,
    ) -> std::result::Result<Draft, E> {
        let _slot = self.library.queues.files.enter(scope).await?;
        let started = self.start(scope, typed).await?;
        let draft = match upload.await {
            Ok(upload) => self.finish(&started, upload).await.map_err(E::from),
            Err(error) => Err(error),
        };
        if draft.is_err() {
            self.delete(scope, started.id).await?;
        }
        draft
    }

    /// Puts a draft into play, and returns its name. Changes to the specification since its preview stay.
    pub async fn confirm(&self, scope: Scope, id: Id) -> Result<String> {
        let (mut tx, now) = (self.db.write().await?, self.db.now());
        let draft = lexicons::take_draft(&mut tx, scope, id, now).await?.ok_or(Refusal::DraftGone)?;
        check_room(&mut tx, scope, &draft.name).await?;
        let earlier = draft.earlier_spec.as_ref().unwrap_or(&draft.spec);
        let current = lexicons::lock(&mut tx, scope, &draft.name, earlier).await?;
        let mut spec = Spec::parse(&draft.spec)?;
        if draft.earlier_spec.is_some() {
            spec = spec.with_changes(&Spec::parse(earlier)?, &Spec::parse(&current)?)?;
        }
        lexicons::update(&mut tx, scope, &draft.name, &spec.to_string(), draft.table).await?;
        lexicons::delete_unused(&mut tx, now).await?;
        tx.commit().await?;
        Ok(draft.name)
    }

    pub async fn discard(&self, scope: Scope, id: Id) -> Result<()> {
        if self.delete(scope, id).await? { Ok(()) } else { Err(Refusal::DraftGone.into()) }
    }

    async fn start(&self, scope: Scope, typed: &str) -> Result<Started> {
        let (name, mut tx, now) = (stored_name(typed)?, self.db.write().await?, self.db.now());
        let old = check_room(&mut tx, scope, &name).await?;
        let id = lexicons::begin_draft(&mut tx, scope, &name, now, now + IMPORT_TIME)
            .await?
            .ok_or(Refusal::Importing)?;
        tx.commit().await?;
        Ok(Started { id, scope, name, old })
    }

    async fn finish(&self, started: &Started, upload: Upload) -> Result<Draft> {
        let (Started { id, scope, name, old }, Upload { file, spec, frequencies, options }) =
            (started, upload);
        // A new file for an old lexicon keeps its specification and its edits.
        let spec = match (spec, old) {
            (Some(bytes), _) => read_spec(&bytes, options.encoding)?,
            (None, Some(old)) => Spec::parse(&old.spec)?,
            (None, None) => Spec::default(),
        };
        let earlier = match old {
            Some(old) => old.spec.clone(),
            None => self
                .library
                .parts(*scope, name)
                .await
                .map(|shared| shared.spec)
                .unwrap_or_default()
                .to_string(),
        };
        let edits = lexicons::edits(&mut self.db.read().await?, *scope, name).await?;
        let (spec_text, title) = (spec.to_string(), name.clone());
        let (table_id, reporter) = (Id::random(), Reporter::current());
        let kept = self.library.compiler.upload_file(table_id, &spec);
        let (content, preview) = blocking(move || -> Result<_> {
            let progress = |rows| reporter.report(Some(Step::Rows { rows }));
            let (table, report) = import::read_with(file, frequencies, &spec, &options, &progress)?;
            progress(table.len());
            let (content, compiled) =
                (compress(&table), Compiled::new(table, &spec, Slurs::Blocked, options.max_held())?);
            kept.write(&compiled);
            Ok((content, Preview::new(&title, &Lexicon::new(compiled.into(), spec, &edits), report)?))
        })
        .await??;

        let (mut tx, now) = (self.db.write().await?, self.db.now());
        lexicons::finish_draft(&mut tx, *id, table_id, content, [&spec_text, &earlier], now + DRAFT_LIFE)
            .await?;
        lexicons::delete_unused(&mut tx, now).await?;
        tx.commit().await?;
        let replaces = old.is_some() || self.library.files.get(name).is_some();
        Ok(Draft { id: *id, name: name.clone(), replaces, preview })
    }

    /// Deletes a draft, and tells whether it could still have been confirmed.
    async fn delete(&self, scope: Scope, id: Id) -> Result<bool> {
        let (mut tx, now) = (self.db.write().await?, self.db.now());
        let draft = lexicons::take_draft(&mut tx, scope, id, now).await?;
        lexicons::delete_unused(&mut tx, now).await?;
        tx.commit().await?;
        Ok(draft.is_some())
    }
}

/// Refuses a name that would be one upload too many, and returns the scope's upload of that name if it has one.
async fn check_room(db: &mut Reader, scope: Scope, name: &str) -> Result<Option<LexiconRow>> {
    let mut own = lexicons::visible(db, scope, None).await?;
    own.retain(|row| row.scope == scope && row.table.is_some());
    match own.iter().find(|row| row.name == name) {
        None if own.len() >= MAX_LEXICONS && scope != Scope::Everyone => {
            Err(Refusal::TooManyLexicons { most: MAX_LEXICONS }.into())
        }
        old => Ok(old.cloned()),
    }
}
