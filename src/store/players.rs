//! Players, each with the one copy of their account's id.

use super::{Id, Player, Reader, Result, Transaction, UserId, sql};

pub async fn find(db: &mut Reader, user: UserId) -> Result<Option<Id>> {
    sql!("SELECT id FROM players WHERE user_id = $1", user).value("id", db).await
}

/// Adds a player, unless another transaction just has.
pub async fn add(tx: &mut Transaction, user: UserId) -> Result<Player> {
    sql!("INSERT INTO players (id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING", Id::random(), user)
        .run(tx)
        .await?;
    Ok(Player { id: find(tx, user).await?.ok_or(sqlx::Error::RowNotFound)?, user })
}

pub async fn set_name(tx: &mut Transaction, player: Id, name: &str) -> Result<()> {
    sql!("UPDATE players SET name = $2 WHERE id = $1", player, name).run(tx).await
}
