//! Whole games over the stand-in's real sockets, and the binary as operators run it.

mod authoring;
mod cli;
mod contests;
mod faults;
mod finditout;
mod hall;
mod languages;
mod learning;
mod lexicons;
mod messages;
mod page;
mod process;
mod rush;
mod store;
