//! The Discord front: commands, buttons, screens and their delivery. Only this knows serenity and poise.

mod admission;
mod buttons;
mod commands;
pub mod custom_id;
pub mod delivery;
mod gateway;
mod message;
mod modal;
mod monitor;
mod permissions;
mod pictures;
mod place;
pub mod refusal;
mod request;
mod screens;
mod touch;
mod verbs;

use std::sync::Arc;

use self::admission::Admission;
use self::delivery::failure::Failure;
use self::delivery::rest::Rest;
use self::delivery::tracker::Tracker;
pub use self::gateway::{Shards, run};
pub use self::permissions::PERMISSIONS;
use crate::play::{Clock, Play};
use crate::store::changes::Front;
use crate::web;

/// This front's name in the record of changes.
pub const FRONT: Front = Front("discord");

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
    /// Makes the links to the touch page, if there is one.
    pub touch: Option<web::Links>,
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
    #[error("Discord's gateway refuses the bot: {0}")]
    Gateway(gateway::Close),
    #[error("HTTP_ADDR cannot be opened ({0}); give a free address, such as 127.0.0.1:9090")]
    Http(std::io::Error),
}

/// What every handler shares.
pub struct Bot {
    play: Arc<Play>,
    rest: Rest,
    tracker: Tracker,
    admission: Admission,
    labels: commands::Labels,
    links: Links,
    touch: Option<web::Links>,
    shares: buttons::RecentShares,
}

/// The links that add the bot.
pub struct InstallLinks {
    pub server: String,
    pub user: String,
    /// Whether the operator has switched on User Install, without which `user` does not work.
    pub allows_users: bool,
}

/// Checks the token.
pub async fn install_links(config: &Config) -> Result<InstallLinks, Error> {
    let Rest { application, allows_users, .. } = Rest::connect(config, Clock::default()).await?;
    let user = format!(
        "https://discord.com/oauth2/authorize?client_id={application}&integration_type=1&scope=applications.commands"
    );
    Ok(InstallLinks { server: invite(application), user, allows_users })
}

fn invite(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}
