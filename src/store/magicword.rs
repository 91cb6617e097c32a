//! MagicWord's grids, attempts and words.

use jiff::Timestamp;

use super::screens::{Ticket, Touch, ticket};
use super::sql::Query;
use super::{Db, Error, Id, Kind, Result, ServerId, Subject, UserId, Venue, query};
use crate::magicword::attempt::{Attempt, Outcome};
use crate::magicword::generator::Memory;
use crate::magicword::grid::Grid;
use crate::magicword::puzzle::Puzzle;

/// An attempt with its player and grid.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: Id,
    pub grid: Id,
    pub player: Id,
    pub venue: Venue,
    pub contest: Option<Id>,
    /// Its place in the contest, from 0.
    pub round: usize,
    pub ranked: bool,
    pub attempt: Attempt,
}

impl Entry {
    pub fn subject(&self) -> Subject {
        Subject { kind: Kind::Attempt, id: self.id }
    }
}

/// The words of one message, which follow an attempt's first `earlier`.
#[derive(Default)]
pub struct Words<'a> {
    pub earlier: u32,
    pub outcomes: &'a [Outcome],
    pub at: Timestamp,
}

/// What a move stands on, if it took no lock and has not recorded its interaction.
pub struct Unlocked {
    pub version: i64,
    pub interaction: u64,
}

impl Words<'_> {
    fn inserts(&self, attempt: Id) -> Vec<Query> {
        let insert = |(place, outcome): (u32, &Outcome)| {
            let insert = query(
                "INSERT INTO magicword_words (attempt_id, place, word, verdict, points, at)
                 SELECT $1, $2, $3, $4, $5, $6 WHERE true",
            );
            let insert = insert.bind(attempt).bind(place).bind(outcome.shown.as_deref());
            insert.bind(<&str>::from(outcome.verdict)).bind(outcome.verdict.points()).bind(self.at)
        };
        let judged = self.outcomes.iter().filter(|outcome| outcome.verdict.is_judged());
        (self.earlier + 1..).zip(judged).map(insert).collect()
    }
}

/// A puzzle with its stored form, which is made outside the transaction.
pub struct Packed {
    pub id: Id,
    pub puzzle: Puzzle,
    bytes: Vec<u8>,
}

impl Packed {
    pub fn new(puzzle: Puzzle) -> Self {
        let json = serde_json::to_vec(&puzzle).expect("a puzzle is plain data");
        Self {
            id: Id::random(),
            bytes: zstd::encode_all(json.as_slice(), 3).expect("memory is writable"),
            puzzle,
        }
    }
}

impl Query {
    fn entry(self, Entry { id, attempt, .. }: &Entry) -> Self {
        self.bind(*id).json(attempt).bind(attempt.score()).bind(attempt.millis()).bind(attempt.is_running())
    }
}

impl Db {
    pub async fn add_grid(
        &mut self,
        server: ServerId,
        packed: &Packed,
        author: Option<Id>,
        now: Timestamp,
    ) -> Result<()> {
        let insert = query(
            "INSERT INTO magicword_grids (id, server_id, lexicon, tiles, signature, puzzle, created_at, author_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        );
        let Puzzle { lexicon, grid, .. } = &packed.puzzle;
        let insert =
            insert.bind(packed.id).bind(server).bind(lexicon.as_str()).bind(grid.to_string().as_str());
        insert
            .bind(grid.signature().as_str())
            .bind(packed.bytes.clone())
            .bind(now)
            .bind(author)
            .run(self)
            .await
            .map(drop)
    }

    pub async fn puzzle(&mut self, grid: Id) -> Result<Puzzle> {
        let row = query("SELECT puzzle FROM magicword_grids WHERE id = $1").bind(grid).one(self).await?;
        let json = zstd::decode_all(row.get::<Vec<u8>>("puzzle")?.as_slice()).map_err(Error::corrupt)?;
        serde_json::from_slice(&json).map_err(Error::corrupt)
    }

    /// Whether a player has had this grid, turned or mirrored.
    pub async fn has_had(&mut self, player: Id, grid: &Grid) -> Result<bool> {
        let select = query(
            "SELECT 1 FROM magicword_grids grid JOIN magicword_attempts attempt ON attempt.grid_id = grid.id
             WHERE grid.signature = $1 AND attempt.player_id = $2",
        );
        Ok(select.bind(grid.signature().as_str()).bind(player).first(self).await?.is_some())
    }

    pub async fn add_entry(&mut self, entry: &Entry, now: Timestamp) -> Result<()> {
        let insert = query(
            "INSERT INTO magicword_attempts (id, grid_id, player_id, server_id, channel_id, state, created_at,
                 contest_id, round, ranked, version, running, score, millis)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 0, 0, 0, 0)",
        );
        let insert = insert.bind(entry.id).bind(entry.grid).bind(entry.player).bind(entry.venue.server);
        let insert = insert.bind(entry.venue.channel).json(&entry.attempt).bind(now);
        insert.bind(entry.contest).bind(entry.round).bind(entry.ranked).run(self).await.map(drop)
    }

    pub async fn load_entry(&mut self, id: Id) -> Result<Option<Entry>> {
        let select = query("SELECT * FROM magicword_attempts WHERE id = $1");
        select.bind(id).first(self).await?.as_ref().map(entry).transpose()
    }

    /// Loads an attempt for a move. Other moves on it wait until this transaction ends.
    pub async fn lock_entry(&mut self, id: Id) -> Result<Option<Entry>> {
        let lock = self.locking("SELECT * FROM magicword_attempts WHERE id = $1");
        lock.bind(id).first(self).await?.as_ref().map(entry).transpose()
    }

    /// The same, for the attempt that a player's words go to.
    pub async fn lock_latest_entry(&mut self, player: Id) -> Result<Option<Entry>> {
        let lock = self.locking(
            "SELECT * FROM magicword_attempts WHERE id = (SELECT attempt_id FROM magicword_clocks WHERE player_id = $1)",
        );
        lock.bind(player).first(self).await?.as_ref().map(entry).transpose()
    }

    /// The same without a lock, but with its version.
    pub async fn latest_entry(&mut self, user: UserId) -> Result<Option<(Entry, i64)>> {
        let select = query(
            "SELECT * FROM magicword_attempts WHERE id = (
                 SELECT attempt_id FROM magicword_clocks WHERE player_id = (SELECT id FROM players WHERE user_id = $1))",
        );
        select.bind(user).first(self).await?.map(|row| Ok((entry(&row)?, row.get("version")?))).transpose()
    }

    /// Saves a locked attempt with its new words, and marks its screen out of date.
    pub async fn save_entry(&mut self, entry: &Entry, words: Words<'_>, touch: Touch) -> Result<Ticket> {
        let update = query(
            "UPDATE magicword_attempts SET state = $2, score = $3, millis = $4, running = $5, version = version + 1
             WHERE id = $1",
        );
        let row = self.together(update.entry(entry), words.inserts(entry.id), touch.upsert()).await?;
        ticket(touch.key, &row.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// The same, with the interaction. Nothing is saved if that is a replay, or another move came first.
    pub async fn save_unlocked_entry(
        &mut self,
        entry: &Entry,
        words: Words<'_>,
        touch: Touch,
        Unlocked { version, interaction }: Unlocked,
    ) -> Result<Option<Ticket>> {
        let update = query(
            "UPDATE magicword_attempts SET state = $2, score = $3, millis = $4, running = $5, version = version + 1
             WHERE id = $1 AND version = $6 AND NOT EXISTS (SELECT 1 FROM interactions WHERE interactions.id = $7)",
        );
        let mut inserts = words.inserts(entry.id);
        inserts.push(
            query("INSERT INTO interactions (id, at) SELECT $1, $2 WHERE true")
                .bind(interaction)
                .bind(touch.now),
        );
        let row = self
            .together(update.entry(entry).bind(version).bind(interaction), inserts, touch.upsert())
            .await?;
        row.map(|row| ticket(touch.key, &row)).transpose()
    }

    /// The attempt that a player's words go to. Their other moves wait until this transaction ends.
    pub async fn lock_clock(&mut self, player: Id) -> Result<Option<Id>> {
        let lock = query(
            "INSERT INTO magicword_clocks (player_id) VALUES ($1)
             ON CONFLICT (player_id) DO UPDATE SET attempt_id = magicword_clocks.attempt_id RETURNING attempt_id",
        );
        lock.bind(player).one(self).await?.get("attempt_id")
    }

    pub async fn set_clock(&mut self, player: Id, attempt: Id) -> Result<()> {
        let update = query("UPDATE magicword_clocks SET attempt_id = $2 WHERE player_id = $1");
        update.bind(player).bind(attempt).run(self).await.map(drop)
    }

    /// The generator's memory, which is blank if the lexicon's roots have been numbered anew.
    pub async fn memory(&mut self, server: ServerId, lexicon: &str, numbering: &str) -> Result<Memory> {
        let select = query(
            "SELECT grids, roots FROM magicword_memories WHERE server_id = $1 AND lexicon = $2 AND numbering = $3",
        );
        match select.bind(server).bind(lexicon).bind(numbering).first(self).await? {
            Some(row) => Ok(Memory::restore(row.get("grids")?, row.get("roots")?)),
            None => Ok(Memory::default()),
        }
    }

    pub async fn save_memory(
        &mut self,
        server: ServerId,
        lexicon: &str,
        numbering: &str,
        memory: &Memory,
    ) -> Result<()> {
        let upsert = query(
            "INSERT INTO magicword_memories (server_id, lexicon, numbering, grids, roots) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (server_id, lexicon) DO UPDATE SET numbering = $3, grids = $4, roots = $5",
        );
        let upsert = upsert.bind(server).bind(lexicon).bind(numbering).bind(memory.grids());
        upsert.bind(memory.roots().to_vec()).run(self).await.map(drop)
    }
}

pub(super) fn entry(row: &super::row::Row) -> Result<Entry> {
    Ok(Entry {
        id: row.get("id")?,
        grid: row.get("grid_id")?,
        player: row.get("player_id")?,
        venue: row.venue()?,
        contest: row.get("contest_id")?,
        round: row.get("round")?,
        ranked: row.get("ranked")?,
        attempt: row.json("state")?,
    })
}
