//! The time, which tests can push forward.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use jiff::{SignedDuration, Timestamp};

#[derive(Clone, Debug, Default)]
pub struct Clock {
    skipped_millis: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        Timestamp::now() + SignedDuration::from_millis(self.skipped_millis.load(Ordering::Relaxed))
    }

    /// Jumps ahead, with every clone of this clock.
    pub fn skip(&self, span: SignedDuration) {
        self.skipped_millis.fetch_add(span.as_millis() as i64, Ordering::Relaxed);
    }
}
