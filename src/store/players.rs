//! Players, each with the one copy of their account's id.

use std::collections::HashMap;

use jiff::Timestamp;

use super::{Id, Player, Reader, Result, Transaction, UserId, sql, values};

pub async fn find(db: &mut Reader, user: UserId) -> Result<Option<Id>> {
    sql!("SELECT id FROM players WHERE user_id = $1", user).value("id", db).await
}

/// `None` once their erasure has begun.
pub async fn load(db: &mut Reader, id: Id) -> Result<Option<Player>> {
    let user =
        sql!("SELECT user_id FROM players WHERE id = $1 AND erasing = 0", id).value("user_id", db).await?;
    Ok(user.map(|user| Player { id, user }))
}

/// Adds a player, unless another transaction just has.
pub async fn add(tx: &mut Transaction, user: UserId) -> Result<Player> {
    sql!("INSERT INTO players (id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING", Id::random(), user)
        .run(tx)
        .await?;
    Ok(Player { id: find(tx, user).await?.ok_or(sqlx::Error::RowNotFound)?, user })
}

/// Holds a player until this transaction ends. `None` if they have been erased.
pub async fn lock(tx: &mut Transaction, id: Id) -> Result<Option<Player>> {
    let user = sql!("SELECT user_id FROM players WHERE id = $1", id).locking(tx).value("user_id", tx).await?;
    Ok(user.map(|user| Player { id, user }))
}

/// How many challenges to either game one player has sent another since a time, without their being accepted.
pub async fn unaccepted_challenges(db: &mut Reader, host: Id, guest: Id, since: Timestamp) -> Result<usize> {
    let count = sql!(
        "SELECT (SELECT COUNT(*) FROM finditout_games WHERE host_id = $1 AND guest_id = $2
                    AND created_at > $3 AND started_at IS NULL AND (ended_at IS NULL OR ended_at > $3))
              + (SELECT COUNT(*) FROM magicword_contests WHERE host_id = $1 AND guest_id = $2
                    AND created_at > $3 AND seals = 0) AS n",
        host,
        guest,
        since,
    );
    count.one(db).await?.get("n")
}

pub async fn set_name(tx: &mut Transaction, player: Id, name: &str) -> Result<()> {
    sql!("UPDATE players SET name = $2 WHERE id = $1", player, name).run(tx).await
}

/// The names that are known of one or more users.
pub async fn names(db: &mut Reader, users: &[UserId]) -> Result<HashMap<UserId, String>> {
    let select = sql!("SELECT user_id, name FROM players WHERE name IS NOT NULL AND user_id IN ($rows)");
    let named = select.rows(users.iter().map(|&user| values![user]));
    Ok(named.list(db, |row| Ok((row.get("user_id")?, row.get("name")?))).await?.into_iter().collect())
}

/// A player, and when they last played outside a server.
pub struct Away {
    pub player: Id,
    pub last: Option<Timestamp>,
}

pub async fn away(db: &mut Reader, user: UserId) -> Result<Option<Away>> {
    sql!("SELECT id, away_at FROM players WHERE user_id = $1", user)
        .find(db, |row| Ok(Away { player: row.get("id")?, last: row.get("away_at")? }))
        .await
}

pub async fn set_away(tx: &mut Transaction, player: Id, last: Option<Timestamp>) -> Result<()> {
    sql!("UPDATE players SET away_at = $2 WHERE id = $1", player, last).run(tx).await
}

/// A player who last played outside a server before a time. They are held until this transaction ends.
pub async fn lock_last_away(tx: &mut Transaction, before: Timestamp) -> Result<Option<Id>> {
    sql!("SELECT id FROM players WHERE away_at < $1 ORDER BY away_at LIMIT 1", before)
        .locking(tx)
        .value("id", tx)
        .await
}
