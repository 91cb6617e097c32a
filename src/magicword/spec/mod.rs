//! The specification file: how a lexicon is folded, scored and shown (the paper's section 4.2).

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use icu_locale_core::LanguageIdentifier;
use serde::Serialize;

use super::generator::Method;
use super::scoring::{Scoring, hundredths};
use crate::text::folding::{Accents, Folding, compose, letters};
use crate::text::lookalikes::Lookalikes;

pub const MAX_BYTES: usize = 256 << 10;
const MAX_RULES: usize = 200;
const POINTS: RangeInclusive<u32> = 0..=1000;

/// Every key, with a line that shows its syntax.
const EXAMPLES: [&str; 18] = [
    "NAME: Français",
    "LANGUAGE: fr",
    "RW: Œ,œ=oe",
    "ACCENTS: strip",
    "KEEP: ç,ñ",
    "LOOKALIKES: merge",
    "TILE: qu",
    "LETTERS: auto",
    "LETTER: k,w=10",
    "LENGTH: 8=11",
    "COMBO: 2=4",
    "RARITY: 3.0=2",
    "MIN_LENGTH: 2",
    "METHOD: search",
    "THRESHOLD: 81",
    "ROOT_LABEL: lemme",
    "FEATURE: tense=pres => présent",
    "DEFINITION_URL: https://fr.wiktionary.org/wiki/{root}",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    pub name: Option<String>,
    pub language: Option<String>,
    pub rewrites: Vec<(String, String)>,
    pub accents: Accents,
    pub keep: Vec<String>,
    pub lookalikes: Lookalikes,
    pub tiles: Vec<String>,
    pub scoring: Scoring,
    pub min_length: usize,
    pub method: Method,
    pub threshold: f32,
    pub root_label: Option<String>,
    pub features: BTreeMap<String, String>,
    pub definition_url: Option<String>,
}

/// What is wrong with one line.
#[derive(Clone, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    UnknownKey { key: String },
    Syntax { example: &'static str },
    Number { value: String, low: String, high: String },
    TooLong { value: String, most: usize },
    NotOneLetter { value: String },
    TooManyRules { most: usize },
}

/// The faults of a specification, each with its line number.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("a specification has faults: {0:?}")]
pub struct Faults(pub Vec<(usize, Fault)>);

impl Default for Spec {
    fn default() -> Self {
        Self {
            name: None,
            language: None,
            rewrites: Vec::new(),
            accents: Accents::Keep,
            keep: Vec::new(),
            lookalikes: Lookalikes::Merge,
            tiles: Vec::new(),
            scoring: Scoring::default(),
            min_length: 2,
            method: Method::Search,
            threshold: 81.0,
            root_label: None,
            features: BTreeMap::new(),
            definition_url: None,
        }
    }
}

impl Spec {
    pub fn parse(text: &str) -> Result<Self, Faults> {
        Self::default().amend(text)
    }

    /// Applies more lines. One that sets a value again replaces it.
    pub fn amend(mut self, text: &str) -> Result<Self, Faults> {
        let faults: Vec<_> = (1..)
            .zip(compose(text).lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
            .filter_map(|(number, line)| Some((number, self.apply(line).err()?)))
            .collect();
        if faults.is_empty() { Ok(self) } else { Err(Faults(faults)) }
    }

    /// This specification, with the changes that turned `before` into `after`.
    pub fn with_changes(self, before: &Self, after: &Self) -> Result<Self, Faults> {
        if self == *before {
            return Ok(after.clone());
        }
        let [own, before, after] = [&self, before, after].map(ToString::to_string);
        let has = |text: &str, line: &str| text.lines().any(|other| other == line);
        let kept = own.lines().filter(|line| has(&after, line) || !has(&before, line));
        let added = after.lines().filter(|line| !has(&before, line) && !has(&own, line));
        Self::parse(&kept.chain(added).collect::<Vec<_>>().join("\n"))
    }

    /// Returns the language without its region: `pt` for `pt-BR`.
    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()?.split('-').next()
    }

    pub fn folding(&self) -> Folding {
        let mut rewrites = self.rewrites.clone();
        // In these languages an apostrophe is spelling, so a word that has one must be playable.
        let drops_apostrophes = self.lookalikes == Lookalikes::Merge
            && matches!(self.language(), Some("uk" | "be"))
            && !self
                .tiles
                .iter()
                .chain(rewrites.iter().map(|(_, to)| to))
                .any(|text| text.contains(['\'', '’', 'ʼ']));
        rewrites.extend(drops_apostrophes.then(|| ("'".to_owned(), String::new())));
        Folding::new(self.language(), self.lookalikes, &rewrites, self.accents, &self.keep)
    }

    /// The lines that decide which words there are and which tiles spell them. The rest is at its default.
    pub fn spelling(&self) -> Self {
        Self {
            language: self.language.clone(),
            rewrites: self.rewrites.clone(),
            accents: self.accents,
            keep: self.keep.clone(),
            lookalikes: self.lookalikes,
            tiles: self.tiles.clone(),
            min_length: self.min_length,
            ..Self::default()
        }
    }

    /// A features cell as a player reads it.
    pub fn describe(&self, features: &str) -> String {
        let words = features.split(';').map(str::trim).map(|feature| match self.features.get(feature) {
            Some(words) => words,
            None => feature.rsplit('=').next().unwrap_or(feature),
        });
        words.filter(|words| !words.is_empty()).collect::<Vec<_>>().join(", ")
    }

    fn apply(&mut self, line: &str) -> Result<(), Fault> {
        let (key, value) = line.split_once(':').unwrap_or((line, ""));
        let (key, value) = (key.trim().to_uppercase(), value.trim());
        let example =
            example(&key).ok_or_else(|| Fault::UnknownKey { key: key.chars().take(30).collect() })?;
        let syntax = || Fault::Syntax { example };
        let pair = || value.rsplit_once('=').ok_or_else(syntax);
        match key.as_str() {
            _ if value.is_empty() => return Err(syntax()),
            "NAME" => self.name = Some(text(value, 60)?),
            "LANGUAGE" => {
                let tag: LanguageIdentifier = value.replace('_', "-").parse().map_err(|_| syntax())?;
                self.language = Some(tag.to_string());
            }
            "RW" => {
                let (sources, to) = pair()?;
                for from in list(sources, 8)?.ok_or_else(syntax)? {
                    self.rewrites.push((from, text(unquote(to), 8)?));
                }
            }
            "ACCENTS" => self.accents = value.parse().map_err(|_| syntax())?,
            "LOOKALIKES" => self.lookalikes = value.parse().map_err(|_| syntax())?,
            "KEEP" => self.keep.extend(single_letters(value)?.ok_or_else(syntax)?),
            "TILE" => self.tiles.extend(list(value, 4)?.ok_or_else(syntax)?),
            "LETTERS" => {
                self.scoring.auto = match value.to_lowercase().as_str() {
                    "auto" => true,
                    "equal" => false,
                    _ => return Err(syntax()),
                }
            }
            "LETTER" => {
                let (letters, points) = pair()?;
                let points = number(points, POINTS)?;
                for letter in single_letters(letters)?.ok_or_else(syntax)? {
                    let letter = Folding::new(self.language(), self.lookalikes, &[], self.accents, &[])
                        .lowercase(&letter);
                    self.scoring.letters.insert(letter, points);
                }
            }
            "LENGTH" => {
                _ = self.scoring.lengths.insert(number(pair()?.0, 1..=64)?, number(pair()?.1, POINTS)?)
            }
            "COMBO" => {
                _ = self.scoring.combo.0.insert(number(pair()?.0, 2..=50)?, number(pair()?.1, POINTS)?)
            }
            "RARITY" => {
                let zipf = hundredths(number(pair()?.0, 0.0..=9.0)?);
                self.scoring.rarity.insert(zipf, number(pair()?.1, POINTS)?);
            }
            "MIN_LENGTH" => self.min_length = number(value, 1..=16)?,
            "METHOD" => self.method = value.parse().map_err(|_| syntax())?,
            "THRESHOLD" => self.threshold = number(value.trim_end_matches('%'), 0.0..=100.0)?,
            "ROOT_LABEL" => self.root_label = Some(text(value, 30)?),
            "FEATURE" => {
                let (feature, words) = value.split_once("=>").ok_or_else(syntax)?;
                self.features.insert(text(feature.trim(), 100)?, text(words.trim(), 60)?);
            }
            "DEFINITION_URL" if is_link(value) => self.definition_url = Some(text(value, 300)?),
            _ => return Err(syntax()),
        }
        if self.rewrites.len().max(self.keep.len()).max(self.tiles.len()) > MAX_RULES {
            return Err(Fault::TooManyRules { most: MAX_RULES });
        }
        Ok(())
    }

    /// The values that a key is set to, one for each line of the file.
    fn values(&self, key: &str) -> Vec<String> {
        fn pairs<K: fmt::Display>(map: &BTreeMap<K, u32>) -> Vec<String> {
            map.iter().map(|(key, points)| format!("{}={points}", quote(&key.to_string()))).collect()
        }
        let scoring = &self.scoring;
        match key {
            "NAME" => self.name.iter().cloned().collect(),
            "LANGUAGE" => self.language.iter().cloned().collect(),
            "RW" => self.rewrites.iter().map(|(from, to)| format!("{}={}", quote(from), quote(to))).collect(),
            "ACCENTS" => vec![self.accents.to_string()],
            "KEEP" => self.keep.iter().map(|letter| quote(letter)).collect(),
            "LOOKALIKES" => vec![self.lookalikes.to_string()],
            "TILE" => self.tiles.iter().map(|tile| quote(tile)).collect(),
            "LETTERS" => vec![if scoring.auto { "auto" } else { "equal" }.to_owned()],
            "LETTER" => pairs(&scoring.letters),
            "LENGTH" => pairs(&scoring.lengths),
            "COMBO" => pairs(&scoring.combo.0),
            "RARITY" => {
                scoring.rarity.iter().map(|(&z, n)| format!("{}={n}", f64::from(z) / 100.0)).collect()
            }
            "MIN_LENGTH" => vec![self.min_length.to_string()],
            "METHOD" => vec![self.method.to_string()],
            "THRESHOLD" => vec![self.threshold.to_string()],
            "ROOT_LABEL" => self.root_label.iter().cloned().collect(),
            "FEATURE" => {
                self.features.iter().map(|(feature, words)| format!("{feature} => {words}")).collect()
            }
            _ => self.definition_url.iter().cloned().collect(),
        }
    }

    /// The file, with `explain`'s comment above each key and an example for those that are not set.
    pub fn commented(&self, explain: impl Fn(&str) -> String) -> String {
        let section = |(key, example): (&str, &str)| {
            let mut lines: Vec<_> = explain(key).lines().map(|line| format!("# {line}")).collect();
            match self.values(key).as_slice() {
                [] => lines.push(format!("# {example}")),
                values => lines.extend(values.iter().map(|value| format!("{key}: {value}"))),
            }
            lines.join("\n") + "\n"
        };
        keys().zip(EXAMPLES).map(section).collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        keys().try_for_each(|key| self.values(key).iter().try_for_each(|value| writeln!(f, "{key}: {value}")))
    }
}

pub fn keys() -> impl Iterator<Item = &'static str> {
    EXAMPLES.iter().filter_map(|example| example.split(':').next())
}

fn example(key: &str) -> Option<&'static str> {
    keys().zip(EXAMPLES).find(|(known, _)| *known == key).map(|(_, example)| example)
}

fn is_link(value: &str) -> bool {
    (value.starts_with("https://") || value.starts_with("http://")) && !value.contains(char::is_whitespace)
}

fn text(value: &str, most: usize) -> Result<String, Fault> {
    if value.chars().count() > most {
        return Err(Fault::TooLong { value: value.chars().take(30).collect(), most });
    }
    Ok(value.to_owned())
}

fn number<T: FromStr + PartialOrd + ToString>(value: &str, range: RangeInclusive<T>) -> Result<T, Fault> {
    let value = value.trim();
    value.replace(',', ".").parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        Fault::Number {
            value: value.chars().take(30).collect(),
            low: range.start().to_string(),
            high: range.end().to_string(),
        }
    })
}

/// Splits a list at its commas. Returns `None` if an item is empty.
fn list(value: &str, most: usize) -> Result<Option<Vec<String>>, Fault> {
    let whole = unquote(value);
    let items = if whole == "," { vec![whole] } else { value.split(',').map(unquote).collect() };
    items.into_iter().map(|item| Ok(Some(text(item, most)?).filter(|item| !item.is_empty()))).collect()
}

fn single_letters(value: &str) -> Result<Option<Vec<String>>, Fault> {
    let items = list(value, 16)?;
    match items.iter().flatten().find(|item| letters(item).count() > 1) {
        Some(item) => Err(Fault::NotOneLetter { value: item.clone() }),
        None => Ok(items),
    }
}

/// Strips the quotes that let a rule name a space: `RW: " "=`.
fn unquote(item: &str) -> &str {
    let item = item.trim();
    item.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(item)
}

fn quote(item: &str) -> String {
    // After an equals sign, a combining slash would read back as one letter with it.
    let fuses = !compose(&format!("={item}")).starts_with('=');
    if unquote(item) == item && !fuses { item.to_owned() } else { format!("\"{item}\"") }
}

#[cfg(test)]
mod tests;
