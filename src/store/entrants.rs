//! Erased players who know an open contest's grids. Only a salted hash of each is kept, until it closes.

use sha2::{Digest, Sha256};

use super::{Id, Reader, Result, Transaction, UserId, sql};

pub async fn add(tx: &mut Transaction, contest: Id, user: UserId) -> Result<()> {
    let salt = Id::random();
    sql!(
        "INSERT INTO magicword_entrants (contest_id, salt, hash) VALUES ($1, $2, $3)",
        contest,
        salt,
        hash(salt, user)
    )
    .run(tx)
    .await
}

pub async fn has(db: &mut Reader, contest: Id, user: UserId) -> Result<bool> {
    for row in
        sql!("SELECT salt, hash FROM magicword_entrants WHERE contest_id = $1", contest).all(db).await?
    {
        if row.get::<Vec<u8>>("hash")? == hash(row.get("salt")?, user) {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(super) async fn forget(tx: &mut Transaction, contest: Id) -> Result<()> {
    sql!("DELETE FROM magicword_entrants WHERE contest_id = $1", contest).run(tx).await
}

fn hash(salt: Id, user: UserId) -> Vec<u8> {
    Sha256::digest([salt.0.to_le_bytes(), user.0.to_le_bytes()].concat()).to_vec()
}
