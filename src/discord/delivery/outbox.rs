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
use crate::discord::message::Screen;
use crate::discord::monitor::METRICS;
use crate::discord::screens::{self, Variant};
use crate::discord::{Bot, touch};
use crate::locale::Locale;
use crate::play::{self, Shown, View};
use crate::store::preferences::Preferences;
use crate::store::screens::Address;
use crate::store::{MessageId, ViewKey};

const POLL: Duration = Duration::from_millis(250);
/// The least time between two looks at the outbox, since nearly every move wakes it.
const MIN_INTERVAL: Duration = Duration::from_millis(30);
const SWEEP_EVERY: SignedDuration = SignedDuration::from_mins(10);
const PARALLEL: usize = 16;
/// How many one look takes while answers are piling up, as when a whole channel's rounds end at once.
const WHEN_CROWDED: usize = 2;
/// Tries that wait 2, 4, … seconds. After the last, the screen waits for its next change.
const TRIES: u32 = 6;
/// Stands before the name of a move that its player was told of by DM.
const BY_DM: &str = "dm:";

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
    match key.viewer {
        Some(player) => show_private(bot, *key, view, address, &bot.play.preferences.of(player).await?).await,
        None => show_public(bot, *key, view, address).await,
    }
}

/// Edits a screen through its token, and tells whether it could. Without a `message`, it is the token's own answer.
async fn edit_by_token(
    bot: &Bot,
    screen: Screen,
    message: Option<MessageId>,
    address: &mut Address,
) -> Result<bool, Error> {
    let Some(token) = address.token.clone().filter(|token| token.expires > bot.play.clock.now()) else {
        return Ok(false);
    };
    let (picture, showing) = (screen.picture_name(), address.picture.take());
    let payload = screen.payload(Locale::new(&address.locale), showing.as_deref()).await?;
    let edited = match message {
        Some(message) => bot.rest.edit_by_token(&token.secret, message, payload).await,
        None => bot.rest.edit_original(&token.secret, payload).await,
    };
    match edited {
        Ok(message) => (address.message, address.picture) = (Some(message), picture),
        Err(failure) if failure.is_expired_token() || failure.is_deleted_message() => address.token = None,
        Err(failure) => return Err(failure.into()),
    }
    Ok(address.token.is_some())
}

async fn show_public(bot: &Bot, key: ViewKey, view: &View, address: &mut Address) -> Result<(), Error> {
    let (locale, channel) = (public_locale(&bot.play, address.venue, None).await?, address.venue.channel);
    locale.language().clone_into(&mut address.locale);
    let mut screen =
        touch::add_to_view(bot, screens::draw(view, &Variant::Plain, locale), key, view, address);
    let is_away = !address.venue.is_in_server();
    // Outside the bot's servers only a token reaches a message, and that may be one of its follow-ups.
    if edit_by_token(bot, screen.clone(), address.message.filter(|_| is_away), address).await? || is_away {
        return Ok(());
    }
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

async fn show_private(
    bot: &Bot,
    key: ViewKey,
    view: &View,
    address: &mut Address,
    own: &Preferences,
) -> Result<(), Error> {
    let locale = Locale::new(&address.locale);
    let screen = screens::draw(view, &Variant::Cards(address.card), locale);
    let screen = if own.text_only { screens::without_picture(screen, locale) } else { screen };
    let screen = touch::add_to_view(bot, screen, key, view, address);
    let reached = edit_by_token(bot, screen, None, address).await?;
    let (mut awaited, channel) = (nudges::awaited(view), address.venue.channel);
    let by_dm = awaited.as_ref().map(|step| format!("{BY_DM}{step}"));
    if awaited == address.nudged_for && (reached || address.nudge.is_some())
        || by_dm.is_some() && by_dm == address.nudged_for
    {
        return Ok(());
    }
    let (stale, mut nudge) = (address.nudge, None);
    if let Some(nonce) =
        awaited.as_deref().filter(|_| !reached || nudges::is_slow(view)).map(|step| nonce(key, step))
    {
        if nudge_by_dm(bot, view, &nonce, own).await? {
            awaited = by_dm;
        } else if address.venue.is_in_server() {
            let locale = public_locale(&bot.play, address.venue, None).await?;
            nudge = Some(
                bot.rest
                    .post(channel, &nonce, screens::nudge(view, locale).payload(locale, None).await?)
                    .await?,
            );
        }
    }
    (address.nudge, address.nudged_for) = (nudge, awaited);
    if let Some(stale) = stale.filter(|&stale| Some(stale) != address.nudge) {
        // A failure does no harm, since a nudge that is left behind still has a working button.
        _ = bot.rest.delete(channel, stale).await;
    }
    Ok(())
}

/// Tells whether the player wants DMs, and takes them.
async fn nudge_by_dm(bot: &Bot, view: &View, nonce: &str, own: &Preferences) -> Result<bool, Error> {
    let Some(channel) = own.dm_channel.filter(|_| own.dm_moves) else { return Ok(false) };
    let locale = Locale::new(&own.language);
    match bot.rest.post(channel, nonce, screens::nudge(view, locale).payload(locale, None).await?).await {
        Err(failure) if !failure.is_temporary() => Ok(false),
        posted => Ok(posted.map(|_| true)?),
    }
}

fn nonce(key: ViewKey, purpose: &str) -> String {
    let mut hasher = DefaultHasher::new();
    (key.subject.id, key.viewer, purpose).hash(&mut hasher);
    format!("{:x}", hasher.finish())
}
