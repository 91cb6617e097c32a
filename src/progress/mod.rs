//! Points, levels, streaks and achievements.

pub mod levels;
pub mod points;
mod profile;

use jiff::civil::Date;
use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::profile::{Achievement, Activity, MAX_SOLO_EXPERIENCE, News, Profile};

/// The key of FindItOut's leaderboard.
pub const FINDITOUT: &str = "finditout";

/// The key under which games against the bot are paid. It has no points, and is shown nowhere.
pub const SOLO: &str = "solo";

/// The key of a MagicWord leaderboard. Each lexicon has its own, since their scores are not comparable.
pub fn magicword(lexicon: &str) -> String {
    format!("magicword:{lexicon}")
}

/// The lexicon of a leaderboard's key. FindItOut's has none.
pub fn lexicon_of(leaderboard: &str) -> Option<&str> {
    leaderboard.strip_prefix("magicword:")
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, serde::Serialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    #[default]
    Week,
    Month,
    All,
}

impl Period {
    /// Names the period that a day lies in.
    pub fn of(self, day: Date) -> String {
        match self {
            Self::Week => day.strftime("%G-W%V").to_string(),
            Self::Month => day.strftime("%Y-%m").to_string(),
            Self::All => "all".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests;
