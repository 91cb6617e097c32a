//! Erasing all that a scope holds, a little at a time, so that no other scope's move waits for it.

use jiff::Timestamp;

use super::{Id, Result, Scope, Transaction, attempts, knowledge, profiles, sql};

pub(super) const SOME_GAMES: &str = "SELECT id FROM finditout_games WHERE server_id = $1 LIMIT 10";
pub(super) const SOME_ATTEMPTS: &str = "SELECT id FROM magicword_attempts WHERE server_id = $1 LIMIT 20";
pub(super) const SOME_CONTESTS: &str = "SELECT id FROM magicword_contests WHERE server_id = $1 LIMIT 30";
pub(super) const SOME_PARTIES: &str = "SELECT id FROM finditout_parties WHERE server_id = $1 LIMIT 30";
pub(super) const SOME_PROFILES: &str = "SELECT player_id FROM profiles WHERE server_id = $1 LIMIT 20";
pub(super) const PARTY_GAMES: &str = "SELECT id FROM finditout_games WHERE party_id = $1";

/// These three delete the subjects in `$rows`.
pub(super) const GAME_DELETION: [&str; 8] = [
    "DELETE FROM waiting_strangers WHERE subject_id IN ($rows)",
    "DELETE FROM deadlines WHERE subject_id IN ($rows)",
    "DELETE FROM knowledge_sources WHERE game_id IN ($rows)",
    "DELETE FROM finditout_dailies WHERE game_id IN ($rows)",
    "DELETE FROM finditout_reports WHERE game_id IN ($rows)",
    "DELETE FROM finditout_seats WHERE game_id IN ($rows)",
    "DELETE FROM finditout_turns WHERE game_id IN ($rows)",
    "DELETE FROM finditout_games WHERE id IN ($rows)",
];
pub(super) const PARTY_DELETION: [&str; 3] = [
    "DELETE FROM deadlines WHERE subject_id IN ($rows)",
    "DELETE FROM party_members WHERE party_id IN ($rows)",
    "DELETE FROM finditout_parties WHERE id IN ($rows)",
];
pub(super) const CONTEST_DELETION: [&str; 7] = [
    "DELETE FROM waiting_strangers WHERE subject_id IN ($rows)",
    "DELETE FROM party_members WHERE party_id IN ($rows)",
    "DELETE FROM deadlines WHERE subject_id IN ($rows)",
    "DELETE FROM magicword_entrants WHERE contest_id IN ($rows)",
    "DELETE FROM magicword_removals WHERE contest_id IN ($rows)",
    "DELETE FROM magicword_rounds WHERE contest_id IN ($rows)",
    "DELETE FROM magicword_contests WHERE id IN ($rows)",
];

/// Each erases a few of scope `$1`'s rows, and is run until it finds none.
pub(super) const BATCHES: [&str; 11] = [
    // A guest's venue goes with the guest's scope.
    "UPDATE finditout_games SET guest_server_id = NULL, guest_channel_id = NULL
     WHERE id IN (SELECT id FROM finditout_games WHERE guest_server_id = $1 LIMIT 50)",
    "UPDATE magicword_contests SET guest_server_id = NULL, guest_channel_id = NULL
     WHERE id IN (SELECT id FROM magicword_contests WHERE guest_server_id = $1 LIMIT 200)",
    "DELETE FROM magicword_sets WHERE id IN (SELECT id FROM magicword_sets WHERE server_id = $1 LIMIT 25)",
    "DELETE FROM magicword_grids WHERE id IN (SELECT id FROM magicword_grids WHERE server_id = $1 LIMIT 50)",
    "DELETE FROM ledger WHERE (player_id, subject_id, part) IN
     (SELECT player_id, subject_id, part FROM ledger WHERE server_id = $1 LIMIT 200)",
    "DELETE FROM scores WHERE (player_id, server_id, board, period) IN
     (SELECT player_id, server_id, board, period FROM scores WHERE server_id = $1 LIMIT 200)",
    "DELETE FROM picture_judgements WHERE (picture, player_id) IN
     (SELECT picture, player_id FROM picture_judgements WHERE server_id = $1 LIMIT 200)",
    "DELETE FROM knowledge_facts WHERE (topic, server_id, object) IN
     (SELECT topic, server_id, object FROM knowledge_facts WHERE server_id = $1 LIMIT 200)",
    "DELETE FROM retired_pictures WHERE picture IN
     (SELECT p.name FROM decks JOIN deck_pictures p ON p.deck_id = decks.id WHERE server_id = $1)",
    "DELETE FROM study_participants WHERE id IN
     (SELECT p.id FROM studies JOIN study_participants p ON study_id = studies.id WHERE server_id = $1 LIMIT 20)",
    "DELETE FROM decks WHERE id IN (SELECT id FROM decks WHERE server_id = $1 LIMIT 1)",
];

/// The tables in which a scope has few rows.
pub(super) const REST: [&str; 13] = [
    "DELETE FROM changes WHERE server_id = $1",
    "DELETE FROM screens WHERE server_id = $1",
    "DELETE FROM settings WHERE server_id = $1",
    "DELETE FROM retired_pictures_by_server WHERE server_id = $1",
    "DELETE FROM deadlines WHERE subject_id IN (SELECT id FROM magicword_schedules WHERE server_id = $1)",
    "DELETE FROM magicword_schedules WHERE server_id = $1",
    "DELETE FROM magicword_memories WHERE server_id = $1",
    "DELETE FROM magicword_sheets WHERE server_id = $1",
    "DELETE FROM lexicons WHERE server_id = $1",
    "DELETE FROM lexicon_edits WHERE server_id = $1",
    "DELETE FROM lexicon_drafts WHERE server_id = $1",
    "DELETE FROM studies WHERE server_id = $1",
    "DELETE FROM servers WHERE id = $1",
];

/// Erases a few of a scope's rows, and tells whether more may be left.
pub async fn purge_some(tx: &mut Transaction, scope: Scope, now: Timestamp) -> Result<bool> {
    let (games, own_attempts): (Vec<Id>, Vec<Id>) =
        (sql!(SOME_GAMES, scope).column("id", tx).await?, sql!(SOME_ATTEMPTS, scope).column("id", tx).await?);
    if !games.is_empty() || !own_attempts.is_empty() {
        delete_games(tx, &games, now).await?;
        return attempts::delete(tx, &own_attempts).await.map(|()| true);
    }
    let contests: Vec<Id> = sql!(SOME_CONTESTS, scope).column("id", tx).await?;
    if !contests.is_empty() {
        return delete_contests(tx, &contests).await.map(|()| true);
    }
    let parties: Vec<Id> = sql!(SOME_PARTIES, scope).column("id", tx).await?;
    if !parties.is_empty() {
        return delete_parties(tx, &parties).await.map(|()| true);
    }
    // What a player earned stays theirs. Locking a profile merges those that servers had of them.
    let unmerged: Vec<Id> = sql!(SOME_PROFILES, scope).column("player_id", tx).await?;
    for &player in &unmerged {
        profiles::lock(tx, player).await?;
    }
    if !unmerged.is_empty() {
        return Ok(true);
    }
    for change in BATCHES {
        if sql!(change, scope).changes_a_row(tx).await? {
            return Ok(true);
        }
    }
    for change in REST {
        sql!(change, scope).run(tx).await?;
    }
    Ok(false)
}

pub(super) async fn delete_parties(tx: &mut Transaction, parties: &[Id]) -> Result<()> {
    for change in PARTY_DELETION {
        sql!(change).run_for_ids(parties, tx).await?;
    }
    Ok(())
}

/// Deletes the games that a party's rounds were filed as.
pub async fn delete_party_games(tx: &mut Transaction, party: Id, now: Timestamp) -> Result<()> {
    let games = sql!(PARTY_GAMES, party).column("id", tx).await?;
    delete_games(tx, &games, now).await
}

async fn delete_games(tx: &mut Transaction, games: &[Id], now: Timestamp) -> Result<()> {
    for &game in games {
        knowledge::withdraw_game(tx, game, now).await?;
    }
    for change in GAME_DELETION {
        sql!(change).run_for_ids(games, tx).await?;
    }
    Ok(())
}

/// The attempts of guests from other scopes go with them.
async fn delete_contests(tx: &mut Transaction, contests: &[Id]) -> Result<()> {
    for &contest in contests {
        let left =
            sql!("SELECT id FROM magicword_attempts WHERE contest_id = $1", contest).column("id", tx).await?;
        attempts::delete(tx, &left).await?;
    }
    for change in CONTEST_DELETION {
        sql!(change).run_for_ids(contests, tx).await?;
    }
    Ok(())
}
