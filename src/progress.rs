//! What finished games pay into the ledger.

use crate::finditout::game::{Ending, Game, Side};

const TURN: i64 = 10;
const WIN: i64 = 50;

/// Points for each turn that covered a card, to both players, and for a win by a guess after such a turn.
pub fn finditout(game: &Game, side: Side) -> i64 {
    let useful = game.turns().iter().filter(|turn| turn.after.count() > turn.before.count()).count() as i64;
    let won = game
        .outcome()
        .is_some_and(|end| end.winner == Some(side) && matches!(end.ending, Ending::Guessed { .. }));
    TURN * useful + if won && useful > 0 { WIN } else { 0 }
}
