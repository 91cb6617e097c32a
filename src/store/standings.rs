//! Who stands where in a contest or a season, and who is not ranked.

use super::{Id, Player, Reader, Result, Row, Transaction, sql};
use crate::magicword::contest::Tally;

#[derive(Clone, Debug, serde::Serialize)]
pub struct Standing {
    pub player: Player,
    pub name: String,
    /// False for a grid's author, someone who had seen a grid, or someone whom a moderator removed.
    pub ranked: bool,
    pub tally: Tally,
}

/// Everyone in a contest, the best first.
pub async fn of_contest(db: &mut Reader, contest: Id) -> Result<Vec<Standing>> {
    let select = sql!(
        "SELECT p.id, p.user_id, p.name, MIN(a.ranked) AS ranked, CAST(SUM(a.score) AS BIGINT) AS score,
             CAST(SUM(a.millis) AS BIGINT) AS millis, COUNT(*) AS started, CAST(SUM(1 - a.running) AS BIGINT) AS finished
         FROM magicword_attempts a JOIN players p ON p.id = a.player_id WHERE a.contest_id = $1 GROUP BY p.id",
        contest,
    );
    select.list(db, standing).await.map(best_first)
}

/// The sums over a schedule's closed contests, the best first.
pub async fn of_season(db: &mut Reader, season: Id) -> Result<Vec<Standing>> {
    let select = sql!(
        "SELECT p.id, p.user_id, p.name, MIN(a.ranked) AS ranked, CAST(SUM(a.score) AS BIGINT) AS score,
             CAST(SUM(a.millis) AS BIGINT) AS millis, COUNT(*) AS started, COUNT(*) AS finished
         FROM magicword_contests c JOIN magicword_attempts a ON a.contest_id = c.id JOIN players p ON p.id = a.player_id
         WHERE c.season_id = $1 AND c.seals = 0 AND a.ranked = 1 GROUP BY p.id",
        season,
    );
    select.list(db, standing).await.map(best_first)
}

/// Each score of a contest's ranked and finished attempts, with how many made it.
pub async fn scores(db: &mut Reader, contest: Id) -> Result<Vec<(u32, usize)>> {
    let select = sql!(
        "SELECT score, COUNT(*) AS n FROM magicword_attempts WHERE contest_id = $1 AND ranked = 1 AND running = 0
         GROUP BY score",
        contest,
    );
    select.list(db, |row| Ok((row.get("score")?, row.get("n")?))).await
}

/// Takes a player out of a contest's ranking, for the rounds that they have played and any to come.
pub async fn remove_player(tx: &mut Transaction, contest: Id, player: Id) -> Result<()> {
    let insert = sql!(
        "INSERT INTO magicword_removals (contest_id, player_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        contest,
        player
    );
    insert.run(tx).await?;
    sql!("UPDATE magicword_attempts SET ranked = 0 WHERE contest_id = $1 AND player_id = $2", contest, player)
        .run(tx)
        .await
}

/// Whether a player's attempt at one of a contest's grids would be ranked.
///
/// It is not if they have met the contest's set elsewhere since it opened, as in a duel that began before.
pub async fn would_rank(db: &mut Reader, contest: Id, grid: Id, player: Id) -> Result<bool> {
    let obstacle = sql!(
        "SELECT 1 FROM magicword_removals WHERE contest_id = $1 AND player_id = $2
         UNION ALL SELECT 1 FROM magicword_attempts WHERE grid_id = $3 AND player_id = $2
         UNION ALL SELECT 1 FROM magicword_grids WHERE id = $3 AND author_id = $2
         UNION ALL SELECT 1 FROM magicword_contests own
             JOIN magicword_contests other ON other.set_id = own.set_id AND other.id <> own.id
             JOIN magicword_attempts a ON a.contest_id = other.id AND a.player_id = $2
             WHERE own.id = $1 AND own.format = 'massive' AND a.created_at >= own.created_at",
        contest,
        player,
        grid,
    );
    Ok(!obstacle.exists(db).await?)
}

/// Those whose attempts tell nothing of a class: whom a moderator removed, and the authors of its grids.
pub async fn outsiders(db: &mut Reader, contest: Id) -> Result<Vec<Id>> {
    let select = sql!(
        "SELECT player_id FROM magicword_removals WHERE contest_id = $1
         UNION SELECT author_id FROM magicword_rounds JOIN magicword_grids ON id = grid_id
         WHERE contest_id = $1 AND author_id IS NOT NULL",
        contest,
    );
    select.column("player_id", db).await
}

fn standing(row: &Row) -> Result<Standing> {
    Ok(Standing {
        player: Player { id: row.get("id")?, user: row.get("user_id")? },
        name: row.get::<Option<String>>("name")?.unwrap_or_default(),
        ranked: row.get("ranked")?,
        tally: Tally {
            score: row.get("score")?,
            millis: row.get("millis")?,
            started: row.get("started")?,
            finished: row.get("finished")?,
        },
    })
}

fn best_first(mut standings: Vec<Standing>) -> Vec<Standing> {
    standings.sort_by_key(|standing| (!standing.ranked, standing.tally.order(), standing.player.id));
    standings
}
