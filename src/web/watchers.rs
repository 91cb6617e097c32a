//! Which socket shows which view, so that a signal wakes only those that it concerns.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use tokio::sync::Notify;

use super::limits::SOCKETS_PER_PLAYER;
use crate::store::signals::Signal;
use crate::store::{Id, SubjectKind, ViewKey};

/// Stands for a change that has no revision, and is news whatever is shown.
const UNNUMBERED: i64 = i64::MAX;

/// Why a page is not to connect again by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// Forged, expired, or its player's who was erased.
    BadKey,
    /// By newer sockets of the same player.
    Replaced,
    Gone,
}

#[derive(Default)]
pub struct Watchers(Mutex<Index>);

#[derive(Default)]
struct Index {
    by_view: HashMap<ViewKey, Vec<Arc<Inbox>>>,
    /// The oldest first.
    by_player: HashMap<Id, Vec<Arc<Inbox>>>,
}

/// What a socket has not dealt with yet. Any number of changes take no more room than one.
#[derive(Default)]
struct Inbox {
    revision: AtomicI64,
    end: OnceLock<End>,
    has_news: Notify,
}

/// One socket's place among the watchers, until it is dropped.
pub struct Watcher<'a> {
    all: &'a Watchers,
    player: Id,
    views: Vec<ViewKey>,
    inbox: Arc<Inbox>,
}

impl Watchers {
    pub fn add(&self, player: Id) -> Watcher<'_> {
        let (inbox, mut index) = (Arc::<Inbox>::default(), self.index());
        let own = index.by_player.entry(player).or_default();
        own.push(inbox.clone());
        own.iter().rev().skip(SOCKETS_PER_PLAYER).for_each(|old| old.end(End::Replaced));
        Watcher { all: self, player, views: Vec::new(), inbox }
    }

    pub fn hear(&self, signal: Signal) {
        let index = self.index();
        match signal {
            Signal::Changed { key, revision } => {
                index.by_view.get(&key).into_iter().flatten().for_each(|inbox| inbox.outdate(revision))
            }
            Signal::Erased { player } => {
                index.by_player.get(&player).into_iter().flatten().for_each(|inbox| inbox.end(End::BadKey))
            }
            Signal::Missed => index.by_player.values().flatten().for_each(|inbox| inbox.outdate(None)),
        }
    }

    fn index(&self) -> MutexGuard<'_, Index> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Inbox {
    fn outdate(&self, revision: Option<i64>) {
        self.revision.fetch_max(revision.unwrap_or(UNNUMBERED), Ordering::Relaxed);
        self.has_news.notify_one();
    }

    fn end(&self, end: End) {
        _ = self.end.set(end);
        self.has_news.notify_one();
    }
}

impl Watcher<'_> {
    /// Watches this view in place of the last.
    pub fn watch(&mut self, key: Option<ViewKey>) {
        // A duel notes a seat's view as changed only when its player is to be called.
        let public = key.filter(|key| key.subject.kind == SubjectKind::Duel).map(|key| key.subject.public());
        let mut index = self.all.index();
        for old in std::mem::replace(&mut self.views, key.into_iter().chain(public).collect()) {
            remove(&mut index.by_view, old, &self.inbox);
        }
        for &view in &self.views {
            index.by_view.entry(view).or_default().push(self.inbox.clone());
        }
    }

    /// Waits until the view is newer than the `shown` revision.
    pub async fn outdated(&self, shown: Option<i64>) -> Result<(), End> {
        loop {
            self.inbox.has_news.notified().await;
            if let Some(&end) = self.inbox.end.get() {
                return Err(end);
            } else if self.inbox.revision.swap(0, Ordering::Relaxed) > shown.unwrap_or(0) {
                return Ok(());
            }
        }
    }
}

impl Drop for Watcher<'_> {
    fn drop(&mut self) {
        self.watch(None);
        remove(&mut self.all.index().by_player, self.player, &self.inbox);
    }
}

fn remove<K: Eq + std::hash::Hash>(lists: &mut HashMap<K, Vec<Arc<Inbox>>>, key: K, inbox: &Arc<Inbox>) {
    let mut list = lists.remove(&key).unwrap_or_default();
    list.retain(|other| !Arc::ptr_eq(other, inbox));
    if !list.is_empty() {
        lists.insert(key, list);
    }
}
