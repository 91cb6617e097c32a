//! Discord's gateway, as far as a bot of slash commands needs it.

use std::collections::{BTreeSet, VecDeque};

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::Standin;
use super::world::{BOT, World, bot_user};

const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const RESUME: u64 = 6;
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
/// How many events a session keeps for a resume.
const EVENTS_KEPT: usize = 50;

type FrameSender = mpsc::UnboundedSender<Message>;

/// The ways in which the gateway misbehaves.
#[derive(Default)]
pub struct GatewayFaults {
    /// So many of the next connections are opened and never greeted.
    pub stalls: usize,
    pub ignores_heartbeats: bool,
    /// In place of Discord's usual interval.
    pub heartbeat_millis: Option<u64>,
    /// The close code that every resume gets.
    pub refuses_resumes: Option<u16>,
}

/// One shard's connection.
pub struct Session {
    sender: FrameSender,
    shard_count: u64,
    sequence: u64,
    recent: VecDeque<Message>,
}

impl Session {
    fn send(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let frame = Message::text(json!({ "op": 0, "t": event, "s": self.sequence, "d": data }).to_string());
        _ = self.sender.send(frame.clone());
        self.recent.drain(..self.recent.len().saturating_sub(EVENTS_KEPT));
        self.recent.push_back(frame);
    }
}

impl World {
    /// How many shards are connected.
    pub fn shards(&self) -> usize {
        self.sessions.values().filter(|session| !session.sender.is_closed()).count()
    }

    /// Sends an event to the shard that has its server.
    pub fn dispatch(&mut self, event: &str, data: &Value) {
        let server: u64 = data["guild_id"]
            .as_str()
            .or(data["id"].as_str().filter(|_| event.starts_with("GUILD")))
            .and_then(|id| id.parse().ok())
            .unwrap_or(0);
        for (&shard, session) in &mut self.sessions {
            if shard == self.forced_shard.unwrap_or((server >> 22) % session.shard_count) {
                session.send(event, data);
            }
        }
    }

    /// Cuts every connection. A resume then gets all recent events again, even those already delivered.
    pub fn close_gateway(&self, code: Option<u16>) {
        for session in self.sessions.values() {
            _ = session.sender.send(code.map_or(Message::Close(None), close));
        }
    }

    /// The first frame of a new connection, unless that stalls.
    fn greet(&mut self) -> Option<Message> {
        self.connections += 1;
        let faults = &mut self.gateway_faults;
        let hello =
            json!({ "op": 10, "d": { "heartbeat_interval": faults.heartbeat_millis.unwrap_or(41_250) } });
        let stalls = faults.stalls > 0;
        faults.stalls -= usize::from(stalls);
        (!stalls).then(|| Message::text(hello.to_string()))
    }

    fn handle_frame(&mut self, frame: &Value, sender: &FrameSender, url: &str) {
        let (data, reply) = (&frame["d"], |frame| _ = sender.send(frame));
        match frame["op"].as_u64() {
            Some(HEARTBEAT) if !self.gateway_faults.ignores_heartbeats => {
                reply(Message::text(r#"{"op":11}"#))
            }
            Some(RESUME) if let Some(code) = self.gateway_faults.refuses_resumes => reply(close(code)),
            Some(IDENTIFY | RESUME)
                if !data["token"].as_str().is_some_and(|token| token.ends_with(&self.token)) =>
            {
                reply(close(4004))
            }
            Some(IDENTIFY) if data["intents"].as_u64().unwrap_or(0) & PRIVILEGED_INTENTS != 0 => {
                reply(close(4014))
            }
            Some(IDENTIFY) => {
                self.logins += 1;
                let (shard, shard_count) =
                    (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1).max(1));
                let servers: BTreeSet<_> =
                    self.people.iter().map(|person| &person.server).filter(|id| !id.is_empty()).collect();
                let ready = json!({
                    "v": 10, "user": bot_user(), "session_id": shard.to_string(), "shard": data["shard"],
                    "guilds": servers.iter().map(|id| json!({ "id": id, "unavailable": true })).collect::<Vec<_>>(),
                    "resume_gateway_url": url, "application": { "id": BOT, "flags": 0 },
                });
                let mut session =
                    Session { sender: sender.clone(), shard_count, sequence: 0, recent: VecDeque::new() };
                session.send("READY", &ready);
                session.recent.clear();
                self.sessions.insert(shard, session);
            }
            Some(RESUME) => {
                match data["session_id"].as_str().and_then(|id| self.sessions.get_mut(&id.parse().ok()?)) {
                    Some(session) => {
                        session.sender = sender.clone();
                        session.recent.drain(..).for_each(reply);
                        session.send("RESUMED", &json!({}));
                    }
                    None => reply(Message::text(r#"{"op":9,"d":false}"#)),
                }
            }
            _ => {}
        }
    }
}

pub async fn serve(State(standin): State<Standin>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.read_buffer_size(4096).on_upgrade(|socket| async move {
        _ = run_connection(&standin, socket).await;
        standin.change(|_| ());
    })
}

async fn run_connection(standin: &Standin, mut socket: WebSocket) -> Result<(), axum::Error> {
    let ((sender, mut frames), url) =
        (mpsc::unbounded_channel(), standin.config().gateway_url.unwrap_or_default());
    let Some(hello) = standin.change(World::greet) else {
        while socket.recv().await.transpose()?.is_some() {}
        return Ok(());
    };
    socket.send(hello).await?;
    loop {
        tokio::select! {
            Some(frame) = frames.recv() => {
                let is_last = matches!(frame, Message::Close(_));
                socket.send(frame).await?;
                if is_last {
                    return Ok(());
                }
            }
            frame = socket.recv() => match frame.transpose()? {
                Some(Message::Text(text)) => standin.change(|world| world.handle_frame(&serde_json::from_str(&text).unwrap_or_default(), &sender, &url)),
                // A clean close ends the session, which then cannot be resumed.
                Some(Message::Close(Some(CloseFrame { code: 1000, .. }))) => standin.world().sessions.retain(|_, session| !session.sender.same_channel(&sender)),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "".into() }))
}
