//! How much the page's visitors may take. None is counted by address, since a class shares one.

use std::convert::Infallible;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use quick_cache::sync::Cache;
use tokio::sync::Semaphore;

use crate::store::Id;

/// The longest move is a question of 60 characters.
pub const MESSAGE_BYTES: usize = 1024;
/// How long a connection may take to send its request, and a socket its key.
pub const GREETING_TIME: Duration = Duration::from_secs(5);
/// One more takes the place of the oldest, which a phone may have lost without a word.
pub const SOCKETS_PER_PLAYER: usize = 4;
const SOCKETS: usize = 10_000;
/// Of the sockets, those that have not shown a key yet.
const STRANGE_SOCKETS: usize = 250;
const HTTP_CONNECTIONS: usize = 500;
/// The open files that Discord's answers and the database need.
const OTHER_FILES: usize = 1024;
/// Moves and new connections. The burst lets a player turn over a whole board.
const PER_SECOND: NonZeroU32 = NonZeroU32::new(10).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(50).unwrap();

pub struct Limits {
    pub http_connections: Arc<Semaphore>,
    pub sockets: Arc<Semaphore>,
    pub strange_sockets: Arc<Semaphore>,
    rates: Cache<Id, Arc<DefaultDirectRateLimiter>>,
}

impl Limits {
    pub fn new() -> Self {
        let needed = SOCKETS + HTTP_CONNECTIONS + OTHER_FILES;
        let allowed = rlimit::increase_nofile_limit(needed as u64).map_or(needed, |files| files as usize);
        let sockets = allowed.saturating_sub(HTTP_CONNECTIONS + OTHER_FILES).clamp(100, SOCKETS);
        if sockets < SOCKETS {
            tracing::warn!(
                sockets,
                needed,
                "the limit on open files allows the touch page few players; raise it"
            );
        }
        Self {
            http_connections: Semaphore::new(HTTP_CONNECTIONS).into(),
            sockets: Semaphore::new(sockets).into(),
            strange_sockets: Semaphore::new(STRANGE_SOCKETS).into(),
            rates: Cache::new(SOCKETS),
        }
    }

    /// Counts one act of a player's, and tells whether it is within their rate.
    pub fn allows(&self, player: Id) -> bool {
        let new = || {
            Ok::<_, Infallible>(Arc::new(RateLimiter::direct(
                Quota::per_second(PER_SECOND).allow_burst(BURST),
            )))
        };
        let Ok(rate) = self.rates.get_or_insert_with(&player, new);
        rate.check().is_ok()
    }
}
