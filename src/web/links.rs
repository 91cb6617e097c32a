//! Links to the page. Each holds a signed key, which lets one player into a game for some hours.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hmac::{Hmac, KeyInit, Mac};
use jiff::{SignedDuration, Timestamp};
use reqwest::Url;
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use crate::locale::Locale;
use crate::play::{self, Play};
use crate::store::{ChannelId, Id, RequestId, Subject, Venue, ViewKey, secrets};

const LIFE: SignedDuration = SignedDuration::from_hours(12);
const SIGNATURE_BYTES: usize = 16;

/// Where players reach the page. Its path ends in a slash, since the page names its files from there.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

#[derive(Debug, thiserror::Error)]
#[error(
    "give a URL such as https://play.example.org, of up to {} characters, with no user, ? or #",
    PublicUrl::MAX_CHARS
)]
pub struct NotAPublicUrl;

impl PublicUrl {
    /// Leaves room for the key in the 512 characters of a button's link.
    const MAX_CHARS: usize = 200;

    pub(super) fn path(&self) -> &str {
        self.0.path()
    }

    pub(super) fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }
}

impl FromStr for PublicUrl {
    type Err = NotAPublicUrl;

    fn from_str(text: &str) -> Result<Self, NotAPublicUrl> {
        let url = Url::parse(&format!("{}/", text.trim_end_matches('/'))).map_err(|_| NotAPublicUrl)?;
        let is_plain = url.as_str() == url.origin().ascii_serialization() + url.path();
        let is_routable = url.path().split('/').all(|part| !part.starts_with([':', '*']));
        let fits = matches!(url.scheme(), "http" | "https") && url.as_str().len() <= Self::MAX_CHARS;
        if is_plain && is_routable && fits { Ok(Self(url)) } else { Err(NotAPublicUrl) }
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Player,
    /// Sees the ranks, and makes no move.
    Projector,
}

/// Whom a link lets in, to what, and from where they play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub player: Id,
    pub role: Role,
    pub subject: Subject,
    pub venue: Venue,
    pub parent: Option<ChannelId>,
}

impl Seat {
    pub(super) fn view_key(self) -> ViewKey {
        ViewKey { subject: self.subject, viewer: (self.role == Role::Player).then_some(self.player) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Key {
    pub seat: Seat,
    pub language: String,
    pub expires: Timestamp,
}

#[derive(Clone)]
pub struct Links {
    pub(super) url: Arc<PublicUrl>,
    signer: Hmac<Sha256>,
}

impl Links {
    pub async fn open(play: &Play, url: PublicUrl) -> play::Result<Self> {
        let mut tx = play.store.write().await?;
        let secret = secrets::get_or_add(&mut tx, "links").await?;
        tx.commit().await?;
        Ok(Self::new(url, &secret))
    }

    fn new(url: PublicUrl, secret: &str) -> Self {
        Self { url: url.into(), signer: Hmac::new_from_slice(secret.as_bytes()).expect("any length will do") }
    }

    /// The key is the fragment, which a browser sends to no server.
    pub fn url(&self, seat: Seat, locale: Locale, now: Timestamp) -> String {
        let expires = Timestamp::from_second((now + LIFE).as_second()).unwrap_or(now);
        format!("{}#{}", self.url, self.sign(&Key { seat, language: locale.language().to_owned(), expires }))
    }

    pub(super) fn sign(&self, key: &Key) -> String {
        let content = postcard::to_stdvec(key).expect("it is plain data");
        let signature = self.digest(b"key", &content).finalize().into_bytes();
        URL_SAFE_NO_PAD.encode([&signature[..SIGNATURE_BYTES], &content].concat())
    }

    /// `None` unless this bot signed it. It may have expired.
    pub(super) fn read(&self, text: &str) -> Option<Key> {
        let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
        let (signature, content) = bytes.split_at_checked(SIGNATURE_BYTES)?;
        self.digest(b"key", content).verify_truncated_left(signature).ok()?;
        postcard::from_bytes(content).ok()
    }

    /// The same each time that a page sends one move. No page can aim it at another's request.
    pub(super) fn request(&self, player: Id, made: Timestamp, number: u32) -> RequestId {
        let content =
            postcard::to_stdvec(&(player, made.as_millisecond(), number)).expect("it is plain data");
        let digest = self.digest(b"move", &content).finalize().into_bytes();
        RequestId::new(made, u64::from_le_bytes(std::array::from_fn(|place| digest[place])))
    }

    fn digest(&self, purpose: &[u8], content: &[u8]) -> Hmac<Sha256> {
        self.signer.clone().chain_update(purpose).chain_update(content)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Scope, ServerId, SubjectKind};

    #[test]
    fn a_key_with_any_bit_changed_or_another_secret_is_not_read() {
        let url: PublicUrl = format!("https://example.org/{}", "x".repeat(179)).parse().unwrap();
        let (links, channel) = (Links::new(url.clone(), "one"), ChannelId(u64::MAX));
        let seat = Seat {
            player: Id(u64::MAX),
            role: Role::Player,
            subject: Subject { kind: SubjectKind::Game, id: Id(u64::MAX) },
            venue: Venue { scope: Scope::Server(ServerId(u64::MAX)), channel },
            parent: Some(channel),
        };
        let link = links.url(seat, Locale::english(), Timestamp::UNIX_EPOCH);
        assert!(link.len() <= 512);
        let key = link.split_once('#').unwrap().1;
        assert_eq!(links.read(key).unwrap().seat, seat);
        assert_eq!(Links::new(url, "other").read(key), None);
        let bytes = URL_SAFE_NO_PAD.decode(key).unwrap();
        for bit in 0..8 * bytes.len() {
            let mut changed = bytes.clone();
            changed[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(links.read(&URL_SAFE_NO_PAD.encode(changed)), None);
            assert_eq!(links.read(&URL_SAFE_NO_PAD.encode(&bytes[..bit / 8])), None);
        }
    }

    #[test]
    fn a_public_url_is_a_folder_and_nothing_more() {
        let read = |text: &str| text.parse::<PublicUrl>().ok().map(|url| url.to_string());
        assert_eq!(read("https://Example.org:443").as_deref(), Some("https://example.org/"));
        assert_eq!(read("http://127.0.0.1:8080/play/").as_deref(), Some("http://127.0.0.1:8080/play/"));
        for wrong in [
            "example.org",
            "ftp://a.org",
            "https://a.org/?b",
            "https://a.org/#b",
            "https://me@a.org",
            "https://a.org/*",
        ] {
            assert_eq!(read(wrong), None, "{wrong}");
        }
    }
}
