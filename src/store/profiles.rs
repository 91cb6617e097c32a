//! A player's level, streaks and records, which go with them everywhere.
//!
//! Version 0.1.0 kept a profile in each server. Those are merged when read, and for good at their player's next pay.

use super::{Id, Reader, Result, Row, Scope, Transaction, json, sql};
use crate::progress::Profile;

pub async fn load(db: &mut Reader, player: Id) -> Result<Profile> {
    Ok(Profile::merged(
        sql!("SELECT state FROM profiles WHERE player_id = $1", player).list(db, state).await?,
    ))
}

/// Loads a profile, and holds it until this transaction ends.
pub async fn lock(tx: &mut Transaction, player: Id) -> Result<Profile> {
    let lock = sql!(
        "INSERT INTO profiles (player_id, server_id, state) VALUES ($1, $2, '{}')
         ON CONFLICT (player_id, server_id) DO UPDATE SET state = profiles.state RETURNING state",
        player,
        Scope::Everyone,
    );
    let own = state(&lock.one(tx).await?)?;
    let of_servers =
        sql!("DELETE FROM profiles WHERE player_id = $1 AND server_id + 0 <> 0 RETURNING state", player);
    let mut all = of_servers.list(tx, state).await?;
    if all.is_empty() {
        return Ok(own);
    }
    all.push(own);
    let merged = Profile::merged(all);
    save(tx, player, &merged).await.map(|()| merged)
}

/// Saves a locked profile.
pub async fn save(tx: &mut Transaction, player: Id, profile: &Profile) -> Result<()> {
    sql!("UPDATE profiles SET state = $2 WHERE player_id = $1", player, json(profile)).run(tx).await
}

fn state(row: &Row) -> Result<Profile> {
    row.json("state")
}
