//! Dealing and playing a MagicWord grid.

use std::sync::Arc;

use super::{Caller, Error, Play, Refusal, Result, Scene, Shown, blocking};
use crate::magicword::attempt::{self, Attempt, Stage};
use crate::magicword::generator::Generator;
use crate::magicword::puzzle::Puzzle;
use crate::store::ledger::Award;
use crate::store::magicword::{Entry, Packed};
use crate::store::screens::Key;
use crate::store::settings::Setting;
use crate::store::{Db, Id, Subject};

const DEFAULT_LEXICON: &str = "en";
/// How many grids are tried for one that the player has not had.
const DEALS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum RushMove {
    Open,
    Play,
    Words(String),
    Finish,
}

impl Play {
    /// Deals a grid that waits for `Play`, or starts at once. A running round is shown instead.
    pub async fn deal(&self, caller: Caller, lexicon: Option<&str>, first: RushMove) -> Result<Shown> {
        let packed = self.new_grid(caller, lexicon).await?;
        let (mut db, player) = self.begin(caller).await?;
        if let Some(running) = self.running(&mut db, player.id).await? {
            return self.apply_rush(db, caller, running, &RushMove::Open).await;
        }
        let now = self.clock.now();
        let entry = Entry {
            id: Id::random(),
            grid: packed.id,
            player: player.id,
            venue: caller.venue,
            attempt: Attempt::new(now),
        };
        db.add_grid(caller.venue.server, &packed, now).await?;
        db.add_entry(&entry, now).await?;
        db.set_clock(player.id, entry.id).await?;
        db.set_deadline(entry.subject(), entry.attempt.deadline()).await?;
        self.puzzles.insert(packed.id, Arc::new(packed.puzzle));
        self.apply_rush(db, caller, entry, &first).await
    }

    /// Starts a new grid in the lexicon of an earlier attempt.
    pub async fn again(&self, caller: Caller, attempt: Id) -> Result<Shown> {
        let mut db = self.store.read().await?;
        let entry = db.load_entry(attempt).await?.ok_or(Refusal::Gone)?;
        let puzzle = self.puzzle(&mut db, entry.grid).await?;
        drop(db);
        self.deal(caller, Some(&puzzle.lexicon), RushMove::Play).await
    }

    /// Makes a move in the attempt that a button names, or else in the player's latest.
    pub async fn rush(&self, caller: Caller, attempt: Option<Id>, action: &RushMove) -> Result<Shown> {
        let (mut db, player) = self.begin(caller).await?;
        let latest = db.lock_clock(player.id).await?;
        let id = attempt.or(latest).ok_or(Refusal::NoRound)?;
        let entry = db.lock_entry(id).await?.ok_or(Refusal::Gone)?;
        if entry.player != player.id {
            return Err(Refusal::NotYours.into());
        }
        if action == &RushMove::Play
            && latest != Some(id)
            && matches!(entry.attempt.stage(), Stage::Ready { .. })
        {
            if self.running(&mut db, player.id).await?.is_some() {
                return Err(Refusal::ClockRunning.into());
            }
            db.set_clock(player.id, id).await?;
        }
        self.apply_rush(db, caller, entry, action).await
    }

    /// The caller's view of an attempt. Nothing changes.
    pub async fn glance(&self, caller: Caller, attempt: Id) -> Result<attempt::View> {
        let player = self.store.player(caller.user).await?;
        let mut db = self.store.read().await?;
        let entry = db.load_entry(attempt).await?.ok_or(Refusal::Gone)?;
        if entry.player != player.id {
            return Err(Refusal::NotYours.into());
        }
        Ok(entry.attempt.view(&*self.puzzle(&mut db, entry.grid).await?))
    }

    async fn apply_rush(
        &self,
        mut db: Db,
        caller: Caller,
        mut entry: Entry,
        action: &RushMove,
    ) -> Result<Shown> {
        let (before, puzzle) = (entry.attempt.clone(), self.puzzle(&mut db, entry.grid).await?);
        match action {
            RushMove::Open => {}
            RushMove::Play => entry.attempt.start(self.clock.now())?,
            RushMove::Finish => entry.attempt.finish(),
            RushMove::Words(text) => {
                let outcomes = entry.attempt.submit(&puzzle, &attempt::split(text), caller.sent)?;
                db.add_words(entry.id, before.tries(), outcomes, caller.sent).await?;
            }
        }
        entry.attempt.tick(self.clock.now());
        self.save_entry(&mut db, &before, &entry).await?;
        let ticket = self.reserve(&mut db, key(&entry), caller.venue.channel).await?;
        self.commit(db).await?;
        Ok(Shown { ticket, scene: Scene::Rush { id: entry.id, view: entry.attempt.view(&puzzle) } })
    }

    pub(super) async fn tick_entry(&self, db: &mut Db, subject: Subject) -> Result<()> {
        let Some(mut entry) = db.lock_entry(subject.id).await? else {
            return Ok(db.set_deadline(subject, None).await?);
        };
        let before = entry.attempt.clone();
        entry.attempt.tick(self.clock.now());
        self.save_entry(db, &before, &entry).await?;
        db.set_deadline(subject, entry.attempt.deadline()).await?;
        self.outdate(db, key(&entry), entry.venue.channel).await
    }

    async fn save_entry(&self, db: &mut Db, before: &Attempt, entry: &Entry) -> Result<()> {
        db.save_entry(entry).await?;
        if before.deadline() != entry.attempt.deadline() {
            db.set_deadline(entry.subject(), entry.attempt.deadline()).await?;
        }
        if before.is_running() && !entry.attempt.is_running() {
            let board = format!("magicword:{}", self.puzzle(db, entry.grid).await?.lexicon);
            let points = entry.attempt.score().into();
            let award = Award {
                player: entry.player,
                cause: entry.subject(),
                server: entry.venue.server,
                board: &board,
                points,
            };
            db.award(award, self.clock.now()).await?;
        }
        Ok(())
    }

    async fn running(&self, db: &mut Db, player: Id) -> Result<Option<Entry>> {
        let Some(latest) = db.lock_clock(player).await? else { return Ok(None) };
        Ok(db.lock_entry(latest).await?.filter(|entry| entry.attempt.is_running()))
    }

    /// A grid that the player has not had, steered away from the roots that their server has seen.
    async fn new_grid(&self, caller: Caller, lexicon: Option<&str>) -> Result<Packed> {
        let (server, player) = (caller.venue.server, self.store.player(caller.user).await?);
        let usual: Option<String> = self.store.read().await?.setting(caller.venue, Setting::Lexicon).await?;
        let open = self.open_lexicon(server, lexicon.or(usual.as_deref()).unwrap_or(DEFAULT_LEXICON)).await?;
        for _ in 0..DEALS {
            let mut memory = self.store.read().await?.memory(server, &open.name, &open.numbering).await?;
            let (name, lexicon) = (open.name.clone(), open.lexicon.clone());
            let (packed, memory) = blocking(move || {
                let grid = Generator::specified(&lexicon).grid(&mut memory, &mut rand::rng())?;
                Ok::<_, Error>((Packed::new(Puzzle::new(&name, &lexicon, grid)), memory))
            })
            .await??;
            let mut db = self.store.write().await?;
            if !db.has_had(player.id, &packed.puzzle.grid).await? {
                db.save_memory(server, &open.name, &open.numbering, &memory).await?;
                db.commit().await?;
                return Ok(packed);
            }
        }
        Err(Refusal::NoNewGrid.into())
    }

    pub(super) async fn rush_scene(&self, db: &mut Db, entry: &Entry) -> Result<Scene> {
        Ok(Scene::Rush { id: entry.id, view: entry.attempt.view(&*self.puzzle(db, entry.grid).await?) })
    }

    async fn puzzle(&self, db: &mut Db, grid: Id) -> Result<Arc<Puzzle>> {
        if let Some(puzzle) = self.puzzles.get(&grid) {
            return Ok(puzzle);
        }
        let puzzle = Arc::new(db.puzzle(grid).await?);
        self.puzzles.insert(grid, puzzle.clone());
        Ok(puzzle)
    }
}

fn key(entry: &Entry) -> Key {
    Key { subject: entry.subject(), player: Some(entry.player) }
}
