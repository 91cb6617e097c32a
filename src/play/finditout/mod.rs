//! FindItOut's use cases.

mod challenges;
mod daily;
mod decks;
mod games;
mod moves;
mod pictures;
mod questions;
mod reports;
mod views;

pub use self::challenges::{Challenges, GameOptions};
pub use self::daily::DailyBoards;
pub(super) use self::decks::find_deck;
pub use self::decks::{DeckDraft, Decks};
pub use self::games::{GameRef, Games};
pub(super) use self::moves::{erase_player, tick};
pub(super) use self::pictures::Pictures;
pub use self::questions::CheckedQuestion;
pub use self::reports::{ReportList, ReportedReply, Reports};
pub(super) use self::views::view;
pub use self::views::{BoardView, GameSummary, TableView};
