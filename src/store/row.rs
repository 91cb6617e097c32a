//! A row of either database, and the types that its columns are read as.

use jiff::Timestamp;
use rusqlite::types::FromSql;
use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{Column as _, Decode, Postgres, Row as _, Sqlite, Type, TypeInfo};

use super::writer::Cells;
use super::{Error, Kind, Result, Value};

pub enum Row {
    Sqlite(SqliteRow),
    Written(Cells),
    Postgres(PgRow),
}

impl Row {
    pub fn get<T: Column>(&self, column: &str) -> Result<T> {
        T::read(match self {
            Self::Sqlite(row) => row.try_get(column)?,
            Self::Written(row) => row.get(column)?,
            Self::Postgres(row) => row.try_get(column)?,
        })
    }

    /// Each column's name and value.
    pub fn cells(&self) -> Result<Vec<(String, Value)>> {
        let columns: Vec<_> = match self {
            Self::Sqlite(row) => row.columns().iter().map(|it| (it.name(), it.type_info().name())).collect(),
            Self::Written(row) => row.columns().collect(),
            Self::Postgres(row) => {
                row.columns().iter().map(|it| (it.name(), it.type_info().name())).collect()
            }
        };
        let cell = |(name, kind): (&str, &str)| {
            let value = match kind {
                "TEXT" => Value::Text(self.get(name)?),
                "INTEGER" | "INT8" => Value::Integer(self.get(name)?),
                _ => Value::Bytes(self.get(name)?),
            };
            Ok((name.to_owned(), value))
        };
        columns.into_iter().map(cell).collect()
    }

    pub(super) fn json<T: DeserializeOwned>(&self, column: &str) -> Result<T> {
        serde_json::from_str(&self.get::<String>(column)?).map_err(Error::corrupt)
    }
}

/// A type that a column can be read as.
pub trait Column: Sized {
    type Stored: for<'r> Decode<'r, Sqlite>
        + for<'r> Decode<'r, Postgres>
        + Type<Sqlite>
        + Type<Postgres>
        + FromSql;

    fn read(stored: Self::Stored) -> Result<Self>;
}

macro_rules! columns {
    ($($into:ty => |$value:ident: $stored:ty| $read:expr;)*) => {$(
        impl Column for $into {
            type Stored = $stored;

            fn read($value: $stored) -> Result<Self> {
                $read
            }
        }
    )*};
}

columns! {
    i64 => |number: i64| Ok(number);
    u32 => |number: i64| number.try_into().map_err(Error::corrupt);
    usize => |number: i64| number.try_into().map_err(Error::corrupt);
    bool => |number: i64| Ok(number != 0);
    Timestamp => |number: i64| Self::from_millisecond(number).map_err(Error::corrupt);
    String => |text: String| Ok(text);
    Kind => |text: String| text.parse().map_err(Error::corrupt);
    Vec<u8> => |bytes: Vec<u8>| Ok(bytes);
}

impl<T: Column> Column for Option<T> {
    type Stored = Option<T::Stored>;

    fn read(stored: Self::Stored) -> Result<Self> {
        stored.map(T::read).transpose()
    }
}
