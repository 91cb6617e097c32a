//! Studies, their participants, and what those chose and answered.

use jiff::Timestamp;

use super::{Error, Id, Reader, Result, Row, Scope, Transaction, sql};
use crate::study::design::{Condition, Design};

#[derive(Clone, Debug)]
pub struct StudyRow {
    pub id: Id,
    pub scope: Scope,
    pub file: String,
    pub design: Design,
    pub closed: Option<Timestamp>,
}

#[derive(Clone, Debug)]
pub struct ParticipantRow {
    pub id: Id,
    pub study: Id,
    pub player: Id,
    pub condition: String,
    pub joined: Timestamp,
    pub comment: String,
}

pub struct AnswerRow {
    pub item: String,
    pub answer: usize,
    pub at: Timestamp,
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Choice {
    Agreed,
    Declined,
    Withdrew,
}

impl StudyRow {
    /// When it was closed, or its last day ends.
    pub fn end(&self) -> Option<Timestamp> {
        self.closed.into_iter().chain(self.design.end()).min()
    }

    pub fn is_over(&self, now: Timestamp) -> bool {
        self.end().is_some_and(|end| end <= now)
    }

    pub fn condition(&self, participant: &ParticipantRow) -> Result<&Condition> {
        let found = self.design.conditions.iter().find(|it| it.name == participant.condition);
        found.ok_or_else(|| Error::corrupt("a participant's condition is not in their study"))
    }
}

pub async fn add(tx: &mut Transaction, study: &StudyRow, now: Timestamp) -> Result<()> {
    let insert = "INSERT INTO studies (id, server_id, name, file, opened_at) VALUES ($1, $2, $3, $4, $5)";
    sql!(insert, study.id, study.scope, &study.design.name.to_lowercase(), &study.file, now).run(tx).await
}

pub async fn load(db: &mut Reader, id: Id) -> Result<Option<StudyRow>> {
    sql!("SELECT * FROM studies WHERE id = $1", id).find(db, study).await
}

/// Others who join it wait until this transaction ends.
pub async fn lock(tx: &mut Transaction, id: Id) -> Result<Option<StudyRow>> {
    sql!("SELECT * FROM studies WHERE id = $1", id).locking(tx).find(tx, study).await
}

/// The newest of a server. Only that one can be open.
pub async fn latest(db: &mut Reader, scope: Scope) -> Result<Option<StudyRow>> {
    sql!("SELECT * FROM studies WHERE server_id = $1 ORDER BY opened_at DESC LIMIT 1", scope)
        .find(db, study)
        .await
}

/// Of every server.
pub async fn named(db: &mut Reader, name: &str) -> Result<Vec<StudyRow>> {
    sql!("SELECT * FROM studies WHERE name = $1", &name.trim().to_lowercase()).list(db, study).await
}

/// The newest first.
pub async fn names(db: &mut Reader, scope: Scope) -> Result<Vec<String>> {
    sql!("SELECT name FROM studies WHERE server_id = $1 ORDER BY opened_at DESC", scope)
        .column("name", db)
        .await
}

pub async fn close(tx: &mut Transaction, id: Id, now: Timestamp) -> Result<()> {
    sql!("UPDATE studies SET closed_at = COALESCE(closed_at, $2) WHERE id = $1", id, now).run(tx).await
}

pub async fn delete(tx: &mut Transaction, id: Id) -> Result<()> {
    sql!("DELETE FROM studies WHERE id = $1", id).run(tx).await
}

/// Keeps proof of a choice. A player's last of each kind is enough.
pub async fn record(
    tx: &mut Transaction,
    study: &StudyRow,
    player: Id,
    choice: Choice,
    now: Timestamp,
) -> Result<()> {
    let choice = <&str>::from(choice);
    sql!(
        "DELETE FROM study_choices WHERE study_id = $1 AND player_id = $2 AND choice = $3",
        study.id,
        player,
        choice
    )
    .run(tx)
    .await?;
    let insert =
        "INSERT INTO study_choices (study_id, player_id, choice, version, at) VALUES ($1, $2, $3, $4, $5)";
    sql!(insert, study.id, player, choice, &study.design.consent_version(), now).run(tx).await
}

/// How many made this choice last, and are not in the study.
pub async fn count_outside(db: &mut Reader, study: Id, choice: Choice) -> Result<usize> {
    let count = sql!(
        "SELECT COUNT(*) AS n FROM study_choices c WHERE study_id = $1 AND choice = $2
         AND NOT EXISTS (SELECT 1 FROM study_participants p WHERE p.study_id = $1 AND p.player_id = c.player_id)
         AND NOT EXISTS (SELECT 1 FROM study_choices later WHERE later.study_id = $1 AND later.player_id = c.player_id
             AND later.at > c.at)",
        study,
        <&str>::from(choice),
    );
    count.one(db).await?.get("n")
}

pub async fn add_participant(tx: &mut Transaction, row: &ParticipantRow) -> Result<()> {
    let insert = "INSERT INTO study_participants (id, study_id, player_id, condition_name, joined_at) VALUES ($1, $2, $3, $4, $5)";
    sql!(insert, row.id, row.study, row.player, &row.condition, row.joined).run(tx).await
}

/// With their answers, and their ties to what they played.
pub async fn delete_participant(tx: &mut Transaction, id: Id) -> Result<()> {
    sql!("DELETE FROM study_participants WHERE id = $1", id).run(tx).await
}

/// In the order that they joined.
pub async fn participants(db: &mut Reader, study: Id) -> Result<Vec<ParticipantRow>> {
    sql!("SELECT * FROM study_participants WHERE study_id = $1 ORDER BY joined_at, id", study)
        .list(db, participant)
        .await
}

pub async fn find_participant(db: &mut Reader, study: Id, player: Id) -> Result<Option<ParticipantRow>> {
    sql!("SELECT * FROM study_participants WHERE study_id = $1 AND player_id = $2", study, player)
        .find(db, participant)
        .await
}

/// The studies that a player is in, the last joined first: in a server, or with none anywhere.
pub async fn joined(db: &mut Reader, player: Id, server: Option<Scope>) -> Result<Vec<StudyRow>> {
    let select = sql!(
        "SELECT studies.* FROM study_participants JOIN studies ON studies.id = study_id
         WHERE player_id = $1 AND server_id = COALESCE($2, server_id) ORDER BY joined_at DESC",
        player,
        server,
    );
    select.list(db, study).await
}

pub async fn answers(db: &mut Reader, participant: Id) -> Result<Vec<AnswerRow>> {
    let read =
        |row: &Row| Ok(AnswerRow { item: row.get("item")?, answer: row.get("answer")?, at: row.get("at")? });
    sql!("SELECT * FROM study_answers WHERE participant_id = $1", participant).list(db, read).await
}

pub async fn set_answer(tx: &mut Transaction, participant: Id, row: &AnswerRow) -> Result<()> {
    let upsert = "INSERT INTO study_answers (participant_id, item, answer, at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (participant_id, item) DO UPDATE SET answer = $3, at = $4";
    sql!(upsert, participant, &row.item, row.answer, row.at).run(tx).await
}

pub async fn set_comment(tx: &mut Transaction, participant: Id, comment: &str) -> Result<()> {
    sql!("UPDATE study_participants SET comment = $2 WHERE id = $1", participant, comment).run(tx).await
}

fn study(row: &Row) -> Result<StudyRow> {
    let file: String = row.get("file")?;
    let design = Design::parse(&file).map_err(Error::corrupt)?;
    Ok(StudyRow {
        id: row.get("id")?,
        scope: row.get("server_id")?,
        file,
        design,
        closed: row.get("closed_at")?,
    })
}

pub(super) fn participant(row: &Row) -> Result<ParticipantRow> {
    Ok(ParticipantRow {
        id: row.get("id")?,
        study: row.get("study_id")?,
        player: row.get("player_id")?,
        condition: row.get("condition_name")?,
        joined: row.get("joined_at")?,
        comment: row.get("comment")?,
    })
}
