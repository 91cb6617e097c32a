//! What a lexicon holds, and what its file lost on the way.

use crate::locale::{Locale, Medium, say};
use crate::magicword::generator::{Generator, Memory};
use crate::magicword::import::{self, LeftOut, Reason, Report};
use crate::magicword::lexicon::{Counts, Lexicon, Unplayable};
use crate::magicword::puzzle::Puzzle;
use crate::play::Result;
use crate::text::Note;
use crate::text::blocklist;

const LISTED: usize = 10_000;
/// A sample grid with fewer words than this is no fun.
const ENOUGH_ON_A_GRID: usize = 25;
const ENOUGH_WORDS: usize = 300;

#[derive(Clone, Debug, PartialEq)]
enum Cause {
    LeftOut(Reason),
    Unplayable(Unplayable),
}

/// A row that cannot be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    line: usize,
    text: String,
    cause: Cause,
}

impl From<LeftOut> for Problem {
    fn from(LeftOut { line, text, reason }: LeftOut) -> Self {
        Self { line, text, cause: Cause::LeftOut(reason) }
    }
}

impl Problem {
    pub fn explain(&self, locale: Locale, medium: Medium) -> String {
        let reason = match &self.cause {
            Cause::LeftOut(reason) => locale.explain("left-out", reason, medium),
            Cause::Unplayable(reason) => locale.explain("unplayable", reason, medium),
        };
        say!(locale, "preview-problem", line = self.line, text = (medium.escape)(&self.text), reason = reason)
    }
}

#[derive(Clone, Debug)]
pub struct Preview {
    pub rows: usize,
    pub words: usize,
    pub roots: usize,
    pub alphabet: Vec<String>,
    /// The first row's form, root and features, which show how the columns were read.
    pub first: [String; 3],
    /// By line, and no more than `LISTED` of each kind.
    pub problems: Vec<Problem>,
    pub problem_count: usize,
    pub notes: Vec<Note>,
    pub sample: Puzzle,
}

impl Preview {
    /// # Errors
    /// When no word can be played.
    pub fn new(name: &str, lexicon: &Lexicon, report: Report) -> Result<Self> {
        let first = lexicon.first_playable_row().ok_or(import::Error::NoWords)?;
        let Counts { rows, words, roots } = lexicon.counts();
        let left_out = report.left_out.into_iter().map(Problem::from);
        let unplayable = lexicon.unplayable().take(LISTED).map(|(row, reason)| Problem {
            line: row.line as usize,
            text: if reason == Unplayable::Blocked {
                "•••".to_owned()
            } else {
                row.form.chars().take(40).collect()
            },
            cause: Cause::Unplayable(reason),
        });
        let mut problems: Vec<_> = left_out.chain(unplayable).collect();
        problems.sort_by_key(|problem| problem.line);
        let mut alphabet: Vec<_> = lexicon.index().alphabet.labels().map(str::to_owned).collect();
        alphabet.sort();
        let grid = Generator::specified(lexicon).grid(&mut Memory::default(), &mut rand::rng())?;
        Ok(Self {
            rows,
            words,
            roots,
            alphabet,
            first: [first.form, first.root, first.features].map(|cell| cell.chars().take(60).collect()),
            problems,
            problem_count: report.left_out_count + lexicon.unplayable().len(),
            notes: report.notes,
            sample: Puzzle::new(name, lexicon, grid),
        })
    }

    /// The figures, a line each.
    pub fn figures(&self, locale: Locale, medium: Medium) -> Vec<String> {
        let [form, root, features] = self.first.each_ref().map(|cell| (medium.escape)(cell));
        let shown = self
            .alphabet
            .iter()
            .take(70)
            .map(String::as_str)
            .chain((self.alphabet.len() > 70).then_some("…"));
        let letters = (medium.escape)(&shown.collect::<Vec<_>>().join(" "));
        vec![
            say!(locale, "preview-counts", rows = self.rows, words = self.words, roots = self.roots),
            say!(locale, "preview-alphabet", count = self.alphabet.len(), letters = letters),
            say!(
                locale,
                "preview-first",
                form = form,
                root = root,
                features = if features.is_empty() { "–".into() } else { features }
            ),
        ]
    }

    /// What its owner should know before playing it. `drawable` tells whether any font has a letter.
    pub fn warnings(&self, locale: Locale, medium: Medium, drawable: impl Fn(&str) -> bool) -> Vec<String> {
        let mut warnings: Vec<_> =
            self.notes.iter().take(4).map(|note| locale.explain("note", note, medium)).collect();
        let fontless: Vec<_> =
            self.alphabet.iter().map(String::as_str).filter(|letter| !drawable(letter)).collect();
        if !fontless.is_empty() {
            let letters = (medium.escape)(&fontless[..fontless.len().min(20)].join(" "));
            warnings.push(say!(locale, "preview-no-font", count = fontless.len(), letters = letters));
        }
        if self.sample.language.as_deref().and_then(blocklist::of).is_none() {
            warnings.push(say!(locale, "preview-no-blocklist"));
        }
        if self.words < ENOUGH_WORDS || self.sample.words.len() < ENOUGH_ON_A_GRID {
            warnings.push(say!(locale, "preview-too-short"));
        }
        warnings
    }
}
