//! What a lexicon's most useful roots mean, and at which level a course teaches them.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

/// A level of the Common European Framework.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Level {
    A1,
    A2,
    B1,
    B2,
    C1,
    C2,
}

/// One text in several languages, each under its code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Translations(pub Vec<(String, String)>);

impl Translations {
    pub fn get(&self, language: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == language).map(|(_, text)| text.as_str())
    }

    /// The text in a language, or else in English, or else in any.
    pub fn best(&self, language: &str) -> &str {
        let any = || self.0.first().map(|(_, text)| text.as_str());
        self.get(language).or_else(|| self.get("en")).or_else(any).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Meaning {
    pub level: Option<Level>,
    /// Its row in its table, where the most useful come first.
    pub place: u32,
    /// A noun's, such as `f` or `m pl`.
    pub gender: String,
    pub texts: Translations,
}

/// A root in one part of speech, with its meaning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Headword {
    pub root: String,
    /// Empty if it holds for any.
    pub pos: String,
    /// Other roots that spell the same word, such as `color` for `colour`.
    pub spellings: Vec<String>,
    pub meaning: Meaning,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Meanings {
    headwords: Vec<Headword>,
    /// By any spelling.
    places: HashMap<String, Vec<u32>>,
    /// Whether they are columns of the lexicon's own file, and so part of its export.
    pub are_columns: bool,
    bytes: usize,
}

impl Meanings {
    /// Adds a headword, or fills in what an earlier row of the same one left empty.
    pub fn add(&mut self, mut new: Headword) {
        self.bytes += new.meaning.texts.0.iter().map(|(_, text)| text.len() + 64).sum::<usize>();
        let same = |&&place: &&u32| self.headwords[place as usize].pos == new.pos;
        if let Some(&place) = self.places.get(&new.root).and_then(|places| places.iter().find(same)) {
            let old = &mut self.headwords[place as usize].meaning;
            new.meaning.texts.0.retain(|(language, _)| old.texts.get(language).is_none());
            old.texts.0.append(&mut new.meaning.texts.0);
            old.level = old.level.or(new.meaning.level);
            return;
        }
        new.meaning.place = self.headwords.len() as u32;
        for spelling in new.spellings.iter().chain([&new.root]) {
            self.places.entry(spelling.clone()).or_default().push(new.meaning.place);
            self.bytes += 2 * spelling.len() + 300;
        }
        self.headwords.push(new);
    }

    /// The headword of a row's root, in the part of speech that its features name.
    pub fn of(&self, root: &str, features: &str) -> Option<&Headword> {
        let mut all = self.places.get(root)?.iter().map(|&place| &self.headwords[place as usize]);
        let pos = feature(features, "pos");
        all.clone()
            .find(|headword| headword.pos == pos)
            .or_else(|| all.find(|headword| headword.pos.is_empty()))
    }

    /// The most useful first.
    pub fn all(&self) -> &[Headword] {
        &self.headwords
    }

    pub fn levels(&self) -> BTreeSet<Level> {
        self.headwords.iter().filter_map(|headword| headword.meaning.level).collect()
    }

    /// Those that any meaning is written in.
    pub fn languages(&self) -> BTreeSet<&str> {
        let texts = self.headwords.iter().flat_map(|headword| &headword.meaning.texts.0);
        texts.map(|(language, _)| language.as_str()).collect()
    }

    pub fn size_in_bytes(&self) -> usize {
        self.bytes
    }
}

/// The value of one label in a features cell, or nothing.
pub fn feature<'a>(features: &'a str, label: &str) -> &'a str {
    features
        .split(';')
        .find_map(|pair| pair.trim().strip_prefix(label)?.strip_prefix('='))
        .unwrap_or_default()
}

impl Headword {
    /// The headword that a lexicon's row gives in its `level` and `meaning:` columns, if those hold anything.
    pub fn of_row(root: &str, features: &str, level: Option<Level>, mut texts: Translations) -> Option<Self> {
        texts.0.retain(|(_, text)| !text.is_empty());
        let pos = feature(features, "pos");
        let gender = if pos == "noun" { feature(features, "gender") } else { "" }.to_owned();
        (level.is_some() || !texts.0.is_empty()).then(|| Self {
            root: root.to_owned(),
            pos: pos.to_owned(),
            spellings: Vec::new(),
            meaning: Meaning { level, place: 0, gender, texts },
        })
    }
}
