//! When each subject next changes without anybody's move.

use jiff::Timestamp;

use super::{ChannelId, Id, Reader, Result, Row, Subject, SubjectKind, Transaction, UserId, sql};

/// Frees whoever waits on subject `$1`. Its own row stays, for the operator to look at.
const SETTING_ASIDE: [&str; 10] = [
    "DELETE FROM deadlines WHERE subject_id = $1",
    "DELETE FROM changes WHERE subject_id = $1",
    "DELETE FROM screens WHERE subject_id = $1",
    "DELETE FROM finditout_seats WHERE game_id = $1",
    "UPDATE finditout_games SET stage = 'corrupt' WHERE id = $1",
    "UPDATE finditout_parties SET ended_at = COALESCE(ended_at, 0) WHERE id = $1",
    "DELETE FROM magicword_clocks WHERE attempt_id = $1",
    "UPDATE magicword_attempts SET running = 0 WHERE id = $1",
    "DELETE FROM magicword_entrants WHERE contest_id = $1",
    "UPDATE magicword_contests SET seals = 0, tag = NULL WHERE id = $1",
];

/// How many subjects of one kind have a deadline.
pub struct UnderWay {
    pub kind: SubjectKind,
    pub count: i64,
}

pub async fn set(tx: &mut Transaction, subject: Subject, due: Option<Timestamp>) -> Result<()> {
    let change = match due {
        None => sql!("DELETE FROM deadlines WHERE subject_id = $1", subject.id),
        Some(due) => sql!(
            "INSERT INTO deadlines (subject_id, kind, due_at) VALUES ($1, $2, $3)
             ON CONFLICT (subject_id) DO UPDATE SET due_at = $3",
            subject.id,
            subject.kind,
            due,
        ),
    };
    change.run(tx).await
}

/// Some overdue subjects other than schedules, the longest overdue first.
pub async fn overdue(db: &mut Reader, now: Timestamp) -> Result<Vec<Subject>> {
    let select = sql!(
        "SELECT subject_id, kind FROM deadlines WHERE due_at <= $1 AND kind <> 'schedule' ORDER BY due_at LIMIT 100",
        now
    );
    select.list(db, Row::subject).await
}

pub async fn overdue_schedules(db: &mut Reader, now: Timestamp) -> Result<Vec<Subject>> {
    let select = sql!(
        "SELECT subject_id, kind FROM deadlines WHERE due_at <= $1 AND kind = 'schedule' ORDER BY due_at LIMIT 20",
        now
    );
    select.list(db, Row::subject).await
}

pub async fn under_way(db: &mut Reader) -> Result<Vec<UnderWay>> {
    let select = sql!("SELECT kind, COUNT(*) AS n FROM deadlines GROUP BY kind");
    select.list(db, |row| Ok(UnderWay { kind: row.parse("kind")?, count: row.get("n")? })).await
}

/// A player's part in something that is under way.
pub struct Seat {
    pub kind: SubjectKind,
    pub user: UserId,
    pub channel: ChannelId,
}

pub async fn seats(db: &mut Reader) -> Result<Vec<Seat>> {
    let select = sql!(
        "SELECT DISTINCT kind, user_id, channel_id FROM (
             SELECT game_id AS id, player_id, channel_id FROM finditout_seats
             UNION ALL SELECT a.id, a.player_id, a.channel_id FROM magicword_clocks JOIN magicword_attempts a ON a.id = attempt_id
             UNION ALL SELECT id, host_id, channel_id FROM magicword_contests WHERE seals = 1
             UNION ALL SELECT id, guest_id, COALESCE(guest_channel_id, channel_id) FROM magicword_contests WHERE seals = 1
             UNION ALL SELECT id, player_id, channel_id FROM party_members JOIN finditout_parties ON id = party_id
             UNION ALL SELECT id, player_id, channel_id FROM party_members JOIN magicword_contests ON id = party_id
         ) seat JOIN deadlines ON subject_id = seat.id JOIN players ON players.id = player_id ORDER BY user_id"
    );
    select
        .list(db, |row| {
            Ok(Seat { kind: row.parse("kind")?, user: row.get("user_id")?, channel: row.get("channel_id")? })
        })
        .await
}

/// Gives up on a subject whose stored state cannot be read.
pub async fn set_aside(tx: &mut Transaction, subject: Id) -> Result<()> {
    tracing::error!(id = %subject, "a stored game cannot be read, and is set aside");
    for change in SETTING_ASIDE {
        sql!(change, subject).run(tx).await?;
    }
    Ok(())
}
