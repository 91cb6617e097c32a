//! Reads a contest's ranks again and again while anyone watches them, once for all its watchers.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::watch;

use crate::play::Play;
use crate::play::ranks::ContestRanks;
use crate::store::Id;

/// Each reading goes to every player, so a crowd gets fewer: one a second, and one in six with 5,000.
const PAUSE: Duration = Duration::from_secs(1);
const PAUSE_PER_PLAYER: Duration = Duration::from_millis(1);

pub struct Ranking {
    pub ranks: ContestRanks,
    /// Each player's place in the standings, from 0.
    pub places: HashMap<Id, usize>,
}

pub type Feed = watch::Receiver<Option<Arc<Ranking>>>;

#[derive(Clone)]
pub struct LiveRanks {
    play: Arc<Play>,
    feeds: Arc<Mutex<HashMap<Id, Feed>>>,
}

impl LiveRanks {
    pub fn new(play: Arc<Play>) -> Self {
        Self { play, feeds: Arc::default() }
    }

    pub fn follow(&self, contest: Id) -> Feed {
        let mut feeds = self.feeds.lock().unwrap_or_else(PoisonError::into_inner);
        let feed = feeds.entry(contest).or_insert_with(|| {
            let (sender, feed) = watch::channel(None);
            tokio::spawn(self.clone().keep_reading(contest, sender));
            feed
        });
        // The one in the map is never read, so to its copy the last reading is news.
        feed.clone()
    }

    async fn keep_reading(self, contest: Id, sender: watch::Sender<Option<Arc<Ranking>>>) {
        loop {
            let mut players = 0;
            // A database that is down is logged by the moves that fail.
            if let Ok(ranks) = self.play.ranks.of_contest(contest).await {
                let places: HashMap<_, _> =
                    ranks.standings.iter().map(|one| one.player.id).zip(0..).collect();
                players = places.len() as u32;
                sender.send_replace(Some(Ranking { ranks, places }.into()));
            }
            tokio::time::sleep(PAUSE + PAUSE_PER_PLAYER * players).await;
            let mut feeds = self.feeds.lock().unwrap_or_else(PoisonError::into_inner);
            if sender.receiver_count() == 1 {
                feeds.remove(&contest);
                return;
            }
        }
    }
}
