//! Studies' use cases.

mod admin;
mod data;
mod games;
mod participation;

pub use self::admin::{Studies, StudyStatus};
pub use self::games::StudyGames;
pub(super) use self::games::draw_partners;
pub(super) use self::participation::next_in_study;
pub use self::participation::{Membership, NextInStudy, Participation};
