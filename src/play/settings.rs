//! What a server's managers choose.

use jiff::tz::TimeZone;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::library::DEFAULT_LEXICON;
use super::{Caller, Play, Refusal, Result};
use crate::finditout::deck::EVERYDAY;
use crate::finditout::game::Pace;
use crate::locale::Locale;
use crate::store::settings::Setting;
use crate::store::{ChannelId, Db, ServerId, Venue};

const MAX_CHANNELS: usize = 25;
/// The option that unsets a knob.
pub const UNSET: &str = "*";

/// A line of the panel.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Knob {
    Channels,
    Language,
    TimeZone,
    Lexicon,
    LexiconHere,
    Deck,
    DeckHere,
    Pace,
    WordLimit,
    Locks,
}

impl Knob {
    fn place(self, venue: Venue) -> (Option<ChannelId>, Setting) {
        match self {
            Self::Channels => (None, Setting::Channels),
            Self::Language => (None, Setting::Language),
            Self::TimeZone => (None, Setting::TimeZone),
            Self::Lexicon => (None, Setting::Lexicon),
            Self::LexiconHere => (Some(venue.channel), Setting::Lexicon),
            Self::Deck => (None, Setting::Deck),
            Self::DeckHere => (Some(venue.channel), Setting::Deck),
            Self::Pace => (None, Setting::Pace),
            Self::WordLimit => (None, Setting::WordLimit),
            Self::Locks => (None, Setting::Locks),
        }
    }

    fn usual(self) -> &'static str {
        match self {
            Self::Channels | Self::Language | Self::LexiconHere | Self::DeckHere => UNSET,
            Self::TimeZone => "UTC",
            Self::Lexicon => DEFAULT_LEXICON,
            Self::Deck => EVERYDAY,
            Self::Pace => "live",
            Self::WordLimit => "2",
            Self::Locks => "true",
        }
    }
}

impl Play {
    /// Each knob with its value.
    pub async fn panel(&self, venue: Venue) -> Result<Vec<(Knob, String)>> {
        let (mut db, mut values) = (self.store.read().await?, Vec::new());
        for &knob in Knob::VARIANTS {
            let (channel, setting) = knob.place(venue);
            values.push((
                knob,
                db.own_setting(venue.server, channel, setting).await?.unwrap_or_else(|| knob.usual().into()),
            ));
        }
        Ok(values)
    }

    /// What a knob can be turned to. A time zone is typed, and a channel is added to the list or taken off it.
    pub async fn options(&self, venue: Venue, knob: Knob) -> Result<Vec<String>> {
        let owned = |options: &[&str]| options.iter().map(ToString::to_string).collect();
        let options: Vec<String> = match knob {
            Knob::Channels => {
                let mut listed = channels(&mut self.store.read().await?, venue).await?;
                listed.retain(|&channel| channel != venue.channel);
                [venue.channel].iter().chain(&listed).map(ToString::to_string).collect()
            }
            Knob::Language => Locale::all().map(|locale| locale.language().to_owned()).collect(),
            Knob::TimeZone => Vec::new(),
            Knob::Lexicon | Knob::LexiconHere => {
                self.lexicons(venue.server).await?.into_iter().map(|listing| listing.name).collect()
            }
            Knob::Deck | Knob::DeckHere => self.deck_names(venue.server).await?,
            Knob::Pace => Pace::VARIANTS.iter().map(|&pace| <&str>::from(pace).to_owned()).collect(),
            Knob::WordLimit => owned(&["2", "3", "4", "5"]),
            Knob::Locks => owned(&["true", "false"]),
        };
        Ok((knob.usual() == UNSET).then(|| UNSET.to_owned()).into_iter().chain(options).collect())
    }

    /// Turns knobs, all or none. A channel's id allows it, and with a minus in front disallows it.
    pub async fn turn(&self, caller: Caller, changes: Vec<(Knob, String)>) -> Result<()> {
        let (venue, mut checked) = (caller.venue, Vec::new());
        for (knob, typed) in changes {
            let value = match knob {
                Knob::TimeZone => zone_named(&typed)?.iana_name().unwrap_or("UTC").to_owned(),
                Knob::Channels => toggled(channels(&mut self.store.read().await?, venue).await?, &typed)?,
                _ if self.options(venue, knob).await?.contains(&typed) => typed,
                _ => return Err(Refusal::NotAnOption.into()),
            };
            checked.push((knob.place(venue), value));
        }
        let (mut db, _) = self.begin(caller).await?;
        for ((channel, setting), value) in checked {
            if value == UNSET {
                db.clear_setting(venue.server, channel, setting).await?;
            } else {
                db.set_setting(venue.server, channel, setting, &value).await?;
            }
        }
        Ok(db.commit().await?)
    }

    /// Refuses a new game outside the server's allowed channels. Games under way go on.
    pub(super) async fn admit(&self, caller: Caller) -> Result<()> {
        let allowed = channels(&mut self.store.read().await?, caller.venue).await?;
        if allowed.is_empty()
            || allowed
                .iter()
                .any(|&channel| channel == caller.venue.channel || Some(channel) == caller.parent)
        {
            Ok(())
        } else {
            Err(super::Error::Elsewhere(allowed))
        }
    }

    /// The language of what a whole channel reads. `given` is the server's according to an interaction.
    pub async fn public_locale(&self, server: ServerId, given: Option<&str>) -> Result<Locale> {
        let mut db = self.store.read().await?;
        let chosen = db.own_setting(server, None, Setting::Language).await?;
        let known = db.own_setting(server, None, Setting::DiscordLanguage).await?;
        drop(db);
        // The outbox and the schedules have no interaction to ask.
        if let Some(given) = given.filter(|&given| known.as_deref() != Some(given)) {
            let mut db = self.store.write().await?;
            db.set_setting(server, None, Setting::DiscordLanguage, given).await?;
            db.commit().await?;
        }
        Ok(Locale::new(chosen.as_deref().or(given).or(known.as_deref()).unwrap_or_default()))
    }
}

pub(super) async fn time_zone(db: &mut Db, venue: Venue) -> Result<TimeZone> {
    let name: Option<String> = db.setting(venue, Setting::TimeZone).await?;
    Ok(name.and_then(|name| TimeZone::get(&name).ok()).unwrap_or(TimeZone::UTC))
}

pub(super) fn zone_named(name: &str) -> Result<TimeZone> {
    let zone = TimeZone::get(&name.trim().replace(' ', "_")).ok();
    Ok(zone.filter(|zone| zone.iana_name().is_some()).ok_or(Refusal::BadZone)?)
}

async fn channels(db: &mut Db, venue: Venue) -> Result<Vec<ChannelId>> {
    let listed: String = db.setting(venue, Setting::Channels).await?.unwrap_or_default();
    Ok(listed.split(' ').filter_map(|id| id.parse().ok()).map(ChannelId).collect())
}

fn toggled(mut listed: Vec<ChannelId>, change: &str) -> Result<String> {
    if change == UNSET {
        return Ok(UNSET.to_owned());
    }
    let channel = ChannelId(change.trim_start_matches('-').parse().map_err(|_| Refusal::NotAnOption)?);
    listed.retain(|&other| other != channel);
    listed.extend((!change.starts_with('-')).then_some(channel));
    match listed.len() {
        0 => Ok(UNSET.to_owned()),
        1..MAX_CHANNELS => Ok(listed.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")),
        _ => Err(Refusal::TooManyChannels { most: MAX_CHANNELS - 1 }.into()),
    }
}
