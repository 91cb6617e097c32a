//! Protection against replays, for requests that were refused and so committed nothing.

use super::{Database, Result};
use crate::store::{RequestId, requests};

pub struct Requests {
    pub(super) db: Database,
}

impl Requests {
    /// Records a refused request, so that a replay cannot succeed at a later moment. Tells whether it is new.
    pub async fn record_refused(&self, request: RequestId) -> Result<bool> {
        let mut tx = self.db.write().await?;
        let new = requests::record(&mut tx, &[request], self.db.now()).await?;
        tx.commit().await?;
        Ok(!new.is_empty())
    }
}
