//! SQLite's one writer. Its statements run on the caller's thread.
//!
//! sqlx hands each to a thread of its own, which takes longer than the statement, and all moves wait meanwhile.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::types::{FromSql, ToSqlOutput, Value as Cell, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, Statement, ToSql};
use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard};
use tokio::time::{Instant, sleep, timeout};

use super::Result;
use super::connect::PATIENCE;
use super::sql::{Query, Value};

/// Only where nobody calls `Store::checkpoint` does the log get to be so many pages.
const SETTINGS: &str =
    "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 20000";
const STATEMENTS: usize = 200;
/// How often a lock that another process holds is tried.
const RETRY: Duration = Duration::from_millis(5);

/// Writers that queue for one connection wait far less than writers that fight for SQLite's lock.
#[derive(Clone)]
pub struct Writer(Arc<Mutex<Option<Connection>>>);

/// The use of the writer. A transaction that it leaves open is rolled back.
pub struct Turn(OwnedMappedMutexGuard<Option<Connection>, Connection>);

pub struct Cells {
    names: Arc<[String]>,
    cells: Vec<Cell>,
}

impl Writer {
    pub fn open(file: &Path) -> rusqlite::Result<Self> {
        let connection =
            Connection::open_with_flags(file, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
        connection.execute_batch(SETTINGS)?;
        // SQLite would wait by blocking the thread.
        connection.busy_timeout(Duration::ZERO)?;
        connection.set_prepared_statement_cache_capacity(STATEMENTS);
        Ok(Self(Arc::new(Mutex::new(Some(connection)))))
    }

    pub async fn turn(&self) -> Result<Turn> {
        let guard =
            timeout(PATIENCE, self.0.clone().lock_owned()).await.map_err(|_| sqlx::Error::PoolTimedOut)?;
        Ok(Turn(OwnedMutexGuard::try_map(guard, Option::as_mut).map_err(|_| sqlx::Error::PoolClosed)?))
    }

    pub async fn close(&self) {
        self.0.lock().await.take();
    }
}

impl Turn {
    /// Returns how many rows it changed, and those that it gave.
    pub async fn run(&mut self, query: &Query) -> Result<(u64, Vec<Cells>)> {
        let (limit, alone) = (Instant::now() + PATIENCE, self.0.is_autocommit());
        loop {
            let rows = if query.reused {
                self.0
                    .prepare_cached(&query.sql)
                    .and_then(|mut statement| rows(&mut statement, &query.values))
            } else {
                self.0.prepare(&query.sql).and_then(|mut statement| rows(&mut statement, &query.values))
            };
            match rows {
                Err(error)
                    if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                        && alone
                        && Instant::now() < limit =>
                {
                    sleep(RETRY).await
                }
                rows => return Ok((self.0.changes(), rows?)),
            }
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if !self.0.is_autocommit()
            && let Err(error) = self.0.execute_batch("ROLLBACK")
        {
            tracing::error!(%error, "a transaction could not be rolled back");
        }
    }
}

fn rows(statement: &mut Statement, values: &[Value]) -> rusqlite::Result<Vec<Cells>> {
    // To SQLite, `$2` is a name, whose place is wherever it first stands.
    for place in 1..=statement.parameter_count() {
        let name = statement.parameter_name(place).unwrap_or_default();
        let value = name
            .strip_prefix('$')
            .and_then(|number| values.get(number.parse::<usize>().ok()?.checked_sub(1)?));
        let value = value.ok_or_else(|| rusqlite::Error::InvalidParameterName(name.to_owned()))?;
        statement.raw_bind_parameter(place, value)?;
    }
    let names: Arc<[_]> = statement.column_names().map(str::to_owned).collect();
    let cells = |row: &rusqlite::Row| {
        Ok(Cells {
            cells: (0..names.len()).map(|at| row.get(at)).collect::<rusqlite::Result<_>>()?,
            names: names.clone(),
        })
    };
    statement.raw_query().mapped(cells).collect()
}

impl Cells {
    pub fn get<T: FromSql>(&self, column: &str) -> Result<T> {
        let cell = self.names.iter().zip(&self.cells).find(|(name, _)| *name == column);
        let (_, cell) = cell.ok_or_else(|| rusqlite::Error::InvalidColumnName(column.to_owned()))?;
        T::column_result(cell.into()).map_err(super::Error::corrupt)
    }

    /// Each column's name and SQL type.
    pub fn columns(&self) -> impl Iterator<Item = (&str, &'static str)> {
        let kind = |cell: &Cell| match cell {
            Cell::Text(_) => "TEXT",
            Cell::Blob(_) => "BLOB",
            _ => "INTEGER",
        };
        self.names.iter().map(String::as_str).zip(self.cells.iter().map(kind))
    }
}

impl ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::Borrowed(match self {
            Self::Integer(number) => number.map_or(ValueRef::Null, ValueRef::Integer),
            Self::Text(text) => text.as_deref().into(),
            Self::Bytes(bytes) => ValueRef::Blob(bytes),
        }))
    }
}
