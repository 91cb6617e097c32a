//! Rounds for a whole channel, opened by a moderator or a schedule.

use jiff::Timestamp;

use crate::magicword::attempt::{CONQUEST, RUSH};
use crate::magicword::contest::{Contest, Format, Mode, Status};
use crate::magicword::schedule::{Repeat, Schedule, Terms, time_of_day};
use crate::play::settings::zone_named;
use crate::play::{Caller, Error, Play, Refusal, Result, Shown};
use crate::store::contests::Event;
use crate::store::magicword::Packed;
use crate::store::screens::{Key, Touch};
use crate::store::settings::Setting;
use crate::store::{Db, Id, Subject, UserId, Venue};

impl Play {
    pub async fn start_massive(&self, caller: Caller, terms: &Terms) -> Result<Shown> {
        self.admit(caller).await?;
        let moderator = self.store.player(caller.user).await?;
        let (mut event, grids) = self.prepare_massive(caller.venue, Some(moderator.id), terms).await?;
        let (mut db, _) = self.begin(caller).await?;
        if !self.open_massive(&mut db, &mut event, &grids).await? {
            return Err(Refusal::MassiveRunning.into());
        }
        self.announce(db, &event).await
    }

    /// Closes the channel's round now, running clocks included.
    pub async fn stop_massive(&self, caller: Caller) -> Result<()> {
        let (mut db, _) = self.begin(caller).await?;
        let id = db.tagged(&tag(caller.venue)).await?.ok_or(Refusal::NoMassive)?;
        let mut event =
            db.lock_event(id).await?.filter(|event| event.contest.seals()).ok_or(Refusal::NoMassive)?;
        event.contest.close(true, self.clock.now());
        db.save_event(&event).await?;
        self.commit(db).await
    }

    /// Takes a player off the board of the channel's newest round, with the points that it paid them.
    pub async fn remove_cheat(&self, caller: Caller, user: UserId) -> Result<()> {
        let cheat = self.store.player(user).await?;
        let (mut db, _) = self.begin(caller).await?;
        let id = db.massive(caller.venue.channel, 0).await?.ok_or(Refusal::NoMassive)?;
        let event = db.load_event(id).await?.ok_or(Refusal::Gone)?;
        db.remove_player(id, cheat.id).await?;
        for entry in db.entries(id, Some(cheat.id)).await? {
            db.revoke(cheat.id, entry.id).await?;
        }
        self.outdate_event(&mut db, &event).await?;
        self.commit(db).await
    }

    /// Sets or ends the channel's schedule. Returns its first opening and the server's time zone.
    pub async fn schedule(
        &self,
        caller: Caller,
        (repeat, time, zone): (Repeat, &str, Option<&str>),
        terms: Terms,
        sets: bool,
    ) -> Result<Option<(Timestamp, String)>> {
        if repeat == Repeat::Off {
            let (mut db, _) = self.begin(caller).await?;
            db.remove_schedule(caller.venue.channel).await?.then_some(()).ok_or(Refusal::NoSchedule)?;
            return self.commit(db).await.map(|()| None);
        }
        self.admit(caller).await?;
        let time = time_of_day(time).ok_or(Refusal::BadTime)?;
        let zone = match zone {
            Some(name) => zone_named(name)?,
            None => self.time_zone(caller.venue).await?,
        };
        self.lexicon_at(caller.venue, terms.lexicon.as_deref()).await?;
        let mut schedule = Schedule { time, weekday: repeat.weekday(), terms, sets, next: self.clock.now() };
        schedule.next = schedule.after(schedule.next, &zone);
        let (name, (mut db, _)) = (zone.iana_name().unwrap_or("UTC"), self.begin(caller).await?);
        db.set_setting(caller.venue.server, None, Setting::TimeZone, name).await?;
        db.save_schedule(caller.venue, &schedule).await?;
        self.commit(db).await?;
        Ok(Some((schedule.next, name.to_owned())))
    }

    /// Opens a schedule's round, unless it would be over by now. Grids are made between two transactions.
    pub(in crate::play) async fn fire_schedule(&self, subject: Subject) -> Result<()> {
        let mut db = self.store.write().await?;
        let found = db.lock_schedule(subject.id).await?;
        let Some((venue, seen)) = found.clone().filter(|(_, schedule)| schedule.next <= self.clock.now())
        else {
            db.set_deadline(subject, found.map(|(_, schedule)| schedule.next)).await?;
            return self.commit(db).await;
        };
        let set = if seen.sets { db.unplayed_set(venue).await? } else { None };
        drop(db);
        let (zone, terms) = (self.time_zone(venue).await?, Terms { set, ..seen.terms.clone() });
        let now = self.clock.now();
        let mut opening = seen.next;
        while seen.after(opening, &zone) <= now {
            opening = seen.after(opening, &zone);
        }
        let next = seen.after(opening, &zone);
        // It closes in time for the next to open.
        let until =
            (opening + terms.span(jiff::SignedDuration::ZERO)).min(next - jiff::SignedDuration::from_mins(6));
        let prepared = match self.prepare_massive(venue, None, &terms).await {
            Err(error @ (Error::Refused(_) | Error::Generator(_))) => {
                tracing::warn!(%error, channel = %venue.channel, "a scheduled round was skipped");
                None
            }
            prepared => Some(prepared?),
        };

        let mut db = self.store.write().await?;
        if db.lock_schedule(subject.id).await?.is_none_or(|(_, schedule)| schedule != seen) {
            return Ok(());
        }
        db.save_schedule(venue, &Schedule { next, ..seen }).await?;
        if let Some((mut event, grids)) = prepared.filter(|_| now < until) {
            (event.season, event.contest.status) = (Some(subject.id), Status::Open { until });
            if self.open_massive(&mut db, &mut event, &grids).await? {
                let key = Key { subject: event.subject(), player: None };
                db.touch(Touch { key, venue, now, due: Some(now) }).await?;
            } else {
                tracing::warn!(channel = %venue.channel, "a scheduled round was skipped, as another is open");
            }
        }
        self.commit(db).await
    }

    async fn prepare_massive(
        &self,
        venue: Venue,
        moderator: Option<Id>,
        terms: &Terms,
    ) -> Result<(Event, Vec<Packed>)> {
        let mut grids = Vec::new();
        let mut event = if let Some(set) = &terms.set {
            self.set_event(venue, moderator, set, Format::Massive).await?
        } else {
            let open = self.lexicon_at(venue, terms.lexicon.as_deref()).await?;
            for _ in 0..terms.rounds.unwrap_or(1) {
                grids.push(self.new_grid(venue.server, &open, Mode::Rush, &[]).await?);
            }
            Event::new(venue, Contest::new(Format::Massive, Status::Over, &open.name, open.title()))
        };
        event.grids.truncate(terms.rounds.unwrap_or(usize::MAX));
        let each = if terms.set.is_some() { CONQUEST } else { RUSH };
        (event.contest.status, event.contest.role) = (
            Status::Open { until: self.clock.now() + terms.span(each * event.grids.len() as i32) },
            terms.role,
        );
        Ok((event, grids))
    }

    /// Tells whether the channel was free.
    async fn open_massive(&self, db: &mut Db, event: &mut Event, grids: &[Packed]) -> Result<bool> {
        self.add_grids(db, event, grids).await?;
        Ok(db.add_event(event, Some(&tag(event.venue)), self.clock.now()).await?)
    }
}

fn tag(venue: Venue) -> String {
    format!("massive:{}", venue.channel)
}
