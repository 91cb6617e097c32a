//! Playing one grid, alone or as a round of a contest.

use std::sync::Arc;

use jiff::SignedDuration;

use super::Outline;
use super::stirred::leaderboard;
use crate::magicword::attempt::{self, Attempt, Stage};
use crate::magicword::contest::{Format, Mode};
use crate::magicword::lesson::Lesson;
use crate::magicword::objective::Objective;
use crate::magicword::puzzle::Puzzle;
use crate::magicword::spelling::letters;
use crate::play::{ANSWER_TIME, Caller, Play, Refusal, Result, Scene, Shown};
use crate::progress::{self, Deed};
use crate::store::ledger::Cause;
use crate::store::magicword::{Entry, Packed, Words};
use crate::store::screens::Key;
use crate::store::{Db, Id, Subject};

#[derive(Clone, Debug, PartialEq)]
pub enum RushMove {
    Open,
    Play,
    Words(String),
    Finish,
}

/// The contest that a round belongs to.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub contest: Id,
    pub format: Format,
    /// From 1.
    pub round: usize,
    pub rounds: usize,
    pub ranked: bool,
}

impl Play {
    /// Deals a grid that waits for `Play`, or starts at once. A running round is shown instead.
    pub async fn deal(
        &self,
        caller: Caller,
        lexicon: Option<&str>,
        mode: Mode,
        first: RushMove,
    ) -> Result<Shown> {
        self.admit(caller).await?;
        let (player, open) =
            (self.store.player(caller.user).await?, self.lexicon_at(caller.venue, lexicon).await?);
        self.hand_out(
            caller,
            self.new_grid(caller.venue.server, &open, mode, &[player.id]).await?,
            true,
            first,
        )
        .await
    }

    pub(super) async fn hand_out(
        &self,
        caller: Caller,
        packed: Packed,
        ranked: bool,
        first: RushMove,
    ) -> Result<Shown> {
        let (mut db, player) = self.begin(caller).await?;
        if let Some(running) = self.running(&mut db, player.id).await? {
            return self.apply_rush(db, caller, running, &RushMove::Open).await;
        }
        let entry = Entry { ranked, ..self.new_entry(caller, player.id, packed.id) };
        db.add_grid(caller.venue.server, &packed, None, self.clock.now()).await?;
        self.puzzles.insert(packed.id, Arc::new(packed.puzzle));
        self.add_entry(db, caller, entry, &first).await
    }

    pub(super) fn new_entry(&self, caller: Caller, player: Id, grid: Id) -> Entry {
        let attempt = Attempt::new(self.clock.now());
        Entry {
            id: Id::random(),
            grid,
            player,
            venue: caller.venue,
            contest: None,
            round: 0,
            ranked: true,
            attempt,
        }
    }

    pub(super) async fn add_entry(
        &self,
        mut db: Db,
        caller: Caller,
        entry: Entry,
        first: &RushMove,
    ) -> Result<Shown> {
        db.add_entry(&entry, self.clock.now()).await?;
        db.set_clock(entry.player, entry.id).await?;
        db.set_deadline(entry.subject(), entry.attempt.deadline()).await?;
        self.apply_rush(db, caller, entry, first).await
    }

    /// Starts a new grid in the lexicon and mode of an earlier attempt.
    pub async fn again(&self, caller: Caller, attempt: Id) -> Result<Shown> {
        let (_, puzzle, _) = self.own_entry(caller, attempt).await?;
        let mode = if puzzle.objectives.is_empty() { Mode::Rush } else { Mode::Conquer };
        self.deal(caller, Some(&puzzle.lexicon), mode, RushMove::Play).await
    }

    /// Makes a move in the attempt that a button names, or else in the player's latest.
    pub async fn rush(&self, caller: Caller, attempt: Option<Id>, action: &RushMove) -> Result<Shown> {
        if let RushMove::Words(text) = action
            && let Some(shown) = self.spell(caller, attempt, text).await?
        {
            return Ok(shown);
        }
        let (mut db, player) = self.begin(caller).await?;
        // Only `Play` can change which attempt is the latest.
        let latest = if action == &RushMove::Play { db.lock_clock(player.id).await? } else { None };
        let entry = match attempt {
            Some(id) => db.lock_entry(id).await?.ok_or(Refusal::Gone)?,
            None => db.lock_latest_entry(player.id).await?.ok_or(Refusal::NoRound)?,
        };
        if entry.player != player.id {
            return Err(Refusal::NotYours.into());
        }
        if action == &RushMove::Play
            && latest != Some(entry.id)
            && matches!(entry.attempt.stage(), Stage::Ready { .. })
        {
            if self.running(&mut db, player.id).await?.is_some() {
                return Err(Refusal::ClockRunning.into());
            }
            db.set_clock(player.id, entry.id).await?;
        }
        self.apply_rush(db, caller, entry, action).await
    }

    /// The caller's view of an attempt. Nothing changes.
    pub async fn glance(&self, caller: Caller, attempt: Id) -> Result<attempt::View> {
        let (entry, puzzle, sealed) = self.own_entry(caller, attempt).await?;
        Ok(entry.attempt.view(&puzzle, sealed))
    }

    /// A finished attempt's words, and whether the missed ones are still withheld.
    pub async fn lesson(&self, caller: Caller, attempt: Id) -> Result<(Lesson, bool)> {
        let (entry, puzzle, sealed) = self.own_entry(caller, attempt).await?;
        if entry.attempt.stage() != Stage::Over {
            return Err(Refusal::ClockRunning.into());
        }
        Ok((Lesson::new(&puzzle, &entry.attempt, sealed), sealed))
    }

    /// One of the caller's attempts, its puzzle, and whether that is sealed.
    async fn own_entry(&self, caller: Caller, attempt: Id) -> Result<(Entry, Arc<Puzzle>, bool)> {
        let player = self.store.player(caller.user).await?;
        let mut db = self.store.read().await?;
        let entry = db.load_entry(attempt).await?.ok_or(Refusal::Gone)?;
        if entry.player != player.id {
            return Err(Refusal::NotYours.into());
        }
        let (puzzle, sealed) = (self.puzzle(&mut db, entry.grid).await?, db.is_sealed(entry.grid).await?);
        Ok((entry, puzzle, sealed))
    }

    pub(super) async fn apply_rush(
        &self,
        mut db: Db,
        caller: Caller,
        mut entry: Entry,
        action: &RushMove,
    ) -> Result<Shown> {
        let (before, puzzle) = (entry.attempt.clone(), self.puzzle(&mut db, entry.grid).await?);
        let mut outcomes = Vec::new();
        match action {
            RushMove::Open => {}
            RushMove::Play => entry.attempt.start(&puzzle, self.clock.now())?,
            RushMove::Finish => entry.attempt.finish(caller.sent),
            RushMove::Words(text) => {
                outcomes = entry.attempt.submit(&puzzle, &attempt::split(text), caller.sent)?.to_vec();
            }
        }
        entry.attempt.tick(self.clock.now());
        let words = Words { earlier: before.tries(), outcomes: &outcomes, at: caller.sent };
        let ticket = db.save_entry(&entry, words, self.touch(key(&entry), caller.venue, ANSWER_TIME)).await?;
        if before.deadline() != entry.attempt.deadline() {
            db.set_deadline(entry.subject(), entry.attempt.deadline()).await?;
        }
        let massive = self.follow(&mut db, &before, &entry).await?;
        let scene = self.rush_scene(&mut db, &entry).await?;
        if entry.contest.is_none() && !entry.attempt.is_running() {
            // Or grids that were dealt and left would crowd out those in play.
            self.puzzles.remove(&entry.grid);
        }
        self.commit(db).await?;
        massive.inspect(|&contest| self.stir(contest));
        Ok(Shown { ticket, scene })
    }

    /// Lets an attempt's time pass, or with `finish` ends it at once.
    pub(in crate::play) async fn tick_entry(
        &self,
        db: &mut Db,
        subject: Subject,
        finish: bool,
    ) -> Result<()> {
        let Some(mut entry) = db.lock_entry(subject.id).await? else {
            return Ok(db.set_deadline(subject, None).await?);
        };
        let before = entry.attempt.clone();
        entry.attempt.tick(self.clock.now());
        if finish {
            entry.attempt.finish(self.clock.now());
        }
        db.save_entry(&entry, Words::default(), self.touch(key(&entry), entry.venue, SignedDuration::ZERO))
            .await?;
        // It may have been put off after a failure.
        db.set_deadline(subject, entry.attempt.deadline()).await?;
        match self.follow(db, &before, &entry).await? {
            Some(massive) => self.outdate(db, leaderboard(massive), entry.venue).await,
            None => Ok(()),
        }
    }

    /// Does what follows from a change to an attempt. Returns the massive round whose board it changes.
    async fn follow(&self, db: &mut Db, before: &Attempt, entry: &Entry) -> Result<Option<Id>> {
        let after = &entry.attempt;
        if before.is_running() && !after.is_running() {
            self.settle_entry(db, entry).await?;
        } else if !after.is_running() && after.score() > before.score() {
            self.pay_entry(
                db,
                entry,
                after.tries(),
                Deed::Stragglers((after.score() - before.score()).into()),
            )
            .await?;
        }
        let turned = before.is_running() != after.is_running();
        let Some(id) = entry.contest.filter(|_| turned || before.score() != after.score()) else {
            return Ok(None);
        };
        match self.outline(db, id).await?.map(|outline| outline.format) {
            Some(Format::Massive) => Ok(Some(id)),
            Some(Format::Duel) if turned => self.advance_duel(db, id, entry).await.map(|()| None),
            _ => Ok(None),
        }
    }

    /// Pays for a finished attempt, and grades any saved words that its clues asked for.
    async fn settle_entry(&self, db: &mut Db, entry: &Entry) -> Result<()> {
        let (puzzle, now) = (self.puzzle(db, entry.grid).await?, self.clock.now());
        let longest = entry.attempt.found().iter().map(|find| letters(&find.text).count() as u32).max();
        let deed = Deed::Round {
            score: entry.attempt.score().into(),
            combo: entry.attempt.best_run(),
            longest_word: longest.unwrap_or(0),
            language: puzzle.language.clone().unwrap_or_else(|| puzzle.lexicon.clone()),
        };
        self.pay_entry(db, entry, 0, deed).await?;
        for objective in &puzzle.objectives {
            if let Objective::Clue { word, .. } = objective
                && let Some(word) = puzzle.word(word)
            {
                let solved = entry.attempt.progress(objective).0 == 1;
                db.grade_word(entry.player, &puzzle.lexicon, &word.analyses[0].form, solved, now).await?;
            }
        }
        Ok(())
    }

    async fn pay_entry(&self, db: &mut Db, entry: &Entry, part: u32, deed: Deed) -> Result<()> {
        if !entry.ranked {
            return Ok(());
        }
        let board = progress::magicword(&self.puzzle(db, entry.grid).await?.lexicon);
        self.pay(db, entry.venue, Cause { player: entry.player, subject: entry.id, part }, &board, |_| deed)
            .await
    }

    pub(super) async fn running(&self, db: &mut Db, player: Id) -> Result<Option<Entry>> {
        let Some(latest) = db.lock_clock(player).await? else { return Ok(None) };
        Ok(db.lock_entry(latest).await?.filter(|entry| entry.attempt.is_running()))
    }

    pub(in crate::play) async fn rush_scene(&self, db: &mut Db, entry: &Entry) -> Result<Scene> {
        let outline = if let Some(contest) = entry.contest { self.outline(db, contest).await? } else { None };
        let sealed = outline.is_some() && !entry.attempt.is_running() && db.is_sealed(entry.grid).await?;
        let context = entry.contest.zip(outline).map(|(contest, Outline { format, rounds, .. })| Context {
            contest,
            format,
            round: entry.round + 1,
            rounds,
            ranked: entry.ranked,
        });
        let news = if entry.attempt.stage() == Stage::Over {
            db.news(entry.player, entry.id).await?
        } else {
            Vec::new()
        };
        Ok(Scene::Rush {
            id: entry.id,
            news,
            view: entry.attempt.view(&*self.puzzle(db, entry.grid).await?, sealed),
            context,
        })
    }

    pub(super) async fn puzzle(&self, db: &mut Db, grid: Id) -> Result<Arc<Puzzle>> {
        if let Some(puzzle) = self.puzzles.get(&grid) {
            return Ok(puzzle);
        }
        let puzzle = Arc::new(db.puzzle(grid).await?);
        self.puzzles.insert(grid, puzzle.clone());
        Ok(puzzle)
    }
}

pub(super) fn key(entry: &Entry) -> Key {
    Key { subject: entry.subject(), player: Some(entry.player) }
}
