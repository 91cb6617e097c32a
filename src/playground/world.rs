//! All that the stand-in knows: people, messages, files and interactions.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::gateway::{GatewayFaults, Session};
use super::{Person, Reaction, limits};
use crate::play::Clock;

pub const BOT: &str = "100000000000000001";
const DISCORD_EPOCH: i64 = 1_420_070_400_000;
pub const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;

/// An error as Discord sends it.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub status: u16,
    pub code: u32,
    pub text: String,
}

impl Refusal {
    pub fn new(status: u16, code: u32, text: &str) -> Self {
        Self { status, code, text: text.to_owned() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub id: String,
    pub channel: String,
    /// The reader of an ephemeral message.
    pub only_for: Option<String>,
    pub content: String,
    pub embeds: Vec<Value>,
    pub components: Vec<Value>,
    pub attachments: Vec<Value>,
    pub loading: bool,
    pub edited: bool,
    /// When it was posted, and when it was last written, in milliseconds.
    pub at: i64,
    pub written: i64,
    pub invoked: Option<Value>,
    pub pings: Vec<String>,
}

impl Message {
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.components.iter().flat_map(|row| limits::list(&row["components"]))
    }

    /// Its content, and then its embeds' descriptions.
    pub fn text(&self) -> String {
        let embeds = self.embeds.iter().filter_map(|embed| embed["description"].as_str());
        [self.content.as_str()]
            .into_iter()
            .chain(embeds)
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The message in the JSON of Discord's API.
    pub fn api_json(&self) -> Value {
        json!({
            "id": self.id, "channel_id": self.channel, "author": bot_user(), "type": 0, "tts": false, "pinned": false,
            "timestamp": Timestamp::from_millisecond(self.at).unwrap_or_default(),
            "flags": if self.only_for.is_some() { EPHEMERAL } else { 0 } | if self.loading { LOADING } else { 0 },
            "mention_everyone": false, "mentions": [], "mention_roles": [],
            "content": self.content, "embeds": self.embeds, "components": self.components, "attachments": self.attachments,
        })
    }
}

pub struct Interaction {
    pub payload: Value,
    pub person: Person,
    pub command: Option<String>,
    pub sent: Instant,
    pub clock_time: Timestamp,
    /// The message that was clicked, and then the one that `@original` names.
    pub message: Option<String>,
    pub answered: bool,
    pub(super) waiter: Option<oneshot::Sender<Reaction>>,
    /// The message that was last posted or edited through this interaction.
    pub outcome: Option<String>,
    /// The length of `World::history` just after that write, since other edits may follow at once.
    pub moment: usize,
}

/// A file in a request.
pub struct Upload {
    pub index: String,
    pub name: String,
    pub bytes: Bytes,
}

pub struct World {
    pub clock: Clock,
    pub token: String,
    origin: String,
    counter: u64,
    pub people: Vec<Person>,
    pub commands: Vec<Value>,
    /// Oldest first.
    pub messages: BTreeMap<String, Message>,
    pub files: HashMap<String, (Value, Bytes)>,
    /// By token.
    pub interactions: HashMap<String, Interaction>,
    /// By shard.
    pub(super) sessions: BTreeMap<u64, Session>,
    /// The shard that gets every event, whatever its server.
    pub forced_shard: Option<u64>,
    /// The servers' language.
    pub locale: String,
    /// The channels that only a user's install of the bot reaches.
    pub user_installs: HashSet<String>,
    /// The permissions that the servers deny the bot.
    pub denied: u64,
    pub(super) nonces: HashMap<String, String>,
    pub(super) request_times: HashMap<String, Vec<Timestamp>>,
    /// The ways in which the bot has broken Discord's rules.
    pub problems: Vec<String>,
    /// Refusals to give the next channel requests, whatever they are.
    pub faults: Vec<Refusal>,
    /// The same, for the next edits through a token. Status 0 is a request that hangs.
    pub token_faults: Vec<Refusal>,
    /// The same, for the next first responses, and for the next registrations of commands.
    pub response_faults: Vec<Refusal>,
    pub registration_faults: Vec<Refusal>,
    pub gateway_faults: GatewayFaults,
    /// How many connections the gateway has had.
    pub connections: usize,
    /// How many sessions have been started on them.
    pub logins: usize,
    pub downloads_hang: bool,
    /// How long an interaction waits for its first response.
    pub response_limit: Duration,
    /// Changes each interaction before it is sent.
    pub alter_interactions: Option<fn(&mut Value)>,
    /// Whether responses are dated by `clock`, for a bot that does not share it.
    pub dates_responses: bool,
    /// For the page: who had what under way when the playground started, and in which channel.
    pub running: Vec<Value>,
    /// Every state that any message has had, if this is set.
    pub history: Option<Vec<Message>>,
}

impl World {
    pub(super) fn new(clock: Clock, origin: String) -> Self {
        Self {
            clock,
            token: format!("MTAw.{:x}.{:x}", rand::random::<u32>(), rand::random::<u128>()),
            origin,
            counter: 0,
            people: Vec::new(),
            commands: Vec::new(),
            messages: BTreeMap::new(),
            files: HashMap::new(),
            interactions: HashMap::new(),
            sessions: BTreeMap::new(),
            forced_shard: None,
            locale: "en-US".into(),
            user_installs: HashSet::new(),
            denied: 0,
            nonces: HashMap::new(),
            request_times: HashMap::new(),
            problems: Vec::new(),
            faults: Vec::new(),
            token_faults: Vec::new(),
            response_faults: Vec::new(),
            registration_faults: Vec::new(),
            gateway_faults: GatewayFaults::default(),
            connections: 0,
            logins: 0,
            downloads_hang: false,
            response_limit: Duration::from_secs(3),
            alter_interactions: None,
            dates_responses: false,
            running: Vec::new(),
            history: None,
        }
    }

    pub fn is_ready(&self) -> bool {
        !self.commands.is_empty() && self.shards() > 0
    }

    pub fn snowflake(&mut self) -> String {
        self.counter =
            (self.counter + 1).max(((self.clock.now().as_millisecond() - DISCORD_EPOCH) as u64) << 22);
        self.counter.to_string()
    }

    /// Stores a file, and returns it as an attachment.
    pub fn attach(&mut self, name: &str, bytes: Bytes, description: &Value) -> Value {
        let id = self.snowflake();
        let url = format!("{}/attachments/{id}", self.origin);
        let attachment = json!({ "id": id, "filename": name, "size": bytes.len(), "url": url, "proxy_url": url, "description": description });
        self.files.insert(id, (attachment.clone(), bytes));
        attachment
    }

    /// Notes and refuses a request that breaks a limit.
    pub(super) fn enforce(&mut self, verdict: limits::Verdict) -> Result<(), Refusal> {
        verdict.map_err(|problem| {
            tracing::error!("Discord would refuse this: {problem}");
            self.problems.push(problem);
            Refusal::new(400, 50035, "Invalid Form Body")
        })
    }

    /// A message that is not in the channel yet.
    pub(super) fn new_message(&mut self, channel: &str, only_for: Option<String>) -> Message {
        let at = self.clock.now().as_millisecond();
        Message { id: self.snowflake(), channel: channel.to_owned(), only_for, at, ..Message::default() }
    }

    /// Posts or edits a message, and returns its id. Fields that the body omits are kept.
    pub(super) fn write(
        &mut self,
        mut message: Message,
        body: &Value,
        uploads: Vec<Upload>,
    ) -> Result<String, Refusal> {
        let old = message.attachments.clone();
        message.edited = self.messages.get(&message.id).is_some_and(|posted| !posted.loading);
        (message.loading, message.written) = (false, self.clock.now().as_millisecond());
        if let Some(content) = body.get("content") {
            content.as_str().unwrap_or_default().clone_into(&mut message.content);
        }
        for (field, name) in [(&mut message.embeds, "embeds"), (&mut message.components, "components")] {
            body.get(name).inspect(|value| *field = limits::list(value).to_vec());
        }
        let listed = |id: &str| {
            limits::list(&body["attachments"])
                .iter()
                .find(|entry| entry["id"].to_string().trim_matches('"') == id)
        };
        message
            .attachments
            .retain(|kept| body["attachments"].is_null() || kept["id"].as_str().and_then(listed).is_some());
        for upload in uploads {
            let description = listed(&upload.index).map_or(&Value::Null, |entry| &entry["description"]);
            message.attachments.push(self.attach(&upload.name, upload.bytes, description));
        }
        if !message.edited {
            let allowed = limits::list(&body["allowed_mentions"]["users"]).iter().filter_map(Value::as_str);
            message.pings = allowed
                .filter(|user| message.content.contains(&format!("<@{user}>")))
                .map(str::to_owned)
                .collect();
        }
        self.enforce(limits::message(&message, body))?;

        self.delete_files(old.iter().filter(|attachment| !message.attachments.contains(attachment)));
        if let Some(history) = &mut self.history {
            history.push(message.clone());
        }
        let id = message.id.clone();
        self.messages.insert(id.clone(), message);
        Ok(id)
    }

    pub fn delete(&mut self, id: &str) {
        if let Some(message) = self.messages.remove(id) {
            self.delete_files(message.attachments.iter());
        }
    }

    fn delete_files<'a>(&mut self, attachments: impl Iterator<Item = &'a Value>) {
        for id in
            attachments.filter_map(|attachment| attachment["id"].as_str()).filter(|_| self.history.is_none())
        {
            self.files.remove(id);
        }
    }
}

pub fn bot_user() -> Value {
    json!({ "id": BOT, "username": "Tilesleuth", "discriminator": "0000", "bot": true, "avatar": null })
}
