//! A player's level, streaks and records in one scope.

use super::{Id, Reader, Result, Scope, Transaction, json, sql};
use crate::progress::Profile;

pub async fn load(db: &mut Reader, scope: Scope, player: Id) -> Result<Profile> {
    let select = sql!("SELECT state FROM profiles WHERE player_id = $1 AND server_id = $2", player, scope);
    Ok(select.find(db, |row| row.json("state")).await?.unwrap_or_default())
}

/// Loads a profile, and holds it until this transaction ends.
pub async fn lock(tx: &mut Transaction, scope: Scope, player: Id) -> Result<Profile> {
    let lock = sql!(
        "INSERT INTO profiles (player_id, server_id, state) VALUES ($1, $2, '{}')
         ON CONFLICT (player_id, server_id) DO UPDATE SET state = profiles.state RETURNING state",
        player,
        scope,
    );
    lock.one(tx).await?.json("state")
}

/// Saves a locked profile.
pub async fn save(tx: &mut Transaction, scope: Scope, player: Id, profile: &Profile) -> Result<()> {
    sql!(
        "UPDATE profiles SET state = $3 WHERE player_id = $1 AND server_id = $2",
        player,
        scope,
        json(profile)
    )
    .run(tx)
    .await
}
