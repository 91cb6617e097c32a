//! The words that a player keeps to learn.

use jiff::Timestamp;

use super::row::Row;
use super::{Db, Id, Result, query};
use crate::magicword::puzzle::Analysis;

#[derive(Clone, Debug)]
pub struct Saved {
    pub lexicon: String,
    pub analysis: Analysis,
    /// Up by one for each clue that was solved, and down for each that was not.
    pub mastery: u32,
}

impl Db {
    /// The least mastered first, and among those the longest unseen.
    pub async fn wordbox(&mut self, player: Id) -> Result<Vec<Saved>> {
        let select = query("SELECT * FROM wordbox WHERE player_id = $1 ORDER BY mastery, seen_at, form");
        let saved = |row: &Row| {
            Ok(Saved {
                lexicon: row.get("lexicon")?,
                analysis: row.json("analysis")?,
                mastery: row.get("mastery")?,
            })
        };
        select.bind(player).all(self).await?.iter().map(saved).collect()
    }

    /// Saving a word again keeps its mastery.
    pub async fn save_word(
        &mut self,
        player: Id,
        lexicon: &str,
        analysis: &Analysis,
        now: Timestamp,
    ) -> Result<()> {
        let upsert = query(
            "INSERT INTO wordbox (player_id, lexicon, form, analysis, mastery, seen_at) VALUES ($1, $2, $3, $4, 0, $5)
             ON CONFLICT (player_id, lexicon, form) DO UPDATE SET analysis = $4",
        );
        upsert
            .bind(player)
            .bind(lexicon)
            .bind(analysis.form.as_str())
            .json(analysis)
            .bind(now)
            .run(self)
            .await
            .map(drop)
    }

    pub async fn forget_word(&mut self, player: Id, saved: &Saved) -> Result<()> {
        let delete = query("DELETE FROM wordbox WHERE player_id = $1 AND lexicon = $2 AND form = $3");
        delete
            .bind(player)
            .bind(saved.lexicon.as_str())
            .bind(saved.analysis.form.as_str())
            .run(self)
            .await
            .map(drop)
    }

    /// Does nothing for a word that the player has not saved.
    pub async fn grade_word(
        &mut self,
        player: Id,
        lexicon: &str,
        form: &str,
        solved: bool,
        now: Timestamp,
    ) -> Result<()> {
        let update = query(
            "UPDATE wordbox SET mastery = CASE WHEN mastery + $4 < 0 THEN 0 ELSE mastery + $4 END, seen_at = $5
             WHERE player_id = $1 AND lexicon = $2 AND form = $3",
        );
        update
            .bind(player)
            .bind(lexicon)
            .bind(form)
            .bind(if solved { 1i64 } else { -1 })
            .bind(now)
            .run(self)
            .await
            .map(drop)
    }
}
