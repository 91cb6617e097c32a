//! The touch page's end of a socket.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tilesleuth::internal::magicword::grid::Grid;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::TIMEOUT;
use super::screen::HasGrid;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Page {
    pub socket: Socket,
    /// The last of each that it was sent.
    pub screen: Value,
    pub ranks: Value,
    pub key: String,
    now: i64,
    /// All that it was ever sent.
    pub heard: String,
}

pub fn free_address() -> String {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string()
}

impl Page {
    /// A socket that has not shown its key.
    pub async fn connect(address: &str, origin: Option<&str>) -> Result<Self, Error> {
        let mut request = format!("ws://{address}/socket").into_client_request()?;
        request.headers_mut().extend(origin.map(|it| (reqwest::header::ORIGIN, it.parse().unwrap())));
        let (socket, screen, ranks) = (connect_async(request).await?.0, Value::Null, Value::Null);
        Ok(Self { socket, screen, ranks, key: String::new(), now: 0, heard: String::new() })
    }

    pub async fn open(link: &str) -> Self {
        Self::open_at(link.split('/').nth(2).unwrap(), link).await
    }

    /// As through a proxy that picks this process.
    pub async fn open_at(address: &str, link: &str) -> Self {
        let (origin, key) = link.split_once("/#").unwrap();
        let mut page = Self::connect(address, Some(origin)).await.unwrap();
        key.clone_into(&mut page.key);
        page.write(&json!({ "key": key, "language": "en" })).await;
        page.next().await;
        page
    }

    pub async fn write(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).await.unwrap();
    }

    /// `None` once the bot has hung up.
    pub async fn next(&mut self) -> Option<Value> {
        let text = loop {
            let message = tokio::time::timeout(TIMEOUT, self.socket.next()).await;
            if let Message::Text(text) = message.expect("the bot said nothing")?.ok()? {
                break text;
            }
        };
        self.heard += &text;
        let update: Value = serde_json::from_str(&text).unwrap();
        for (kept, name) in [(&mut self.screen, "screen"), (&mut self.ranks, "ranks")] {
            if !update[name].is_null() {
                *kept = update[name].clone();
            }
        }
        update["key"].as_str().unwrap_or(&self.key.clone()).clone_into(&mut self.key);
        self.now = update["now"].as_i64().unwrap();
        Some(update)
    }

    /// A move as the page would send it now.
    pub fn message(&self, action: &Value) -> Value {
        let (subject, step, number) = (&self.screen["subject"], &self.screen["step"], rand::random::<u32>());
        json!({ "number": number, "made": self.now, "subject": subject, "step": step, "move": action })
    }

    /// Returns the answer.
    pub async fn send(&mut self, message: &Value) -> Value {
        self.write(message).await;
        loop {
            let update = self.next().await.unwrap_or_else(|| panic!("no answer to {message}"));
            if update["answers"] == message["number"] {
                return update;
            }
        }
    }

    pub async fn make(&mut self, action: Value) -> Value {
        self.send(&self.message(&action)).await
    }

    pub async fn word(&mut self, text: &str) -> Value {
        self.make(json!({ "verb": "word", "text": text })).await
    }

    /// Presses a button, once there is one.
    pub async fn press(&mut self, label: &str) -> &mut Self {
        let find = |page: &Self| {
            let action = page.screen["actions"].as_array()?.iter().find(|action| action["label"] == label)?;
            Some(action.pointer("/dialog/actions/0").unwrap_or(action)["move"].clone())
        };
        self.until(label, |page| find(page).is_some()).await;
        assert_eq!(self.make(find(self).unwrap()).await["refusal"], Value::Null);
        self
    }

    pub async fn reads(&mut self, text: &str) -> &mut Self {
        self.until(text, |page| page.text().contains(text)).await;
        self
    }

    pub async fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let wait = async { while !holds(self) && self.next().await.is_some() {} };
        _ = tokio::time::timeout(TIMEOUT, wait).await;
        assert!(holds(self), "waited in vain for {what}, at {}", self.screen);
    }

    /// Waits for the bot to hang up, and returns all that it said.
    pub async fn ended(mut self) -> String {
        let wait = async { while self.next().await.is_some() {} };
        tokio::time::timeout(TIMEOUT, wait).await.expect("the socket stayed open");
        self.heard
    }

    pub fn text(&self) -> String {
        let lines = ["status", "prompt", "details"].map(|part| self.screen[part].as_array());
        let parts = lines.into_iter().flatten().flatten().flat_map(|line| line["parts"].as_array().unwrap());
        parts.map(|part| part.as_str().unwrap()).collect()
    }

    /// From 1.
    pub fn card(&self, name: &str) -> usize {
        1 + self.screen["cards"].as_array().unwrap().iter().position(|card| card["name"] == name).unwrap()
    }
}

impl HasGrid for Page {
    fn shown_grid(&self) -> Grid {
        let tiles = &self.screen["grid"]["tiles"];
        Grid(std::array::from_fn(|cell| tiles[cell]["label"].as_str().unwrap().to_lowercase()))
    }
}
