//! How well a learner remembers a word, and when it is due, by FSRS.

use chrono::{DateTime, Utc};
use jiff::ToSpan;
use jiff::civil::Date;
use rs_fsrs::{Card, FSRS, Parameters, Rating, State};
use serde::{Deserialize, Serialize};

/// The days for which a word must be remembered to have one, two and three stars.
const STARS: [f64; 3] = [2.0, 10.0, 30.0];
/// A word is due when it is this likely to be remembered. At the usual 0.9, reviews outgrow a day's grids.
const RETENTION: f64 = 0.85;
const MIDDLING_DIFFICULTY: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Grade {
    Solved,
    Hinted,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recall {
    pub due: Date,
    /// The days of its first and last reviews.
    pub first: Option<Date>,
    last: Option<Date>,
    /// The days after which nine in ten such words are still remembered.
    stability: f64,
    difficulty: f64,
}

impl Recall {
    pub fn new(saved: Date) -> Self {
        Self { due: saved, first: None, last: None, stability: 0.0, difficulty: 0.0 }
    }

    /// For a word of which only its stars and its last review are known, as version 0.1.0 stored it.
    pub fn from_stars(stars: usize, seen: Date) -> Self {
        let Some(index) = stars.min(STARS.len()).checked_sub(1) else { return Self::new(seen) };
        let (stability, difficulty) = (STARS[index], MIDDLING_DIFFICULTY);
        Self {
            due: seen.saturating_add((stability as i64).days()),
            first: None,
            last: Some(seen),
            stability,
            difficulty,
        }
    }

    pub fn stars(&self) -> u32 {
        STARS.iter().filter(|&&days| self.stability >= days).count() as u32
    }

    /// Only a day's first review counts, since a second shows nothing of what lasts.
    pub fn reviewed(self, grade: Grade, today: Date) -> Self {
        if self.last >= Some(today) {
            return self;
        }
        // Only the time between reviews matters, so today is any fixed moment.
        let (now, days) = (
            DateTime::<Utc>::UNIX_EPOCH,
            self.last.map_or(0, |last| today.duration_since(last).as_hours() / 24),
        );
        let card = Card {
            state: if self.last.is_some() { State::Review } else { State::New },
            last_review: now - chrono::Duration::days(days),
            stability: self.stability,
            difficulty: self.difficulty,
            ..Card::default()
        };
        let rating = match grade {
            Grade::Solved => Rating::Good,
            Grade::Hinted => Rating::Hard,
            Grade::Missed => Rating::Again,
        };
        let scheduler = FSRS::new(Parameters {
            request_retention: RETENTION,
            enable_short_term: false,
            ..Parameters::default()
        });
        let Card { stability, difficulty, scheduled_days, .. } = scheduler.next(card, now, rating).card;
        let first = if self.last.is_none() { Some(today) } else { self.first };
        Self {
            due: today.saturating_add(scheduled_days.days()),
            first,
            last: Some(today),
            stability,
            difficulty,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Date = jiff::civil::date(2030, 1, 1);

    #[test]
    fn stars_take_weeks_and_not_repeats() {
        let once = Recall::new(DAY).reviewed(Grade::Solved, DAY);
        assert_eq!(once.reviewed(Grade::Solved, DAY).reviewed(Grade::Solved, DAY), once);
        let twice = once.reviewed(Grade::Solved, once.due);
        let thrice = twice.reviewed(Grade::Solved, twice.due);
        assert_eq!([once, twice, thrice].map(|recall| recall.stars()), [1, 2, 3]);
        assert!(thrice.reviewed(Grade::Missed, thrice.due).stars() < 2);
    }

    #[test]
    fn the_worse_the_grade_the_sooner_a_word_is_due() {
        let due = |grade| Recall::new(DAY).reviewed(grade, DAY).due.day();
        assert_eq!([Grade::Missed, Grade::Hinted, Grade::Solved].map(due), [2, 3, 6]);
    }

    #[test]
    fn stars_are_kept_from_version_0_1_0() {
        assert_eq!([0, 1, 2, 3, 9].map(|stars| Recall::from_stars(stars, DAY).stars()), [0, 1, 2, 3, 3]);
    }
}
