//! Where one score stands among all that were made on a grid.

use serde::Serialize;

const BARS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Spread {
    pub players: usize,
    /// The share of the other players who scored less.
    pub percentile: usize,
    /// How many scored in each of some equal steps from 0 to the best score.
    pub bars: [usize; BARS],
    pub own_bar: usize,
}

impl Spread {
    /// `scores` has each score with how many made it, `own` among them.
    pub fn new(scores: &[(u32, usize)], own: u32) -> Self {
        let best = scores.iter().map(|&(score, _)| score).fold(own, u32::max) as usize;
        let (bar, mut bars) = (|score: u32| score as usize * BARS / (best + 1), [0; BARS]);
        for &(score, count) in scores {
            bars[bar(score)] += count;
        }
        let players: usize = bars.iter().sum();
        let beaten: usize = scores.iter().filter(|&&(score, _)| score < own).map(|(_, count)| count).sum();
        Self { players, percentile: 100 * beaten / players.saturating_sub(1).max(1), bars, own_bar: bar(own) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_counts_the_others_who_scored_less() {
        let scores = [(0, 1), (50, 3), (119, 1)];
        assert_eq!([0, 50, 119].map(|own| Spread::new(&scores, own).percentile), [0, 25, 100]);
        let Spread { bars, own_bar, .. } = Spread::new(&scores, 50);
        assert_eq!((bars[0], bars[own_bar], bars[11], own_bar), (1, 3, 1, 5));
    }
}
