//! A party as games of two, which is how the facts weigh it.

use super::{Party, Round};
use crate::finditout::game::{self, Game, Side};

/// One guesser's round: they are the game's host, and the holder is its guest.
pub struct GuesserRound {
    pub seats: [usize; 2],
    pub game: Game,
}

impl Party {
    pub fn guesser_rounds(&self) -> Vec<GuesserRound> {
        let of_round = |round| (0..self.seats.len()).filter_map(move |seat| self.guesser_round(round, seat));
        self.rounds.iter().flat_map(of_round).collect()
    }

    /// `None` if they never finished their flips.
    fn guesser_round(&self, round: &Round, seat: usize) -> Option<GuesserRound> {
        let turn = |turn: &super::Turn| {
            let flips = turn.flips.iter().find(|flips| flips.seat == seat)?;
            Some(game::Turn {
                asker: Side::Host,
                question: turn.question.clone(),
                reply: Some(turn.reply),
                before: flips.before,
                after: flips.after,
                late: (!flips.is_done).then_some(Side::Host),
                hinted: None,
                report: None,
                at: turn.at,
            })
        };
        let turns: Vec<_> = round.turns.iter().filter_map(turn).collect();
        turns.iter().any(|turn| turn.late.is_none() && turn.question.is_some()).then(|| GuesserRound {
            seats: [seat, round.holder],
            game: Game::one_sided(
                &self.deck,
                &self.language,
                self.rules,
                self.cards.clone(),
                round.secret,
                turns,
            ),
        })
    }
}
