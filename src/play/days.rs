//! Where a day starts. A leaderboard follows its server's time zone, and a streak or a lesson its player's.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Result;
use crate::store::{Id, Reader, Venue, ledger, preferences, settings};

pub async fn venue_date(db: &mut Reader, venue: Venue, now: Timestamp) -> Result<Date> {
    Ok(settings::load(db, venue).await?.time_zone.to_datetime(now).date())
}

pub async fn player_date(db: &mut Reader, player: Id, venue: Venue, now: Timestamp) -> Result<Date> {
    Ok(player_zone(db, player, venue).await?.to_datetime(now).date())
}

/// The zone that a player has chosen, or else that of the server which they play in, or last played in.
pub async fn player_zone(db: &mut Reader, player: Id, venue: Venue) -> Result<TimeZone> {
    if let Some(own) = preferences::load(db, player).await?.time_zone {
        return Ok(own);
    }
    let latest = if venue.is_in_server() { None } else { ledger::latest_server(db, player).await? };
    Ok(settings::load(db, latest.map_or(venue, Venue::of_scope)).await?.time_zone)
}
