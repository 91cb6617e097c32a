//! A short cut for the commonest move: words that change nothing but their attempt.

use super::rounds::key;
use crate::magicword::attempt;
use crate::magicword::contest::Format;
use crate::play::{Caller, Play, Result, Scene, Shown};
use crate::store::Id;
use crate::store::magicword::{Unlocked, Words};
use crate::store::screens::Touch;

impl Play {
    /// Takes no lock, and two trips to Postgres. With `None`, nothing is changed and the move is left to `rush`.
    pub(super) async fn spell(&self, caller: Caller, named: Option<Id>, text: &str) -> Result<Option<Shown>> {
        let mut db = self.store.write_together().await?;
        let Some((mut entry, version)) = db.latest_entry(caller.user).await? else { return Ok(None) };
        let attempt = &mut entry.attempt;
        if !attempt.is_running() || named.is_some_and(|id| id != entry.id) {
            return Ok(None);
        }
        let (stage, earlier, score) = (attempt.stage(), attempt.tries(), attempt.score());
        let puzzle = self.puzzle(&mut db, entry.grid).await?;
        let outcomes = attempt.submit(&puzzle, &attempt::split(text), caller.sent)?.to_vec();
        attempt.tick(self.clock.now());
        if attempt.stage() != stage {
            return Ok(None);
        }

        let scene = self.rush_scene(&mut db, &entry).await?;
        let words = Words { earlier, outcomes: &outcomes, at: caller.sent };
        // Passing through the outbox's index would cost more than the word. The round's end draws the screen anyway.
        let touch = Touch { key: key(&entry), venue: caller.venue, now: self.clock.now(), due: None };
        let unlocked = Unlocked { version, interaction: caller.interaction };
        let Some(ticket) = db.save_unlocked_entry(&entry, words, touch, unlocked).await? else {
            return Ok(None);
        };
        db.commit().await?;
        if let Scene::Rush { context: Some(context), .. } = &scene
            && context.format == Format::Massive
            && entry.attempt.score() != score
        {
            self.stir(context.contest);
        }
        Ok(Some(Shown { ticket, scene }))
    }
}
