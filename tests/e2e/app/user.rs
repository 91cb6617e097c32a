//! Somebody who uses the bot through the stand-in.

use serde_json::{Value, json};
use tilesleuth::internal::discord::CustomId;
use tilesleuth::internal::playground::{Act, Message, Person, Reaction, Standin, World};

use super::{Screen, until};

#[derive(Clone)]
pub struct User {
    pub standin: Standin,
    pub person: Person,
}

impl User {
    pub fn join(standin: &Standin, name: &str, server: &str, admin: bool) -> Self {
        let id = standin.world().snowflake();
        let person = Person {
            id,
            name: name.to_owned(),
            server: server.to_owned(),
            channel: format!("{server}0"),
            admin,
            locale: "en-US".into(),
        };
        standin.world().people.push(person.clone());
        Self { standin: standin.clone(), person }
    }

    pub fn in_dm(&self) -> Self {
        Self { person: self.person.in_dm(), ..self.clone() }
    }

    /// The same user where only their own install of the bot reaches: a server without it, or with none a group.
    pub fn visiting(&self, server: &str, channel: &str) -> Self {
        self.standin.world().user_installs.insert(channel.to_owned());
        Self {
            person: Person { server: server.into(), channel: channel.into(), ..self.person.clone() },
            ..self.clone()
        }
    }

    pub fn id(&self) -> &str {
        &self.person.id
    }

    /// Stores a file, and returns the value for an attachment option.
    pub fn upload(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Value {
        self.standin.world().attach(name, bytes.into().into(), &Value::Null)["id"].clone()
    }

    pub async fn run(&self, name: &str) -> Message {
        self.slash(name, json!({})).await
    }

    pub async fn slash(&self, name: &str, options: Value) -> Message {
        self.answer(command(name, &options)).await
    }

    pub async fn words(&self, words: &str) -> Message {
        self.slash("w", json!({ "words": words })).await
    }

    pub async fn suggestions(&self, name: &str, option: &str, typed: &str) -> Vec<String> {
        self.suggestions_with(name, json!({}), option, typed).await
    }

    pub async fn suggestions_with(
        &self,
        name: &str,
        options: Value,
        option: &str,
        typed: &str,
    ) -> Vec<String> {
        let choices = self.choices(name, options, option, typed).await;
        choices.iter().map(|choice| choice["value"].as_str().unwrap().to_owned()).collect()
    }

    pub async fn choices(&self, name: &str, mut options: Value, option: &str, typed: &str) -> Vec<Value> {
        options[option] = typed.into();
        let options = options.as_object().unwrap().clone();
        let act = Act::Command { name: name.to_owned(), options, focused: Some(option.to_owned()) };
        let (_, Reaction::Choices(choices)) = self.standin.act(&self.person, act).await.unwrap() else {
            panic!("no choices")
        };
        choices.as_array().unwrap().clone()
    }

    /// Presses a button as `message` has it, even if the message has changed since.
    pub async fn press(&self, message: &Message, label: &str) -> Message {
        self.answer(use_control(message, label, None)).await
    }

    pub async fn select(&self, message: &Message, placeholder: &str, values: &[&str]) -> Message {
        self.answer(use_control(message, placeholder, Some(values.iter().map(ToString::to_string).collect())))
            .await
    }

    /// Types a question behind a button, and sends it.
    pub async fn ask(&self, board: &Message, label: &str, target: &str) -> Message {
        self.press(&self.fill(board, label, target).await, "Confirm").await
    }

    /// Presses the newest button with this label, once there is one.
    pub async fn press_newest(&self, label: &str) -> Message {
        self.press(&self.find(label, |message| message.labels().contains(&label)).await, label).await
    }

    /// Opens the box behind a button.
    pub async fn open_box(&self, message: &Message, label: &str) -> Value {
        match self.standin.act(&self.person, use_control(message, label, None)).await.unwrap() {
            (_, Reaction::Modal(modal)) => modal,
            other => panic!("{label} opened no box: {other:?}"),
        }
    }

    /// Opens the box behind a button, types in its first input, and sends it.
    pub async fn fill(&self, message: &Message, label: &str, text: &str) -> Message {
        self.submit(&self.open_box(message, label).await, Some(message), text).await
    }

    /// Runs a command that opens a box, types in it, and sends it.
    pub async fn paste(&self, name: &str, options: Value, text: &str) -> Message {
        let act = command(name, &options);
        let (_, Reaction::Modal(modal)) = self.standin.act(&self.person, act).await.unwrap() else {
            panic!("no box")
        };
        self.submit(&modal, None, text).await
    }

    pub async fn submit(&self, modal: &Value, message: Option<&Message>, text: &str) -> Message {
        let input = modal["components"].as_array().unwrap().last().unwrap()["components"][0]["custom_id"]
            .as_str()
            .unwrap();
        let (custom_id, fields) = (modal["custom_id"].as_str().unwrap().to_owned(), json!({ input: text }));
        self.answer(Act::Modal {
            message: message.map(|message| message.id.clone()),
            custom_id,
            fields: fields.as_object().unwrap().clone(),
        })
        .await
    }

    /// The newest message with this text, once there is one.
    pub async fn read(&self, text: &str) -> Message {
        self.find(text, |message| message.text().contains(text)).await
    }

    /// Like `read`, but among private messages only, for text that a public message may also hold.
    pub async fn read_own(&self, text: &str) -> Message {
        self.find(text, |message| message.text().contains(text) && message.only_for.is_some()).await
    }

    /// The newest message with this text that pings this user alone, once there is one.
    pub async fn nudged(&self, text: &str) -> Message {
        self.find(text, |message| message.text().contains(text) && message.pings == [self.id()]).await
    }

    pub async fn find(&self, what: &str, test: impl Fn(&Message) -> bool) -> Message {
        until(&self.standin, what, |world| {
            world.messages.values().rev().find(|message| self.can_see(message) && test(message)).cloned()
        })
        .await
    }

    pub fn can_see(&self, message: &Message) -> bool {
        message.channel == self.person.channel
            && message.only_for.as_deref().is_none_or(|reader| reader == self.id())
    }

    /// A screen that has moved down has the same buttons there.
    fn on_newest(&self, act: Act) -> Act {
        let Act::Component { message, custom_id, values } = act else { return act };
        let world = self.standin.world();
        let has_it = |other: &&Message| {
            self.can_see(other) && other.controls().any(|control| control["custom_id"] == custom_id)
        };
        let is_public = world.messages.get(&message).is_some_and(|message| message.only_for.is_none());
        let newest =
            world.messages.values().rfind(has_it).filter(|newest| !is_public && newest.only_for.is_some());
        Act::Component { message: newest.map_or(message, |newest| newest.id.clone()), custom_id, values }
    }

    /// Performs an act, waits for the bot's answer even if deferred, and returns the message as it was then.
    async fn answer(&self, act: Act) -> Message {
        let act = self.on_newest(act);
        let (token, _) = self.standin.act(&self.person, act).await.unwrap();
        let outcome = |world: &World| {
            let interaction = &world.interactions[&token];
            let id = interaction.outcome.as_ref()?;
            let so_far = world.history.as_ref().map(|history| &history[..interaction.moment]);
            so_far
                .and_then(|history| history.iter().rfind(|message| message.id == *id))
                .or(world.messages.get(id))
                .filter(|message| !message.text().starts_with('⏳'))
                .cloned()
        };
        until(&self.standin, "an answer", outcome).await
    }
}

pub fn command(name: &str, options: &Value) -> Act {
    Act::Command { name: name.to_owned(), options: options.as_object().unwrap().clone(), focused: None }
}

/// A card's button also goes by the card's number.
pub fn use_control(message: &Message, label: &str, values: Option<Vec<String>>) -> Act {
    let is_card = |id: CustomId| {
        id.argument == label && ["cover", "suspect"].iter().any(|verb| id.verb.as_str().ends_with(verb))
    };
    let named = |control: &&Value| {
        control["label"] == label
            || control["custom_id"].as_str().and_then(CustomId::parse).is_some_and(is_card)
            || control["placeholder"].as_str().is_some_and(|text| text.starts_with(label))
    };
    let control = message.controls().find(named).unwrap_or_else(|| panic!("no {label} in {message:#?}"));
    Act::Component {
        message: message.id.clone(),
        custom_id: control["custom_id"].as_str().unwrap().to_owned(),
        values,
    }
}
