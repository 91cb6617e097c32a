//! How a contest went: for one player, and in full for a teacher.

use std::collections::HashMap;

use serde::Serialize;

use super::PuzzleCache;
use super::seals::{self, Seal};
use super::views::season;
use crate::magicword::class::{self, ClassWord, Played};
use crate::magicword::contest::{Contest, Format, Status, duel_winner};
use crate::magicword::spread::Spread;
use crate::play::{Refusal, Result};
use crate::store::contests::ContestRow;
use crate::store::ledger::Placing;
use crate::store::standings::Standing;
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
    /// For the world's daily grid.
    pub spread: Option<Spread>,
}

#[derive(Serialize)]
pub struct Results {
    pub id: Id,
    /// For a set, the hardest first.
    pub words: Vec<ClassWord>,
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
    let (mut spread, score) = (None, standings[place].tally.score);
    if row.contest.world && standings[place].ranked && standings[place].tally.finished > 0 {
        spread = Some(Spread::new(&standings::scores(db, row.id).await?, score as u32));
    }
    let recorded = row.contest.recorded.as_ref().map(|scores| i64::from(scores.iter().sum::<u32>()));
    Ok(OwnResult {
        id: row.id,
        spread,
        rank: standings[place]
            .ranked
            .then(|| rank(&row, &standings, place) + usize::from(recorded > Some(score))),
        contest: row.contest,
        season: in_season.map(|(rank, standing)| Placing { rank, points: standing.tally.score }),
        players: standings.iter().filter(|standing| standing.ranked).count()
            + usize::from(recorded.is_some()),
        score,
        words: own.iter().map(|one| one.attempt.found().len()).sum(),
        attempts: own.iter().filter(|one| !one.attempt.is_running()).map(|one| one.id).collect(),
    })
}

/// Time breaks a tie, except in a duel, where both rank first unless one leads or has won.
fn rank(row: &ContestRow, standings: &[Standing], place: usize) -> usize {
    let is_behind = match (row.contest.format, standings) {
        (Format::Duel, [first, second]) if row.contest.status == Status::Over => {
            duel_winner([first.tally, second.tally], row.grids.len())
                .is_some_and(|(winner, _)| winner != place)
        }
        (Format::Duel, [first, _]) => standings[place].tally.score < first.tally.score,
        _ => return place + 1,
    };
    1 + usize::from(is_behind)
}

/// Whether a class is still being tested on a massive round's words. A duel or a later round hides nothing from a teacher.
pub async fn is_under_way(db: &mut Reader, row: &ContestRow) -> Result<bool> {
    let seal = match row.set {
        Some(set) => seals::of_set(db, set).await?,
        None => None,
    };
    Ok(row.contest.hides_answers() || seal == Some(Seal::InMassiveRound))
}

/// How a contest's players did on its clues, the hardest first.
pub async fn class_words(db: &mut Reader, cache: &PuzzleCache, row: &ContestRow) -> Result<Vec<ClassWord>> {
    let mut puzzles = Vec::new();
    for &grid in row.grids.iter().filter(|_| row.set.is_some()) {
        puzzles.push(cache.puzzle(db, grid).await?);
    }
    let (outsiders, mut class) =
        (standings::outsiders(db, row.id).await?, attempts::in_contest(db, row.id).await?);
    class.retain(|one| !outsiders.contains(&one.player));
    let wrong = wrong_by_attempt(db, row.id).await?;
    let played = |round| {
        let wrong = |id| wrong.get(id).into_iter().flatten().filter_map(Option::as_deref).collect();
        class
            .iter()
            .filter(|one| one.round == round)
            .map(|one| Played { attempt: &one.attempt, wrong: wrong(&one.id) })
            .collect()
    };
    Ok(class::words(puzzles.iter().enumerate().map(|(round, puzzle)| (&**puzzle, played(round)))))
}

async fn wrong_by_attempt(db: &mut Reader, contest: Id) -> Result<HashMap<Id, Vec<Option<String>>>> {
    let mut all = HashMap::<_, Vec<_>>::new();
    for wrong in attempts::wrong_words(db, contest).await? {
        all.entry(wrong.attempt).or_default().push(wrong.word);
    }
    Ok(all)
}

pub async fn results(db: &mut Reader, cache: &PuzzleCache, row: &ContestRow) -> Result<Results> {
    let (mut wrong_by_attempt, mut by_player) =
        (wrong_by_attempt(db, row.id).await?, HashMap::<_, Vec<_>>::new());
    for one in attempts::in_contest(db, row.id).await? {
        by_player.entry(one.player).or_default().push(one);
    }
    let (sealed, mut attempts) = (is_under_way(db, row).await?, Vec::new());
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
    let words = if sealed { Vec::new() } else { class_words(db, cache, row).await? };
    Ok(Results { id: row.id, words, sealed, attempts })
}
