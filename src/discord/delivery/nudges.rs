//! When to mention a player in the channel, to call them back to a private screen.

use crate::finditout::game::Pace;
use crate::finditout::party;
use crate::finditout::view::{self, Board, Task};
use crate::magicword::contest::Status;
use crate::play::View;
use crate::play::magicword::DuelView;

/// Names what a view awaits from its player. Each name gets one nudge. The names are stored, so never change one.
pub fn awaited(view: &View) -> Option<String> {
    match view {
        View::Board(game) if !game.board.table.solo => awaited_in_game(&game.board),
        View::Duel(duel) if duel.contest.recorded.is_none() => awaited_in_duel(duel, duel.seat?),
        View::CardParty(party) => {
            let is_playing = !matches!(party.board.as_ref()?.task, party::Task::Away | party::Task::Nothing);
            is_playing.then(|| "party".to_owned())
        }
        _ => None,
    }
}

/// Whether its player is likely to be elsewhere, and so needs a nudge even if their screen can be edited.
pub fn is_slow(view: &View) -> bool {
    matches!(view, View::Board(game) if game.board.table.rules.pace == Pace::Slow)
}

fn awaited_in_game(board: &Board) -> Option<String> {
    match board.task {
        _ if board.deadline.is_none() => {
            matches!(board.table.status, view::Status::Playing { .. }).then(|| "start".to_owned())
        }
        Task::Bonus => Some("bonus".to_owned()),
        Task::Flip { .. } => Some(format!("{}f", board.table.turn)),
        _ => board.is_to_move().then(|| board.table.turn.to_string()),
    }
}

fn awaited_in_duel(duel: &DuelView, seat: usize) -> Option<String> {
    let (mine, theirs) = (duel.tallies[seat], duel.tallies[1 - seat]);
    let host_has_not_begun = (seat, mine.started) == (0, 0);
    match duel.contest.status {
        Status::Over => Some("over".to_owned()),
        Status::Open { .. } if mine.started < theirs.finished || host_has_not_begun => {
            Some(mine.started.to_string())
        }
        _ => None,
    }
}
