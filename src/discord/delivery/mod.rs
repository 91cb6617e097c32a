//! Gets screens to Discord: as the answer to an interaction, or later through the outbox.

pub mod answer;
pub mod deferrals;
mod drawing;
pub mod failure;
mod language;
mod limits;
pub mod markup;
mod nudges;
pub mod outbox;
pub mod reminders;
pub mod rest;
pub mod screen_state;
pub mod tracker;

pub use self::language::public_locale;
