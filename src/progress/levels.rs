//! Levels, and what each unlocks.

use crate::finditout::game::Rules;

/// The last level that unlocks anything.
pub const ALL_OPEN: u32 = 5;

/// The experience needed to reach a level, from level 2: 150, 450, 900, 1500 and so on.
pub fn threshold(level: u32) -> i64 {
    75 * i64::from(level) * (i64::from(level) - 1)
}

pub fn level(experience: i64) -> u32 {
    (1..u32::MAX).find(|&level| threshold(level + 1) > experience).unwrap_or(u32::MAX)
}

/// The level that a board's size and difficulty require.
pub fn needed(rules: Rules) -> u32 {
    let for_size = match rules.cards {
        ..=16 => 1,
        17..=24 => 3,
        _ => ALL_OPEN,
    };
    let for_difficulty = match rules.difficulty {
        ..=0.4 => 1,
        ..=0.6 => 2,
        _ => 4,
    };
    for_size.max(for_difficulty)
}
