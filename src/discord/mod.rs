//! The only place that knows serenity and poise: commands, buttons, screens and their delivery.

mod answer;
mod buttons;
mod commands;
mod custom_id;
mod deferrals;
mod door;
mod gateway;
mod limits;
mod message;
mod modal;
mod monitor;
mod outbox;
mod press;
mod request;
mod rest;
mod screens;

use std::sync::Arc;

pub use self::custom_id::CustomId;
use self::door::Door;
pub use self::gateway::{Shards, run};
pub use self::rest::Failure;
use self::rest::Rest;
use crate::play::Play;

/// View, send, send in threads, embed, attach and read history.
pub const PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 38 | 1 << 14 | 1 << 15 | 1 << 16;

#[derive(Clone, Default)]
pub struct Config {
    pub token: String,
    /// A proxy or stand-in. One that is set is never bypassed.
    pub api_url: Option<String>,
    pub gateway_url: Option<String>,
    pub shards: Option<Shards>,
    /// Where `/healthz` and `/metrics` are served.
    pub http_addr: Option<String>,
    pub links: Links,
}

/// The operator's own pages.
#[derive(Clone, Default)]
pub struct Links {
    pub support: Option<String>,
    pub privacy: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "Discord refused DISCORD_TOKEN; reset the token under Bot in the Developer Portal, and copy it whole"
    )]
    Token,
    #[error("Discord cannot be reached ({0}); check the network, and DISCORD_API_URL if it is set")]
    Unreachable(Failure),
    #[error("Discord refused the commands ({0}); try again, and report it if that does not help")]
    Commands(Failure),
    #[error("Discord's gateway failed ({0}); check SHARDS, and DISCORD_GATEWAY_URL if it is set")]
    Gateway(#[from] Box<serenity::Error>),
    #[error("HTTP_ADDR cannot be opened ({0}); give a free address, such as 127.0.0.1:9090")]
    Http(std::io::Error),
}

/// What every handler shares.
struct Bot {
    play: Arc<Play>,
    rest: Rest,
    door: Door,
    links: Links,
}

/// Checks the token, and returns the link that adds the bot to a server.
pub async fn invite_link(config: &Config) -> Result<String, Error> {
    Ok(invite(Rest::connect(config).await?.application))
}

fn invite(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={PERMISSIONS}"
    )
}
