//! Sees to it that no answer is left "thinking" by a process that died.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::Bot;
use super::message::Payload;
use super::request::Request;
use crate::locale::{Locale, say};
use crate::play::Result;
use crate::store::deferrals::Deferral;

const RENEWAL: Duration = Duration::from_secs(4);
const POLL: Duration = Duration::from_secs(1);

/// Holds an answer for as long as it is polled. A database that fails here must not keep the answer back.
pub async fn hold(bot: &Bot, request: &Request) -> Infallible {
    loop {
        _ = bot.play.hold(&deferral(request)).await;
        sleep(RENEWAL).await;
    }
}

/// Spares the sweep a look at an answer that was given.
pub async fn let_go(bot: &Bot, request: &Request) {
    _ = bot.play.let_go(&deferral(request)).await;
}

fn deferral(request: &Request) -> Deferral {
    Deferral { token: request.token.clone(), locale: request.locale().language().to_owned() }
}

pub async fn run(bot: Arc<Bot>, stop: CancellationToken) {
    let watch = async {
        loop {
            sleep(POLL).await;
            if let Err(error) = sweep(&bot).await {
                tracing::error!(%error, "deferred answers could not be checked");
            }
        }
    };
    stop.run_until_cancelled(watch).await;
}

/// Each gets one try, since nothing but a spinner is at stake.
async fn sweep(bot: &Bot) -> Result<()> {
    while let Some(deferral) = bot.play.abandoned().await? {
        if bot.rest.is_thinking(&deferral.token).await.unwrap_or(false) {
            let text = say!(Locale::new(&deferral.locale), "interrupted");
            _ = bot.rest.edit_original(&deferral.token, Payload::text(&text)).await;
        }
        bot.play.let_go(&deferral).await?;
    }
    Ok(())
}
