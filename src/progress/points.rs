//! What a game of FindItOut pays. Honest play must pay best, which `tests.rs` checks.

use crate::finditout::game::{Cards, Ending, Game, Side};
use crate::finditout::question::Reply;

/// For each card that a valid turn newly covers, so that dragging a game out earns nothing.
const POINTS_PER_CARD: usize = 4;
const TIMEOUT_PENALTY: i64 = 10;
const BONUS_POINTS: f64 = 20.0;
/// How many paid turns make a full game. Winning a shorter one pays proportionally less.
const FULL_GAME_TURNS: usize = 4;
const MAX_MULTIPLIER: u32 = 4;
/// The share that a pair's games pay within one day, from their first on. Later ones pay nothing.
const REPEAT_SHARES: [f64; 8] = [1.0, 1.0, 1.0, 1.0, 1.0, 0.5, 0.5, 0.25];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pay {
    pub points: i64,
    /// The player's winning streak after this game.
    pub streak: u32,
    pub multiplier: u32,
    /// Whether the game was long enough to count as played.
    pub counts: bool,
}

/// What a finished game pays one player. `streak` is their winning streak before it, and `earlier` is
/// how many games the pair finished in the past day.
pub fn finditout(game: &Game, side: Side, streak: u32, earlier: usize) -> Pay {
    let (paid, share) = (paid_turns(game), REPEAT_SHARES.get(earlier).copied().unwrap_or(0.0));
    let won = game.outcome().is_some_and(|end| end.winner == Some(side));
    let quit =
        !won && game.outcome().is_some_and(|end| matches!(end.ending, Ending::Resigned | Ending::Forfeited));
    // A loser who covered the winner's card was either lied to or mistaken, so that win pays half.
    let clean = won && !game.seat(side.other()).covered.has(game.seat(side).secret);
    let extends_streak = clean && paid.len() >= FULL_GAME_TURNS / 2 && share > 0.0;
    let streak = if won { streak + u32::from(extends_streak) } else { 0 };
    let multiplier = if extends_streak { streak.min(MAX_MULTIPLIER) } else { 1 };

    let prize =
        (20 + 2 * game.rules.cards) as f64 * (1.0 + game.rules.difficulty) * share_of_full_game(&paid);
    let for_win = match (won, clean) {
        (true, true) => prize * f64::from(multiplier),
        (true, false) => prize / 2.0,
        _ => 0.0,
    };
    let for_turns = if quit { 0 } else { POINTS_PER_CARD * paid.iter().sum::<usize>() };
    let points = ((for_turns as f64 + for_win) * share).round() as i64
        - TIMEOUT_PENALTY * i64::from(game.seat(side).timeouts);
    Pay { points, streak, multiplier, counts: !paid.is_empty() && !quit }
}

/// What a right bonus guess pays.
pub fn bonus(game: &Game, earlier: usize) -> i64 {
    (BONUS_POINTS
        * share_of_full_game(&paid_turns(game))
        * REPEAT_SHARES.get(earlier).copied().unwrap_or(0.0))
    .round() as i64
}

fn share_of_full_game(paid: &[usize]) -> f64 {
    paid.len().min(FULL_GAME_TURNS) as f64 / FULL_GAME_TURNS as f64
}

/// How many new cards each valid turn covered, capped at half of those left, as an ideal question covers.
fn paid_turns(game: &Game) -> Vec<usize> {
    let (mut ever_covered, mut paid) = ([Cards::default(); 2], Vec::new());
    for turn in game.turns() {
        let known = ever_covered[turn.asker] | turn.before;
        let valid = turn.reply.is_some_and(Reply::is_yes_or_no)
            && turn.late.is_none()
            && !turn.after.has(game.seat(turn.asker.other()).secret);
        let new = (turn.after - known).count().min((game.cards().len() - known.count()).div_ceil(2));
        paid.extend((valid && new > 0).then_some(new));
        ever_covered[turn.asker] = known | turn.after;
    }
    paid
}
