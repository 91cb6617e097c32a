//! Massive rounds that repeat.

use jiff::civil::{Time, Weekday};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::text::punctuation;

/// The settings that a moderator chooses for a massive round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub rounds: Option<usize>,
    pub minutes: Option<u32>,
    pub lexicon: Option<String>,
    pub set: Option<String>,
    pub role: Option<u64>,
}

impl Terms {
    /// How long it stays open: `minutes` if set, else the `playing` time but at least ten minutes.
    pub fn span(&self, playing: SignedDuration) -> SignedDuration {
        self.minutes.map_or(playing.max(SignedDuration::from_mins(10)), |minutes| {
            SignedDuration::from_mins(minutes.into())
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    pub time: Time,
    /// From 1 for Monday. `None` is every day.
    pub weekday: Option<i8>,
    pub terms: Terms,
    /// Whether to take the next unplayed set while there is one.
    pub sets: bool,
    pub next: Timestamp,
    /// The last opening that did not happen.
    #[serde(default)]
    pub skipped: Option<Skipped>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skipped {
    pub at: Timestamp,
    pub reason: SkipReason,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SkipReason {
    AnotherOpen,
    Offline,
    NoLexicon { name: String },
    NoGrid,
}

impl Schedule {
    /// The first opening after a moment, at the same local time across daylight saving changes.
    pub fn after(&self, moment: Timestamp, zone: &TimeZone) -> Timestamp {
        let days = std::iter::successors(Some(zone.to_datetime(moment).date()), |day| day.tomorrow().ok());
        let fitting = days
            .take(9)
            .filter(|day| self.weekday.is_none_or(|weekday| day.weekday().to_monday_one_offset() == weekday));
        let mut openings = fitting.filter_map(|day| zone.to_timestamp(day.to_datetime(self.time)).ok());
        openings.find(|&opening| opening > moment).unwrap_or(Timestamp::MAX)
    }

    /// The first opening on a later day than a moment's.
    pub fn after_day_of(&self, moment: Timestamp, zone: &TimeZone) -> Timestamp {
        self.after(
            moment.to_zoned_datetime(zone.clone()).end_of_day().map_or(moment, |end| end.timestamp()),
            zone,
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Repeat {
    Daily,
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
    Off,
}

impl Repeat {
    pub fn weekday(self) -> Option<i8> {
        Weekday::from_monday_one_offset(self as i8).ok().map(Weekday::to_monday_one_offset)
    }
}

/// Parses a time of day as people type it: `18:30`, `18h30`, `9`, `6pm`.
pub fn time_of_day(typed: &str) -> Option<Time> {
    let typed = punctuation::trim(typed).to_lowercase().replace(' ', "");
    let (digits, half) = match typed
        .strip_suffix("pm")
        .map(|rest| (rest, 12))
        .or(typed.strip_suffix("am").map(|rest| (rest, 0)))
    {
        Some((digits, half)) => (digits, Some(half)),
        None => (typed.as_str(), None),
    };
    let (hour, minute) = digits.split_once([':', 'h', '.']).unwrap_or((digits, ""));
    let hour = hour.parse::<i8>().ok().filter(|hour| half.is_none() || (1..=12).contains(hour))?;
    Time::new(
        half.map_or(hour, |half| hour % 12 + half),
        if minute.is_empty() { 0 } else { minute.parse().ok()? },
        0,
        0,
    )
    .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn openings(time: &str, repeat: Repeat, from: &str) -> Vec<String> {
        let (zone, next) = (TimeZone::get("Europe/Paris").unwrap(), from.parse().unwrap());
        let schedule = Schedule {
            time: time_of_day(time).unwrap(),
            weekday: repeat.weekday(),
            terms: Terms::default(),
            sets: false,
            next,
            skipped: None,
        };
        std::iter::successors(Some(next), |&last| Some(schedule.after(last, &zone)))
            .skip(1)
            .take(3)
            .map(|at| at.to_string()[5..16].to_owned())
            .collect()
    }

    #[test]
    fn openings_keep_to_the_wall_clock_through_daylight_saving() {
        assert_eq!(
            openings("6pm", Repeat::Daily, "2027-03-27T00:00Z"),
            ["03-27T17:00", "03-28T16:00", "03-29T16:00"]
        );
        // 02:30 does not exist on the first of these days, and comes twice on the second.
        assert_eq!(
            openings("2:30", Repeat::Daily, "2027-03-27T12:00Z"),
            ["03-28T01:30", "03-29T00:30", "03-30T00:30"]
        );
        assert_eq!(
            openings("2h30", Repeat::Daily, "2027-10-30T12:00Z"),
            ["10-31T00:30", "11-01T01:30", "11-02T01:30"]
        );
        assert_eq!(
            openings("9", Repeat::Monday, "2027-10-25T07:00Z"),
            ["11-01T08:00", "11-08T08:00", "11-15T08:00"]
        );
        assert_eq!(["24:00", "13pm", "noon"].map(time_of_day), [None; 3]);
    }
}
