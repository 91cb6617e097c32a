//! Massive rounds that open by themselves, every day or week.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use tokio_util::sync::CancellationToken;

use super::MassiveRounds;
use super::contests::public_view_changed;
use crate::magicword::contest::Status;
use crate::magicword::schedule::{Schedule, Terms, time_of_day};
use crate::play::deadlines::put_off;
use crate::play::library::Library;
use crate::play::settings::{for_new_game, zone_named};
use crate::play::{Caller, Database, Error, Refusal, Result};
use crate::store::schedules::{self, ScheduleRow};
use crate::store::settings::{self, Setting};
use crate::store::{Subject, deadlines, sets};

const POLL: Duration = Duration::from_millis(200);
/// Few, since players' own grids wait in the same queue.
const OPENED_AT_ONCE: usize = 2;
/// A scheduled round closes at least this long before the next, so that its last clocks can run out.
const GAP: SignedDuration = SignedDuration::from_mins(6);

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

pub struct FirstOpening {
    pub at: Timestamp,
    pub zone: String,
}

#[derive(Clone)]
pub struct Schedules {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) massive: MassiveRounds,
}

impl Schedules {
    /// Sets the channel's schedule. Its time zone becomes the scope's.
    pub async fn set(&self, caller: Caller, options: ScheduleOptions<'_>) -> Result<FirstOpening> {
        let (settings, ScheduleOptions { weekday, time, zone, terms, sets }) =
            (for_new_game(&self.db, caller).await?, options);
        let time = time_of_day(time).ok_or(Refusal::BadTime)?;
        let zone = zone.map_or(Ok(settings.time_zone), zone_named)?;
        self.library.open_at(caller.venue, terms.lexicon.as_deref()).await?;
        let mut schedule = Schedule { time, weekday, terms, sets, next: self.db.now() };
        schedule.next = schedule.after(schedule.next, &zone);
        let opening = FirstOpening { at: schedule.next, zone: zone.iana_name().unwrap_or("UTC").to_owned() };
        let (mut tx, _) = self.db.begin(caller).await?;
        settings::save(&mut tx, caller.venue, &Setting::TimeZone(zone)).await?;
        schedules::save(&mut tx, caller.venue, &schedule).await?;
        tx.commit().await?;
        Ok(opening)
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
        let ScheduleRow { venue, schedule } = match schedules::lock(&mut tx, subject.id).await? {
            Some(row) if row.schedule.next <= now => row,
            row => {
                deadlines::set(&mut tx, subject, row.map(|row| row.schedule.next)).await?;
                return tx.commit().await;
            }
        };
        let set = if schedule.sets { sets::next_unplayed(&mut tx, venue).await? } else { None };
        let zone = settings::load(&mut tx, venue).await?.time_zone;
        drop(tx);

        let (terms, mut opening) = (Terms { set, ..schedule.terms.clone() }, schedule.next);
        while schedule.after(opening, &zone) <= now {
            opening = schedule.after(opening, &zone);
        }
        let next = schedule.after(opening, &zone);
        let until = (opening + terms.span(SignedDuration::ZERO)).min(next - GAP);
        let prepared = match self.massive.prepare(venue, None, &terms).await {
            Err(error @ Error::Refused(Refusal::QueueFull)) => return Err(error),
            Err(error @ (Error::Refused(_) | Error::Generator(_))) => {
                tracing::warn!(%error, channel = %venue.channel, "a scheduled round was skipped");
                None
            }
            prepared => Some(prepared?),
        };

        let mut tx = self.db.write().await?;
        if schedules::lock(&mut tx, subject.id).await?.is_none_or(|row| row.schedule != schedule) {
            return Ok(());
        }
        schedules::save(&mut tx, venue, &Schedule { next, ..schedule }).await?;
        if let Some(mut new) = prepared.filter(|_| now < until) {
            new.row.season = Some(subject.id);
            new.row.contest.status = Status::Open { until };
            if new.add(&mut tx).await? {
                public_view_changed(&mut tx, &new.row);
            } else {
                tracing::warn!(channel = %venue.channel, "a scheduled round was skipped, as another is open");
            }
        }
        tx.commit().await
    }
}
