//! The time: the host's unless that is wrong, and one that tests can push forward.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use jiff::{SignedDuration, Timestamp};

/// A trusted time comes in whole seconds and late, so a smaller difference says nothing.
const TOLERANCE: SignedDuration = SignedDuration::from_secs(3);

#[derive(Clone, Debug, Default)]
pub struct Clock {
    correction_millis: Arc<AtomicI64>,
    skipped_millis: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        Timestamp::now() + load(&self.correction_millis) + load(&self.skipped_millis)
    }

    /// Follows the time that players' moves are stamped with, if this clock is off from it.
    pub fn synchronise(&self, trusted: Timestamp) {
        let correction = trusted.duration_since(Timestamp::now());
        if (correction - load(&self.correction_millis)).abs() > TOLERANCE {
            tracing::warn!(seconds = correction.as_secs(), "this host's clock is off, and is corrected for");
            self.correction_millis.store(correction.as_millis() as i64, Ordering::Relaxed);
        }
    }

    /// Jumps ahead, with every clone of this clock.
    pub fn skip(&self, span: SignedDuration) {
        self.skipped_millis.fetch_add(span.as_millis() as i64, Ordering::Relaxed);
    }
}

fn load(millis: &AtomicI64) -> SignedDuration {
    SignedDuration::from_millis(millis.load(Ordering::Relaxed))
}
