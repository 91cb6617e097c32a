//! MagicWord's contests and their rounds.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;

use super::{
    ChannelId, Id, Player, Reader, Result, Scope, Subject, SubjectKind, Transaction, Venue, deadlines,
    entrants, json, sql, values,
};
use crate::magicword::contest::{Contest, Format, Status};

/// A contest with its grids and, unless anyone may join it, its seats.
#[derive(Clone, Debug)]
pub struct ContestRow {
    pub id: Id,
    /// The host and the guest of a duel, or the one player of a set played alone.
    pub players: [Option<Player>; 2],
    /// The guest's is the host's until a duel is accepted.
    pub venues: [Venue; 2],
    pub set: Option<Id>,
    pub season: Option<Id>,
    /// One for each round.
    pub grids: Vec<Id>,
    pub contest: Contest,
}

impl ContestRow {
    pub fn new(venue: Venue, contest: Contest) -> Self {
        Self {
            id: Id::random(),
            players: [None; 2],
            venues: [venue; 2],
            set: None,
            season: None,
            grids: Vec::new(),
            contest,
        }
    }

    pub fn subject(&self) -> Subject {
        let kind = match self.contest.format {
            Format::Duel => SubjectKind::Duel,
            Format::Party => SubjectKind::WordParty,
            Format::Massive | Format::Daily | Format::Alone => SubjectKind::Contest,
        };
        Subject { kind, id: self.id }
    }

    /// Where it was opened. It belongs to that scope.
    pub fn venue(&self) -> Venue {
        self.venues[0]
    }

    pub fn seat(&self, player: Id) -> Option<usize> {
        self.players.iter().position(|seated| seated.is_some_and(|seated| seated.id == player))
    }
}

/// Names a contest of which there can be only one.
#[derive(Clone, Copy)]
pub enum Tag<'a> {
    /// A channel's open massive round.
    Massive(ChannelId),
    /// A channel's party, until that is over.
    Party(ChannelId),
    /// The rematch of this duel, until that is over.
    Rematch(Id),
    Daily {
        scope: Scope,
        lexicon: &'a str,
        day: Date,
    },
}

impl fmt::Display for Tag<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Massive(channel) => write!(f, "massive:{channel}"),
            Self::Party(channel) => write!(f, "party:{channel}"),
            Self::Rematch(duel) => write!(f, "rematch:{duel}"),
            Self::Daily { scope, lexicon, day } => write!(f, "daily:{}:{lexicon}:{day}", scope.stored()),
        }
    }
}

/// Adds a contest with its rounds and deadline, and tells whether its tag was free.
pub async fn add(
    tx: &mut Transaction,
    row: &ContestRow,
    tag: Option<Tag<'_>>,
    now: Timestamp,
) -> Result<bool> {
    let (venue, host, tag) =
        (row.venue(), row.players[0].map(|host| host.id), tag.map(|tag| tag.to_string()));
    let insert = sql!(
        "INSERT INTO magicword_contests (id, server_id, channel_id, format, host_id, set_id, season_id, tag, seals, state, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, '', $9) ON CONFLICT DO NOTHING",
        row.id, venue.scope, venue.channel, <&str>::from(row.contest.format), host, row.set, row.season, tag.as_ref(), now,
    );
    if !insert.changes_a_row(tx).await? {
        return Ok(false);
    }
    save(tx, row).await?;
    add_rounds(tx, row).await?;
    Ok(true)
}

/// Stores the rounds that are not stored yet.
pub async fn add_rounds(tx: &mut Transaction, row: &ContestRow) -> Result<()> {
    let rounds = row.grids.iter().enumerate().map(|(round, &grid)| values![row.id, round, grid]).collect();
    let insert =
        sql!("INSERT INTO magicword_rounds (contest_id, round, grid_id) VALUES $rows ON CONFLICT DO NOTHING");
    insert.run_for(rounds, tx).await
}

/// Saves a contest with its deadline. Any but a daily grid frees its tag when it ends.
pub async fn save(tx: &mut Transaction, row: &ContestRow) -> Result<()> {
    let (guest, venue) = (row.players[1].map(|guest| guest.id), row.venues[1]);
    let update = sql!(
        "UPDATE magicword_contests SET guest_id = $2, guest_server_id = $3, guest_channel_id = $4, seals = $5, state = $6,
         tag = CASE WHEN format <> 'daily' AND $7 = 1 THEN NULL ELSE tag END WHERE id = $1",
        row.id, guest, venue.scope, venue.channel, row.contest.hides_answers(), json(&row.contest),
        row.contest.deadline().is_none(),
    );
    update.run(tx).await?;
    if row.contest.status == Status::Over {
        entrants::forget(tx, row.id).await?;
    }
    deadlines::set(tx, row.subject(), row.contest.deadline()).await
}

pub async fn load(db: &mut Reader, id: Id) -> Result<Option<ContestRow>> {
    let select = sql!(
        "SELECT contest.*, host.user_id AS host_user, guest.user_id AS guest_user FROM magicword_contests contest
         LEFT JOIN players host ON host.id = contest.host_id LEFT JOIN players guest ON guest.id = contest.guest_id
         WHERE contest.id = $1",
        id,
    );
    let Some(row) = select.first(db).await? else { return Ok(None) };
    let rounds = sql!("SELECT grid_id FROM magicword_rounds WHERE contest_id = $1 ORDER BY round", id);
    let grids = rounds.column("grid_id", db).await?;
    Ok(Some(ContestRow {
        id,
        players: row.players()?,
        venues: row.venues()?,
        set: row.get("set_id")?,
        season: row.get("season_id")?,
        grids,
        contest: row.json("state")?,
    }))
}

/// Loads a contest for a change. Other changes wait until this transaction ends.
pub async fn lock(tx: &mut Transaction, id: Id) -> Result<Option<ContestRow>> {
    sql!("SELECT 1 FROM magicword_contests WHERE id = $1", id).locking(tx).run(tx).await?;
    load(tx, id).await
}

pub async fn tagged(db: &mut Reader, tag: Tag<'_>) -> Result<Option<Id>> {
    sql!("SELECT id FROM magicword_contests WHERE tag = $1", &tag.to_string()).value("id", db).await
}

/// A channel's massive round, `back` before its newest.
pub async fn massive(db: &mut Reader, channel: ChannelId, back: usize) -> Result<Option<Id>> {
    let select = sql!(
        "SELECT id FROM magicword_contests WHERE channel_id = $1 AND format = 'massive'
         ORDER BY created_at DESC LIMIT 1 OFFSET $2",
        channel,
        back,
    );
    select.value("id", db).await
}

/// The formats of the contests over a set that others may yet play.
pub async fn sealing_formats(db: &mut Reader, set: Id) -> Result<Vec<String>> {
    sql!("SELECT DISTINCT format FROM magicword_contests WHERE set_id = $1 AND seals = 1", set)
        .column("format", db)
        .await
}

/// Whether a massive round in a channel has used a set.
pub async fn has_played_set(db: &mut Reader, channel: ChannelId, set: Id) -> Result<bool> {
    sql!(
        "SELECT 1 FROM magicword_contests WHERE set_id = $1 AND format = 'massive' AND channel_id = $2",
        set,
        channel
    )
    .exists(db)
    .await
}

/// When a schedule last opened a round.
pub async fn last_opening(db: &mut Reader, season: Id) -> Result<Option<Timestamp>> {
    sql!(
        "SELECT created_at FROM magicword_contests WHERE season_id = $1 ORDER BY created_at DESC LIMIT 1",
        season
    )
    .value("created_at", db)
    .await
}

pub struct OpenMassive {
    pub subject: Subject,
    pub venue: Venue,
}

pub async fn open_massive(db: &mut Reader) -> Result<Vec<OpenMassive>> {
    let select = sql!(
        "SELECT subject_id, kind, server_id, channel_id FROM deadlines JOIN magicword_contests ON id = subject_id
         WHERE kind = 'contest' AND format = 'massive'"
    );
    select.list(db, |row| Ok(OpenMassive { subject: row.subject()?, venue: row.venue()? })).await
}

/// The unfinished duels that a player plays from a channel, the newest first.
pub async fn open_duels(db: &mut Reader, channel: ChannelId, player: Id) -> Result<Vec<Id>> {
    let select = sql!(
        "SELECT id FROM magicword_contests WHERE format = 'duel' AND seals = 1
         AND (channel_id = $1 AND host_id = $2 OR guest_id = $2 AND COALESCE(guest_channel_id, channel_id) = $1)
         ORDER BY created_at DESC",
        channel, player,
    );
    select.column("id", db).await
}
