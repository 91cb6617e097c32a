//! Erasing a player, a little at a time, so that no other player's move waits for it.

use super::{Id, Reader, Result, Transaction, attempts, sql};

pub(super) const RUNNING_GAMES: &str = "SELECT id FROM finditout_games WHERE (host_id = $1 OR guest_id = $1)
    AND EXISTS (SELECT 1 FROM deadlines WHERE subject_id = id) ORDER BY id";
pub(super) const SOME_GAMES: &str =
    "SELECT id FROM finditout_games WHERE host_id = $1 OR guest_id = $1 LIMIT 5";
pub(super) const SOME_ATTEMPTS: &str = "SELECT id FROM magicword_attempts WHERE player_id = $1 LIMIT 20";
pub(super) const OPEN_CONTESTS: &str = "SELECT id FROM magicword_contests c
    WHERE id IN (SELECT subject_id FROM deadlines WHERE kind IN ('duel', 'contest', 'wordparty')) AND ($1 IN (host_id, guest_id)
        OR EXISTS (SELECT 1 FROM magicword_removals WHERE contest_id = c.id AND player_id = $1)
        OR EXISTS (SELECT 1 FROM magicword_rounds r WHERE r.contest_id = c.id AND (
            EXISTS (SELECT 1 FROM magicword_grids WHERE id = r.grid_id AND author_id = $1)
            OR EXISTS (SELECT 1 FROM magicword_attempts WHERE grid_id = r.grid_id AND player_id = $1))))
    ORDER BY id";

/// Takes player `$1` out of subject `$2`.
pub(super) const UNLINKING_GAME: [&str; 5] = [
    // A game in their own scope passes to their guest's, or it would be erased with them.
    "UPDATE finditout_games SET server_id = COALESCE(guest_server_id, server_id),
     channel_id = COALESCE(guest_channel_id, channel_id) WHERE id = $2 AND server_id = 0 - $1",
    "DELETE FROM finditout_reports WHERE game_id = $2 AND $1 IN (reporter_id, accused_id)",
    "DELETE FROM finditout_seats WHERE game_id = $2 AND player_id = $1",
    "DELETE FROM finditout_turns WHERE game_id = $2 AND asker_id = $1",
    "UPDATE finditout_games SET host_id = NULLIF(host_id, $1), guest_id = NULLIF(guest_id, $1) WHERE id = $2",
];

/// Each erases a few of player `$1`'s rows, and is run until it finds none.
pub(super) const BATCHES: [&str; 8] = [
    "DELETE FROM magicword_sets WHERE id IN (SELECT id FROM magicword_sets WHERE author_id = $1 LIMIT 25)",
    "DELETE FROM ledger WHERE player_id = $1 AND subject_id IN (SELECT subject_id FROM ledger WHERE player_id = $1 LIMIT 200)",
    "DELETE FROM scores WHERE player_id = $1 AND period IN (SELECT period FROM scores WHERE player_id = $1 LIMIT 50)",
    "DELETE FROM knowledge_voters WHERE player_id = $1 AND topic IN (SELECT topic FROM knowledge_voters WHERE player_id = $1 LIMIT 200)",
    "UPDATE magicword_contests SET host_id = NULL WHERE id IN (SELECT id FROM magicword_contests WHERE host_id = $1 LIMIT 200)",
    "UPDATE magicword_contests SET guest_id = NULL WHERE id IN (SELECT id FROM magicword_contests WHERE guest_id = $1 LIMIT 200)",
    "DELETE FROM magicword_grids WHERE id IN (SELECT id FROM magicword_grids g WHERE author_id = $1
     AND NOT EXISTS (SELECT 1 FROM magicword_rounds WHERE grid_id = g.id)
     AND NOT EXISTS (SELECT 1 FROM magicword_attempts WHERE grid_id = g.id) LIMIT 50)",
    "UPDATE magicword_grids SET author_id = NULL, pruned = 0
     WHERE id IN (SELECT id FROM magicword_grids WHERE author_id = $1 LIMIT 50)",
];

/// The tables in which a player has few rows. If one is missing here, its foreign key makes the last statement fail.
pub(super) const REST: [&str; 19] = [
    "DELETE FROM study_participants WHERE player_id = $1",
    "DELETE FROM study_choices WHERE player_id = $1",
    "DELETE FROM preferences WHERE player_id = $1",
    "DELETE FROM blocks WHERE player_id = $1 OR blocked_id = $1",
    "DELETE FROM waiting_strangers WHERE player_id = $1",
    "DELETE FROM party_members WHERE player_id = $1",
    "DELETE FROM consents WHERE player_id = $1",
    "DELETE FROM profiles WHERE player_id = $1",
    // A front makes screens from changes, so the changes go first.
    "DELETE FROM changes WHERE player_id = $1",
    "DELETE FROM screens WHERE player_id = $1",
    "DELETE FROM picture_judgements WHERE player_id = $1",
    "DELETE FROM finditout_reports WHERE reporter_id = $1 OR accused_id = $1",
    "DELETE FROM finditout_dailies WHERE player_id = $1",
    "DELETE FROM learners WHERE player_id = $1",
    "DELETE FROM wordbox WHERE player_id = $1",
    "DELETE FROM magicword_clocks WHERE player_id = $1",
    "DELETE FROM magicword_removals WHERE player_id = $1",
    "DELETE FROM magicword_sheets WHERE player_id = $1",
    "DELETE FROM players WHERE id = $1",
];

pub async fn begin(tx: &mut Transaction, player: Id) -> Result<()> {
    sql!("UPDATE players SET erasing = 1 WHERE id = $1", player).run(tx).await
}

/// The players whose erasure has begun and not ended.
pub async fn unfinished(db: &mut Reader) -> Result<Vec<Id>> {
    sql!("SELECT id FROM players WHERE erasing = 1").column("id", db).await
}

pub async fn running_games(db: &mut Reader, player: Id) -> Result<Vec<Id>> {
    sql!(RUNNING_GAMES, player).column("id", db).await
}

/// A few of the games that still name a player.
pub async fn some_games(db: &mut Reader, player: Id) -> Result<Vec<Id>> {
    sql!(SOME_GAMES, player).column("id", db).await
}

/// The contests that are not over, and that a player has a seat in, was removed from, or knows a grid of.
pub async fn open_contests(db: &mut Reader, player: Id) -> Result<Vec<Id>> {
    sql!(OPEN_CONTESTS, player).column("id", db).await
}

pub async fn unlink_game(tx: &mut Transaction, player: Id, game: Id) -> Result<()> {
    for change in UNLINKING_GAME {
        sql!(change, player, game).run(tx).await?;
    }
    Ok(())
}

/// Takes a player out of a contest, with their attempts in it.
pub async fn unlink_contest(tx: &mut Transaction, player: Id, contest: Id) -> Result<()> {
    let own =
        sql!("SELECT id FROM magicword_attempts WHERE contest_id = $2 AND player_id = $1", player, contest);
    let own = own.column("id", tx).await?;
    attempts::delete(tx, &own).await?;
    let update = sql!(
        "UPDATE magicword_contests SET host_id = NULLIF(host_id, $1), guest_id = NULLIF(guest_id, $1) WHERE id = $2",
        player,
        contest,
    );
    update.run(tx).await
}

/// Erases a few rows outside a player's games, and tells whether there were any.
pub async fn erase_some(tx: &mut Transaction, player: Id) -> Result<bool> {
    let some = sql!(SOME_ATTEMPTS, player).column("id", tx).await?;
    if !some.is_empty() {
        return attempts::delete(tx, &some).await.map(|()| true);
    }
    for change in BATCHES {
        if sql!(change, player).changes_a_row(tx).await? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Erases the player, once `some_games` and `erase_some` find nothing.
pub async fn finish(tx: &mut Transaction, player: Id) -> Result<()> {
    for change in REST {
        sql!(change, player).run(tx).await?;
    }
    Ok(())
}
