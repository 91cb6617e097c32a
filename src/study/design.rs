//! A study's file. `docs/studies.md` describes each key.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Deserializer, Serialize};
use sha2::{Digest, Sha256};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::questionnaire::Questionnaire;
use crate::finditout::deal::SIZES;
use crate::finditout::game::{Allowed, Pace, Rules};
use crate::finditout::question::Relation;
use crate::magicword::mode::Mode;
use crate::text::{excerpt, unpack};

pub const MAX_BYTES: usize = 64 << 10;
const MAX_NAME: usize = 32;

/// Why a file is no study. The `design-` messages put these in words.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error, strum::VariantNames)]
#[error("a study was refused: {self:?}")]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    TooBig { kibibytes: usize },
    NotText,
    Syntax { line: usize, detail: String },
    Entries { key: &'static str, least: usize, most: usize },
    Length { key: &'static str, most: usize },
    Name { name: String, most: usize },
    Twice { name: String },
    Dates,
    Board { condition: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GameName {
    FindItOut,
    MagicWord,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub name: String,
    pub consent: String,
    /// The start of its first day, and that of its last.
    #[serde(default, deserialize_with = "day")]
    pub starts: Option<Timestamp>,
    #[serde(default, deserialize_with = "day")]
    ends: Option<Timestamp>,
    pub games: Vec<GameName>,
    #[serde(default)]
    seed: u64,
    pub conditions: Vec<Condition>,
    #[serde(default)]
    pub questionnaire: Questionnaire,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the file")]
pub struct Condition {
    pub name: String,
    pub deck: String,
    cards: usize,
    difficulty: f64,
    relations: Vec<Relation>,
    timer: Pace,
    hints: bool,
    tips: bool,
    vague_replies: bool,
    bonus_guess: bool,
    pub lexicon: String,
    pub mode: Mode,
    pub duel: bool,
}

impl Default for Condition {
    fn default() -> Self {
        let Rules { cards, difficulty, pace, .. } = Rules::default();
        Self {
            name: String::new(),
            deck: "everyday".into(),
            cards,
            difficulty,
            relations: Relation::VARIANTS.into(),
            timer: pace,
            hints: true,
            tips: true,
            vague_replies: true,
            bonus_guess: true,
            lexicon: "en".into(),
            mode: Mode::Rush,
            duel: false,
        }
    }
}

impl Condition {
    /// They owe nothing to the server's settings or to a player's level.
    pub fn rules(&self) -> Rules {
        let Self { cards, difficulty, timer: pace, hints, tips, vague_replies, bonus_guess, .. } = *self;
        let relations = std::array::from_fn(|index| self.relations.contains(&Relation::VARIANTS[index]));
        let study = Some(Allowed { relations, hints, tips, vague_replies, bonus_guess });
        Rules { cards, difficulty, pace, study, ..Rules::default() }
    }
}

/// A file's text, for `Design::parse`.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooBig { kibibytes: MAX_BYTES >> 10 });
    }
    unpack::decode(bytes, None).map_err(|_| Fault::NotText)
}

impl Design {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let syntax = |error: toml::de::Error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            let line = before.split(|&byte| byte == b'\n').count();
            Fault::Syntax { line, detail: error.message().chars().take(400).collect() }
        };
        let design: Self = toml::from_str(text).map_err(syntax)?;
        design.check().map(|()| design)
    }

    /// The one whose questionnaire `study score` takes by default.
    pub fn example() -> Self {
        Self::parse(include_str!("../../studies/finditout.toml")).expect("the example is sound")
    }

    fn check(&self) -> Result<(), Fault> {
        check_names([&self.name])?;
        check_text("consent", &self.consent, 8000)?;
        check_entries("games", self.games.len(), 1..=GameName::VARIANTS.len())?;
        check_names(self.games.iter().map(<&str>::from))?;
        check_entries("conditions", self.conditions.len(), 1..=12)?;
        check_names(self.conditions.iter().map(|condition| &condition.name))?;
        if self.starts.zip(self.ends).is_some_and(|(starts, ends)| ends < starts) {
            return Err(Fault::Dates);
        }
        for condition in &self.conditions {
            check_entries("relations", condition.relations.len(), 1..=Relation::VARIANTS.len())?;
            if !SIZES.contains(&condition.cards) || !(0.0..=1.0).contains(&condition.difficulty) {
                return Err(Fault::Board { condition: condition.name.clone() });
            }
        }
        if self.questionnaire == Questionnaire::default() { Ok(()) } else { self.questionnaire.check() }
    }

    /// When its last day is over.
    pub fn end(&self) -> Option<Timestamp> {
        self.ends?.checked_add(SignedDuration::from_hours(24)).ok()
    }

    /// The start of the consent text's SHA-256.
    pub fn consent_version(&self) -> String {
        let digest = Sha256::digest(self.consent.trim());
        format!("v{:08x}", u32::from_be_bytes(std::array::from_fn(|place| digest[place])))
    }

    /// A newcomer's condition: one of the smallest, drawn by the seed. `taken` has each participant's.
    pub fn assign(&self, taken: &[&str]) -> &Condition {
        let size = |condition: &Condition| taken.iter().filter(|&&name| name == condition.name).count();
        let (least, mut rng) = (self.conditions.iter().map(size).min(), ChaCha8Rng::seed_from_u64(self.seed));
        rng.set_stream(taken.len() as u64);
        self.conditions
            .iter()
            .filter(|it| Some(size(it)) == least)
            .choose(&mut rng)
            .expect("it has a condition")
    }
}

fn day<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Timestamp>, D::Error> {
    let date: Option<Date> = match toml::Value::deserialize(deserializer)? {
        toml::Value::String(text) => text.parse().ok(),
        toml::Value::Datetime(time) if time.time.is_none() => time.to_string().parse().ok(),
        _ => None,
    };
    let start = date.and_then(|date| TimeZone::UTC.to_timestamp(date.into()).ok());
    start.map(Some).ok_or_else(|| serde::de::Error::custom("expected a day such as 2027-03-01"))
}

pub(super) fn check_entries(
    key: &'static str,
    count: usize,
    range: RangeInclusive<usize>,
) -> Result<(), Fault> {
    if range.contains(&count) {
        Ok(())
    } else {
        Err(Fault::Entries { key, least: *range.start(), most: *range.end() })
    }
}

pub(super) fn check_text(key: &'static str, text: &str, most: usize) -> Result<(), Fault> {
    if text.trim().is_empty() || text.chars().count() > most {
        Err(Fault::Length { key, most })
    } else {
        Ok(())
    }
}

/// Names go into files' names and tables' cells, so they are plain, and differ by more than their case.
pub(super) fn check_names(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<(), Fault> {
    let mut seen = HashSet::new();
    for name in names {
        let name = name.as_ref();
        let is_plain = name.starts_with(char::is_alphanumeric)
            && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
        if !is_plain || name.chars().count() > MAX_NAME {
            return Err(Fault::Name { name: excerpt(name), most: MAX_NAME });
        } else if !seen.insert(name.to_lowercase()) {
            return Err(Fault::Twice { name: name.to_owned() });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: &str = include_str!("../../studies/finditout.toml");

    #[test]
    fn both_examples_are_read_however_they_were_saved() {
        let other = Design::parse(include_str!("../../studies/magicword.toml")).unwrap();
        assert_eq!(other.questionnaire.items, Design::example().questionnaire.items);
        let windows = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
        for bytes in [windows.encode_utf16().flat_map(u16::to_le_bytes).collect(), windows.into_bytes()] {
            assert_eq!(Design::parse(&decode(&bytes).unwrap()), Ok(Design::example()));
        }
    }

    #[test]
    fn a_fault_is_named() {
        for (sound, faulty, named) in [
            ("hints = false", "hint = false", "line: 25, detail: \"unknown field `hint`"),
            ("cards = 16", "cards = 15", "Board { condition: \"paper\""),
            ("difficulty = 0.2", "difficulty = nan", "Board"),
            ("\"extended\"", "\"Paper\"", "Twice"),
            ("name = \"finditout\"", "name = \"../x\"", "Name"),
            ("id = \"FA-S.2\"", "id = \"FA-S.1\"", "Twice"),
            ("games = [\"finditout\"]", "games = []", "Entries { key: \"games\""),
            ("seed = 1", "starts = 2027-03-02\nends = \"2027-03-01\"", "Dates"),
            ("seed = 1", "ends = \"March\"", "expected a day"),
        ] {
            let fault = format!("{:?}", Design::parse(&EXAMPLE.replace(sound, faulty)).unwrap_err());
            assert!(fault.contains(named), "{fault}");
        }
    }

    #[test]
    fn assignment_is_balanced_and_follows_the_seed() {
        let run = |seed| {
            let (design, mut taken) = (Design { seed, ..Design::example() }, Vec::new());
            for _ in 0..30 {
                taken.push(design.assign(&taken).name.as_str());
                assert!(
                    (2 * taken.iter().filter(|&&name| name == "paper").count()).abs_diff(taken.len()) <= 1
                );
            }
            taken.join(" ")
        };
        assert_eq!(run(1), run(1));
        assert_ne!(run(1), run(2));
        assert!(run(1).contains("paper paper"));
    }
}
