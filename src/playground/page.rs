//! The web page, and the three routes that it calls.

use std::convert::Infallible;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use futures_util::Stream;
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::world::{BOT, World};
use super::{Act, ActError, Person, Standin, limits};

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/playground/web");

/// How many of the newest messages the page shows.
const SCROLLBACK: usize = 120;

#[derive(Serialize)]
pub struct Channel {
    pub id: &'static str,
    name: &'static str,
}

pub const CHANNELS: [Channel; 2] = [
    Channel { id: "300000000000000001", name: "games" },
    Channel { id: "300000000000000002", name: "class" },
];

pub fn routes() -> Router<Standin> {
    Router::new()
        .route("/", get(async || asset("index.html")))
        .route("/{name}", get(async |Path(name): Path<String>| asset(&name)))
        .route("/attachments/{id}", get(attachment))
        .route("/page/events", get(events))
        .route("/page/act", post(act))
        .route("/page/upload", post(upload))
}

fn asset(name: &str) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let file = WEB
        .get_file(name)
        .map(|file| ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache")], file.contents()));
    file.ok_or(StatusCode::NOT_FOUND).into_response()
}

async fn attachment(State(standin): State<Standin>, Path(id): Path<String>) -> Response {
    if standin.world().downloads_hang {
        std::future::pending::<()>().await;
    }
    let bytes = standin.world().files.get(&id).map(|(_, bytes)| bytes.clone());
    // Whatever else was uploaded must never be run as a page.
    let kind =
        |bytes: &Bytes| if infer::image::is_png(bytes) { "image/png" } else { "application/octet-stream" };
    bytes
        .map(|bytes| ([(header::CONTENT_TYPE, kind(&bytes))], bytes))
        .ok_or(StatusCode::NOT_FOUND)
        .into_response()
}

async fn events(State(standin): State<Standin>) -> Sse<impl Stream<Item = Result<Event, Infallible>>> {
    let mut changes = standin.changes.subscribe();
    changes.mark_changed();
    let snapshots = futures_util::stream::unfold((standin, changes), |(standin, mut changes)| async {
        changes.changed().await.ok()?;
        let event = Event::default().data(snapshot(&standin.world()).to_string());
        Some((Ok(event), (standin, changes)))
    });
    Sse::new(snapshots).keep_alive(KeepAlive::default())
}

fn snapshot(world: &World) -> Value {
    let mut messages: Vec<_> =
        world.messages.values().skip(world.messages.len().saturating_sub(SCROLLBACK)).cloned().collect();
    for attachment in messages.iter_mut().flat_map(|message| &mut message.attachments) {
        // The page may have been opened as localhost, which is another origin.
        attachment["url"] = format!("/attachments/{}", attachment["id"].as_str().unwrap_or_default()).into();
    }
    json!({
        "now": world.clock.now().as_millisecond(), "ready": world.is_ready(), "bot": { "id": BOT, "name": "Tilesleuth" },
        "channels": CHANNELS, "running": world.running,
        "users": world.people, "commands": world.commands, "messages": messages,
    })
}

#[derive(Deserialize)]
struct ActRequest {
    user: String,
    channel: Option<String>,
    #[serde(flatten)]
    act: Act,
}

async fn act(
    State(standin): State<Standin>,
    Json(ActRequest { user, channel, act }): Json<ActRequest>,
) -> Json<Value> {
    let person = standin.world().people.iter().find(|person| person.id == user).cloned();
    let reaction = match person {
        Some(person) if channel.as_ref() == Some(&person.id) => standin.act(&person.in_dm(), act).await,
        Some(person) => {
            let channel = channel.unwrap_or_else(|| person.channel.clone());
            standin.act(&Person { channel, ..person }, act).await
        }
        None => Err(ActError::Unknown),
    };
    Json(reaction.map_or_else(|error| json!({ "error": error.to_string() }), |(_, reaction)| json!(reaction)))
}

#[derive(Deserialize)]
struct UploadQuery {
    name: String,
}

async fn upload(
    State(standin): State<Standin>,
    Query(UploadQuery { name }): Query<UploadQuery>,
    body: axum::body::Body,
) -> Json<Value> {
    Json(match axum::body::to_bytes(body, limits::FILE).await {
        Ok(bytes) => standin.world().attach(&name, bytes, &Value::Null),
        Err(_) => json!({ "error": "Discord takes files of up to 10 MiB. Zip it and try again." }),
    })
}
