//! Servers that come and go, and rows that nothing needs any more.

use jiff::Timestamp;

use super::{Db, Result, ServerId, query};

/// All that is kept for server `$1`, in an order that the foreign keys allow.
const PURGE: [&str; 29] = [
    "DELETE FROM deadlines WHERE subject_id IN (SELECT id FROM finditout_games WHERE server_id = $1
     UNION SELECT id FROM magicword_attempts WHERE server_id = $1 UNION SELECT id FROM magicword_contests WHERE server_id = $1
     UNION SELECT id FROM magicword_schedules WHERE server_id = $1)",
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

/// What was made before `$1` and never played.
const PRUNING: [&str; 4] = [
    "DELETE FROM finditout_games WHERE started_at IS NULL AND ended_at < $1",
    "DELETE FROM magicword_clocks WHERE attempt_id IN (SELECT id FROM magicword_attempts WHERE millis = 0 AND running = 0 AND created_at < $1)",
    "DELETE FROM magicword_attempts WHERE millis = 0 AND running = 0 AND created_at < $1 AND contest_id IS NULL
     AND NOT EXISTS (SELECT 1 FROM magicword_words WHERE attempt_id = id)",
    "DELETE FROM magicword_grids WHERE created_at < $1 AND author_id IS NULL
     AND NOT EXISTS (SELECT 1 FROM magicword_attempts WHERE grid_id = magicword_grids.id)
     AND NOT EXISTS (SELECT 1 FROM magicword_rounds WHERE grid_id = magicword_grids.id)",
];

impl Db {
    /// The servers that the bot is in, as far as it knows.
    pub async fn servers(&mut self) -> Result<Vec<ServerId>> {
        query("SELECT id FROM servers WHERE left_at IS NULL").column("id", self).await
    }

    pub async fn mark_server(&mut self, server: ServerId, left: Option<Timestamp>) -> Result<()> {
        let upsert = query(
            "INSERT INTO servers (id, left_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET left_at = $2",
        );
        upsert.bind(server).bind(left).run(self).await.map(drop)
    }

    /// Erases one server that left before a time, and tells whether there was one.
    pub async fn purge_server(&mut self, left_before: Timestamp, now: Timestamp) -> Result<bool> {
        let select = query("SELECT id FROM servers WHERE left_at < $1 AND id <> 0 LIMIT 1");
        let Some(server) = select.bind(left_before).value::<ServerId>("id", self).await? else {
            return Ok(false);
        };
        for game in query("SELECT id FROM finditout_games WHERE server_id = $1")
            .bind(server)
            .column("id", self)
            .await?
        {
            self.void_game(game, now).await?;
        }
        for delete in PURGE {
            query(delete).bind(server).run(self).await?;
        }
        Ok(true)
    }

    pub async fn prune(&mut self, before: Timestamp) -> Result<()> {
        for delete in PRUNING {
            query(delete).bind(before).run(self).await?;
        }
        Ok(())
    }
}
