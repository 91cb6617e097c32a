//! MagicWord's solved grids, and what the generator remembers of earlier ones.

use jiff::Timestamp;

use super::{Error, Id, Reader, Result, Scope, Transaction, sql};
use crate::magicword::generator::Memory;
use crate::magicword::grid::Grid;
use crate::magicword::mode::Mode;
use crate::magicword::puzzle::Puzzle;

/// A puzzle that is ready to be stored. Compressing it is slow, and so is done outside the transaction.
pub struct NewPuzzle {
    pub id: Id,
    pub puzzle: Puzzle,
    pub(super) compressed: Vec<u8>,
}

impl NewPuzzle {
    pub fn new(puzzle: Puzzle) -> Self {
        let json = serde_json::to_vec(&puzzle).expect("a puzzle is plain data");
        let compressed = zstd::encode_all(json.as_slice(), 3).expect("memory is writable");
        Self { id: Id::random(), puzzle, compressed }
    }
}

pub async fn add(
    tx: &mut Transaction,
    scope: Scope,
    new: &NewPuzzle,
    author: Option<Id>,
    now: Timestamp,
) -> Result<()> {
    let Puzzle { lexicon, grid, .. } = &new.puzzle;
    let insert = sql!(
        "INSERT INTO magicword_grids (id, server_id, lexicon, tiles, signature, puzzle, created_at, author_id)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        new.id, scope, lexicon, &grid.to_string(), &grid.signature(), new.compressed.clone(), now, author,
    );
    insert.run(tx).await
}

pub async fn puzzle(db: &mut Reader, grid: Id) -> Result<Puzzle> {
    let compressed: Vec<u8> =
        sql!("SELECT puzzle FROM magicword_grids WHERE id = $1", grid).one(db).await?.get("puzzle")?;
    let json = zstd::decode_all(compressed.as_slice()).map_err(Error::corrupt)?;
    let mut puzzle: Puzzle = serde_json::from_slice(&json).map_err(Error::corrupt)?;
    // Version 0.1.0 stored no mode.
    if !puzzle.objectives.is_empty() {
        puzzle.mode = Mode::Conquer;
    }
    Ok(puzzle)
}

/// The scope whose lexicon a grid was made from.
pub async fn scope(db: &mut Reader, grid: Id) -> Result<Scope> {
    sql!("SELECT server_id FROM magicword_grids WHERE id = $1", grid).one(db).await?.get("server_id")
}

/// Whether a player has had this grid, even rotated or mirrored.
pub async fn was_dealt_to(db: &mut Reader, player: Id, grid: &Grid) -> Result<bool> {
    let select = sql!(
        "SELECT 1 FROM magicword_grids grid JOIN magicword_attempts attempt ON attempt.grid_id = grid.id
         WHERE grid.signature = $1 AND attempt.player_id = $2",
        &grid.signature(),
        player,
    );
    select.exists(db).await
}

/// Whether a contest that others may yet play holds this grid.
pub async fn is_in_open_contest(db: &mut Reader, grid: Id) -> Result<bool> {
    let select = sql!(
        "SELECT 1 FROM magicword_rounds r JOIN magicword_contests contest ON contest.id = r.contest_id
         WHERE r.grid_id = $1 AND contest.seals = 1 LIMIT 1",
        grid,
    );
    select.exists(db).await
}

/// The set that a grid was played in, if any.
pub async fn set(db: &mut Reader, grid: Id) -> Result<Option<Id>> {
    let select = sql!(
        "SELECT set_id FROM magicword_rounds r JOIN magicword_contests contest ON contest.id = r.contest_id
         WHERE r.grid_id = $1 LIMIT 1",
        grid,
    );
    Ok(select.value::<Option<Id>>("set_id", db).await?.flatten())
}

/// The generator's memory, which is blank if the lexicon's roots have been numbered anew.
pub async fn memory(db: &mut Reader, scope: Scope, lexicon: &str, numbering: &str) -> Result<Memory> {
    let select = sql!(
        "SELECT grids, roots, absences FROM magicword_memories WHERE server_id = $1 AND lexicon = $2 AND numbering = $3",
        scope,
        lexicon,
        numbering,
    );
    Ok(select
        .find(db, |row| Ok(Memory::restore(row.get("grids")?, row.get("roots")?, row.json("absences")?)))
        .await?
        .unwrap_or_default())
}

pub async fn save_memory(
    tx: &mut Transaction,
    scope: Scope,
    lexicon: &str,
    numbering: &str,
    memory: &Memory,
) -> Result<()> {
    let upsert = sql!(
        "INSERT INTO magicword_memories (server_id, lexicon, numbering, grids, roots, absences) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (server_id, lexicon) DO UPDATE SET numbering = $3, grids = $4, roots = $5, absences = $6",
        scope, lexicon, numbering, memory.grids(), memory.roots().to_vec(), super::json(&memory.absences()),
    );
    upsert.run(tx).await
}
