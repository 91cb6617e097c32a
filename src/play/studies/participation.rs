//! Joining a study, answering its questionnaire, and leaving it.

use std::sync::Arc;

use jiff::Timestamp;
use serde::Serialize;

use crate::play::{Caller, Database, Refusal, Result};
use crate::store::studies::{self, AnswerRow, Choice, ParticipantRow, StudyRow};
use crate::store::{Id, Reader, study_plays};
use crate::study::data::code;
use crate::study::design::GameName;
use crate::study::questionnaire::MAX_COMMENT;
use crate::study::scores::Answers;

pub struct Participation {
    pub(in crate::play) db: Database,
}

/// Where a participant stands.
pub struct Membership {
    pub study: Arc<StudyRow>,
    pub participant: ParticipantRow,
    pub is_over: bool,
    /// Games of FindItOut and rounds of MagicWord.
    pub played: usize,
    pub answers: Answers,
}

/// What a study's game leads on to.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct NextInStudy {
    pub study: Id,
    pub game: GameName,
    pub is_questionnaire_due: bool,
}

impl Membership {
    pub(super) async fn load(
        db: &mut Reader,
        study: Arc<StudyRow>,
        participant: ParticipantRow,
        now: Timestamp,
    ) -> Result<Self> {
        let played = study_plays::games(db, participant.id).await?.len()
            + study_plays::rounds(db, &participant).await?.len();
        let (given, items) =
            (studies::answers(db, participant.id).await?, study.design.questionnaire.items.iter());
        let answers = items.map(|item| Some(given.iter().find(|it| it.item == item.id)?.answer)).collect();
        Ok(Self { is_over: study.is_over(now), study, participant, played, answers })
    }

    pub(super) async fn find(db: &mut Reader, study: Id, player: Id, now: Timestamp) -> Result<Self> {
        let participant = studies::find_participant(db, study, player).await?.ok_or(Refusal::NotInStudy)?;
        let study = studies::load(db, study).await?.ok_or(Refusal::Gone)?;
        Self::load(db, study.into(), participant, now).await
    }

    pub fn code(&self) -> String {
        participant_code(&self.participant)
    }

    pub fn may_answer(&self) -> bool {
        let after = self.study.design.questionnaire.after_games;
        !self.answers.is_empty() && (self.is_over || after.is_some_and(|games| self.played >= games))
    }

    /// The first that is not answered.
    pub fn next_item(&self) -> Option<usize> {
        self.answers.iter().position(Option::is_none)
    }

    pub fn is_questionnaire_due(&self) -> bool {
        self.may_answer() && self.next_item().is_some()
    }
}

pub(super) fn participant_code(participant: &ParticipantRow) -> String {
    code('p', participant.study.0, participant.id.0)
}

/// `None` unless a study gave the player this game, duel or grid.
pub async fn next_in_study(
    db: &mut Reader,
    subject: Id,
    player: Id,
    game: GameName,
    now: Timestamp,
) -> Result<Option<NextInStudy>> {
    let Some(ParticipantRow { study, .. }) = study_plays::participant_in(db, subject, player).await? else {
        return Ok(None);
    };
    let is_questionnaire_due = Membership::find(db, study, player, now).await?.is_questionnaire_due();
    Ok(Some(NextInStudy { study, game, is_questionnaire_due }))
}

impl Participation {
    /// The study to read the consent text of, if it can be joined now.
    pub async fn offer(&self, caller: Caller, study: Id) -> Result<StudyRow> {
        let study = studies::load(&mut self.db.read().await?, study).await?;
        let study = study.filter(|study| study.scope == caller.venue.scope).ok_or(Refusal::Gone)?;
        if study.is_over(self.db.now()) { Err(Refusal::StudyOver.into()) } else { Ok(study) }
    }

    /// The caller's studies, the last joined first. Outside a server, they are those of all servers.
    pub async fn joined(&self, caller: Caller) -> Result<Vec<StudyRow>> {
        let (player, server) = (
            self.db.player(caller.user).await?.id,
            caller.venue.is_in_server().then_some(caller.venue.scope),
        );
        Ok(studies::joined(&mut self.db.read().await?, player, server).await?)
    }

    /// Where the caller stands in a study, or else in the one that they joined last.
    pub async fn membership(&self, caller: Caller, study: Option<Id>) -> Result<Membership> {
        let study = match study {
            Some(study) => study,
            None => self.joined(caller).await?.first().ok_or(Refusal::NotInStudy)?.id,
        };
        let player = self.db.player(caller.user).await?.id;
        Membership::find(&mut self.db.read().await?, study, player, self.db.now()).await
    }

    /// Records the caller's choice. If they agree, it gives them a code and a condition. Nothing changes for a member.
    pub async fn choose(&self, caller: Caller, study: Id, agrees: bool) -> Result<Option<Membership>> {
        self.offer(caller, study).await?;
        let ((mut tx, player), now) = (self.db.begin(caller).await?, self.db.now());
        let row = studies::lock(&mut tx, study).await?.ok_or(Refusal::Gone)?;
        let others = studies::participants(&mut tx, study).await?;
        if others.iter().all(|other| other.player != player.id) {
            studies::record(
                &mut tx,
                &row,
                player.id,
                if agrees { Choice::Agreed } else { Choice::Declined },
                now,
            )
            .await?;
            if !agrees {
                return tx.commit().await.map(|()| None);
            }
            let taken: Vec<_> = others.iter().map(|other| other.condition.as_str()).collect();
            let (id, condition) = (Id::random(), row.design.assign(&taken).name.clone());
            let new = ParticipantRow {
                id,
                study,
                player: player.id,
                condition,
                joined: now,
                comment: String::new(),
            };
            studies::add_participant(&mut tx, &new).await?;
        }
        let membership = Membership::find(&mut tx, study, player.id, now).await?;
        tx.commit().await.map(|()| Some(membership))
    }

    /// Their games stay theirs, as any player's do, but no longer belong to the study.
    pub async fn leave(&self, caller: Caller, study: Id) -> Result<()> {
        let ((mut tx, player), now) = (self.db.begin(caller).await?, self.db.now());
        let own = Membership::find(&mut tx, study, player.id, now).await?;
        studies::delete_participant(&mut tx, own.participant.id).await?;
        studies::record(&mut tx, &own.study, player.id, Choice::Withdrew, now).await?;
        tx.commit().await
    }

    pub async fn answer(&self, caller: Caller, study: Id, item: usize, answer: usize) -> Result<Membership> {
        let ((mut tx, player), at) = (self.db.begin(caller).await?, self.db.now());
        let mut own = Membership::find(&mut tx, study, player.id, at).await?;
        let questionnaire = &own.study.design.questionnaire;
        let is_sound = own.may_answer() && (1..=questionnaire.scale.len()).contains(&answer);
        let id = questionnaire.items.get(item).filter(|_| is_sound).ok_or(Refusal::Gone)?.id.clone();
        studies::set_answer(&mut tx, own.participant.id, &AnswerRow { item: id, answer, at }).await?;
        own.answers[item] = Some(answer);
        tx.commit().await.map(|()| own)
    }

    pub async fn comment(&self, caller: Caller, study: Id, text: &str) -> Result<Membership> {
        let (mut tx, player) = self.db.begin(caller).await?;
        let own = Membership::find(&mut tx, study, player.id, self.db.now()).await?;
        studies::set_comment(
            &mut tx,
            own.participant.id,
            &text.trim().chars().take(MAX_COMMENT).collect::<String>(),
        )
        .await?;
        tx.commit().await.map(|()| own)
    }
}
