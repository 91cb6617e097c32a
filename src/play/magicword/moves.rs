//! Applies a change to a locked attempt, with all that follows from it.

use jiff::Timestamp;

use super::{PuzzleCache, attempt_view, duels, grading, parties};
use crate::magicword::attempt::{self, Attempt};
use crate::magicword::contest::Format;
use crate::magicword::puzzle::Puzzle;
use crate::play::{Caller, Database, Result, Shown, Transaction, progress};
use crate::progress::Activity;
use crate::store::attempts::{self, AttemptRow, Tries};
use crate::store::grids::{self, NewPuzzle};
use crate::store::ledger::Cause;
use crate::store::{Id, Subject, deadlines};
use crate::text::folding::letters;

#[derive(Clone, Debug, PartialEq)]
pub enum AttemptMove {
    /// Only looks at it.
    Open,
    Play,
    /// Starts a clock that ends together with a party's round.
    PlayUntil(Timestamp),
    Words(String),
    /// An objective's first or second, in a lesson or a review.
    Hint {
        objective: usize,
        number: u8,
    },
    Finish,
}

/// Gives the caller an attempt at a grid of their own. If their clock is running, it shows that attempt instead.
pub async fn deal(
    db: &Database,
    cache: &PuzzleCache,
    caller: Caller,
    grid: NewPuzzle,
    ranked: bool,
    first: &AttemptMove,
) -> Result<Shown> {
    let (mut tx, player) = db.begin(caller).await?;
    if let Some(running) = lock_running(&mut tx, player.id).await? {
        return apply(tx, cache, caller, running, &AttemptMove::Open).await;
    }
    grids::add(&mut tx, caller.venue.scope, &grid, None, db.now()).await?;
    cache.puzzles.insert(grid.id, grid.puzzle);
    let row = AttemptRow { ranked, ..AttemptRow::new(player.id, caller.venue, grid.id, db.now()) };
    apply(tx, cache, caller, row, first).await
}

/// Makes a move, commits, and returns the player's view. A new attempt becomes its player's current one.
pub async fn apply(
    mut tx: Transaction,
    cache: &PuzzleCache,
    caller: Caller,
    mut row: AttemptRow,
    action: &AttemptMove,
) -> Result<Shown> {
    let (before, puzzle) = (row.attempt.clone(), cache.puzzle(&mut tx, row.grid).await?);
    let mut tries = None;
    match action {
        AttemptMove::Open => {}
        AttemptMove::Play => row.attempt.start(&puzzle, tx.now())?,
        &AttemptMove::PlayUntil(ends) => row.attempt.start_until(ends, tx.now())?,
        &AttemptMove::Hint { objective, number } => row.attempt.hint(&puzzle, objective, number),
        AttemptMove::Finish => row.attempt.finish(caller.sent),
        AttemptMove::Words(text) => tries = Some(submit(&mut row, &puzzle, caller, text)?),
    }
    row.attempt.tick(tx.now());
    save(&mut tx, cache, &before, &mut row).await?;
    attempts::add_tries(&mut tx, tries.as_ref().as_slice()).await?;
    let shown = attempt_view(&mut tx, cache, &row).await?;
    tx.commit_and_show(caller, shown, row.venue).await
}

/// Plays the words of a text, in memory.
pub fn submit(row: &mut AttemptRow, puzzle: &Puzzle, caller: Caller, text: &str) -> Result<Tries> {
    let earlier = row.attempt.tries();
    let outcomes = row.attempt.submit(puzzle, &attempt::split(text), caller.sent)?.to_vec();
    Ok(Tries { attempt: row.id, earlier, outcomes, at: caller.sent })
}

/// Lets an attempt's time pass, and commits.
pub async fn tick(mut tx: Transaction, cache: &PuzzleCache, subject: Subject) -> Result<()> {
    match attempts::lock(&mut tx, subject.id).await? {
        Some(mut row) if row.attempt.deadline().is_some_and(|deadline| deadline <= tx.now()) => {
            let before = row.attempt.clone();
            row.attempt.tick(tx.now());
            save(&mut tx, cache, &before, &mut row).await?;
        }
        // It is gone, or another process came first, or its deadline was put off after a failure.
        row => deadlines::set(&mut tx, subject, row.and_then(|row| row.attempt.deadline())).await?,
    }
    tx.commit().await
}

/// Ends attempts whose clocks still run.
pub async fn finish(tx: &mut Transaction, cache: &PuzzleCache, running: &[Id]) -> Result<()> {
    for &id in running {
        if let Some(mut row) = attempts::lock(tx, id).await? {
            let before = row.attempt.clone();
            row.attempt.finish(tx.now());
            save(tx, cache, &before, &mut row).await?;
        }
    }
    Ok(())
}

/// The player's attempt whose clock runs, if there is one. They can start no other until this transaction ends.
pub async fn lock_running(tx: &mut Transaction, player: Id) -> Result<Option<AttemptRow>> {
    let Some(current) = attempts::lock_current_id(tx, player).await? else { return Ok(None) };
    Ok(attempts::lock(tx, current).await?.filter(|row| row.attempt.is_running()))
}

/// Saves an attempt that is new or has changed, pays for its end, and tells its contest.
async fn save(
    tx: &mut Transaction,
    cache: &PuzzleCache,
    before: &Attempt,
    row: &mut AttemptRow,
) -> Result<()> {
    let (is_new, now) = (row.revision == 0, tx.now());
    if !is_new && *before == row.attempt {
        return Ok(());
    }
    row.revision += 1;
    let (row, after) = (&*row, &row.attempt);
    attempts::save(tx, &[row], now).await?;
    tx.changed(row.view_key(), row.venue, Some(row.revision));
    if is_new {
        attempts::set_current(tx, row.player, row.id).await?;
    }
    if is_new || before.deadline() != after.deadline() {
        deadlines::set(tx, row.subject(), after.deadline()).await?;
    }

    if before.is_running() && !after.is_running() {
        let puzzle = cache.puzzle(tx, row.grid).await?;
        pay(tx, row, &puzzle, 0, finished_round(after, &puzzle)).await?;
        grading::grade(tx, row, &puzzle).await?;
        if row.contest.is_none() {
            cache.puzzles.let_go(row.grid);
        }
    } else if !after.is_running() && after.score() > before.score() {
        let (puzzle, points) = (cache.puzzle(tx, row.grid).await?, after.score() - before.score());
        pay(tx, row, &puzzle, after.tries(), Activity::LateWords(points.into())).await?;
    }
    update_contest(tx, cache, before, row).await
}

/// Notes that a massive round's standings have changed, or moves a duel or a party on.
pub async fn update_contest(
    tx: &mut Transaction,
    cache: &PuzzleCache,
    before: &Attempt,
    row: &AttemptRow,
) -> Result<()> {
    let started_or_ended = before.is_running() != row.attempt.is_running();
    let Some(contest) = cache.contest(tx, row.contest).await? else { return Ok(()) };
    match contest.format {
        Format::Massive if started_or_ended || before.score() != row.attempt.score() => {
            tx.changed(contest.subject.public(), contest.venue, None);
        }
        Format::Duel if started_or_ended => duels::advance(tx, contest.subject.id, row).await?,
        Format::Party if started_or_ended && before.is_running() => {
            parties::advance(tx, contest.subject.id).await?
        }
        Format::Massive | Format::Duel | Format::Party | Format::Daily | Format::Alone => {}
    }
    Ok(())
}

fn finished_round(attempt: &Attempt, puzzle: &Puzzle) -> Activity {
    let longest = attempt.found().iter().map(|find| letters(&find.text).count() as u32).max();
    Activity::Round {
        score: attempt.score().into(),
        combo: attempt.best_combo(),
        longest_word: longest.unwrap_or(0),
        language: puzzle.language.clone().unwrap_or_else(|| puzzle.lexicon.clone()),
    }
}

async fn pay(
    tx: &mut Transaction,
    row: &AttemptRow,
    puzzle: &Puzzle,
    part: u32,
    activity: Activity,
) -> Result<()> {
    if !row.ranked {
        return Ok(());
    }
    let cause = Cause { player: row.player, subject: row.id, part };
    progress::pay(tx, row.venue, cause, &crate::progress::magicword(&puzzle.lexicon), |_| activity).await
}
