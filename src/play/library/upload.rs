//! Importing a lexicon: a draft first, which `Confirm` makes the real thing.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use jiff::SignedDuration;

use super::{Preview, build, name, pack, read_spec};
use crate::magicword::import::{self, Options};
use crate::magicword::spec::Spec;
use crate::play::{Play, Refusal, Result, blocking};
use crate::store::lexicons::Stored;
use crate::store::{Db, Id, ServerId};

const MAX_LEXICONS: usize = 20;
/// How long an import that died with its process blocks the server's next.
const IMPORT_TIME: SignedDuration = SignedDuration::from_mins(3);
const DRAFT_LIFE: SignedDuration = SignedDuration::from_hours(1);

pub struct Upload {
    pub file: Vec<u8>,
    pub spec: Option<Vec<u8>>,
    pub options: Options,
}

pub struct Draft {
    pub id: Id,
    pub name: String,
    pub replaces: bool,
    pub preview: Preview,
}

impl Play {
    /// Reads an upload into a draft, counting rows in `progress`. Nothing that can be played changes.
    /// `upload` is awaited only once the server may import.
    pub async fn draft(
        &self,
        server: ServerId,
        typed: &str,
        upload: impl Future<Output = Result<Upload>>,
        progress: Arc<AtomicUsize>,
    ) -> Result<Draft> {
        let (name, now) = (name(typed)?, self.clock.now());
        let mut db = self.store.write().await?;
        let old = make_room(&mut db, server, &name).await?;
        let id = db.begin_draft(server, &name, now, now + IMPORT_TIME).await?.ok_or(Refusal::Importing)?;
        db.commit().await?;

        let read = self.read_upload(server, &name, old.as_ref(), upload, progress).await;
        let mut db = self.store.write().await?;
        let draft = match read {
            Ok((content, spec, preview)) => {
                let table = db.add_lexicon_table(content).await?;
                db.finish_draft(id, table, &spec.to_string(), self.clock.now() + DRAFT_LIFE).await?;
                Ok(Draft {
                    id,
                    replaces: old.is_some() || self.library.shelf.get(&name).is_some(),
                    name,
                    preview,
                })
            }
            Err(error) => {
                db.take_draft(server, id, now).await?;
                Err(error)
            }
        };
        db.sweep_lexicons(now).await?;
        db.commit().await?;
        draft
    }

    async fn read_upload(
        &self,
        server: ServerId,
        name: &str,
        old: Option<&Stored>,
        upload: impl Future<Output = Result<Upload>>,
        progress: Arc<AtomicUsize>,
    ) -> Result<(Vec<u8>, Spec, Preview)> {
        let Upload { file, spec, options } = upload.await?;
        // A new file for an old lexicon keeps its specification and its edits.
        let spec = match (spec, old) {
            (Some(bytes), _) => read_spec(&bytes, options.encoding)?,
            (None, Some(old)) => Spec::parse(&old.spec)?,
            (None, None) => Spec::default(),
        };
        let (name, edits) = (name.to_owned(), self.store.read().await?.edits(server, name).await?);
        let _turn = self.library.importing.acquire().await;
        blocking(move || {
            let (table, report) =
                import::read(&file, &options, &|rows| progress.store(rows, Ordering::Relaxed))?;
            progress.store(table.len(), Ordering::Relaxed);
            let content = pack(&table);
            let preview = Preview::new(&name, &build(table, spec.clone(), &edits)?, report)?;
            Ok((content, spec, preview))
        })
        .await?
    }

    /// Puts a draft into play, and returns its name.
    pub async fn confirm_draft(&self, server: ServerId, id: Id) -> Result<String> {
        let mut db = self.store.write().await?;
        let draft = db.take_draft(server, id, self.clock.now()).await?.ok_or(Refusal::DraftGone)?;
        make_room(&mut db, server, &draft.name).await?;
        db.lock_lexicon(server, &draft.name, &draft.spec).await?;
        db.update_lexicon(server, &draft.name, &draft.spec, draft.table).await?;
        db.sweep_lexicons(self.clock.now()).await?;
        db.commit().await?;
        Ok(draft.name)
    }

    pub async fn discard_draft(&self, server: ServerId, id: Id) -> Result<()> {
        let mut db = self.store.write().await?;
        db.take_draft(server, id, self.clock.now()).await?.ok_or(Refusal::DraftGone)?;
        db.sweep_lexicons(self.clock.now()).await?;
        Ok(db.commit().await?)
    }
}

/// The server's upload of this name, if it has one. Refuses a name that would be one too many.
async fn make_room(db: &mut Db, server: ServerId, name: &str) -> Result<Option<Stored>> {
    let mut own = db.lexicons(server, None).await?;
    own.retain(|row| row.server == server && row.table.is_some());
    match own.iter().find(|row| row.name == name) {
        None if own.len() >= MAX_LEXICONS && server != ServerId::OPERATOR => {
            Err(Refusal::TooManyLexicons { most: MAX_LEXICONS }.into())
        }
        old => Ok(old.cloned()),
    }
}
