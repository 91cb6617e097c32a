//! Answers every interaction: in time, and in words even when its work fails.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Either, select};
use prometheus::HistogramTimer;
use tokio::sync::SemaphorePermit;
use tokio::time::timeout_at;

use super::deferrals;
use super::drawing::{DrawnView, Ready, TOKEN_LIFE, draw};
use super::failure::Failure;
use super::markup::DISCORD;
use super::rest::ResponseKind;
use super::tracker::{Outcome, Report};
use crate::discord::message::{Payload, Screen};
use crate::discord::modal::Modal;
use crate::discord::monitor::METRICS;
use crate::discord::refusal::{HandlerError, Result};
use crate::discord::request::Request;
use crate::discord::screens::Variant;
use crate::discord::{Bot, permissions};
use crate::locale::say;
use crate::play::{self, Shown};
use crate::store::screens::Address;
use crate::store::{MessageId, SubjectKind};

/// Work that takes longer is deferred, well inside Discord's three seconds.
const DEFER_AFTER: Duration = Duration::from_millis(1200);
/// An upload that is not done by then gives way to a deferral, which can still arrive in time.
const UPLOAD_WITHIN: Duration = Duration::from_millis(2200);
/// A larger upload is deferred from the start.
const QUICK_UPLOAD: usize = 1 << 20;
const PROGRESS_EVERY: Duration = Duration::from_millis(1500);

#[expect(clippy::large_enum_variant, reason = "the large one is the usual one")]
pub enum Answer {
    /// A view, whose message is kept up to date from then on.
    View(Shown, Variant),
    /// A private message, in place of the one whose button was pressed.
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
        Self::View(shown, Variant::Plain)
    }
}

pub type Sent = std::result::Result<(), Failure>;

/// Held until Discord has taken an interaction's first response.
pub struct Unanswered<'a> {
    _slot: SemaphorePermit<'a>,
    _timer: HistogramTimer,
}

impl<'a> Unanswered<'a> {
    /// `None` when there is no room for even an answer of "busy".
    pub async fn reserve(bot: &'a Bot, request: &Request) -> Option<Self> {
        let timer = METRICS.answer_seconds.start_timer();
        let slot = bot.admission.reserve_answer(request.id).await;
        if slot.is_none() {
            count("dropped");
        }
        Some(Self { _slot: slot?, _timer: timer })
    }
}

/// Runs an interaction's work and sends its answer.
///
/// Its steps are boxed, so that each of a thousand queued interactions does not hold room for them all.
pub async fn answer(bot: &Bot, request: &Request, work: BoxFuture<'_, Result<Answer>>) {
    let Some(unanswered) = Unanswered::reserve(bot, request).await else { return };
    let mut ready = pin!(admit_work(bot, request, work));
    let sent = match timeout_at(request.arrived + DEFER_AFTER, &mut ready).await {
        Ok(None) => Ok(()),
        Ok(Some(ready)) => send(bot, request, ready, unanswered).boxed().await,
        Err(_) => answer_late(bot, request, ready, unanswered).boxed().await,
    };
    log_failure(sent);
}

pub fn log_failure(sent: Sent) {
    if let Err(failure) = sent {
        METRICS.errors.with_label_values(&["answer"]).inc();
        tracing::warn!(%failure, "an answer did not reach Discord");
    }
}

async fn admit_work(bot: &Bot, request: &Request, work: BoxFuture<'_, Result<Answer>>) -> Option<Ready> {
    let work = run_work(bot, request, work).boxed();
    bot.admission.run(request.id, request.user, &request.reporter, work).await.unwrap_or_else(|refusal| {
        count("busy");
        Some(Ready::text(&request.locale().explain("refusal", &refusal, DISCORD)))
    })
}

/// Does the work, and puts any failure in words. `None` for an interaction that was answered before.
async fn run_work(bot: &Bot, request: &Request, work: BoxFuture<'_, Result<Answer>>) -> Option<Ready> {
    let work = async {
        request.find_scope(&bot.play).boxed().await?;
        draw(bot, request, work.await?).boxed().await
    };
    match AssertUnwindSafe(work).catch_unwind().await {
        Ok(Ok(ready)) => {
            count("done");
            return Some(ready);
        }
        Ok(Err(HandlerError::Play(play::Error::Replayed))) => return None,
        Ok(Err(error)) => match error.explain(request.locale()) {
            Some(_) if matches!(bot.play.requests.record_refused(request.id).boxed().await, Ok(false)) => {
                return None;
            }
            Some(explanation) => {
                count("refused");
                return Some(Ready::text(&explanation));
            }
            None => tracing::error!(%error, "an interaction failed"),
        },
        Err(_panic) => {}
    }
    count("failed");
    METRICS.errors.with_label_values(&["interaction"]).inc();
    Some(Ready::text(&say!(request.locale(), "fault")))
}

async fn send(bot: &Bot, request: &Request, ready: Ready, unanswered: Unanswered<'_>) -> Sent {
    let response = respond(bot, request, ready.kind, &ready.payload);
    let in_time = match ready.payload.file_bytes() {
        0 => Some(response.await),
        1..=QUICK_UPLOAD => timeout_at(request.arrived + UPLOAD_WITHIN, response).await.ok(),
        _ => {
            drop(response);
            None
        }
    };
    let sent = match in_time {
        Some(sent) => sent,
        None => match send_deferral(bot, request).await {
            Ok(()) => {
                drop(unanswered);
                return send_late(bot, request, ready).await;
            }
            // The upload arrived after all.
            Err(failure) if failure.is_answered() => Ok(()),
            failed => failed,
        },
    };
    drop(unanswered);
    let starts_a_game = ready.is_public_view() && sent.is_ok();
    // A public message outlasts its token, and is then edited by its id.
    let message = if starts_a_game { bot.rest.original(&request.token).await.ok() } else { None };
    track(bot, request, ready.drawn, &sent, message, ready.kind == ResponseKind::Message).await;
    match permissions::warning(request).filter(|_| starts_a_game) {
        Some(warning) => {
            bot.rest.follow_up(&request.token, Payload::text(&warning).private()).await.map(drop)
        }
        None => sent,
    }
}

pub async fn respond(bot: &Bot, request: &Request, kind: ResponseKind, payload: &Payload) -> Sent {
    bot.rest.respond(request.id, &request.token, kind, payload, request.arrived).await
}

async fn send_deferral(bot: &Bot, request: &Request) -> Sent {
    match request.screen {
        Some(_) => respond(bot, request, ResponseKind::DeferredUpdate, &Payload::default()).await,
        None => respond(bot, request, ResponseKind::DeferredMessage, &Payload::private_deferral()).await,
    }
}

async fn answer_late(
    bot: &Bot,
    request: &Request,
    ready: impl Future<Output = Option<Ready>> + Send,
    unanswered: Unanswered<'_>,
) -> Sent {
    // The work goes on meanwhile, as it may hold a transaction.
    let (finished, done) = tokio::sync::oneshot::channel::<()>();
    let deferred = async {
        send_deferral(bot, request).await?;
        drop(unanswered);
        show_progress(bot, request, done).await;
        Sent::Ok(())
    };
    let late = async {
        let (ready, deferred) = tokio::join!(ready.inspect(|_| drop(finished)), deferred);
        // A replay of this interaction may have deferred it, and has nothing to say itself.
        deferred.or_else(|failure| if failure.is_answered() { Ok(()) } else { Err(failure) })?;
        let Some(ready) = ready else { return Ok(false) };
        send_late(bot, request, ready).await.map(|()| true)
    };
    // A deferred message shows a spinner until it is answered. A deferred update shows nothing.
    let shows_spinner = request.screen.is_none();
    let has_answered = tokio::select! {
        late = late => late?,
        never = deferrals::keep_renewing(bot, request), if shows_spinner => match never {},
    };
    if has_answered && shows_spinner {
        // If this fails, the deferral is found to be answered when its lease ends.
        _ = deferrals::remove(bot, &request.token).await;
    }
    Ok(())
}

/// Tells how far slow work is, until it is `done`.
async fn show_progress(bot: &Bot, request: &Request, mut done: tokio::sync::oneshot::Receiver<()>) {
    let mut shown = None;
    while let Either::Left(_) = select(pin!(tokio::time::sleep(PROGRESS_EVERY)), &mut done).await {
        if let Some(step) = request.reporter.last_step().filter(|&step| shown != Some(step)) {
            let progress = Payload::text(&request.locale().explain("progress", &step, DISCORD));
            // Losing a note of progress must not lose the answer.
            _ = bot.rest.edit_original(&request.token, progress).await;
            shown = Some(step);
        }
    }
}

async fn send_late(bot: &Bot, request: &Request, ready: Ready) -> Sent {
    if ready.is_public_view() && request.place.server().is_none() {
        return follow_up_in_public(bot, request, ready).await;
    }
    // A deferred answer is private and can open no modal. The outbox posts a public view that no answer drew.
    let Ready { kind, mut payload, drawn } = match ready.kind {
        ResponseKind::Modal => Ready::text(&say!(request.locale(), "slow-modal")),
        _ if ready.is_public_view() => {
            Ready::text(&permissions::warning(request).unwrap_or_else(|| say!(request.locale(), "slow-post")))
        }
        _ => ready,
    };
    let (rest, token, expiry) = (&bot.rest, &request.token, request.arrived + TOKEN_LIFE);
    if request.screen.is_some() && kind != ResponseKind::Update && drawn.is_none() {
        return rest
            .retry(expiry, Failure::asks_for_retry, || rest.follow_up(token, payload.clone()))
            .await
            .map(drop);
    }
    payload.json.as_object_mut().map(|fields| fields.remove("flags"));
    let sent = rest
        .retry(expiry, Failure::is_temporary, || rest.edit_original(token, payload.clone()))
        .await
        .map(drop);
    track(bot, request, drawn, &sent, None, request.screen.is_none()).await;
    sent
}

/// Posts a late view where the outbox cannot post.
async fn follow_up_in_public(bot: &Bot, request: &Request, ready: Ready) -> Sent {
    if request.screen.is_none() {
        // Or the follow-up would take the place of the deferred answer, which is private.
        bot.rest.edit_original(&request.token, Payload::text(&say!(request.locale(), "slow-post"))).await?;
    }
    let posted = bot.rest.follow_up(&request.token, ready.payload).await;
    let (message, sent) = (posted.as_ref().ok().copied(), posted.map(drop));
    track(bot, request, ready.drawn, &sent, message, true).await;
    sent
}

/// Tells the tracker what became of a view, and deletes the messages that its answer has made needless.
async fn track(
    bot: &Bot,
    request: &Request,
    drawn: Option<DrawnView>,
    sent: &Sent,
    message: Option<MessageId>,
    is_new_message: bool,
) {
    let Some(DrawnView { key, revision, address, has_old_picture, is_first }) = drawn else { return };
    let outcome = match sent {
        Ok(()) if has_old_picture => Outcome::AnsweredWithOldPicture(address),
        Ok(()) => Outcome::Answered(Address { message, ..address }),
        Err(_) => Outcome::AnswerLost(address.interaction),
    };
    let old = bot.tracker.report(Report { key, revision, outcome }).await;
    if let Some(player) = key.viewer.filter(|_| is_first && sent.is_ok())
        && matches!(bot.play.preferences.inform(player).await, Ok(true))
    {
        let note = Payload::text(&say!(request.locale(), "privacy-first-game")).private();
        log_failure(bot.rest.follow_up(&request.token, note).await.map(drop));
    }
    let Some(old) = old else { return };
    if is_new_message && (key.viewer.is_some() || key.subject.kind == SubjectKind::Contest) {
        delete(bot, &old, key.viewer.is_none()).await;
    }
    delete_nudge(bot, &old).await;
}

/// Deletes a screen's message. What a failure leaves behind still works.
pub async fn delete(bot: &Bot, screen: &Address, is_public: bool) {
    if let Some(token) = screen.token.as_ref().filter(|token| token.expires > bot.play.clock.now()) {
        _ = bot.rest.delete_original(&token.secret).await;
    } else if let Some(message) = screen.message.filter(|_| is_public && screen.venue.is_in_server()) {
        _ = bot.rest.delete(screen.venue.channel, message).await;
    }
}

pub async fn delete_nudge(bot: &Bot, screen: &Address) {
    if let Some(nudge) = screen.nudge {
        _ = bot.rest.delete(screen.venue.channel, nudge).await;
    }
}

pub fn count(outcome: &str) {
    METRICS.interactions.with_label_values(&[outcome]).inc();
}
