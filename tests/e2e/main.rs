//! Whole games over the stand-in's real sockets, and the binary as operators run it.

mod abuse;
mod answers;
mod app;
mod authoring;
mod cli;
mod contests;
mod decks;
mod faults;
mod finditout;
mod gateway;
mod kills;
mod knowledge;
mod languages;
mod learning;
mod lexicons;
mod messages;
mod monitor;
mod outages;
mod page;
mod parsers;
mod play;
mod privacy;
mod process;
mod progress;
#[path = "../../src/property_tests.rs"]
mod property_tests;
mod pruning;
mod reference;
mod release;
mod robot;
mod rules;
mod rush;
mod settings;
mod store;
mod uploads;
