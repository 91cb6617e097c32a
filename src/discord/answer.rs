//! The one road by which every interaction is answered: in time, and in words even when it fails.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Either, select};
use serde_json::json;
use serenity::all::CreateModal;
use tokio::time::{Instant, timeout_at};

use super::message::{DISCORD, Payload, Screen};
use super::modal::Modal;
use super::monitor::METRICS;
use super::request::Request;
use super::rest::Failure;
use super::screens::{self, Mode};
use super::{Bot, deferrals};
use crate::locale::{Locale, say};
use crate::play::{Delivery, Error, Refusal, Result, Scene, Shown};
use crate::store::MessageId;

/// Work that takes longer is deferred, well inside Discord's three seconds.
const PATIENCE: Duration = Duration::from_millis(1200);
const PROGRESS: Duration = Duration::from_millis(1500);

// Discord's kinds of first response.
const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const MODAL: u8 = 9;

#[expect(clippy::large_enum_variant, reason = "the large one is the usual one")]
pub enum Answer {
    /// A game's screen, which is kept up to date from then on.
    Scene(Shown, Mode),
    /// A private message, in place of the one that was clicked.
    Page(Screen),
    /// A private message of its own.
    Notice(Screen),
    /// A message for the channel that never changes.
    Post(Screen),
    Modal(Modal),
}

impl Answer {
    pub fn text(text: String) -> Self {
        Self::Notice(Screen::new(text))
    }
}

impl From<Shown> for Answer {
    fn from(shown: Shown) -> Self {
        Self::Scene(shown, Mode::Plain)
    }
}

type Sent = std::result::Result<(), Failure>;

/// An answer, drawn and ready to send.
struct Ready {
    kind: u8,
    payload: Payload,
    shown: Option<Drawn>,
}

/// A scene, with the language and the picture's name that it was drawn with.
struct Drawn {
    shown: Shown,
    locale: Locale,
    picture: Option<String>,
}

/// Its steps are boxed, so that each of a thousand queued interactions does not hold room for them all.
pub async fn answer(bot: &Bot, request: &Request, work: BoxFuture<'_, Result<Answer>>) {
    let (limit, timer) = (Instant::now() + PATIENCE, METRICS.answer_seconds.start_timer());
    let Some(_place) = bot.door.arrive(request.caller).await else { return count("dropped") };
    let mut ready = pin!(settle(bot, request, work));
    let in_time = timeout_at(limit, &mut ready).await;
    timer.observe_duration();
    let sent = match in_time {
        Ok(None) => Ok(()),
        Ok(Some(ready)) => send(bot, request, ready).boxed().await,
        Err(_) => answer_late(bot, request, ready).boxed().await,
    };
    if let Err(failure) = sent {
        METRICS.errors.with_label_values(&["answer"]).inc();
        tracing::warn!(%failure, "an answer did not reach Discord");
    }
}

/// Does the work, and turns any failure into words. `None` for an interaction that was answered before.
async fn settle(bot: &Bot, request: &Request, work: BoxFuture<'_, Result<Answer>>) -> Option<Ready> {
    let words =
        |text: String| Some(Ready { kind: MESSAGE, payload: Payload::text(&text).private(), shown: None });
    let _pass = match bot.door.enter(request.caller).await {
        Ok(pass) => pass,
        Err(refusal) => {
            count("busy");
            return words(request.locale().explain("refusal", &refusal, DISCORD));
        }
    };
    let work = async {
        if request.in_server {
            prepare(bot, request, work.await?).boxed().await
        } else {
            Err(Refusal::ServersOnly.into())
        }
    };
    match AssertUnwindSafe(work).catch_unwind().await {
        Ok(Ok(ready)) => {
            count("done");
            return Some(ready);
        }
        Ok(Err(Error::Replayed)) => return None,
        Ok(Err(error)) => match error.explain(request.locale(), DISCORD) {
            Some(_) if matches!(bot.play.record_refusal(request.caller).boxed().await, Ok(false)) => {
                return None;
            }
            Some(explanation) => {
                count("refused");
                return words(explanation);
            }
            None => tracing::error!(%error, "an interaction failed"),
        },
        Err(_panic) => {}
    }
    count("failed");
    METRICS.errors.with_label_values(&["interaction"]).inc();
    words(say!(request.locale(), "fault"))
}

async fn prepare(bot: &Bot, request: &Request, answer: Answer) -> Result<Ready> {
    let mut locale = request.locale();
    let (screen, shown, replaces) = match answer {
        Answer::Modal(modal) => {
            return Ok(Ready {
                kind: MODAL,
                payload: Payload::of(json!(CreateModal::from(modal))),
                shown: None,
            });
        }
        Answer::Post(screen) => {
            return Ok(Ready {
                kind: MESSAGE,
                payload: screen.payload(request.locale(), None).await?,
                shown: None,
            });
        }
        Answer::Notice(screen) => (screen, None, false),
        Answer::Page(screen) => (screen, None, true),
        Answer::Scene(shown, mode) => {
            if is_public(&shown) {
                locale = request.public_locale(&bot.play).await?;
            }
            let screen = screens::draw(&shown.scene, &mode, locale);
            let replaces = !is_public(&shown) && !matches!(mode, Mode::Fresh);
            (screen, Some(shown), replaces)
        }
    };
    let public = shown.as_ref().is_some_and(is_public);
    let clicked = request.screen.as_ref().filter(|_| replaces);
    let shown = shown.map(|shown| Drawn { shown, locale, picture: screen.picture_name() });
    let payload = screen.payload(locale, clicked.and_then(|clicked| clicked.picture.as_deref())).await?;
    Ok(match clicked {
        Some(_) => Ready { kind: UPDATE, payload, shown },
        None => Ready { kind: MESSAGE, payload: if public { payload } else { payload.private() }, shown },
    })
}

async fn send(bot: &Bot, request: &Request, Ready { kind, payload, shown }: Ready) -> Sent {
    let sent = bot.rest.callback(request.caller.interaction, &request.token, kind, payload).await;
    or_redraw(bot, request, shown.as_ref(), sent).await?;
    let message = match &shown {
        // Its token will expire, and the channel's route needs its id.
        Some(drawn) if is_public(&drawn.shown) => bot.rest.original(&request.token).await.ok(),
        _ => None,
    };
    adopt(bot, request, shown, message, kind == MESSAGE).await;
    Ok(())
}

async fn answer_late(
    bot: &Bot,
    request: &Request,
    ready: impl Future<Output = Option<Ready>> + Send,
) -> Sent {
    // The work goes on meanwhile, as it may hold a transaction.
    let (finished, done) = tokio::sync::oneshot::channel::<()>();
    let late = async { tokio::join!(ready.inspect(|_| drop(finished)), defer(bot, request, done)) };
    // A deferred update shows nothing, and so cannot be left thinking.
    let thinks = request.screen.is_none();
    let (ready, deferred) = tokio::select! {
        late = late => late,
        never = deferrals::hold(bot, request), if thinks => match never {},
    };
    // A replay of this interaction may have deferred it, and has nothing to say itself.
    deferred.or_else(|failure| if failure.is_answered() { Ok(()) } else { Err(failure) })?;
    let Some(ready) = ready else { return Ok(()) };
    send_late(bot, request, ready).await?;
    if thinks {
        deferrals::let_go(bot, request).await;
    }
    Ok(())
}

/// Tells Discord that an answer will come, and then how far the work is, until it is `done`.
async fn defer(bot: &Bot, request: &Request, mut done: tokio::sync::oneshot::Receiver<()>) -> Sent {
    let (kind, payload) = match request.screen {
        Some(_) => (DEFERRED_UPDATE, Payload::default()),
        None => (DEFERRED_MESSAGE, Payload::of(json!({})).private()),
    };
    bot.rest.callback(request.caller.interaction, &request.token, kind, payload).await?;
    while let Either::Left(_) = select(pin!(tokio::time::sleep(PROGRESS)), &mut done).await {
        if let rows @ 1.. = request.progress.load(Ordering::Relaxed) {
            // Progress is a courtesy: losing it must not lose the answer.
            _ = bot
                .rest
                .edit_original(
                    &request.token,
                    Payload::text(&say!(request.locale(), "progress", rows = rows)),
                )
                .await;
        }
    }
    Ok(())
}

async fn send_late(bot: &Bot, request: &Request, Ready { kind, mut payload, mut shown }: Ready) -> Sent {
    // A deferred answer is private and can open no modal. The outbox posts a public screen that no answer drew.
    if kind == MODAL || shown.as_ref().is_some_and(|drawn| is_public(&drawn.shown)) {
        let text = if kind == MODAL {
            say!(request.locale(), "slow-modal")
        } else {
            say!(request.locale(), "slow-post")
        };
        (payload, shown) = (Payload::text(&text).private(), None);
    }
    if request.screen.is_some() && kind != UPDATE && shown.is_none() {
        return bot.rest.follow_up(&request.token, payload).await;
    }
    payload.json.as_object_mut().map(|fields| fields.remove("flags"));
    let sent = bot.rest.edit_original(&request.token, payload).await.map(drop);
    or_redraw(bot, request, shown.as_ref(), sent).await?;
    adopt(bot, request, shown, None, request.screen.is_none()).await;
    Ok(())
}

/// Leaves a screen whose answer failed to the outbox.
async fn or_redraw(bot: &Bot, request: &Request, shown: Option<&Drawn>, sent: Sent) -> Sent {
    if let (Err(_), Some(drawn)) = (&sent, shown)
        && let Err(error) = bot.play.redraw(request.caller, drawn.shown.ticket.key).await
    {
        tracing::error!(%error, "a screen could not be left to the outbox");
    }
    sent
}

/// Files the answer as its screen's address, and clears away what it replaces.
async fn adopt(bot: &Bot, request: &Request, shown: Option<Drawn>, message: Option<MessageId>, is_new: bool) {
    let Some(Drawn { shown, locale, picture }) = shown else { return };
    let delivery =
        Delivery { token: request.token.clone(), locale: locale.language().to_owned(), message, picture };
    match bot.play.adopt(request.caller, &shown, delivery).await {
        Ok(superseded) => {
            // Both are tidiness, and what is left behind still answers clicks. Earlier words stay to be read.
            if let Some(token) =
                superseded.screen.filter(|_| is_new && matches!(shown.scene, Scene::Board { .. }))
            {
                _ = bot.rest.delete_original(&token.secret).await;
            }
            if let Some((channel, nudge)) = superseded.nudge {
                _ = bot.rest.delete(channel, nudge).await;
            }
        }
        Err(error) => tracing::error!(%error, "a screen's address could not be saved"),
    }
}

fn count(outcome: &str) {
    METRICS.interactions.with_label_values(&[outcome]).inc();
}

fn is_public(shown: &Shown) -> bool {
    shown.ticket.key.player.is_none()
}
