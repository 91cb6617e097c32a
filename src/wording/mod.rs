//! The sentences that both fronts make of a view. They are in `markup`, and hold no mention and no clock.

pub mod card_party;
pub mod duels;
pub mod endings;
pub mod markup;
pub mod objectives;
pub mod players;
pub mod progress;
pub mod questions;
pub mod rounds;
pub mod words;
