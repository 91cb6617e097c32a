//! What a finished attempt does to its player's wordbox.

use crate::magicword::learning::{Recall, SavedWord};
use crate::magicword::puzzle::{Purpose, Puzzle};
use crate::play::days::player_date;
use crate::play::{Result, Transaction};
use crate::store::attempts::AttemptRow;
use crate::store::wordbox;

/// Grades the saved words that the puzzle's clues asked for. A lesson's new words are saved first.
pub async fn grade(tx: &mut Transaction, row: &AttemptRow, puzzle: &Puzzle) -> Result<()> {
    let (now, grades) = (tx.now(), row.attempt.grades(puzzle).collect::<Vec<_>>());
    if grades.is_empty() {
        return Ok(());
    }
    let today = player_date(tx, row.player, row.venue, now).await?;
    for (word, grade) in grades {
        let analysis = &word.analyses[0];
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
