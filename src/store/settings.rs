//! What a scope, or one of its channels, has chosen.

use jiff::tz::TimeZone;
use strum::{EnumDiscriminants, EnumString, IntoStaticStr, VariantArray};

use super::{ChannelId, Reader, Result, Scope, Transaction, Venue, sql};
use crate::finditout::deck::EVERYDAY;
use crate::finditout::game::{Pace, Rules};
use crate::magicword::lexicon::DEFAULT_LEXICON;

/// What `channel_id` holds for a choice of the whole scope.
const WHOLE_SCOPE: ChannelId = ChannelId(0);

/// The settings in force at one venue.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Where games may be started. An empty list allows all channels.
    pub channels: Vec<ChannelId>,
    /// For what a whole channel reads.
    pub language: Option<String>,
    /// The server's language as its front last reported it, for when it has chosen none.
    pub reported_language: Option<String>,
    pub time_zone: TimeZone,
    pub lexicon: String,
    pub channel_lexicon: Option<String>,
    pub deck: String,
    pub channel_deck: Option<String>,
    pub pace: Pace,
    pub word_limit: usize,
    /// Whether some ways to play need a level.
    pub locks: bool,
    /// Whether players may be paired with strangers from elsewhere.
    pub strangers: bool,
}

/// One setting with a value. Posted buttons hold the names, so those never change.
#[derive(Clone, Debug, PartialEq, EnumDiscriminants)]
#[strum_discriminants(
    name(SettingName),
    derive(EnumString, IntoStaticStr, VariantArray),
    strum(serialize_all = "kebab-case")
)]
pub enum Setting {
    Channels(Vec<ChannelId>),
    Language(Option<String>),
    TimeZone(TimeZone),
    Lexicon(String),
    LexiconHere(Option<String>),
    Deck(String),
    DeckHere(Option<String>),
    Pace(Pace),
    WordLimit(usize),
    Locks(bool),
    Strangers(bool),
}

impl Default for Settings {
    fn default() -> Self {
        let Rules { pace, word_limit, .. } = Rules::default();
        Self {
            channels: Vec::new(),
            language: None,
            reported_language: None,
            time_zone: TimeZone::UTC,
            lexicon: DEFAULT_LEXICON.to_owned(),
            channel_lexicon: None,
            deck: EVERYDAY.to_owned(),
            channel_deck: None,
            pace,
            word_limit,
            locks: true,
            strangers: true,
        }
    }
}

impl Settings {
    pub fn get(&self, name: SettingName) -> Setting {
        match name {
            SettingName::Channels => Setting::Channels(self.channels.clone()),
            SettingName::Language => Setting::Language(self.language.clone()),
            SettingName::TimeZone => Setting::TimeZone(self.time_zone.clone()),
            SettingName::Lexicon => Setting::Lexicon(self.lexicon.clone()),
            SettingName::LexiconHere => Setting::LexiconHere(self.channel_lexicon.clone()),
            SettingName::Deck => Setting::Deck(self.deck.clone()),
            SettingName::DeckHere => Setting::DeckHere(self.channel_deck.clone()),
            SettingName::Pace => Setting::Pace(self.pace),
            SettingName::WordLimit => Setting::WordLimit(self.word_limit),
            SettingName::Locks => Setting::Locks(self.locks),
            SettingName::Strangers => Setting::Strangers(self.strangers),
        }
    }

    /// The lexicon that is played here when none is named.
    pub fn usual_lexicon(&self) -> &str {
        self.channel_lexicon.as_ref().unwrap_or(&self.lexicon)
    }

    /// The deck that is played here when none is named.
    pub fn usual_deck(&self) -> &str {
        self.channel_deck.as_ref().unwrap_or(&self.deck)
    }
}

impl Setting {
    /// Its value as it is stored, or `None` if it is unset.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Channels(channels) if channels.is_empty() => None,
            Self::Channels(channels) => {
                Some(channels.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
            }
            Self::Language(name) | Self::LexiconHere(name) | Self::DeckHere(name) => name.clone(),
            Self::TimeZone(zone) => Some(zone.iana_name().unwrap_or("UTC").to_owned()),
            Self::Lexicon(name) | Self::Deck(name) => Some(name.clone()),
            Self::Pace(pace) => Some(<&str>::from(pace).to_owned()),
            Self::WordLimit(limit) => Some(limit.to_string()),
            Self::Locks(on) | Self::Strangers(on) => Some(on.to_string()),
        }
    }
}

/// A value that cannot be read counts as unset.
pub async fn load(db: &mut Reader, venue: Venue) -> Result<Settings> {
    let select = sql!(
        "SELECT * FROM settings WHERE server_id = $1 AND channel_id IN ($2, $3)",
        venue.scope,
        venue.channel,
        WHOLE_SCOPE
    );
    let mut settings = Settings::default();
    for row in select.all(db).await? {
        let (name, value): (String, String) = (row.get("name")?, row.get("value")?);
        let for_channel = row.get::<ChannelId>("channel_id")? != WHOLE_SCOPE;
        match name.as_str() {
            "channels" => {
                settings.channels = value.split(' ').filter_map(|id| id.parse().ok()).map(ChannelId).collect()
            }
            "language" => settings.language = Some(value),
            "discord-language" => settings.reported_language = Some(value),
            "time-zone" => settings.time_zone = TimeZone::get(&value).unwrap_or(settings.time_zone),
            "lexicon" if for_channel => settings.channel_lexicon = Some(value),
            "lexicon" => settings.lexicon = value,
            "deck" if for_channel => settings.channel_deck = Some(value),
            "deck" => settings.deck = value,
            "pace" => settings.pace = value.parse().unwrap_or(settings.pace),
            "word-limit" => settings.word_limit = value.parse().unwrap_or(settings.word_limit),
            "locks" => settings.locks = value.parse().unwrap_or(settings.locks),
            "strangers" => settings.strangers = value.parse().unwrap_or(settings.strangers),
            _ => {}
        }
    }
    Ok(settings)
}

pub async fn save(tx: &mut Transaction, venue: Venue, setting: &Setting) -> Result<()> {
    let (channel, name) = match SettingName::from(setting) {
        SettingName::LexiconHere => (venue.channel, SettingName::Lexicon),
        SettingName::DeckHere => (venue.channel, SettingName::Deck),
        name => (WHOLE_SCOPE, name),
    };
    write(tx, venue.scope, channel, name.into(), setting.text().as_deref()).await
}

pub async fn save_reported_language(tx: &mut Transaction, scope: Scope, language: &str) -> Result<()> {
    write(tx, scope, WHOLE_SCOPE, "discord-language", Some(language)).await
}

pub async fn is_set_anywhere(db: &mut Reader, scope: Scope, setting: &Setting) -> Result<bool> {
    let (name, value) = (<&str>::from(SettingName::from(setting)), setting.text());
    sql!(
        "SELECT 1 FROM settings WHERE server_id = $1 AND name = $2 AND value = $3",
        scope,
        name,
        value.as_ref()
    )
    .exists(db)
    .await
}

/// Unsets a setting wherever in a scope it has this value, as when a lexicon or a deck is removed.
pub async fn unset_everywhere(tx: &mut Transaction, scope: Scope, setting: &Setting) -> Result<()> {
    let (name, value) = (<&str>::from(SettingName::from(setting)), setting.text());
    sql!(
        "DELETE FROM settings WHERE server_id = $1 AND name = $2 AND value = $3",
        scope,
        name,
        value.as_ref()
    )
    .run(tx)
    .await
}

async fn write(
    tx: &mut Transaction,
    scope: Scope,
    channel: ChannelId,
    name: &str,
    value: Option<&str>,
) -> Result<()> {
    let change = match value {
        None => sql!(
            "DELETE FROM settings WHERE server_id = $1 AND channel_id = $2 AND name = $3",
            scope,
            channel,
            name
        ),
        Some(value) => sql!(
            "INSERT INTO settings (server_id, channel_id, name, value) VALUES ($1, $2, $3, $4)
             ON CONFLICT (server_id, channel_id, name) DO UPDATE SET value = $4",
            scope,
            channel,
            name,
            value,
        ),
    };
    change.run(tx).await
}
