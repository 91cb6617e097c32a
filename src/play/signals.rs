//! For a front whose watchers may be connected to any process: news of every commit, wherever it was made.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::broadcast;

use crate::store::signals::{self, Signal};
use crate::store::{self, Id, Store};

/// How many commits a slow receiver may fall behind before it misses some.
const BACKLOG: usize = 1024;
const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Signals {
    store: Store,
    process: Id,
    is_on: bool,
    heard: broadcast::Sender<Arc<[Signal]>>,
}

impl Signals {
    pub(super) fn new(store: Store, is_on: bool) -> Self {
        Self { store, process: Id::random(), is_on, heard: broadcast::Sender::new(BACKLOG) }
    }

    /// Passes on each signal, for ever.
    pub async fn follow(&self, hear: impl Fn(Signal)) {
        let mut commits = self.heard.subscribe();
        let pass_on = async {
            loop {
                match commits.recv().await {
                    Ok(signals) => signals.iter().copied().for_each(&hear),
                    Err(_) => hear(Signal::Missed),
                }
            }
        };
        tokio::join!(pass_on, self.listen_to_other_processes());
    }

    async fn listen_to_other_processes(&self) {
        loop {
            let hear = |signals: Vec<_>| _ = self.heard.send(signals.into());
            if let Err(error) = signals::listen(&self.store, self.process, hear).await {
                tracing::error!(%error, "other processes' moves cannot be followed");
            }
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }

    pub(super) async fn commit(&self, mut tx: store::Transaction, signals: Vec<Signal>) -> store::Result<()> {
        if !self.is_on || signals.is_empty() {
            return tx.commit().await;
        }
        signals::send(&mut tx, self.process, &signals).await?;
        tx.commit().await?;
        _ = self.heard.send(signals.into());
        Ok(())
    }
}
