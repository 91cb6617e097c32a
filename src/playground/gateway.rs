//! Discord's gateway, as far as a bot of slash commands needs it.

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::Standin;
use super::world::{BOT, bot_user};

const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const RESUME: u64 = 6;
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub async fn serve(State(standin): State<Standin>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|socket| async move {
        _ = converse(&standin, socket).await;
        standin.change(|_| ());
    })
}

async fn converse(standin: &Standin, mut socket: WebSocket) -> Result<(), axum::Error> {
    let (sender, mut events) = mpsc::unbounded_channel();
    let mut sequence = 0;
    socket
        .send(Message::text(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }).to_string()))
        .await?;
    loop {
        let reply = tokio::select! {
            Some(event) = events.recv() => Ok(event),
            frame = socket.recv() => match frame.transpose()? {
                Some(Message::Text(text)) => react(standin, &serde_json::from_str(&text).unwrap_or_default(), &sender),
                Some(_) => continue,
                None => return Ok(()),
            },
        };
        match reply {
            Ok(Value::Null) => {}
            Ok(mut frame) => {
                if frame["op"] == 0 {
                    sequence += 1;
                    frame["s"] = sequence.into();
                }
                socket.send(Message::text(frame.to_string())).await?;
            }
            Err(code) => {
                return socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
            }
        }
    }
}

/// The answer to a frame, or the code to close with.
fn react(standin: &Standin, frame: &Value, sender: &mpsc::UnboundedSender<Value>) -> Result<Value, u16> {
    let (data, config) = (&frame["d"], standin.config());
    let (event, data) = match frame["op"].as_u64() {
        Some(HEARTBEAT) => return Ok(json!({ "op": 11 })),
        Some(IDENTIFY | RESUME)
            if !data["token"].as_str().is_some_and(|token| token.ends_with(&config.token)) =>
        {
            return Err(4004);
        }
        Some(IDENTIFY) if data["intents"].as_u64().unwrap_or(0) & PRIVILEGED_INTENTS != 0 => {
            return Err(4014);
        }
        Some(IDENTIFY) => {
            let ready = json!({
                "v": 10, "user": bot_user(), "guilds": [], "session_id": "1", "shard": data["shard"],
                "resume_gateway_url": config.gateway_url, "application": { "id": BOT, "flags": 0 },
            });
            ("READY", ready)
        }
        Some(RESUME) => ("RESUMED", json!({})),
        _ => return Ok(Value::Null),
    };
    standin.change(|world| world.gateway = Some(sender.clone()));
    Ok(json!({ "op": 0, "t": event, "d": data }))
}
