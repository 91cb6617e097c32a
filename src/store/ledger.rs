//! Points, once for each cause.

use jiff::Timestamp;

use super::{Db, Id, Result, ServerId, Subject, query};

pub struct Award<'a> {
    pub player: Id,
    pub cause: Subject,
    pub server: ServerId,
    /// What the points are ranked under: `finditout`, or `magicword:` and a lexicon.
    pub board: &'a str,
    pub points: i64,
}

fn cause(subject: Subject) -> String {
    format!("{}:{}", <&str>::from(subject.kind), subject.id)
}

impl Db {
    pub async fn revoke(&mut self, player: Id, subject: Subject) -> Result<()> {
        let delete = query("DELETE FROM ledger WHERE player_id = $1 AND cause = $2");
        delete.bind(player).bind(cause(subject).as_str()).run(self).await.map(drop)
    }

    pub async fn award(&mut self, award: Award<'_>, now: Timestamp) -> Result<()> {
        let insert = query(
            "INSERT INTO ledger (player_id, cause, server_id, board, points, at) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT DO NOTHING",
        );
        let cause = cause(award.cause);
        let insert = insert.bind(award.player).bind(cause.as_str()).bind(award.server).bind(award.board);
        insert.bind(award.points).bind(now).run(self).await.map(drop)
    }
}
