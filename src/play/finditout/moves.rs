//! Making a move, and all that follows from it.

use crate::finditout::deck::Deck;
use crate::finditout::game::{Ending, Move, Side};
use crate::finditout::view::Board;
use crate::knowledge::log::Record;
use crate::play::{Caller, Play, Refusal, Result, Scene, Shown};
use crate::progress::{Deed, FINDITOUT, News, Profile, points};
use crate::store::finditout::Match;
use crate::store::ledger::Cause;
use crate::store::screens::Key;
use crate::store::{Db, Id, Player, Subject};

/// A picture is retired once so many have found it wrong, if they are two in three of its judges.
const FAILURES: usize = 4;

/// The game that a move is for.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// The player's game in this channel.
    Here,
    Button {
        id: Id,
        turn: usize,
    },
}

/// What a finished game brought its player, and what they gave.
#[derive(Clone, Debug)]
pub struct Debrief {
    pub news: Vec<News>,
    pub assertions: usize,
    pub shares: bool,
}

impl Play {
    pub async fn finditout(&self, caller: Caller, target: Target, action: &Move) -> Result<Shown> {
        let (mut db, player) = self.begin(caller).await?;
        let id = locate(&mut db, caller, player, target, action).await?;
        let found = db.lock_match(id).await?.ok_or(Refusal::Gone)?;
        self.make_move(db, found, player, target.turn(), action).await
    }

    /// The caller's board, if the move is open to them. Nothing changes.
    pub async fn foresee(&self, caller: Caller, target: Target, action: &Move) -> Result<Board> {
        let (found, side) = self.find(caller, target).await?;
        found.game.check(side, target.turn(), action)?;
        Ok(found.game.board(side))
    }

    pub(super) async fn find(&self, caller: Caller, target: Target) -> Result<(Match, Side)> {
        let player = self.store.player(caller.user).await?;
        let mut db = self.store.read().await?;
        let id = locate(&mut db, caller, player, target, &Move::Open).await?;
        let found = db.load_match(id).await?.ok_or(Refusal::Gone)?;
        let side = found.side(player.id).ok_or(Refusal::NotYours)?;
        Ok((found, side))
    }

    pub(super) async fn make_move(
        &self,
        mut db: Db,
        before: Match,
        player: Player,
        turn: Option<usize>,
        action: &Move,
    ) -> Result<Shown> {
        let (mut after, now) = (before.clone(), self.clock.now());
        if action == &Move::Accept && after.side(player.id).is_none() {
            after.players[Side::Guest].get_or_insert(player);
        }
        let side = after.side(player.id).ok_or(Refusal::NotYours)?;
        after.game.apply(side, turn, action, now)?;
        match (action, before.game.hint_task(side)) {
            (Move::Accept, _) => self.start(&mut db, &mut after, player).await?,
            (Move::Hint { fits }, Some(card)) => {
                let (judges, against) = db.judge_picture(&after, card, player.id, *fits).await?;
                if against >= FAILURES && 3 * against >= 2 * judges {
                    db.retire_picture(&card.picture).await?;
                }
            }
            (Move::Report(turn), _) => {
                db.add_report(&after, side, *turn, now).await?;
                db.void_game(after.id, now).await?;
            }
            _ => {}
        }
        let ticket = self
            .reserve(&mut db, Key { subject: after.subject(), player: Some(player.id) }, after.venue)
            .await?;
        self.save_match(&mut db, &before, &after, Some(side)).await?;
        let scene = self.match_scene(&mut db, after, Some(player.id)).await?;
        self.commit(db).await?;
        Ok(Shown { ticket, scene })
    }

    /// Ends a game on behalf of a player who is not looking at it.
    pub(in crate::play) async fn resign(&self, db: &mut Db, before: &Match, side: Side) -> Result<Match> {
        let mut after = before.clone();
        after.game.apply(side, None, &Move::Resign, self.clock.now())?;
        self.save_match(db, before, &after, None).await?;
        Ok(after)
    }

    pub(in crate::play) async fn tick_match(&self, db: &mut Db, subject: Subject) -> Result<()> {
        let Some(before) = db.lock_match(subject.id).await? else {
            return Ok(db.set_deadline(subject, None).await?);
        };
        let mut after = before.clone();
        after.game.tick(self.clock.now());
        // It may have been put off after a failure.
        db.set_deadline(subject, after.game.deadline()).await?;
        self.save_match(db, &before, &after, None).await
    }

    /// Saves a change, pays for an ending, and outdates each screen that differs, but for the mover's.
    pub(in crate::play) async fn save_match(
        &self,
        db: &mut Db,
        before: &Match,
        after: &Match,
        mover: Option<Side>,
    ) -> Result<()> {
        let (old, new, subject) = (&before.game, &after.game, after.subject());
        if old == new {
            return Ok(());
        }
        db.save_match(after, old.turns().len(), self.clock.now()).await?;
        if old.deadline() != new.deadline() {
            db.set_deadline(subject, new.deadline()).await?;
        }
        if !new.is_solo() && old.table() != new.table() {
            self.outdate(db, Key { subject, player: None }, after.venue).await?;
        }
        let mut seated: Vec<_> =
            Side::BOTH.into_iter().filter_map(|side| Some((after.player(side)?, side))).collect();
        // Two games that end at once then lock their players' profiles in the same order.
        seated.sort_by_key(|&(player, _)| player);
        for (player, side) in seated {
            if mover != Some(side) && old.board(side) != new.board(side) {
                self.outdate(db, Key { subject, player: Some(player) }, after.venue).await?;
            }
            let Some(end) = new.outcome().filter(|end| end.winner.is_some() && !new.is_solo()) else {
                continue;
            };
            let (won, cause) = (end.winner == Some(side), |part| Cause { player, subject: after.id, part });
            if old.outcome().is_none() {
                let guessed_in = (won && matches!(end.ending, Ending::Guessed { by, .. } if by == side))
                    .then(|| new.spent() as u32 + 1);
                let earlier = db.meetings(after.id).await?;
                let deed = |own: &Profile| Deed::Game {
                    pay: points::finditout(new, side, own.win_streak, earlier),
                    won,
                    guessed_in,
                };
                self.pay(db, after.venue, cause(0), FINDITOUT, deed).await?;
            } else if !won && (old.bonus_won(), new.bonus_won()) == (None, Some(true)) {
                let points = points::bonus(new, db.meetings(after.id).await?);
                self.pay(db, after.venue, cause(1), FINDITOUT, |_| Deed::Bonus(points)).await?;
            }
        }
        Ok(())
    }

    /// A player's board, or the channel's view.
    pub(in crate::play) async fn match_scene(
        &self,
        db: &mut Db,
        mut found: Match,
        viewer: Option<Id>,
    ) -> Result<Scene> {
        if Deck::named(&found.game.deck).is_none() {
            self.illustrate(db, found.game.cards_mut()).await?;
        }
        let (id, users, game) =
            (found.id, found.players.map(|player| player.map(|player| player.user)), &found.game);
        let Some((player, side)) = viewer.and_then(|viewer| Some((viewer, found.side(viewer)?))) else {
            return Ok(Scene::Table { id, users, table: game.table() });
        };
        let mut debrief = None;
        // How many assertions were valid would tell of the card that a bonus guess is after.
        if game.outcome().is_some_and(|end| end.winner.is_some()) && game.mover() != Some(side) {
            let record = Record::of(game);
            let own = record
                .exchanges()
                .map(|(exchange, _)| exchange)
                .filter(|exchange| exchange.asker == side as usize && exchange.is_valid());
            let assertions = own.map(|exchange| exchange.judged.count()).sum();
            debrief = Some(Debrief {
                news: db.news(player, id).await?,
                assertions,
                shares: db.shares(player).await?,
            });
        }
        Ok(Scene::Board { id, users, board: game.board(side), debrief })
    }
}

impl Target {
    pub(super) fn turn(self) -> Option<usize> {
        if let Self::Button { turn, .. } = self { Some(turn) } else { None }
    }
}

async fn locate(db: &mut Db, caller: Caller, player: Player, target: Target, action: &Move) -> Result<Id> {
    let channel = caller.venue.channel;
    Ok(match (target, action) {
        (Target::Button { id, .. }, _) => id,
        (Target::Here, Move::Accept) => {
            db.waiting_challenge(channel, player.id, None).await?.ok_or(Refusal::NoChallenge)?
        }
        (Target::Here, _) => match db.seat(channel, player.id).await? {
            Some(id) => id,
            None if matches!(action, Move::Open | Move::Guess(_) | Move::Report(_)) => {
                db.last_match(channel, player.id).await?.ok_or(Refusal::NoGame)?
            }
            None => return Err(Refusal::NoGame.into()),
        },
    })
}
