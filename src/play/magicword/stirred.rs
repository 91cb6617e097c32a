//! Outdates a leaderboard once for a whole crowd, whose words would otherwise queue for its row.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;

use super::Outline;
use crate::play::{Error, Play, Result, pause};
use crate::store::screens::{Key, Touch};
use crate::store::{self, Id, Kind, Subject};

/// The massive rounds whose scores have changed, and since when.
#[derive(Default)]
pub struct Stirred(Mutex<HashMap<Id, Timestamp>>);

impl Stirred {
    fn lock(&self) -> MutexGuard<'_, HashMap<Id, Timestamp>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Play {
    /// Call it once the change is committed, or a drawing could miss it.
    pub(super) fn stir(&self, contest: Id) {
        self.stirred.lock().entry(contest).or_insert_with(|| self.clock.now());
    }

    /// Makes up for what the process before this one had not passed on.
    pub(in crate::play) async fn stir_all(&self) -> Result<()> {
        self.store.read().await?.open_massives().await?.into_iter().for_each(|contest| self.stir(contest));
        Ok(())
    }

    pub(in crate::play) async fn outdate_stirred(&self) -> Result<()> {
        let stirred = std::mem::take(&mut *self.stirred.lock());
        self.outdate_leaderboards(&stirred).await.inspect_err(|_| self.stirred.lock().extend(stirred))
    }

    async fn outdate_leaderboards(&self, stirred: &HashMap<Id, Timestamp>) -> Result<()> {
        for (&id, &now) in stirred {
            let (key, mut db) = (leaderboard(id), self.store.write_once().await?);
            match self.outline(&mut db, id).await {
                Ok(Some(Outline { venue, .. })) => {
                    _ = db.touch(Touch { key, venue, now, due: Some(now + pause(key)) }).await?
                }
                // One that cannot be read must not hold up the others. Its deadline sets it aside.
                Ok(None) | Err(Error::Store(store::Error::Corrupt(_))) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

pub(super) fn leaderboard(contest: Id) -> Key {
    Key { subject: Subject { kind: Kind::Contest, id: contest }, player: None }
}
