//! FindItOut's use cases.

mod asking;
mod challenge;
mod decks;
mod moves;
mod reports;

pub use self::asking::Proofread;
pub use self::challenge::Wishes;
pub use self::decks::DeckDraft;
pub use self::moves::{Debrief, Target};
pub use self::reports::{Case, Docket};
