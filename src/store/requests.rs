//! The requests that were dealt with, so that a replay does nothing.

use jiff::Timestamp;

use super::{Player, RequestId, Result, Transaction, UserId, players, sql, values};

/// Records one or more requests, and returns those that are new.
pub async fn record(tx: &mut Transaction, requests: &[RequestId], now: Timestamp) -> Result<Vec<RequestId>> {
    let insert = sql!("INSERT INTO interactions (id, at) VALUES $rows ON CONFLICT DO NOTHING RETURNING id");
    insert.rows(requests.iter().map(|&id| values![id, now])).column("id", tx).await
}

/// Records a request, and if it is new returns its player, who is added on first sight.
pub async fn record_by(
    tx: &mut Transaction,
    request: RequestId,
    user: UserId,
    now: Timestamp,
) -> Result<Option<Player>> {
    let insert = sql!(
        "INSERT INTO interactions (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING
         RETURNING (SELECT players.id FROM players WHERE user_id = $3) AS player_id",
        request,
        now,
        user,
    );
    Ok(match insert.value("player_id", tx).await? {
        None => None,
        Some(Some(id)) => Some(Player { id, user }),
        Some(None) => Some(players::add(tx, user).await?),
    })
}

/// Forgets a few thousand old requests. Ids rise with time, so only the lowest are looked at.
pub async fn forget(tx: &mut Transaction, before: Timestamp) -> Result<()> {
    let delete = sql!(
        "DELETE FROM interactions WHERE (SELECT at FROM interactions ORDER BY id LIMIT 1) < $1 AND at < $1
         AND id <= (SELECT MAX(id) FROM (SELECT id FROM interactions ORDER BY id LIMIT 3000) AS oldest)",
        before,
    );
    delete.run(tx).await
}
