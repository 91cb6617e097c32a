//! Discord's markup: mentions, links and times, and users' text that must not become any of them.

use jiff::Timestamp;

use crate::locale::Medium;
use crate::store::UserId;
use crate::wording::markup::escape;

pub const DISCORD: Medium = Medium { escape, option_prefix: "", channel: channel_mention };

pub fn channel_mention(channel: u64) -> String {
    format!("<#{channel}>")
}

pub fn role_mention(role: u64) -> String {
    format!("<@&{role}>")
}

pub fn mention(user: Option<UserId>) -> String {
    user.map_or_else(|| "?".to_owned(), |user| format!("<@{user}>"))
}

/// Users' text, as a link if there is a sound one.
pub fn link(text: &str, url: Option<&str>) -> String {
    let url = url.and_then(|url| reqwest::Url::parse(url).ok());
    url.map_or_else(|| escape(text), |url| format!("[{}](<{url}>)", escape(text)))
}

/// A time that ticks in the reader's client.
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

/// A time in the reader's own time zone.
pub fn date_and_time(time: Timestamp) -> String {
    format!("<t:{}:F>", time.as_second())
}
