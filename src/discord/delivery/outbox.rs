//! Brings out-of-date screens up to date, and nudges players whose screens are out of reach.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::failure::Failure;
use super::tracker::{Claim, Outcome, Report};
use super::{nudges, public_locale};
use crate::discord::Bot;
use crate::discord::monitor::METRICS;
use crate::discord::screens::{self, Variant};
use crate::locale::Locale;
use crate::play::{self, Shown, View};
use crate::store::ViewKey;
use crate::store::screens::Address;

const POLL: Duration = Duration::from_millis(250);
/// The least time between two looks at the outbox, since nearly every move wakes it.
const MIN_INTERVAL: Duration = Duration::from_millis(30);
const SWEEP_EVERY: SignedDuration = SignedDuration::from_mins(10);
const PARALLEL: usize = 16;
/// How many one look takes while answers are piling up, as when a whole channel's rounds end at once.
const WHEN_CROWDED: usize = 2;
/// Tries that wait 2, 4, … seconds. After the last, the screen waits for its next change.
const TRIES: u32 = 6;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Discord(#[from] Failure),
    #[error(transparent)]
    Play(#[from] play::Error),
}

pub async fn run(bot: Arc<Bot>, stop: CancellationToken) {
    tokio::join!(keep_delivering(&bot, &stop), stop.run_until_cancelled(keep_sweeping(&bot)));
}

async fn keep_sweeping(bot: &Bot) {
    let mut next = Timestamp::MIN;
    loop {
        tokio::time::sleep(4 * POLL).await;
        if bot.play.clock.now() >= next {
            next = bot.play.clock.now() + SWEEP_EVERY;
            if let Err(error) = bot.tracker.forget_old_screens().await {
                tracing::error!(%error, "old screens could not be deleted");
            }
        }
    }
}

async fn keep_delivering(bot: &Arc<Bot>, stop: &CancellationToken) {
    let (mut deliveries, mut changed) = (JoinSet::new(), bot.play.changes.watch());
    while !stop.is_cancelled() {
        match next_claims(bot, PARALLEL - deliveries.len()).await {
            Ok(claims) => deliveries.extend(claims.into_iter().map(|claim| deliver(bot.clone(), claim))),
            Err(error) => {
                tracing::error!(%error, "the outbox could not be read");
                stop.run_until_cancelled(tokio::time::sleep(8 * POLL)).await;
            }
        }
        tokio::time::sleep(MIN_INTERVAL).await;
        tokio::select! {
            _ = changed.changed() => {}
            () = tokio::time::sleep(POLL) => {}
            () = stop.cancelled() => {}
            Some(_) = deliveries.join_next() => {}
        }
        while deliveries.try_join_next().is_some() {}
    }
    while deliveries.join_next().await.is_some() {}
}

async fn next_claims(bot: &Bot, room: usize) -> play::Result<Vec<Claim>> {
    bot.tracker.follow_changes().await?;
    bot.tracker.claim(if bot.admission.is_crowded() { room.min(WHEN_CROWDED) } else { room }).await
}

async fn deliver(bot: Arc<Bot>, Claim { ticket, mut address }: Claim) {
    let (key, mut revision) = (ticket.key, None);
    let result = match bot.play.views.load(key).await {
        Ok(Some(shown)) => {
            revision = shown.revision;
            show(&bot, &shown, &mut address).await
        }
        Ok(None) => Ok(()),
        Err(error) => Err(error.into()),
    };
    let retry = wait_before_retry(result, &mut address).map(|wait| bot.play.clock.now() + wait);
    bot.tracker.report(Report { key, revision, outcome: Outcome::Released { ticket, address, retry } }).await;
}

/// Counts a failure, and says how long to wait if the drawing is to be tried again.
fn wait_before_retry(result: Result<(), Error>, address: &mut Address) -> Option<Duration> {
    let earlier = std::mem::take(&mut address.failures);
    let error = result.err()?;
    METRICS.errors.with_label_values(&["outbox"]).inc();
    if let Error::Discord(Failure::Limited(wait)) = error {
        address.failures = earlier;
        return Some(wait);
    }
    if earlier + 1 >= TRIES || matches!(&error, Error::Discord(failure) if !failure.is_temporary()) {
        tracing::warn!(%error, channel = %address.venue.channel, "gave up on a message; the game goes on");
        return None;
    }
    address.failures = earlier + 1;
    Some(Duration::from_secs(1 << address.failures))
}

async fn show(bot: &Bot, Shown { key, view, .. }: &Shown, address: &mut Address) -> Result<(), Error> {
    if key.viewer.is_some() {
        show_private(bot, *key, view, address).await
    } else {
        show_public(bot, *key, view, address).await
    }
}

/// Edits a screen through its token, and tells whether it could.
async fn edit_by_token(bot: &Bot, view: &View, address: &mut Address) -> Result<bool, Error> {
    let Some(token) = address.token.clone().filter(|token| token.expires > bot.play.clock.now()) else {
        return Ok(false);
    };
    let locale = Locale::new(&address.locale);
    let screen = screens::draw(view, &Variant::Plain, locale);
    let (picture, showing) = (screen.picture_name(), address.picture.take());
    match bot.rest.edit_original(&token.secret, screen.payload(locale, showing.as_deref()).await?).await {
        Ok(message) => (address.message, address.picture) = (Some(message), picture),
        Err(failure) if failure.is_expired_token() || failure.is_deleted_message() => address.token = None,
        Err(failure) => return Err(failure.into()),
    }
    Ok(address.token.is_some())
}

async fn show_public(bot: &Bot, key: ViewKey, view: &View, address: &mut Address) -> Result<(), Error> {
    let (locale, channel) = (public_locale(&bot.play, address.venue, None).await?, address.venue.channel);
    locale.language().clone_into(&mut address.locale);
    if edit_by_token(bot, view, address).await? {
        return Ok(());
    }
    let mut screen = screens::draw(view, &Variant::Plain, locale);
    let (picture, mut purpose) = (screen.picture_name(), "screen".to_owned());
    if let Some(message) = address.message {
        let payload = screen.clone().payload(locale, address.picture.take().as_deref()).await?;
        match bot.rest.edit(channel, message, payload).await {
            Err(failure) if failure.is_deleted_message() => {}
            edited => return Ok(edited.map(|_| address.picture = picture)?),
        }
        // The bot deletes a message itself when an answer has taken its place.
        if !bot.tracker.is_current(key, address).await? {
            return Ok(());
        }
        (screen, purpose) = (screen.without_pings(), format!("in place of {message}"));
    }
    address.message =
        Some(bot.rest.post(channel, &nonce(key, &purpose), screen.payload(locale, None).await?).await?);
    address.picture = picture;
    Ok(())
}

async fn show_private(bot: &Bot, key: ViewKey, view: &View, address: &mut Address) -> Result<(), Error> {
    let reached = edit_by_token(bot, view, address).await?;
    let (awaited, channel) = (nudges::awaited(view), address.venue.channel);
    if awaited == address.nudged_for && (reached || address.nudge.is_some()) {
        return Ok(());
    }
    let stale = address.nudge;
    if let Some(step) = awaited.as_deref().filter(|_| !reached || nudges::is_slow(view)) {
        let locale = public_locale(&bot.play, address.venue, None).await?;
        let payload = screens::nudge(view, locale).payload(locale, None).await?;
        address.nudge = Some(bot.rest.post(channel, &nonce(key, step), payload).await?);
    } else {
        address.nudge = None;
    }
    address.nudged_for = awaited;
    if let Some(stale) = stale.filter(|&stale| Some(stale) != address.nudge) {
        // A failure does no harm, since a nudge that is left behind still has a working button.
        _ = bot.rest.delete(channel, stale).await;
    }
    Ok(())
}

fn nonce(key: ViewKey, purpose: &str) -> String {
    let mut hasher = DefaultHasher::new();
    (key.subject.id, key.viewer, purpose).hash(&mut hasher);
    format!("{:x}", hasher.finish())
}
