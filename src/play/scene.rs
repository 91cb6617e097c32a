//! What a screen should show.

use super::finditout::Debrief;
use super::magicword::{Context, Duel, Leaderboard};
use crate::finditout::game::Pace;
use crate::finditout::view::{Board, Status, Table, Task};
use crate::magicword::attempt;
use crate::progress::News;
use crate::store::screens::Ticket;
use crate::store::{Id, UserId};

#[derive(Clone, Debug)]
pub enum Scene {
    Table {
        id: Id,
        users: [Option<UserId>; 2],
        table: Table,
    },
    Board {
        id: Id,
        users: [Option<UserId>; 2],
        board: Board,
        debrief: Option<Debrief>,
    },
    Rush {
        id: Id,
        view: attempt::View,
        context: Option<Context>,
        news: Vec<News>,
    },
    /// For the channel, or as a call to one `seat`.
    Duel {
        id: Id,
        seat: Option<usize>,
        duel: Duel,
    },
    Massive {
        id: Id,
        board: Leaderboard,
    },
}

/// The scene that answers an interaction.
#[derive(Clone, Debug)]
pub struct Shown {
    pub ticket: Ticket,
    pub scene: Scene,
}

impl Scene {
    /// A name for what the game awaits from this screen's player, which changes with each move that they owe.
    pub fn awaited(&self) -> Option<String> {
        let board = match self {
            Self::Board { board, .. } if !board.table.solo => board,
            Self::Duel { seat, duel, .. } => return duel.call((*seat)?),
            _ => return None,
        };
        match board.task {
            _ if board.deadline.is_none() => {
                matches!(board.table.status, Status::Playing { .. }).then(|| "start".to_owned())
            }
            Task::Bonus => Some("bonus".to_owned()),
            Task::Flip { .. } => Some(format!("{}f", board.table.turn)),
            _ => board.is_to_move().then(|| board.table.turn.to_string()),
        }
    }

    /// Whether its player is likely to be elsewhere, even with the screen in reach.
    pub fn is_leisurely(&self) -> bool {
        matches!(self, Self::Board { board, .. } if board.table.rules.pace == Pace::Slow)
    }
}
