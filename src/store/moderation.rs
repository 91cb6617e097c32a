//! The operator's say over what becomes a fact: blocked topics, and discounted players.

use jiff::Timestamp;

use super::{Id, Reader, Result, Row, Scope, Transaction, UserId, sql};

pub struct TopicRow {
    pub topic: String,
    pub turns: i64,
    pub facts: i64,
    /// Whether every scope sees its facts.
    pub everywhere: bool,
    pub blocked: bool,
}

/// Someone who played games on a topic.
pub struct TopicPlayer {
    pub user: UserId,
    pub games: i64,
    pub discounted: bool,
}

/// Those with the most facts first.
pub async fn topics(db: &mut Reader) -> Result<Vec<TopicRow>> {
    let select = sql!(
        "SELECT named.topic, COALESCE(turns, 0) AS turns, COALESCE(likely + confident, 0) AS facts,
             (SELECT COUNT(*) FROM knowledge_facts WHERE topic = named.topic AND server_id = $1) AS everywhere,
             (SELECT COUNT(*) FROM blocked_topics WHERE topic = named.topic) AS blocked
         FROM (SELECT topic FROM knowledge_topics UNION SELECT topic FROM blocked_topics) named
         LEFT JOIN knowledge_topics t ON t.topic = named.topic ORDER BY facts DESC, named.topic",
        Scope::Everyone,
    );
    let read = |row: &Row| {
        Ok(TopicRow {
            topic: row.get("topic")?,
            turns: row.get("turns")?,
            facts: row.get("facts")?,
            everywhere: row.get("everywhere")?,
            blocked: row.get("blocked")?,
        })
    };
    select.list(db, read).await
}

/// Those with the most games first.
pub async fn players_of(db: &mut Reader, topic: &str) -> Result<Vec<TopicPlayer>> {
    let select = sql!(
        "SELECT p.user_id, p.discounted, COUNT(*) AS games FROM knowledge_sources JOIN finditout_games g ON g.id = game_id
         JOIN players p ON p.id IN (g.host_id, g.guest_id) WHERE topic = $1 GROUP BY p.id ORDER BY games DESC, p.user_id",
        topic,
    );
    let read = |row: &Row| {
        Ok(TopicPlayer {
            user: row.get("user_id")?,
            games: row.get("games")?,
            discounted: row.get("discounted")?,
        })
    };
    select.list(db, read).await
}

pub async fn is_blocked(db: &mut Reader, topic: &str) -> Result<bool> {
    sql!("SELECT 1 FROM blocked_topics WHERE topic = $1", topic).exists(db).await
}

/// Removes a topic's facts at once, and has it weighed again. Tells whether there is such a topic.
pub async fn set_blocked(tx: &mut Transaction, topic: &str, blocked: bool, now: Timestamp) -> Result<bool> {
    let reweigh =
        sql!("UPDATE knowledge_topics SET voids = voids + 1, due_at = $2 WHERE topic = $1", topic, now);
    let has_turns = reweigh.changes_a_row(tx).await?;
    let was_blocked = sql!("DELETE FROM blocked_topics WHERE topic = $1", topic).changes_a_row(tx).await?;
    if blocked {
        sql!("INSERT INTO blocked_topics (topic) VALUES ($1)", topic).run(tx).await?;
        sql!("DELETE FROM knowledge_facts WHERE topic = $1", topic).run(tx).await?;
    }
    Ok(has_turns || was_blocked)
}

/// Sets whether a player's games count, and returns those that have a part in facts.
pub async fn set_discounted(tx: &mut Transaction, player: Id, discounted: bool) -> Result<Vec<Id>> {
    sql!("UPDATE players SET discounted = $2 WHERE id = $1", player, discounted).run(tx).await?;
    let select = sql!(
        "SELECT id FROM finditout_games WHERE (host_id = $1 OR guest_id = $1)
         AND EXISTS (SELECT 1 FROM knowledge_sources WHERE game_id = id)",
        player,
    );
    select.column("id", tx).await
}

/// Has a game filed under its topics again.
pub async fn refile(tx: &mut Transaction, game: Id, now: Timestamp) -> Result<()> {
    sql!("UPDATE finditout_games SET study_at = COALESCE(study_at, $2) WHERE id = $1", game, now)
        .run(tx)
        .await
}
