//! Whole games over the stand-in's real sockets, and the binary as operators run it.

mod cli;
mod faults;
mod finditout;
mod hall;
mod languages;
mod lexicons;
mod messages;
mod page;
mod process;
mod rush;
mod store;
