//! Opens, creates and migrates the database, and hands out its connections.

use std::str::FromStr;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, Connection as _, Executor, PgConnection, PgPool, SqlStr, SqlitePool};

use super::sql::{Connection, Reader, Transaction};
use super::{Result, sql};

/// Never edit one that is released: add the next.
pub(super) const MIGRATIONS: [(&str, &str); 9] = [
    ("start", include_str!("../../migrations/0001_start.sql")),
    ("changes", include_str!("../../migrations/0002_changes.sql")),
    ("many servers", include_str!("../../migrations/0003_many_servers.sql")),
    ("learning", include_str!("../../migrations/0004_learning.sql")),
    ("classes", include_str!("../../migrations/0005_classes.sql")),
    ("daily boards", include_str!("../../migrations/0006_daily_boards.sql")),
    ("anywhere", include_str!("../../migrations/0007_anywhere.sql")),
    ("touch", include_str!("../../migrations/0008_touch.sql")),
    ("studies", include_str!("../../migrations/0009_studies.sql")),
];

/// How long a caller waits for a connection, or for SQLite's lock.
const TIMEOUT: Duration = Duration::from_secs(10);
/// A statement over many rows is prepared once for each number of rows.
const CACHED_STATEMENTS: usize = 400;
/// A connection to Postgres that was idle for longer is pinged before its next use.
const PING_AFTER: Duration = Duration::from_millis(500);
/// A firewall may have dropped a connection that was idle for longer, and its ping would then hang.
const MAX_IDLE: Duration = Duration::from_mins(3);
/// Each move rewrites its game's state, which Postgres's default method is slow to compress. Some builds lack lz4.
const USE_LZ4: &str = "SELECT set_config(name, 'lz4', false) FROM pg_settings
    WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)";
/// Together they stay under the 20 that PgBouncer gives by default, and leave two for the command line.
const POSTGRES_READERS: u32 = 5;
const POSTGRES_WRITERS: u32 = 13;
/// More than any move writes.
const HEALTH_CHECK_BYTES: usize = 128 << 10;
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
    #[error(
        "the database cannot be migrated ({0}); check that DATABASE_URL's user may create tables, and owns those that are there"
    )]
    Migration(MigrateError),
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        if matches!(error, MigrateError::VersionMissing(_)) { Self::Newer } else { Self::Migration(error) }
    }
}

#[derive(Clone)]
pub struct Store(Pools);

/// Readers have read-only connections of their own, so that none waits behind a writer.
#[derive(Clone)]
enum Pools {
    /// Writers that queue for one connection wait far less than writers that compete for SQLite's lock.
    Sqlite {
        readers: SqlitePool,
        writer: SqlitePool,
    },
    Postgres {
        readers: PgPool,
        writers: PgPool,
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

    pub async fn read(&self) -> Result<Reader> {
        Ok(Reader(match &self.0 {
            Pools::Sqlite { readers, .. } => Connection::Sqlite(readers.acquire().await?),
            Pools::Postgres { readers, .. } => Connection::Postgres(readers.acquire().await?),
        }))
    }

    /// Reads the database as it is at one moment, holding up no writer.
    pub async fn snapshot(&self) -> Result<Reader> {
        Ok(Reader(match &self.0 {
            Pools::Sqlite { readers, .. } => Connection::SqliteTransaction(readers.begin().await?),
            Pools::Postgres { readers, .. } => Connection::PostgresTransaction(
                readers.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ").await?,
            ),
        }))
    }

    /// Begins a transaction. Take no other connection while it is open.
    pub async fn write(&self) -> Result<Transaction> {
        Ok(Transaction(Reader(match &self.0 {
            Pools::Sqlite { writer, .. } => {
                Connection::SqliteTransaction(writer.begin_with("BEGIN IMMEDIATE").await?)
            }
            Pools::Postgres { writers, .. } => Connection::PostgresTransaction(writers.begin().await?),
        })))
    }

    /// The pool to listen on for other processes. SQLite has none.
    pub(super) fn postgres(&self) -> Option<&PgPool> {
        if let Pools::Postgres { writers, .. } = &self.0 { Some(writers) } else { None }
    }

    /// Moves SQLite's log into its file, which it would otherwise do in the middle of somebody's move.
    pub async fn checkpoint(&self) -> Result<()> {
        const CHECKPOINT: &str = "PRAGMA wal_checkpoint(PASSIVE)";
        if let Pools::Sqlite { readers, writer } = &self.0 {
            // The first passes run beside the writer. The log starts afresh only after a pass that has it alone.
            readers.execute(CHECKPOINT).await?;
            readers.execute(CHECKPOINT).await?;
            writer.execute(CHECKPOINT).await?;
        }
        Ok(())
    }

    /// Fails if a move could not be saved now, as on a full disk.
    pub async fn check_writable(&self) -> Result<()> {
        let (mut filler, mut tx) = (vec![0; HEALTH_CHECK_BYTES], self.write().await?);
        rand::fill(&mut filler[..]);
        let upsert = sql!(
            "INSERT INTO health_checks (id, filler) VALUES (0, $1) ON CONFLICT (id) DO UPDATE SET filler = $1",
            filler
        );
        upsert.run(&mut tx).await?;
        tx.commit().await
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
        .synchronous(SqliteSynchronous::Normal)
        .busy_timeout(TIMEOUT)
        .statement_cache_capacity(CACHED_STATEMENTS)
        // The log reaches so many pages only where nobody calls `Store::checkpoint`.
        .pragma("wal_autocheckpoint", "20000");
    let pool = |size| {
        SqlitePoolOptions::new().max_connections(size).acquire_timeout(TIMEOUT).test_before_acquire(false)
    };
    let writer = pool(1).connect_with(options.clone()).await?;
    migrator().run(&writer).await?;
    Ok(Pools::Sqlite { readers: pool(4).connect_with(options.pragma("query_only", "ON")).await?, writer })
}

async fn postgres(url: &str) -> std::result::Result<Pools, OpenError> {
    // PgBouncer refuses that parameter, and no column holds a float.
    let options =
        PgConnectOptions::from_str(url)?.statement_cache_capacity(CACHED_STATEMENTS).extra_float_digits(None);
    let mut first = match connect(&options).await {
        Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(NO_SUCH_DATABASE) => {
            create_database(&options).await?;
            connect(&options).await?
        }
        first => first?,
    };
    migrator().run(&mut first).await?;
    first.close().await?;
    Ok(Pools::Postgres {
        readers: postgres_pool(options.clone(), POSTGRES_READERS, "SET default_transaction_read_only = on"),
        writers: postgres_pool(options, POSTGRES_WRITERS, USE_LZ4),
    })
}

async fn connect(options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    let connected = tokio::time::timeout(TIMEOUT, PgConnection::connect_with(options)).await;
    connected.map_err(|elapsed| sqlx::Error::Io(elapsed.into()))?
}

/// sqlx's own takes a URL, and so sends the parameter that PgBouncer refuses.
async fn create_database(options: &PgConnectOptions) -> sqlx::Result<()> {
    let name = options.get_database().unwrap_or(options.get_username()).replace('"', "\"\"");
    let mut connection = connect(&options.clone().database("postgres")).await?;
    connection.execute(AssertSqlSafe(format!("CREATE DATABASE \"{name}\""))).await?;
    connection.close().await
}

/// `setup` runs on each new connection.
fn postgres_pool(options: PgConnectOptions, size: u32, setup: &'static str) -> PgPool {
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(TIMEOUT)
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(setup).await.map(drop) })
        })
        .before_acquire(|connection, about| {
            Box::pin(async move {
                match about.idle_for {
                    idle if idle > MAX_IDLE => Ok(false),
                    idle if idle > PING_AFTER => connection.ping().await.map(|()| true),
                    _ => Ok(true),
                }
            })
        })
        .connect_lazy_with(options)
}

fn migrator() -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, _))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}
