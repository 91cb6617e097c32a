//! Makes grids: by the paper's bigrams (section 4.3), or by a search that starts from them.

mod bigram;
mod memory;
mod model;
mod plant;
mod search;
pub mod survey;

use rand::Rng;

use self::bigram::Bigrams;
pub use self::memory::Memory;
pub use self::model::Model;
use self::model::{BLANK, Draft};
use self::plant::Pins;
use self::search::Search;
use super::grid::{CELLS, Grid};
use super::lexicon::Lexicon;

/// How many fresh starts a grid gets before the generator gives up.
const MAX_STARTS: usize = 100;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Method {
    Search,
    Bigram,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("the lexicon has too few words to fill a grid")]
    TooFewWords,
    #[error("these words do not fit on one grid: {}", .0.join(", "))]
    Clash(Vec<String>),
}

pub struct Generator<'a> {
    lexicon: &'a Lexicon,
    model: &'a Model,
    method: Method,
    bigrams: Bigrams,
    search: Search<'a>,
}

impl<'a> Generator<'a> {
    pub fn new(lexicon: &'a Lexicon, method: Method, threshold: f32) -> Self {
        let model = lexicon.model();
        Self { lexicon, model, method, bigrams: Bigrams::new(model, threshold), search: Search::new(lexicon) }
    }

    /// The generator that a lexicon's specification asks for.
    pub fn specified(lexicon: &'a Lexicon) -> Self {
        Self::new(lexicon, lexicon.spec.method, lexicon.spec.threshold)
    }

    /// Makes a grid. The search method also records its roots and tiles in `memory`.
    pub fn grid(&mut self, memory: &mut Memory, rng: &mut impl Rng) -> Result<Grid, Error> {
        self.grid_with(&[], memory, rng)
    }

    /// Like `grid`. The search method also plants these folded words, if they fit.
    pub fn grid_with(
        &mut self,
        wanted: &[String],
        memory: &mut Memory,
        rng: &mut impl Rng,
    ) -> Result<Grid, Error> {
        if self.method == Method::Search {
            let mut words = self.model.overdue_words(self.lexicon.index(), memory, rng);
            words.extend_from_slice(wanted);
            words.retain(|word| self.lexicon.entry(word.clone()).is_some());
            while !words.is_empty() {
                if self.fits(&words, rng)
                    && let Ok(grid) = self.plant(&words, memory, rng)
                {
                    return Ok(grid);
                }
                words.pop();
            }
        }
        (0..MAX_STARTS)
            .find_map(|_| self.fill(&Pins::default(), self.method, memory, rng))
            .ok_or(Error::TooFewWords)
    }

    /// Makes a grid that holds all these folded words, whether or not the lexicon has them.
    ///
    /// # Errors
    /// `Clash` names some of the words that do not fit together.
    pub fn plant(
        &mut self,
        words: &[String],
        memory: &mut Memory,
        rng: &mut impl Rng,
    ) -> Result<Grid, Error> {
        let tiled: Vec<_> =
            words.iter().map(|word| self.model.tile_labels(self.lexicon.index(), word)).collect();
        let name_words =
            |clash: Vec<usize>| Error::Clash(clash.into_iter().map(|index| words[index].clone()).collect());
        for _ in 0..MAX_STARTS / 10 {
            let pins = plant::lay_out(&tiled, rng).map_err(name_words)?;
            if let Some(grid) = self.fill(&pins, Method::Search, memory, rng) {
                return Ok(grid);
            }
        }
        Err(Error::Clash(words.to_vec()))
    }

    /// Whether a short search finds a layout for all these folded words.
    pub fn fits(&self, words: &[String], rng: &mut impl Rng) -> bool {
        let tiled: Vec<_> =
            words.iter().map(|word| self.model.tile_labels(self.lexicon.index(), word)).collect();
        plant::fit(&tiled.iter().map(Vec::as_slice).collect::<Vec<_>>(), plant::RESTARTS / 6, rng).is_some()
    }

    /// Fills the cells that are not pinned. Returns `None` if no draw is free of slurs.
    fn fill(&mut self, pins: &Pins, method: Method, memory: &mut Memory, rng: &mut impl Rng) -> Option<Grid> {
        let model = self.model;
        let pinned: [_; CELLS] =
            pins.each_ref().map(|pin| pin.as_ref().map(|label| model.tile(label).unwrap_or(BLANK)));
        let to_grid = |draft: &Draft| {
            Grid(std::array::from_fn(|cell| {
                pins[cell].clone().unwrap_or_else(|| model.label(draft[cell]).to_owned())
            }))
        };
        let slur_free = |draft: &Draft| model.is_slur_free(&to_grid(draft));
        let mut draft = (0..10).filter_map(|_| self.bigrams.draw(pinned, rng)).find(slur_free)?;
        if method == Method::Search {
            let free: Vec<_> = (0..CELLS).filter(|&cell| pinned[cell].is_none()).collect();
            draft = self.search.improve(draft, &free, memory, slur_free, rng);
            self.search.remember(&draft, memory);
            model.remember(&draft, memory);
        }
        Some(to_grid(&draft))
    }
}

#[cfg(test)]
mod tests;
