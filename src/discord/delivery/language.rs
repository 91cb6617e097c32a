//! The language of messages that a whole channel reads.

use crate::locale::Locale;
use crate::play::{Play, Result};
use crate::store::{Venue, settings};

/// `reported` is the server's language according to an interaction. It is kept, since the outbox has none to ask.
pub async fn public_locale(play: &Play, venue: Venue, reported: Option<&str>) -> Result<Locale> {
    let known = play.settings.at(venue).await?;
    if let Some(reported) = reported.filter(|&reported| known.reported_language.as_deref() != Some(reported))
    {
        let mut tx = play.store.write().await?;
        settings::save_reported_language(&mut tx, venue.scope, reported).await?;
        tx.commit().await?;
    }
    Ok(Locale::new(
        known.language.as_deref().or(reported).or(known.reported_language.as_deref()).unwrap_or_default(),
    ))
}
