//! Massive rounds: contests that a whole channel can join. The front checks that the caller moderates.

use super::PuzzleCache;
use super::contests::{add_grids, announce, public_view_changed};
use super::new_grid::new_grid;
use super::results::{Results, class_words, is_under_way, results};
use super::sets::contest_over_set;
use crate::magicword::authoring::Task;
use crate::magicword::contest::{Contest, Format, Status};
use crate::magicword::mode::Mode;
use crate::magicword::schedule::Terms;
use crate::play::library::{Library, MAX_NAME};
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Refusal, Result, Shown, Transaction, progress, retry_deadlocks};
use crate::store::contests::{self, ContestRow, Tag};
use crate::store::grids::NewPuzzle;
use crate::store::{ChannelId, Id, Reader, UserId, Venue, attempts, standings};

/// Two grids' worth.
const WORDS_TO_REVISE: usize = 12;
const REVISION_ENDING: &str = "-revision";

/// What a set for revision is made from.
pub struct Revision {
    pub name: String,
    pub lexicon: String,
    pub tasks: Vec<Task>,
}

#[derive(Clone)]
pub struct MassiveRounds {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) cache: PuzzleCache,
}

/// A massive round whose grids are made, and which is not stored yet.
pub struct NewMassive {
    pub row: ContestRow,
    grids: Vec<NewPuzzle>,
}

impl NewMassive {
    /// Stores it, and tells whether its channel had no other that is open.
    pub async fn add(&mut self, tx: &mut Transaction) -> Result<bool> {
        add_grids(tx, &mut self.row, &self.grids).await?;
        let (tag, now) = (Tag::Massive(self.row.venue().channel), tx.now());
        Ok(contests::add(tx, &self.row, Some(tag), now).await?)
    }
}

impl MassiveRounds {
    pub async fn start(&self, caller: Caller, terms: &Terms) -> Result<Shown> {
        for_new_game(&self.db, caller).await?;
        let moderator = self.db.player(caller.user).await?;
        let mut new = self.prepare(caller.venue, Some(moderator.id), terms).await?;
        let (mut tx, _) = self.db.begin(caller).await?;
        if !new.add(&mut tx).await? {
            return Err(Refusal::MassiveRunning.into());
        }
        announce(tx, &self.cache, caller, new.row).await
    }

    /// Closes the channel's massive round now, running clocks included.
    pub async fn stop(&self, caller: Caller) -> Result<()> {
        let (mut tx, _) = self.db.begin(caller).await?;
        let id =
            contests::tagged(&mut tx, Tag::Massive(caller.venue.channel)).await?.ok_or(Refusal::NoMassive)?;
        let mut row = contests::lock(&mut tx, id)
            .await?
            .filter(|row| row.contest.hides_answers())
            .ok_or(Refusal::NoMassive)?;
        row.contest.close(true, self.db.now());
        contests::save(&mut tx, &row).await?;
        tx.commit().await
    }

    /// Takes a player out of the standings of the channel's newest massive round, with all that it earned them.
    pub async fn remove_player(&self, caller: Caller, user: UserId) -> Result<()> {
        retry_deadlocks(|| self.try_remove_player(caller, user)).await
    }

    async fn try_remove_player(&self, caller: Caller, user: UserId) -> Result<()> {
        let player = self.db.player(user).await?;
        let (mut tx, _) = self.db.begin(caller).await?;
        let row = nth_newest(&mut tx, caller.venue.channel, 0).await?;
        standings::remove_player(&mut tx, row.id, player.id).await?;
        for attempt in attempts::of_player(&mut tx, row.id, player.id).await? {
            progress::take_back_round(&mut tx, player.id, attempt.id).await?;
        }
        public_view_changed(&mut tx, &row);
        tx.commit().await
    }

    /// Every attempt in the channel's massive round, `back` before its newest.
    pub async fn results(&self, caller: Caller, back: usize) -> Result<Results> {
        let read = || async {
            let db = &mut self.db.read().await?;
            let row = nth_newest(db, caller.venue.channel, back).await?;
            results(db, &self.cache, &row).await
        };
        self.cache.retry(read).await
    }

    /// The words of a closed massive round that the fewest found.
    pub async fn revision(&self, caller: Caller, id: Id) -> Result<Revision> {
        self.cache.retry(|| self.try_revision(caller, id)).await
    }

    async fn try_revision(&self, caller: Caller, id: Id) -> Result<Revision> {
        let db = &mut self.db.read().await?;
        let row = contests::load(db, id)
            .await?
            .filter(|row| row.venue().scope == caller.venue.scope)
            .ok_or(Refusal::Gone)?;
        let words =
            class_words(db, &self.cache, &row).await?.into_iter().filter(|word| word.found < word.players);
        let tasks: Vec<_> = words
            .take(WORDS_TO_REVISE)
            .map(|word| Task::Word { form: word.form, clue: word.clue, spellings: Vec::new() })
            .collect();
        if tasks.is_empty() || is_under_way(db, &row).await? {
            return Err(Refusal::NothingToRevise.into());
        }
        let start: String = row.contest.title.chars().take(MAX_NAME - REVISION_ENDING.len()).collect();
        Ok(Revision { name: start + REVISION_ENDING, lexicon: row.contest.lexicon, tasks })
    }

    /// The channel's newest massive round, to be shown again.
    pub async fn board(&self, caller: Caller) -> Result<Shown> {
        let show = || async {
            let (mut tx, _) = self.db.begin(caller).await?;
            let row = nth_newest(&mut tx, caller.venue.channel, 0).await?;
            announce(tx, &self.cache, caller, row).await
        };
        self.cache.retry(show).await
    }

    pub(super) async fn prepare(
        &self,
        venue: Venue,
        moderator: Option<Id>,
        terms: &Terms,
    ) -> Result<NewMassive> {
        let mut grids = Vec::new();
        let mut row = if let Some(set) = &terms.set {
            contest_over_set(&self.db, venue, moderator, set, terms.lexicon.as_deref(), Format::Massive)
                .await?
        } else {
            let open = self.library.open_at(venue, terms.lexicon.as_deref()).await?;
            for _ in 0..terms.rounds.unwrap_or(1) {
                grids.push(new_grid(&self.db, &self.library, venue.scope, &open, Mode::Rush, &[]).await?);
            }
            ContestRow::new(venue, Contest::new(Format::Massive, Status::Over, &open.name, open.title()))
        };
        row.grids.truncate(terms.rounds.unwrap_or(usize::MAX));
        let time_to_play = row.contest.mode.time_limit() * (row.grids.len() + grids.len()) as i32;
        row.contest.status = Status::Open { until: self.db.now() + terms.span(time_to_play) };
        row.contest.role = terms.role;
        Ok(NewMassive { row, grids })
    }
}

async fn nth_newest(db: &mut Reader, channel: ChannelId, back: usize) -> Result<ContestRow> {
    let id = contests::massive(db, channel, back).await?.ok_or(Refusal::NoMassive)?;
    Ok(contests::load(db, id).await?.ok_or(Refusal::Gone)?)
}
