//! One connection: its greeting, its messages in both directions, and its end.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{Instant, interval_at, timeout};

use super::Site;
use super::limits::GREETING_TIME;
use super::protocol::{Greeting, Update};
use super::session::{Session, Stop};
use super::text::Text;
use super::watchers::End;
use crate::locale::{Locale, say};

/// Keeps proxies from closing a quiet socket. One that has not answered the last beat is dropped at the next.
const BEAT: Duration = Duration::from_secs(20);
const SEND_TIME: Duration = Duration::from_secs(10);

pub async fn serve(site: &Site, mut socket: WebSocket, until_known: OwnedSemaphorePermit) {
    let Ok(Some(Ok(Message::Text(greeting)))) = timeout(GREETING_TIME, socket.recv()).await else { return };
    let Ok(Greeting { key, language }) = serde_json::from_str(&greeting) else { return };
    drop((greeting, until_known));
    let key = site.links.read(&key);
    let locale = Locale::new(key.as_ref().map_or(&language, |key| &key.language));
    let converse = async {
        let session = Session::open(site, key.ok_or(End::BadKey)?).await?;
        converse(site, &mut socket, session).await
    };
    let Err(stop) = converse.await;
    let reason = match stop {
        Stop::Drop => return,
        Stop::Fault(error) => return tracing::error!(%error, "a page could not be shown its game"),
        Stop::End(End::BadKey) => say!(locale, "touch-bad-key"),
        Stop::End(End::Replaced) => say!(locale, "touch-replaced"),
        Stop::End(End::Gone) => say!(locale, "refusal-gone"),
    };
    _ = send(site, &mut socket, Update { end: Some(Text::new(&reason)), ..Update::default() }).await;
}

/// Deals with one thing at a time, so a page's moves are made in order, and a page that floods waits for itself.
async fn converse(
    site: &Site,
    socket: &mut WebSocket,
    mut session: Session<'_>,
) -> Result<std::convert::Infallible, Stop> {
    let (mut beats, mut is_alive) = (interval_at(Instant::now() + BEAT, BEAT), true);
    // Boxed, so that a socket which waits holds no room for a move.
    let first = Box::pin(session.start()).await?;
    send(site, socket, first).await?;
    loop {
        let update = tokio::select! {
            biased;
            () = site.stop.cancelled() => return Err(Stop::Drop),
            news = session.news() => Box::pin(session.follow(news?)).await?,
            message = socket.recv() => {
                is_alive = true;
                match message {
                    Some(Ok(Message::Text(text))) => {
                        let sent = serde_json::from_str(&text).map_err(|_| Stop::Drop)?;
                        Some(Box::pin(session.answer(sent)).await?)
                    }
                    Some(Ok(Message::Pong(_) | Message::Ping(_))) if session.is_within_rate() => None,
                    _ => return Err(Stop::Drop),
                }
            }
            _ = beats.tick() => {
                session.check_expiry()?;
                if !std::mem::take(&mut is_alive) {
                    return Err(Stop::Drop);
                }
                send_message(socket, Message::Ping(Bytes::new())).await?;
                Some(Update::default())
            }
        };
        if let Some(update) = update {
            send(site, socket, update).await?;
        }
    }
}

fn send(site: &Site, socket: &mut WebSocket, mut update: Update) -> impl Future<Output = Result<(), Stop>> {
    update.now = site.play.clock.now().as_millisecond();
    send_message(socket, Message::text(serde_json::to_string(&update).expect("it is plain data")))
}

async fn send_message(socket: &mut WebSocket, message: Message) -> Result<(), Stop> {
    timeout(SEND_TIME, socket.send(message)).await.ok().and_then(Result::ok).ok_or(Stop::Drop)
}
