//! What a front follows to keep its watchers up to date.

use tokio::sync::watch;

use super::{Database, Result};
use crate::store::changes::{self, Change, Front};

pub struct Changes {
    pub(super) db: Database,
}

impl Changes {
    /// The oldest changes that wait for a front. It removes those that it deals with by `store::changes::take`.
    pub async fn pending(&self, front: Front) -> Result<Vec<Change>> {
        Ok(changes::pending(&mut self.db.read().await?, front).await?)
    }

    /// Wakes a front when this process commits a change. It must still poll for those of other processes.
    pub fn watch(&self) -> watch::Receiver<()> {
        self.db.watch_changes()
    }
}
