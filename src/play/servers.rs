//! Which servers have the bot. The data of one that has removed it is deleted after 30 days.

use super::{Database, Result};
use crate::store::{ServerId, servers};

pub struct Servers {
    pub(super) db: Database,
}

impl Servers {
    pub async fn set_present(&self, server: ServerId, present: bool) -> Result<()> {
        let mut tx = self.db.write().await?;
        servers::set_left(&mut tx, server, (!present).then(|| self.db.now())).await?;
        tx.commit().await
    }

    /// Catches up with the removals that came while a front was away. `is_gone` is asked of each known server.
    pub async fn mark_missing(&self, is_gone: impl Fn(ServerId) -> bool) -> Result<()> {
        let known = servers::present(&mut self.db.read().await?).await?;
        for server in known {
            if is_gone(server) {
                self.set_present(server, false).await?;
            }
        }
        Ok(())
    }
}
