//! The database: the only state, and the only place with SQL.

mod connect;
pub mod contests;
mod copy;
pub mod deadlines;
pub mod decks;
pub mod deferrals;
pub mod finditout;
mod ids;
pub mod knowledge;
pub mod ledger;
pub mod lexicons;
pub mod magicword;
mod players;
mod postgres;
mod privacy;
pub mod reports;
mod row;
pub mod schedules;
pub mod screens;
mod servers;
pub mod sets;
pub mod settings;
mod sql;
pub mod wordbox;
mod writer;

pub use self::connect::{OpenError, Store};
pub use self::copy::tables;
pub use self::ids::{ChannelId, Id, Kind, MessageId, Player, ServerId, Subject, UserId, Venue};
pub use self::sql::{Db, Value, query};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
    #[error("the database failed: {0}")]
    Writer(#[from] rusqlite::Error),
    #[error("a stored value is corrupt: {0}")]
    Corrupt(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    fn corrupt(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Corrupt(cause.into())
    }
}

pub type Result<T> = std::result::Result<T, Error>;
