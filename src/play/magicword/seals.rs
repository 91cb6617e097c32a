//! Whether a grid's answers must stay hidden. A set is sealed as a whole, since editing it makes new grids.

use crate::magicword::contest::Format;
use crate::play::{Refusal, Result};
use crate::store::contests::{self, ContestRow};
use crate::store::{Id, Reader, grids, schedules, sets};

/// Why a set is sealed, the weightiest last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seal {
    InDuel,
    Scheduled,
    InMassiveRound,
}

pub async fn of_set(db: &mut Reader, set: Id) -> Result<Option<Seal>> {
    let seal =
        |format| if format == <&str>::from(Format::Massive) { Seal::InMassiveRound } else { Seal::InDuel };
    let open = contests::sealing_formats(db, set).await?.iter().map(|format| seal(format.as_str())).max();
    Ok(open.max(is_scheduled(db, set).await?.then_some(Seal::Scheduled)))
}

/// Whether some channel's schedule is going to take a set.
async fn is_scheduled(db: &mut Reader, set: Id) -> Result<bool> {
    let Some(scope) = sets::scope_if_published(db, set).await? else { return Ok(false) };
    for row in schedules::all(db, scope).await?.into_iter().filter(|row| row.schedule.sets) {
        if !contests::has_played_set(db, row.venue.channel, set).await? {
            return Ok(true);
        }
    }
    Ok(false)
}

pub async fn is_grid_sealed(db: &mut Reader, grid: Id) -> Result<bool> {
    if grids::is_in_open_contest(db, grid).await? {
        return Ok(true);
    }
    match grids::set(db, grid).await? {
        Some(set) => Ok(of_set(db, set).await?.is_some()),
        None => Ok(false),
    }
}

/// Whether anyone may yet be tested on one of a contest's grids, in it or in another.
pub async fn is_contest_sealed(db: &mut Reader, row: &ContestRow) -> Result<bool> {
    let mut sealed = row.contest.hides_answers();
    for &grid in &row.grids {
        sealed = sealed || is_grid_sealed(db, grid).await?;
    }
    Ok(sealed)
}

/// Refuses to let a player meet a sealed set alone or in a new duel. Its author knows it anyway, and may try it.
pub async fn check_open(db: &mut Reader, row: &ContestRow, player: Id) -> Result<()> {
    let Some(set) = row.set else { return Ok(()) };
    let is_alone = row.contest.format == Format::Alone;
    if is_alone && sets::author(db, set).await? == Some(player) {
        return Ok(());
    }
    match of_set(db, set).await? {
        Some(Seal::InMassiveRound) => Err(Refusal::SetInTest.into()),
        Some(Seal::Scheduled) => Err(Refusal::SetScheduled.into()),
        Some(Seal::InDuel) if is_alone => Err(Refusal::SetInPlay.into()),
        Some(Seal::InDuel) | None => Ok(()),
    }
}
