//! Random secrets that all processes share.

use super::{Result, Transaction, sql};

/// The secret of this name, which is made on first use.
pub async fn get_or_add(tx: &mut Transaction, name: &str) -> Result<String> {
    let new = format!("{:032x}{:032x}", rand::random::<u128>(), rand::random::<u128>());
    sql!("INSERT INTO secrets (name, secret) VALUES ($1, $2) ON CONFLICT DO NOTHING", name, &new)
        .run(tx)
        .await?;
    sql!("SELECT secret FROM secrets WHERE name = $1", name).one(tx).await?.get("secret")
}
