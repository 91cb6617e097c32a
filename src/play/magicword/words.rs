//! Commits the commonest move in batches: words that leave an attempt's clock running.

use std::sync::Arc;

use super::views::attempt_view_at;
use super::{PuzzleCache, moves};
use crate::magicword::attempt::{self, Attempt};
use crate::magicword::puzzle::Puzzle;
use crate::play::{Caller, Database, Result, Shown, Transaction};
use crate::store::attempts::{self, AttemptRow, Tries};
use crate::store::{Batcher, Id, MAX_ROWS, requests};

/// When many rounds end at once, a batch waits behind all of their transactions, and must make up for that.
const MAX_BATCH: usize = 16 * MAX_ROWS;

pub struct WordBatcher(Batcher<Submission, Option<Shown>>);

struct Submission {
    caller: Caller,
    attempt: Option<Id>,
    text: String,
}

/// A submission that has been played in memory.
struct Played {
    /// Its place in the batch.
    place: usize,
    caller: Caller,
    before: Attempt,
    row: AttemptRow,
    tries: Tries,
    /// It may hold only the words that this move needs.
    puzzle: Arc<Puzzle>,
}

impl WordBatcher {
    pub fn spawn(db: Database, cache: PuzzleCache) -> Self {
        Self(Batcher::spawn(MAX_BATCH, move |batch: Vec<Submission>| {
            let (db, cache) = (db.clone(), cache.clone());
            async move {
                let committed = commit_batch(&db, &cache, &batch).await;
                committed
                    .inspect_err(|error| tracing::warn!(%error, "a batch of words failed"))
                    .unwrap_or_default()
            }
        }))
    }

    /// Plays words. `None` means that nothing was changed, and that the move needs a transaction of its own.
    pub async fn submit(&self, caller: Caller, attempt: Option<Id>, text: &str) -> Option<Shown> {
        self.0.submit(Submission { caller, attempt, text: text.to_owned() }).await.flatten()
    }
}

async fn commit_batch(
    db: &Database,
    cache: &PuzzleCache,
    batch: &[Submission],
) -> Result<Vec<Option<Shown>>> {
    let (mut tx, mut views) = (db.write().await?, Vec::new());
    for part in batch.chunks(MAX_ROWS) {
        views.extend(save_all(&mut tx, cache, part).await?);
    }
    tx.commit().await.map(|()| views)
}

async fn save_all(
    tx: &mut Transaction,
    cache: &PuzzleCache,
    batch: &[Submission],
) -> Result<Vec<Option<Shown>>> {
    let (mut played, mut views, now) = (play_all(tx, cache, batch).await?, vec![None; batch.len()], tx.now());
    if played.is_empty() {
        return Ok(views);
    }
    let requests: Vec<_> = played.iter().map(|one| one.caller.request).collect();
    let new = requests::record(tx, &requests, now).await?;
    played.retain(|one| new.contains(&one.caller.request));
    attempts::save(tx, &played.iter().map(|one| &one.row).collect::<Vec<_>>(), now).await?;
    attempts::add_tries(tx, &played.iter().map(|one| &one.tries).collect::<Vec<_>>()).await?;

    for Played { place, caller, before, row, puzzle, .. } in played {
        moves::update_contest(tx, cache, &before, &row).await?;
        let shown = attempt_view_at(tx, cache, &row, &puzzle).await?;
        tx.returned(caller, &shown, row.venue);
        views[place] = Some(shown);
    }
    Ok(views)
}

/// Plays each player's first submission, leaving out any that is refused or changes its attempt's stage.
async fn play_all(tx: &mut Transaction, cache: &PuzzleCache, batch: &[Submission]) -> Result<Vec<Played>> {
    let users: Vec<_> = batch.iter().map(|one| one.caller.user).collect();
    let (mut current, mut played) = (attempts::lock_current_of_all(tx, &users).await?, Vec::new());
    for (place, &Submission { caller, attempt, ref text }) in batch.iter().enumerate() {
        let Some(own) = current.iter().position(|current| current.user == caller.user) else { continue };
        let mut row = current.swap_remove(own).row;
        if !row.attempt.is_running() || attempt.is_some_and(|named| named != row.id) {
            continue;
        }
        let before = row.attempt.clone();
        let puzzle = match cache.puzzles.get_for_tries(row.grid, &before, &attempt::split(text)) {
            Some(puzzle) => puzzle,
            None => cache.puzzle(tx, row.grid).await?,
        };
        let Ok(tries) = moves::submit(&mut row, &puzzle, caller, text) else { continue };
        row.attempt.tick(tx.now());
        if row.attempt.stage() == before.stage() {
            row.revision += 1;
            played.push(Played { place, caller, before, row, tries, puzzle });
        }
    }
    Ok(played)
}
