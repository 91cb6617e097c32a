//! Remembers the answers that Discord shows as "thinking", for the case that their process dies.

use jiff::SignedDuration;

use super::{Play, Result};
use crate::store::deferrals::Deferral;

const LEASE: SignedDuration = SignedDuration::from_secs(10);

impl Play {
    /// Notes that this process is still at work on an answer.
    pub async fn hold(&self, deferral: &Deferral) -> Result<()> {
        Ok(self.store.write_once().await?.defer(deferral, self.clock.now() + LEASE).await?)
    }

    /// One that nobody has held for a while.
    pub async fn abandoned(&self) -> Result<Option<Deferral>> {
        Ok(self.store.read().await?.due_deferral(self.clock.now()).await?)
    }

    pub async fn let_go(&self, deferral: &Deferral) -> Result<()> {
        Ok(self.store.write_once().await?.forget_deferral(deferral).await?)
    }
}
