//! Sees to it that no answer is left "thinking" by a process that died.

use std::sync::Arc;
use std::time::Duration;

use jiff::SignedDuration;
use tokio_util::sync::CancellationToken;

use super::Bot;
use super::message::Payload;
use super::request::Request;
use crate::locale::{Locale, say};
use crate::store::Result;
use crate::store::deferrals::Deferral;

const LEASE: SignedDuration = SignedDuration::from_secs(10);
const POLL: Duration = Duration::from_secs(1);

/// Notes that this process is still at work on an answer.
pub async fn hold(bot: &Bot, request: &Request) -> Result<()> {
    let deferral = Deferral { token: request.token.clone(), locale: request.locale().language().to_owned() };
    bot.play.store.write_once().await?.defer(&deferral, bot.play.clock.now() + LEASE).await
}

pub async fn run(bot: Arc<Bot>, stop: CancellationToken) {
    let watch = async {
        loop {
            tokio::time::sleep(POLL).await;
            if let Err(error) = sweep(&bot).await {
                tracing::error!(%error, "deferred answers could not be checked");
            }
        }
    };
    stop.run_until_cancelled(watch).await;
}

/// Each gets one try, since nothing but a spinner is at stake.
async fn sweep(bot: &Bot) -> Result<()> {
    loop {
        let due = bot.play.store.read().await?.due_deferral(bot.play.clock.now()).await?;
        let Some(deferral) = due else { return Ok(()) };
        if bot.rest.is_thinking(&deferral.token).await.unwrap_or(false) {
            let text = say!(Locale::new(&deferral.locale), "interrupted");
            _ = bot.rest.edit_original(&deferral.token, Payload::text(&text)).await;
        }
        bot.play.store.write_once().await?.forget_deferral(&deferral).await?;
    }
}
