//! Keeps a double click on Share from posting twice. A server's interactions all reach one process, so memory serves.

use jiff::{SignedDuration, Timestamp};
use quick_cache::sync::Cache;

use crate::store::{ChannelId, UserId};

const PAUSE: SignedDuration = SignedDuration::from_mins(1);
const REMEMBERED: usize = 4096;

pub struct RecentShares(Cache<(UserId, ChannelId, String), Timestamp>);

impl Default for RecentShares {
    fn default() -> Self {
        Self(Cache::new(REMEMBERED))
    }
}

impl RecentShares {
    /// Notes a press of a button, and tells whether it is the first in a while.
    pub fn is_first(&self, user: UserId, channel: ChannelId, button: &str, now: Timestamp) -> bool {
        let (key, mut is_first) = ((user, channel, button.to_owned()), false);
        self.0.remove_if(&key, |&earlier| earlier + PAUSE <= now);
        _ = self.0.get_or_insert_with(&key, || {
            is_first = true;
            Ok::<_, ()>(now)
        });
        is_first
    }
}
