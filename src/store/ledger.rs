//! Points, paid once for each cause, and their sums for the leaderboards.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;
use strum::VariantArray;

use super::{Id, Reader, Result, Row, Scope, Transaction, UserId, json, sql, values};
use crate::progress::{News, Period, lexicon_of};

/// One leaderboard of a scope: FindItOut's, or MagicWord's for one lexicon.
#[derive(Clone, Copy)]
pub struct Leaderboard<'a> {
    pub scope: Scope,
    pub name: &'a str,
}

/// What a player is paid for.
#[derive(Clone, Copy)]
pub struct Cause {
    pub player: Id,
    pub subject: Id,
    /// 0 for the game or attempt itself.
    pub part: u32,
}

#[derive(Clone, Copy, Serialize)]
pub struct Leader {
    pub user: UserId,
    pub points: i64,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Placing {
    /// From 1.
    pub rank: usize,
    pub points: i64,
}

/// A player's points of all time on one leaderboard.
pub struct Total {
    pub leaderboard: String,
    pub points: i64,
}

/// Pays for a cause, and tells whether it was unpaid until now.
pub async fn award(
    tx: &mut Transaction,
    cause: Cause,
    leaderboard: Leaderboard<'_>,
    news: &News,
    day: Date,
    now: Timestamp,
) -> Result<bool> {
    let insert = sql!(
        "INSERT INTO ledger (player_id, subject_id, part, server_id, board, points, day, news, at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING",
        cause.player,
        cause.subject,
        cause.part,
        leaderboard.scope,
        leaderboard.name,
        news.points,
        &day.to_string(),
        json(news),
        now,
    );
    let is_new = insert.changes_a_row(tx).await?;
    if is_new {
        add_to_scores(tx, cause.player, leaderboard, news.points, day).await?;
    }
    Ok(is_new)
}

/// What a game or an attempt itself paid, without any later parts.
pub struct Payment {
    pub points: i64,
    /// The player's own.
    pub day: Date,
    pub is_finditout: bool,
    pub news: News,
}

/// Takes back all the points that a game or an attempt paid a player.
pub async fn revoke(tx: &mut Transaction, player: Id, subject: Id) -> Result<Option<Payment>> {
    let mut own = None;
    let delete =
        sql!("DELETE FROM ledger WHERE player_id = $1 AND subject_id = $2 RETURNING *", player, subject);
    for row in delete.all(tx).await? {
        let leaderboard = Leaderboard { scope: row.get("server_id")?, name: &row.get::<String>("board")? };
        add_to_scores(tx, player, leaderboard, -row.get::<i64>("points")?, row.parse("day")?).await?;
        if row.get::<i64>("part")? == 0 {
            own = Some(payment(&row)?);
        }
    }
    Ok(own)
}

pub async fn payments(db: &mut Reader, player: Id) -> Result<Vec<Payment>> {
    sql!("SELECT * FROM ledger WHERE player_id = $1 AND part = 0", player).list(db, payment).await
}

/// The server in which a player was last paid.
pub async fn latest_server(db: &mut Reader, player: Id) -> Result<Option<Scope>> {
    sql!(
        "SELECT server_id FROM ledger WHERE player_id = $1 AND server_id + 0 > 0 ORDER BY at DESC LIMIT 1",
        player
    )
    .value("server_id", db)
    .await
}

fn payment(row: &Row) -> Result<Payment> {
    let is_finditout = lexicon_of(&row.get::<String>("board")?).is_none();
    let news: News = row.json("news")?;
    Ok(Payment { points: row.get("points")?, day: news.day.unwrap_or(row.parse("day")?), is_finditout, news })
}

async fn add_to_scores(
    tx: &mut Transaction,
    player: Id,
    leaderboard: Leaderboard<'_>,
    points: i64,
    day: Date,
) -> Result<()> {
    let upsert = sql!(
        "INSERT INTO scores (player_id, server_id, board, period, points) VALUES $rows
         ON CONFLICT (player_id, server_id, board, period) DO UPDATE SET points = scores.points + excluded.points"
    );
    let row = |period: &Period| values![player, leaderboard.scope, leaderboard.name, &period.of(day), points];
    upsert.run_for(Period::VARIANTS.iter().map(row).collect(), tx).await
}

/// What a game or an attempt brought a player, part by part.
pub async fn news(db: &mut Reader, player: Id, subject: Id) -> Result<Vec<News>> {
    let select = sql!(
        "SELECT news FROM ledger WHERE player_id = $1 AND subject_id = $2 ORDER BY part",
        player,
        subject
    );
    select.list(db, |row| row.json("news")).await
}

pub async fn leaders(
    db: &mut Reader,
    leaderboard: Leaderboard<'_>,
    period: &str,
    most: usize,
) -> Result<Vec<Leader>> {
    let select = sql!(
        "SELECT user_id, points FROM (
             SELECT player_id, points FROM scores WHERE server_id = $1 AND board = $2 AND period = $3 AND points > 0
             ORDER BY points DESC, player_id DESC LIMIT $4
         ) best JOIN players ON id = player_id ORDER BY points DESC, player_id DESC",
        leaderboard.scope, leaderboard.name, period, most,
    );
    select.list(db, |row| Ok(Leader { user: row.get("user_id")?, points: row.get("points")? })).await
}

/// Players with equal points share a rank.
pub async fn placing(
    db: &mut Reader,
    leaderboard: Leaderboard<'_>,
    period: &str,
    player: Id,
) -> Result<Option<Placing>> {
    let select = sql!(
        "SELECT points, (
             SELECT COUNT(*) FROM scores WHERE server_id = $1 AND board = $2 AND period = $3 AND points > own.points
         ) AS ahead FROM scores own WHERE server_id = $1 AND board = $2 AND period = $3 AND player_id = $4",
        leaderboard.scope, leaderboard.name, period, player,
    );
    select
        .find(db, |row| Ok(Placing { rank: row.get::<usize>("ahead")? + 1, points: row.get("points")? }))
        .await
}

/// Whether anyone has ever had points on a leaderboard.
pub async fn exists(db: &mut Reader, leaderboard: Leaderboard<'_>) -> Result<bool> {
    sql!(
        "SELECT 1 FROM scores WHERE server_id = $1 AND board = $2 LIMIT 1",
        leaderboard.scope,
        leaderboard.name
    )
    .exists(db)
    .await
}

pub async fn totals(db: &mut Reader, scope: Scope, player: Id) -> Result<Vec<Total>> {
    // Without the `+ 0`, SQLite picks the leaderboards' index and walks the whole server's scores.
    let select = sql!(
        "SELECT * FROM scores WHERE player_id = $1 AND server_id + 0 = $2 AND period = 'all'",
        player,
        scope
    );
    select.list(db, |row| Ok(Total { leaderboard: row.get("board")?, points: row.get("points")? })).await
}
