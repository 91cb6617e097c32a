//! What a server, or one of its channels, has chosen.

use std::str::FromStr;

use super::{ChannelId, Db, Result, ServerId, Venue, query};

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    /// Ids between spaces. None means all.
    Channels,
    Language,
    /// The server's language as Discord last gave it, for when it has chosen none.
    DiscordLanguage,
    TimeZone,
    Lexicon,
    Deck,
    Pace,
    WordLimit,
    Locks,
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

    /// The value that is set for exactly this channel, or for the server.
    pub async fn own_setting(
        &mut self,
        server: ServerId,
        channel: Option<ChannelId>,
        setting: Setting,
    ) -> Result<Option<String>> {
        let select =
            query("SELECT value FROM settings WHERE server_id = $1 AND channel_id = $2 AND name = $3");
        select
            .bind(server)
            .bind(channel.unwrap_or(ChannelId(0)))
            .bind(<&str>::from(setting))
            .value("value", self)
            .await
    }

    pub async fn clear_setting(
        &mut self,
        server: ServerId,
        channel: Option<ChannelId>,
        setting: Setting,
    ) -> Result<()> {
        let delete = query("DELETE FROM settings WHERE server_id = $1 AND channel_id = $2 AND name = $3");
        delete
            .bind(server)
            .bind(channel.unwrap_or(ChannelId(0)))
            .bind(<&str>::from(setting))
            .run(self)
            .await
            .map(drop)
    }

    /// Drops each choice of something that is gone, wherever in the server it was made.
    pub async fn unchoose(&mut self, server: ServerId, setting: Setting, value: &str) -> Result<()> {
        let delete = query("DELETE FROM settings WHERE server_id = $1 AND name = $2 AND value = $3");
        delete.bind(server).bind(<&str>::from(setting)).bind(value).run(self).await.map(drop)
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
