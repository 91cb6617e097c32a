//! Massive rounds that open by themselves, every day or week.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use jiff::SignedDuration;
use jiff::tz::TimeZone;
use tokio_util::sync::CancellationToken;

use super::MassiveRounds;
use super::contests::public_view_changed;
use crate::magicword::contest::Status;
use crate::magicword::schedule::{Schedule, SkipReason, Skipped, Terms, time_of_day};
use crate::play::deadlines::put_off;
use crate::play::library::Library;
use crate::play::settings::{for_new_game, zone_named};
use crate::play::{Caller, Database, Error, Refusal, Result, Transaction};
use crate::store::contests::{self, Tag};
use crate::store::schedules::{self, ScheduleRow};
use crate::store::settings::{self, Setting};
use crate::store::{Scope, Subject, Venue, deadlines, servers, sets};

const POLL: Duration = Duration::from_millis(200);
/// Few, since players' own grids wait in the same queue.
const OPENED_AT_ONCE: usize = 2;
/// A scheduled round closes at least this long before the next, so that its last clocks can run out.
const GAP: SignedDuration = SignedDuration::from_mins(6);

/// How soon a schedule looks again at a round that is in its way, but closing.
const WAIT_FOR_CLOSE: SignedDuration = SignedDuration::from_secs(1);

pub struct ScheduleOptions<'a> {
    /// From 1 for Monday. `None` is every day.
    pub weekday: Option<i8>,
    /// The time of day and the time zone, as typed.
    pub time: &'a str,
    pub zone: Option<&'a str>,
    pub terms: Terms,
    /// Whether published sets are played before fresh grids.
    pub sets: bool,
}

pub struct ScheduleView {
    pub schedule: Schedule,
    pub zone: String,
    /// The lexicon of its fresh grids.
    pub lexicon: String,
    /// The set that its next round takes.
    pub set: Option<String>,
}

#[derive(Clone)]
pub struct Schedules {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) massive: MassiveRounds,
}

impl Schedules {
    /// Sets the channel's schedule. Its time zone becomes the scope's.
    pub async fn set(&self, caller: Caller, options: ScheduleOptions<'_>) -> Result<()> {
        let (settings, ScheduleOptions { weekday, time, zone, terms, sets }) =
            (for_new_game(&self.db, caller).await?, options);
        let time = time_of_day(time).ok_or(Refusal::BadTime)?;
        let zone = zone.map_or(Ok(settings.time_zone.clone()), zone_named)?;
        self.library.open_at(caller.venue, terms.lexicon.as_deref()).await?;
        let mut schedule = Schedule { time, weekday, terms, sets, next: self.db.now(), skipped: None };
        schedule.next = schedule.after(schedule.next, &zone);
        let (mut tx, _) = self.db.begin(caller).await?;
        schedules::save(&mut tx, caller.venue, &schedule).await?;
        if zone.iana_name() != settings.time_zone.iana_name() {
            follow_zone(&mut tx, caller.venue.scope, &zone).await?;
        }
        settings::save(&mut tx, caller.venue, &Setting::TimeZone(zone)).await?;
        tx.commit().await
    }

    /// A channel's schedule, if it has one.
    pub async fn view(&self, venue: Venue) -> Result<Option<ScheduleView>> {
        let db = &mut self.db.read().await?;
        let Some(ScheduleRow { schedule, .. }) = schedules::find(db, venue.channel).await? else {
            return Ok(None);
        };
        let settings = settings::load(db, venue).await?;
        Ok(Some(ScheduleView {
            zone: settings.time_zone.iana_name().unwrap_or("UTC").to_owned(),
            lexicon: schedule.terms.lexicon.clone().unwrap_or_else(|| settings.usual_lexicon().to_owned()),
            set: if schedule.sets { sets::next_unplayed(db, venue).await? } else { None },
            schedule,
        }))
    }

    pub async fn remove(&self, caller: Caller) -> Result<()> {
        let (mut tx, _) = self.db.begin(caller).await?;
        if !schedules::remove(&mut tx, caller.venue.channel).await? {
            return Err(Refusal::NoSchedule.into());
        }
        tx.commit().await
    }

    pub(in crate::play) async fn run(self, stop: CancellationToken) {
        let work = async {
            loop {
                match self.open_overdue().await {
                    Ok(0) => tokio::time::sleep(POLL).await,
                    Ok(_) => {}
                    Err(error) => {
                        tracing::error!(%error, "schedules could not be kept");
                        tokio::time::sleep(10 * POLL).await;
                    }
                }
            }
        };
        stop.run_until_cancelled(work).await;
    }

    /// Opens the rounds of the schedules that have been overdue longest, and counts those.
    async fn open_overdue(&self) -> Result<usize> {
        let overdue = deadlines::overdue_schedules(&mut self.db.read().await?, self.db.now()).await?;
        let (count, overdue) = (overdue.len(), stream::iter(overdue).map(Ok));
        let open = |subject| async move {
            match Box::pin(self.fire(subject)).await {
                Ok(()) => Ok(()),
                Err(error) => put_off(&self.db, subject, &error).await,
            }
        };
        overdue.try_for_each_concurrent(OPENED_AT_ONCE, open).await.map(|()| count)
    }

    /// Opens a schedule's round, unless it would be over by now. Grids are made between two transactions.
    async fn fire(&self, subject: Subject) -> Result<()> {
        let (mut tx, now) = (self.db.write().await?, self.db.now());
        let ScheduleRow { venue, schedule, .. } = match schedules::lock(&mut tx, subject.id).await? {
            Some(row) if row.schedule.next <= now => row,
            row => {
                deadlines::set(&mut tx, subject, row.map(|row| row.schedule.next)).await?;
                return tx.commit().await;
            }
        };
        // After an outage, the last round's close and this opening fall due together.
        if let Some(last) = contests::tagged(&mut tx, Tag::Massive(venue.channel)).await?
            && contests::load(&mut tx, last).await?.is_some_and(|last| !last.contest.admits(now))
        {
            deadlines::set(&mut tx, subject, Some(now + WAIT_FOR_CLOSE)).await?;
            return tx.commit().await;
        }
        let set = if schedule.sets { sets::next_unplayed(&mut tx, venue).await? } else { None };
        let zone = settings::load(&mut tx, venue).await?.time_zone;
        let has_left = servers::has_left(&mut tx, venue.scope).await?;
        drop(tx);

        // Its lexicon is for fresh grids, and a set has its own.
        let lexicon = schedule.terms.lexicon.clone().filter(|_| set.is_none());
        let (terms, mut opening, mut skipped) =
            (Terms { lexicon, set, ..schedule.terms.clone() }, schedule.next, schedule.skipped.clone());
        while schedule.after_day_of(opening, &zone) <= now {
            skipped = Some(Skipped { at: opening, reason: SkipReason::Offline });
            opening = schedule.after_day_of(opening, &zone);
        }
        let next = schedule.after_day_of(opening, &zone);
        let until = (opening + terms.span(SignedDuration::ZERO)).min(next - GAP);
        let prepared = if has_left || until <= now {
            Err(SkipReason::Offline)
        } else {
            match self.massive.prepare(venue, None, &terms).await {
                Err(error @ Error::Refused(Refusal::QueueFull)) => return Err(error),
                Err(Error::Refused(Refusal::UnknownLexicon { name })) => Err(SkipReason::NoLexicon { name }),
                Err(Error::Refused(_) | Error::Generator(_)) => Err(SkipReason::NoGrid),
                prepared => Ok(prepared?),
            }
        };

        let mut tx = self.db.write().await?;
        if schedules::lock(&mut tx, subject.id).await?.is_none_or(|row| row.schedule != schedule) {
            return Ok(());
        }
        let reason = match prepared {
            Ok(mut new) => {
                new.row.season = Some(subject.id);
                new.row.contest.status = Status::Open { until };
                let is_added = new.add(&mut tx).await?;
                if is_added {
                    public_view_changed(&mut tx, &new.row);
                }
                (!is_added).then_some(SkipReason::AnotherOpen)
            }
            Err(reason) => Some(reason),
        };
        if let Some(reason) = reason {
            tracing::warn!(?reason, channel = %venue.channel, "a scheduled round was skipped");
            skipped = Some(Skipped { at: opening, reason });
        }
        schedules::save(&mut tx, venue, &Schedule { next, skipped, ..schedule }).await?;
        tx.commit().await
    }
}

/// Moves a scope's next openings to a new time zone. None falls on the day of its schedule's last round.
pub async fn follow_zone(tx: &mut Transaction, scope: Scope, zone: &TimeZone) -> Result<()> {
    let now = tx.now();
    for ScheduleRow { id, venue, schedule } in schedules::lock_all(tx, scope).await? {
        let not_before = contests::last_opening(tx, id).await?.map(|last| schedule.after_day_of(last, zone));
        if schedule.next > now {
            let next = schedule.after(now, zone).max(not_before.unwrap_or(now));
            schedules::save(tx, venue, &Schedule { next, ..schedule }).await?;
        }
    }
    Ok(())
}
