//! Reported replies, for moderators.

use serde::Serialize;

use crate::finditout::question::{Question, Reply};
use crate::play::{Caller, Database, Refusal, Result};
use crate::store::games::{self, GameRow};
use crate::store::reports::{self, Accused};
use crate::store::{Id, Scope, UserId};

const LISTED: usize = 8;

#[derive(Serialize)]
pub struct ReportList {
    pub accused: Vec<Accused>,
    /// The newest first.
    pub replies: Vec<ReportedReply>,
}

#[derive(Serialize)]
pub struct ReportedReply {
    pub game: Id,
    pub turn: usize,
    pub accused: Option<UserId>,
    pub card: String,
    pub question: Question,
    pub language: String,
    pub reply: Reply,
}

pub struct Reports {
    pub(in crate::play) db: Database,
}

impl Reports {
    /// A scope's reports, of anyone or of one user.
    pub async fn list(&self, scope: Scope, of: Option<UserId>) -> Result<ReportList> {
        let (db, mut replies) = (&mut self.db.read().await?, Vec::new());
        for report in reports::newest(db, scope, of, LISTED).await? {
            replies.extend(
                games::load(db, report.game).await?.and_then(|row| reported_reply(&row, report.turn)),
            );
        }
        Ok(ReportList { accused: reports::accused(db, scope, LISTED).await?, replies })
    }

    /// Lets a reported turn count again. It cannot be reported twice.
    pub async fn dismiss(&self, caller: Caller, game: Id, turn: usize) -> Result<()> {
        let (mut tx, _) = self.db.begin(caller).await?;
        let mut row = games::lock(&mut tx, game).await?.ok_or(Refusal::NoReport)?;
        if !reports::remove(&mut tx, caller.venue.scope, game, turn).await? {
            return Err(Refusal::NoReport.into());
        }
        row.game.dismiss(turn);
        // Saving queues the game for the fact updater. It is over, so no view is marked as changed.
        let turns = row.game.turns().len();
        games::save(&mut tx, &mut row, turns, self.db.now()).await?;
        tx.commit().await
    }
}

fn reported_reply(row: &GameRow, number: usize) -> Option<ReportedReply> {
    let (game, turn) = (&row.game, row.game.turns().get(number.checked_sub(1)?)?);
    Some(ReportedReply {
        game: row.id,
        turn: number,
        accused: row.players[turn.asker.other()].map(|player| player.user),
        card: game.board(turn.asker.other()).secret().name.clone(),
        question: turn.question.clone()?,
        language: game.language.clone(),
        reply: turn.reply?,
    })
}
