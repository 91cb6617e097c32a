//! The facts that commands and new games read, kept up to date a topic at a time.

use std::collections::BTreeMap;
use std::ops::Range;

use futures_util::{Stream, StreamExt};
use jiff::Timestamp;
use serde::Serialize;

use super::games::{LoggedGame, logged};
use super::{Id, Reader, Result, Row, Scope, Transaction, sql, values};
use crate::finditout::question::Question;
use crate::knowledge::facts::Agreement;

#[derive(Clone, Debug, Serialize)]
pub struct FactRow {
    pub topic: String,
    pub object: String,
    pub question: Question,
    pub result: bool,
    pub confidence: f64,
    pub players: usize,
}

/// How well one player's flips, or their replies, have agreed with others'.
pub struct VoterRow {
    pub player: Id,
    pub replying: bool,
    pub agreement: Agreement,
}

/// A topic that is to be weighed again, as it stood when it was read.
pub struct DueTopic {
    pub topic: String,
    changes: i64,
    voids: i64,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Totals {
    pub turns: i64,
    pub assertions: i64,
    pub likely: i64,
    pub confident: i64,
}

/// What is known of one object, whatever the topic's wording.
pub struct TopicFact {
    pub object: String,
    pub result: bool,
    pub confidence: f64,
    pub players: usize,
}

/// The result of weighing a topic.
pub struct WeighedTopic {
    pub totals: Totals,
    pub facts: Vec<TopicFact>,
    /// The scopes that may see the facts, each with the wording that it reads.
    pub audience: BTreeMap<Scope, Question>,
    /// With their agreement within this topic alone.
    pub voters: Vec<VoterRow>,
    /// The games that no longer have a turn on it.
    pub former_sources: Vec<Id>,
}

/// Finished games whose turns are not filed under their topics yet.
pub async fn unfiled_games(db: &mut Reader, now: Timestamp) -> Result<Vec<Id>> {
    sql!("SELECT id FROM finditout_games WHERE study_at <= $1 ORDER BY study_at LIMIT 50", now)
        .column("id", db)
        .await
}

/// Files a game under its topics. A topic with many turns is slow to weigh, so it waits longer for more.
pub async fn file_game(tx: &mut Transaction, game: Id, topics: &[String], now: Timestamp) -> Result<()> {
    sql!("UPDATE finditout_games SET study_at = NULL WHERE id = $1", game).run(tx).await?;
    let insert = sql!("INSERT INTO knowledge_sources (topic, game_id) VALUES $rows ON CONFLICT DO NOTHING");
    insert.run_for(topics.iter().map(|topic| values![topic, game]).collect(), tx).await?;
    let upsert = sql!(
        "INSERT INTO knowledge_topics AS old (topic, due_at) VALUES $rows ON CONFLICT (topic)
         DO UPDATE SET changes = old.changes + 1, due_at = COALESCE(old.due_at, excluded.due_at + 100 * old.turns)"
    );
    upsert.run_for(topics.iter().map(|topic| values![topic, now]).collect(), tx).await
}

/// Removes every fact that a game may have a part in, until its topics are weighed again.
pub async fn withdraw_game(tx: &mut Transaction, game: Id, now: Timestamp) -> Result<()> {
    let update = sql!(
        "UPDATE knowledge_topics SET voids = voids + 1, due_at = $2
         WHERE topic IN (SELECT topic FROM knowledge_sources WHERE game_id = $1)",
        game,
        now,
    );
    update.run(tx).await?;
    sql!(
        "DELETE FROM knowledge_facts WHERE topic IN (SELECT topic FROM knowledge_sources WHERE game_id = $1)",
        game
    )
    .run(tx)
    .await
}

pub async fn due_topics(db: &mut Reader, now: Timestamp) -> Result<Vec<DueTopic>> {
    let read = |row: &Row| {
        Ok(DueTopic { topic: row.get("topic")?, changes: row.get("changes")?, voids: row.get("voids")? })
    };
    sql!("SELECT * FROM knowledge_topics WHERE due_at <= $1 ORDER BY due_at LIMIT 50", now)
        .list(db, read)
        .await
}

/// The games that are filed under a topic, but for those of discounted players.
pub fn sources<'a>(db: &'a mut Reader, topic: &str) -> impl Stream<Item = Result<LoggedGame>> + use<'a> {
    let select = sql!(
        "SELECT g.* FROM knowledge_sources JOIN finditout_games g ON id = game_id WHERE topic = $1
         AND NOT EXISTS (SELECT 1 FROM players p WHERE p.id IN (g.host_id, g.guest_id) AND discounted = 1)",
        topic
    );
    select.stream(db).map(|row| logged(&row?))
}

/// The players of a topic's games, with their agreement over all other topics.
pub async fn voters_elsewhere(db: &mut Reader, topic: &str) -> Result<Vec<VoterRow>> {
    let select = sql!(
        "SELECT player_id, replying, CAST(SUM(checked) AS BIGINT) AS checked, CAST(SUM(agreed) AS BIGINT) AS agreed
         FROM knowledge_voters WHERE topic <> $1 AND player_id IN (
             SELECT host_id FROM knowledge_sources JOIN finditout_games ON id = game_id WHERE topic = $1
             UNION SELECT guest_id FROM knowledge_sources JOIN finditout_games ON id = game_id WHERE topic = $1
         ) GROUP BY player_id, replying",
        topic,
    );
    let read = |row: &Row| {
        let agreement = Agreement { votes: 0, checked: row.get("checked")?, agreed: row.get("agreed")? };
        Ok(VoterRow { player: row.get("player_id")?, replying: row.get("replying")?, agreement })
    };
    select.list(db, read).await
}

/// Does nothing if a game was withdrawn since the topic was read.
pub async fn save_topic(
    tx: &mut Transaction,
    due: &DueTopic,
    weighed: &WeighedTopic,
    now: Timestamp,
) -> Result<()> {
    let (topic, new) = (&due.topic, weighed.totals);
    let lock =
        sql!("SELECT * FROM knowledge_topics WHERE topic = $1 AND voids = $2", topic, due.voids).locking(tx);
    let Some(old) = lock.find(tx, read_totals).await? else { return Ok(()) };
    let update = sql!(
        "UPDATE knowledge_topics SET turns = $2, assertions = $3, likely = $4, confident = $5,
         due_at = CASE WHEN changes = $6 THEN NULL ELSE $7 + 100 * $2 END WHERE topic = $1",
        topic,
        new.turns,
        new.assertions,
        new.likely,
        new.confident,
        due.changes,
        now,
    );
    update.run(tx).await?;
    let add_to_totals = sql!(
        "INSERT INTO knowledge_totals AS t (id, turns, assertions, likely, confident) VALUES (0, $1, $2, $3, $4) ON CONFLICT (id)
         DO UPDATE SET turns = t.turns + $1, assertions = t.assertions + $2, likely = t.likely + $3, confident = t.confident + $4",
        new.turns - old.turns, new.assertions - old.assertions, new.likely - old.likely, new.confident - old.confident,
    );
    add_to_totals.run(tx).await?;

    let former = weighed.former_sources.iter().map(|&game| values![game]).collect();
    sql!("DELETE FROM knowledge_sources WHERE topic = $1 AND game_id IN ($rows)", topic)
        .run_for(former, tx)
        .await?;
    for delete in [
        "DELETE FROM knowledge_facts WHERE topic = $1",
        "DELETE FROM knowledge_voters WHERE topic = $1",
        "DELETE FROM knowledge_topics WHERE topic = $1 AND turns = 0 AND due_at IS NULL",
    ] {
        sql!(delete, topic).run(tx).await?;
    }

    let voter = |&VoterRow { player, replying, agreement }: &VoterRow| {
        values![topic, player, replying, agreement.votes, agreement.checked, agreement.agreed]
    };
    let insert = sql!(
        "INSERT INTO knowledge_voters (topic, player_id, replying, votes, checked, agreed) VALUES $rows"
    );
    insert.run_for(weighed.voters.iter().map(voter).collect(), tx).await?;
    let mut facts = Vec::new();
    for (&scope, question) in &weighed.audience {
        for TopicFact { object, result, confidence, players } in &weighed.facts {
            let (relation, confidence) = (<&str>::from(question.relation), thousandths(*confidence));
            facts.push(values![
                topic,
                scope,
                object,
                relation,
                &question.target,
                *result,
                confidence,
                *players
            ]);
        }
    }
    let insert = sql!(
        "INSERT INTO knowledge_facts (topic, server_id, object, relation, target, result, confidence, players) VALUES $rows"
    );
    insert.run_for(facts, tx).await
}

/// The surest facts about an object that a scope may see, leaving out the topics that `voter` has voted on.
pub async fn facts(
    db: &mut Reader,
    scope: Scope,
    object: &str,
    confidence: Range<f64>,
    voter: Option<Id>,
    most: usize,
) -> Result<Vec<FactRow>> {
    let select = sql!(
        "SELECT * FROM (
             SELECT * FROM (SELECT * FROM knowledge_facts WHERE server_id = $1 AND object = $3
                 AND confidence >= $4 AND confidence < $5 ORDER BY confidence DESC LIMIT $6) shared
             UNION ALL SELECT * FROM (SELECT * FROM knowledge_facts WHERE server_id = $2 AND object = $3
                 AND confidence >= $4 AND confidence < $5 ORDER BY confidence DESC LIMIT $6) own
         ) f WHERE NOT EXISTS (SELECT 1 FROM knowledge_voters v WHERE v.player_id = $7 AND v.topic = f.topic)
         ORDER BY confidence DESC, topic",
        Scope::Everyone,
        scope,
        object,
        thousandths(confidence.start),
        thousandths(confidence.end),
        most,
        voter,
    );
    select.list(db, fact).await
}

/// How many facts a scope may see of an object, counted no further than 100.
pub async fn count_facts(db: &mut Reader, scope: Scope, object: &str) -> Result<usize> {
    let count = sql!(
        "SELECT COUNT(*) AS n FROM (SELECT 1 FROM knowledge_facts WHERE server_id IN ($1, $2) AND object = $3 LIMIT 100) f",
        Scope::Everyone,
        scope,
        object,
    );
    count.one(db).await?.get("n")
}

/// The sums over all topics.
pub async fn totals(db: &mut Reader) -> Result<Totals> {
    Ok(sql!("SELECT * FROM knowledge_totals").find(db, read_totals).await?.unwrap_or_default())
}

/// How many facts a player has a part in.
pub async fn count_votes(db: &mut Reader, player: Id) -> Result<i64> {
    let sum = sql!(
        "SELECT CAST(COALESCE(SUM(votes), 0) AS BIGINT) AS n FROM knowledge_voters WHERE player_id = $1",
        player
    );
    sum.one(db).await?.get("n")
}

fn thousandths(confidence: f64) -> i64 {
    (confidence * 1000.0) as i64
}

fn fact(row: &Row) -> Result<FactRow> {
    Ok(FactRow {
        topic: row.get("topic")?,
        object: row.get("object")?,
        question: Question { relation: row.parse("relation")?, target: row.get("target")? },
        result: row.get("result")?,
        confidence: row.get::<i64>("confidence")? as f64 / 1000.0,
        players: row.get("players")?,
    })
}

fn read_totals(row: &Row) -> Result<Totals> {
    Ok(Totals {
        turns: row.get("turns")?,
        assertions: row.get("assertions")?,
        likely: row.get("likely")?,
        confident: row.get("confident")?,
    })
}
