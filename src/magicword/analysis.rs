//! The ways to read a form, the likeliest first.

use serde::{Deserialize, Serialize};

use super::lexicon::meanings::feature;
use super::lexicon::{Entry, Headword, Lexicon, Meaning, Row};

/// More analyses of one word than this tell a player nothing, and would bloat every stored grid.
const MAX_ANALYSES: usize = 12;
const MAX_TEXT_CHARS: usize = 150;
/// The place of a root that has no meaning, far below all that have one.
const UNLISTED: u32 = 50_000;
/// Flattens the top of the table, so that a basic noun (été) outranks a form of a still commoner verb (être).
const PLACE_OFFSET: u32 = 200;
/// The share of a root's uses that an inflected form gets, and how much less a rare or an old one does.
const INFLECTED: f32 = 0.3;
const RARE: f32 = 0.1;
const OLD: f32 = 0.001;
const RARE_FEATURES: [&str; 10] = [
    "tense=imp",
    "form=imp",
    "tense=subj",
    "tense=subj1",
    "tense=subj2",
    "tense=subjimpf",
    "tense=subjfut",
    "tense=infpers",
    "case=voc",
    "clitic=yes",
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// The word as it is written, before folding.
    pub form: String,
    pub root: String,
    /// The features, in the lexicon's own words.
    pub features: String,
    /// That of a root without a `meaning`. In a wordbox, it may be the learner's own.
    pub definition: String,
    #[serde(default)]
    pub meaning: Option<Box<Meaning>>,
    /// Whether the form is archaic or literary.
    #[serde(default)]
    pub old: bool,
}

impl Analysis {
    /// An analysis for a form that the lexicon lacks: the form is its own root.
    pub fn bare(form: &str) -> Self {
        Self { form: form.to_owned(), root: form.to_owned(), ..Self::default() }
    }

    fn new(lexicon: &Lexicon, row: Row) -> Self {
        let clip = |text: &str| text.chars().take(MAX_TEXT_CHARS).collect::<String>();
        let mut definition = clip(row.definition);
        let mut meaning = headword(lexicon, row).map(|headword| Box::new(headword.meaning.clone()));
        if let Some(Meaning { texts, .. }) = meaning.as_deref_mut() {
            texts.0.iter_mut().for_each(|(_, text)| *text = clip(text));
            let (own, language) =
                (std::mem::take(&mut definition), lexicon.spec.language().unwrap_or_default());
            if !own.is_empty() && texts.get(language).is_none() {
                texts.0.push((language.to_owned(), own));
            }
        }
        let (form, root, features) = (row.form.into(), row.root.into(), lexicon.spec.describe(row.features));
        Self { form, root, features, definition, meaning, old: is_old(row) }
    }

    /// What it means, in a player's language if that is known. It may be empty.
    pub fn meaning_in(&self, language: &str) -> &str {
        match &self.meaning {
            Some(meaning) if self.definition.is_empty() => meaning.texts.best(language),
            _ => &self.definition,
        }
    }

    pub fn level(&self) -> Option<super::lexicon::Level> {
        self.meaning.as_ref()?.level
    }

    /// The lower, the more useful its root.
    pub fn place(&self) -> u32 {
        self.meaning.as_ref().map_or(UNLISTED, |meaning| meaning.place)
    }

    pub fn is_root(&self) -> bool {
        self.form == self.root
    }
}

/// A word's analyses, one for each spelling, root and meaning.
pub fn analyses(lexicon: &Lexicon, entry: &Entry) -> Vec<Analysis> {
    let mut rows: Vec<_> = entry.rows.iter().map(|&row| (likelihood(lexicon, row), row)).collect();
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut analyses: Vec<Analysis> = Vec::new();
    for (_, row) in rows {
        let place = headword(lexicon, row).map(|headword| headword.meaning.place);
        let is_told = |known: &Analysis| {
            known.form == row.form
                && known.root == row.root
                && place.is_none_or(|place| place == known.place())
        };
        if analyses.len() < MAX_ANALYSES && !analyses.iter().any(is_told) {
            analyses.push(Analysis::new(lexicon, row));
        }
    }
    analyses
}

/// The analyses of a typed word. Of `mange` and `mangé`, those of the one that was typed come first.
pub fn of_typed(lexicon: &Lexicon, typed: &str) -> Vec<Analysis> {
    let mut all = lexicon.find(typed).map(|entry| analyses(lexicon, &entry)).unwrap_or_default();
    let folded = lexicon.folding.fold_case(typed);
    // Phones capitalise a first word, so case counts only between two that both have a meaning (essen, Essen).
    all.sort_by_key(|one| {
        (!lexicon.folding.folds_to(&one.form, &folded), one.form != typed || one.meaning.is_none())
    });
    all
}

/// A headword in its own form, if that can be played.
pub fn of_headword(lexicon: &Lexicon, headword: &Headword) -> Option<Analysis> {
    let is_it = |one: &Analysis| one.form == headword.root && one.place() == headword.meaning.place;
    analyses(lexicon, &lexicon.find(&headword.root)?).into_iter().find(is_it)
}

/// A word's other forms that are in use today and read as its own, the likeliest first.
pub fn other_forms(lexicon: &Lexicon, word: &Analysis) -> Vec<Analysis> {
    let mut rows: Vec<_> = lexicon.index().table.rows_of(&word.root).filter(|&row| !is_old(row)).collect();
    rows.sort_by(|&a, &b| likelihood(lexicon, b).total_cmp(&likelihood(lexicon, a)));
    let mut forms: Vec<Analysis> = Vec::new();
    for row in rows {
        if row.form != word.form && forms.iter().all(|known| known.form != row.form) {
            let likeliest = of_typed(lexicon, row.form).into_iter().next();
            forms
                .extend(likeliest.filter(|it| it.root == word.root && it.place() == word.place() && !it.old));
        }
    }
    forms
}

/// The folded words that spell the same form of the same word otherwise, such as `centers` for `centres`.
pub fn other_spellings(lexicon: &Lexicon, word: &Analysis) -> Vec<String> {
    let Some(headword) = lexicon.meanings().all().get(word.place() as usize) else { return Vec::new() };
    let roots = headword.spellings.iter().chain([&headword.root]).filter(|&root| *root != word.root);
    let rows = roots.flat_map(|root| lexicon.index().table.rows_of(root));
    rows.filter(|row| lexicon.spec.describe(row.features) == word.features)
        .map(|row| lexicon.folding.fold(row.form))
        .collect()
}

pub fn is_old(row: Row) -> bool {
    feature(row.features, "use") == "old"
}

fn headword<'a>(lexicon: &'a Lexicon, row: Row) -> Option<&'a Headword> {
    lexicon.meanings().of(row.root, row.features)
}

/// Frequencies count spellings and not readings, so the root's usefulness and the kind of form decide too.
fn likelihood(lexicon: &Lexicon, row: Row) -> f32 {
    let place = headword(lexicon, row).map_or(UNLISTED, |headword| headword.meaning.place);
    let share = match row.features {
        _ if is_old(row) => OLD,
        features if features.split(';').any(|feature| RARE_FEATURES.contains(&feature)) => INFLECTED * RARE,
        _ if row.form == row.root => 1.0,
        _ => INFLECTED,
    };
    share * 10_f32.powf(row.frequency.unwrap_or(0.0)) / (place + PLACE_OFFSET) as f32
}
