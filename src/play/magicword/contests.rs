//! What all contests share: entering a round, and closing. Also the daily grid, and a set played alone.

use jiff::ToSpan;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::moves::{self, AttemptMove};
use super::new_grid::new_grid;
use super::results::{OwnResult, own_result};
use super::sets::contest_over_set;
use super::{PuzzleCache, contest_view, parties, seals};
use crate::magicword::contest::{Contest, Format, Status};
use crate::magicword::mode::Mode;
use crate::play::library::Library;
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Refusal, Result, Shown, Transaction};
use crate::store::attempts::{self, AttemptRow};
use crate::store::contests::{self, ContestRow, Tag};
use crate::store::grids::{self, NewPuzzle};
use crate::store::{
    Id, Player, Reader, Scope, Subject, Venue, deadlines, entrants, erasure, party_members, players,
    standings,
};

/// How many clocks of a stopped contest one transaction ends, so that no other deadline waits for a crowd.
const FINISHED_AT_ONCE: usize = 25;

/// A contest as someone sees it who may play its next round.
#[derive(Clone, Debug, Serialize)]
pub struct Lobby {
    pub subject: Subject,
    pub contest: Contest,
    pub rounds: usize,
    /// How many of them this player has started.
    pub started: usize,
}

impl Lobby {
    pub(super) fn new(row: ContestRow, started: usize) -> Self {
        Self { subject: row.subject(), rounds: row.grids.len(), contest: row.contest, started }
    }

    pub(super) async fn load(db: &mut Reader, row: ContestRow, player: Id) -> Result<Self> {
        let started = attempts::of_player(db, row.id, player).await?.len();
        Ok(Self::new(row, started))
    }
}

pub struct Contests {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) cache: PuzzleCache,
}

impl Contests {
    /// Starts the caller's next round, or shows the one that runs or was their last. `name` is for the standings.
    pub async fn enter(&self, caller: Caller, contest: Id, name: &str) -> Result<Shown> {
        self.cache.retry(|| self.try_enter(caller, contest, name)).await
    }

    async fn try_enter(&self, caller: Caller, contest: Id, name: &str) -> Result<Shown> {
        let (mut tx, player) = self.db.begin(caller).await?;
        let running = moves::lock_running(&mut tx, player.id).await?;
        let row = contests::load(&mut tx, contest).await?.ok_or(Refusal::Gone)?;
        let (venue, is_party) = (venue_in(&row, caller, player.id)?, row.contest.format == Format::Party);
        let played = attempts::of_player(&mut tx, contest, player.id).await?;
        let round = if is_party { row.contest.party_round } else { played.len() };
        let is_open =
            row.contest.admits(self.db.now()) && played.iter().all(|earlier| earlier.round != round);
        let (attempt, action) = match (running, row.grids.get(round).filter(|_| is_open)) {
            (Some(running), _) if running.contest == Some(contest) => (running, AttemptMove::Open),
            (Some(_), Some(_)) => return Err(Refusal::ClockRunning.into()),
            (_, None) if is_party && row.contest.deadline().is_some() => {
                return Err(Refusal::RoundNotOpen.into());
            }
            (_, None) => {
                let last = played.last().ok_or(Refusal::Closed)?;
                (attempts::lock(&mut tx, last.id).await?.ok_or(Refusal::Gone)?, AttemptMove::Open)
            }
            (None, Some(&grid)) => {
                if row.contest.format == Format::Alone {
                    seals::check_open(&mut tx, &row, player.id).await?;
                } else if is_party {
                    parties::add_member(&mut tx, contest, player.id).await?;
                }
                players::set_name(&mut tx, player.id, name).await?;
                let ranked = !row.contest.unranked
                    && standings::would_rank(&mut tx, contest, grid, player.id).await?
                    && !entrants::has(&mut tx, contest, player.user).await?;
                let new = AttemptRow::new(player.id, venue, grid, self.db.now());
                let action = row
                    .contest
                    .deadline()
                    .filter(|_| is_party)
                    .map_or(AttemptMove::Play, AttemptMove::PlayUntil);
                (AttemptRow { contest: Some(contest), round, ranked, ..new }, action)
            }
        };
        moves::apply(tx, &self.cache, caller, attempt, &action).await
    }

    /// Today's grid for the caller's scope or for the `world`, made by whoever asks first.
    /// Outside a server it is the world's, unless the caller says otherwise.
    pub async fn daily(&self, caller: Caller, lexicon: Option<&str>, world: Option<bool>) -> Result<Lobby> {
        let (settings, player) = (for_new_game(&self.db, caller).await?, self.db.player(caller.user).await?);
        let (lexicon, world) =
            (lexicon.unwrap_or(settings.usual_lexicon()), world.unwrap_or(!caller.venue.is_in_server()));
        let (venue, open, zone) = if world {
            (Venue::of_scope(Scope::Everyone), self.library.open_built_in(lexicon).await?, TimeZone::UTC)
        } else {
            (caller.venue, self.library.open(caller.venue.scope, lexicon).await?, settings.time_zone.clone())
        };
        let (scope, today) = (venue.scope, self.db.now().to_zoned_datetime(zone));
        let tag = Tag::Daily { scope, lexicon: &open.name, day: today.date() };
        let known = contests::tagged(&mut self.db.read().await?, tag).await?;
        if known.is_none() {
            let grid = new_grid(&self.db, &self.library, scope, &open, Mode::Rush, &[]).await?;
            let midnight = today.tomorrow().and_then(|day| day.start_of_day());
            let status = Status::Open { until: midnight.map_or(today.timestamp(), |day| day.timestamp()) };
            let title = format!("{} · {}", grid.puzzle.title, today.date());
            let mut row = ContestRow::new(
                venue,
                Contest { world, ..Contest::new(Format::Daily, status, &open.name, &title) },
            );
            let mut tx = self.db.write().await?;
            let yesterday =
                Tag::Daily { scope, lexicon: &open.name, day: today.date().saturating_sub(1.day()) };
            row.contest.yesterday = contests::tagged(&mut tx, yesterday).await?.map(|id| id.0);
            add_grids(&mut tx, &mut row, &[grid]).await?;
            if contests::add(&mut tx, &row, Some(tag), self.db.now()).await? {
                tx.commit().await?;
            }
        }
        let db = &mut self.db.read().await?;
        let id = contests::tagged(db, tag).await?.ok_or(Refusal::Gone)?;
        let row = contests::load(db, id).await?.ok_or(Refusal::Gone)?;
        Lobby::load(db, row, player.id).await
    }

    /// A set for the caller alone.
    pub async fn practise(&self, caller: Caller, set: &str, lexicon: Option<&str>) -> Result<Lobby> {
        for_new_game(&self.db, caller).await?;
        let player = self.db.player(caller.user).await?;
        let mut row =
            contest_over_set(&self.db, caller.venue, Some(player.id), set, lexicon, Format::Alone).await?;
        row.players[0] = Some(player);
        let mut tx = self.db.write().await?;
        seals::check_open(&mut tx, &row, player.id).await?;
        contests::add(&mut tx, &row, None, self.db.now()).await?;
        tx.commit().await?;
        Ok(Lobby::new(row, 0))
    }

    /// A contest that the caller may play, before its next round.
    pub async fn lobby(&self, caller: Caller, contest: Id) -> Result<Lobby> {
        let player = self.db.player(caller.user).await?;
        let db = &mut self.db.read().await?;
        let row = contests::load(db, contest).await?.ok_or(Refusal::Gone)?;
        venue_in(&row, caller, player.id)?;
        Lobby::load(db, row, player.id).await
    }

    pub async fn own_result(&self, caller: Caller, contest: Id) -> Result<OwnResult> {
        let player = self.db.player(caller.user).await?;
        let db = &mut self.db.read().await?;
        let row = contests::load(db, contest).await?.ok_or(Refusal::Gone)?;
        own_result(db, row, player).await
    }

    /// A duel or a party as it stands, for one of its players.
    pub async fn show(&self, caller: Caller, contest: Id) -> Result<Shown> {
        let show = || async {
            let (mut tx, player) = self.db.begin(caller).await?;
            let row = contests::load(&mut tx, contest).await?.ok_or(Refusal::Gone)?;
            let venue = venue_in(&row, caller, player.id)?;
            let shown = contest_view(&mut tx, &self.cache, row, Some(player.id)).await?;
            tx.commit_and_show(caller, shown, venue).await
        };
        self.cache.retry(show).await
    }
}

/// Where a player plays a contest from, if they may. Someone with a seat may come back to it from anywhere.
pub(super) fn venue_in(row: &ContestRow, caller: Caller, player: Id) -> Result<Venue> {
    let (own, opened) = (caller.venue, row.venue());
    match row.seat(player).map(|seat| row.venues[seat]) {
        Some(seated) => Ok(if seated.scope == own.scope { own } else { seated }),
        None if row.players[0].is_some() => Err(Refusal::NotYours.into()),
        None if [Scope::Everyone, own.scope].contains(&opened.scope) || opened.channel == own.channel => {
            Ok(own)
        }
        None => Err(Refusal::Gone.into()),
    }
}

/// Lets a contest's time pass, and commits.
pub async fn tick(mut tx: Transaction, cache: &PuzzleCache, subject: Subject) -> Result<()> {
    let Some(mut row) = contests::lock(&mut tx, subject.id).await? else {
        deadlines::set(&mut tx, subject, None).await?;
        return tx.commit().await;
    };
    let is_closing = |row: &ContestRow| matches!(row.contest.status, Status::Closing { .. });
    let was_closing = is_closing(&row);
    let running = attempts::running_in(&mut tx, row.id).await?;
    if matches!(row.contest.status, Status::Closing { stopped: true, .. }) && running.len() > FINISHED_AT_ONCE
    {
        moves::finish(&mut tx, cache, &running[..FINISHED_AT_ONCE]).await?;
        return tx.commit().await;
    }
    row.contest.tick(!running.is_empty(), tx.now());
    contests::save(&mut tx, &row).await?;
    let is_over = row.contest.deadline().is_none();
    if is_over {
        moves::finish(&mut tx, cache, &running).await?;
    }
    if !was_closing || !is_closing(&row) {
        all_views_changed(&mut tx, &row).await?;
    }
    tx.commit().await
}

/// Ends a contest in which a player who is being erased has a seat. Any other loses their score, and will not rank them again.
pub async fn erase_player(
    tx: &mut Transaction,
    cache: &PuzzleCache,
    contest: Id,
    player: Player,
) -> Result<()> {
    let Some(mut row) = contests::lock(tx, contest).await? else { return Ok(()) };
    if row.seat(player.id).is_some() {
        let unanswered = matches!(row.contest.status, Status::Challenge { .. });
        row.contest.status = if unanswered { Status::Declined } else { Status::Over };
        contests::save(tx, &row).await?;
        let running = attempts::running_in(tx, contest).await?;
        moves::finish(tx, cache, &running).await?;
    } else if row.contest.hides_answers() {
        entrants::add(tx, contest, player.user).await?;
    }
    if row.contest.aliases.is_some() {
        all_views_changed(tx, &row).await?;
    } else {
        public_view_changed(tx, &row);
    }
    Ok(erasure::unlink_contest(tx, player.id, contest).await?)
}

/// Stores grids, and makes them a contest's next rounds.
pub async fn add_grids(tx: &mut Transaction, row: &mut ContestRow, new: &[NewPuzzle]) -> Result<()> {
    let now = tx.now();
    for grid in new {
        grids::add(tx, row.venue().scope, grid, None, now).await?;
        row.grids.push(grid.id);
    }
    Ok(())
}

/// Commits a contest, and returns its public view.
pub async fn announce(
    mut tx: Transaction,
    cache: &PuzzleCache,
    caller: Caller,
    row: ContestRow,
) -> Result<Shown> {
    let shown = contest_view(&mut tx, cache, row, None).await?;
    tx.commit_and_show(caller, shown, caller.venue).await
}

pub async fn all_views_changed(tx: &mut Transaction, row: &ContestRow) -> Result<()> {
    public_view_changed(tx, row);
    match row.contest.format {
        Format::Duel => (0..2).for_each(|seat| seat_view_changed(tx, row, seat)),
        Format::Party => {
            // The end of a round tells its players when the next is on.
            for last in attempts::in_contest(tx, row.id)
                .await?
                .iter()
                .filter(|it| it.round + 1 == row.contest.party_round)
            {
                tx.changed(last.view_key(), last.venue, None);
            }
            for player in party_members::all(tx, row.id).await?.into_iter().map(|member| member.player.id) {
                tx.changed(row.subject().seen_by(player), row.venue().shared_with(player), None);
            }
        }
        Format::Massive | Format::Daily | Format::Alone => {}
    }
    Ok(())
}

/// Only parties, massive rounds and duels within a channel have a public view.
pub fn public_view_changed(tx: &mut Transaction, row: &ContestRow) {
    if matches!(row.contest.format, Format::Duel | Format::Massive | Format::Party)
        && row.contest.aliases.is_none()
    {
        tx.changed(row.subject().public(), row.venue(), None);
    }
}

pub fn seat_view_changed(tx: &mut Transaction, row: &ContestRow, seat: usize) {
    if let Some(player) = row.players[seat] {
        tx.changed(row.subject().seen_by(player.id), row.venues[seat], None);
    }
}
