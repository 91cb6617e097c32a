//! Servers that come and go.

use jiff::Timestamp;

use super::{Reader, Result, Scope, ServerId, Transaction, knowledge, sql};

/// All that is kept in scope `$1`, in an order that the foreign keys allow.
const PURGE: [&str; 33] = [
    // A guest's attempts go with the host's contest, and a guest's venue goes with the guest's server.
    "UPDATE magicword_attempts SET server_id = $1
     WHERE server_id <> $1 AND contest_id IN (SELECT id FROM magicword_contests WHERE server_id = $1)",
    "UPDATE finditout_games SET guest_server_id = NULL, guest_channel_id = NULL WHERE guest_server_id = $1 AND server_id <> $1",
    "UPDATE magicword_contests SET guest_server_id = NULL, guest_channel_id = NULL WHERE guest_server_id = $1 AND server_id <> $1",
    "DELETE FROM deadlines WHERE subject_id IN (SELECT id FROM finditout_games WHERE server_id = $1
     UNION SELECT id FROM magicword_attempts WHERE server_id = $1 UNION SELECT id FROM magicword_contests WHERE server_id = $1
     UNION SELECT id FROM magicword_schedules WHERE server_id = $1)",
    "DELETE FROM changes WHERE server_id = $1",
    "DELETE FROM screens WHERE server_id = $1",
    "DELETE FROM settings WHERE server_id = $1",
    "DELETE FROM ledger WHERE server_id = $1",
    "DELETE FROM scores WHERE server_id = $1",
    "DELETE FROM profiles WHERE server_id = $1",
    "DELETE FROM knowledge_facts WHERE server_id = $1",
    "DELETE FROM knowledge_sources WHERE game_id IN (SELECT id FROM finditout_games WHERE server_id = $1)",
    "DELETE FROM finditout_reports WHERE server_id = $1",
    "DELETE FROM finditout_seats WHERE game_id IN (SELECT id FROM finditout_games WHERE server_id = $1)",
    "DELETE FROM finditout_turns WHERE game_id IN (SELECT id FROM finditout_games WHERE server_id = $1)",
    "DELETE FROM finditout_games WHERE server_id = $1",
    "DELETE FROM picture_judgements WHERE server_id = $1",
    "DELETE FROM retired_pictures WHERE picture IN (SELECT p.name FROM deck_pictures p JOIN decks ON id = deck_id WHERE server_id = $1)",
    "DELETE FROM decks WHERE server_id = $1",
    "DELETE FROM magicword_clocks WHERE attempt_id IN (SELECT id FROM magicword_attempts WHERE server_id = $1)",
    "DELETE FROM magicword_words WHERE attempt_id IN (SELECT id FROM magicword_attempts WHERE server_id = $1)",
    "DELETE FROM magicword_attempts WHERE server_id = $1",
    "DELETE FROM magicword_removals WHERE contest_id IN (SELECT id FROM magicword_contests WHERE server_id = $1)",
    "DELETE FROM magicword_rounds WHERE contest_id IN (SELECT id FROM magicword_contests WHERE server_id = $1)",
    "DELETE FROM magicword_contests WHERE server_id = $1",
    "DELETE FROM magicword_grids WHERE server_id = $1",
    "DELETE FROM magicword_schedules WHERE server_id = $1",
    "DELETE FROM magicword_sets WHERE server_id = $1",
    "DELETE FROM magicword_memories WHERE server_id = $1",
    "DELETE FROM lexicons WHERE server_id = $1",
    "DELETE FROM lexicon_edits WHERE server_id = $1",
    "DELETE FROM lexicon_drafts WHERE server_id = $1",
    "DELETE FROM servers WHERE id = $1",
];

/// The servers that the bot is in, as far as it knows.
pub async fn present(db: &mut Reader) -> Result<Vec<ServerId>> {
    sql!("SELECT id FROM servers WHERE left_at IS NULL").column("id", db).await
}

/// Notes when a server removed the bot, or with `None` that it has the bot.
pub async fn set_left(tx: &mut Transaction, server: ServerId, left: Option<Timestamp>) -> Result<()> {
    sql!(
        "INSERT INTO servers (id, left_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET left_at = $2",
        server,
        left
    )
    .run(tx)
    .await
}

/// Erases one server that left before a time, and tells whether there was one.
pub async fn purge_one(tx: &mut Transaction, left_before: Timestamp, now: Timestamp) -> Result<bool> {
    let select =
        sql!("SELECT id FROM servers WHERE left_at < $1 AND id <> $2 LIMIT 1", left_before, Scope::Everyone);
    let Some(server) = select.value::<ServerId>("id", tx).await? else { return Ok(false) };
    purge(tx, Scope::Server(server), now).await?;
    Ok(true)
}

/// Erases all that is kept in a scope.
pub async fn purge(tx: &mut Transaction, scope: Scope, now: Timestamp) -> Result<()> {
    for game in sql!("SELECT id FROM finditout_games WHERE server_id = $1", scope).column("id", tx).await? {
        knowledge::withdraw_game(tx, game, now).await?;
    }
    for change in PURGE {
        sql!(change, scope).run(tx).await?;
    }
    Ok(())
}
