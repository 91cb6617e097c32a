//! FindItOut's rules: the deck, the deal and the game. Time and randomness are arguments.

pub mod bot_facts;
pub mod deal;
pub mod deck;
pub mod english;
pub mod game;
pub mod pack;
pub mod party;
pub mod question;
pub mod view;
