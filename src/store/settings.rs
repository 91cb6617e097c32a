//! What a server, or one of its channels, has chosen.

use std::str::FromStr;

use super::{ChannelId, Db, Result, ServerId, Venue, query};

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Lexicon,
    TimeZone,
    WordLimit,
}

impl Db {
    /// The channel's value, or else the server's.
    pub async fn setting<T: FromStr>(&mut self, venue: Venue, setting: Setting) -> Result<Option<T>> {
        let select = query(
            "SELECT value FROM settings WHERE server_id = $1 AND channel_id IN (0, $2) AND name = $3
             ORDER BY channel_id DESC",
        );
        let select = select.bind(venue.server).bind(venue.channel).bind(<&str>::from(setting));
        Ok(select.value::<String>("value", self).await?.and_then(|value| value.parse().ok()))
    }

    pub async fn set_setting(
        &mut self,
        server: ServerId,
        channel: Option<ChannelId>,
        setting: Setting,
        value: &str,
    ) -> Result<()> {
        let upsert = query(
            "INSERT INTO settings (server_id, channel_id, name, value) VALUES ($1, $2, $3, $4)
             ON CONFLICT (server_id, channel_id, name) DO UPDATE SET value = $4",
        );
        let channel = channel.unwrap_or(ChannelId(0));
        upsert.bind(server).bind(channel).bind(<&str>::from(setting)).bind(value).run(self).await.map(drop)
    }
}
