//! Tilesleuth, a Discord bot that hosts FindItOut and MagicWord.
//!
//! The product is the `tilesleuth` binary. This library promises nothing.
#![forbid(unsafe_code)]

mod cli;
mod discord;
mod finditout;
#[doc(hidden)]
pub mod internal;
mod knowledge;
mod locale;
mod magicword;
mod play;
mod playground;
mod progress;
#[cfg(test)]
mod property_tests;
mod render;
mod store;
mod study;
mod text;
mod web;
mod wording;
