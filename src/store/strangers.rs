//! Who waits for a stranger, and who must not meet whom.

use jiff::Timestamp;

use super::{Id, Reader, Result, Row, Transaction, UserId, sql};
use crate::magicword::contest::DUEL_ROUNDS;

/// A challenge that waits for a stranger.
pub struct Waiting {
    pub subject: Id,
    pub player: Id,
}

/// One player's finished rounds in an earlier duel.
pub struct Recording {
    pub duel: Id,
    pub player: Id,
}

pub struct ReportRow {
    pub at: Timestamp,
    pub reporter: UserId,
    pub accused: UserId,
    pub is_banned: bool,
    pub questions: String,
}

/// Holds a room until this transaction ends, so that two who come at once find each other.
/// Returns the challenges in it that a player may meet, the oldest first.
pub async fn lock_room(tx: &mut Transaction, room: &str, player: Id) -> Result<Vec<Waiting>> {
    for change in [
        "INSERT INTO stranger_rooms (name) VALUES ($1) ON CONFLICT (name) DO UPDATE SET name = $1",
        "DELETE FROM waiting_strangers WHERE room = $1 AND subject_id NOT IN (SELECT subject_id FROM deadlines)",
    ] {
        sql!(change, room).run(tx).await?;
    }
    let select = sql!(
        "SELECT w.* FROM waiting_strangers w JOIN players ON id = w.player_id WHERE room = $1 AND banned = 0
         AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = $2 AND b.blocked_id = w.player_id)
         AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = w.player_id AND b.blocked_id = $2)
         ORDER BY since LIMIT 20",
        room,
        player,
    );
    select
        .list(tx, |row| Ok(Waiting { subject: row.get("subject_id")?, player: row.get("player_id")? }))
        .await
}

pub async fn wait(tx: &mut Transaction, room: &str, player: Id, subject: Id, now: Timestamp) -> Result<()> {
    let insert = "INSERT INTO waiting_strangers (subject_id, room, player_id, since) VALUES ($1, $2, $3, $4)";
    sql!(insert, subject, room, player, now).run(tx).await
}

pub async fn stop_waiting(tx: &mut Transaction, subject: Id) -> Result<()> {
    sql!("DELETE FROM waiting_strangers WHERE subject_id = $1", subject).run(tx).await
}

/// Lets a duel's rounds be played again, once it is over.
pub async fn record_duel(tx: &mut Transaction, duel: Id, room: &str) -> Result<()> {
    sql!("UPDATE magicword_contests SET room = $2 WHERE id = $1", duel, room).run(tx).await
}

/// A recording from one of a room's latest duels, whose grids a player has never had.
pub async fn recording(db: &mut Reader, room: &str, player: Id) -> Result<Option<Recording>> {
    let select = sql!(
        "SELECT a.contest_id, a.player_id FROM magicword_attempts a WHERE a.running = 0 AND a.contest_id IN
             (SELECT id FROM magicword_contests WHERE room = $1 AND seals = 0 ORDER BY created_at DESC LIMIT 50)
         AND NOT EXISTS (SELECT 1 FROM magicword_attempts own WHERE own.grid_id = a.grid_id AND own.player_id = $2)
         GROUP BY a.contest_id, a.player_id HAVING COUNT(*) = $3 AND SUM(a.score) > 0
         ORDER BY MAX(a.created_at) DESC LIMIT 1",
        room,
        player,
        DUEL_ROUNDS,
    );
    select.find(db, |row| Ok(Recording { duel: row.get("contest_id")?, player: row.get("player_id")? })).await
}

/// Blocks a stranger. With the questions that they asked, it also reports them.
pub async fn block(
    tx: &mut Transaction,
    player: Id,
    other: Id,
    report: Option<&str>,
    now: Timestamp,
) -> Result<()> {
    let upsert = sql!(
        "INSERT INTO blocks AS old (player_id, blocked_id, report, at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id, blocked_id) DO UPDATE SET report = COALESCE(NULLIF($3, ''), old.report, $3), at = $4",
        player,
        other,
        report,
        now,
    );
    upsert.run(tx).await
}

/// The newest first.
pub async fn reports(db: &mut Reader) -> Result<Vec<ReportRow>> {
    let select = sql!(
        "SELECT at, report, reporter.user_id AS reporter, accused.user_id AS accused, accused.banned FROM blocks
         JOIN players reporter ON reporter.id = player_id JOIN players accused ON accused.id = blocked_id
         WHERE report IS NOT NULL ORDER BY at DESC"
    );
    let read = |row: &Row| {
        Ok(ReportRow {
            at: row.get("at")?,
            reporter: row.get("reporter")?,
            accused: row.get("accused")?,
            is_banned: row.get("banned")?,
            questions: row.get("report")?,
        })
    };
    select.list(db, read).await
}

pub async fn is_banned(db: &mut Reader, player: Id) -> Result<bool> {
    sql!("SELECT 1 FROM players WHERE id = $1 AND banned = 1", player).exists(db).await
}

/// Tells whether there is such a player.
pub async fn set_banned(tx: &mut Transaction, user: UserId, banned: bool) -> Result<bool> {
    sql!("UPDATE players SET banned = $2 WHERE user_id = $1", user, banned).changes_a_row(tx).await
}
