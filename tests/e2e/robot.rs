//! A player who acts only on what the screen shows, and records each move that the bot acknowledges.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tilesleuth::internal::discord::CustomId;
use tilesleuth::internal::playground::{Act, Message, Reaction};
use tilesleuth::internal::store::Id;

use crate::app::{Screen, TestApp, User, use_control};

#[derive(Debug)]
pub enum Receipt {
    Asked {
        turn: usize,
        target: String,
    },
    Replied {
        turn: usize,
    },
    Flipped {
        turn: usize,
        covered: Vec<String>,
    },
    Ended,
    /// A party had come this far.
    Reached {
        step: usize,
    },
    Scored {
        score: u32,
    },
    Finished {
        score: u32,
    },
}

pub struct Robot {
    pub user: User,
    /// A command such as `magicword rush`, and after a colon any option that is to be true.
    pub mode: &'static str,
    pub rng: ChaCha8Rng,
    pub receipts: Vec<(Id, Receipt)>,
}

impl Robot {
    /// Makes one move. `None` when an answer did not come.
    pub async fn step(&mut self, app: &TestApp) -> Option<()> {
        match self.mode {
            "finditout party" => self.play_party().await,
            mode if mode.starts_with("finditout") => self.ask_and_flip().await,
            _ => self.send_word(app).await,
        }
    }

    async fn start_mode(&self, mut options: Value) -> Option<Message> {
        let (name, option) = self.mode.split_once(':').unwrap_or((self.mode, ""));
        if !option.is_empty() {
            options = json!({ option: true });
        }
        self.slash(name, options).await
    }

    async fn play_party(&mut self) -> Option<()> {
        let board = self.start_mode(json!({ "cards": 8 })).await?;
        let has = |label: &&str| board.labels().contains(label);
        let answer = match ["Start", "Yes", "Done", "Guess", "Has…"].into_iter().find(has)? {
            "Guess" => self.slash("finditout guess", json!({ "card": "1" })).await?,
            "Has…" => self.slash("finditout ask", json!({ "relation": "HasA", "target": "legs" })).await?,
            label => self.act(use_control(&board, label, None)).await?,
        };
        let reached = subject(&answer).filter(|button| button.step > 0);
        self.receipts.extend(reached.map(|CustomId { id, step, .. }| (id, Receipt::Reached { step })));
        Some(())
    }

    async fn ask_and_flip(&mut self) -> Option<()> {
        let board = self.slash("finditout board", json!({})).await?;
        let has = |label| board.labels().contains(&label);
        let Some(CustomId { id, step: turn, .. }) = subject(&board).filter(|_| has("Resign")) else {
            return self.start_mode(json!({ "cards": 8 })).await.map(drop);
        };
        let card = self.rng.random_range(1..=8).to_string();
        let receipt = if has("Yes") {
            let answer = self.slash("finditout reply", json!({ "answer": "yes" })).await?;
            subject(&answer).map(|_| Receipt::Replied { turn })
        } else if has("Done") {
            let answer = self.slash("finditout flip", json!({ "cards": card, "done": true })).await?;
            let covered =
                || answer.cards().into_iter().filter(|(_, covered)| *covered).map(|(name, _)| name).collect();
            answer.labels().contains(&"Resign").then(|| Receipt::Flipped { turn, covered: covered() })
        } else if has("Guess") && turn < 4 && (has("Has…") || !board.options().is_empty()) {
            let free = format!("HasA:{}", ["seats", "nets", "stars", "lines"].choose(&mut self.rng)?);
            let (relation, target) = board.options().first().copied().unwrap_or(&free).split_once(':')?;
            let answer =
                self.slash("finditout ask", json!({ "relation": relation, "target": target })).await?;
            subject(&answer).map(|_| Receipt::Asked { turn, target: target.into() })
        } else if has("Guess") {
            self.slash("finditout guess", json!({ "card": card }))
                .await?
                .text()
                .contains("win")
                .then_some(Receipt::Ended)
        } else {
            None
        };
        self.receipts.extend(receipt.map(|receipt| (id, receipt)));
        Some(())
    }

    async fn send_word(&mut self, app: &TestApp) -> Option<()> {
        let round = self.slash("magicword grid", json!({})).await?;
        let Some(CustomId { id, .. }) = subject(&round).filter(|_| round.labels().contains(&"Finish")) else {
            return self.begin().await;
        };
        if self.rng.random_ratio(1, 4) {
            let end = self.act(use_control(&round, "Finish", None)).await?;
            self.receipts.extend(
                end.text().contains("Round over").then(|| (id, Receipt::Finished { score: end.score() })),
            );
        } else {
            let word = app.puzzle(&round).await.words.choose(&mut self.rng)?.text.clone();
            let answer = self.slash("w", json!({ "words": word })).await?;
            self.receipts.extend(
                answer.text().contains("Score: ").then(|| (id, Receipt::Scored { score: answer.score() })),
            );
        }
        Some(())
    }

    async fn begin(&mut self) -> Option<()> {
        if self.mode == "wordbox review" {
            self.slash("wordbox add", json!({ "word": "seats" })).await?;
        } else if self.mode == "massive start" && self.rng.random_ratio(1, 4) {
            self.slash("massive stop", json!({})).await?;
        }
        let mut answer = self.start_mode(json!({})).await?;
        let can = |message: &Message, label| message.labels().contains(&label);
        if can(&answer, "Start") {
            answer = self.act(use_control(&answer, "Start", None)).await?;
        }
        let invites = |message: &&Message| {
            let is_own = message.text().contains(self.user.id());
            self.user.can_see(message)
                && message.only_for.is_none()
                && (can(message, "Play") || can(message, "Accept") && !is_own)
        };
        let posted = self.user.standin.world().messages.values().rfind(invites).cloned();
        let screen = Some(answer).filter(|answer| can(answer, "Play")).or(posted)?;
        self.act(use_control(&screen, if can(&screen, "Play") { "Play" } else { "Accept" }, None))
            .await
            .map(drop)
    }

    async fn slash(&self, name: &str, options: Value) -> Option<Message> {
        self.act(Act::Command { name: name.into(), options: options.as_object()?.clone(), focused: None })
            .await
    }

    async fn act(&self, act: Act) -> Option<Message> {
        let (token, Reaction::Message(_)) = self.user.standin.act(&self.user.person, act).await.ok()? else {
            return None;
        };
        let world = self.user.standin.world();
        world.messages.get(world.interactions[&token].outcome.as_ref()?).cloned()
    }
}

fn subject(message: &Message) -> Option<CustomId> {
    CustomId::parse(message.controls().next()?["custom_id"].as_str()?)
}
