//! All that a player has achieved, wherever they played.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::levels;
use super::points::Pay;

/// A round's experience is capped, since each lexicon has its own scale of scores.
const MAX_ROUND_EXPERIENCE: i64 = 80;

/// What games against the bot can earn in a day.
pub const MAX_SOLO_EXPERIENCE: i64 = 150;

const QUICK_WINS: [u32; 5] = [10, 8, 6, 4, 2];
const GAMES: [u32; 8] = [5, 10, 25, 50, 100, 250, 500, 1000];
const DAYS: [u32; 5] = [3, 7, 30, 100, 365];
const COMBOS: [u32; 3] = [3, 5, 7];
const LETTERS: [u32; 3] = [7, 9, 11];
const LANGUAGES: [u32; 3] = [2, 3, 5];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub experience: i64,
    /// Games of FindItOut played.
    pub games: u32,
    pub wins: u32,
    pub win_streak: u32,
    pub quickest_win: Option<u32>,
    /// Rounds of MagicWord played.
    pub rounds: u32,
    pub best_combo: u32,
    pub longest_word: u32,
    pub languages: BTreeSet<String>,
    last_day: Option<Date>,
    days: u32,
    most_days: u32,
    /// The last day with a game against the bot, and what such games earned on it.
    solo_day: Option<(Date, i64)>,
}

pub enum Activity {
    /// `guessed_in` is the turn in which the player guessed right.
    Game {
        pay: Pay,
        won: bool,
        guessed_in: Option<u32>,
    },
    /// A game against the bot, with what it would pay against a person.
    Solo(Pay),
    Round {
        score: i64,
        combo: u32,
        longest_word: u32,
        language: String,
    },
    Bonus(i64),
    /// The points of words that were sent in time, and arrived after their round was paid.
    LateWords(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Achievement {
    Level { count: u32 },
    QuickWin { count: u32 },
    Games { count: u32 },
    Days { count: u32 },
    Combo { count: u32 },
    LongWord { count: u32 },
    Languages { count: u32 },
}

/// What an end screen announces.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct News {
    pub points: i64,
    pub multiplier: u32,
    pub level: u32,
    /// The experience still needed for the next level.
    pub missing: i64,
    pub days: u32,
    pub achievements: Vec<Achievement>,
    /// The player's own day, on which it was earned.
    pub day: Option<Date>,
    /// What a game against the bot earned, in place of points.
    pub solo_experience: Option<i64>,
}

impl Profile {
    /// One profile in place of several: with their sums, their best records, and their streaks joined.
    pub fn merged(mut all: Vec<Self>) -> Self {
        all.sort_by_key(|profile| profile.last_day);
        all.into_iter().reduce(Self::followed_by).unwrap_or_default()
    }

    fn followed_by(self, later: Self) -> Self {
        let gap = self.last_day.zip(later.last_day).and_then(|(a, b)| u32::try_from((b - a).get_days()).ok());
        let days = gap.filter(|&gap| gap <= later.days).map_or(0, |gap| self.days + gap).max(later.days);
        Self {
            experience: self.experience + later.experience,
            games: self.games + later.games,
            wins: self.wins + later.wins,
            win_streak: self.win_streak.max(later.win_streak),
            quickest_win: self.quickest_win.into_iter().chain(later.quickest_win).min(),
            rounds: self.rounds + later.rounds,
            best_combo: self.best_combo.max(later.best_combo),
            longest_word: self.longest_word.max(later.longest_word),
            languages: self.languages.into_iter().chain(later.languages).collect(),
            last_day: later.last_day,
            days,
            most_days: self.most_days.max(later.most_days).max(days),
            solo_day: self.solo_day.max(later.solo_day),
        }
    }

    pub fn level(&self) -> u32 {
        levels::level(self.experience)
    }

    /// The daily streak, which ends when a whole day is missed.
    pub fn days(&self, today: Date) -> u32 {
        if self.last_day >= today.yesterday().ok() { self.days } else { 0 }
    }

    pub fn record(&mut self, activity: Activity, today: Date) -> News {
        let (had, mut multiplier) = (self.achievements(), 1);
        let is_solo = matches!(activity, Activity::Solo(_));
        let (points, experience, counts) = match activity {
            Activity::Solo(pay) => {
                // A change of time zone may take a player back a day, but never gives them a day twice.
                let (day, earlier) = self.solo_day.filter(|&(day, _)| day >= today).unwrap_or((today, 0));
                let experience = pay.points.clamp(0, MAX_SOLO_EXPERIENCE - earlier);
                self.solo_day = Some((day, earlier + experience));
                self.games += u32::from(pay.counts);
                (0, experience, pay.counts)
            }
            Activity::Game { pay, won, guessed_in } => {
                (self.win_streak, multiplier) = (pay.streak, pay.multiplier);
                self.games += u32::from(pay.counts);
                self.wins += u32::from(pay.counts && won);
                self.quickest_win =
                    self.quickest_win.into_iter().chain(guessed_in.filter(|_| pay.counts)).min();
                (pay.points, pay.points.max(0), pay.counts)
            }
            Activity::Round { score, combo, longest_word, language } => {
                self.rounds += u32::from(score > 0);
                self.best_combo = self.best_combo.max(combo);
                self.longest_word = self.longest_word.max(longest_word);
                self.languages.extend((score > 0).then_some(language));
                (score, score.min(MAX_ROUND_EXPERIENCE), score > 0)
            }
            Activity::Bonus(points) => (points, points, false),
            Activity::LateWords(points) => (points, 0, false),
        };
        self.experience += experience;
        if counts && self.last_day < Some(today) {
            (self.days, self.last_day) = (self.days(today) + 1, Some(today));
            self.most_days = self.most_days.max(self.days);
        }
        let mut achievements = self.achievements();
        achievements.retain(|achievement| !had.contains(achievement));
        let level = self.level();
        let missing = levels::threshold(level + 1) - self.experience;
        let solo_experience = is_solo.then_some(experience);
        News {
            points,
            multiplier,
            level,
            missing,
            days: self.days(today),
            achievements,
            day: Some(today),
            solo_experience,
        }
    }

    /// Undoes a round's experience, and its count. The records that it set stay.
    pub fn take_back_round(&mut self, score: i64) {
        self.experience = (self.experience - score.min(MAX_ROUND_EXPERIENCE)).max(0);
        self.rounds = self.rounds.saturating_sub(u32::from(score > 0));
    }

    /// Undoes a day of the streak. `earlier_best` is the longest streak before that day.
    pub fn take_back_day(&mut self, day: Date, earlier_best: u32) {
        let since = self.last_day.and_then(|last| u32::try_from((last - day).get_days()).ok());
        let Some(since) = since.filter(|&since| since < self.days) else { return };
        let was_best = self.days == self.most_days;
        if since == 0 {
            self.days -= 1;
            self.last_day = day.yesterday().ok().filter(|_| self.days > 0);
        } else {
            self.days = since;
        }
        if was_best {
            self.most_days = earlier_best.max(self.days);
        }
    }

    /// All that the player has earned, grouped by kind, the easiest first.
    pub fn achievements(&self) -> Vec<Achievement> {
        let reached =
            |steps: &'static [u32], best: u32| steps.iter().copied().filter(move |&step| step <= best);
        let quick = QUICK_WINS.into_iter().filter(|&step| self.quickest_win.is_some_and(|best| best <= step));
        let mut all: Vec<_> = (2..=self.level()).map(|count| Achievement::Level { count }).collect();
        all.extend(quick.map(|count| Achievement::QuickWin { count }));
        all.extend(reached(&GAMES, self.games + self.rounds).map(|count| Achievement::Games { count }));
        all.extend(reached(&DAYS, self.most_days).map(|count| Achievement::Days { count }));
        all.extend(reached(&COMBOS, self.best_combo).map(|count| Achievement::Combo { count }));
        all.extend(reached(&LETTERS, self.longest_word).map(|count| Achievement::LongWord { count }));
        all.extend(
            reached(&LANGUAGES, self.languages.len() as u32).map(|count| Achievement::Languages { count }),
        );
        all
    }
}

impl Achievement {
    /// The hardest of each kind in a list.
    pub fn best(all: &[Self]) -> impl Iterator<Item = Self> {
        let kinds = all.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b));
        kinds.filter_map(|kind| kind.last().copied())
    }
}
