//! A solved grid with all that playing it takes, so that no move needs the lexicon.

use serde::{Deserialize, Serialize};

use super::blocklist;
use super::grid::{CELLS, Grid};
use super::lexicon::{Lexicon, Rank, WordId};
use super::objective::Objective;
use super::scoring::{Combo, Points};
use super::solver;
use super::spelling::Spelling;
use super::twist::Twist;

/// More readings of one word than this tell a player nothing, and would bloat every stored grid.
const MAX_ANALYSES: usize = 12;
const DEFINITION: usize = 150;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// The true spelling.
    pub form: String,
    pub root: String,
    /// The features, in words.
    pub features: String,
    pub definition: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Word {
    /// As tiles spell it.
    pub text: String,
    pub points: Points,
    pub rank: Rank,
    /// Never empty. The most frequent comes first.
    pub analyses: Vec<Analysis>,
    /// Every set of features that it can have, in words. Only making objectives needs them.
    #[serde(skip)]
    pub readings: Vec<String>,
}

/// A tile as players see it.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Tile {
    pub label: String,
    pub value: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The lexicon's name, as commands take it.
    pub lexicon: String,
    pub title: String,
    pub language: Option<String>,
    pub root_label: Option<String>,
    pub definition_url: Option<String>,
    pub grid: Grid,
    pub values: [u32; CELLS],
    pub spelling: Spelling,
    pub min_length: usize,
    pub combo: Combo,
    /// In the order of their text.
    pub words: Vec<Word>,
    pub twist: Option<Twist>,
    /// None make it a rush.
    pub objectives: Vec<Objective>,
}

impl Puzzle {
    pub fn new(name: &str, lexicon: &Lexicon, grid: Grid) -> Self {
        let spec = &lexicon.spec;
        let value = |tile: &String| lexicon.alphabet.encode(tile).into_iter().map(|l| lexicon.value(l)).sum();
        let word = |found: solver::Solution| Word {
            text: found.text,
            points: lexicon.points(found.word),
            rank: lexicon.rank(found.word),
            analyses: analyses(lexicon, found.word),
            readings: lexicon.analyses(found.word).map(|row| spec.describe(row.features)).collect(),
        };
        Self {
            lexicon: name.to_owned(),
            title: spec.name.clone().unwrap_or_else(|| name.to_owned()),
            language: spec.language().map(str::to_owned),
            root_label: spec.root_label.clone(),
            definition_url: spec.definition_url.clone(),
            values: grid.0.each_ref().map(value),
            spelling: lexicon.spelling.clone(),
            min_length: spec.min_length,
            combo: spec.scoring.combo.clone(),
            words: solver::solutions(lexicon, &grid).into_iter().map(word).collect(),
            grid,
            twist: None,
            objectives: Vec::new(),
        }
    }

    pub fn word(&self, text: &str) -> Option<&Word> {
        self.words.binary_search_by(|word| word.text.as_str().cmp(text)).ok().map(|at| &self.words[at])
    }

    /// The word that a player means, who may have spelled it out or copied the tiles.
    pub fn read(&self, typed: &str) -> Option<&Word> {
        self.word(&self.spelling.fold(typed)).or_else(|| self.word(&self.spelling.fold_tiles(typed)))
    }

    /// Makes a form that is on the grid a word, spelled just so, even if the lexicon lacks it.
    pub fn include(&mut self, lexicon: &Lexicon, form: &str) -> Option<&Word> {
        let text = self.spelling.fold(form);
        self.grid.path(&text)?;
        let at = self.words.binary_search_by(|word| word.text.cmp(&text)).unwrap_or_else(|at| {
            let letters = lexicon.alphabet.encode(&text);
            let points = Points {
                letters: letters.iter().map(|&letter| lexicon.value(letter).max(1)).sum(),
                length: lexicon.spec.scoring.length(letters.len() as u32),
                ..Points::default()
            };
            self.words.insert(
                at,
                Word { text, points, rank: Rank::Common, analyses: Vec::new(), readings: Vec::new() },
            );
            at
        });
        let word = &mut self.words[at];
        let own =
            word.analyses.iter().position(|analysis| analysis.form.to_lowercase() == form.to_lowercase());
        let analysis = own.map_or_else(|| Analysis::bare(form), |own| word.analyses.remove(own));
        word.analyses.insert(0, analysis);
        word.rank = Rank::Common;
        Some(word)
    }

    /// Where the lexicon defines a word.
    pub fn link(&self, analysis: &Analysis) -> Option<String> {
        Some(self.definition_url.as_ref()?.replace("{root}", &analysis.root))
    }

    pub fn is_slur(&self, typed: &str) -> bool {
        self.language.as_deref().is_some_and(|language| blocklist::blocks(language, typed))
    }

    pub fn tiles(&self) -> Vec<Tile> {
        let tile = |(tile, value): (&String, u32)| Tile { label: self.spelling.capital(tile), value };
        self.grid.0.iter().zip(self.values).map(tile).collect()
    }

    /// A root in the form that tells whether two are the same.
    pub fn root_key(&self, analysis: &Analysis) -> String {
        self.spelling.fold_case(&analysis.root)
    }
}

impl Analysis {
    /// For a form that no lexicon knows.
    pub fn bare(form: &str) -> Self {
        Self {
            form: form.to_owned(),
            root: form.to_owned(),
            features: String::new(),
            definition: String::new(),
        }
    }
}

/// A word's readings, one for each spelling and root.
pub fn analyses(lexicon: &Lexicon, word: WordId) -> Vec<Analysis> {
    let mut rows: Vec<_> = lexicon.analyses(word).collect();
    rows.sort_by(|a, b| b.frequency.unwrap_or(0.0).total_cmp(&a.frequency.unwrap_or(0.0)));
    let mut analyses: Vec<Analysis> = Vec::new();
    for row in rows {
        if analyses.len() < MAX_ANALYSES && !analyses.iter().any(|a| a.form == row.form && a.root == row.root)
        {
            let features = lexicon.spec.describe(row.features);
            let definition = row.definition.chars().take(DEFINITION).collect();
            analyses.push(Analysis {
                form: row.form.to_owned(),
                root: row.root.to_owned(),
                features,
                definition,
            });
        }
    }
    analyses
}
