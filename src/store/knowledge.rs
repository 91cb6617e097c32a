//! Facts as the bot shows them, kept up to date a topic at a time.

use std::ops::Range;

use futures_util::{Stream, StreamExt};
use jiff::Timestamp;

use super::finditout::{Logged, logged};
use super::row::Row;
use super::{Db, Error, Id, Result, ServerId, Value, query};
use crate::finditout::question::Question;
use crate::knowledge::facts::Standing;

#[derive(Clone, Debug)]
pub struct Known {
    pub topic: String,
    pub object: String,
    pub question: Question,
    pub result: bool,
    pub confidence: f64,
    pub players: usize,
}

/// A topic that is due, as it stood when it was read.
pub struct Due {
    pub topic: String,
    changes: i64,
    voids: i64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub turns: i64,
    pub assertions: i64,
    pub likely: i64,
    pub confident: i64,
}

/// All that weighing a topic found.
#[derive(Default)]
pub struct Finding {
    pub totals: Totals,
    pub facts: Vec<Known>,
    /// The servers that may see them.
    pub audience: Vec<ServerId>,
    /// Each player, whether as the replier, and their standing within this topic.
    pub voters: Vec<(Id, bool, Standing)>,
    /// The games that no longer ask it.
    pub lapsed: Vec<Id>,
}

impl Db {
    pub async fn unstudied(&mut self, now: Timestamp) -> Result<Vec<Id>> {
        query("SELECT id FROM finditout_games WHERE study_at <= $1 ORDER BY study_at LIMIT 50")
            .bind(now)
            .column("id", self)
            .await
    }

    /// Files a game under its topics. A topic with many turns is slow to weigh, so it waits longer for more.
    pub async fn file_game(
        &mut self,
        game: Id,
        topics: impl IntoIterator<Item = String>,
        now: Timestamp,
    ) -> Result<()> {
        query("UPDATE finditout_games SET study_at = NULL WHERE id = $1").bind(game).run(self).await?;
        for topic in topics {
            let insert = query(
                "INSERT INTO knowledge_sources (topic, game_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            );
            insert.bind(topic.as_str()).bind(game).run(self).await?;
            let upsert = query(
                "INSERT INTO knowledge_topics (topic, due_at) VALUES ($1, $2) ON CONFLICT (topic) DO UPDATE SET
                 changes = knowledge_topics.changes + 1, due_at = COALESCE(knowledge_topics.due_at, $2 + 100 * knowledge_topics.turns)",
            );
            upsert.bind(topic.as_str()).bind(now).run(self).await?;
        }
        Ok(())
    }

    /// Takes down every fact that a game may have a part in, until its topics are weighed anew.
    pub async fn void_game(&mut self, game: Id, now: Timestamp) -> Result<()> {
        let update = query(
            "UPDATE knowledge_topics SET voids = voids + 1, due_at = $2
             WHERE topic IN (SELECT topic FROM knowledge_sources WHERE game_id = $1)",
        );
        update.bind(game).bind(now).run(self).await?;
        let delete = query(
            "DELETE FROM knowledge_facts WHERE topic IN (SELECT topic FROM knowledge_sources WHERE game_id = $1)",
        );
        delete.bind(game).run(self).await.map(drop)
    }

    pub async fn due_topics(&mut self, now: Timestamp) -> Result<Vec<Due>> {
        let rows = query("SELECT * FROM knowledge_topics WHERE due_at <= $1 ORDER BY due_at LIMIT 50")
            .bind(now)
            .all(self)
            .await?;
        rows.iter()
            .map(|row| {
                Ok(Due { topic: row.get("topic")?, changes: row.get("changes")?, voids: row.get("voids")? })
            })
            .collect()
    }

    pub fn sources(&mut self, topic: &str) -> impl Stream<Item = Result<Logged>> + use<'_> {
        let select = query(
            "SELECT g.* FROM knowledge_sources JOIN finditout_games g ON id = game_id WHERE topic = $1",
        );
        select.bind(topic).stream(self).map(|row| logged(&row?))
    }

    /// How the players of a topic's games stand over all other topics.
    pub async fn standings_elsewhere(&mut self, topic: &str) -> Result<Vec<(Id, bool, Standing)>> {
        let select = query(
            "SELECT player_id, replying, CAST(SUM(checked) AS BIGINT) AS checked, CAST(SUM(agreed) AS BIGINT) AS agreed
             FROM knowledge_voters WHERE topic <> $1 AND player_id IN (
                 SELECT host_id FROM knowledge_sources JOIN finditout_games ON id = game_id WHERE topic = $1
                 UNION SELECT guest_id FROM knowledge_sources JOIN finditout_games ON id = game_id WHERE topic = $1
             ) GROUP BY player_id, replying",
        );
        let voter = |row: &Row| {
            Ok((
                row.get("player_id")?,
                row.get("replying")?,
                Standing { votes: 0, checked: row.get("checked")?, agreed: row.get("agreed")? },
            ))
        };
        select.bind(topic).all(self).await?.iter().map(voter).collect()
    }

    /// Does nothing if evidence was taken away since the topic was read.
    pub async fn save_finding(&mut self, due: &Due, finding: Finding, now: Timestamp) -> Result<()> {
        let (topic, new) = (due.topic.as_str(), finding.totals);
        let lock =
            query("UPDATE knowledge_topics SET voids = voids WHERE topic = $1 AND voids = $2 RETURNING *");
        let Some(old) =
            lock.bind(topic).bind(due.voids).first(self).await?.as_ref().map(totals).transpose()?
        else {
            return Ok(());
        };
        let update = query(
            "UPDATE knowledge_topics SET turns = $2, assertions = $3, likely = $4, confident = $5,
             due_at = CASE WHEN changes = $6 THEN NULL ELSE $7 + 100 * $2 END WHERE topic = $1",
        );
        let update =
            update.bind(topic).bind(new.turns).bind(new.assertions).bind(new.likely).bind(new.confident);
        update.bind(due.changes).bind(now).run(self).await?;
        let upsert = query(
            "INSERT INTO knowledge_totals AS t (id, turns, assertions, likely, confident) VALUES (0, $1, $2, $3, $4) ON CONFLICT (id)
             DO UPDATE SET turns = t.turns + $1, assertions = t.assertions + $2, likely = t.likely + $3, confident = t.confident + $4",
        );
        let upsert = upsert.bind(new.turns - old.turns).bind(new.assertions - old.assertions);
        upsert.bind(new.likely - old.likely).bind(new.confident - old.confident).run(self).await?;
        for game in finding.lapsed {
            query("DELETE FROM knowledge_sources WHERE topic = $1 AND game_id = $2")
                .bind(topic)
                .bind(game)
                .run(self)
                .await?;
        }
        for delete in [
            "DELETE FROM knowledge_facts WHERE topic = $1",
            "DELETE FROM knowledge_voters WHERE topic = $1",
            "DELETE FROM knowledge_topics WHERE topic = $1 AND turns = 0 AND due_at IS NULL",
        ] {
            query(delete).bind(topic).run(self).await?;
        }
        let voter = |(player, replying, own): (Id, bool, Standing)| {
            vec![
                topic.into(),
                player.into(),
                replying.into(),
                own.votes.into(),
                own.checked.into(),
                own.agreed.into(),
            ]
        };
        let voters = finding.voters.into_iter().map(voter).collect();
        self.insert("knowledge_voters (topic, player_id, replying, votes, checked, agreed)", voters).await?;
        let facts = finding
            .audience
            .iter()
            .flat_map(|&server| finding.facts.iter().map(move |fact| cells(server, fact)))
            .collect();
        self.insert(
            "knowledge_facts (topic, server_id, object, relation, target, result, confidence, players)",
            facts,
        )
        .await
    }

    /// The surest facts about an object that a server may see, leaving out the topics that `stranger` has voted on.
    pub async fn facts(
        &mut self,
        server: ServerId,
        object: &str,
        confidence: Range<f64>,
        stranger: Option<Id>,
        most: usize,
    ) -> Result<Vec<Known>> {
        let select = query(
            "SELECT * FROM (
                 SELECT * FROM (SELECT * FROM knowledge_facts WHERE server_id = 0 AND object = $2
                     AND confidence >= $3 AND confidence < $4 ORDER BY confidence DESC LIMIT $5) shared
                 UNION ALL SELECT * FROM (SELECT * FROM knowledge_facts WHERE server_id = $1 AND object = $2
                     AND confidence >= $3 AND confidence < $4 ORDER BY confidence DESC LIMIT $5) own
             ) f WHERE NOT EXISTS (SELECT 1 FROM knowledge_voters v WHERE v.player_id = $6 AND v.topic = f.topic)
             ORDER BY confidence DESC, topic",
        );
        let select = select
            .bind(server)
            .bind(object)
            .bind(thousandths(confidence.start))
            .bind(thousandths(confidence.end));
        select.bind(most).bind(stranger).all(self).await?.iter().map(known).collect()
    }

    /// How much is known of an object, counted no further than 100.
    pub async fn count_facts(&mut self, server: ServerId, object: &str) -> Result<usize> {
        let count = query(
            "SELECT COUNT(*) AS n FROM (SELECT 1 FROM knowledge_facts WHERE server_id IN (0, $1) AND object = $2 LIMIT 100) f",
        );
        count.bind(server).bind(object).one(self).await?.get("n")
    }

    /// The sums over all topics, and how many facts a player has a part in.
    pub async fn knowledge_totals(&mut self, player: Option<Id>) -> Result<(Totals, i64)> {
        let all =
            query("SELECT * FROM knowledge_totals").first(self).await?.as_ref().map(totals).transpose()?;
        let own = query(
            "SELECT CAST(COALESCE(SUM(votes), 0) AS BIGINT) AS n FROM knowledge_voters WHERE player_id = $1",
        );
        Ok((all.unwrap_or_default(), own.bind(player).one(self).await?.get("n")?))
    }
}

fn thousandths(confidence: f64) -> i64 {
    (confidence * 1000.0) as i64
}

fn cells(server: ServerId, fact: &Known) -> Vec<Value> {
    let Known { topic, object, question, result, confidence, players } = fact;
    let [topic, object, relation, target] =
        [topic, object, <&str>::from(question.relation), &question.target].map(Value::from);
    vec![
        topic,
        server.into(),
        object,
        relation,
        target,
        (*result).into(),
        thousandths(*confidence).into(),
        (*players).into(),
    ]
}

fn known(row: &Row) -> Result<Known> {
    Ok(Known {
        topic: row.get("topic")?,
        object: row.get("object")?,
        question: Question {
            relation: row.get::<String>("relation")?.parse().map_err(Error::corrupt)?,
            target: row.get("target")?,
        },
        result: row.get("result")?,
        confidence: row.get::<i64>("confidence")? as f64 / 1000.0,
        players: row.get("players")?,
    })
}

fn totals(row: &Row) -> Result<Totals> {
    Ok(Totals {
        turns: row.get("turns")?,
        assertions: row.get("assertions")?,
        likely: row.get("likely")?,
        confident: row.get("confident")?,
    })
}
