//! What a study gave its participants to play. Nothing else is ever part of it.

use jiff::Timestamp;

use super::attempts::{self, AttemptRow};
use super::studies::{ParticipantRow, participant};
use super::{Id, Reader, Result, Row, Transaction, sql};
use crate::study::data::Try;

/// `subject` is a game, a duel, or a grid that is played alone.
pub async fn add(tx: &mut Transaction, participant: Id, subject: Id, now: Timestamp) -> Result<()> {
    let insert = "INSERT INTO study_plays (participant_id, subject_id, at)
        SELECT id, $2, $3 FROM study_participants WHERE id = $1 ON CONFLICT DO NOTHING";
    sql!(insert, participant, subject, now).run(tx).await
}

/// The participant as whom a player has this subject, if they have it from a study.
pub async fn participant_in(db: &mut Reader, subject: Id, player: Id) -> Result<Option<ParticipantRow>> {
    let select = "SELECT p.* FROM study_plays JOIN study_participants p ON p.id = participant_id
        WHERE subject_id = $1 AND player_id = $2";
    sql!(select, subject, player).find(db, participant).await
}

/// The last subject that a participant shared, and the player that they shared it with.
pub async fn last_shared(db: &mut Reader, participant: Id) -> Result<Option<(Id, Id)>> {
    let select = "SELECT own.subject_id, p.player_id FROM study_plays own
        JOIN study_plays other ON other.subject_id = own.subject_id AND other.participant_id <> $1
        JOIN study_participants p ON p.id = other.participant_id WHERE own.participant_id = $1 ORDER BY own.at DESC LIMIT 1";
    sql!(select, participant).find(db, |row| Ok((row.get("subject_id")?, row.get("player_id")?))).await
}

/// A participant's games of FindItOut that were played to an end.
pub async fn games(db: &mut Reader, participant: Id) -> Result<Vec<Id>> {
    let select = "SELECT id FROM study_plays JOIN finditout_games ON id = subject_id
        WHERE participant_id = $1 AND started_at IS NOT NULL AND ended_at IS NOT NULL";
    sql!(select, participant).column("id", db).await
}

/// A participant's rounds of MagicWord that were played to an end, the oldest first.
pub async fn rounds(db: &mut Reader, participant: &ParticipantRow) -> Result<Vec<AttemptRow>> {
    let select = "SELECT * FROM magicword_attempts WHERE player_id = $2 AND running = 0
        AND COALESCE(contest_id, grid_id) IN (SELECT subject_id FROM study_plays WHERE participant_id = $1)
        ORDER BY created_at";
    let mut rounds = sql!(select, participant.id, participant.player).list(db, attempts::attempt).await?;
    rounds.retain(|row| row.attempt.started().is_some());
    Ok(rounds)
}

pub async fn tries(db: &mut Reader, attempt: Id) -> Result<Vec<Try>> {
    let read = |row: &Row| {
        Ok(Try {
            word: row.get::<Option<_>>("word")?.unwrap_or_default(),
            verdict: row.get("verdict")?,
            points: row.get("points")?,
            combo: row.get("combo")?,
            at: row.get("at")?,
        })
    };
    sql!("SELECT * FROM magicword_words WHERE attempt_id = $1 ORDER BY place", attempt).list(db, read).await
}
