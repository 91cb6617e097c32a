//! The controls of the settings panel.

use super::{Input, parsed};
use crate::discord::delivery::answer::Answer;
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens::settings::{self as screens, UNSET};
use crate::discord::verbs::SettingsVerb;
use crate::discord::{Bot, permissions};
use crate::play::Refusal;
use crate::play::settings::zone_named;
use crate::store::settings::{Setting, SettingName};
use crate::store::{ChannelId, Venue};

pub(super) async fn settings(
    bot: &Bot,
    request: &Request,
    verb: SettingsVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    request.managed_scope()?;
    let (service, venue, locale) = (&bot.play.settings, request.venue()?, request.locale());
    let shown = match verb {
        SettingsVerb::Show => input.value().parse().ok(),
        SettingsVerb::Set => {
            let setting = read_value(bot, venue, parsed(input.argument)?, input.value()).await?;
            service.set(request.caller()?, &setting).await?;
            None
        }
    };
    let current = service.at(venue).await?;
    Ok(match shown {
        None => Answer::Page(screens::panel(&current, permissions::warning(request), locale)),
        Some(SettingName::TimeZone) => Answer::Modal(screens::zone_box(&current, locale)),
        Some(SettingName::Channels) => Answer::Page(screens::channels(&current, venue.channel, locale)),
        Some(name) => {
            Answer::Page(screens::options(&current.get(name), &service.options(venue, name).await?, locale))
        }
    })
}

async fn read_value(bot: &Bot, venue: Venue, name: SettingName, value: &str) -> Result<Setting> {
    let setting = match name {
        SettingName::TimeZone => Some(Setting::TimeZone(zone_named(value)?)),
        SettingName::Channels => {
            changed_channels(bot.play.settings.at(venue).await?.channels, value).map(Setting::Channels)
        }
        listed => bot
            .play
            .settings
            .options(venue, listed)
            .await?
            .into_iter()
            .find(|option| screens::value(option) == value),
    };
    Ok(setting.ok_or(Refusal::NotAnOption)?)
}

/// A channel's id allows that channel, and with a minus in front disallows it.
fn changed_channels(mut allowed: Vec<ChannelId>, change: &str) -> Option<Vec<ChannelId>> {
    if change == UNSET {
        return Some(Vec::new());
    }
    let channel = ChannelId(change.trim_start_matches('-').parse().ok()?);
    allowed.retain(|&other| other != channel);
    allowed.extend((!change.starts_with('-')).then_some(channel));
    Some(allowed)
}
