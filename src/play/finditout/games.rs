//! Playing a game that is under way.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::questions::{CheckedQuestion, check_spelling};
use super::{Pictures, moves};
use crate::finditout::game::{self, Move, Pick, Side};
use crate::finditout::question::{Question, Relation};
use crate::finditout::view::Board;
use crate::play::knowledge::is_fit_for_everyone;
use crate::play::library::Library;
use crate::play::{Caller, Database, Refusal, Result, Shown, blocking, retry_deadlocks, within};
use crate::store::games::{self, GameRow};
use crate::store::{Id, Reader};

/// A question waits no longer than this for a lexicon, and then goes without a spelling check.
const LEXICON_WAIT: Duration = Duration::from_millis(900);
/// How long a finished game is still the player's game in its channel: a slow bonus guess, and a day more.
const RECENT: SignedDuration = SignedDuration::from_hours(48);

/// The game that a move is for.
#[derive(Clone, Copy, Debug)]
pub enum GameRef {
    /// The caller's game in their channel.
    Here,
    /// A game as the caller saw it at one turn. A move for an earlier turn is refused.
    At { id: Id, turn: usize },
}

impl GameRef {
    fn turn(self) -> Option<usize> {
        match self {
            Self::Here => None,
            Self::At { turn, .. } => Some(turn),
        }
    }
}

pub struct Games {
    pub(in crate::play) db: Database,
    pub(in crate::play) pictures: Pictures,
    pub(in crate::play) library: Library,
}

impl Games {
    pub async fn make_move(&self, caller: Caller, game: GameRef, action: &Move) -> Result<Shown> {
        if let Move::Ask { relation, target } = action {
            let (row, side) = own_game(&self.db, caller, game).await?;
            if row.game.check(side, game.turn(), action).is_ok() {
                self.check_for_stranger(&row, &row.game.question(*relation, target)?).await?;
            }
        }
        retry_deadlocks(|| self.try_move(caller, game, action)).await
    }

    /// A stranger is sent only the dictionary's words.
    async fn check_for_stranger(&self, row: &GameRow, question: &Question) -> Result<()> {
        if !row.game.is_with_stranger() {
            return Ok(());
        }
        let lexicon = self.library.dictionary(&row.game.language).await?;
        let is_fit =
            lexicon.is_some_and(|lexicon| is_fit_for_everyone(&question.target.to_lowercase(), &lexicon));
        if is_fit { Ok(()) } else { Err(game::Refusal::NotInDictionary.into()) }
    }

    async fn try_move(&self, caller: Caller, game: GameRef, action: &Move) -> Result<Shown> {
        let (mut tx, player) = self.db.begin(caller).await?;
        let id = locate(&mut tx, caller, player.id, game, action, self.db.now()).await?;
        if action == &Move::Accept {
            games::lock_for_guest(&mut tx, id, caller.venue.channel, player.id).await?;
        }
        let row = games::lock(&mut tx, id).await?.ok_or(Refusal::Gone)?;
        moves::apply(tx, &self.pictures, caller, player, row, game.turn(), action).await
    }

    /// The caller's board, if this kind of move is open to them. Nothing changes.
    pub async fn check_move(&self, caller: Caller, game: GameRef, action: &Move) -> Result<Board> {
        let (row, side) = own_game(&self.db, caller, game).await?;
        row.game.check(side, game.turn(), action)?;
        Ok(row.game.board(side))
    }

    /// The number of the card that a guess names, if that is the caller's own. Nothing changes.
    pub async fn check_guess(&self, caller: Caller, game: GameRef, pick: &Pick) -> Result<Option<usize>> {
        let (row, side) = own_game(&self.db, caller, game).await?;
        row.game.check(side, game.turn(), &Move::Guess(pick.clone()))?;
        Ok(row.game.number_if_own(side, pick))
    }

    /// The question that some words would make. Nothing changes.
    pub async fn check_question(
        &self,
        caller: Caller,
        game: GameRef,
        relation: Relation,
        typed: &str,
    ) -> Result<CheckedQuestion> {
        let (row, side) = own_game(&self.db, caller, game).await?;
        row.game.check(side, game.turn(), &Move::Ask { relation, target: String::new() })?;
        let question = row.game.question(relation, typed)?;
        self.check_for_stranger(&row, &question).await?;
        let unchecked = CheckedQuestion::new(question.clone());
        if row.game.is_solo() {
            return Ok(unchecked);
        }
        let library = self.library.clone();
        let check = async move {
            let Some(lexicon) = library.dictionary(&row.game.language).await? else { return Ok(None) };
            blocking(move || check_spelling(question, &lexicon, &row.game)).await.map(Some)
        };
        Ok(within(LEXICON_WAIT, check).await.flatten().unwrap_or(unchecked))
    }
}

/// A game that the caller has a seat in, without a lock.
pub(super) async fn own_game(db: &Database, caller: Caller, game: GameRef) -> Result<(GameRow, Side)> {
    let player = db.player(caller.user).await?;
    let reader = &mut db.read().await?;
    let id = locate(reader, caller, player.id, game, &Move::Open, db.now()).await?;
    let row = games::load(reader, id).await?.ok_or(Refusal::Gone)?;
    let side = row.side(player.id).ok_or(Refusal::NotYours)?;
    Ok((row, side))
}

async fn locate(
    db: &mut Reader,
    caller: Caller,
    player: Id,
    game: GameRef,
    action: &Move,
    now: Timestamp,
) -> Result<Id> {
    let channel = caller.venue.channel;
    Ok(match (game, action) {
        (GameRef::At { id, .. }, _) => id,
        (GameRef::Here, Move::Accept) => {
            games::waiting_challenge(db, channel, player, None).await?.ok_or(Refusal::NoChallenge)?
        }
        (GameRef::Here, _) => match games::current(db, channel, player).await? {
            Some(id) => id,
            None if matches!(action, Move::Open | Move::Guess(_) | Move::Report(_)) => {
                games::last_finished(db, channel, player, now - RECENT).await?.ok_or(Refusal::NoGame)?
            }
            None => return Err(Refusal::NoGame.into()),
        },
    })
}
