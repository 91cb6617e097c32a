//! Which shards are connected, in this process and in others, and since when.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::Shards;
use crate::play::{Play, Result, Uptime};
use crate::store::shards::{self, ShardRow};
use crate::store::{Id, Scope};

const BEAT_EVERY: Duration = Duration::from_secs(1);
/// A shard whose beat is missed for longer has had an outage, whether its gateway, process or database was down.
const OUTAGE: Duration = Duration::from_secs(5);

pub struct ShardStatus {
    play: Arc<Play>,
    pub(super) shards: Shards,
    state: Mutex<State>,
    has_connected: Notify,
}

#[derive(Default)]
struct State {
    /// Of this process's own.
    connected: BTreeSet<u32>,
    beats: BTreeMap<u32, Beat>,
}

struct Beat {
    row: ShardRow,
    /// When it was seen to change, by this process's clock. A row that is only found may be a dead process's.
    seen: Option<Instant>,
}

impl State {
    fn since(&self, shard: u32) -> Option<Timestamp> {
        let beat = self.beats.get(&shard)?;
        (beat.seen?.elapsed() < OUTAGE).then_some(beat.row.since)
    }
}

impl ShardStatus {
    pub(super) fn new(play: Arc<Play>, shards: Shards) -> Self {
        Self { play, shards, state: Mutex::default(), has_connected: Notify::new() }
    }

    /// Whether all of this process's shards are.
    pub fn is_connected(&self) -> bool {
        self.state().connected.len() == self.shards.count() as usize
    }

    pub(super) fn set_connected(&self, shard: u32, connected: bool) {
        let mut state = self.state();
        if !connected {
            state.connected.remove(&shard);
            return;
        }
        state.connected.insert(shard);
        if state.since(shard).is_none() {
            let row = ShardRow { shard, since: self.play.clock.now(), beat: Id::random() };
            state.beats.insert(shard, Beat { row, seen: Some(Instant::now()) });
            self.has_connected.notify_one();
        }
    }

    /// Its events since it went deaf are lost, however soon it is back.
    pub(super) fn lose_session(&self, shard: u32) {
        let mut state = self.state();
        state.connected.remove(&shard);
        state.beats.remove(&shard);
    }

    pub(super) async fn run(self: Arc<Self>, stop: CancellationToken) {
        let beat = async {
            loop {
                // Other workers log a database that is down.
                _ = self.beat().await;
                _ = tokio::time::timeout(BEAT_EVERY, self.has_connected.notified()).await;
            }
        };
        stop.run_until_cancelled(beat).await;
    }

    /// Tells other processes of this one's shards, and learns of theirs.
    async fn beat(&self) -> Result<()> {
        let (mut tx, total) = (self.play.store.write().await?, self.shards.total);
        let own: Vec<_> = {
            let (state, now) = (self.state(), self.play.clock.now());
            let row = |&shard: &u32| ShardRow {
                shard,
                since: state.since(shard).unwrap_or(now),
                beat: Id::random(),
            };
            state.connected.iter().map(row).collect()
        };
        shards::save(&mut tx, total, &own).await?;
        let mut others = shards::all(&mut tx, total).await?;
        tx.commit().await?;

        others.retain(|row| !self.shards.own().contains(&row.shard));
        let State { connected, beats } = &mut *self.state();
        for row in own.into_iter().filter(|row| connected.contains(&row.shard)) {
            beats.insert(row.shard, Beat { row, seen: Some(Instant::now()) });
        }
        for row in others {
            let known = beats.entry(row.shard).or_insert(Beat { row, seen: None });
            if known.row.beat != row.beat {
                *known = Beat { row, seen: Some(Instant::now()) };
            }
        }
        Ok(())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Uptime for ShardStatus {
    fn since(&self, scope: Scope) -> Option<Timestamp> {
        self.state().since(match scope {
            Scope::Server(server) => self.shards.of(server),
            Scope::Everyone | Scope::Person(_) => 0,
        })
    }
}
