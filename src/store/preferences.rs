//! What a player has chosen for themself, wherever they play.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{ChannelId, Id, Reader, Result, Row, Transaction, sql};

#[derive(Clone, Debug, Default)]
pub struct Preferences {
    pub text_only: bool,
    /// `None` follows their latest server's.
    pub time_zone: Option<TimeZone>,
    /// The language of what is sent to `dm_channel`.
    pub language: String,
    pub dm_channel: Option<ChannelId>,
    pub dm_moves: bool,
    /// When to look next whether their lesson is due, if they want to be told.
    pub next_reminder: Option<Timestamp>,
    /// Whether they have yet to be shown the privacy note.
    pub is_new: bool,
}

pub async fn load(db: &mut Reader, player: Id) -> Result<Preferences> {
    let read = |row: &Row| {
        let flag = |column| row.get::<Option<bool>>(column).map(Option::unwrap_or_default);
        Ok(Preferences {
            text_only: flag("text_only")?,
            time_zone: row.get::<Option<String>>("time_zone")?.and_then(|name| TimeZone::get(&name).ok()),
            language: row.get::<Option<_>>("language")?.unwrap_or_default(),
            dm_channel: row.get("dm_channel_id")?,
            dm_moves: flag("dm_moves")?,
            next_reminder: row.get("reminder_at")?,
            is_new: !flag("informed")?,
        })
    };
    let select = sql!(
        "SELECT informed, p.* FROM players LEFT JOIN preferences p ON p.player_id = id WHERE id = $1",
        player
    );
    Ok(select.find(db, read).await?.unwrap_or_default())
}

pub async fn save(tx: &mut Transaction, player: Id, own: &Preferences) -> Result<()> {
    let upsert = sql!(
        "INSERT INTO preferences (player_id, text_only, time_zone, language, dm_channel_id, dm_moves, reminder_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player_id) DO UPDATE
         SET text_only = $2, time_zone = $3, language = $4, dm_channel_id = $5, dm_moves = $6, reminder_at = $7",
        player, own.text_only, own.time_zone.as_ref().and_then(TimeZone::iana_name), &own.language, own.dm_channel,
        own.dm_moves, own.next_reminder,
    );
    upsert.run(tx).await
}

/// Notes that a player has been shown the privacy note, and tells whether that is new.
pub async fn inform(tx: &mut Transaction, player: Id) -> Result<bool> {
    sql!("UPDATE players SET informed = 1 WHERE id = $1 AND informed = 0", player).changes_a_row(tx).await
}

/// A few of the players whose time for a reminder has come.
pub async fn due_reminders(db: &mut Reader, now: Timestamp) -> Result<Vec<Id>> {
    sql!("SELECT player_id FROM preferences WHERE reminder_at <= $1 ORDER BY reminder_at LIMIT 10", now)
        .column("player_id", db)
        .await
}
