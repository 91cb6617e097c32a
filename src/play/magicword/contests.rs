//! What all contests share: entering a round, and closing. Also the daily grid, and a set played alone.

use jiff::ToSpan;
use serde::Serialize;

use super::moves::{self, AttemptMove};
use super::new_grid::new_grid;
use super::results::{OwnResult, own_result};
use super::sets::contest_over_set;
use super::{PuzzleCache, contest_view, seals};
use crate::magicword::contest::{Contest, Format, Status};
use crate::magicword::mode::Mode;
use crate::play::library::Library;
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Refusal, Result, Shown, Transaction};
use crate::store::attempts::{self, AttemptRow};
use crate::store::contests::{self, ContestRow, Tag};
use crate::store::grids::{self, NewPuzzle};
use crate::store::{Id, Player, Reader, Subject, deadlines, entrants, erasure, players, standings};

/// How many clocks of a stopped contest one transaction ends, so that no other deadline waits for a crowd.
const FINISHED_AT_ONCE: usize = 25;

/// A contest as someone sees it who may play its next round.
#[derive(Clone, Debug, Serialize)]
pub struct Lobby {
    pub id: Id,
    pub contest: Contest,
    pub rounds: usize,
    /// How many of them this player has started.
    pub started: usize,
}

impl Lobby {
    pub(super) fn new(row: ContestRow, started: usize) -> Self {
        Self { id: row.id, rounds: row.grids.len(), contest: row.contest, started }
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
        let is_here = |row: &ContestRow| row.venues.iter().any(|venue| venue.scope == caller.venue.scope);
        let row = contests::load(&mut tx, contest).await?.filter(is_here).ok_or(Refusal::Gone)?;
        if row.players[0].is_some() && row.seat(player.id).is_none() {
            return Err(Refusal::NotYours.into());
        }
        let played = attempts::of_player(&mut tx, contest, player.id).await?;
        let next = row.grids.get(played.len()).filter(|_| row.contest.admits(self.db.now()));
        let (attempt, action) = match (running, next) {
            (Some(running), _) if running.contest == Some(contest) => (running, AttemptMove::Open),
            (Some(_), Some(_)) => return Err(Refusal::ClockRunning.into()),
            (_, None) => {
                let last = played.last().ok_or(Refusal::Closed)?;
                (attempts::lock(&mut tx, last.id).await?.ok_or(Refusal::Gone)?, AttemptMove::Open)
            }
            (None, Some(&grid)) => {
                if row.contest.format == Format::Alone {
                    seals::check_open(&mut tx, &row, player.id).await?;
                }
                players::set_name(&mut tx, player.id, name).await?;
                let ranked = !row.contest.unranked
                    && standings::would_rank(&mut tx, contest, grid, player.id).await?
                    && !entrants::has(&mut tx, contest, player.user).await?;
                let new = AttemptRow::new(player.id, caller.venue, grid, self.db.now());
                (AttemptRow { contest: Some(contest), round: played.len(), ranked, ..new }, AttemptMove::Play)
            }
        };
        moves::apply(tx, &self.cache, caller, attempt, &action).await
    }

    /// Today's grid for the caller's scope, made by whoever asks first.
    pub async fn daily(&self, caller: Caller, lexicon: Option<&str>) -> Result<Lobby> {
        let (settings, scope) = (for_new_game(&self.db, caller).await?, caller.venue.scope);
        let player = self.db.player(caller.user).await?;
        let open = self.library.open(scope, lexicon.unwrap_or(settings.usual_lexicon())).await?;
        let today = self.db.now().to_zoned_datetime(settings.time_zone);
        let tag = Tag::Daily { scope, lexicon: &open.name, day: today.date() };
        let known = contests::tagged(&mut self.db.read().await?, tag).await?;
        if known.is_none() {
            let grid = new_grid(&self.db, &self.library, scope, &open, Mode::Rush, &[]).await?;
            let midnight = today.tomorrow().and_then(|day| day.start_of_day());
            let status = Status::Open { until: midnight.map_or(today.timestamp(), |day| day.timestamp()) };
            let title = format!("{} · {}", grid.puzzle.title, today.date());
            let mut row =
                ContestRow::new(caller.venue, Contest::new(Format::Daily, status, &open.name, &title));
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

    pub async fn own_result(&self, caller: Caller, contest: Id) -> Result<OwnResult> {
        let player = self.db.player(caller.user).await?;
        let db = &mut self.db.read().await?;
        let row = contests::load(db, contest).await?.ok_or(Refusal::Gone)?;
        own_result(db, row, player).await
    }
}

/// Lets a contest's time pass, and commits.
pub async fn tick(mut tx: Transaction, cache: &PuzzleCache, subject: Subject) -> Result<()> {
    let Some(mut row) = contests::lock(&mut tx, subject.id).await? else {
        deadlines::set(&mut tx, subject, None).await?;
        return tx.commit().await;
    };
    let was_open = matches!(row.contest.status, Status::Open { .. });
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
    if was_open || is_over {
        public_view_changed(&mut tx, &row);
        if row.contest.format == Format::Duel {
            (0..2).for_each(|seat| seat_view_changed(&mut tx, &row, seat));
        }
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
    public_view_changed(tx, &row);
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

/// Only duels and massive rounds have a public view.
pub fn public_view_changed(tx: &mut Transaction, row: &ContestRow) {
    if matches!(row.contest.format, Format::Duel | Format::Massive) {
        tx.changed(row.subject().public(), row.venue(), None);
    }
}

pub fn seat_view_changed(tx: &mut Transaction, row: &ContestRow, seat: usize) {
    if let Some(player) = row.players[seat] {
        tx.changed(row.subject().seen_by(player.id), row.venues[seat], None);
    }
}
