//! Plants a learner's words on a grid.

use std::collections::HashSet;

use jiff::civil::Date;
use rand::Rng;

use super::{SavedWord, WordCounts};
use crate::magicword::analysis::{Analysis, of_headword, other_forms};
use crate::magicword::generator::{Generator, Memory};
use crate::magicword::lexicon::{Level, Lexicon};
use crate::magicword::mode::Mode;
use crate::magicword::objective::Objective;
use crate::magicword::puzzle::{Purpose, Puzzle};

const WORDS_A_GRID: usize = 7;
const NEW_A_GRID: usize = 4;
/// It takes so many to meet A1's 600 roots in three months.
const NEW_A_DAY: usize = 7;
/// How far down a list a grid looks for words that still fit.
const CANDIDATES: usize = 40;
const FORMS_TRIED: usize = 3;

/// The levelled words that a learner has not met: from their level up, the most useful first, and then the rest.
pub fn unmet<'a>(
    lexicon: &'a Lexicon,
    level: Level,
    saved: &'a [SavedWord],
) -> impl Iterator<Item = Analysis> {
    let mut met: HashSet<_> = saved.iter().map(|word| word.analysis.form.as_str()).collect();
    let mut all: Vec<_> =
        lexicon.meanings().all().iter().filter(|headword| headword.meaning.level.is_some()).collect();
    all.sort_by_key(|headword| (headword.meaning.level < Some(level), headword.meaning.level));
    all.into_iter()
        .filter(move |headword| met.insert(&headword.root))
        .filter_map(|headword| of_headword(lexicon, headword))
}

pub struct Planner<'a, R> {
    name: &'a str,
    lexicon: &'a Lexicon,
    generator: Generator<'a>,
    rng: &'a mut R,
    chosen: Vec<Analysis>,
}

impl<'a, R: Rng> Planner<'a, R> {
    pub fn new(name: &'a str, lexicon: &'a Lexicon, rng: &'a mut R) -> Self {
        Self { name, lexicon, generator: Generator::specified(lexicon), rng, chosen: Vec::new() }
    }

    /// A grid of the `saved` words, which are listed as they fall due.
    pub fn review(mut self, saved: &[SavedWord]) -> Option<Puzzle> {
        let all = || saved.iter().map(|word| word.analysis.clone());
        self.take(all(), WORDS_A_GRID);
        Some(Puzzle { purpose: Purpose::Review, ..self.build(all())? })
    }

    /// One of a lesson's two grids. `None` when nothing is due and nothing is new.
    pub fn lesson(mut self, level: Level, saved: &[SavedWord], today: Date, is_last: bool) -> Option<Puzzle> {
        let counts = WordCounts::new(saved, today);
        let due = || saved.iter().filter(|word| word.recall.due <= today).map(|word| word.analysis.clone());
        let wanted = match NEW_A_DAY.saturating_sub(counts.met_today) {
            0 if counts.due_today == 0 => NEW_A_GRID,
            left => left.min(NEW_A_GRID),
        };
        // The two grids start with different lists, so that no word waits for ever because it is long.
        self.take(due(), usize::from(is_last));
        let new = self.take(unmet(self.lexicon, level, saved), wanted);
        let forms = new.iter().flat_map(|word| {
            // A clue can ask only for a form whose features tell it from its root.
            other_forms(self.lexicon, word)
                .into_iter()
                .filter(|form| form.features != word.features)
                .take(FORMS_TRIED)
        });
        let form = self.take(forms.collect::<Vec<_>>().into_iter(), 1).pop();
        self.take(due(), WORDS_A_GRID);

        let puzzle = self.build(due())?;
        let planted =
            |word: Analysis| self.chosen.contains(&word).then(|| self.lexicon.folding.fold(&word.form));
        let (new, form) = (new.into_iter().filter_map(planted).collect(), form.and_then(planted));
        Some(Puzzle { purpose: Purpose::Lesson { is_last, new, form }, ..puzzle })
    }

    /// Chooses up to `most` more words, the first that fit, and returns them.
    fn take(&mut self, candidates: impl Iterator<Item = Analysis>, most: usize) -> Vec<Analysis> {
        let before = self.chosen.len();
        for word in candidates.take(CANDIDATES) {
            if self.chosen.len() >= WORDS_A_GRID.min(before + most) {
                break;
            }
            // Words that tiles spell alike (mange, mangé) wait for different grids, so that each is graded alone.
            let mut texts = self.texts();
            if let Ok(text) = self.lexicon.plantable(&word.form, &word.root)
                && !texts.contains(&text)
            {
                texts.push(text);
                self.chosen.extend(self.generator.fits(&texts, self.rng).then_some(word));
            }
        }
        self.chosen[before..].to_vec()
    }

    fn texts(&self) -> Vec<String> {
        self.chosen.iter().filter_map(|word| self.lexicon.plantable(&word.form, &word.root).ok()).collect()
    }

    /// Plants the chosen words, and also asks for any `others` that the grid happens to hold.
    fn build(&mut self, others: impl Iterator<Item = Analysis>) -> Option<Puzzle> {
        // A tight layout may not be found again, and then the last words wait.
        let grid = loop {
            let texts = Some(self.texts()).filter(|texts| !texts.is_empty())?;
            match self.generator.plant(&texts, &mut Memory::default(), self.rng) {
                Ok(grid) => break grid,
                Err(_) => _ = self.chosen.pop(),
            }
        };
        let mut puzzle = Puzzle { mode: Mode::Conquer, ..Puzzle::new(self.name, self.lexicon, grid) };
        for word in others {
            let text = self.lexicon.folding.fold(&word.form);
            if self.chosen.len() < WORDS_A_GRID
                && puzzle.word(&text).is_some()
                && !self.texts().contains(&text)
            {
                self.chosen.push(word);
            }
        }
        for analysis in &self.chosen {
            let word = puzzle.include(self.lexicon, analysis.clone())?.clone();
            puzzle.objectives.push(Objective::clue(&puzzle, self.lexicon, &word, ""));
        }
        // In the order of their choice, the clues would follow the list of new words that was just shown.
        rand::seq::SliceRandom::shuffle(puzzle.objectives.as_mut_slice(), self.rng);
        Some(puzzle)
    }
}
