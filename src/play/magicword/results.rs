//! How a contest went: for one player, and in full for a teacher.

use std::collections::HashMap;

use serde::Serialize;

use super::views::{is_sealed, season};
use crate::magicword::contest::Contest;
use crate::play::{Refusal, Result};
use crate::store::contests::ContestRow;
use crate::store::ledger::Placing;
use crate::store::{Id, Player, Reader, UserId, attempts, standings};

/// One player's part in a contest.
#[derive(Clone, Debug, Serialize)]
pub struct OwnResult {
    pub id: Id,
    pub contest: Contest,
    /// From 1. `None` for someone who is not ranked.
    pub rank: Option<usize>,
    pub season: Option<Placing>,
    pub players: usize,
    pub score: i64,
    pub words: usize,
    /// Their finished attempts, by round.
    pub attempts: Vec<Id>,
}

#[derive(Serialize)]
pub struct Results {
    /// Whether others can still play its grids, so that no words are listed.
    pub sealed: bool,
    /// By rank, and then by round.
    pub attempts: Vec<AttemptResult>,
}

#[derive(Serialize)]
pub struct AttemptResult {
    pub rank: Option<usize>,
    pub name: String,
    pub user: UserId,
    /// The player's score over all rounds.
    pub total: i64,
    /// From 1.
    pub round: usize,
    pub score: u32,
    pub seconds: i64,
    pub found_count: usize,
    pub wrong_count: usize,
    pub found: Vec<String>,
    /// `None` for a slur.
    pub wrong: Vec<Option<String>>,
}

pub async fn own_result(db: &mut Reader, row: ContestRow, player: Player) -> Result<OwnResult> {
    let (standings, own) =
        (standings::of_contest(db, row.id).await?, attempts::of_player(db, row.id, player.id).await?);
    let place = standings.iter().position(|standing| standing.player == player).ok_or(Refusal::NotPlayed)?;
    let in_season = (1..).zip(season(db, &row).await?).find(|(_, standing)| standing.player == player);
    Ok(OwnResult {
        id: row.id,
        contest: row.contest,
        rank: standings[place].ranked.then_some(place + 1),
        season: in_season.map(|(rank, standing)| Placing { rank, points: standing.tally.score }),
        players: standings.iter().filter(|standing| standing.ranked).count(),
        score: standings[place].tally.score,
        words: own.iter().map(|one| one.attempt.found().len()).sum(),
        attempts: own.iter().filter(|one| !one.attempt.is_running()).map(|one| one.id).collect(),
    })
}

pub async fn results(db: &mut Reader, row: &ContestRow) -> Result<Results> {
    let (mut wrong_by_attempt, mut by_player) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
    for wrong in attempts::wrong_words(db, row.id).await? {
        wrong_by_attempt.entry(wrong.attempt).or_default().push(wrong.word);
    }
    for one in attempts::in_contest(db, row.id).await? {
        by_player.entry(one.player).or_default().push(one);
    }
    let (sealed, mut attempts) = (is_sealed(db, row).await?, Vec::new());
    for (rank, standing) in (1..).zip(standings::of_contest(db, row.id).await?) {
        for one in by_player.remove(&standing.player.id).unwrap_or_default() {
            let (found, wrong) = (one.attempt.found(), wrong_by_attempt.remove(&one.id).unwrap_or_default());
            attempts.push(AttemptResult {
                rank: standing.ranked.then_some(rank),
                name: standing.name.clone(),
                user: standing.player.user,
                total: standing.tally.score,
                round: one.round + 1,
                score: one.attempt.score(),
                seconds: one.attempt.millis() / 1000,
                found_count: found.len(),
                wrong_count: wrong.len(),
                found: found.iter().filter(|_| !sealed).map(|find| find.form.clone()).collect(),
                wrong: if sealed { Vec::new() } else { wrong },
            });
        }
    }
    Ok(Results { sealed, attempts })
}
