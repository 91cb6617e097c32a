//! The touch front: a page, and a socket over which it makes moves and is sent screens.
//!
//! The page holds no rules. It draws what `screens` makes of its player's view, and sends back the moves named there.

mod http;
mod limits;
mod links;
mod live_ranks;
mod moves;
mod protocol;
mod screens;
mod session;
mod socket;
mod text;
mod watchers;

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::limits::Limits;
pub use self::links::{Links, PublicUrl, Role, Seat};
use self::live_ranks::LiveRanks;
use self::watchers::Watchers;
use crate::play::Play;
use crate::store::changes::Front;

/// It follows signals, so no change is recorded under this name.
const FRONT: Front = Front("web");
/// How long the moves under way get to finish.
const DRAIN: Duration = Duration::from_secs(3);

/// What all connections share.
pub struct Site {
    play: Arc<Play>,
    links: Links,
    limits: Limits,
    watchers: Watchers,
    live_ranks: LiveRanks,
    sockets: TaskTracker,
    stop: CancellationToken,
}

impl Site {
    /// Follows the games until `close`. `routes` or `serve` lets players in.
    pub fn start(play: Arc<Play>, links: Links) -> Arc<Self> {
        let site = Arc::new(Self {
            live_ranks: LiveRanks::new(play.clone()),
            play,
            links,
            limits: Limits::new(),
            watchers: Watchers::default(),
            sockets: TaskTracker::new(),
            stop: CancellationToken::new(),
        });
        let own = site.clone();
        tokio::spawn(async move {
            own.stop.run_until_cancelled(own.play.signals.follow(|signal| own.watchers.hear(signal))).await
        });
        site
    }

    /// Drops every connection once its move is answered. The pages then connect again.
    pub async fn close(&self) {
        self.stop.cancel();
        self.sockets.close();
        _ = tokio::time::timeout(DRAIN, self.sockets.wait()).await;
    }
}
