//! The words that a player keeps to learn.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{Id, Reader, Result, Row, Transaction, json, sql};
use crate::magicword::learning::{Recall, SavedWord};

/// A player's words in one lexicon or in all, in the order in which they fall due.
pub async fn all(db: &mut Reader, player: Id, lexicon: Option<&str>) -> Result<Vec<SavedWord>> {
    let select = sql!(
        "SELECT * FROM wordbox WHERE player_id = $1 AND lexicon = COALESCE($2, lexicon) ORDER BY mastery, seen_at, form",
        player,
        lexicon,
    );
    let mut words = select.list(db, read).await?;
    words.sort_by_key(|word| word.recall.due);
    Ok(words)
}

pub async fn find(db: &mut Reader, player: Id, lexicon: &str, form: &str) -> Result<Option<SavedWord>> {
    sql!("SELECT * FROM wordbox WHERE player_id = $1 AND lexicon = $2 AND form = $3", player, lexicon, form)
        .find(db, read)
        .await
}

pub async fn forms(db: &mut Reader, player: Id) -> Result<Vec<String>> {
    sql!("SELECT DISTINCT form FROM wordbox WHERE player_id = $1 ORDER BY form", player)
        .column("form", db)
        .await
}

/// By spelling.
pub async fn stars(db: &mut Reader, player: Id, lexicon: &str) -> Result<HashMap<String, u32>> {
    let select =
        sql!("SELECT form, mastery FROM wordbox WHERE player_id = $1 AND lexicon = $2", player, lexicon);
    Ok(select.list(db, |row| Ok((row.get("form")?, row.get("mastery")?))).await?.into_iter().collect())
}

pub async fn save(tx: &mut Transaction, player: Id, word: &SavedWord, now: Timestamp) -> Result<()> {
    let upsert = sql!(
        "INSERT INTO wordbox (player_id, lexicon, form, analysis, mastery, seen_at, recall) VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (player_id, lexicon, form) DO UPDATE SET analysis = $4, mastery = $5, seen_at = $6, recall = $7",
        player, &word.lexicon, &word.analysis.form, json(&word.analysis), word.recall.stars(), now, json(&word.recall),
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

fn read(row: &Row) -> Result<SavedWord> {
    let recall = match row.get::<Option<String>>("recall")? {
        Some(_) => row.json("recall")?,
        None => {
            Recall::from_stars(row.get("mastery")?, TimeZone::UTC.to_datetime(row.get("seen_at")?).date())
        }
    };
    Ok(SavedWord { lexicon: row.get("lexicon")?, analysis: row.json("analysis")?, recall })
}
