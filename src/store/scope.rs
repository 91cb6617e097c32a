//! Whose data something is, and where a seat is played from.

use serde::{Deserialize, Serialize};

use super::{ChannelId, Id, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Scope {
    /// What the operator provides, and facts that are fit for all. Every other scope sees these too.
    Everyone,
    Server(ServerId),
    /// One player's own, by their key.
    Person(Id),
}

impl Scope {
    /// Its number in a `server_id` column.
    pub(super) fn stored(self) -> i64 {
        match self {
            Self::Everyone => 0,
            Self::Server(server) => server.0 as i64,
            Self::Person(player) => -(player.0 as i64),
        }
    }

    pub(super) fn from_stored(number: i64) -> Self {
        match number {
            0 => Self::Everyone,
            1.. => Self::Server(ServerId(number as u64)),
            _ => Self::Person(Id(number.unsigned_abs())),
        }
    }
}

/// Where one seat is played from. Use cases compare channels, but only a front knows how to reach one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venue {
    pub scope: Scope,
    pub channel: ChannelId,
}

impl Venue {
    /// For what belongs to a scope, and is played in no one channel.
    pub fn of_scope(scope: Scope) -> Self {
        Self { scope, channel: ChannelId(0) }
    }

    pub fn is_in_server(self) -> bool {
        matches!(self.scope, Scope::Server(_))
    }

    /// Where another player of this channel plays from. Outside a server, each has their own scope.
    pub fn shared_with(self, player: Id) -> Self {
        if self.is_in_server() { self } else { Self { scope: Scope::Person(player), ..self } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_scope_has_its_own_number() {
        for (scope, number) in
            [(Scope::Everyone, 0), (Scope::Server(ServerId(7)), 7), (Scope::Person(Id(7)), -7)]
        {
            assert_eq!(scope.stored(), number);
            assert_eq!(Scope::from_stored(number), scope);
        }
    }
}
