//! A solved grid with everything needed to play it, so that judging a try never needs the lexicon.

use serde::{Deserialize, Serialize};

use super::analysis::{Analysis, analyses, is_old};
use super::attempt::Find;
use super::grid::{CELLS, Grid};
use super::lexicon::{Entry, Lexicon, Rank};
use super::mode::Mode;
use super::objective::Objective;
use super::scoring::{Combo, Points};
use super::solver;
use super::twist::Twist;
use crate::text::blocklist;
use crate::text::folding::{Folding, letters};
use crate::text::punctuation::without_joiners;

/// Why a grid was dealt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "snake_case")]
pub enum Purpose {
    #[default]
    Play,
    /// Of its player's wordbox.
    Review,
    Lesson {
        is_last: bool,
        /// The folded words that are shown before the round: those that are new, and one more form of one.
        new: Vec<String>,
        form: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Word {
    /// The folded word, as it reads on the tiles.
    pub text: String,
    pub points: Points,
    pub rank: Rank,
    /// Never empty. The likeliest comes first.
    pub analyses: Vec<Analysis>,
    /// Every set of features that the word has today. Not stored, since only making objectives needs it.
    #[serde(skip)]
    pub readings: Vec<String>,
}

/// A tile as players see it.
#[derive(Clone, Debug, PartialEq, Hash, Serialize)]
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
    #[serde(rename = "spelling")]
    pub folding: Folding,
    pub min_length: usize,
    pub combo: Combo,
    /// Sorted by `text`, for binary search.
    pub words: Vec<Word>,
    pub twist: Option<Twist>,
    #[serde(default)]
    pub mode: Mode,
    /// Empty in a rush.
    pub objectives: Vec<Objective>,
    /// Whether `words` lacks all but the objectives' answers, to save space.
    #[serde(default)]
    pub unsolved: bool,
    #[serde(default)]
    pub purpose: Purpose,
}

impl Puzzle {
    pub fn new(name: &str, lexicon: &Lexicon, grid: Grid) -> Self {
        let spec = &lexicon.spec;
        let word = |entry: Entry| Word {
            points: lexicon.points(&entry),
            rank: entry.rank,
            analyses: analyses(lexicon, &entry),
            readings: entry
                .rows
                .iter()
                .filter(|&&row| !is_old(row))
                .map(|row| spec.describe(row.features))
                .collect(),
            text: entry.text,
        };
        Self {
            lexicon: name.to_owned(),
            title: spec.name.clone().unwrap_or_else(|| name.to_owned()),
            language: spec.language().map(str::to_owned),
            root_label: spec.root_label.clone(),
            definition_url: spec.definition_url.clone(),
            values: grid.0.each_ref().map(|tile| lexicon.value(tile)),
            folding: lexicon.folding.clone(),
            min_length: spec.min_length,
            combo: spec.scoring.combo.clone(),
            words: solver::solutions(lexicon, &grid).into_iter().map(word).collect(),
            grid,
            twist: None,
            mode: Mode::Rush,
            objectives: Vec::new(),
            unsolved: false,
            purpose: Purpose::Play,
        }
    }

    /// The puzzle without the words that `solved_again` can bring back.
    pub fn without_words(self) -> Self {
        let answers = self.objectives.iter().filter_map(|objective| objective.solution(&self)).flatten();
        Self { words: sorted_and_distinct(answers.cloned().collect()), unsolved: true, ..self }
    }

    /// Gives the puzzle its words back, from its lexicon as that is now. Words that were `found` stay words.
    pub fn solved_again<'a>(self, lexicon: Option<&Lexicon>, found: impl Iterator<Item = &'a Find>) -> Self {
        let solved = lexicon.map(|lexicon| Self::new(&self.lexicon, lexicon, self.grid.clone()).words);
        let found = found.map(|find| Word {
            text: find.text.clone(),
            points: Points { letters: find.points, ..Points::default() },
            rank: Rank::Common,
            analyses: vec![Analysis::bare(&find.form)],
            readings: Vec::new(),
        });
        let words = self.words.into_iter().chain(solved.into_iter().flatten()).chain(found).collect();
        Self { words: sorted_and_distinct(words), unsolved: false, ..self }
    }

    pub fn word(&self, text: &str) -> Option<&Word> {
        self.words.binary_search_by(|word| word.text.as_str().cmp(text)).ok().map(|at| &self.words[at])
    }

    /// Finds the word that a player typed, either in its usual spelling or as it reads on the tiles.
    pub fn read(&self, typed: &str) -> Option<&Word> {
        let [usual, as_on_tiles, joined] = self.texts_of(typed);
        let is_spelled_so =
            |word: &&Word| word.analyses.iter().any(|it| self.folding.fold(&it.form) == usual);
        self.word(&usual)
            .or_else(|| self.word(&as_on_tiles))
            .or_else(|| self.word(&joined).filter(is_spelled_so))
    }

    /// The folded words that a typed one may mean. An author's word lies on the tiles without its hyphens.
    pub fn texts_of(&self, typed: &str) -> [String; 3] {
        let usual = self.folding.fold(typed);
        let joined = without_joiners(&usual);
        [usual, self.folding.fold_tiles(typed), joined]
    }

    /// Makes a form a common word that reads like this first, even if the lexicon lacks it.
    /// Returns `None` if it has no path on the grid.
    pub fn include(&mut self, lexicon: &Lexicon, analysis: Analysis) -> Option<&Word> {
        let [usual, _, joined] = self.texts_of(&analysis.form);
        let text = [usual, joined].into_iter().find(|text| self.grid.path(text).is_some())?;
        let at = self.words.binary_search_by(|word| word.text.cmp(&text)).unwrap_or_else(|at| {
            let points = Points {
                letters: lexicon.value(&text),
                length: lexicon.spec.scoring.length(letters(&text).count() as u32),
                ..Points::default()
            };
            self.words.insert(
                at,
                Word { text, points, rank: Rank::Common, analyses: Vec::new(), readings: Vec::new() },
            );
            at
        });
        let word = &mut self.words[at];
        word.analyses.retain(|other| *other != analysis);
        word.analyses.insert(0, analysis);
        word.rank = Rank::Common;
        Some(word)
    }

    /// The reading of a word that a player found as `form`.
    pub fn analysis_of(&self, find: &Find) -> Option<&Analysis> {
        let all = &self.word(&find.text)?.analyses;
        all.iter().find(|analysis| analysis.form == find.form).or(all.first())
    }

    /// Returns the URL of the root's definition, if the lexicon has a `DEFINITION_URL`.
    pub fn link(&self, analysis: &Analysis) -> Option<String> {
        Some(self.definition_url.as_ref()?.replace("{root}", &analysis.root))
    }

    pub fn is_slur(&self, typed: &str) -> bool {
        self.language.as_deref().is_some_and(|language| blocklist::blocks(language, typed))
    }

    pub fn tiles(&self) -> Vec<Tile> {
        let tile = |(tile, value): (&String, u32)| Tile { label: self.folding.capital(tile), value };
        self.grid.0.iter().zip(self.values).map(tile).collect()
    }

    /// The case-folded root, for comparing roots.
    pub fn root_key(&self, analysis: &Analysis) -> String {
        self.folding.fold_case(&analysis.root)
    }
}

/// Of words with the same text, the first stays.
fn sorted_and_distinct(mut words: Vec<Word>) -> Vec<Word> {
    words.sort_by(|a, b| a.text.cmp(&b.text));
    words.dedup_by(|a, b| a.text == b.text);
    words
}
