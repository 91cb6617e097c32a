//! Who takes lessons in which lexicon, and at which level.

use jiff::Timestamp;

use super::{Id, Reader, Result, Row, Transaction, sql};
use crate::magicword::lexicon::Level;

pub struct LearnerRow {
    pub lexicon: String,
    pub level: Level,
    /// Their last grid of a lesson, which may have been pruned since.
    pub attempt: Id,
    pub dealt: Timestamp,
}

/// A player's row for a lexicon, or else for the one that they last had a lesson in.
pub async fn find(db: &mut Reader, player: Id, lexicon: Option<&str>) -> Result<Option<LearnerRow>> {
    let read = |row: &Row| {
        Ok(LearnerRow {
            lexicon: row.get("lexicon")?,
            level: row.get::<String>("level")?.parse().unwrap_or(Level::A1),
            attempt: row.get("attempt_id")?,
            dealt: row.get("dealt_at")?,
        })
    };
    let all = sql!("SELECT * FROM learners WHERE player_id = $1 ORDER BY dealt_at DESC", player)
        .list(db, read)
        .await?;
    Ok(all.into_iter().find(|row| lexicon.is_none_or(|name| name == row.lexicon)))
}

pub async fn save(tx: &mut Transaction, player: Id, row: &LearnerRow) -> Result<()> {
    let upsert =
        sql!(
        "INSERT INTO learners (player_id, lexicon, level, attempt_id, dealt_at) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player_id, lexicon) DO UPDATE SET level = $3, attempt_id = $4, dealt_at = $5",
        player, &row.lexicon, <&str>::from(row.level), row.attempt, row.dealt,
    );
    upsert.run(tx).await
}
