//! What each column of a file holds.

use std::str::FromStr;

use unic_langid::subtags::Language;

use super::Error;
use crate::magicword::lexicon::Translations;
use crate::text::excerpt;
use crate::text::folding::compose;
use crate::text::records::Record;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Form,
    Root,
    Features,
    Frequency,
    Definition,
    Level,
    /// In the language with this code.
    Meaning(Language),
}

impl Role {
    pub const USUAL: [Self; 5] = [Self::Form, Self::Root, Self::Features, Self::Frequency, Self::Definition];

    /// Returns the role that a heading names, in any of the shipped languages.
    pub fn named(heading: &str) -> Option<Self> {
        Some(match heading.to_lowercase().as_str() {
            "form" | "word" | "word form" | "wordform" | "forme" | "mot" | "forma" | "palabra" | "parola"
            | "wort" | "форма" | "слово" => Self::Form,
            "root" | "lemma" | "lemme" | "racine" | "lema" | "raíz" | "radice" | "grundform" | "лемма" => {
                Self::Root
            }
            "features" | "feature" | "tags" | "traits" | "rasgos" | "tratti" | "merkmale" | "признаки" => {
                Self::Features
            }
            "frequency" | "freq" | "zipf" | "fréquence" | "frecuencia" | "frequenza" | "häufigkeit"
            | "частота" => Self::Frequency,
            "definition" | "définition" | "definición" | "definizione" | "определение" => {
                Self::Definition
            }
            "level" | "cefr" | "niveau" | "nivel" | "livello" | "уровень" => Self::Level,
            other => Self::Meaning(other.strip_prefix("meaning:")?.trim().parse().ok()?),
        })
    }
}

/// A role for each column, or none for a column to skip. Written as `root,form,-,features`.
#[derive(Clone, Debug, PartialEq)]
pub struct Columns(pub(super) Vec<Option<Role>>);

impl Columns {
    /// Reads a record as a header. One heading alone counts only as the form column of the `first` record.
    pub(super) fn from_header(record: &Record, first: bool) -> Option<Self> {
        let columns = Self(record.cells.iter().map(|cell| Role::named(cell)).collect());
        let named = columns.0.iter().flatten().filter(|&&role| role != Role::Form).count();
        let is_word_list_header =
            first && columns.0.iter().flatten().count() == 1 && columns.0[0] == Some(Role::Form);
        (columns.position_of(Role::Form).is_some() && (named > 0 || is_word_list_header)).then_some(columns)
    }

    pub(super) fn position_of(&self, role: Role) -> Option<usize> {
        self.0.iter().position(|&column| column == Some(role))
    }

    /// The language and the text of each of a record's meanings.
    pub(super) fn meanings(&self, record: &Record) -> Translations {
        let text = |(place, role): (usize, &Option<Role>)| match role {
            Some(Role::Meaning(language)) => Some((language.to_string(), compose(record.cell(place)).into())),
            _ => None,
        };
        Translations(self.0.iter().enumerate().filter_map(text).collect())
    }

    /// Refuses a list in which two of `names` have one role.
    pub(super) fn distinct(self, names: &[impl AsRef<str>]) -> Result<Self, Error> {
        match (0..self.0.len()).find(|&at| self.0[at].is_some() && self.0[..at].contains(&self.0[at])) {
            Some(at) => Err(Error::RepeatedColumn { name: excerpt(names[at].as_ref()) }),
            None => Ok(self),
        }
    }
}

impl FromStr for Columns {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let role = |&name: &&str| match name {
            "-" => Ok(None),
            _ => Role::named(name).map(Some).ok_or_else(|| Error::UnknownColumn { name: excerpt(name) }),
        };
        let names: Vec<_> = text.split([',', ';', ' ']).filter(|name| !name.is_empty()).collect();
        let columns = Self(names.iter().map(role).collect::<Result<_, _>>()?);
        columns.position_of(Role::Form).ok_or(Error::NoFormColumn)?;
        columns.distinct(&names)
    }
}
