//! MagicWord's contests, their rounds and their standings.

use jiff::Timestamp;

use super::magicword::{Entry, entry};
use super::row::Row;
use super::{ChannelId, Db, Id, Kind, Player, Result, Subject, UserId, Venue, query};
use crate::magicword::contest::{Contest, Format, Tally};

/// A contest with its place, its grids and, in a duel, its two players.
#[derive(Clone, Debug)]
pub struct Event {
    pub id: Id,
    pub venue: Venue,
    pub players: [Option<Player>; 2],
    pub set: Option<Id>,
    pub season: Option<Id>,
    pub grids: Vec<Id>,
    pub contest: Contest,
}

impl Event {
    pub fn new(venue: Venue, contest: Contest) -> Self {
        Self {
            id: Id::random(),
            venue,
            players: [None; 2],
            set: None,
            season: None,
            grids: Vec::new(),
            contest,
        }
    }

    pub fn subject(&self) -> Subject {
        Subject {
            kind: if self.contest.format == Format::Duel { Kind::Duel } else { Kind::Contest },
            id: self.id,
        }
    }

    pub fn seat(&self, player: Id) -> Option<usize> {
        self.players.iter().position(|seated| seated.is_some_and(|seated| seated.id == player))
    }
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub player: Player,
    pub name: String,
    /// Not so for an author, someone who had seen a grid, or someone who was removed.
    pub ranked: bool,
    pub tally: Tally,
}

impl Db {
    /// Tells whether its tag was free.
    pub async fn add_event(&mut self, event: &Event, tag: Option<&str>, now: Timestamp) -> Result<bool> {
        let insert = query(
            "INSERT INTO magicword_contests (id, server_id, channel_id, format, host_id, set_id, season_id, tag, seals, state, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, '', $9) ON CONFLICT DO NOTHING",
        );
        let insert = insert
            .bind(event.id)
            .bind(event.venue.server)
            .bind(event.venue.channel)
            .bind(<&str>::from(event.contest.format));
        let insert =
            insert.bind(event.players[0].map(|host| host.id)).bind(event.set).bind(event.season).bind(tag);
        if insert.bind(now).run(self).await? == 0 {
            return Ok(false);
        }
        self.save_event(event).await?;
        self.add_rounds(event).await?;
        Ok(true)
    }

    /// Stores the rounds that are not stored yet.
    pub async fn add_rounds(&mut self, event: &Event) -> Result<()> {
        for (round, &grid) in event.grids.iter().enumerate() {
            let insert = query(
                "INSERT INTO magicword_rounds (contest_id, round, grid_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            );
            insert.bind(event.id).bind(round).bind(grid).run(self).await?;
        }
        Ok(())
    }

    /// Saves a contest with its deadline. A massive round that has closed frees its channel.
    pub async fn save_event(&mut self, event: &Event) -> Result<()> {
        let update = query(
            "UPDATE magicword_contests SET guest_id = $2, seals = $3, state = $4,
             tag = CASE WHEN format = 'massive' AND $3 = 0 THEN NULL ELSE tag END WHERE id = $1",
        );
        let update = update.bind(event.id).bind(event.players[1].map(|guest| guest.id));
        update.bind(event.contest.seals()).json(&event.contest).run(self).await?;
        self.set_deadline(event.subject(), event.contest.deadline()).await
    }

    pub async fn load_event(&mut self, id: Id) -> Result<Option<Event>> {
        let select = query(
            "SELECT contest.*, host.user_id AS host_user, guest.user_id AS guest_user FROM magicword_contests contest
             LEFT JOIN players host ON host.id = contest.host_id LEFT JOIN players guest ON guest.id = contest.guest_id
             WHERE contest.id = $1",
        );
        let Some(row) = select.bind(id).first(self).await? else { return Ok(None) };
        let rounds = query("SELECT grid_id FROM magicword_rounds WHERE contest_id = $1 ORDER BY round")
            .bind(id)
            .all(self)
            .await?;
        Ok(Some(Event {
            id,
            venue: row.venue()?,
            players: [row.player("host_id", "host_user")?, row.player("guest_id", "guest_user")?],
            set: row.get("set_id")?,
            season: row.get("season_id")?,
            grids: rounds.iter().map(|round| round.get("grid_id")).collect::<Result<_>>()?,
            contest: row.json("state")?,
        }))
    }

    /// Loads a contest for a change. Other changes wait until this transaction ends.
    pub async fn lock_event(&mut self, id: Id) -> Result<Option<Event>> {
        query("UPDATE magicword_contests SET seals = seals WHERE id = $1").bind(id).run(self).await?;
        self.load_event(id).await
    }

    pub async fn tagged(&mut self, tag: &str) -> Result<Option<Id>> {
        query("SELECT id FROM magicword_contests WHERE tag = $1").bind(tag).value("id", self).await
    }

    /// A channel's massive round, `back` rounds before its newest.
    pub async fn massive(&mut self, channel: ChannelId, back: usize) -> Result<Option<Id>> {
        let select = query(
            "SELECT id FROM magicword_contests WHERE channel_id = $1 AND format = 'massive'
             ORDER BY created_at DESC LIMIT 1 OFFSET $2",
        );
        select.bind(channel).bind(back).value("id", self).await
    }

    pub async fn open_massives(&mut self) -> Result<Vec<Id>> {
        let select = query(
            "SELECT id FROM deadlines JOIN magicword_contests ON id = subject_id WHERE format = 'massive'",
        );
        select.column("id", self).await
    }

    /// The unfinished duels in a channel that a player is in, the newest first.
    pub async fn duels(&mut self, channel: ChannelId, player: Id) -> Result<Vec<Id>> {
        let select = query(
            "SELECT id FROM magicword_contests WHERE channel_id = $1 AND format = 'duel' AND seals = 1
             AND $2 IN (host_id, guest_id) ORDER BY created_at DESC",
        );
        select.bind(channel).bind(player).all(self).await?.iter().map(|row| row.get("id")).collect()
    }

    /// Whether a contest that others may yet play holds this grid.
    pub async fn is_sealed(&mut self, grid: Id) -> Result<bool> {
        let select = query(
            "SELECT 1 FROM magicword_rounds r JOIN magicword_contests contest ON contest.id = r.contest_id
             WHERE r.grid_id = $1 AND contest.seals = 1 LIMIT 1",
        );
        Ok(select.bind(grid).first(self).await?.is_some())
    }

    /// A contest's attempts, by round: one player's, or everyone's.
    pub async fn entries(&mut self, contest: Id, player: Option<Id>) -> Result<Vec<Entry>> {
        let select = match player {
            Some(player) => query(
                "SELECT * FROM magicword_attempts WHERE player_id = $1 AND contest_id = $2 ORDER BY round",
            )
            .bind(player),
            None => query("SELECT * FROM magicword_attempts WHERE contest_id = $1 ORDER BY round"),
        };
        select.bind(contest).all(self).await?.iter().map(entry).collect()
    }

    pub async fn running_entries(&mut self, contest: Id) -> Result<Vec<Id>> {
        let select = query("SELECT id FROM magicword_attempts WHERE contest_id = $1 AND running = 1");
        select.bind(contest).all(self).await?.iter().map(|row| row.get("id")).collect()
    }

    /// Everyone in a contest, the best first.
    pub async fn standings(&mut self, contest: Id) -> Result<Vec<Standing>> {
        let select = query(
            "SELECT p.id, p.user_id, p.name, MIN(a.ranked) AS ranked, CAST(SUM(a.score) AS BIGINT) AS score,
                 CAST(SUM(a.millis) AS BIGINT) AS millis, COUNT(*) AS started, CAST(SUM(1 - a.running) AS BIGINT) AS finished
             FROM magicword_attempts a JOIN players p ON p.id = a.player_id WHERE a.contest_id = $1 GROUP BY p.id",
        );
        standings(&select.bind(contest).all(self).await?)
    }

    /// The sums over a schedule's closed contests, the best first.
    pub async fn season(&mut self, season: Id) -> Result<Vec<Standing>> {
        let select = query(
            "SELECT p.id, p.user_id, p.name, MIN(a.ranked) AS ranked, CAST(SUM(a.score) AS BIGINT) AS score,
                 CAST(SUM(a.millis) AS BIGINT) AS millis, COUNT(*) AS started, COUNT(*) AS finished
             FROM magicword_contests c JOIN magicword_attempts a ON a.contest_id = c.id JOIN players p ON p.id = a.player_id
             WHERE c.season_id = $1 AND c.seals = 0 AND a.ranked = 1 GROUP BY p.id",
        );
        standings(&select.bind(season).all(self).await?)
    }

    /// The wrong words of a contest, each with its attempt, in the order that they were played.
    pub async fn wrong_words(&mut self, contest: Id) -> Result<Vec<(Id, Option<String>)>> {
        let select = query(
            "SELECT w.attempt_id, w.word FROM magicword_words w JOIN magicword_attempts a ON a.id = w.attempt_id
             WHERE a.contest_id = $1 AND w.verdict IN ('not-a-word', 'not-on-grid', 'too-short') ORDER BY w.place",
        );
        select
            .bind(contest)
            .all(self)
            .await?
            .iter()
            .map(|row| Ok((row.get("attempt_id")?, row.get("word")?)))
            .collect()
    }

    pub async fn remove_player(&mut self, contest: Id, player: Id) -> Result<()> {
        let insert = query(
            "INSERT INTO magicword_removals (contest_id, player_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        insert.bind(contest).bind(player).run(self).await?;
        let update =
            query("UPDATE magicword_attempts SET ranked = 0 WHERE contest_id = $1 AND player_id = $2");
        update.bind(contest).bind(player).run(self).await.map(drop)
    }

    /// Whether a player's attempt at one of a contest's grids would count.
    pub async fn is_fair(&mut self, event: &Event, grid: Id, player: Id) -> Result<bool> {
        let select = query(
            "SELECT 1 FROM magicword_removals WHERE contest_id = $1 AND player_id = $2
             UNION ALL SELECT 1 FROM magicword_attempts WHERE grid_id = $3 AND player_id = $2
             UNION ALL SELECT 1 FROM magicword_grids WHERE id = $3 AND author_id = $2",
        );
        Ok(select.bind(event.id).bind(player).bind(grid).first(self).await?.is_none())
    }
}

fn standings(rows: &[Row]) -> Result<Vec<Standing>> {
    let standing = |row: &Row| {
        Ok(Standing {
            player: Player { id: row.get("id")?, user: row.get::<UserId>("user_id")? },
            name: row.get::<Option<String>>("name")?.unwrap_or_default(),
            ranked: row.get("ranked")?,
            tally: Tally {
                score: row.get("score")?,
                millis: row.get("millis")?,
                started: row.get("started")?,
                finished: row.get("finished")?,
            },
        })
    };
    let mut standings: Vec<_> = rows.iter().map(standing).collect::<Result<_>>()?;
    standings.sort_by_key(|standing| (!standing.ranked, standing.tally.order(), standing.player.id.0));
    Ok(standings)
}
