//! Makes a fresh grid.

use rand::RngExt;

use crate::magicword::generator::{self, Generator, Memory};
use crate::magicword::lexicon::Lexicon;
use crate::magicword::mode::Mode;
use crate::magicword::objective;
use crate::magicword::puzzle::Puzzle;
use crate::magicword::twist::Twist;
use crate::play::library::{Library, OpenLexicon};
use crate::play::{Database, Error, Refusal, Result};
use crate::store::grids::{self, NewPuzzle};
use crate::store::{Id, Scope};

/// How many grids are made in search of one that will do.
const MAX_GRIDS: usize = 10;
/// The share of rushes that carry a twist.
const TWISTS: f64 = 1.0 / 3.0;

/// A grid that none of `players` has had, avoiding the roots that their scope has seen.
pub async fn new_grid(
    db: &Database,
    library: &Library,
    scope: Scope,
    open: &OpenLexicon,
    mode: Mode,
    players: &[Id],
) -> Result<NewPuzzle> {
    new_grid_with(db, library, scope, open, mode, players, Vec::new()).await
}

/// Like `new_grid`, with some folded words planted if they fit.
pub async fn new_grid_with(
    db: &Database,
    library: &Library,
    scope: Scope,
    open: &OpenLexicon,
    mode: Mode,
    players: &[Id],
    wanted: Vec<String>,
) -> Result<NewPuzzle> {
    let mut failure = Error::from(Refusal::NoNewGrid);
    'grids: for _ in 0..MAX_GRIDS {
        let mut memory = grids::memory(&mut db.read().await?, scope, &open.name, &open.numbering).await?;
        let (name, lexicon, wanted) = (open.name.clone(), open.lexicon.clone(), wanted.clone());
        let work = move || (generate(&name, &lexicon, mode, &wanted, &mut memory), memory);
        let (grid, memory) = library.queues.grids.run(scope, work).await?;
        let Some(grid) = grid? else {
            failure = generator::Error::TooFewWords.into();
            continue;
        };
        let mut tx = db.write().await?;
        for &player in players {
            if grids::was_dealt_to(&mut tx, player, &grid.puzzle.grid).await? {
                continue 'grids;
            }
        }
        grids::save_memory(&mut tx, scope, &open.name, &open.numbering, &memory).await?;
        tx.commit().await?;
        return Ok(grid);
    }
    Err(failure)
}

/// `None` for a conquer grid on which no objective can be set.
fn generate(
    name: &str,
    lexicon: &Lexicon,
    mode: Mode,
    wanted: &[String],
    memory: &mut Memory,
) -> Result<Option<NewPuzzle>> {
    let rng = &mut rand::rng();
    let mut puzzle = Puzzle {
        mode,
        ..Puzzle::new(name, lexicon, Generator::specified(lexicon).grid_with(wanted, memory, rng)?)
    };
    match mode {
        Mode::Rush => puzzle.twist = Twist::choose(&puzzle.words, rng).filter(|_| rng.random_bool(TWISTS)),
        Mode::Conquer => {
            puzzle.objectives = objective::invent(&puzzle, lexicon, rng);
            if puzzle.objectives.is_empty() {
                return Ok(None);
            }
        }
    }
    Ok(Some(NewPuzzle::new(super::picture_clues::add(puzzle))))
}
