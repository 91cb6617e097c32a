//! For the Discord front: which shards any process has connected, and since when.

use jiff::Timestamp;

use super::{Id, Reader, Result, Row, Transaction, sql, values};

#[derive(Clone, Copy)]
pub struct ShardRow {
    pub shard: u32,
    pub since: Timestamp,
    /// New each time that it is saved.
    pub beat: Id,
}

pub async fn save(tx: &mut Transaction, total: u32, rows: &[ShardRow]) -> Result<()> {
    let upsert = sql!(
        "INSERT INTO shards (shard, total, since, beat) VALUES $rows
         ON CONFLICT (shard) DO UPDATE SET total = excluded.total, since = excluded.since, beat = excluded.beat"
    );
    upsert.run_for(rows.iter().map(|row| values![row.shard, total, row.since, row.beat]).collect(), tx).await
}

pub async fn all(db: &mut Reader, total: u32) -> Result<Vec<ShardRow>> {
    let read = |row: &Row| {
        Ok(ShardRow { shard: row.get("shard")?, since: row.get("since")?, beat: row.get("beat")? })
    };
    sql!("SELECT * FROM shards WHERE total = $1", total).list(db, read).await
}
