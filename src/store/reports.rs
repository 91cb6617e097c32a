//! Replies that an asker says were false.

use jiff::Timestamp;

use super::finditout::Match;
use super::{Db, Id, Result, ServerId, UserId, query};
use crate::finditout::game::Side;

/// Someone's standing reports, and how many players made them.
pub struct Accused {
    pub user: UserId,
    pub reports: usize,
    pub reporters: usize,
}

impl Db {
    /// With either player erased, the turn is void all the same but there is nothing to moderate.
    pub async fn add_report(
        &mut self,
        at: &Match,
        reporter: Side,
        turn: usize,
        now: Timestamp,
    ) -> Result<()> {
        let Some((reporter, accused)) = at.player(reporter).zip(at.player(reporter.other())) else {
            return Ok(());
        };
        let insert = query(
            "INSERT INTO finditout_reports (game_id, turn, server_id, reporter_id, accused_id, at) VALUES ($1, $2, $3, $4, $5, $6)",
        );
        insert
            .bind(at.id)
            .bind(turn)
            .bind(at.venue.server)
            .bind(reporter)
            .bind(accused)
            .bind(now)
            .run(self)
            .await
            .map(drop)
    }

    /// Tells whether the server had it.
    pub async fn remove_report(&mut self, server: ServerId, game: Id, turn: usize) -> Result<bool> {
        let delete =
            query("DELETE FROM finditout_reports WHERE server_id = $1 AND game_id = $2 AND turn = $3");
        Ok(delete.bind(server).bind(game).bind(turn).run(self).await? == 1)
    }

    /// The most reported first.
    pub async fn accused(&mut self, server: ServerId, most: usize) -> Result<Vec<Accused>> {
        let select = query(
            "SELECT user_id, COUNT(*) AS reports, COUNT(DISTINCT reporter_id) AS reporters
             FROM finditout_reports JOIN players ON id = accused_id WHERE server_id = $1
             GROUP BY user_id ORDER BY reporters DESC, reports DESC LIMIT $2",
        );
        let rows = select.bind(server).bind(most).all(self).await?;
        rows.iter()
            .map(|row| {
                Ok(Accused {
                    user: row.get("user_id")?,
                    reports: row.get("reports")?,
                    reporters: row.get("reporters")?,
                })
            })
            .collect()
    }

    /// The newest reports, of anyone or of one user, each as its game and turn.
    pub async fn reports(
        &mut self,
        server: ServerId,
        of: Option<UserId>,
        most: usize,
    ) -> Result<Vec<(Id, usize)>> {
        let select = query(
            "SELECT game_id, turn FROM finditout_reports JOIN players ON id = accused_id
             WHERE server_id = $1 AND $2 IN (0, user_id) ORDER BY at DESC LIMIT $3",
        );
        let rows = select.bind(server).bind(of.unwrap_or(UserId(0))).bind(most).all(self).await?;
        rows.iter().map(|row| Ok((row.get("game_id")?, row.get("turn")?))).collect()
    }
}
