//! A study's questionnaire: statements to rate on one scale, and a free comment.

use indexmap::IndexSet;
use serde::Deserialize;

use super::design::{Fault, check_entries, check_names, check_text};

pub const MAX_COMMENT: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Questionnaire {
    /// Without it, the questionnaire comes when the study ends.
    pub after_games: Option<usize>,
    /// The labels of the answers from 1 up.
    pub scale: Vec<String>,
    pub items: Vec<Item>,
    /// What the free comment is asked for with.
    pub comment: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: String,
    pub subscale: String,
    pub text: String,
    #[serde(default)]
    pub reversed: bool,
}

impl Questionnaire {
    pub(super) fn check(&self) -> Result<(), Fault> {
        check_entries("scale", self.scale.len(), 2..=11)?;
        self.scale.iter().try_for_each(|label| check_text("scale", label, 40))?;
        check_entries("items", self.items.len(), 1..=60)?;
        check_names(self.items.iter().map(|item| &item.id))?;
        check_names(self.subscales())?;
        self.items.iter().try_for_each(|item| check_text("text", &item.text, 500))?;
        self.comment.iter().try_for_each(|prompt| check_text("comment", prompt, 500))
    }

    pub fn subscales(&self) -> IndexSet<&str> {
        self.items.iter().map(|item| item.subscale.as_str()).collect()
    }

    /// An answer as it counts. On five points, a reversed one is 6 − x.
    pub fn score(&self, item: &Item, answer: usize) -> usize {
        if item.reversed { self.scale.len() + 1 - answer } else { answer }
    }
}
