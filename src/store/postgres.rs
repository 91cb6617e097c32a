//! Connections to Postgres. sqlx's own pool pings each one that comes back, which is a trip for every use.

use std::time::Duration;

use deadpool::managed::{self, Manager, Metrics, Object, PoolError, QueueMode, RecycleError, RecycleResult};
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, future};
use sqlx::postgres::{PgConnectOptions, PgRow};
use sqlx::{Connection, Execute, Executor, PgConnection, Postgres};
use tokio::runtime::Handle;
use tokio::time::{Instant, sleep, timeout_at};

use super::connect::PATIENCE;

/// A connection that worked this recently is not tested again.
const FRESH: Duration = Duration::from_millis(500);
/// A firewall may have dropped one that was idle for longer, and its test would then hang.
const STALE: Duration = Duration::from_mins(3);
const RETRY: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct Pool(managed::Pool<Dialler>);

struct Dialler {
    options: PgConnectOptions,
    settings: &'static str,
}

/// The use of a connection. A transaction that it leaves open is rolled back.
pub struct Line {
    connection: Option<Object<Dialler>>,
    in_transaction: bool,
    /// Not so while a statement is under way, or after one has failed.
    sound: bool,
}

impl Pool {
    /// `settings` are run on each new connection.
    pub fn new(options: PgConnectOptions, size: usize, settings: &'static str) -> Self {
        // The process that served last still has the processor's cache.
        let pool = managed::Pool::builder(Dialler { options, settings }).queue_mode(QueueMode::Lifo);
        Self(pool.max_size(size).build().expect("no time-out needs a runtime"))
    }

    /// Waits for a server that is restarting.
    pub async fn line(&self) -> sqlx::Result<Line> {
        let (limit, mut cause) = (Instant::now() + PATIENCE, sqlx::Error::PoolTimedOut);
        while let Ok(got) = timeout_at(limit, self.0.get()).await {
            match got {
                Ok(connection) => {
                    return Ok(Line { connection: Some(connection), in_transaction: false, sound: true });
                }
                Err(PoolError::Backend(error)) if Instant::now() < limit => cause = error,
                Err(PoolError::Backend(error)) => return Err(error),
                Err(_) => return Err(sqlx::Error::PoolClosed),
            }
            sleep(RETRY).await;
        }
        Err(cause)
    }

    pub async fn begin(&self, how: &'static str) -> sqlx::Result<Line> {
        let mut line = self.line().await?;
        line.in_transaction = true;
        line.run(how).await?;
        Ok(line)
    }

    pub async fn close(&self) {
        let idle = self.0.retain(|_, _| false).removed;
        self.0.close();
        future::join_all(idle.into_iter().map(Connection::close)).await;
    }
}

impl Manager for Dialler {
    type Type = PgConnection;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<PgConnection> {
        let mut connection = PgConnection::connect_with(&self.options).await?;
        connection.execute(self.settings).await?;
        Ok(connection)
    }

    async fn recycle(&self, connection: &mut PgConnection, metrics: &Metrics) -> RecycleResult<sqlx::Error> {
        match metrics.last_used() {
            idle if idle > STALE => Err(RecycleError::message("idle for too long")),
            idle if idle > FRESH => Ok(connection.ping().await?),
            _ => Ok(()),
        }
    }
}

impl Line {
    pub async fn commit(mut self) -> sqlx::Result<()> {
        if self.in_transaction {
            self.run("COMMIT").await?;
            self.in_transaction = false;
        }
        Ok(())
    }

    /// Returns how many rows it changed.
    pub async fn run(&mut self, statement: impl Execute<'static, Postgres> + 'static) -> sqlx::Result<u64> {
        let (connection, sound) = self.lend();
        let done = connection.execute(statement).await?;
        *sound = true;
        Ok(done.rows_affected())
    }

    pub fn stream(
        &mut self,
        statement: impl Execute<'static, Postgres> + 'static,
    ) -> BoxStream<'_, sqlx::Result<PgRow>> {
        let (connection, sound) = self.lend();
        let end = stream::poll_fn(move |_| {
            *sound = true;
            None.into()
        });
        connection.fetch(statement).chain(end).boxed()
    }

    fn lend(&mut self) -> (&mut PgConnection, &mut bool) {
        self.sound = false;
        (self.connection.as_mut().expect("only a drop takes it"), &mut self.sound)
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        let Some(mut connection) = self.connection.take() else { return };
        match (self.sound, self.in_transaction, Handle::try_current()) {
            (true, false, _) => {}
            (true, true, Ok(runtime)) => drop(runtime.spawn(async move {
                if connection.execute("ROLLBACK").await.is_err() {
                    drop(Object::take(connection));
                }
            })),
            // Hanging up rolls back too.
            _ => drop(Object::take(connection)),
        }
    }
}
