//! Turns finished games into facts, behind the players' backs so that no move waits for it.

use std::collections::{BTreeMap, BTreeSet};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::TryStreamExt;
use tokio_util::sync::CancellationToken;

use crate::finditout::question::Question;
use crate::knowledge::corpus::{Corpus, Turn};
use crate::knowledge::facts::{Ballot, CONFIDENT, LIKELY, Standing, Standings, Voter};
use crate::knowledge::log::Record;
use crate::knowledge::topic::Topic;
use crate::play::{Error, Play, Result, blocking};
use crate::store::knowledge::{Due, Finding, Known, Totals};
use crate::store::{self, Id, ServerId};

const POLL: Duration = Duration::from_millis(400);
/// So many players in as many servers make a target fit to be shown in all.
const SEVERAL: usize = 3;

impl Play {
    pub async fn keep_learning(self: Arc<Self>, stop: CancellationToken) {
        let mut pause = POLL;
        while stop.run_until_cancelled(tokio::time::sleep(pause)).await.is_some() {
            let studied = stop.run_until_cancelled(Box::pin(self.study())).await.transpose();
            pause = studied
                .inspect_err(|error| tracing::error!(%error, "games could not be studied"))
                .map_or(25 * POLL, |_| POLL);
        }
    }

    async fn study(&self) -> Result<()> {
        let games = self.store.read().await?.unstudied(self.clock.now()).await?;
        for id in games {
            let topics = self.topics_of(id).await?;
            let mut db = self.store.write().await?;
            db.file_game(id, topics, self.clock.now()).await?;
            db.commit().await?;
        }
        let topics = self.store.read().await?.due_topics(self.clock.now()).await?;
        for due in topics {
            let finding = self.weigh(&due).await?;
            let mut db = self.store.write().await?;
            db.save_finding(&due, finding, self.clock.now()).await?;
            db.commit().await?;
        }
        Ok(())
    }

    /// A game that cannot be read has none, and so holds up no other.
    async fn topics_of(&self, game: Id) -> Result<BTreeSet<String>> {
        let found = self.store.read().await?.load_match(game).await;
        let record = match found {
            Ok(Some(found)) => Record::of(&found.game),
            Ok(None) | Err(store::Error::Corrupt(_)) => return Ok(BTreeSet::new()),
            Err(error) => return Err(error.into()),
        };
        let lexicon = self.dictionary(&record.language).await?;
        let topics = record.exchanges().filter_map(|(exchange, typed)| {
            Topic::of(&record.language, exchange.relation, typed, lexicon.as_deref())
        });
        Ok(topics.map(|topic| topic.to_string()).collect())
    }

    async fn weigh(&self, due: &Due) -> Result<Finding> {
        let (mut db, mut corpus, mut games) = (self.store.read().await?, Corpus::default(), Vec::new());
        let elsewhere = db.standings_elsewhere(&due.topic).await?;
        {
            let mut sources = pin!(db.sources(&due.topic));
            loop {
                match sources.try_next().await {
                    Ok(Some(logged)) => {
                        corpus.add(&logged.record);
                        games.push((logged.id, logged.server));
                    }
                    Ok(None) => break,
                    Err(store::Error::Corrupt(cause)) => {
                        tracing::warn!(%cause, "a game is left out of the facts")
                    }
                    Err(error) => return Err(Error::from(error)),
                }
            }
        }
        drop(db);
        let (lexicon, key) =
            (self.dictionary(due.topic.split('/').next().unwrap_or_default()).await?, due.topic.clone());
        blocking(move || {
            let topics = corpus.topics(|_| lexicon.as_deref());
            let turns = topics
                .into_iter()
                .find(|(topic, _)| topic.to_string() == key)
                .map(|(_, turns)| turns)
                .unwrap_or_default();
            finding(&key, &corpus, &turns, &games, &elsewhere)
        })
        .await
    }
}

fn finding(
    topic: &str,
    corpus: &Corpus,
    turns: &[&Turn],
    games: &[(Id, ServerId)],
    elsewhere: &[(Id, bool, Standing)],
) -> Finding {
    let (ballot, mut own, mut overall) =
        (Ballot::new(corpus, turns), Standings::default(), Standings::default());
    for &(id, replying, standing) in elsewhere {
        overall
            .extend(corpus.find_player(&id.to_string()).map(|player| (Voter { player, replying }, standing)));
    }
    ballot.check(&mut own);
    ballot.check(&mut overall);

    let mut wordings = BTreeMap::<_, usize>::new();
    for turn in turns {
        *wordings.entry((corpus.typed(turn.phrase).to_lowercase(), turn.exchange.relation)).or_default() += 1;
    }
    let usual = wordings
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map(|((target, relation), _)| Question { relation, target });
    let facts =
        ballot.facts(&overall).into_iter().filter(|fact| fact.confidence >= LIKELY).filter_map(|fact| {
            let (topic, object) = (topic.to_owned(), corpus.object(fact.object).0.key());
            Some(Known {
                topic,
                object,
                question: usual.clone()?,
                result: fact.result,
                confidence: fact.confidence,
                players: fact.players,
            })
        });
    let facts: Vec<_> = facts.collect();

    // The bot's questions are nobody's vote that a target is fit to be shown.
    let typed = || turns.iter().filter(|turn| turn.asker.is_some());
    let servers = |turns: &mut dyn Iterator<Item = &&Turn>| {
        turns.map(|turn| games[turn.game as usize].1).collect::<BTreeSet<_>>()
    };
    let askers: BTreeSet<_> = typed().map(|turn| turn.asker).collect();
    let public = askers.len().min(servers(&mut typed()).len()) >= SEVERAL;
    let asking: BTreeSet<_> = turns.iter().map(|turn| turn.game as usize).collect();
    let confident = facts.iter().filter(|fact| fact.confidence >= CONFIDENT).count() as i64;
    let voter = |(voter, standing): (Voter, _)| {
        Some((Id(corpus.player(voter.player).parse().ok()?), voter.replying, standing))
    };
    Finding {
        totals: Totals {
            turns: turns.len() as i64,
            assertions: turns.iter().map(|turn| turn.exchange.judged.count() as i64).sum(),
            likely: facts.len() as i64 - confident,
            confident,
        },
        facts,
        audience: if public {
            vec![ServerId::OPERATOR]
        } else {
            servers(&mut turns.iter()).into_iter().collect()
        },
        voters: own.into_iter().filter_map(voter).collect(),
        lapsed: games
            .iter()
            .enumerate()
            .filter(|(index, _)| !asking.contains(index))
            .map(|(_, game)| game.0)
            .collect(),
    }
}
