//! Rows that nothing needs any more.

use jiff::Timestamp;

use super::grids::NewPuzzle;
use super::{Id, Reader, Result, Row, Scope, Transaction, attempts, purge, sql};

pub(super) const DELETE_CHALLENGES: &str = "DELETE FROM finditout_games
    WHERE id IN (SELECT id FROM finditout_games WHERE started_at IS NULL AND ended_at < $1 LIMIT 50)";
pub(super) const UNPLAYED_PARTIES: &str =
    "SELECT id FROM finditout_parties WHERE has_started = 0 AND ended_at < $1 LIMIT 50";
/// With a plain `contest_id IS NULL`, SQLite picks the contests' index and walks every attempt outside one.
pub(super) const UNPLAYED_ATTEMPTS: &str = "SELECT id FROM magicword_attempts
    WHERE millis = 0 AND running = 0 AND created_at < $1 AND COALESCE(contest_id, 0) = 0
    AND NOT EXISTS (SELECT 1 FROM magicword_words WHERE attempt_id = id) LIMIT 50";
pub(super) const OLD_GRIDS: &str = "SELECT id, server_id, author_id, created_at FROM magicword_grids g
    WHERE pruned = 0 AND created_at < $1 AND (created_at, id) > ($2, $3)
    AND NOT EXISTS (SELECT 1 FROM magicword_rounds r WHERE grid_id = g.id
        AND EXISTS (SELECT 1 FROM deadlines WHERE subject_id = r.contest_id))
    AND NOT EXISTS (SELECT 1 FROM magicword_attempts a WHERE grid_id = g.id
        AND EXISTS (SELECT 1 FROM deadlines WHERE subject_id = a.id))
    ORDER BY created_at, id LIMIT 50";
pub(super) const DELETE_GRID: &str = "DELETE FROM magicword_grids WHERE id = $1
    AND NOT EXISTS (SELECT 1 FROM magicword_attempts WHERE grid_id = $1)
    AND NOT EXISTS (SELECT 1 FROM magicword_rounds WHERE grid_id = $1)";

/// A grid that nobody is playing, and that has not been pruned yet.
#[derive(Clone, Copy)]
pub struct OldGrid {
    pub id: Id,
    pub scope: Scope,
    pub author: Option<Id>,
    made: Timestamp,
}

/// Deletes a few challenges, parties and attempts that never started, and tells whether there were any.
pub async fn delete_some_unplayed(tx: &mut Transaction, made_before: Timestamp) -> Result<bool> {
    let unplayed = sql!(UNPLAYED_ATTEMPTS, made_before).column("id", tx).await?;
    attempts::delete(tx, &unplayed).await?;
    let parties = sql!(UNPLAYED_PARTIES, made_before).column("id", tx).await?;
    purge::delete_parties(tx, &parties).await?;
    Ok(sql!(DELETE_CHALLENGES, made_before).changes_a_row(tx).await? || unplayed.len() + parties.len() > 0)
}

/// The next few old grids, the oldest first.
pub async fn old_grids(
    db: &mut Reader,
    made_before: Timestamp,
    after: Option<OldGrid>,
) -> Result<Vec<OldGrid>> {
    let (made, id) = after.map_or((Timestamp::UNIX_EPOCH, Id(0)), |grid| (grid.made, grid.id));
    let read = |row: &Row| {
        Ok(OldGrid {
            id: row.get("id")?,
            scope: row.get("server_id")?,
            author: row.get("author_id")?,
            made: row.get("created_at")?,
        })
    };
    sql!(OLD_GRIDS, made_before, made, id).list(db, read).await
}

/// Deletes a grid unless it was played or is a contest's, and tells whether it could.
pub async fn delete_grid(tx: &mut Transaction, grid: Id) -> Result<bool> {
    sql!(DELETE_GRID, grid).changes_a_row(tx).await
}

/// Marks a grid as pruned, with a smaller puzzle if one is given.
pub async fn keep_grid(tx: &mut Transaction, grid: Id, smaller: Option<NewPuzzle>) -> Result<()> {
    let update = match smaller {
        Some(new) => {
            sql!("UPDATE magicword_grids SET pruned = 1, puzzle = $2 WHERE id = $1", grid, new.compressed)
        }
        None => sql!("UPDATE magicword_grids SET pruned = 1 WHERE id = $1", grid),
    };
    update.run(tx).await
}

/// Has the next pruning look again at grids that have left their set.
pub async fn reconsider_grids(tx: &mut Transaction, grids: &[Id]) -> Result<()> {
    sql!("UPDATE magicword_grids SET pruned = 0 WHERE pruned = 1 AND id IN ($rows)")
        .run_for_ids(grids, tx)
        .await
}
