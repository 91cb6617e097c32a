//! FindItOut's games, seats and turns.

use futures_util::{Stream, StreamExt};
use jiff::Timestamp;

use super::{
    ChannelId, Error, Id, Player, Reader, Result, Row, Scope, Subject, SubjectKind, Transaction, Venue,
    deadlines, json, sql, values,
};
use crate::finditout::game::{Game, Side, Stage, Turn};
use crate::knowledge::log::Record;

const SELECT: &str = "SELECT *, (SELECT user_id FROM players WHERE players.id = host_id) AS host_user,
    (SELECT user_id FROM players WHERE players.id = guest_id) AS guest_user FROM finditout_games WHERE id = $1";

/// A game with its two seats. An open challenge and a solo game have no guest.
#[derive(Clone, Debug)]
pub struct GameRow {
    pub id: Id,
    pub players: [Option<Player>; 2],
    /// The guest's is the host's until the challenge is accepted.
    pub venues: [Venue; 2],
    pub revision: i64,
    pub game: Game,
}

impl GameRow {
    pub fn new(venue: Venue, players: [Option<Player>; 2], game: Game) -> Self {
        Self { id: Id::random(), players, venues: [venue; 2], revision: 0, game }
    }

    pub fn subject(&self) -> Subject {
        Subject { kind: SubjectKind::Game, id: self.id }
    }

    /// Who may read of it.
    pub fn scope(&self) -> Scope {
        readers(&self.game, self.venues[Side::Host].scope, self.player(Side::Host).unwrap_or(self.id))
    }

    pub fn side(&self, player: Id) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.player(side) == Some(player))
    }

    pub fn player(&self, side: Side) -> Option<Id> {
        self.players[side].map(|player| player.id)
    }
}

/// A game belongs to its host's scope, but no server may read of a game between strangers.
fn readers(game: &Game, of_host: Scope, host: Id) -> Scope {
    if game.aliases.is_some() { Scope::Person(host) } else { of_host }
}

/// A finished game as the log has it. A player is named by their key, or by nothing if they were erased.
pub struct LoggedGame {
    pub id: Id,
    /// Who may read of it, and where its host started it.
    pub scope: Scope,
    pub started_in: Scope,
    pub record: Record,
}

pub async fn load(db: &mut Reader, id: Id) -> Result<Option<GameRow>> {
    sql!(SELECT, id).find(db, game).await
}

pub async fn load_with_record(db: &mut Reader, id: Id) -> Result<Option<(Game, Record)>> {
    sql!(SELECT, id).find(db, |row| Ok((row.json("state")?, logged(row)?.record))).await
}

/// Loads a game for a move. Other moves on it wait until this transaction ends.
pub async fn lock(tx: &mut Transaction, id: Id) -> Result<Option<GameRow>> {
    let Some(row) = sql!(SELECT, id).locking(tx).first(tx).await? else { return Ok(None) };
    let found = game(&row)?;
    // A guest who was added while this waited for its lock shows only in a later statement.
    if found.player(Side::Guest) == row.get("guest_id")? { Ok(Some(found)) } else { load(tx, id).await }
}

/// Locks a challenge with the game that its guest would leave for it. Two players who accept each other's
/// challenges at once lock the same two games, so the order is that of their keys.
pub async fn lock_for_guest(
    tx: &mut Transaction,
    challenge: Id,
    channel: ChannelId,
    guest: Id,
) -> Result<()> {
    let own = current(tx, channel, guest).await?.unwrap_or(challenge);
    sql!("SELECT 1 FROM finditout_games WHERE id IN ($1, $2) ORDER BY id", challenge, own)
        .locking(tx)
        .run(tx)
        .await
}

/// Like `lock`, but sets a corrupt game aside and returns `None` for it.
pub async fn lock_or_set_aside(tx: &mut Transaction, id: Id) -> Result<Option<GameRow>> {
    match lock(tx, id).await {
        Err(Error::Corrupt(_)) => deadlines::set_aside(tx, id).await.map(|()| None),
        found => found,
    }
}

/// Adds or saves a game as its next revision, with its turns past the first `saved_turns`.
/// A game that is over frees its seats.
pub async fn save(tx: &mut Transaction, row: &mut GameRow, saved_turns: usize, now: Timestamp) -> Result<()> {
    row.revision += 1;
    let (game, [host, guest]) = (&row.game, row.venues);
    let started = (!matches!(game.stage(), Stage::Challenge | Stage::Over(_))).then_some(now);
    let ended = game.outcome().map(|_| now);
    // Facts would give a secret away while a bonus guess is open.
    let facts_due = ended.filter(|_| !game.turns().is_empty()).map(|now| game.deadline().unwrap_or(now));
    let upsert = sql!(
        "INSERT INTO finditout_games AS old (id, server_id, channel_id, host_id, guest_id, guest_server_id,
             guest_channel_id, stage, state, version, created_at, started_at, ended_at, study_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
         ON CONFLICT (id) DO UPDATE SET guest_id = $5, guest_server_id = $6, guest_channel_id = $7, stage = $8,
             state = $9, version = $10, started_at = COALESCE(old.started_at, $12),
             ended_at = COALESCE(old.ended_at, $13), study_at = $14",
        row.id, host.scope, host.channel, row.player(Side::Host), row.player(Side::Guest), guest.scope, guest.channel,
        <&str>::from(game.stage()), json(game), row.revision, now, started, ended, facts_due,
    );
    upsert.run(tx).await?;
    add_turns(tx, row, saved_turns).await?;
    if game.outcome().is_some() {
        sql!("DELETE FROM finditout_seats WHERE game_id = $1", row.id).run(tx).await?;
    }
    Ok(())
}

async fn add_turns(tx: &mut Transaction, row: &GameRow, saved_turns: usize) -> Result<()> {
    let cells = |(number, turn): (usize, &Turn)| {
        let question = turn.question.as_ref();
        values![
            row.id,
            number,
            row.player(turn.asker),
            question.map(|question| <&str>::from(question.relation)),
            question.map(|question| &question.target),
            turn.reply.map(<&str>::from),
            json(&row.game.names(turn.before)),
            json(&row.game.names(turn.after)),
            turn.late.is_some(),
            turn.at,
        ]
    };
    let insert = sql!(
        "INSERT INTO finditout_turns
         (game_id, turn, asker_id, relation, target, reply, covered_before, covered_after, timed_out, at) VALUES $rows"
    );
    insert.run_for((1..).zip(row.game.turns()).skip(saved_turns).map(cells).collect(), tx).await
}

/// Adds a finished game that stands for one guesser's round of a party.
pub async fn add_for_party(tx: &mut Transaction, party: Id, row: &mut GameRow, now: Timestamp) -> Result<()> {
    let turns = row.game.turns().len();
    save(tx, row, turns, now).await?;
    sql!("UPDATE finditout_games SET party_id = $2, started_at = $3 WHERE id = $1", row.id, party, now)
        .run(tx)
        .await
}

/// How many other games its two players finished together in the day before this one ended.
pub async fn earlier_meetings(db: &mut Reader, game: Id) -> Result<usize> {
    let count = sql!(
        "SELECT COUNT(*) AS n FROM finditout_games this JOIN finditout_games other
             ON other.host_id IN (this.host_id, this.guest_id) AND other.guest_id IN (this.host_id, this.guest_id)
         WHERE this.id = $1 AND other.id <> $1 AND other.started_at IS NOT NULL AND other.party_id IS NULL
             AND other.ended_at BETWEEN this.ended_at - 86400000 AND this.ended_at",
        game,
    );
    count.one(db).await?.get("n")
}

/// The games of two that were played to an end, oldest first, but for those of discounted players.
pub fn log(db: &mut Reader) -> impl Stream<Item = Result<LoggedGame>> {
    let select = sql!(
        "SELECT * FROM finditout_games g WHERE ended_at IS NOT NULL AND started_at IS NOT NULL AND party_id IS NULL
         AND NOT EXISTS (SELECT 1 FROM players p WHERE p.id IN (g.host_id, g.guest_id) AND discounted = 1)
         ORDER BY ended_at, id"
    );
    select.stream(db).map(|row| logged(&row?))
}

/// Seats a player, and tells whether they had no other game in that channel.
pub async fn take_seat(tx: &mut Transaction, channel: ChannelId, player: Id, game: Id) -> Result<bool> {
    let insert = sql!(
        "INSERT INTO finditout_seats (channel_id, player_id, game_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        channel,
        player,
        game,
    );
    insert.changes_a_row(tx).await
}

/// The game that a player has in a channel.
pub async fn current(db: &mut Reader, channel: ChannelId, player: Id) -> Result<Option<Id>> {
    let select =
        sql!("SELECT game_id FROM finditout_seats WHERE channel_id = $1 AND player_id = $2", channel, player);
    select.value("game_id", db).await
}

/// The game that a player last finished in a channel, if that was after `since`.
pub async fn last_finished(
    db: &mut Reader,
    channel: ChannelId,
    player: Id,
    since: Timestamp,
) -> Result<Option<Id>> {
    let select = sql!(
        "SELECT id FROM finditout_games WHERE party_id IS NULL AND (host_id = $2 AND ended_at > $3 AND channel_id = $1
             OR guest_id = $2 AND ended_at > $3 AND COALESCE(guest_channel_id, channel_id) = $1)
         ORDER BY ended_at DESC LIMIT 1",
        channel,
        player,
        since,
    );
    select.value("id", db).await
}

/// A challenge that `guest` can take, by `host` if one is named. Those that name the guest come first.
pub async fn waiting_challenge(
    db: &mut Reader,
    channel: ChannelId,
    guest: Id,
    host: Option<Id>,
) -> Result<Option<Id>> {
    let select = sql!(
        "SELECT id FROM finditout_games WHERE stage = 'challenge' AND channel_id = $1
         AND host_id <> $2 AND COALESCE(guest_id, $2) = $2 AND host_id = COALESCE($3, host_id)
         AND NOT EXISTS (SELECT 1 FROM waiting_strangers WHERE subject_id = id)
         ORDER BY guest_id IS NULL, created_at LIMIT 1",
        channel,
        guest,
        host,
    );
    select.value("id", db).await
}

fn game(row: &Row) -> Result<GameRow> {
    Ok(GameRow {
        id: row.get("id")?,
        players: row.players()?,
        venues: row.venues()?,
        revision: row.get("version")?,
        game: row.json("state")?,
    })
}

pub(super) fn logged(row: &Row) -> Result<LoggedGame> {
    let id: Id = row.get("id")?;
    let players: [Option<Id>; 2] = [row.get("host_id")?, row.get("guest_id")?];
    let game = row.json("state")?;
    let record = Record {
        id: id.to_string(),
        players: players.map(|id| id.map(|id| id.to_string()).unwrap_or_default()),
        started: row.get("started_at")?,
        ended: row.get("ended_at")?,
        ..Record::of(&game)
    };
    let started_in = row.get("server_id")?;
    Ok(LoggedGame { id, scope: readers(&game, started_in, players[0].unwrap_or(id)), started_in, record })
}
