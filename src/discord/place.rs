//! The kinds of place that an interaction can come from.

use serenity::all::{AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, GuildId, InteractionContext};

use crate::store::ServerId;

/// Starts the id of a modal that was opened outside the bot's servers.
const AWAY: char = '~';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// A server that has the bot.
    Server(ServerId),
    /// A player's DM with the bot.
    BotDm,
    /// Another DM, a group, or a server without the bot. Only an interaction's token reaches it.
    UserInstall,
}

impl Place {
    pub fn of(
        guild: Option<GuildId>,
        owners: &AuthorizingIntegrationOwners,
        context: Option<InteractionContext>,
    ) -> Self {
        let is_user = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_));
        match guild {
            Some(_) if !owners.0.is_empty() && owners.0.iter().all(is_user) => Self::UserInstall,
            Some(guild) => Self::Server(ServerId(guild.get())),
            None if context == Some(InteractionContext::PrivateChannel) => Self::UserInstall,
            None => Self::BotDm,
        }
    }

    /// serenity drops from a modal's submission who has installed the bot, so the modal's id tells.
    pub fn mark(self, custom_id: String) -> String {
        if self == Self::UserInstall { format!("{AWAY}{custom_id}") } else { custom_id }
    }

    /// Where a modal was submitted, and its id without the mark.
    pub fn of_modal(guild: Option<GuildId>, marked: &str) -> (Self, &str) {
        match marked.strip_prefix(AWAY) {
            Some(custom_id) => (Self::UserInstall, custom_id),
            None => (Self::of(guild, &AuthorizingIntegrationOwners::default(), None), marked),
        }
    }

    pub fn server(self) -> Option<ServerId> {
        if let Self::Server(server) = self { Some(server) } else { None }
    }
}
