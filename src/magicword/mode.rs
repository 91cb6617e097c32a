//! The two ways to play a round.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// Every word scores.
    #[default]
    Rush,
    /// Only the grid's objectives score.
    Conquer,
}

impl Mode {
    pub fn time_limit(self) -> SignedDuration {
        match self {
            Self::Rush => SignedDuration::from_mins(2),
            Self::Conquer => SignedDuration::from_mins(5),
        }
    }
}
