//! FindItOut's games, seats and turns.

use futures_util::{Stream, StreamExt};
use jiff::Timestamp;

use super::row::Row;
use super::{ChannelId, Db, Id, Kind, Player, Result, Subject, Venue, query};
use crate::finditout::game::{Game, Side, Stage};
use crate::knowledge::log::Record;

const MATCH: &str = "SELECT *, (SELECT user_id FROM players WHERE players.id = host_id) AS host_user,
    (SELECT user_id FROM players WHERE players.id = guest_id) AS guest_user FROM finditout_games WHERE id = $1";

/// A game with its players. An open challenge has no guest.
#[derive(Clone, Debug)]
pub struct Match {
    pub id: Id,
    pub venue: Venue,
    pub players: [Option<Player>; 2],
    pub game: Game,
}

impl Match {
    pub fn subject(&self) -> Subject {
        Subject { kind: Kind::Game, id: self.id }
    }

    pub fn side(&self, player: Id) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.player(side) == Some(player))
    }

    pub fn player(&self, side: Side) -> Option<Id> {
        self.players[side].map(|player| player.id)
    }
}

fn loaded(row: &Row) -> Result<Match> {
    let players = [row.player("host_id", "host_user")?, row.player("guest_id", "guest_user")?];
    Ok(Match { id: row.get("id")?, venue: row.venue()?, players, game: row.json("state")? })
}

/// A finished game as the log has it. A player is named by their key, or by nothing if they were erased.
pub struct Logged {
    pub id: Id,
    pub server: super::ServerId,
    pub record: Record,
}

pub(super) fn logged(row: &Row) -> Result<Logged> {
    let (id, player) = (row.get::<Id>("id")?, |column| row.get::<Option<Id>>(column));
    let record = Record {
        id: id.to_string(),
        players: [player("host_id")?, player("guest_id")?]
            .map(|id| id.map(|id| id.to_string()).unwrap_or_default()),
        started: row.get("started_at")?,
        ended: row.get("ended_at")?,
        ..Record::of(&row.json("state")?)
    };
    Ok(Logged { id, server: row.get("server_id")?, record })
}

impl Db {
    pub async fn add_match(&mut self, new: &Match, now: Timestamp) -> Result<()> {
        let insert = query(
            "INSERT INTO finditout_games (id, server_id, channel_id, host_id, guest_id, stage, state, version, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, 0, $8)",
        );
        let insert = insert.bind(new.id).bind(new.venue.server).bind(new.venue.channel);
        let insert = insert.bind(new.player(Side::Host)).bind(new.player(Side::Guest));
        insert.bind(<&str>::from(new.game.stage())).json(&new.game).bind(now).run(self).await.map(drop)
    }

    pub async fn load_match(&mut self, id: Id) -> Result<Option<Match>> {
        query(MATCH).bind(id).first(self).await?.as_ref().map(loaded).transpose()
    }

    /// Loads a game for a move. Other moves on it wait until this transaction ends.
    pub async fn lock_match(&mut self, id: Id) -> Result<Option<Match>> {
        let Some(row) = self.locking(MATCH).bind(id).first(self).await? else { return Ok(None) };
        let found = loaded(&row)?;
        // A guest who was added while this waited for its lock shows only in a later statement.
        if found.player(Side::Guest) == row.get("guest_id")? {
            Ok(Some(found))
        } else {
            self.load_match(id).await
        }
    }

    /// Saves a game, with its turns past the first `known_turns`, and frees its players if it is over.
    pub async fn save_match(&mut self, saved: &Match, known_turns: usize, now: Timestamp) -> Result<()> {
        let game = &saved.game;
        let update = query(
            "UPDATE finditout_games SET guest_id = $2, stage = $3, state = $4, ended_at = COALESCE(ended_at, $5),
                 started_at = COALESCE(started_at, $6), study_at = $7, version = version + 1 WHERE id = $1",
        );
        let update = update.bind(saved.id).bind(saved.player(Side::Guest)).bind(<&str>::from(game.stage()));
        let (ended, started) =
            (game.outcome().map(|_| now), !matches!(game.stage(), Stage::Challenge | Stage::Over(_)));
        // Facts would give a secret away while a bonus guess is open.
        let study = ended.filter(|_| !game.turns().is_empty()).map(|now| game.deadline().unwrap_or(now));
        update.json(game).bind(ended).bind(started.then_some(now)).bind(study).run(self).await?;
        for (number, turn) in (1usize..).zip(game.turns()).skip(known_turns) {
            let insert = query(
                "INSERT INTO finditout_turns
                 (game_id, turn, asker_id, relation, target, reply, covered_before, covered_after, timed_out, at)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
            );
            let question = turn.question.as_ref();
            let insert = insert.bind(saved.id).bind(number).bind(saved.player(turn.asker));
            let insert = insert
                .bind(question.map(|q| <&str>::from(q.relation)))
                .bind(question.map(|q| q.target.as_str()));
            let insert = insert
                .bind(turn.reply.map(<&str>::from))
                .json(&game.names(turn.before))
                .json(&game.names(turn.after));
            insert.bind(turn.late.is_some()).bind(turn.at).run(self).await?;
        }
        if game.outcome().is_some() {
            query("DELETE FROM finditout_seats WHERE game_id = $1").bind(saved.id).run(self).await?;
        }
        Ok(())
    }

    /// For work that a corrupt game must not hold up: it is set aside, and then as good as gone.
    pub async fn lock_sound_match(&mut self, id: Id) -> Result<Option<Match>> {
        match self.lock_match(id).await {
            Err(super::Error::Corrupt(_)) => self.set_aside(id).await.map(|()| None),
            found => found,
        }
    }

    /// How many other games two players finished in the day before this one ended.
    pub async fn meetings(&mut self, game: Id) -> Result<usize> {
        let count = query(
        "SELECT COUNT(*) AS n FROM finditout_games this JOIN finditout_games other
             ON other.host_id IN (this.host_id, this.guest_id) AND other.guest_id IN (this.host_id, this.guest_id)
         WHERE this.id = $1 AND other.id <> $1 AND other.started_at IS NOT NULL
             AND other.ended_at BETWEEN this.ended_at - 86400000 AND this.ended_at",
    );
        count.bind(game).one(self).await?.get("n")
    }

    pub async fn has_asked(&mut self, player: Id) -> Result<bool> {
        Ok(query("SELECT 1 FROM finditout_turns WHERE asker_id = $1 LIMIT 1")
            .bind(player)
            .first(self)
            .await?
            .is_some())
    }

    /// The games that were played to an end, oldest first.
    pub fn log(&mut self) -> impl Stream<Item = Result<Logged>> {
        let select = query(
            "SELECT * FROM finditout_games WHERE ended_at IS NOT NULL AND started_at IS NOT NULL ORDER BY ended_at, id",
        );
        select.stream(self).map(|row| logged(&row?))
    }

    /// Seats a player, and tells whether they were free.
    pub async fn take_seat(&mut self, at: &Match, player: Id) -> Result<bool> {
        let insert = query(
            "INSERT INTO finditout_seats (channel_id, player_id, game_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        Ok(insert.bind(at.venue.channel).bind(player).bind(at.id).run(self).await? == 1)
    }

    /// The game that a player has in a channel.
    pub async fn seat(&mut self, channel: ChannelId, player: Id) -> Result<Option<Id>> {
        let select = query("SELECT game_id FROM finditout_seats WHERE channel_id = $1 AND player_id = $2");
        select.bind(channel).bind(player).value("game_id", self).await
    }

    /// The game that a player last finished in a channel.
    pub async fn last_match(&mut self, channel: ChannelId, player: Id) -> Result<Option<Id>> {
        let select = query(
            "SELECT subject_id FROM screens WHERE kind = 'game' AND channel_id = $1 AND player_id = $2
             ORDER BY touched_at DESC LIMIT 1",
        );
        select.bind(channel).bind(player).value("subject_id", self).await
    }

    /// A challenge that `guest` can take, by `host` if one is named. Those that name the guest come first.
    pub async fn waiting_challenge(
        &mut self,
        channel: ChannelId,
        guest: Id,
        host: Option<Id>,
    ) -> Result<Option<Id>> {
        let select = query(
            "SELECT id FROM finditout_games WHERE stage = 'challenge' AND channel_id = $1
             AND host_id <> $2 AND COALESCE(guest_id, $2) = $2 AND host_id = COALESCE($3, host_id)
             ORDER BY guest_id IS NULL, created_at LIMIT 1",
        );
        select.bind(channel).bind(guest).bind(host).value("id", self).await
    }
}
