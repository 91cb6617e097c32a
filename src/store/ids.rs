//! Keys: the bot's own, and those that a front brings.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

macro_rules! keys {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

keys! {
    /// A key of the bot's own.
    Id;
    ServerId;
    ChannelId;
    MessageId;
    /// The account that a player comes with.
    UserId;
    /// Tells a request from its replay. Later requests have higher ones.
    RequestId;
}

impl Id {
    /// Random, so that no database has to count and no button can be guessed.
    pub fn random() -> Self {
        Self(rand::random_range(1..1 << 63))
    }
}

/// The ids of every front count milliseconds as Discord's do, so that the oldest requests have the lowest.
impl RequestId {
    const EPOCH: i64 = 1_420_070_400_000;
    const LOW_BITS: u32 = 22;

    /// `distinction` tells it from others of the same millisecond.
    pub fn new(time: Timestamp, distinction: u64) -> Self {
        Self(
            ((time.as_millisecond() - Self::EPOCH) as u64) << Self::LOW_BITS
                | (distinction % (1 << Self::LOW_BITS)),
        )
    }

    pub fn time(self) -> Option<Timestamp> {
        Timestamp::from_millisecond((self.0 >> Self::LOW_BITS) as i64 + Self::EPOCH).ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Player {
    pub id: Id,
    pub user: UserId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum SubjectKind {
    Game,
    Attempt,
    Duel,
    /// Any contest but a duel or a party.
    Contest,
    /// A party of MagicWord, which is a contest.
    WordParty,
    /// A party of FindItOut.
    CardParty,
    Schedule,
}

/// Something that can have views and a deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Subject {
    pub kind: SubjectKind,
    pub id: Id,
}

/// Names one view of a subject: one player's, or with no viewer the public one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ViewKey {
    pub subject: Subject,
    pub viewer: Option<Id>,
}

impl Subject {
    pub fn public(self) -> ViewKey {
        ViewKey { subject: self, viewer: None }
    }

    pub fn seen_by(self, player: Id) -> ViewKey {
        ViewKey { subject: self, viewer: Some(player) }
    }
}

impl ViewKey {
    /// What `player_id` holds for the public view, since a primary key cannot hold a null.
    pub(super) const PUBLIC: Id = Id(0);

    pub(super) fn stored_viewer(self) -> Id {
        self.viewer.unwrap_or(Self::PUBLIC)
    }
}
