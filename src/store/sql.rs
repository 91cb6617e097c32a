//! Runs one SQL text, with `$1` placeholders, on either database.

use std::borrow::Cow;

use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryFutureExt, TryStreamExt};
use jiff::Timestamp;
use serde::Serialize;
use sqlx::pool::PoolConnection;
use sqlx::{AssertSqlSafe, Sqlite, Transaction};

use super::postgres::Line;
use super::row::{Column, Row};
use super::writer::Turn;
use super::{Error, Kind, Result};

const BATCH: usize = 100;

/// A connection. What is written through one from `Store::write` counts once it is committed.
pub struct Db(pub(super) Link);

pub(super) enum Link {
    Sqlite(PoolConnection<Sqlite>),
    SqliteSnapshot(Transaction<'static, Sqlite>),
    SqliteWriter(Turn),
    Postgres(Line),
}

impl Db {
    pub async fn commit(self) -> Result<()> {
        match self.0 {
            Link::SqliteWriter(mut turn) => _ = turn.run(&query("COMMIT")).await?,
            Link::Postgres(line) => line.commit().await?,
            Link::Sqlite(_) | Link::SqliteSnapshot(_) => {}
        }
        Ok(())
    }

    /// A select whose rows no other transaction can change until this one ends. SQLite has but one writer anyway.
    pub(super) fn locking(&self, select: &'static str) -> Query {
        let sql =
            if self.is_postgres() { format!("{select} FOR NO KEY UPDATE").into() } else { select.into() };
        Query { sql, ..query(select) }
    }

    /// Runs `first` and, if that changes a row, the `inserts` and `last`, whose row it returns.
    ///
    /// On Postgres they are one statement, in which none sees what another does.
    /// All but the first are of the form `INSERT … SELECT … WHERE true`.
    pub(super) async fn together(
        &mut self,
        first: Query,
        inserts: Vec<Query>,
        last: Query,
    ) -> Result<Option<Row>> {
        if !self.is_postgres() {
            if first.run(self).await? == 0 {
                return Ok(None);
            }
            for insert in inserts {
                insert.run(self).await?;
            }
            return last.first(self).await;
        }
        let (mut sql, mut values) = (format!("WITH changed AS ({} RETURNING 1)", first.sql), first.values);
        let mut after_first = |query: Query| {
            let sql = renumbered(&query.sql, values.len()).replacen("WHERE true", "FROM changed", 1);
            values.extend(query.values);
            sql
        };
        sql.extend(
            inserts.into_iter().enumerate().map(|(n, insert)| format!(", i{n} AS ({})", after_first(insert))),
        );
        sql += &after_first(last);
        Query { sql: sql.into(), values, reused: true }.first(self).await
    }

    fn is_postgres(&self) -> bool {
        matches!(self.0, Link::Postgres(_))
    }

    /// Inserts many rows in few statements. `into` is a table with its columns, and never a user's text.
    pub async fn insert(&mut self, into: &str, rows: Vec<Vec<Value>>) -> Result<()> {
        let mut rows = rows.into_iter().peekable();
        while let Some(width) = rows.peek().map(Vec::len) {
            let values: Vec<_> = rows.by_ref().take(BATCH).flatten().collect();
            let places: Vec<_> = (1..=values.len()).map(|place| format!("${place}")).collect();
            let tuples: Vec<_> = places.chunks(width).map(|row| row.join(",")).collect();
            Query { values, ..composed(format!("INSERT INTO {into} VALUES ({})", tuples.join("),("))) }
                .run(self)
                .await?;
        }
        Ok(())
    }
}

fn renumbered(sql: &str, by: usize) -> String {
    let mut pieces = sql.split('$');
    let mut sql = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: usize = piece[..piece.len() - rest.len()].parse().expect("a dollar starts a placeholder");
        sql.extend(["$", &(number + by).to_string(), rest]);
    }
    sql
}

/// An argument. Postgres wants even a null to have a type.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
    Bytes(Vec<u8>),
}

macro_rules! values {
    ($($from:ty => |$value:ident| $into:expr;)*) => {$(
        impl From<$from> for Value {
            fn from($value: $from) -> Self {
                $into
            }
        }
    )*};
}

values! {
    i64 => |number| Self::Integer(Some(number));
    u64 => |number| (number as i64).into();
    u32 => |number| i64::from(number).into();
    usize => |number| (number as i64).into();
    bool => |flag| i64::from(flag).into();
    Timestamp => |time| time.as_millisecond().into();
    Option<Timestamp> => |time| Self::Integer(time.map(Timestamp::as_millisecond));
    Option<super::Id> => |id| Self::Integer(id.map(|id| id.0 as i64));
    Option<super::MessageId> => |id| Self::Integer(id.map(|id| id.0 as i64));
    &str => |text| Some(text).into();
    // Postgres refuses a NUL in text.
    Option<&str> => |text| Self::Text(text.map(|text| text.replace('\0', "")));
    Kind => |kind| <&str>::from(kind).into();
    Vec<u8> => |bytes| Self::Bytes(bytes);
}

pub struct Query {
    pub(super) sql: Cow<'static, str>,
    pub(super) values: Vec<Value>,
    /// Whether it is worth keeping prepared.
    pub(super) reused: bool,
}

pub fn query(sql: &'static str) -> Query {
    Query { sql: sql.into(), values: Vec::new(), reused: true }
}

/// For SQL that names a table of the schema.
pub(super) fn composed(sql: String) -> Query {
    Query { sql: sql.into(), values: Vec::new(), reused: false }
}

macro_rules! bound {
    ($query:expr) => {{
        let start = match $query.sql {
            Cow::Borrowed(sql) => sqlx::query(sql),
            Cow::Owned(sql) => sqlx::query(AssertSqlSafe(sql)).persistent($query.reused),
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

    pub(super) fn json(self, value: &impl Serialize) -> Self {
        self.bind(serde_json::to_string(value).expect("states are plain data").as_str())
    }

    /// Returns how many rows it changed.
    pub async fn run(self, db: &mut Db) -> Result<u64> {
        Ok(match &mut db.0 {
            Link::Sqlite(link) => bound!(self).execute(&mut **link).await?.rows_affected(),
            Link::SqliteWriter(turn) => turn.run(&self).await?.0,
            Link::SqliteSnapshot(link) => bound!(self).execute(&mut **link).await?.rows_affected(),
            Link::Postgres(line) => line.run(bound!(self)).await?,
        })
    }

    pub fn stream(self, db: &mut Db) -> BoxStream<'_, Result<Row>> {
        match &mut db.0 {
            Link::Sqlite(link) => bound!(self).fetch(&mut **link).map_ok(Row::Sqlite).err_into().boxed(),
            Link::SqliteWriter(turn) => {
                let rows = async move { turn.run(&self).await };
                rows.map_ok(|(_, rows)| stream::iter(rows).map(Row::Written).map(Ok))
                    .try_flatten_stream()
                    .boxed()
            }
            Link::SqliteSnapshot(link) => {
                bound!(self).fetch(&mut **link).map_ok(Row::Sqlite).err_into().boxed()
            }
            Link::Postgres(line) => line.stream(bound!(self)).map_ok(Row::Postgres).err_into().boxed(),
        }
    }

    pub async fn all(self, db: &mut Db) -> Result<Vec<Row>> {
        self.stream(db).try_collect().await
    }

    /// One column of every row.
    pub async fn column<T: Column>(self, column: &str, db: &mut Db) -> Result<Vec<T>> {
        self.all(db).await?.iter().map(|row| row.get(column)).collect()
    }

    pub async fn first(self, db: &mut Db) -> Result<Option<Row>> {
        Ok(self.all(db).await?.into_iter().next())
    }

    pub async fn one(self, db: &mut Db) -> Result<Row> {
        self.first(db).await?.ok_or(Error::Database(sqlx::Error::RowNotFound))
    }

    /// One column of the first row, if there is a row.
    pub async fn value<T: Column>(self, column: &str, db: &mut Db) -> Result<Option<T>> {
        self.first(db).await?.map(|row| row.get(column)).transpose()
    }
}
