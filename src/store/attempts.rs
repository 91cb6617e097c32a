//! MagicWord's attempts, and the words that were tried in them.

use jiff::Timestamp;

use super::{
    Id, Reader, Result, Row, Subject, SubjectKind, Transaction, UserId, Venue, ViewKey, json, sql, values,
};
use crate::magicword::attempt::{Attempt, Outcome};

/// Deletes the attempts in `$rows`. Their grids are then looked at by the next pruning.
pub(super) const DELETION: [&str; 5] = [
    "UPDATE magicword_grids SET pruned = 0 WHERE pruned = 1 AND id IN (SELECT grid_id FROM magicword_attempts WHERE id IN ($rows))",
    "DELETE FROM deadlines WHERE subject_id IN ($rows)",
    "DELETE FROM magicword_clocks WHERE attempt_id IN ($rows)",
    "DELETE FROM magicword_words WHERE attempt_id IN ($rows)",
    "DELETE FROM magicword_attempts WHERE id IN ($rows)",
];

/// An attempt with its player and grid.
#[derive(Clone, Debug)]
pub struct AttemptRow {
    pub id: Id,
    pub grid: Id,
    pub player: Id,
    pub venue: Venue,
    pub contest: Option<Id>,
    /// Its round in the contest, from 0.
    pub round: usize,
    pub ranked: bool,
    pub revision: i64,
    pub attempt: Attempt,
}

impl AttemptRow {
    pub fn new(player: Id, venue: Venue, grid: Id, now: Timestamp) -> Self {
        let attempt = Attempt::new(now);
        Self {
            id: Id::random(),
            grid,
            player,
            venue,
            contest: None,
            round: 0,
            ranked: true,
            revision: 0,
            attempt,
        }
    }

    pub fn subject(&self) -> Subject {
        Subject { kind: SubjectKind::Attempt, id: self.id }
    }

    /// Only its own player sees an attempt.
    pub fn view_key(&self) -> ViewKey {
        self.subject().seen_by(self.player)
    }
}

/// The attempt that a user's words go to.
pub struct CurrentAttempt {
    pub user: UserId,
    pub row: AttemptRow,
}

/// The words of one move, which follow an attempt's first `earlier` tries.
pub struct Tries {
    pub attempt: Id,
    pub earlier: u32,
    pub outcomes: Vec<Outcome>,
    pub at: Timestamp,
}

pub struct WrongWord {
    pub attempt: Id,
    /// `None` for a slur, which is not kept.
    pub word: Option<String>,
}

pub async fn load(db: &mut Reader, id: Id) -> Result<Option<AttemptRow>> {
    sql!("SELECT * FROM magicword_attempts WHERE id = $1", id).find(db, attempt).await
}

/// Loads an attempt for a move. Other moves on it wait until this transaction ends.
pub async fn lock(tx: &mut Transaction, id: Id) -> Result<Option<AttemptRow>> {
    sql!("SELECT * FROM magicword_attempts WHERE id = $1", id).locking(tx).find(tx, attempt).await
}

/// The attempt whose clock runs for a player.
pub async fn running_of(db: &mut Reader, player: Id) -> Result<Option<AttemptRow>> {
    let select = "SELECT * FROM magicword_attempts
        WHERE id = (SELECT attempt_id FROM magicword_clocks WHERE player_id = $1) AND running = 1";
    sql!(select, player).find(db, attempt).await
}

/// Locks the attempt that a player's words go to.
pub async fn lock_current(tx: &mut Transaction, player: Id) -> Result<Option<AttemptRow>> {
    let select = sql!(
        "SELECT * FROM magicword_attempts WHERE id = (SELECT attempt_id FROM magicword_clocks WHERE player_id = $1)",
        player,
    );
    select.locking(tx).find(tx, attempt).await
}

/// Locks the current attempts of one or more users, leaving out any that is locked already or cannot be read.
pub async fn lock_current_of_all(tx: &mut Transaction, users: &[UserId]) -> Result<Vec<CurrentAttempt>> {
    let select = sql!(
        "SELECT *, (SELECT user_id FROM players WHERE players.id = player_id) AS user_id FROM magicword_attempts
         WHERE id IN (SELECT (SELECT attempt_id FROM magicword_clocks WHERE magicword_clocks.player_id = players.id)
             FROM players WHERE user_id IN ($rows))"
    );
    let rows = select.rows(users.iter().map(|&user| values![user])).locking_free_rows(tx).all(tx).await?;
    let read = |row: &Row| Some(CurrentAttempt { user: row.get("user_id").ok()?, row: attempt(row).ok()? });
    Ok(rows.iter().filter_map(read).collect())
}

/// Adds new attempts, or saves locked ones.
pub async fn save(tx: &mut Transaction, rows: &[&AttemptRow], now: Timestamp) -> Result<()> {
    let cells = |row: &&AttemptRow| {
        let AttemptRow { id, grid, player, venue, contest, round, ranked, revision, ref attempt } = **row;
        let (running, score, millis) = (attempt.is_running(), attempt.score(), attempt.millis());
        values![
            id,
            grid,
            player,
            venue.scope,
            venue.channel,
            contest,
            round,
            ranked,
            now,
            revision,
            json(attempt),
            running,
            score,
            millis,
        ]
    };
    let upsert = sql!(
        "INSERT INTO magicword_attempts (id, grid_id, player_id, server_id, channel_id, contest_id, round, ranked,
             created_at, version, state, running, score, millis) VALUES $rows
         ON CONFLICT (id) DO UPDATE SET version = excluded.version, state = excluded.state,
             running = excluded.running, score = excluded.score, millis = excluded.millis"
    );
    upsert.run_for(rows.iter().map(cells).collect(), tx).await
}

/// Keeps the words that were judged.
pub async fn add_tries(tx: &mut Transaction, moves: &[&Tries]) -> Result<()> {
    let mut rows = Vec::new();
    for tries in moves {
        let judged = tries.outcomes.iter().filter(|outcome| outcome.verdict.is_judged());
        for (place, Outcome { shown, verdict, combo }) in (tries.earlier + 1..).zip(judged) {
            rows.push(values![
                tries.attempt,
                place,
                shown.as_ref(),
                <&str>::from(verdict),
                verdict.points(),
                *combo,
                tries.at
            ]);
        }
    }
    sql!("INSERT INTO magicword_words (attempt_id, place, word, verdict, points, combo, at) VALUES $rows")
        .run_for(rows, tx)
        .await
}

/// Which attempt a player's words go to. No other transaction can change that until this one ends.
pub async fn lock_current_id(tx: &mut Transaction, player: Id) -> Result<Option<Id>> {
    let lock = sql!(
        "INSERT INTO magicword_clocks (player_id) VALUES ($1)
         ON CONFLICT (player_id) DO UPDATE SET attempt_id = magicword_clocks.attempt_id RETURNING attempt_id",
        player,
    );
    lock.one(tx).await?.get("attempt_id")
}

/// Call `lock_current_id` first.
pub async fn set_current(tx: &mut Transaction, player: Id, attempt: Id) -> Result<()> {
    sql!("UPDATE magicword_clocks SET attempt_id = $2 WHERE player_id = $1", player, attempt).run(tx).await
}

/// All attempts in a contest, by round.
pub async fn in_contest(db: &mut Reader, contest: Id) -> Result<Vec<AttemptRow>> {
    sql!("SELECT * FROM magicword_attempts WHERE contest_id = $1 ORDER BY round", contest)
        .list(db, attempt)
        .await
}

pub async fn at_grid(db: &mut Reader, grid: Id) -> Result<Vec<AttemptRow>> {
    sql!("SELECT * FROM magicword_attempts WHERE grid_id = $1", grid).list(db, attempt).await
}

pub(super) async fn delete(tx: &mut Transaction, ids: &[Id]) -> Result<()> {
    for change in DELETION {
        sql!(change).run_for_ids(ids, tx).await?;
    }
    Ok(())
}

/// One player's attempts in a contest, by round.
pub async fn of_player(db: &mut Reader, contest: Id, player: Id) -> Result<Vec<AttemptRow>> {
    let select = sql!(
        "SELECT * FROM magicword_attempts WHERE contest_id = $1 AND player_id = $2 ORDER BY round",
        contest,
        player
    );
    select.list(db, attempt).await
}

pub async fn running_in(db: &mut Reader, contest: Id) -> Result<Vec<Id>> {
    sql!("SELECT id FROM magicword_attempts WHERE contest_id = $1 AND running = 1 ORDER BY id", contest)
        .column("id", db)
        .await
}

/// The wrong words of a contest, in the order that they were tried.
pub async fn wrong_words(db: &mut Reader, contest: Id) -> Result<Vec<WrongWord>> {
    let select = sql!(
        "SELECT w.attempt_id, w.word FROM magicword_words w JOIN magicword_attempts a ON a.id = w.attempt_id
         WHERE a.contest_id = $1 AND w.verdict IN ('not-a-word', 'not-on-grid', 'too-short') ORDER BY w.place",
        contest,
    );
    select.list(db, |row| Ok(WrongWord { attempt: row.get("attempt_id")?, word: row.get("word")? })).await
}

pub(super) fn attempt(row: &Row) -> Result<AttemptRow> {
    Ok(AttemptRow {
        id: row.get("id")?,
        grid: row.get("grid_id")?,
        player: row.get("player_id")?,
        venue: row.venue()?,
        contest: row.get("contest_id")?,
        round: row.get("round")?,
        ranked: row.get("ranked")?,
        revision: row.get("version")?,
        attempt: row.json("state")?,
    })
}
