//! Keeps the `screens` table in step with the record of changes, and with what has been sent to Discord.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::screen_state::Ticket;
use crate::discord::FRONT;
use crate::play::{Play, Result};
use crate::store::changes::{self, Change};
use crate::store::screens::{self, Address, ScreenRow};
use crate::store::{Batcher, MAX_ROWS, RequestId, Transaction, UserId, ViewKey};

/// How long a screen is left to the answer that is about to draw it.
const ANSWER_TIME: SignedDuration = SignedDuration::from_secs(4);
/// How long a board's picture waits for another tap.
const PAUSE_IN_TAPS: SignedDuration = SignedDuration::from_millis(1500);
/// How long a screen is left to the process that claimed it.
const LEASE: SignedDuration = SignedDuration::from_secs(30);
/// How long a screen is kept after its subject has ended.
const RETENTION: SignedDuration = SignedDuration::from_hours(24);

pub struct Tracker {
    play: Arc<Play>,
    reports: Batcher<Report, Option<Address>>,
}

/// What became of one drawing of a screen.
#[derive(Clone)]
pub struct Report {
    pub key: ViewKey,
    /// Of the view that was drawn.
    pub revision: Option<i64>,
    pub outcome: Outcome,
}

#[derive(Clone)]
pub enum Outcome {
    /// An interaction's answer shows it, at this address.
    Answered(Address),
    /// The same, but for its picture, which is to follow once the player's taps pause.
    AnsweredWithOldPicture(Address),
    /// An interaction's answer did not reach Discord.
    AnswerLost(RequestId),
    /// The outbox is done with it, unless it is to be tried again.
    Released { ticket: Ticket, address: Address, retry: Option<Timestamp> },
}

/// A screen that the outbox has taken for drawing.
pub struct Claim {
    pub ticket: Ticket,
    pub address: Address,
}

impl Tracker {
    pub fn new(play: Arc<Play>) -> Self {
        let for_batches = play.clone();
        let reports = Batcher::spawn(MAX_ROWS, move |reports| {
            let play = for_batches.clone();
            async move {
                let saved = save_reports(&play, reports).await;
                saved
                    .inspect_err(|error| tracing::error!(%error, "drawn screens could not be recorded"))
                    .unwrap_or_default()
            }
        });
        Self { play, reports }
    }

    /// Records a drawing. For an answer, it returns the address that the screen had before.
    ///
    /// A batch that fails, as in a deadlock, would lose the addresses of many players, so it is tried twice.
    pub async fn report(&self, report: Report) -> Option<Address> {
        match self.reports.submit(report.clone()).await {
            Some(before) => before,
            None => self.reports.submit(report).await.flatten(),
        }
    }

    /// Puts the screens whose views have changed in the outbox, but for those that an answer is about to draw.
    pub async fn follow_changes(&self) -> Result<()> {
        let (mut pending, now) = (self.play.changes.pending(FRONT).await?, self.play.clock.now());
        let is_being_answered =
            |change: &&Change| change.returned_to.is_some() && now < change.at + ANSWER_TIME;
        let being_answered: HashSet<_> =
            pending.iter().filter(is_being_answered).map(|change| change.key).collect();
        pending.retain(|change| !being_answered.contains(&change.key));
        if pending.is_empty() {
            return Ok(());
        }
        let mut tx = self.play.store.write().await?;
        let taken = changes::take(&mut tx, &pending).await?;
        let keys: Vec<_> = taken.iter().map(|change| change.key).collect();
        let mut screens = lock_or_add(&mut tx, &keys, &taken).await?;
        for screen in &mut screens {
            let key = screen.key;
            taken.iter().filter(|change| change.key == key).for_each(|change| screen.follow(change));
        }
        screens::save(&mut tx, &screens).await?;
        Ok(tx.commit().await?)
    }

    /// Takes up to `most` screens out of the outbox.
    pub async fn claim(&self, most: usize) -> Result<Vec<Claim>> {
        let now = self.play.clock.now();
        let mut due = screens::due(&mut self.play.store.read().await?, now).await?;
        due.truncate(most);
        if due.is_empty() {
            return Ok(Vec::new());
        }
        let mut tx = self.play.store.write().await?;
        let mut screens = screens::lock(&mut tx, &due).await?;
        let claim = |screen: &mut ScreenRow| {
            Some(Claim { ticket: screen.claim(now, now + LEASE)?, address: screen.address.clone() })
        };
        let claims = screens.iter_mut().filter_map(claim).collect();
        screens::save(&mut tx, &screens).await?;
        tx.commit().await?;
        Ok(claims)
    }

    /// Whether no answer has given a screen a newer address than this one.
    pub async fn is_current(&self, key: ViewKey, address: &Address) -> Result<bool> {
        let stored = screens::lock(&mut self.play.store.write().await?, &[key]).await?;
        Ok(stored.iter().any(|screen| screen.address.interaction == address.interaction))
    }

    /// The addresses of a user's private screens that show something under way.
    pub async fn live_screens(&self, user: UserId) -> Result<Vec<Address>> {
        Ok(screens::under_way(&mut self.play.store.read().await?, user)
            .await?
            .into_iter()
            .map(|screen| screen.address)
            .collect())
    }

    pub async fn forget_old_screens(&self) -> Result<()> {
        let before = self.play.clock.now() - RETENTION;
        let old = screens::old_subjects(&mut self.play.store.read().await?, before).await?;
        for some in old.chunks(128) {
            let mut tx = self.play.store.write().await?;
            screens::forget(&mut tx, some, before).await?;
            tx.commit().await?;
        }
        Ok(())
    }
}

impl Report {
    fn answers(&self, change: &Change) -> bool {
        let request = match &self.outcome {
            Outcome::Answered(address) | Outcome::AnsweredWithOldPicture(address) => address.interaction,
            Outcome::AnswerLost(request) => *request,
            Outcome::Released { .. } => return false,
        };
        change.key == self.key && change.returned_to == Some(request)
    }

    /// Whether a change is a newer move, whose answer may have reached Discord before this drawing did.
    fn is_overtaken_by(&self, change: &Change) -> bool {
        change.key == self.key && change.returned_to.is_some() && change.revision > self.revision
    }

    fn apply(self, screen: &mut ScreenRow, pending: &[Change], now: Timestamp) -> Option<Address> {
        if pending.iter().any(|change| self.is_overtaken_by(change)) {
            screen.mark_overtaken(now);
        }
        match self.outcome {
            Outcome::Answered(address) => return screen.adopt(address, self.revision, now),
            Outcome::AnsweredWithOldPicture(address) => {
                let replaced = screen.adopt(address, self.revision, now);
                screen.due = Some(now + PAUSE_IN_TAPS);
                return replaced;
            }
            Outcome::AnswerLost(_) => {
                screen.revision = screen.revision.max(self.revision);
                screen.mark_overtaken(now);
            }
            Outcome::Released { ticket, address, retry } => {
                screen.update_address(address);
                match retry {
                    Some(due) => screen.retry_at(due),
                    None => _ = screen.finish_drawing(ticket, now),
                }
            }
        }
        None
    }
}

async fn save_reports(play: &Play, reports: Vec<Report>) -> Result<Vec<Option<Address>>> {
    let (mut tx, now) = (play.store.write().await?, play.clock.now());
    let keys: Vec<_> = reports.iter().map(|report| report.key).collect();
    let pending = changes::pending_for(&mut tx, FRONT, &keys).await?;
    let answered: Vec<_> = pending
        .iter()
        .copied()
        .filter(|change| reports.iter().any(|report| report.answers(change)))
        .collect();
    let taken = changes::take(&mut tx, &answered).await?;
    let mut screens = lock_or_add(&mut tx, &keys, &taken).await?;
    let apply = |report: Report| {
        let screen = screens.iter_mut().find(|screen| screen.key == report.key)?;
        report.apply(screen, &pending, now)
    };
    let replaced = reports.into_iter().map(apply).collect();
    screens::save(&mut tx, &screens).await?;
    tx.commit().await?;
    Ok(replaced)
}

/// Locks screens. Only a change adds one that is missing, so that an erased player's screen stays gone.
async fn lock_or_add(tx: &mut Transaction, keys: &[ViewKey], changes: &[Change]) -> Result<Vec<ScreenRow>> {
    let mut found = screens::lock(tx, keys).await?;
    let missing = changes.iter().filter(|change| found.iter().all(|screen| screen.key != change.key));
    let new: Vec<_> = missing.map(|change| ScreenRow::new(change.key, change.venue, change.at)).collect();
    screens::add(tx, &new).await?;
    found.extend(screens::lock(tx, &new.iter().map(|screen| screen.key).collect::<Vec<_>>()).await?);
    Ok(found)
}
