//! An interaction of any kind, reduced to what answering it takes.

use std::sync::OnceLock;

use jiff::{SignedDuration, Timestamp};
use serenity::all::{Message, MessageFlags, PartialChannel, Permissions};
use tokio::time::Instant;

use super::FRONT;
use super::delivery::public_locale;
use super::place::Place;
use super::refusal::{Refusal, Result};
use crate::locale::Locale;
use crate::play::slow::Reporter;
use crate::play::{self, Caller, Play};
use crate::store::{ChannelId, RequestId, Scope, UserId, Venue};

/// An interaction that seems to have travelled for longer was stamped by a clock that the bot's does not follow.
const LONGEST_DELAY: SignedDuration = SignedDuration::from_secs(30);

pub struct Request {
    pub id: RequestId,
    pub user: UserId,
    pub place: Place,
    pub channel: ChannelId,
    /// Outside the bot's servers it is the player's own, and known once `find_scope` has run.
    pub scope: OnceLock<Scope>,
    /// The channel that holds the venue's, if that is a thread.
    pub parent: Option<ChannelId>,
    pub token: String,
    /// The player's language, and the server's. Outside the bot's servers, both are the player's.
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
        let place =
            $crate::discord::place::Place::of(it.guild_id, &it.authorizing_integration_owners, it.context);
        $crate::discord::request::request!($bot, it, $message, place)
    }};
    ($bot:expr, $interaction:expr, $message:expr, $place:expr) => {{
        let (it, place): (_, $crate::discord::place::Place) = ($interaction, $place);
        // A server without the bot gives its members no say over it.
        let permissions = place.server().and_then(|_| it.member.as_ref()?.permissions).unwrap_or_default();
        let name = it.member.as_ref().map_or(it.user.display_name(), |member| member.display_name());
        $crate::discord::request::Request {
            id: $crate::store::RequestId(it.id.get()),
            user: $crate::store::UserId(it.user.id.get()),
            place,
            channel: $crate::store::ChannelId(it.channel_id.get()),
            scope: place.server().map($crate::store::Scope::Server).map(Into::into).unwrap_or_default(),
            parent: $crate::discord::request::thread_parent(it.channel.as_ref()),
            token: it.token.clone(),
            locale: it.locale.clone(),
            server_locale: place
                .server()
                .map_or(Some(&it.locale), |_| it.guild_locale.as_ref())
                .cloned()
                .unwrap_or_default(),
            manages_server: permissions.manage_guild() || permissions.administrator(),
            manages_messages: permissions.manage_messages() || permissions.administrator(),
            name: name.to_owned(),
            permitted: place.server().and(it.app_permissions),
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
    let stamp = RequestId(id).time().unwrap_or(now);
    if (now - LONGEST_DELAY..=now).contains(&stamp) { stamp } else { now }
}

/// Only a thread's parent is a channel. Any other channel's is its category.
pub fn thread_parent(channel: Option<&PartialChannel>) -> Option<ChannelId> {
    Some(ChannelId(channel.filter(|channel| channel.thread_metadata.is_some())?.parent_id?.get()))
}

pub fn pressed_screen(message: Option<&Message>) -> Option<PressedScreen> {
    // Version 0.1.0 posted its screens with embeds switched off, so a board cannot take the place of one.
    let can_be_replaced = |flags: MessageFlags| {
        flags.contains(MessageFlags::EPHEMERAL) && !flags.contains(MessageFlags::SUPPRESS_EMBEDS)
    };
    let message = message.filter(|message| message.flags.is_some_and(can_be_replaced))?;
    Some(PressedScreen { picture: message.attachments.first().map(|attachment| attachment.filename.clone()) })
}

impl Request {
    /// Looks up whose data the request is about, and gives a new scope its defaults.
    pub async fn find_scope(&self, play: &Play) -> play::Result<()> {
        match self.place {
            // If this fails, the next request tries again, and work that needs no database goes on.
            Place::Server(server) => _ = play.defaults.choose(server, &self.server_locale).await,
            Place::BotDm | Place::UserInstall => {
                _ = self.scope.set(play.defaults.own_scope(self.user, &self.locale).await?)
            }
        }
        Ok(())
    }

    /// Whether a new game is to be with a stranger. In the bot's DM, nobody else could accept a challenge.
    pub fn wants_stranger(&self, asked: Option<bool>, names_opponent: bool) -> Result<bool> {
        match asked.unwrap_or(self.place == Place::BotDm && !names_opponent) {
            true if names_opponent => Err(Refusal::NamedStranger.into()),
            true => Ok(true),
            false => self.check_company().map(|()| false),
        }
    }

    /// Refuses what takes other people in the channel, where there can be none.
    pub fn check_company(&self) -> Result<()> {
        if self.place == Place::BotDm { Err(Refusal::NobodyHere.into()) } else { Ok(()) }
    }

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
        Ok(Venue { scope: *self.scope.get().ok_or(Refusal::Overloaded)?, channel: self.channel })
    }

    /// The caller, if they moderate.
    pub fn moderator(&self) -> Result<Caller> {
        self.place.server().ok_or(Refusal::ServersOnly)?;
        if self.manages_messages { self.caller() } else { Err(Refusal::NeedsManageMessages.into()) }
    }

    /// The server's scope, if the caller may manage it.
    pub fn managed_scope(&self) -> Result<Scope> {
        self.place.server().ok_or(Refusal::ServersOnly)?;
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
