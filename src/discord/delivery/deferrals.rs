//! Sees to it that no answer is left "thinking" by a process that died.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use jiff::SignedDuration;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::discord::Bot;
use crate::discord::message::Payload;
use crate::discord::request::Request;
use crate::locale::{Locale, say};
use crate::store::Result;
use crate::store::deferrals::{self, Deferral};

/// A deferral that is not renewed for this long counts as abandoned.
const LEASE: SignedDuration = SignedDuration::from_secs(10);
const RENEW_EVERY: Duration = Duration::from_secs(4);
const POLL: Duration = Duration::from_secs(1);

/// Keeps noting that this process is at work on an answer, for as long as it is polled.
pub async fn keep_renewing(bot: &Bot, request: &Request) -> Infallible {
    let deferral = Deferral { token: request.token.clone(), locale: request.locale().language().to_owned() };
    loop {
        // A database that fails here must not keep the answer back.
        _ = renew(bot, &deferral).await;
        sleep(RENEW_EVERY).await;
    }
}

async fn renew(bot: &Bot, deferral: &Deferral) -> Result<()> {
    let mut tx = bot.play.store.write().await?;
    deferrals::save(&mut tx, deferral, bot.play.clock.now() + LEASE).await?;
    tx.commit().await
}

pub async fn remove(bot: &Bot, token: &str) -> Result<()> {
    let mut tx = bot.play.store.write().await?;
    deferrals::remove(&mut tx, token).await?;
    tx.commit().await
}

pub async fn run(bot: Arc<Bot>, stop: CancellationToken) {
    let watch = async {
        loop {
            sleep(POLL).await;
            if let Err(error) = end_abandoned(&bot).await {
                tracing::error!(%error, "deferred answers could not be checked");
            }
        }
    };
    stop.run_until_cancelled(watch).await;
}

/// Each gets one try, since nothing but a spinner is at stake.
async fn end_abandoned(bot: &Bot) -> Result<()> {
    loop {
        let overdue = deferrals::overdue(&mut bot.play.store.read().await?, bot.play.clock.now()).await?;
        let Some(Deferral { token, locale }) = overdue else { return Ok(()) };
        if bot.rest.is_thinking(&token).await.unwrap_or(false) {
            _ = bot
                .rest
                .edit_original(&token, Payload::text(&say!(Locale::new(&locale), "interrupted")))
                .await;
        }
        remove(bot, &token).await?;
    }
}
