//! Which servers have the bot. The data of one that has removed it is deleted after 30 days.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Database, Result};
use crate::store::{ServerId, servers};

pub struct Servers {
    db: Database,
    /// Those that this process has already recorded as having the bot.
    recorded: Mutex<HashSet<ServerId>>,
}

impl Servers {
    pub(super) fn new(db: Database) -> Self {
        Self { db, recorded: Mutex::default() }
    }

    /// Notes that servers have the bot. It is cheap enough to call for every request.
    pub async fn mark_present(&self, servers: impl IntoIterator<Item = ServerId>) -> Result<()> {
        let new: Vec<_> = servers.into_iter().filter(|server| !self.recorded().contains(server)).collect();
        if !new.is_empty() {
            let mut tx = self.db.write().await?;
            servers::set_left(&mut tx, &new, None).await?;
            tx.commit().await?;
            self.recorded().extend(new);
        }
        Ok(())
    }

    pub async fn mark_gone(&self, gone: &[ServerId]) -> Result<()> {
        let mut tx = self.db.write().await?;
        servers::set_left(&mut tx, gone, Some(self.db.now())).await?;
        tx.commit().await?;
        self.recorded().retain(|server| !gone.contains(server));
        Ok(())
    }

    /// Catches up with the removals that came while a front was away. `is_gone` is asked of each known server.
    pub async fn mark_missing(&self, is_gone: impl Fn(ServerId) -> bool) -> Result<()> {
        let mut gone = servers::present(&mut self.db.read().await?).await?;
        gone.retain(|&server| is_gone(server));
        self.mark_gone(&gone).await
    }

    fn recorded(&self) -> MutexGuard<'_, HashSet<ServerId>> {
        self.recorded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
