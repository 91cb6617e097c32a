//! Which shards a process runs.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::store::ServerId;

/// A process's share of the shards, written as `0-3/8`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shards {
    first: u32,
    last: u32,
    pub(super) total: u32,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("write a range and a total, such as 0-3/8")]
pub struct BadShards;

impl FromStr for Shards {
    type Err = BadShards;

    fn from_str(text: &str) -> Result<Self, BadShards> {
        let (range, total) = text.split_once('/').ok_or(BadShards)?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse().map_err(|_| BadShards);
        let shards = Self { first: number(first)?, last: number(last)?, total: number(total)? };
        if shards.first <= shards.last && shards.last < shards.total { Ok(shards) } else { Err(BadShards) }
    }
}

impl Shards {
    pub(super) fn all(total: u32) -> Self {
        Self { first: 0, last: total.max(1) - 1, total: total.max(1) }
    }

    pub(super) fn own(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub(super) fn count(self) -> u32 {
        self.last - self.first + 1
    }

    /// The shard that gets a server's events.
    pub(super) fn of(self, server: ServerId) -> u32 {
        ((server.0 >> 22) % u64::from(self.total)) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_are_a_range_within_a_total() {
        assert_eq!("0-3/8".parse(), Ok(Shards { first: 0, last: 3, total: 8 }));
        assert_eq!("2/3".parse(), Ok(Shards { first: 2, last: 2, total: 3 }));
        for text in ["3", "0-8/8", "3-1/8", "a/2"] {
            assert_eq!(text.parse::<Shards>(), Err(BadShards), "{text}");
        }
    }
}
