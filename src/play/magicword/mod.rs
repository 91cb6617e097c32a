//! MagicWord's use cases, a file for each way to play.

mod author;
mod contests;
mod deal;
mod duel;
mod massive;
mod rounds;
mod standings;
mod stirred;
mod wordbox;
mod words;

pub use self::author::{Change, Edited, Proof};
pub use self::contests::{Lobby, Outline};
pub use self::rounds::{Context, RushMove};
pub use self::standings::{Duel, Finale, Leaderboard, Mine};
pub use self::stirred::Stirred;
