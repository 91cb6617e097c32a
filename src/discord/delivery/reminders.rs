//! Tells players who asked for it, by DM, that their lesson is due.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::discord::{Bot, screens};
use crate::locale::Locale;
use crate::play::Result;
use crate::play::preferences::Reminder;
use crate::store::Id;

const POLL: Duration = Duration::from_secs(1);

pub async fn run(bot: Arc<Bot>, stop: CancellationToken) {
    let mut pause = POLL;
    while stop.run_until_cancelled(tokio::time::sleep(pause)).await.is_some() {
        pause = POLL;
        if let Err(error) = send_due(&bot).await {
            tracing::error!(%error, "reminders could not be read");
            pause = 30 * POLL;
        }
    }
}

/// A reminder that fails is not tried again, as tomorrow brings another.
async fn send_due(bot: &Bot) -> Result<()> {
    for Reminder { channel, language } in bot.play.preferences.take_reminders().await? {
        let locale = Locale::new(&language);
        let payload = screens::preferences::reminder(locale).payload(locale, None).await?;
        if let Err(failure) = bot.rest.post(channel, &Id::random().to_string(), payload).await {
            tracing::warn!(%failure, "a reminder did not reach its player");
        }
    }
    Ok(())
}
