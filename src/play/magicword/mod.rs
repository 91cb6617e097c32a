//! MagicWord's use cases.

mod attempts;
mod cache;
mod contests;
mod duels;
mod massive;
mod moves;
mod new_grid;
mod results;
mod schedules;
mod set_pages;
mod sets;
mod suggestions;
mod views;
mod wordbox;
mod words;

pub use self::attempts::Attempts;
pub(super) use self::cache::PuzzleCache;
pub use self::contests::{Contests, Lobby};
pub(super) use self::contests::{erase_player, tick as tick_contest};
pub use self::duels::Duels;
pub use self::massive::MassiveRounds;
pub use self::moves::AttemptMove;
pub(super) use self::moves::tick as tick_attempt;
pub use self::results::{OwnResult, Results};
pub use self::schedules::{ScheduleOptions, Schedules};
pub use self::set_pages::SetChange;
pub use self::sets::{SetPreview, Sets};
pub use self::suggestions::Suggestions;
pub use self::views::{AttemptView, DuelView, MassiveView, RoundInfo};
pub(super) use self::views::{attempt_view, contest_view};
pub use self::wordbox::Wordbox;
