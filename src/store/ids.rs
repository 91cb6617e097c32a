//! Keys, ours and Discord's.

use std::fmt;

use strum::{EnumString, IntoStaticStr};

macro_rules! keys {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl From<$name> for super::sql::Value {
            fn from(key: $name) -> Self {
                key.0.into()
            }
        }

        impl super::row::Column for $name {
            type Stored = i64;

            fn read(stored: i64) -> super::Result<Self> {
                Ok(Self(stored as u64))
            }
        }
    )*};
}

keys! {
    /// A key of our own.
    Id;
    ServerId;
    ChannelId;
    MessageId;
    UserId;
}

impl Id {
    /// Random, so that no database has to count and no button can be guessed.
    pub fn random() -> Self {
        Self(rand::random_range(1..1 << 63))
    }
}

impl ServerId {
    /// Owns the lexicons that every server has.
    pub const OPERATOR: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub id: Id,
    pub user: UserId,
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Venue {
    pub server: ServerId,
    pub channel: ChannelId,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Game,
    Attempt,
    Duel,
    Contest,
    Schedule,
}

/// Something that has screens and a deadline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    pub kind: Kind,
    pub id: Id,
}
