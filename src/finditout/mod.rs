//! FindItOut's rules: the deck, the deal and the game. Time and randomness are arguments.

pub mod deal;
pub mod deck;
pub mod game;
pub mod lore;
pub mod pack;
pub mod question;
pub mod view;
