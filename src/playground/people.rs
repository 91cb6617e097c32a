//! What people do in Discord's client, as the interactions that it sends.

use std::time::Instant;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tokio::sync::oneshot;

use super::world::{BOT, Interaction, World, bot_user};
use super::{Standin, limits};

const ALL_PERMISSIONS: u64 = (1 << 47) - 1;
const ADMINISTRATOR: u64 = 1 << 3;
const MEMBER_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 31;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Person {
    pub id: String,
    pub name: String,
    /// Empty in a DM or a group.
    pub server: String,
    pub channel: String,
    pub admin: bool,
    pub locale: String,
}

impl Person {
    /// The same person in their DM with the bot. Its channel has their own id.
    pub fn in_dm(&self) -> Self {
        Self { server: String::new(), channel: self.id.clone(), ..self.clone() }
    }

    fn user(&self) -> Value {
        json!({ "id": self.id, "username": self.name.to_lowercase(), "global_name": self.name, "avatar": null })
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Act {
    /// A slash command by its full name. With an option in focus, it asks for suggestions.
    Command {
        name: String,
        #[serde(default)]
        options: Map<String, Value>,
        focused: Option<String>,
    },
    Component {
        message: String,
        custom_id: String,
        values: Option<Vec<String>>,
    },
    Modal {
        message: Option<String>,
        custom_id: String,
        fields: Map<String, Value>,
    },
}

/// The bot's first response.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reaction {
    Message(Option<String>),
    Modal(Value),
    Choices(Value),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ActError {
    #[error("There is no such command, option, player or file.")]
    Unknown,
    #[error("That message is gone.")]
    Gone,
    #[error("The bot did not respond.")]
    NoResponse,
    #[error("That command works only in a server that has the bot.")]
    NotHere,
}

impl Standin {
    /// Sends an interaction, and waits for the bot's first response. Returns it with the interaction's token.
    pub async fn act(&self, person: &Person, act: Act) -> Result<(String, Reaction), ActError> {
        let (waiter, reaction) = oneshot::channel();
        let token = self.change(|world| world.send(person, act, waiter))?;
        let limit = self.world().response_limit;
        let reaction = tokio::time::timeout(limit, reaction).await;
        Ok((token, reaction.ok().and_then(Result::ok).ok_or(ActError::NoResponse)?))
    }
}

impl World {
    fn send(
        &mut self,
        person: &Person,
        act: Act,
        waiter: oneshot::Sender<Reaction>,
    ) -> Result<String, ActError> {
        let (kind, data, message, command) = match act {
            Act::Command { name, options, focused } => {
                let root = self
                    .commands
                    .iter()
                    .find(|command| name.split_whitespace().next() == command["name"].as_str());
                let is_away = person.server.is_empty() || self.user_installs.contains(&person.channel);
                if is_away && root.is_some_and(|root| root["contexts"] == json!([0])) {
                    return Err(ActError::NotHere);
                }
                let data = self.command(&name, options, focused.as_deref()).ok_or(ActError::Unknown)?;
                (if focused.is_some() { 4 } else { 2 }, data, None, Some(name))
            }
            Act::Component { message, custom_id, values } => {
                let data = json!({ "custom_id": custom_id, "component_type": if values.is_some() { 3 } else { 2 }, "values": values.unwrap_or_default() });
                (3, data, Some(message), None)
            }
            Act::Modal { message, custom_id, fields } => {
                let row = |(id, value)| json!({ "type": 1, "components": [{ "type": 4, "custom_id": id, "value": value }] });
                // Discord sends a modal's Text Display back too, without its text.
                let rows: Vec<_> =
                    [json!({ "type": 10, "id": 1 })].into_iter().chain(fields.into_iter().map(row)).collect();
                (5, json!({ "custom_id": custom_id, "components": rows }), message, None)
            }
        };
        let visible = |id: &String| {
            self.messages
                .get(id)
                .filter(|message| message.only_for.as_ref().is_none_or(|id| *id == person.id))
        };
        let clicked = message
            .as_ref()
            .map(|id| visible(id).map(super::Message::api_json).ok_or(ActError::Gone))
            .transpose()?;
        let id = self.snowflake();
        let token = format!("token{id}");
        let permissions = if person.admin { ALL_PERMISSIONS } else { MEMBER_PERMISSIONS }.to_string();
        let mut payload = json!({
            "id": id, "application_id": BOT, "type": kind, "token": token, "version": 1, "data": data, "message": clicked,
            "guild_id": person.server, "channel_id": person.channel, "locale": person.locale, "guild_locale": self.locale,
            "member": { "user": person.user(), "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": permissions },
            "app_permissions": (ALL_PERMISSIONS & !ADMINISTRATOR & !self.denied).to_string(), "entitlements": [], "attachment_size_limit": limits::FILE,
        });
        let is_reachable = !self.user_installs.contains(&person.channel);
        payload["authorizing_integration_owners"] = match (is_reachable, person.server.as_str()) {
            (true, "") => json!({ "0": "0" }),
            (true, server) => json!({ "0": server }),
            (false, _) => json!({ "1": person.id }),
        };
        payload["context"] = 0.into();
        if let Some(fields) = payload.as_object_mut().filter(|_| person.server.is_empty()) {
            fields.retain(|name, _| !["guild_id", "guild_locale", "member"].contains(&name.as_str()));
            fields.extend([
                ("user".into(), person.user()),
                ("context".into(), if is_reachable { 1 } else { 2 }.into()),
            ]);
        }
        if let Some(alter) = self.alter_interactions {
            alter(&mut payload);
        }
        self.dispatch("INTERACTION_CREATE", &payload);
        let (person, sent, clock_time) = (person.clone(), Instant::now(), self.clock.now());
        self.interactions.insert(
            token.clone(),
            Interaction {
                payload,
                person,
                command,
                sent,
                clock_time,
                message,
                answered: false,
                waiter: Some(waiter),
                outcome: None,
                moment: 0,
            },
        );
        Ok(token)
    }

    fn command(&self, name: &str, values: Map<String, Value>, focused: Option<&str>) -> Option<Value> {
        let path: Vec<_> = name.split_whitespace().collect();
        let mut declared = self.commands.as_slice();
        for part in &path {
            declared = limits::list(&declared.iter().find(|node| node["name"] == *part)?["options"]);
        }
        let (mut options, mut resolved) = (Vec::new(), json!({}));
        for (name, value) in values {
            let (kind, id) = (
                &declared.iter().find(|option| option["name"] == name)?["type"],
                value.as_str().unwrap_or_default(),
            );
            match kind.as_u64()? {
                6 if id == BOT => resolved["users"][id] = bot_user(),
                6 => resolved["users"][id] = self.people.iter().find(|person| person.id == id)?.user(),
                8 => resolved["roles"][id] = role(id),
                11 => resolved["attachments"][id] = self.files.get(id)?.0.clone(),
                _ => {}
            }
            options.push(json!({ "name": name, "type": kind, "value": value, "focused": (focused == Some(&name)).then_some(true) }));
        }
        for (kind, part) in (1..).zip(path.iter().skip(1).rev()) {
            options = vec![json!({ "name": part, "type": kind, "options": options })];
        }
        Some(json!({ "id": BOT, "name": path.first()?, "type": 1, "options": options, "resolved": resolved }))
    }
}

fn role(id: &str) -> Value {
    json!({
        "id": id, "name": "players", "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false,
        "mentionable": true, "permissions": "0", "position": 1,
    })
}
