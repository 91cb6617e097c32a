//! Replies that an asker says were false.

use jiff::Timestamp;

use super::games::GameRow;
use super::{Id, Reader, Result, Row, Scope, Transaction, UserId, sql};
use crate::finditout::game::Side;

/// Someone's standing reports, and how many players made them.
#[derive(serde::Serialize)]
pub struct Accused {
    pub user: UserId,
    pub reports: usize,
    pub reporters: usize,
}

pub struct ReportRow {
    pub game: Id,
    pub turn: usize,
}

/// Adds nothing if either player was erased, since there is then nobody to moderate.
pub async fn add(
    tx: &mut Transaction,
    game: &GameRow,
    reporter: Side,
    turn: usize,
    now: Timestamp,
) -> Result<()> {
    let Some((reporter, accused)) = game.player(reporter).zip(game.player(reporter.other())) else {
        return Ok(());
    };
    let insert = sql!(
        "INSERT INTO finditout_reports (game_id, turn, server_id, reporter_id, accused_id, at)
         VALUES ($1, $2, $3, $4, $5, $6)",
        game.id,
        turn,
        game.scope(),
        reporter,
        accused,
        now,
    );
    insert.run(tx).await
}

/// Removes a report, and tells whether the scope had it.
pub async fn remove(tx: &mut Transaction, scope: Scope, game: Id, turn: usize) -> Result<bool> {
    let delete = sql!(
        "DELETE FROM finditout_reports WHERE server_id = $1 AND game_id = $2 AND turn = $3",
        scope,
        game,
        turn
    );
    delete.changes_a_row(tx).await
}

/// The most reported first.
pub async fn accused(db: &mut Reader, scope: Scope, most: usize) -> Result<Vec<Accused>> {
    let select = sql!(
        "SELECT user_id, COUNT(*) AS reports, COUNT(DISTINCT reporter_id) AS reporters
         FROM finditout_reports JOIN players ON id = accused_id WHERE server_id = $1
         GROUP BY user_id ORDER BY reporters DESC, reports DESC LIMIT $2",
        scope,
        most,
    );
    let read = |row: &Row| {
        Ok(Accused {
            user: row.get("user_id")?,
            reports: row.get("reports")?,
            reporters: row.get("reporters")?,
        })
    };
    select.list(db, read).await
}

/// The newest reports, of anyone or of one user.
pub async fn newest(
    db: &mut Reader,
    scope: Scope,
    of: Option<UserId>,
    most: usize,
) -> Result<Vec<ReportRow>> {
    let select = sql!(
        "SELECT game_id, turn FROM finditout_reports JOIN players ON id = accused_id
         WHERE server_id = $1 AND user_id = COALESCE($2, user_id) ORDER BY at DESC LIMIT $3",
        scope,
        of,
        most,
    );
    select.list(db, |row| Ok(ReportRow { game: row.get("game_id")?, turn: row.get("turn")? })).await
}
