//! What a server's managers choose.

use jiff::tz::{TimeZone, TimeZoneName};
use strum::VariantArray;

use super::finditout::Decks;
use super::library::Library;
use super::magicword::follow_zone;
use super::{Caller, Database, Error, Refusal, Result};
use crate::finditout::game::Pace;
use crate::locale::Locale;
use crate::store::Venue;
use crate::store::settings::{self, Setting, SettingName, Settings};
use crate::text::{excerpt, punctuation};

const MAX_CHANNELS: usize = 24;

pub struct ServerSettings {
    pub(super) db: Database,
    pub(super) library: Library,
    pub(super) decks: Decks,
}

impl ServerSettings {
    pub async fn at(&self, venue: Venue) -> Result<Settings> {
        Ok(settings::load(&mut self.db.read().await?, venue).await?)
    }

    /// The values that a setting can have. There are none to list for channels and time zones, which can be any.
    pub async fn options(&self, venue: Venue, name: SettingName) -> Result<Vec<Setting>> {
        let lexicons = async || {
            self.library.list(venue.scope).await.map(|all| all.into_iter().map(|listing| listing.name))
        };
        let decks = async || self.decks.names(venue.scope).await.map(Vec::into_iter);
        let languages = Locale::all().map(|locale| locale.language().to_owned());
        Ok(match name {
            SettingName::Channels | SettingName::TimeZone => Vec::new(),
            SettingName::Language => unset_or(languages).map(Setting::Language).collect(),
            SettingName::Lexicon => lexicons().await?.map(Setting::Lexicon).collect(),
            SettingName::LexiconHere => unset_or(lexicons().await?).map(Setting::LexiconHere).collect(),
            SettingName::Deck => decks().await?.map(Setting::Deck).collect(),
            SettingName::DeckHere => unset_or(decks().await?).map(Setting::DeckHere).collect(),
            SettingName::Pace => Pace::VARIANTS.iter().copied().map(Setting::Pace).collect(),
            SettingName::WordLimit => (2..=5).map(Setting::WordLimit).collect(),
            SettingName::Locks => [true, false].map(Setting::Locks).into(),
            SettingName::Strangers => [true, false].map(Setting::Strangers).into(),
        })
    }

    pub async fn set(&self, caller: Caller, setting: &Setting) -> Result<()> {
        match setting {
            Setting::Channels(channels) if channels.len() > MAX_CHANNELS => {
                return Err(Refusal::TooManyChannels { most: MAX_CHANNELS }.into());
            }
            Setting::Channels(_) | Setting::TimeZone(_) => {}
            _ if self.options(caller.venue, setting.into()).await?.contains(setting) => {}
            _ => return Err(Refusal::NotAnOption.into()),
        }
        let (mut tx, _) = self.db.begin(caller).await?;
        if let Setting::TimeZone(zone) = setting {
            follow_zone(&mut tx, caller.venue.scope, zone).await?;
        }
        settings::save(&mut tx, caller.venue, setting).await?;
        tx.commit().await
    }
}

/// The time zone that a typed name such as `America/New York`, or just `New York`, means.
pub fn zone_named(typed: &str) -> Result<TimeZone> {
    let name = punctuation::trim(typed).replace(' ', "_");
    let is_city = |known: &TimeZoneName| {
        known.as_str().rsplit('/').next().is_some_and(|city| city.eq_ignore_ascii_case(&name))
    };
    let of_city = || TimeZone::get(jiff::tz::db().available().find(is_city)?.as_str()).ok();
    let zone = TimeZone::get(&name).ok().or_else(of_city).filter(|zone| zone.iana_name().is_some());
    Ok(zone.ok_or_else(|| Refusal::BadZone { name: excerpt(typed) })?)
}

/// The caller's settings, if games may be started in their channel. Games under way go on anywhere.
pub(super) async fn for_new_game(db: &Database, caller: Caller) -> Result<Settings> {
    let settings = settings::load(&mut db.read().await?, caller.venue).await?;
    let is_here = |&channel| channel == caller.venue.channel || Some(channel) == caller.parent;
    if settings.channels.is_empty() || settings.channels.iter().any(is_here) {
        Ok(settings)
    } else {
        Err(Error::Elsewhere(settings.channels))
    }
}

fn unset_or(names: impl Iterator<Item = String>) -> impl Iterator<Item = Option<String>> {
    [None].into_iter().chain(names.map(Some))
}
