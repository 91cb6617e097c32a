//! Whole games over the stand-in's real sockets, and the binary as operators run it.

mod authoring;
mod cli;
mod contests;
mod decks;
mod faults;
mod finditout;
mod hall;
mod kills;
mod knowledge;
mod languages;
mod learning;
mod lexicons;
mod messages;
mod page;
mod parsers;
mod privacy;
mod process;
mod progress;
mod reference;
mod release;
mod robot;
mod rules;
mod rush;
mod settings;
mod store;
