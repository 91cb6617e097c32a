//! A background worker that updates the facts after each game, so that no move waits for it.

use std::collections::BTreeSet;
use std::pin::pin;
use std::time::Duration;

use futures_util::StreamExt;
use tokio_util::sync::CancellationToken;

use super::audience::audience;
use crate::finditout::bot_facts::{PLAYERS_TO_OVERRULE, Property};
use crate::finditout::deck::Deck;
use crate::finditout::question::Question;
use crate::knowledge::corpus::{Corpus, Object, Turn};
use crate::knowledge::facts::{Agreements, CONFIDENT, Fact, LIKELY, Voter, Votes};
use crate::knowledge::log::Record;
use crate::knowledge::topic::Topic;
use crate::magicword::lexicon::Lexicon;
use crate::play::library::Library;
use crate::play::{Database, Result, blocking};
use crate::store::knowledge::{self, TopicFact, Totals, VoterRow, WeighedTopic};
use crate::store::{self, Id, Scope, games, moderation};

const POLL: Duration = Duration::from_millis(400);

#[derive(Clone)]
pub struct FactUpdater {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
}

/// A game that is filed under a topic. Turns refer to it by its place in a list of these.
struct Source {
    game: Id,
    scope: Scope,
}

impl FactUpdater {
    pub async fn run(self, stop: CancellationToken) {
        let mut pause = POLL;
        while stop.run_until_cancelled(tokio::time::sleep(pause)).await.is_some() {
            pause = POLL;
            if let Some(Err(error)) = stop.run_until_cancelled(Box::pin(self.update())).await {
                tracing::error!(%error, "facts could not be updated");
                pause = 25 * POLL;
            }
        }
    }

    async fn update(&self) -> Result<()> {
        let games = knowledge::unfiled_games(&mut self.db.read().await?, self.db.now()).await?;
        for game in games {
            let topics = Vec::from_iter(self.topics_of(game).await?);
            let mut tx = self.db.write().await?;
            knowledge::file_game(&mut tx, game, &topics, self.db.now()).await?;
            tx.commit().await?;
        }
        let topics = knowledge::due_topics(&mut self.db.read().await?, self.db.now()).await?;
        for due in topics {
            let weighed = self.weigh(due.topic.clone()).await?;
            let mut tx = self.db.write().await?;
            knowledge::save_topic(&mut tx, &due, &weighed, self.db.now()).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    /// A game's topics. A corrupt game has none, so that it does not stop the updater.
    async fn topics_of(&self, game: Id) -> Result<BTreeSet<String>> {
        let found = games::load(&mut self.db.read().await?, game).await;
        let record = match found {
            Ok(Some(row)) => Record::of(&row.game),
            Ok(None) | Err(store::Error::Corrupt(_)) => return Ok(BTreeSet::new()),
            Err(error) => return Err(error.into()),
        };
        let lexicon = self.library.dictionary(&record.language).await?;
        let topics = record.exchanges().filter_map(|(exchange, typed)| {
            Topic::of(&record.language, exchange.relation, typed, lexicon.as_deref())
        });
        Ok(topics.map(|topic| topic.to_string()).collect())
    }

    async fn weigh(&self, topic: String) -> Result<WeighedTopic> {
        let (mut corpus, mut sources) = (Corpus::default(), Vec::new());
        let elsewhere = knowledge::voters_elsewhere(&mut self.db.read().await?, &topic).await?;
        {
            let db = &mut self.db.read().await?;
            let mut games = pin!(knowledge::sources(db, &topic));
            while let Some(game) = games.next().await {
                match game {
                    Ok(game) => {
                        corpus.add(&game.record);
                        sources.push(Source { game: game.id, scope: game.scope });
                    }
                    Err(store::Error::Corrupt(cause)) => {
                        tracing::warn!(%cause, "a game is left out of the facts")
                    }
                    Err(error) => return Err(error.into()),
                }
            }
        }
        let lexicon = self.library.dictionary(topic.split('/').next().unwrap_or_default()).await?;
        let is_blocked = moderation::is_blocked(&mut self.db.read().await?, &topic).await?;
        blocking(move || {
            let lexicon = lexicon.as_deref();
            let found = corpus.topics(|_| lexicon).into_iter().find(|(other, _)| other.to_string() == topic);
            let shipped = found.as_ref().and_then(|(topic, _)| shipped_property(topic, lexicon));
            let may_stand = |object: &Object, fact: &Fact| {
                let contradicts = shipped.and_then(|it| shipped_answer(it, object)) == Some(!fact.result);
                !is_blocked && (!contradicts || fact.players >= PLAYERS_TO_OVERRULE)
            };
            let turns = found.map(|(_, turns)| turns).unwrap_or_default();
            weigh_turns(&corpus, &turns, &sources, &elsewhere, lexicon, may_stand)
        })
        .await
    }
}

/// The shipped question that asks the same as a topic, whatever preposition stands before it.
fn shipped_property(topic: &Topic, lexicon: Option<&Lexicon>) -> Option<&'static Property> {
    let (language, asked) =
        (&topic.language, Question { relation: topic.relation, target: topic.target.clone() });
    Property::all().iter().filter(|property| property.relation == topic.relation).find(|property| {
        let own =
            property.target(language).and_then(|target| Topic::of(language, topic.relation, target, lexicon));
        own.is_some_and(|own| {
            asked.is_like(&Question { relation: own.relation, target: own.target }, language)
        })
    })
}

fn shipped_answer(property: &Property, object: &Object) -> Option<bool> {
    let mut entries = Deck::everyday_in(&object.language).entries.iter();
    property.answers[entries.position(|entry| entry.name == object.name && entry.sense == object.sense)?]
}

fn weigh_turns(
    corpus: &Corpus,
    turns: &[&Turn],
    sources: &[Source],
    elsewhere: &[VoterRow],
    lexicon: Option<&Lexicon>,
    may_stand: impl Fn(&Object, &Fact) -> bool,
) -> WeighedTopic {
    let (votes, mut here, mut overall) =
        (Votes::new(corpus, turns), Agreements::default(), Agreements::default());
    for &VoterRow { player, replying, agreement } in elsewhere {
        overall.extend(
            corpus.find_player(&player.to_string()).map(|player| (Voter { player, replying }, agreement)),
        );
    }
    votes.check(&mut here);
    votes.check(&mut overall);

    let row = |fact: Fact| {
        let (object, Fact { result, confidence, players, .. }) = (corpus.object(fact.object).0, fact.clone());
        (confidence >= LIKELY && may_stand(object, &fact)).then(|| TopicFact {
            object: object.key(),
            result,
            confidence,
            players,
        })
    };
    let facts: Vec<_> = votes.facts(&overall).into_iter().filter_map(row).collect();
    let confident = facts.iter().filter(|fact| fact.confidence >= CONFIDENT).count() as i64;
    let totals = Totals {
        turns: turns.len() as i64,
        assertions: turns.iter().map(|turn| turn.exchange.judged.count() as i64).sum(),
        likely: facts.len() as i64 - confident,
        confident,
    };

    let voter = |(voter, agreement): (Voter, _)| {
        Some(VoterRow {
            player: Id(corpus.player(voter.player).parse().ok()?),
            replying: voter.replying,
            agreement,
        })
    };
    let used: BTreeSet<_> = turns.iter().map(|turn| sources[turn.game as usize].game).collect();
    WeighedTopic {
        totals,
        facts,
        audience: audience(corpus, turns, |turn| sources[turn.game as usize].scope, lexicon),
        voters: here.into_iter().filter_map(voter).collect(),
        former_sources: sources
            .iter()
            .map(|source| source.game)
            .filter(|game| !used.contains(game))
            .collect(),
    }
}
