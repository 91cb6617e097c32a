//! Keeps channel traffic and logins within Discord's rate limits.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use reqwest::Method;

use super::failure::Failure;
use crate::store::ChannelId;

/// Discord allows 50 requests a second in all.
const SPACING: Duration = Duration::from_millis(22);
/// A channel's limit is unpublished, and about this. Headers that say less are obeyed too.
const BURST: usize = 5;
const WINDOW: Duration = Duration::from_millis(5200);
/// Discord bans an address for 10,000 answers of 401, 403 or 429 in ten minutes. Past half of that, only first
/// tries of answers are sent.
const MAX_INVALID: usize = 5000;
const INVALID_WINDOW: Duration = Duration::from_mins(10);
const FORBIDDEN_FOR: Duration = Duration::from_mins(5);

/// The day's allowance of gateway logins. Discord resets the token of a bot that overdraws it.
#[derive(Clone, Copy, serde::Deserialize)]
pub struct Identifies {
    total: u32,
    remaining: u32,
    reset_after: u64,
}

impl Identifies {
    /// How long a start waits. Once a tenth is spent, half of the rest is spread over what is left of the day.
    pub fn back_off(self, shards: u32) -> Duration {
        let starts = self.remaining / shards.max(1) / 2;
        if starts > 0 && self.remaining >= self.total - self.total / 10 {
            Duration::ZERO
        } else {
            Duration::from_millis(self.reset_after) / starts.max(1)
        }
    }
}

pub type Bucket = (Method, ChannelId);

#[derive(Default)]
pub struct Limits(Mutex<State>);

#[derive(Default)]
struct State {
    /// When the next request may leave, whatever its channel.
    next: Option<Instant>,
    /// For each bucket, when each of its used slots comes free.
    used: HashMap<Bucket, Vec<Instant>>,
    /// Until when each channel is left alone.
    forbidden: HashMap<ChannelId, Instant>,
    /// When the latest answers that count towards a ban came.
    invalid: VecDeque<Instant>,
}

impl Limits {
    /// Refuses a channel request that would bring a ban nearer.
    pub fn check(&self, channel: ChannelId, now: Instant) -> Result<(), Failure> {
        if self.state().forbidden.get(&channel).is_some_and(|&until| now < until) {
            Err(Failure::Forbidden)
        } else if self.is_near_ban(now) {
            Err(Failure::Limited(Duration::from_mins(1)))
        } else {
            Ok(())
        }
    }

    pub fn count_invalid(&self, now: Instant) {
        let invalid = &mut self.state().invalid;
        invalid.push_back(now);
        if invalid.len() > MAX_INVALID {
            invalid.pop_front();
        }
    }

    pub fn is_near_ban(&self, now: Instant) -> bool {
        let invalid = &self.state().invalid;
        invalid.len() == MAX_INVALID && now < invalid[0] + INVALID_WINDOW
    }

    pub fn forbid(&self, channel: ChannelId, now: Instant) {
        let forbidden = &mut self.state().forbidden;
        forbidden.retain(|_, &mut until| now < until);
        forbidden.insert(channel, now + FORBIDDEN_FOR);
    }

    /// Books a request, and returns how long it must wait first.
    ///
    /// # Errors
    /// How long until the bucket has room, if it is full.
    pub fn book(&self, bucket: &Bucket, now: Instant) -> Result<Duration, Duration> {
        let mut state = self.state();
        state.used.retain(|_, slots| {
            slots.retain(|&free| free > now);
            !slots.is_empty()
        });
        let leave = state.next.map_or(now, |next| next.max(now));
        let slots = state.used.entry(bucket.clone()).or_default();
        if slots.len() >= BURST || leave > now + WINDOW {
            return Err(slots.iter().copied().min().unwrap_or(leave).max(leave) - now);
        }
        slots.push(leave + WINDOW);
        state.next = Some(leave + SPACING);
        Ok(leave - now)
    }

    /// Holds back one bucket, or all of them.
    pub fn block(&self, bucket: Option<&Bucket>, until: Instant) {
        match bucket {
            Some(bucket) => _ = self.state().used.insert(bucket.clone(), vec![until; BURST]),
            None => self.state().next = Some(until),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_loop_never_spends_the_day_s_logins() {
        for shards in [1, 4, 16] {
            let mut left = Identifies { total: 1000, remaining: 1000, reset_after: 86_400_000 };
            assert_eq!(left.back_off(shards), Duration::ZERO);
            while let Some(rest) =
                left.reset_after.checked_sub(left.back_off(shards).as_millis() as u64 + 100)
            {
                (left.reset_after, left.remaining) = (rest, left.remaining - shards);
            }
            assert!(left.remaining >= shards);
        }
    }

    #[test]
    fn a_forbidden_channel_is_left_alone_for_a_while_and_all_are_near_a_ban() {
        let (limits, now, [closed, open]) = (Limits::default(), Instant::now(), [1, 2].map(ChannelId));
        limits.forbid(closed, now);
        assert!(matches!(limits.check(closed, now), Err(Failure::Forbidden)));
        assert!(limits.check(closed, now + FORBIDDEN_FOR).is_ok());
        for _ in 0..MAX_INVALID {
            assert!(limits.check(open, now).is_ok());
            limits.count_invalid(now);
        }
        assert!(matches!(limits.check(open, now), Err(Failure::Limited(_))));
        assert!(limits.check(open, now + INVALID_WINDOW).is_ok());
    }

    #[test]
    fn a_full_channel_waits_and_holds_up_no_other() {
        let (limits, now) = (Limits::default(), Instant::now());
        let [busy, quiet] = [1, 2].map(|channel| (Method::POST, ChannelId(channel)));
        for place in 0..5 {
            assert_eq!(limits.book(&busy, now), Ok(SPACING * place));
        }
        assert_eq!(limits.book(&busy, now), Err(WINDOW));
        assert_eq!(limits.book(&quiet, now), Ok(SPACING * 5));
        assert_eq!(limits.book(&busy, now + WINDOW), Ok(Duration::ZERO));
        limits.block(None, now + 9 * WINDOW);
        assert_eq!(limits.book(&quiet, now + WINDOW), Err(8 * WINDOW));
    }
}
