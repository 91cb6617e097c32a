//! Tells other processes at once of what a transaction commits. Only Postgres can, and a signal is not kept.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::Executor;
use sqlx::postgres::PgListener;

use super::sql::MAX_ROWS;
use super::{Error, Id, Result, Store, Transaction, ViewKey, json, sql};

const CHANNEL: &str = "tilesleuth";
/// A connection that is silent for this long is asked whether it is still there, and has as long to answer.
const SILENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Signal {
    Changed {
        key: ViewKey,
        revision: Option<i64>,
    },
    Erased {
        player: Id,
    },
    /// Any signals may have been lost.
    Missed,
}

/// `sender` names the process. The signals leave when the transaction commits.
pub async fn send(tx: &mut Transaction, sender: Id, signals: &[Signal]) -> Result<()> {
    if tx.is_on_postgres() {
        // A notification holds 8,000 bytes.
        for some in signals.chunks(MAX_ROWS) {
            sql!("SELECT pg_notify($1, $2)", CHANNEL, json(&(sender, some))).run(tx).await?;
        }
    }
    Ok(())
}

/// Hands on the signals of every process but `own`, until the connection is lost. On SQLite it waits for ever.
pub async fn listen(store: &Store, own: Id, hear: impl Fn(Vec<Signal>)) -> Result<()> {
    let Some(pool) = store.postgres() else { return std::future::pending().await };
    let mut listener = PgListener::connect_with(pool).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    hear(vec![Signal::Missed]);
    loop {
        let Ok(received) = tokio::time::timeout(SILENCE, listener.try_recv()).await else {
            let answer = tokio::time::timeout(SILENCE, listener.execute("SELECT 1")).await;
            answer.map_err(|elapsed| sqlx::Error::Io(elapsed.into()))??;
            continue;
        };
        let Some(notification) = received? else { return Ok(()) };
        let (sender, signals): (Id, _) =
            serde_json::from_str(notification.payload()).map_err(Error::corrupt)?;
        if sender != own {
            hear(signals);
        }
    }
}
