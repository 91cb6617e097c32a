//! Brings out-of-date screens up to date, and nudges players whose screens are out of reach.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::Bot;
use super::monitor::METRICS;
use super::rest::Failure;
use super::screens::{self, Mode};
use crate::locale::Locale;
use crate::play::{self, Scene};
use crate::store::screens::{Address, Key, Ticket};

const POLL: Duration = Duration::from_millis(250);
/// The least time between two looks, since every move rings.
const BREATH: Duration = Duration::from_millis(30);
const PARALLEL: usize = 16;
/// How many one look takes while answers are piling up, as when a whole channel's rounds end at once.
const TRICKLE: usize = 2;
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
    let mut deliveries = JoinSet::new();
    while !stop.is_cancelled() {
        let room = PARALLEL - deliveries.len();
        match bot.play.claim(if bot.door.is_crowded() { room.min(TRICKLE) } else { room }).await {
            Ok(claimed) => {
                for (ticket, address) in claimed {
                    deliveries.spawn(deliver(bot.clone(), ticket, address));
                }
            }
            Err(error) => {
                tracing::error!(%error, "the outbox could not be read");
                stop.run_until_cancelled(tokio::time::sleep(8 * POLL)).await;
            }
        }
        tokio::time::sleep(BREATH).await;
        tokio::select! {
            () = bot.play.outdated() => {}
            () = tokio::time::sleep(POLL) => {}
            () = stop.cancelled() => {}
            Some(_) = deliveries.join_next() => {}
        }
        while deliveries.try_join_next().is_some() {}
    }
    while deliveries.join_next().await.is_some() {}
}

async fn deliver(bot: Arc<Bot>, ticket: Ticket, mut address: Address) {
    let result = match bot.play.scene(ticket.key).await {
        Ok(Some(scene)) if ticket.key.player.is_some() => {
            show_private(&bot, ticket.key, &mut address, &scene).await
        }
        Ok(Some(scene)) => show_public(&bot, ticket.key, &mut address, &scene).await,
        Ok(None) => Ok(()),
        Err(error) => Err(error.into()),
    };
    if result.is_err() {
        METRICS.errors.with_label_values(&["outbox"]).inc();
    }
    let failures = std::mem::take(&mut address.failures) + 1;
    let wait = match result {
        Ok(()) => None,
        Err(Error::Discord(Failure::Limited(wait))) => {
            address.failures = failures - 1;
            Some(wait)
        }
        Err(error)
            if failures >= TRIES || matches!(&error, Error::Discord(failure) if !failure.is_passing()) =>
        {
            tracing::warn!(%error, channel = %address.channel, "gave up on a message; the game goes on");
            None
        }
        Err(_) => {
            address.failures = failures;
            Some(Duration::from_secs(1 << failures))
        }
    };
    if let Err(error) = bot.play.release(ticket, &address, wait.map(|wait| bot.play.clock.now() + wait)).await
    {
        tracing::error!(%error, "a screen could not be released");
    }
}

/// Edits a screen through its token, and tells whether it could.
async fn edit_by_token(bot: &Bot, address: &mut Address, scene: &Scene) -> Result<bool, Error> {
    let Some(token) = address.token.clone().filter(|token| token.expires > bot.play.clock.now()) else {
        return Ok(false);
    };
    let locale = Locale::new(&address.locale);
    let screen = screens::draw(scene, &Mode::Plain, locale);
    let (picture, showing) = (screen.picture_name(), address.picture.take());
    match bot.rest.edit_original(&token.secret, screen.payload(locale, showing.as_deref()).await?).await {
        Ok(message) => (address.message, address.picture) = (Some(message), picture),
        Err(failure) if failure.is_expired_token() || failure.is_deleted_message() => address.token = None,
        Err(failure) => return Err(failure.into()),
    }
    Ok(address.token.is_some())
}

async fn show_public(bot: &Bot, key: Key, address: &mut Address, scene: &Scene) -> Result<(), Error> {
    let locale = bot.play.public_locale(address.server, None).await?;
    locale.language().clone_into(&mut address.locale);
    if edit_by_token(bot, address, scene).await? {
        return Ok(());
    }
    let screen = screens::draw(scene, &Mode::Plain, locale);
    let picture = screen.picture_name();
    let payload = screen.payload(locale, address.picture.take().as_deref()).await?;
    address.message = Some(match address.message {
        Some(message) => bot.rest.edit(address.channel, message, payload).await?,
        None => bot.rest.post(address.channel, &nonce(key, "screen"), payload).await?,
    });
    address.picture = picture;
    Ok(())
}

async fn show_private(bot: &Bot, key: Key, address: &mut Address, scene: &Scene) -> Result<(), Error> {
    let reached = edit_by_token(bot, address, scene).await?;
    let awaited = scene.awaited();
    if awaited == address.nudged_for && (reached || address.nudge.is_some()) {
        return Ok(());
    }
    let stale = address.nudge;
    if let Some(step) = awaited.as_deref().filter(|_| !reached || scene.is_leisurely()) {
        let locale = bot.play.public_locale(address.server, None).await?;
        let payload = screens::nudge(scene, locale).payload(locale, None).await?;
        address.nudge = Some(bot.rest.post(address.channel, &nonce(key, step), payload).await?);
    } else {
        address.nudge = None;
    }
    address.nudged_for = awaited;
    if let Some(stale) = stale.filter(|&stale| Some(stale) != address.nudge) {
        // One that is left behind still has a working button.
        _ = bot.rest.delete(address.channel, stale).await;
    }
    Ok(())
}

fn nonce(key: Key, purpose: &str) -> String {
    let mut hasher = DefaultHasher::new();
    (key.subject.id, key.player, purpose).hash(&mut hasher);
    format!("{:x}", hasher.finish())
}
