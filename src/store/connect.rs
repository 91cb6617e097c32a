//! Opens, creates and migrates the database.

use std::str::FromStr;
use std::time::Duration;

use sqlx::migrate::{MigrateDatabase, MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Connection, PgConnection, Postgres, SqlStr, SqlitePool};

use super::Result;
use super::postgres::Pool;
use super::sql::{Db, Link, query};
use super::writer::Writer;

/// Never edit one that is released: add the next.
pub(super) const MIGRATIONS: [(&str, &str); 1] = [("start", include_str!("../../migrations/0001_start.sql"))];

pub(super) const PATIENCE: Duration = Duration::from_secs(10);
/// Each move rewrites its game's state, which the usual method is slow to compress. Not every server has this one.
const COMPRESSION: &str = "SELECT set_config(name, 'lz4', false) FROM pg_settings
    WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)";
/// Postgres's code for a database that does not exist.
const NO_SUCH_DATABASE: &str = "3D000";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "DATABASE_URL is neither sqlite://FILE nor postgres://…; correct it, or unset it for a local file"
    )]
    Scheme,
    #[error("DATABASE_URL names a database in memory, which would lose every game at a restart; name a file")]
    Memory,
    #[error(
        "the database cannot be opened ({0}); check DATABASE_URL, and that its server runs or its folder is writable"
    )]
    Unreachable(#[from] sqlx::Error),
    #[error("the database is from a newer version of Tilesleuth; upgrade, or point DATABASE_URL at another")]
    Newer,
    #[error("the database cannot be migrated ({0}); check that DATABASE_URL's user may create tables")]
    Migration(MigrateError),
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        if matches!(error, MigrateError::VersionMissing(_)) { Self::Newer } else { Self::Migration(error) }
    }
}

#[derive(Clone)]
pub struct Store(Pools);

#[derive(Clone)]
enum Pools {
    Sqlite {
        readers: SqlitePool,
        writer: Writer,
    },
    /// Bookkeeping does not wait for the disk, and no reader waits behind those who do.
    Postgres {
        readers: Pool,
        writers: Pool,
    },
}

impl Store {
    pub async fn open(url: &str) -> std::result::Result<Self, OpenError> {
        Ok(Self(match url.split_once(':') {
            Some(("sqlite", file)) if file.contains(":memory:") || file.contains("mode=memory") => {
                return Err(OpenError::Memory);
            }
            Some(("sqlite", _)) => sqlite(url).await?,
            Some(("postgres" | "postgresql", _)) => postgres(url).await?,
            _ => return Err(OpenError::Scheme),
        }))
    }

    pub async fn read(&self) -> Result<Db> {
        Ok(Db(match &self.0 {
            Pools::Sqlite { readers, .. } => Link::Sqlite(readers.acquire().await?),
            Pools::Postgres { readers, .. } => Link::Postgres(readers.line().await?),
        }))
    }

    /// Begins a transaction. Take no other connection while it is open.
    pub async fn write(&self) -> Result<Db> {
        Ok(Db(match &self.0 {
            Pools::Sqlite { writer, .. } => {
                let mut turn = writer.turn().await?;
                turn.run(&query("BEGIN IMMEDIATE")).await?;
                Link::SqliteWriter(turn)
            }
            Pools::Postgres { writers, .. } => Link::Postgres(writers.begin("BEGIN").await?),
        }))
    }

    /// For some reads and then one `Db::together`, which need no transaction on Postgres. Commit it all the same.
    pub async fn write_together(&self) -> Result<Db> {
        match &self.0 {
            Pools::Sqlite { .. } => self.write().await,
            Pools::Postgres { writers, .. } => Ok(Db(Link::Postgres(writers.line().await?))),
        }
    }

    /// For one statement of bookkeeping. It counts without a commit, but a power cut may undo it.
    pub async fn write_once(&self) -> Result<Db> {
        match &self.0 {
            Pools::Sqlite { writer, .. } => Ok(Db(Link::SqliteWriter(writer.turn().await?))),
            Pools::Postgres { .. } => self.read().await,
        }
    }

    /// Begins to read the database as it is at one moment, holding up no writer.
    pub async fn snapshot(&self) -> Result<Db> {
        Ok(Db(match &self.0 {
            Pools::Sqlite { readers, .. } => Link::SqliteSnapshot(readers.begin().await?),
            Pools::Postgres { readers, .. } => {
                Link::Postgres(readers.begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?)
            }
        }))
    }

    /// Moves SQLite's log into its file, which it would otherwise do in the middle of somebody's move.
    pub async fn checkpoint(&self) -> Result<()> {
        if let Pools::Sqlite { readers, writer } = &self.0 {
            // Each pass leaves less for the next. The log starts afresh only if the last has no writer beside it.
            let (mut reader, pass) =
                (readers.acquire().await?, || sqlx::query("PRAGMA wal_checkpoint(PASSIVE)"));
            pass().execute(&mut *reader).await?;
            pass().execute(&mut *reader).await?;
            let _turn = writer.turn().await?;
            pass().execute(&mut *reader).await?;
        }
        Ok(())
    }

    pub async fn close(&self) {
        match &self.0 {
            Pools::Sqlite { readers, writer } => {
                readers.close().await;
                writer.close().await;
            }
            Pools::Postgres { readers, writers } => {
                readers.close().await;
                writers.close().await;
            }
        }
    }
}

async fn sqlite(url: &str) -> std::result::Result<Pools, OpenError> {
    let options = SqliteConnectOptions::from_str(url)?
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Normal);
    let pool =
        SqlitePoolOptions::new().max_connections(4).acquire_timeout(PATIENCE).test_before_acquire(false);
    let readers = pool.connect_with(options.clone()).await?;
    migrator().run(&readers).await?;
    let writer =
        Writer::open(options.get_filename()).map_err(|error| sqlx::Error::Configuration(error.into()))?;
    Ok(Pools::Sqlite { readers, writer })
}

async fn postgres(url: &str) -> std::result::Result<Pools, OpenError> {
    let options = PgConnectOptions::from_str(url)?;
    let connect = async || {
        let connected = tokio::time::timeout(PATIENCE, PgConnection::connect_with(&options)).await;
        connected.map_err(|elapsed| sqlx::Error::Io(elapsed.into()))?
    };
    let mut first = match connect().await {
        Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(NO_SUCH_DATABASE) => {
            Postgres::create_database(url).await?;
            connect().await?
        }
        first => first?,
    };
    migrator().run(&mut first).await?;
    first.close().await?;
    Ok(Pools::Postgres {
        readers: Pool::new(options.clone(), 6, "SET synchronous_commit = off"),
        writers: Pool::new(options, 18, COMPRESSION),
    })
}

fn migrator() -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, _))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}
