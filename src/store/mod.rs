//! The database: the only state, and the only place with SQL.
//!
//! Each feature has a module of functions. Those that read take a `Reader`, and those that write a `Transaction`.

pub mod attempts;
mod batch;
pub mod changes;
mod connect;
pub mod contests;
pub mod copy;
pub mod dailies;
pub mod deadlines;
pub mod decks;
pub mod deferrals;
pub mod entrants;
pub mod erasure;
pub mod games;
pub mod grids;
mod ids;
pub mod knowledge;
pub mod learners;
pub mod ledger;
pub mod lexicons;
pub mod moderation;
pub mod parties;
pub mod party_members;
pub mod pictures;
pub mod players;
pub mod preferences;
pub mod privacy;
pub mod profiles;
pub mod pruning;
pub mod purge;
#[cfg(test)]
mod query_plans;
pub mod reports;
pub mod requests;
mod row;
pub mod schedules;
mod scope;
pub mod screens;
pub mod secrets;
pub mod servers;
pub mod sets;
pub mod settings;
pub mod shards;
pub mod sheets;
pub mod signals;
mod sql;
pub mod standings;
pub mod strangers;
pub mod studies;
pub mod study_plays;
mod value;
pub mod wordbox;

pub use self::batch::Batcher;
pub use self::connect::{OpenError, Store};
pub use self::ids::{
    ChannelId, Id, MessageId, Player, RequestId, ServerId, Subject, SubjectKind, UserId, ViewKey,
};
use self::row::Row;
pub use self::scope::{Scope, Venue};
use self::sql::sql;
pub use self::sql::{MAX_ROWS, Reader, Transaction, query};
use self::value::{Value, json, values};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
    #[error("a stored value is corrupt: {0}")]
    Corrupt(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// Whether Postgres undid the transaction to end a deadlock, so that it can be run again.
    pub fn is_deadlock(&self) -> bool {
        matches!(self, Self::Database(sqlx::Error::Database(error)) if error.code().as_deref() == Some("40P01"))
    }

    fn corrupt(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Corrupt(cause.into())
    }
}

pub type Result<T> = std::result::Result<T, Error>;
