//! Reported replies, for moderators.

use crate::finditout::question::{Question, Reply};
use crate::play::{Caller, Play, Refusal, Result};
use crate::store::finditout::Match;
use crate::store::reports::Accused;
use crate::store::{Id, ServerId, UserId};

const LISTED: usize = 8;

pub struct Docket {
    pub accused: Vec<Accused>,
    /// The newest first.
    pub cases: Vec<Case>,
}

pub struct Case {
    pub game: Id,
    pub turn: usize,
    pub accused: Option<UserId>,
    pub card: String,
    pub question: Question,
    pub language: String,
    pub reply: Reply,
}

impl Play {
    pub async fn docket(&self, server: ServerId, of: Option<UserId>) -> Result<Docket> {
        let (mut db, mut cases) = (self.store.read().await?, Vec::new());
        for (game, turn) in db.reports(server, of, LISTED).await? {
            cases.extend(db.load_match(game).await?.and_then(|found| case(&found, turn)));
        }
        Ok(Docket { accused: db.accused(server, LISTED).await?, cases })
    }

    /// Lets a reported turn count again. It cannot be reported twice.
    pub async fn dismiss(&self, caller: Caller, game: Id, turn: usize) -> Result<()> {
        let (mut db, _) = self.begin(caller).await?;
        let mut found = db.lock_match(game).await?.ok_or(Refusal::NoReport)?;
        db.remove_report(caller.venue.server, game, turn).await?.then_some(()).ok_or(Refusal::NoReport)?;
        found.game.dismiss(turn);
        // The game is studied again, and its screens are old news.
        db.save_match(&found, found.game.turns().len(), self.clock.now()).await?;
        self.commit(db).await
    }
}

fn case(found: &Match, number: usize) -> Option<Case> {
    let (game, turn) = (&found.game, found.game.turns().get(number.checked_sub(1)?)?);
    Some(Case {
        game: found.id,
        turn: number,
        accused: found.players[turn.asker.other()].map(|player| player.user),
        card: game.board(turn.asker.other()).secret().name.clone(),
        question: turn.question.clone()?,
        language: game.language.clone(),
        reply: turn.reply?,
    })
}
