//! An interaction of any kind, reduced to what answering it takes.

use jiff::{SignedDuration, Timestamp};
use serenity::all::{GuildId, Message, MessageFlags, PartialChannel, Permissions};
use tokio::time::Instant;

use super::FRONT;
use super::delivery::public_locale;
use super::refusal::{Refusal, Result};
use crate::locale::Locale;
use crate::play::slow::Reporter;
use crate::play::{Caller, Play};
use crate::store::{ChannelId, RequestId, Scope, ServerId, UserId, Venue};

const DISCORD_EPOCH: i64 = 1_420_070_400_000;
/// An interaction that seems to have travelled for longer was stamped by a clock that the bot's does not follow.
const LONGEST_DELAY: SignedDuration = SignedDuration::from_secs(30);

pub struct Request {
    pub id: RequestId,
    pub user: UserId,
    /// `None` outside a server.
    pub venue: Option<Venue>,
    /// The channel that holds the venue's, if that is a thread.
    pub parent: Option<ChannelId>,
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
    /// The private message whose button was pressed, which the answer may replace.
    pub screen: Option<PressedScreen>,
    pub arrived: Instant,
    /// When its player sent it, by the bot's clock.
    pub sent: Timestamp,
    pub reporter: Reporter,
}

pub struct PressedScreen {
    pub picture: Option<String>,
}

/// Builds a `Request` from any of serenity's interactions, which share fields but no trait.
macro_rules! request {
    ($bot:expr, $interaction:expr, $message:expr) => {{
        let it = $interaction;
        let permissions = it.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
        let name = it.member.as_ref().map_or(it.user.display_name(), |member| member.display_name());
        $crate::discord::request::Request {
            id: $crate::store::RequestId(it.id.get()),
            user: $crate::store::UserId(it.user.id.get()),
            venue: $crate::discord::request::venue(it.guild_id, it.channel_id),
            parent: $crate::discord::request::thread_parent(it.channel.as_ref()),
            token: it.token.clone(),
            locale: it.locale.clone(),
            server_locale: it.guild_locale.clone().unwrap_or_default(),
            manages_server: permissions.manage_guild() || permissions.administrator(),
            manages_messages: permissions.manage_messages() || permissions.administrator(),
            name: name.to_owned(),
            permitted: it.app_permissions,
            file_limit: it.attachment_size_limit as usize,
            screen: $crate::discord::request::pressed_screen($message),
            arrived: tokio::time::Instant::now(),
            sent: $crate::discord::request::sent_at(it.id.get(), $bot.play.clock.now()),
            reporter: $crate::play::slow::Reporter::default(),
        }
    }};
}
pub(super) use request;

/// Discord's own time stamp, which is part of the id, if that can be right.
pub fn sent_at(id: u64, now: Timestamp) -> Timestamp {
    let stamp = Timestamp::from_millisecond((id >> 22) as i64 + DISCORD_EPOCH).unwrap_or(now);
    if (now - LONGEST_DELAY..=now).contains(&stamp) { stamp } else { now }
}

pub fn venue(server: Option<GuildId>, channel: serenity::all::ChannelId) -> Option<Venue> {
    Some(Venue { scope: Scope::Server(ServerId(server?.get())), channel: ChannelId(channel.get()) })
}

/// Only a thread's parent is a channel. Any other channel's is its category.
pub fn thread_parent(channel: Option<&PartialChannel>) -> Option<ChannelId> {
    Some(ChannelId(channel.filter(|channel| channel.thread_metadata.is_some())?.parent_id?.get()))
}

pub fn pressed_screen(message: Option<&Message>) -> Option<PressedScreen> {
    let message = message
        .filter(|message| message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)))?;
    Some(PressedScreen { picture: message.attachments.first().map(|attachment| attachment.filename.clone()) })
}

impl Request {
    pub fn caller(&self) -> Result<Caller> {
        Ok(Caller {
            front: FRONT,
            request: self.id,
            user: self.user,
            venue: self.venue()?,
            parent: self.parent,
            sent: self.sent,
        })
    }

    pub fn venue(&self) -> Result<Venue> {
        Ok(self.venue.ok_or(Refusal::ServersOnly)?)
    }

    /// The caller, if they moderate.
    pub fn moderator(&self) -> Result<Caller> {
        if self.manages_messages { self.caller() } else { Err(Refusal::NeedsManageMessages.into()) }
    }

    /// The server's scope, if the caller may manage it.
    pub fn managed_scope(&self) -> Result<Scope> {
        if self.manages_server { Ok(self.venue()?.scope) } else { Err(Refusal::NeedsManageServer.into()) }
    }

    pub fn locale(&self) -> Locale {
        Locale::new(&self.locale)
    }

    /// The language of what the whole channel reads.
    pub async fn public_locale(&self, play: &Play) -> Result<Locale> {
        Ok(public_locale(play, self.venue()?, Some(&self.server_locale)).await?)
    }
}
