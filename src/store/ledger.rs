//! Points, once for each cause, with their sums and the profiles that they feed.

use jiff::Timestamp;
use jiff::civil::Date;
use strum::VariantArray;

use super::{Db, Error, Id, Result, ServerId, UserId, query};
use crate::progress::{News, Period, Profile};

/// One leaderboard of a server.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub server: ServerId,
    pub name: &'a str,
}

/// What a player is paid for.
#[derive(Clone, Copy)]
pub struct Cause {
    pub player: Id,
    pub subject: Id,
    /// 0 for the game or attempt itself.
    pub part: u32,
}

impl Db {
    /// Tells whether the cause was unpaid.
    pub async fn award(
        &mut self,
        cause: Cause,
        board: Board<'_>,
        news: &News,
        day: Date,
        now: Timestamp,
    ) -> Result<bool> {
        let insert = query(
            "INSERT INTO ledger (player_id, subject_id, part, server_id, board, points, day, news, at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING",
        );
        let insert = insert
            .bind(cause.player)
            .bind(cause.subject)
            .bind(cause.part)
            .bind(board.server)
            .bind(board.name);
        let new =
            insert.bind(news.points).bind(day.to_string().as_str()).json(news).bind(now).run(self).await?
                == 1;
        if new {
            self.add_to_scores(cause.player, board, news.points, day).await?;
        }
        Ok(new)
    }

    pub async fn revoke(&mut self, player: Id, subject: Id) -> Result<()> {
        let delete = query("DELETE FROM ledger WHERE player_id = $1 AND subject_id = $2 RETURNING *");
        for row in delete.bind(player).bind(subject).all(self).await? {
            let (name, day) =
                (row.get::<String>("board")?, row.get::<String>("day")?.parse().map_err(Error::corrupt)?);
            self.add_to_scores(
                player,
                Board { server: row.get("server_id")?, name: &name },
                -row.get::<i64>("points")?,
                day,
            )
            .await?;
        }
        Ok(())
    }

    async fn add_to_scores(&mut self, player: Id, board: Board<'_>, points: i64, day: Date) -> Result<()> {
        let upsert = query(
            "INSERT INTO scores (player_id, server_id, board, points, period)
             VALUES ($1, $2, $3, $4, $5), ($1, $2, $3, $4, $6), ($1, $2, $3, $4, $7)
             ON CONFLICT (player_id, server_id, board, period) DO UPDATE SET points = scores.points + $4",
        );
        let upsert = upsert.bind(player).bind(board.server).bind(board.name).bind(points);
        Period::VARIANTS
            .iter()
            .fold(upsert, |upsert, period| upsert.bind(period.of(day).as_str()))
            .run(self)
            .await
            .map(drop)
    }

    /// What a game or an attempt brought a player, part by part.
    pub async fn news(&mut self, player: Id, subject: Id) -> Result<Vec<News>> {
        let select = query("SELECT news FROM ledger WHERE player_id = $1 AND subject_id = $2 ORDER BY part");
        select.bind(player).bind(subject).all(self).await?.iter().map(|row| row.json("news")).collect()
    }

    pub async fn leaders(
        &mut self,
        board: Board<'_>,
        period: &str,
        most: usize,
    ) -> Result<Vec<(UserId, i64)>> {
        let select = query(
            "SELECT user_id, points FROM (
                 SELECT player_id, points FROM scores WHERE server_id = $1 AND board = $2 AND period = $3 AND points > 0
                 ORDER BY points DESC, player_id DESC LIMIT $4
             ) best JOIN players ON id = player_id ORDER BY points DESC, player_id DESC",
        );
        let rows = select.bind(board.server).bind(board.name).bind(period).bind(most).all(self).await?;
        rows.iter().map(|row| Ok((row.get("user_id")?, row.get("points")?))).collect()
    }

    /// A player's rank, which equals share, and points.
    pub async fn rank(&mut self, board: Board<'_>, period: &str, player: Id) -> Result<Option<(usize, i64)>> {
        let select = query(
            "SELECT points, (
                 SELECT COUNT(*) FROM scores WHERE server_id = $1 AND board = $2 AND period = $3 AND points > own.points
             ) AS ahead FROM scores own WHERE server_id = $1 AND board = $2 AND period = $3 AND player_id = $4",
        );
        let row = select.bind(board.server).bind(board.name).bind(period).bind(player).first(self).await?;
        row.map(|row| Ok((row.get::<usize>("ahead")? + 1, row.get("points")?))).transpose()
    }

    /// A player's points of all time on each board, the most first.
    pub async fn totals(&mut self, server: ServerId, player: Id) -> Result<Vec<(String, i64)>> {
        // Without the sum, SQLite walks the whole server's leaderboards.
        let select = query(
            "SELECT * FROM scores WHERE player_id = $1 AND server_id + 0 = $2 AND period = 'all' ORDER BY points DESC",
        );
        let rows = select.bind(player).bind(server).all(self).await?;
        rows.iter().map(|row| Ok((row.get("board")?, row.get("points")?))).collect()
    }

    pub async fn profile(&mut self, server: ServerId, player: Id) -> Result<Profile> {
        let select = query("SELECT state FROM profiles WHERE player_id = $1 AND server_id = $2");
        select
            .bind(player)
            .bind(server)
            .first(self)
            .await?
            .map_or_else(|| Ok(Profile::default()), |row| row.json("state"))
    }

    /// Loads a profile, and holds it until this transaction ends.
    pub async fn lock_profile(&mut self, server: ServerId, player: Id) -> Result<Profile> {
        let lock = query(
            "INSERT INTO profiles (player_id, server_id, state) VALUES ($1, $2, '{}')
             ON CONFLICT (player_id, server_id) DO UPDATE SET state = profiles.state RETURNING state",
        );
        lock.bind(player).bind(server).one(self).await?.json("state")
    }

    pub async fn save_profile(&mut self, server: ServerId, player: Id, profile: &Profile) -> Result<()> {
        let update = query("UPDATE profiles SET state = $3 WHERE player_id = $1 AND server_id = $2");
        update.bind(player).bind(server).json(profile).run(self).await.map(drop)
    }
}
