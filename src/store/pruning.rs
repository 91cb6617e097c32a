//! Rows that nothing needs any more.

use jiff::Timestamp;

use super::{Result, Transaction, sql};

/// What was made before `$1` and never played.
const PRUNING: [&str; 4] = [
    "DELETE FROM finditout_games WHERE started_at IS NULL AND ended_at < $1",
    "DELETE FROM magicword_clocks WHERE attempt_id IN (SELECT id FROM magicword_attempts WHERE millis = 0 AND running = 0 AND created_at < $1)",
    "DELETE FROM magicword_attempts WHERE millis = 0 AND running = 0 AND created_at < $1 AND contest_id IS NULL
     AND NOT EXISTS (SELECT 1 FROM magicword_words WHERE attempt_id = id)",
    "DELETE FROM magicword_grids WHERE created_at < $1 AND author_id IS NULL
     AND NOT EXISTS (SELECT 1 FROM magicword_attempts WHERE grid_id = magicword_grids.id)
     AND NOT EXISTS (SELECT 1 FROM magicword_rounds WHERE grid_id = magicword_grids.id)",
];

pub async fn delete_unplayed(tx: &mut Transaction, made_before: Timestamp) -> Result<()> {
    for delete in PRUNING {
        sql!(delete, made_before).run(tx).await?;
    }
    Ok(())
}
