//! Rounds that several people play (a duel, a party, a massive round, the daily grid), or a set played alone.

use std::cmp::Reverse;
use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Find};
use super::lexicon::Rank;
use super::mode::Mode;
use super::puzzle::Puzzle;

pub const DUEL_ROUNDS: usize = 3;
/// How long a challenge waits for an answer, and a duel for its next round.
pub const WAIT_LIMIT: SignedDuration = SignedDuration::from_hours(48);
/// How long a challenge waits for a stranger before a recording is offered, and how long after that.
pub const FIRST_WAIT: SignedDuration = SignedDuration::from_secs(30);
const LAST_WAIT: SignedDuration = SignedDuration::from_mins(4);
pub const PARTY_ROUNDS: usize = 3;
/// A minute of play, and the time to press Play.
pub const PARTY_ROUND: SignedDuration = SignedDuration::from_secs(70);
/// How often a closing contest checks whether any attempt is still running.
const CLOSING_CHECK_INTERVAL: SignedDuration = SignedDuration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Duel,
    Massive,
    Daily,
    Alone,
    Party,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(tag = "name", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Challenge {
        until: Timestamp,
    },
    Open {
        until: Timestamp,
    },
    /// Nobody can start an attempt, and running ones may finish unless the contest was `stopped`.
    Closing {
        check: Timestamp,
        stopped: bool,
    },
    Over,
    Declined,
    Unanswered,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are unrelated, and stored by their names")]
pub struct Contest {
    pub format: Format,
    pub status: Status,
    pub lexicon: String,
    pub title: String,
    /// The name of the set that its grids are from.
    pub set: Option<String>,
    /// A duel's first mode.
    pub mode: Mode,
    /// The id of the role that is notified when the contest opens.
    pub role: Option<u64>,
    /// Whether its grids are a member's, which no moderator has opened or published.
    #[serde(default)]
    pub unranked: bool,
    /// Whether a duel's challenge is posted without calling the guest's attention to it.
    #[serde(default)]
    pub quiet: bool,
    /// The key of the daily grid of the day before, if anyone opened that.
    #[serde(default)]
    pub yesterday: Option<u64>,
    /// Whether a daily grid is the world's, and not one scope's.
    #[serde(default)]
    pub world: bool,
    /// In a duel between strangers, the numbers that their made-up names follow from.
    #[serde(default)]
    pub aliases: Option<[u16; 2]>,
    /// Whether no stranger came at once.
    #[serde(default)]
    pub has_waited: bool,
    /// In place of a duel's guest, the scores that someone made on its grids earlier.
    #[serde(default)]
    pub recorded: Option<Vec<u32>>,
    /// The round that a party is at, from 0.
    #[serde(default)]
    pub party_round: usize,
}

impl Contest {
    pub fn new(format: Format, status: Status, lexicon: &str, title: &str) -> Self {
        Self {
            format,
            status,
            lexicon: lexicon.to_owned(),
            title: title.to_owned(),
            set: None,
            mode: Mode::Rush,
            role: None,
            unranked: false,
            quiet: false,
            yesterday: None,
            world: false,
            aliases: None,
            has_waited: false,
            recorded: None,
            party_round: 0,
        }
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        match self.status {
            Status::Challenge { until } | Status::Open { until } => Some(until),
            Status::Closing { check, .. } => Some(check),
            Status::Over | Status::Declined | Status::Unanswered => None,
        }
    }

    pub fn admits(&self, now: Timestamp) -> bool {
        matches!(self.status, Status::Open { until } if now < until)
    }

    /// Whether someone else may yet play its grids, so that their answers must stay hidden.
    pub fn hides_answers(&self) -> bool {
        self.format != Format::Alone && matches!(self.status, Status::Open { .. } | Status::Closing { .. })
    }

    /// Starts closing. Ending is left to `tick`, so that an attempt started at the last moment is noticed.
    pub fn close(&mut self, stopped: bool, now: Timestamp) {
        self.status = Status::Closing { check: now + CLOSING_CHECK_INTERVAL, stopped };
    }

    /// Advances the status if its deadline has passed. `running` is whether any attempt is running.
    pub fn tick(&mut self, running: bool, now: Timestamp) {
        match self.status {
            _ if self.deadline().is_none_or(|deadline| now < deadline) => {}
            Status::Challenge { .. } if self.aliases.is_some() && !self.has_waited => {
                (self.has_waited, self.status) = (true, Status::Challenge { until: now + LAST_WAIT });
            }
            Status::Challenge { .. } => self.status = Status::Unanswered,
            Status::Closing { .. }
                if !running && self.format == Format::Party && self.party_round + 1 < PARTY_ROUNDS =>
            {
                (self.party_round, self.status) =
                    (self.party_round + 1, Status::Open { until: now + PARTY_ROUND });
            }
            Status::Closing { stopped, .. } if stopped || !running => self.status = Status::Over,
            _ => self.close(false, now),
        }
    }
}

/// One player's sums over a contest or a season.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub score: i64,
    pub millis: i64,
    pub started: usize,
    pub finished: usize,
}

impl Tally {
    /// A sort key: the most points first, then the least time.
    pub fn order(self) -> impl Ord {
        (Reverse(self.score), self.millis)
    }
}

/// Returns the index of a duel's winner, if any, and whether the loser forfeited by not finishing.
pub fn duel_winner([first, second]: [Tally; 2], rounds: usize) -> Option<(usize, bool)> {
    let forfeit = first.finished != second.finished;
    let order = if forfeit { first.finished.cmp(&second.finished) } else { first.score.cmp(&second.score) };
    (order.is_ne() && (forfeit || first.finished == rounds)).then(|| (usize::from(order.is_lt()), forfeit))
}

/// Two attempts at one round, side by side.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    /// The words of each that the other lacks, the best first.
    pub unshared: [Vec<String>; 2],
    pub shared: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ScoredWord {
    pub form: String,
    pub points: u32,
}

pub fn compare([first, second]: [&[Find]; 2]) -> Comparison {
    let only = |mine: &[Find], theirs: &[Find]| {
        let mut only: Vec<_> =
            mine.iter().filter(|find| theirs.iter().all(|other| other.text != find.text)).collect();
        only.sort_by_key(|find| Reverse(find.points));
        only.into_iter().map(|find| find.form.clone()).collect::<Vec<_>>()
    };
    let unshared = [only(first, second), only(second, first)];
    let shared = first.len() - unshared[0].len();
    Comparison { unshared, shared }
}

/// The best words that anyone found on some grids, and the best common ones that nobody did.
pub fn highlights<'a>(
    rounds: impl Iterator<Item = (&'a Puzzle, Vec<&'a Attempt>)>,
    most: usize,
) -> [Vec<ScoredWord>; 2] {
    let (mut best, mut unfound) = (Vec::new(), Vec::new());
    for (puzzle, attempts) in rounds {
        let found: HashSet<_> =
            attempts.iter().flat_map(|attempt| attempt.found()).map(|find| &find.text).collect();
        for word in &puzzle.words {
            let scored = ScoredWord { form: word.analyses[0].form.clone(), points: word.points.total() };
            if found.contains(&word.text) {
                best.push(scored);
            } else if word.rank == Rank::Common {
                unfound.push(scored);
            }
        }
    }
    [best, unfound].map(|mut words| {
        words.sort_by(|a, b| (b.points, &a.form).cmp(&(a.points, &b.form)));
        words.dedup();
        words.truncate(most);
        words
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duel_goes_to_the_higher_score_unless_someone_left() {
        let tally = |score, finished| Tally { score, finished, ..Tally::default() };
        assert_eq!(duel_winner([tally(5, 3), tally(9, 3)], 3), Some((1, false)));
        assert_eq!(duel_winner([tally(5, 3), tally(9, 2)], 3), Some((0, true)));
        assert_eq!(duel_winner([tally(5, 3), tally(5, 3)], 3), None);
        assert_eq!(duel_winner([tally(5, 1), tally(9, 1)], 3), None);
    }

    #[test]
    fn running_attempts_delay_the_close_unless_it_was_stopped() {
        let (now, later) = (Timestamp::UNIX_EPOCH, Timestamp::UNIX_EPOCH + CLOSING_CHECK_INTERVAL);
        let mut contest = Contest::new(Format::Massive, Status::Open { until: now }, "en", "English");
        contest.tick(false, now);
        contest.tick(true, later);
        assert!(contest.hides_answers());
        assert!(!contest.admits(later));
        contest.close(true, now);
        contest.tick(true, later);
        assert_eq!(contest.status, Status::Over);
    }
}
