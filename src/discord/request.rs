//! An interaction of any kind, reduced to what answering it takes.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use jiff::Timestamp;
use serenity::all::{Message, MessageFlags, Permissions};

use crate::locale::Locale;
use crate::play::{Caller, Play, Refusal, Result};
use crate::store::{ChannelId, ServerId, UserId, Venue};

const DISCORD_EPOCH: i64 = 1_420_070_400_000;

pub struct Request {
    pub caller: Caller,
    pub in_server: bool,
    pub token: String,
    /// The player's language, and the server's.
    pub locale: String,
    pub server_locale: String,
    pub name: String,
    pub manages_server: bool,
    pub manages_messages: bool,
    /// What the bot may do in the channel.
    pub permitted: Option<Permissions>,
    pub file_limit: usize,
    /// The private message that was clicked, which the answer replaces.
    pub screen: Option<Clicked>,
    /// How many rows slow work has read.
    pub progress: Arc<AtomicUsize>,
}

pub struct Clicked {
    pub picture: Option<String>,
}

/// Builds a `Request` from any of serenity's interactions, which share fields but no trait.
macro_rules! request {
    ($interaction:expr, $message:expr) => {{
        let it = $interaction;
        let permissions = it.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
        let server = it.guild_id.map(|guild| guild.get());
        $crate::discord::request::Request {
            caller: $crate::discord::request::caller(
                it.id.get(),
                it.user.id.get(),
                server,
                it.channel_id.get(),
                it.channel.as_ref(),
            ),
            in_server: server.is_some(),
            token: it.token.clone(),
            locale: it.locale.clone(),
            server_locale: it.guild_locale.clone().unwrap_or_default(),
            manages_server: permissions.manage_guild() || permissions.administrator(),
            manages_messages: permissions.manage_messages() || permissions.administrator(),
            name: it
                .member
                .as_ref()
                .map_or(it.user.display_name(), |member| member.display_name())
                .to_owned(),
            permitted: it.app_permissions,
            file_limit: it.attachment_size_limit as usize,
            screen: $crate::discord::request::clicked($message),
            progress: std::sync::Arc::default(),
        }
    }};
}
pub(super) use request;

pub fn caller(
    interaction: u64,
    user: u64,
    server: Option<u64>,
    channel: u64,
    details: Option<&serenity::all::PartialChannel>,
) -> Caller {
    let sent = Timestamp::from_millisecond((interaction >> 22) as i64 + DISCORD_EPOCH).unwrap_or_default();
    let venue = Venue { server: server.map_or(ServerId::OPERATOR, ServerId), channel: ChannelId(channel) };
    // Any other channel's parent is its category.
    let parent =
        details.filter(|channel| channel.thread_metadata.is_some()).and_then(|thread| thread.parent_id);
    Caller { interaction, user: UserId(user), venue, parent: parent.map(|id| ChannelId(id.get())), sent }
}

pub fn clicked(message: Option<&Message>) -> Option<Clicked> {
    let message = message
        .filter(|message| message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)))?;
    let picture = message.attachments.first().map(|attachment| attachment.filename.clone());
    Some(Clicked { picture })
}

impl Request {
    pub fn locale(&self) -> Locale {
        Locale::new(&self.locale)
    }

    /// The language of what the whole channel reads.
    pub async fn public_locale(&self, play: &Play) -> Result<Locale> {
        play.public_locale(self.caller.venue.server, Some(&self.server_locale)).await
    }

    /// The caller, if they moderate.
    pub fn moderator(&self) -> Result<Caller> {
        if self.manages_messages { Ok(self.caller) } else { Err(Refusal::NeedsManageMessages.into()) }
    }

    /// The caller's server, if they may manage it.
    pub fn managed_server(&self) -> Result<ServerId> {
        if self.manages_server {
            Ok(self.caller.venue.server)
        } else {
            Err(Refusal::NeedsManageServer.into())
        }
    }
}
