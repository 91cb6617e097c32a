//! Discord's markup: mentions, links and times, and users' text that must not become any of them.

use jiff::Timestamp;

use crate::locale::Medium;
use crate::store::UserId;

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

/// Users' text, made to stay text in the middle of a line.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | ':' => {
                escaped.extend(['\\', c])
            }
            '@' => escaped.push_str("@\u{200b}"),
            _ if c.is_control() => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_mentions_and_links_stay_text() {
        assert_eq!(
            escape("**a**\n<@1> [b](https://c)"),
            "\\*\\*a\\*\\* \\<@\u{200b}1\\> \\[b\\](https\\://c)"
        );
    }
}
