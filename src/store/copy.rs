//! Copies a whole database into another, of either kind.

use futures_util::TryStreamExt;

use super::connect::MIGRATIONS;
use super::sql::MAX_ROWS;
use super::{Result, Row, Store, query};

/// Every table, each after those that it refers to.
pub fn tables() -> impl Iterator<Item = &'static str> {
    let lines = MIGRATIONS.iter().flat_map(|(_, sql)| sql.lines());
    lines.filter_map(|line| line.strip_prefix("CREATE TABLE ")?.split(' ').next())
}

/// Copies every row as of one moment, all or nothing, and counts them. `None` if `target` is not empty.
pub async fn copy(source: &Store, target: &Store) -> Result<Option<usize>> {
    let (mut from, mut to, mut count) = (source.snapshot().await?, target.write().await?, 0);
    for table in tables() {
        if query(format!("SELECT 1 FROM {table} LIMIT 1")).exists(&mut to).await? {
            return Ok(None);
        }
        // A row may be megabytes, so few are held at a time.
        let mut batches = query(format!("SELECT * FROM {table}")).stream(&mut from).try_chunks(MAX_ROWS);
        while let Some(batch) = batches.try_next().await.map_err(|failure| failure.1)? {
            let rows: Vec<_> = batch.iter().map(Row::cells).collect::<Result<_>>()?;
            let columns: Vec<_> = rows[0].iter().map(|(name, _)| name.as_str()).collect();
            let insert = query(format!("INSERT INTO {table} ({}) VALUES $rows", columns.join(", ")));
            count += rows.len();
            let rows = rows.into_iter().map(|row| row.into_iter().map(|(_, value)| value).collect());
            insert.rows(rows).run(&mut to).await?;
        }
    }
    to.commit().await?;
    Ok(Some(count))
}
