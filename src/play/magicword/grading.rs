//! What a finished attempt does to its player's wordbox.

use crate::magicword::learning::{Recall, SavedWord};
use crate::magicword::puzzle::{Purpose, Puzzle};
use crate::play::progress::date_at;
use crate::play::{Result, Transaction};
use crate::store::attempts::AttemptRow;
use crate::store::wordbox;

/// Grades the saved words that the puzzle's clues asked for. A lesson's new words are saved first.
pub async fn grade(tx: &mut Transaction, row: &AttemptRow, puzzle: &Puzzle) -> Result<()> {
    let now = tx.now();
    for (word, grade) in row.attempt.grades(puzzle) {
        let (analysis, today) = (&word.analyses[0], date_at(tx, row.venue, now).await?);
        let is_new = matches!(&puzzle.purpose, Purpose::Lesson { new, .. } if new.contains(&word.text));
        let new = || SavedWord {
            lexicon: puzzle.lexicon.clone(),
            analysis: analysis.clone(),
            recall: Recall::new(today),
        };
        let saved = wordbox::find(tx, row.player, &puzzle.lexicon, &analysis.form).await?;
        if let Some(word) = saved.or_else(|| is_new.then(new)) {
            wordbox::save(
                tx,
                row.player,
                &SavedWord { recall: word.recall.reviewed(grade, today), ..word },
                now,
            )
            .await?;
        }
    }
    Ok(())
}
