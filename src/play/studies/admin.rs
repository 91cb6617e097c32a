//! Opening, watching, closing and exporting a study.

use std::sync::Arc;

use super::participation::Membership;
use crate::finditout::game;
use crate::play::finditout::find_deck;
use crate::play::library::Library;
use crate::play::{Caller, Database, Refusal, Result};
use crate::store::studies::{self, Choice, StudyRow};
use crate::store::{Id, Scope};
use crate::study::data::Data;
use crate::study::design::{self, Design, GameName};
use crate::text::excerpt;

const MAX_STUDIES: usize = 100;

pub struct Studies {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
}

pub struct StudyStatus {
    pub study: Arc<StudyRow>,
    pub is_over: bool,
    pub members: Vec<Membership>,
    pub withdrew: usize,
}

impl Studies {
    /// A study of the same name is replaced, as long as nobody is in it.
    pub async fn open(&self, caller: Caller, bytes: &[u8]) -> Result<StudyStatus> {
        let (file, scope, now) = (design::decode(bytes)?, caller.venue.scope, self.db.now());
        let study = StudyRow { id: Id::random(), scope, design: Design::parse(&file)?, file, closed: None };
        if study.is_over(now) {
            return Err(design::Fault::Dates.into());
        }
        self.check_material(&study).await?;
        let (mut tx, _) = self.db.begin(caller).await?;
        for old in studies::named(&mut tx, &study.design.name).await?.iter().filter(|old| old.scope == scope)
        {
            studies::lock(&mut tx, old.id).await?;
            if !studies::participants(&mut tx, old.id).await?.is_empty() {
                return Err(Refusal::StudyNameTaken { name: study.design.name }.into());
            }
            studies::delete(&mut tx, old.id).await?;
        }
        if let Some(open) = studies::latest(&mut tx, scope).await?.filter(|latest| !latest.is_over(now)) {
            return Err(Refusal::StudyRunning { name: open.design.name }.into());
        } else if studies::names(&mut tx, scope).await?.len() >= MAX_STUDIES {
            return Err(Refusal::TooManyStudies { most: MAX_STUDIES }.into());
        }
        studies::add(&mut tx, &study, now).await?;
        tx.commit().await?;
        self.status(study).await
    }

    /// A deck or a lexicon that is missing is the admin's to mend, before a participant meets it.
    async fn check_material(&self, StudyRow { design, scope, .. }: &StudyRow) -> Result<()> {
        for condition in &design.conditions {
            if design.games.contains(&GameName::MagicWord) {
                self.library.open(*scope, &condition.lexicon).await?;
            }
            let deck = find_deck(&mut self.db.read().await?, *scope, &condition.deck).await?;
            if deck.entries.len() < condition.rules().cards {
                return Err(game::Refusal::SmallDeck.into());
            }
        }
        Ok(())
    }

    /// A server's study of this name, or else its newest.
    pub async fn find(&self, scope: Scope, name: Option<&str>) -> Result<StudyRow> {
        match name {
            Some(name) => self.named(name, Some(scope)).await,
            None => Ok(studies::latest(&mut self.db.read().await?, scope).await?.ok_or(Refusal::NoStudy)?),
        }
    }

    /// Without a scope, no two servers may have a study of this name.
    pub async fn named(&self, name: &str, scope: Option<Scope>) -> Result<StudyRow> {
        let mut found = studies::named(&mut self.db.read().await?, name).await?;
        found.retain(|study| scope.is_none_or(|scope| study.scope == scope));
        let server = |study: &StudyRow| {
            if let Scope::Server(id) = study.scope { id.0.to_string() } else { String::new() }
        };
        if found.len() > 1 {
            return Err(Refusal::SeveralStudies {
                servers: found.iter().map(server).collect::<Vec<_>>().join(", "),
            }
            .into());
        }
        Ok(found.pop().ok_or_else(|| Refusal::UnknownStudy { name: excerpt(name) })?)
    }

    pub async fn names(&self, scope: Scope) -> Result<Vec<String>> {
        Ok(studies::names(&mut self.db.read().await?, scope).await?)
    }

    pub async fn status(&self, study: StudyRow) -> Result<StudyStatus> {
        let (db, study, now, mut members) =
            (&mut self.db.read().await?, Arc::new(study), self.db.now(), Vec::new());
        for participant in studies::participants(db, study.id).await? {
            members.push(Membership::load(db, study.clone(), participant, now).await?);
        }
        let withdrew = studies::count_outside(db, study.id, Choice::Withdrew).await?;
        Ok(StudyStatus { is_over: study.is_over(now), study, members, withdrew })
    }

    /// Ends joining and playing. The questionnaire stays open, and so does leaving.
    pub async fn close(&self, caller: Caller) -> Result<StudyStatus> {
        let study = self.find(caller.venue.scope, None).await?;
        let (mut tx, _) = self.db.begin(caller).await?;
        studies::close(&mut tx, study.id, self.db.now()).await?;
        tx.commit().await?;
        self.status(self.find(study.scope, Some(&study.design.name)).await?).await
    }

    pub async fn data(&self, study: StudyRow) -> Result<Data> {
        let _slot = self.library.queues.files.enter(study.scope).await?;
        super::data::load(&mut self.db.store.snapshot().await?, study).await
    }
}
