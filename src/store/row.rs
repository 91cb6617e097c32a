//! A row of either database, and the types that its columns are read as.

use std::str::FromStr;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{Column as _, Decode, Postgres, Row as _, Sqlite, Type, TypeInfo};

use super::{
    ChannelId, Error, Id, MessageId, Player, RequestId, Result, Scope, ServerId, Subject, UserId, Value,
    Venue, ViewKey,
};

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    pub fn get<T: Column>(&self, column: &str) -> Result<T> {
        T::read(match self {
            Self::Sqlite(row) => row.try_get(column)?,
            Self::Postgres(row) => row.try_get(column)?,
        })
    }

    /// Each column's name and value.
    pub fn cells(&self) -> Result<Vec<(String, Value)>> {
        let columns: Vec<_> = match self {
            Self::Sqlite(row) => row.columns().iter().map(|it| (it.name(), it.type_info().name())).collect(),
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

    pub(super) fn parse<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(
        &self,
        column: &str,
    ) -> Result<T> {
        self.get::<String>(column)?.parse().map_err(Error::corrupt)
    }

    /// The host and the guest, from their keys and the columns `host_user` and `guest_user`.
    pub(super) fn players(&self) -> Result<[Option<Player>; 2]> {
        let player = |id, user| -> Result<_> {
            Ok(self.get::<Option<_>>(id)?.zip(self.get(user)?).map(|(id, user)| Player { id, user }))
        };
        Ok([player("host_id", "host_user")?, player("guest_id", "guest_user")?])
    }

    pub(super) fn venue(&self) -> Result<Venue> {
        Ok(Venue { scope: self.get("server_id")?, channel: self.get("channel_id")? })
    }

    /// The host's venue and the guest's.
    pub(super) fn venues(&self) -> Result<[Venue; 2]> {
        let host = self.venue()?;
        let guest = self.get::<Option<_>>("guest_server_id")?.zip(self.get("guest_channel_id")?);
        Ok([host, guest.map_or(host, |(scope, channel)| Venue { scope, channel })])
    }

    pub(super) fn subject(&self) -> Result<Subject> {
        Ok(Subject { kind: self.parse("kind")?, id: self.get("subject_id")? })
    }

    pub(super) fn view_key(&self) -> Result<ViewKey> {
        let viewer = Some(self.get("player_id")?).filter(|&id| id != ViewKey::PUBLIC);
        Ok(ViewKey { subject: self.subject()?, viewer })
    }
}

/// A type that a column can be read as.
pub trait Column: Sized {
    type Stored: for<'r> Decode<'r, Sqlite> + for<'r> Decode<'r, Postgres> + Type<Sqlite> + Type<Postgres>;

    fn read(stored: Self::Stored) -> Result<Self>;
}

macro_rules! columns {
    ($($($into:ty),* => |$value:ident: $stored:ty| $read:expr;)*) => {$($(
        impl Column for $into {
            type Stored = $stored;

            fn read($value: $stored) -> Result<Self> {
                $read
            }
        }
    )*)*};
}

columns! {
    i64 => |number: i64| Ok(number);
    u32, usize => |number: i64| number.try_into().map_err(Error::corrupt);
    bool => |number: i64| Ok(number != 0);
    Id, ServerId, ChannelId, MessageId, UserId, RequestId => |number: i64| Ok(Self(number as u64));
    Scope => |number: i64| Ok(Self::from_stored(number));
    Timestamp => |number: i64| Self::from_millisecond(number).map_err(Error::corrupt);
    String => |text: String| Ok(text);
    Vec<u8> => |bytes: Vec<u8>| Ok(bytes);
}

impl<T: Column> Column for Option<T> {
    type Stored = Option<T::Stored>;

    fn read(stored: Self::Stored) -> Result<Self> {
        stored.map(T::read).transpose()
    }
}
