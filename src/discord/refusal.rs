//! Why a command or a button did nothing.

use serde::Serialize;

use super::delivery::markup::DISCORD;
use crate::locale::Locale;
use crate::play;

pub type Result<T> = std::result::Result<T, HandlerError>;

/// A refusal that is this front's own. The `refusal-` messages put these in words.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    ServersOnly,
    NobodyHere,
    NamedStranger,
    StrangerSet,
    DmsClosed,
    NeedsManageServer,
    NeedsManageMessages,
    Bot,
    DailyOptions,
    NothingToSet,
    Download,
    BigExport,
    BigData,
    BigStudy,
    SharedAlready,
    NoTouchPage,
    Flooding,
    Overloaded,
}

#[derive(Debug, thiserror::Error)]
pub enum HandlerError {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Play(play::Error),
}

impl HandlerError {
    /// What to tell the user. `None` for a fault, which is the operator's to read.
    pub fn explain(&self, locale: Locale) -> Option<String> {
        match self {
            Self::Refused(refusal) => Some(locale.explain("refusal", refusal, DISCORD)),
            Self::Play(error) => error.explain(locale, DISCORD),
        }
    }
}

impl From<Refusal> for HandlerError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl<E: Into<play::Error>> From<E> for HandlerError {
    fn from(error: E) -> Self {
        Self::Play(error.into())
    }
}
