//! FindItOut's use cases.

mod challenges;
mod daily;
mod decks;
mod games;
mod moves;
mod parties;
mod party_endings;
mod pictures;
mod questions;
mod reports;
mod strangers;
mod views;

pub use self::challenges::{Challenges, GameOptions};
pub use self::daily::DailyBoards;
pub(super) use self::decks::find_deck;
pub use self::decks::{DeckDraft, Decks};
pub use self::games::{GameRef, Games};
pub(super) use self::moves::{erase_player, tick};
pub use self::parties::{CardParties, CardPartyView};
pub(super) use self::parties::{erase_from_party, party_view, tick_party};
pub(super) use self::pictures::Pictures;
pub use self::questions::CheckedQuestion;
pub use self::reports::{ReportList, ReportedReply, Reports};
pub use self::strangers::StrangerGames;
pub(super) use self::strangers::{accept, take_waiting, wait_in_room};
pub(super) use self::views::view;
pub use self::views::{BoardView, GameSummary, TableView};
