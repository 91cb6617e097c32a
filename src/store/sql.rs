//! Runs one SQL text, with `$1` placeholders, on either database.

use std::borrow::Cow;
use std::ops::{Deref, DerefMut};

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sqlx::pool::PoolConnection;
use sqlx::{AssertSqlSafe, PgConnection, Postgres, Sqlite, SqliteConnection};

use super::row::{Column, Row};
use super::{Error, Id, Result, Value};

/// The most rows that `Query::run_for` puts in one statement.
pub const MAX_ROWS: usize = 32;

/// A connection for reading.
pub struct Reader(pub(super) Connection);

/// A connection for reading and writing. What it writes is undone unless it is committed.
pub struct Transaction(pub(super) Reader);

pub(super) enum Connection {
    Sqlite(PoolConnection<Sqlite>),
    SqliteTransaction(sqlx::Transaction<'static, Sqlite>),
    Postgres(PoolConnection<Postgres>),
    PostgresTransaction(sqlx::Transaction<'static, Postgres>),
}

enum Dialect<'a> {
    Sqlite(&'a mut SqliteConnection),
    Postgres(&'a mut PgConnection),
}

impl Reader {
    fn dialect(&mut self) -> Dialect<'_> {
        match &mut self.0 {
            Connection::Sqlite(connection) => Dialect::Sqlite(connection),
            Connection::SqliteTransaction(connection) => Dialect::Sqlite(connection),
            Connection::Postgres(connection) => Dialect::Postgres(connection),
            Connection::PostgresTransaction(connection) => Dialect::Postgres(connection),
        }
    }
}

impl Transaction {
    pub(super) fn is_on_postgres(&mut self) -> bool {
        matches!(self.dialect(), Dialect::Postgres(_))
    }

    pub async fn commit(self) -> Result<()> {
        match self.0.0 {
            Connection::SqliteTransaction(transaction) => Ok(transaction.commit().await?),
            Connection::PostgresTransaction(transaction) => Ok(transaction.commit().await?),
            Connection::Sqlite(_) | Connection::Postgres(_) => {
                unreachable!("`Store::write` begins a transaction")
            }
        }
    }
}

impl Deref for Transaction {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.0
    }
}

#[derive(Clone)]
pub struct Query {
    sql: Cow<'static, str>,
    values: Vec<Value>,
}

/// A query without values yet. Its text may name a table of the schema, but never holds a user's text.
pub fn query(sql: impl Into<Cow<'static, str>>) -> Query {
    Query { sql: sql.into(), values: Vec::new() }
}

/// A query with the values for `$1`, `$2` and so on.
macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::query($sql)$(.bind($value))*
    };
}
pub(super) use sql;

/// sqlx's query of either dialect. The two share no trait that would let this be a function.
macro_rules! for_sqlx {
    ($query:expr) => {{
        let start = match $query.sql {
            Cow::Borrowed(sql) => sqlx::query(sql),
            Cow::Owned(sql) => sqlx::query(AssertSqlSafe(sql)),
        };
        $query.values.into_iter().fold(start, |query, value| match value {
            Value::Integer(number) => query.bind(number),
            Value::Text(text) => query.bind(text),
            Value::Bytes(bytes) => query.bind(bytes),
        })
    }};
}

impl Query {
    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Binds one or more rows, whose placeholders take the place of `$rows`: `($1, $2), ($3, $4)`.
    pub(super) fn rows(mut self, rows: impl IntoIterator<Item = Vec<Value>>) -> Self {
        let mut tuples = Vec::new();
        for row in rows {
            let places: Vec<_> =
                (1..=row.len()).map(|place| format!("${}", self.values.len() + place)).collect();
            tuples.push(format!("({})", places.join(", ")));
            self.values.extend(row);
        }
        Self { sql: self.sql.replace("$rows", &tuples.join(", ")).into(), ..self }
    }

    /// Makes a select keep other transactions from changing its rows until this one ends.
    pub(super) fn locking(self, tx: &mut Transaction) -> Self {
        self.on_postgres(tx, "FOR NO KEY UPDATE")
    }

    /// Like `locking`, but leaves out the rows that another transaction has locked.
    pub(super) fn locking_free_rows(self, tx: &mut Transaction) -> Self {
        self.on_postgres(tx, "FOR NO KEY UPDATE SKIP LOCKED")
    }

    /// SQLite needs no locking clause, since it has one writer at a time.
    fn on_postgres(self, tx: &mut Transaction, clause: &str) -> Self {
        if tx.is_on_postgres() { Self { sql: format!("{} {clause}", self.sql).into(), ..self } } else { self }
    }

    pub async fn run(self, tx: &mut Transaction) -> Result<()> {
        self.changes_a_row(tx).await.map(drop)
    }

    /// Runs a write, and tells whether it changed any row.
    pub(super) async fn changes_a_row(self, tx: &mut Transaction) -> Result<bool> {
        let changed = match tx.dialect() {
            Dialect::Sqlite(connection) => for_sqlx!(self).execute(connection).await?.rows_affected(),
            Dialect::Postgres(connection) => for_sqlx!(self).execute(connection).await?.rows_affected(),
        };
        Ok(changed > 0)
    }

    /// Runs a write with `$rows` for any number of rows, in few statements.
    pub(super) async fn run_for(self, rows: Vec<Vec<Value>>, tx: &mut Transaction) -> Result<()> {
        let mut rows = rows.into_iter();
        while rows.len() > 0 {
            self.clone().rows(rows.by_ref().take(MAX_ROWS)).run(tx).await?;
        }
        Ok(())
    }

    /// Runs a write whose `$rows` are some keys.
    pub(super) async fn run_for_ids(self, ids: &[Id], tx: &mut Transaction) -> Result<()> {
        self.run_for(ids.iter().map(|&id| vec![id.into()]).collect(), tx).await
    }

    pub(super) fn stream(self, db: &mut Reader) -> BoxStream<'_, Result<Row>> {
        match db.dialect() {
            Dialect::Sqlite(connection) => {
                for_sqlx!(self).fetch(connection).map_ok(Row::Sqlite).err_into().boxed()
            }
            Dialect::Postgres(connection) => {
                for_sqlx!(self).fetch(connection).map_ok(Row::Postgres).err_into().boxed()
            }
        }
    }

    pub async fn all(self, db: &mut Reader) -> Result<Vec<Row>> {
        self.stream(db).try_collect().await
    }

    pub(super) async fn first(self, db: &mut Reader) -> Result<Option<Row>> {
        Ok(self.all(db).await?.into_iter().next())
    }

    pub async fn one(self, db: &mut Reader) -> Result<Row> {
        self.first(db).await?.ok_or(Error::Database(sqlx::Error::RowNotFound))
    }

    pub(super) async fn exists(self, db: &mut Reader) -> Result<bool> {
        Ok(self.first(db).await?.is_some())
    }

    /// Every row, as `read` makes it.
    pub(super) async fn list<T>(self, db: &mut Reader, read: fn(&Row) -> Result<T>) -> Result<Vec<T>> {
        self.all(db).await?.iter().map(read).collect()
    }

    /// The first row, as `read` makes it.
    pub(super) async fn find<T>(self, db: &mut Reader, read: fn(&Row) -> Result<T>) -> Result<Option<T>> {
        self.first(db).await?.as_ref().map(read).transpose()
    }

    /// One column of every row.
    pub(super) async fn column<T: Column>(self, column: &str, db: &mut Reader) -> Result<Vec<T>> {
        self.all(db).await?.iter().map(|row| row.get(column)).collect()
    }

    /// One column of the first row, if there is a row.
    pub async fn value<T: Column>(self, column: &str, db: &mut Reader) -> Result<Option<T>> {
        self.first(db).await?.map(|row| row.get(column)).transpose()
    }
}
