//! Servers that come and go.

use jiff::Timestamp;

use super::{Reader, Result, Scope, ServerId, Transaction, sql, values};

/// The servers that the bot is in, as far as it knows.
pub async fn present(db: &mut Reader) -> Result<Vec<ServerId>> {
    sql!("SELECT id FROM servers WHERE left_at IS NULL").column("id", db).await
}

pub async fn has_left(db: &mut Reader, scope: Scope) -> Result<bool> {
    sql!("SELECT 1 FROM servers WHERE id = $1 AND left_at IS NOT NULL", scope).exists(db).await
}

/// Notes when some servers removed the bot, or with `None` that they have the bot.
pub async fn set_left(tx: &mut Transaction, servers: &[ServerId], left: Option<Timestamp>) -> Result<()> {
    sql!("INSERT INTO servers (id, left_at) VALUES $rows ON CONFLICT (id) DO UPDATE SET left_at = excluded.left_at")
        .run_for(servers.iter().map(|&server| values![server, left]).collect(), tx)
        .await
}

/// A server that left before a time. It cannot be marked as back until this transaction ends.
pub async fn lock_departed(tx: &mut Transaction, left_before: Timestamp) -> Result<Option<ServerId>> {
    let select =
        sql!("SELECT id FROM servers WHERE left_at < $1 AND id > 0 ORDER BY left_at LIMIT 1", left_before);
    select.locking(tx).value("id", tx).await
}

/// Notes that a server has its defaults, and tells whether that is new.
pub async fn claim_defaults(tx: &mut Transaction, server: ServerId) -> Result<bool> {
    let upsert = sql!(
        "INSERT INTO servers AS s (id, has_defaults) VALUES ($1, 1)
         ON CONFLICT (id) DO UPDATE SET has_defaults = 1 WHERE s.has_defaults = 0",
        server
    );
    upsert.changes_a_row(tx).await
}
