//! A whole database into another, of either kind.

use futures_util::TryStreamExt;

use super::connect::MIGRATIONS;
use super::row::Row;
use super::sql::composed;
use super::{Db, Result, Store};

/// Rows are held until they are this many. A few of them may be megabytes each.
const HELD: usize = 100;

/// Every table, each after those that it refers to.
pub fn tables() -> impl Iterator<Item = &'static str> {
    let lines = MIGRATIONS.iter().flat_map(|(_, sql)| sql.lines());
    lines.filter_map(|line| line.strip_prefix("CREATE TABLE ")?.split(' ').next())
}

impl Db {
    pub async fn rows_of(&mut self, table: &'static str) -> Result<Vec<Row>> {
        composed(format!("SELECT * FROM {table}")).all(self).await
    }
}

impl Store {
    /// Copies every row as of one moment, all or nothing, and counts them. `None` if `target` is not empty.
    pub async fn copy_to(&self, target: &Self) -> Result<Option<usize>> {
        let (mut from, mut to, mut count) = (self.snapshot().await?, target.write().await?, 0);
        for table in tables() {
            if composed(format!("SELECT 1 FROM {table} LIMIT 1")).first(&mut to).await?.is_some() {
                return Ok(None);
            }
            let mut batches = composed(format!("SELECT * FROM {table}")).stream(&mut from).try_chunks(HELD);
            while let Some(batch) = batches.try_next().await.map_err(|failure| failure.1)? {
                let rows: Vec<_> = batch.iter().map(Row::cells).collect::<Result<_>>()?;
                let columns: Vec<_> = rows[0].iter().map(|(name, _)| name.as_str()).collect();
                let into = format!("{table} ({})", columns.join(", "));
                count += rows.len();
                to.insert(
                    &into,
                    rows.into_iter().map(|row| row.into_iter().map(|(_, value)| value).collect()).collect(),
                )
                .await?;
            }
        }
        to.commit().await?;
        Ok(Some(count))
    }
}
