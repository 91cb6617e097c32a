//! Points, levels, streaks and achievements.

pub mod levels;
pub mod points;
mod profile;

use jiff::civil::Date;
use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::profile::{Achievement, Deed, News, Profile};

/// What FindItOut's points are ranked under.
pub const FINDITOUT: &str = "finditout";

/// What MagicWord's points are ranked under. Scores differ between languages.
pub fn magicword(lexicon: &str) -> String {
    format!("magicword:{lexicon}")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumString, IntoStaticStr, VariantArray)]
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
