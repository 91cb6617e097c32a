//! Settings from the environment and `.env`.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use reqwest::Url;

use super::{Error, Result};
use crate::discord::{self, Config, Links};
use crate::magicword::import::MAX_ROWS;
use crate::play::library::{CompiledFiles, LexiconFiles};
use crate::play::{self, Clock, Play};
use crate::store::Store;
use crate::web;

const DATABASE_FILE: &str = "tilesleuth.db";

pub struct Settings {
    database_url: Option<String>,
    pub lexicons_dir: PathBuf,
    pub compiled_files: CompiledFiles,
    pub max_rows: usize,
    pub log_filter: Option<String>,
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum LogFormat {
    Text,
    Json,
}

impl Settings {
    pub fn load() -> Result<Self> {
        if dotenvy::dotenv().is_err_and(|error| !error.not_found()) {
            return Err(Error::DotEnv);
        }
        Ok(Self {
            database_url: text("DATABASE_URL"),
            lexicons_dir: text("LEXICONS_DIR").unwrap_or_else(|| "lexicons".to_owned()).into(),
            compiled_files: CompiledFiles::new(cache_dir()),
            max_rows: parsed("MAX_LEXICON_ROWS")?.unwrap_or(MAX_ROWS),
            log_filter: text("RUST_LOG"),
            log_format: parsed("LOG_FORMAT")
                .map_err(|_| Error::Setting { name: "LOG_FORMAT", cure: "give text or json".into() })?
                .unwrap_or(LogFormat::Text),
        })
    }

    pub fn lexicon_files(&self) -> LexiconFiles {
        LexiconFiles::scan(&self.lexicons_dir)
    }

    /// Whether there is a database to look in. Looking should not create one.
    pub fn has_database(&self) -> bool {
        match self.database_url.as_deref().map(|url| url.strip_prefix("sqlite:")) {
            Some(Some(file)) => {
                file.contains('%')
                    || Path::new(file.trim_start_matches("//").split('?').next().unwrap_or(file)).exists()
            }
            Some(None) => true,
            None => Path::new(DATABASE_FILE).exists(),
        }
    }

    /// The database, for a command that only reads it. `otherwise` is another cure for its absence.
    pub async fn existing(&self, otherwise: &'static str) -> Result<Store> {
        Ok(self.existing_play(otherwise).await?.store.clone())
    }

    pub async fn existing_play(&self, otherwise: &'static str) -> Result<Arc<Play>> {
        if self.has_database() { self.play().await } else { Err(Error::NoDatabase(otherwise)) }
    }

    pub async fn play(&self) -> Result<Arc<Play>> {
        let url = self.database_url.clone().unwrap_or_else(|| format!("sqlite://{DATABASE_FILE}"));
        self.play_on(&url, text("PUBLIC_URL").is_some()).await
    }

    pub async fn play_on(&self, url: &str, has_touch_page: bool) -> Result<Arc<Play>> {
        let config = play::Config {
            clock: Clock::default(),
            lexicon_files: self.lexicon_files(),
            compiled_files: self.compiled_files.clone(),
            max_lexicon_rows: self.max_rows,
            fronts: &[discord::FRONT],
            sends_signals: has_touch_page,
        };
        Ok(Arc::new(Play::new(Store::open(url).await?, config)))
    }
}

pub fn has_token() -> bool {
    text("DISCORD_TOKEN").is_some()
}

pub fn discord() -> Result<Config> {
    Ok(Config {
        token: text("DISCORD_TOKEN").ok_or(Error::NoToken)?,
        api_url: url("DISCORD_API_URL", ["http", "https"])?,
        gateway_url: url("DISCORD_GATEWAY_URL", ["ws", "wss"])?,
        shards: parsed("SHARDS")?,
        http_addr: text("HTTP_ADDR"),
        links: Links {
            support: url("SUPPORT_URL", ["http", "https"])?,
            privacy: url("PRIVACY_URL", ["http", "https"])?,
        },
        touch: None,
    })
}

/// Where players reach the touch page, if there is one.
pub fn public_url() -> Result<Option<web::PublicUrl>> {
    parsed("PUBLIC_URL")
}

/// Where this process serves that page, if it does.
pub fn web_addr() -> Option<String> {
    text("WEB_ADDR")
}

/// `None` for an account that has no folder of its own.
fn cache_dir() -> Option<PathBuf> {
    let home = || Some(Path::new(&text("HOME")?).join(".cache"));
    let usual = text("XDG_CACHE_HOME").or_else(|| text("LOCALAPPDATA")).map(PathBuf::from).or_else(home);
    text("CACHE_DIR").map(PathBuf::from).or(usual.map(|folder| folder.join("tilesleuth/lexicons")))
}

/// An empty setting is one that is not set.
fn text(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

fn parsed<T: FromStr<Err: Display>>(name: &'static str) -> Result<Option<T>> {
    text(name)
        .map(|value| value.parse().map_err(|cause: T::Err| Error::Setting { name, cure: cause.to_string() }))
        .transpose()
}

fn url(name: &'static str, schemes: [&str; 2]) -> Result<Option<String>> {
    match text(name) {
        Some(value) if !Url::parse(&value).is_ok_and(|url| schemes.contains(&url.scheme())) => {
            Err(Error::Setting {
                name,
                cure: format!("give a whole URL that starts with {}:// or {}://", schemes[0], schemes[1]),
            })
        }
        value => Ok(value),
    }
}
