//! The words that a player keeps to learn.

use jiff::Timestamp;

use super::{Id, Reader, Result, Row, Transaction, json, sql};
use crate::magicword::puzzle::Analysis;

#[derive(Clone, Debug, serde::Serialize)]
pub struct SavedWord {
    pub lexicon: String,
    pub analysis: Analysis,
    /// Up by one for each clue that was solved, and down for each that was not.
    pub mastery: u32,
}

/// The least mastered first, and among those the longest unseen.
pub async fn all(db: &mut Reader, player: Id) -> Result<Vec<SavedWord>> {
    let read = |row: &Row| {
        Ok(SavedWord {
            lexicon: row.get("lexicon")?,
            analysis: row.json("analysis")?,
            mastery: row.get("mastery")?,
        })
    };
    sql!("SELECT * FROM wordbox WHERE player_id = $1 ORDER BY mastery, seen_at, form", player)
        .list(db, read)
        .await
}

pub async fn forms(db: &mut Reader, player: Id) -> Result<Vec<String>> {
    sql!("SELECT form FROM wordbox WHERE player_id = $1 ORDER BY mastery, seen_at, form", player)
        .column("form", db)
        .await
}

/// Saving a word again keeps its mastery.
pub async fn save(
    tx: &mut Transaction,
    player: Id,
    lexicon: &str,
    analysis: &Analysis,
    now: Timestamp,
) -> Result<()> {
    let upsert = sql!(
        "INSERT INTO wordbox (player_id, lexicon, form, analysis, mastery, seen_at) VALUES ($1, $2, $3, $4, 0, $5)
         ON CONFLICT (player_id, lexicon, form) DO UPDATE SET analysis = $4",
        player, lexicon, &analysis.form, json(analysis), now,
    );
    upsert.run(tx).await
}

pub async fn remove(tx: &mut Transaction, player: Id, word: &SavedWord) -> Result<()> {
    let delete = sql!(
        "DELETE FROM wordbox WHERE player_id = $1 AND lexicon = $2 AND form = $3",
        player,
        &word.lexicon,
        &word.analysis.form,
    );
    delete.run(tx).await
}

/// Raises or lowers a word's mastery, if the player has saved it.
pub async fn grade(
    tx: &mut Transaction,
    player: Id,
    lexicon: &str,
    form: &str,
    solved: bool,
    now: Timestamp,
) -> Result<()> {
    let step: i64 = if solved { 1 } else { -1 };
    let update =
        sql!(
        "UPDATE wordbox SET mastery = CASE WHEN mastery + $4 < 0 THEN 0 ELSE mastery + $4 END, seen_at = $5
         WHERE player_id = $1 AND lexicon = $2 AND form = $3",
        player, lexicon, form, step, now,
    );
    update.run(tx).await
}
