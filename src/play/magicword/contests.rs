//! What all contests share: entering a round and closing. Also the daily grid, and a set played alone.

use jiff::tz::TimeZone;

use super::RushMove;
use crate::magicword::contest::{Contest, Format, Mode, PATIENCE, Status};
use crate::play::settings::time_zone;
use crate::play::{Caller, Play, Refusal, Result, Shown};
use crate::store::contests::Event;
use crate::store::magicword::{Entry, Packed};
use crate::store::screens::Key;
use crate::store::{Db, Id, Kind, Subject, Venue};

/// A contest as someone sees it who may play its next round.
#[derive(Clone, Debug)]
pub struct Lobby {
    pub id: Id,
    pub contest: Contest,
    pub rounds: usize,
    pub started: usize,
}

/// What every word needs to know of its contest.
#[derive(Clone, Copy)]
pub struct Outline {
    pub format: Format,
    pub rounds: usize,
    pub venue: Venue,
}

impl Play {
    /// Starts the caller's next round, or shows the one that runs or was their last.
    pub async fn enter(&self, caller: Caller, contest: Id, name: &str) -> Result<Shown> {
        let (mut db, player) = self.begin(caller).await?;
        let running = self.running(&mut db, player.id).await?;
        let event = db
            .load_event(contest)
            .await?
            .filter(|event| event.venue.server == caller.venue.server)
            .ok_or(Refusal::Gone)?;
        if event.players[0].is_some() && event.seat(player.id).is_none() {
            return Err(Refusal::NotYours.into());
        }
        let mut played = db.entries(contest, Some(player.id)).await?;
        let next = event.grids.get(played.len()).filter(|_| event.contest.admits(self.clock.now()));
        let shown = match (running, next) {
            (Some(running), _) if running.contest == Some(contest) => running,
            (Some(_), Some(_)) => return Err(Refusal::ClockRunning.into()),
            (_, None) => {
                db.lock_entry(played.pop().ok_or(Refusal::Closed)?.id).await?.ok_or(Refusal::Gone)?
            }
            (None, Some(&grid)) if event.contest.format == Format::Alone && db.is_sealed(grid).await? => {
                return Err(Refusal::SetInPlay.into());
            }
            (None, Some(&grid)) => {
                db.name_player(player.id, name).await?;
                let ranked = db.is_fair(&event, grid, player.id).await?;
                let entry = Entry {
                    contest: Some(contest),
                    round: played.len(),
                    ranked,
                    ..self.new_entry(caller, player.id, grid)
                };
                return self.add_entry(db, caller, entry, &RushMove::Play).await;
            }
        };
        self.apply_rush(db, caller, shown, &RushMove::Open).await
    }

    /// Today's grid for the server, made by whoever asks first.
    pub async fn daily(&self, caller: Caller, lexicon: Option<&str>) -> Result<Lobby> {
        self.admit(caller).await?;
        let (player, open) =
            (self.store.player(caller.user).await?, self.lexicon_at(caller.venue, lexicon).await?);
        let today = self.clock.now().to_zoned_datetime(self.time_zone(caller.venue).await?);
        let tag = format!("daily:{}:{}:{}", caller.venue.server, open.name, today.date());
        let known = self.store.read().await?.tagged(&tag).await?;
        if known.is_none() {
            let packed = self.new_grid(caller.venue.server, &open, Mode::Rush, &[]).await?;
            let midnight = today
                .tomorrow()
                .and_then(|day| day.start_of_day())
                .map_or(today.timestamp(), |day| day.timestamp());
            let title = format!("{} · {}", packed.puzzle.title, today.date());
            let mut event = Event::new(
                caller.venue,
                Contest::new(Format::Daily, Status::Open { until: midnight }, &open.name, &title),
            );
            let mut db = self.store.write().await?;
            self.add_grids(&mut db, &mut event, &[packed]).await?;
            if db.add_event(&event, Some(&tag), self.clock.now()).await? {
                db.commit().await?;
            }
        }
        let mut db = self.store.read().await?;
        let id = db.tagged(&tag).await?.ok_or(Refusal::Gone)?;
        let event = db.load_event(id).await?.ok_or(Refusal::Gone)?;
        lobby(&mut db, event, player.id).await
    }

    /// A set for the caller alone.
    pub async fn practise(&self, caller: Caller, set: &str) -> Result<Lobby> {
        self.admit(caller).await?;
        let player = self.store.player(caller.user).await?;
        let mut event = self.set_event(caller.venue, Some(player.id), set, Format::Alone).await?;
        event.players[0] = Some(player);
        let mut db = self.store.write().await?;
        db.add_event(&event, None, self.clock.now()).await?;
        db.commit().await?;
        Ok(Lobby { id: event.id, rounds: event.grids.len(), contest: event.contest, started: 0 })
    }

    /// An open contest over a set that is published, or is `asker`'s own.
    pub(super) async fn set_event(
        &self,
        venue: Venue,
        asker: Option<Id>,
        name: &str,
        format: Format,
    ) -> Result<Event> {
        let set = self
            .find_set(venue.server, name)
            .await?
            .filter(|set| !set.pages.is_empty() && (set.published || Some(set.author) == asker));
        let set = set.ok_or_else(|| Refusal::unknown_set(name))?;
        let status = Status::Open { until: self.clock.now() + PATIENCE };
        let contest = Contest {
            set: Some(set.name.clone()),
            mode: Mode::Conquer,
            ..Contest::new(format, status, &set.lexicon, &set.name)
        };
        Ok(Event {
            set: Some(set.id),
            grids: set.pages.iter().map(|page| page.grid).collect(),
            ..Event::new(venue, contest)
        })
    }

    pub(super) async fn add_grids(&self, db: &mut Db, event: &mut Event, grids: &[Packed]) -> Result<()> {
        for packed in grids {
            db.add_grid(event.venue.server, packed, None, self.clock.now()).await?;
            event.grids.push(packed.id);
        }
        Ok(())
    }

    pub(super) async fn time_zone(&self, venue: Venue) -> Result<TimeZone> {
        time_zone(&mut self.store.read().await?, venue).await
    }

    pub(super) async fn outline(&self, db: &mut Db, contest: Id) -> Result<Option<Outline>> {
        if let Some(outline) = self.outlines.get(&contest) {
            return Ok(Some(outline));
        }
        let Some(event) = db.load_event(contest).await? else { return Ok(None) };
        let outline = Outline { format: event.contest.format, rounds: event.grids.len(), venue: event.venue };
        // Only a duel gains rounds.
        if outline.format != Format::Duel {
            self.outlines.insert(contest, outline);
        }
        Ok(Some(outline))
    }

    pub(in crate::play) async fn tick_event(&self, db: &mut Db, subject: Subject) -> Result<()> {
        let Some(mut event) = db.lock_event(subject.id).await? else {
            return Ok(db.set_deadline(subject, None).await?);
        };
        let (running, was_open) =
            (db.running_entries(event.id).await?, matches!(event.contest.status, Status::Open { .. }));
        event.contest.tick(!running.is_empty(), self.clock.now());
        db.save_event(&event).await?;
        if event.contest.deadline().is_none() {
            for id in running {
                self.tick_entry(db, Subject { kind: Kind::Attempt, id }, true).await?;
            }
        } else if !was_open {
            return Ok(());
        }
        self.outdate_event(db, &event).await?;
        for player in event.players.into_iter().flatten().filter(|_| subject.kind == Kind::Duel) {
            self.outdate(db, Key { subject, player: Some(player.id) }, event.venue).await?;
        }
        Ok(())
    }

    /// Outdates a contest's message in the channel, if it has one.
    pub(in crate::play) async fn outdate_event(&self, db: &mut Db, event: &Event) -> Result<()> {
        if matches!(event.contest.format, Format::Duel | Format::Massive) {
            self.outdate(db, Key { subject: event.subject(), player: None }, event.venue).await?;
        }
        Ok(())
    }
}

pub(super) async fn lobby(db: &mut Db, event: Event, player: Id) -> Result<Lobby> {
    let started = db.entries(event.id, Some(player)).await?.len();
    Ok(Lobby { id: event.id, rounds: event.grids.len(), contest: event.contest, started })
}
