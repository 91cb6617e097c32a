//! Hands the gateway's events to their handlers.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;

use serenity::all::{
    Context, Event, FullEvent, GuildId, Interaction, RawEventHandler, Ready, ShardManager, UnknownEvent,
    UserId,
};
use tokio::sync::Mutex;
use tokio_util::task::TaskTracker;

use super::{Shards, unparsed};
use crate::discord::place::Place;
use crate::discord::{Bot, buttons, commands};
use crate::play;
use crate::store::ServerId;

pub struct Events {
    bot: Arc<Bot>,
    options: poise::FrameworkOptions<Arc<Bot>, Infallible>,
    manager: Arc<ShardManager>,
    shards: Shards,
    moves: TaskTracker,
}

/// The handler of one session.
pub struct SessionEvents {
    pub events: Arc<Events>,
    /// Where the session resumes, if Discord may choose that.
    pub url: Option<Arc<Mutex<String>>>,
}

#[serenity::async_trait]
impl RawEventHandler for SessionEvents {
    async fn raw_event(&self, context: Context, event: Event) {
        let _under_way = self.events.moves.token();
        if let (Event::Ready(event), Some(url)) = (&event, &self.url) {
            url.lock().await.clone_from(&event.ready.resume_gateway_url);
        }
        if let Err(error) = self.events.handle(&context, event).await {
            tracing::error!(%error, "could not record that a server added or removed the bot; the next start does so");
        }
    }
}

impl Events {
    pub fn new(bot: Arc<Bot>, manager: Arc<ShardManager>, shards: Shards, moves: TaskTracker) -> Self {
        let options = poise::FrameworkOptions {
            commands: commands::all(bot.rest.allows_users),
            on_error: commands::on_error,
            ..Default::default()
        };
        Self { bot, options, manager, shards, moves }
    }

    async fn handle(&self, context: &Context, event: Event) -> play::Result<()> {
        let servers = &self.bot.play.servers;
        let present = match event {
            Event::Ready(event) => return self.catch_up(context.shard_id.0, &event.ready).await,
            // An unavailable server is in an outage, and has not removed the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                return servers.mark_gone(&[server(event.guild.id)]).await;
            }
            Event::GuildCreate(event) => Some(server(event.guild.id)),
            Event::InteractionCreate(event) => self.answer(context, event.interaction).await,
            Event::Unknown(UnknownEvent { kind, value, .. }) if kind == "INTERACTION_CREATE" => {
                match unparsed::repair_or_answer(&self.bot, &value).await {
                    Some(interaction) => self.answer(context, interaction).await,
                    None => None,
                }
            }
            Event::Unknown(UnknownEvent { kind, value, .. }) if kind == "GUILD_CREATE" => {
                serde_json::from_value(value["id"].clone()).ok().map(server)
            }
            _ => None,
        };
        servers.mark_present(present).await
    }

    /// Learns which servers added or removed the bot while a shard was away.
    async fn catch_up(&self, shard: u32, ready: &Ready) -> play::Result<()> {
        tracing::info!(shard, "connected as {}", ready.user.name);
        let (servers, listed): (_, HashSet<_>) =
            (&self.bot.play.servers, ready.guilds.iter().map(|guild| server(guild.id)).collect());
        servers.mark_missing(|server| self.shards.of(server) == shard && !listed.contains(&server)).await?;
        servers.mark_present(listed).await
    }

    /// Returns the server that the interaction came from, if that has the bot.
    async fn answer(&self, context: &Context, mut interaction: Interaction) -> Option<ServerId> {
        let (bot, from) = (&self.bot, place(&interaction).and_then(Place::server));
        let framework = poise::FrameworkContext {
            serenity_context: context,
            bot_id: UserId::new(bot.rest.application),
            options: &self.options,
            user_data: bot,
            shard_manager: &self.manager,
        };
        if let Interaction::Command(command) | Interaction::Autocomplete(command) = &mut interaction {
            bot.labels.replace_in(command);
        }
        match interaction {
            Interaction::Component(press) => Box::pin(buttons::pressed(bot, &press)).await,
            Interaction::Modal(form) => Box::pin(buttons::submitted(bot, &form)).await,
            Interaction::Autocomplete(typing) => Box::pin(commands::complete(framework, &typing)).await,
            interaction => {
                Box::pin(poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction })).await
            }
        }
        from
    }
}

fn place(interaction: &Interaction) -> Option<Place> {
    match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => {
            Some(Place::of(it.guild_id, &it.authorizing_integration_owners, it.context))
        }
        Interaction::Component(it) => {
            Some(Place::of(it.guild_id, &it.authorizing_integration_owners, it.context))
        }
        Interaction::Modal(it) => Some(Place::of_modal(it.guild_id, &it.data.custom_id).0),
        _ => None,
    }
}

fn server(guild: GuildId) -> ServerId {
    ServerId(guild.get())
}
