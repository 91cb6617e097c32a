//! FindItOut's parties.

use jiff::Timestamp;

use super::{
    ChannelId, Id, Player, Reader, Result, Subject, SubjectKind, Transaction, UserId, Venue, deadlines, json,
    party_members, sql,
};
use crate::finditout::party::Party;

pub(super) const SOME_OF_PLAYER: &str =
    "SELECT id FROM party_members JOIN finditout_parties ON id = party_id WHERE player_id = $1 LIMIT 1";

#[derive(Clone, Debug)]
pub struct PartyRow {
    pub id: Id,
    /// Its host's.
    pub venue: Venue,
    /// By seat. `None` for a player who was erased.
    pub players: Vec<Option<Player>>,
    pub revision: i64,
    pub party: Party,
}

impl PartyRow {
    pub fn subject(&self) -> Subject {
        Subject { kind: SubjectKind::CardParty, id: self.id }
    }

    pub fn seat(&self, player: Id) -> Option<usize> {
        self.players.iter().position(|seated| seated.is_some_and(|seated| seated.id == player))
    }
}

/// Adds a party, and tells whether its channel had none under way.
pub async fn add(tx: &mut Transaction, row: &PartyRow) -> Result<bool> {
    let insert = sql!(
        "INSERT INTO finditout_parties (id, server_id, channel_id, state, version, has_started)
         VALUES ($1, $2, $3, $4, 0, 0) ON CONFLICT DO NOTHING",
        row.id,
        row.venue.scope,
        row.venue.channel,
        json(&row.party),
    );
    insert.changes_a_row(tx).await
}

/// Saves a party as its next revision, with its deadline.
pub async fn save(tx: &mut Transaction, row: &mut PartyRow, now: Timestamp) -> Result<()> {
    row.revision += 1;
    let update = sql!(
        "UPDATE finditout_parties SET state = $2, version = $3, has_started = $4, ended_at = COALESCE(ended_at, $5),
         server_id = $6 WHERE id = $1",
        row.id, json(&row.party), row.revision, !row.party.rounds().is_empty(),
        row.party.deadline().is_none().then_some(now), row.venue.scope,
    );
    update.run(tx).await?;
    deadlines::set(tx, row.subject(), row.party.deadline()).await
}

pub async fn load(db: &mut Reader, id: Id) -> Result<Option<PartyRow>> {
    let Some(row) = sql!("SELECT * FROM finditout_parties WHERE id = $1", id).first(db).await? else {
        return Ok(None);
    };
    let (party, members) = (row.json::<Party>("state")?, party_members::all(db, id).await?);
    let player = |seat| members.iter().find(|member| member.seat == seat).map(|member| member.player);
    let players = (0..party.seats()).map(player).collect();
    Ok(Some(PartyRow { id, venue: row.venue()?, players, revision: row.get("version")?, party }))
}

/// Loads a party for a move. Other moves wait until this transaction ends.
pub async fn lock(tx: &mut Transaction, id: Id) -> Result<Option<PartyRow>> {
    sql!("SELECT 1 FROM finditout_parties WHERE id = $1", id).locking(tx).run(tx).await?;
    load(tx, id).await
}

pub async fn under_way(db: &mut Reader, channel: ChannelId) -> Result<Option<Id>> {
    sql!("SELECT id FROM finditout_parties WHERE channel_id = $1 AND ended_at IS NULL", channel)
        .value("id", db)
        .await
}

/// A user's party in a channel, unless they also have a game of two there.
pub async fn current(db: &mut Reader, channel: ChannelId, user: UserId) -> Result<Option<Id>> {
    let select = sql!(
        "SELECT p.id FROM finditout_parties p JOIN party_members m ON m.party_id = p.id
         JOIN players ON players.id = m.player_id WHERE p.channel_id = $1 AND p.ended_at IS NULL AND user_id = $2
         AND NOT EXISTS (SELECT 1 FROM finditout_seats s WHERE s.channel_id = $1 AND s.player_id = m.player_id)",
        channel,
        user,
    );
    select.value("id", db).await
}

/// One of the parties that still name a player.
pub async fn some_of_player(db: &mut Reader, player: Id) -> Result<Option<Id>> {
    sql!(SOME_OF_PLAYER, player).value("id", db).await
}

/// How many parties a player has finished since a time.
pub async fn count_since(db: &mut Reader, player: Id, since: Timestamp) -> Result<usize> {
    let count = sql!(
        "SELECT COUNT(*) AS n FROM party_members JOIN finditout_parties ON id = party_id
         WHERE player_id = $1 AND has_started = 1 AND ended_at > $2",
        player,
        since,
    );
    count.one(db).await?.get("n")
}

/// The parties that were played and have ended, the oldest first.
pub async fn finished(db: &mut Reader) -> Result<Vec<(Id, Timestamp)>> {
    sql!("SELECT id, ended_at FROM finditout_parties WHERE has_started = 1 AND ended_at IS NOT NULL ORDER BY ended_at")
        .list(db, |row| Ok((row.get("id")?, row.get("ended_at")?))).await
}
