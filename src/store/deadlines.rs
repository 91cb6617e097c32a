//! When each game next needs the clock's attention.

use jiff::Timestamp;

use super::row::Row;
use super::{Db, Result, Subject, query};

/// Frees whoever waits on subject `$1`. Its own row stays, for the operator to look at.
const SETTING_ASIDE: [&str; 7] = [
    "DELETE FROM deadlines WHERE subject_id = $1",
    "DELETE FROM screens WHERE subject_id = $1",
    "DELETE FROM finditout_seats WHERE game_id = $1",
    "UPDATE finditout_games SET stage = 'corrupt' WHERE id = $1",
    "DELETE FROM magicword_clocks WHERE attempt_id = $1",
    "UPDATE magicword_attempts SET running = 0 WHERE id = $1",
    "UPDATE magicword_contests SET seals = 0, tag = NULL WHERE id = $1",
];

impl Db {
    /// Gives up on a game that cannot be read.
    pub async fn set_aside(&mut self, subject: super::Id) -> Result<()> {
        tracing::error!(id = %subject, "a stored game cannot be read, and is set aside");
        for change in SETTING_ASIDE {
            query(change).bind(subject).run(self).await?;
        }
        Ok(())
    }

    pub async fn set_deadline(&mut self, subject: Subject, due: Option<Timestamp>) -> Result<()> {
        let change = match due {
            None => query("DELETE FROM deadlines WHERE subject_id = $1").bind(subject.id),
            Some(due) => query(
                "INSERT INTO deadlines (subject_id, kind, due_at) VALUES ($1, $2, $3)
                 ON CONFLICT (subject_id) DO UPDATE SET due_at = $3",
            )
            .bind(subject.id)
            .bind(subject.kind)
            .bind(due),
        };
        change.run(self).await.map(drop)
    }

    /// How many things of each kind are under way.
    pub async fn under_way(&mut self) -> Result<Vec<(String, i64)>> {
        let rows = query("SELECT kind, COUNT(*) AS n FROM deadlines GROUP BY kind").all(self).await?;
        rows.iter().map(|row| Ok((row.get("kind")?, row.get("n")?))).collect()
    }

    /// The longest overdue first.
    pub async fn overdue(&mut self, now: Timestamp) -> Result<Vec<Subject>> {
        let select =
            query("SELECT subject_id, kind FROM deadlines WHERE due_at <= $1 ORDER BY due_at LIMIT 100");
        select.bind(now).all(self).await?.iter().map(Row::subject).collect()
    }
}
