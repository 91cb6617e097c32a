//! Finding and playing a game of FindItOut.

use super::{Caller, Play, Refusal, Result, Scene, Shown};
use crate::finditout::deck::Deck;
use crate::finditout::game::{Game, Move, Pace, Rules, Side, Stage};
use crate::finditout::view::Board;
use crate::progress;
use crate::store::finditout::Match;
use crate::store::ledger::Award;
use crate::store::screens::Key;
use crate::store::settings::Setting;
use crate::store::{Db, Id, Player, Subject, UserId};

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

/// The rules that a challenger asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wishes {
    pub cards: Option<usize>,
    pub difficulty: Option<f64>,
    pub pace: Option<Pace>,
}

impl Wishes {
    fn over(self, rules: Rules) -> Rules {
        Rules {
            cards: self.cards.unwrap_or(rules.cards),
            difficulty: self.difficulty.unwrap_or(rules.difficulty),
            pace: self.pace.unwrap_or(rules.pace),
            ..rules
        }
    }
}

impl Play {
    /// Takes a fitting challenge that waits in the channel, or else posts one.
    pub async fn challenge(&self, caller: Caller, opponent: Option<UserId>, wishes: Wishes) -> Result<Shown> {
        let guest = self.opponent(caller, opponent).await?;
        let (mut db, host) = self.begin(caller).await?;
        if let Some(id) =
            db.waiting_challenge(caller.venue.channel, host.id, guest.map(|guest| guest.id)).await?
            && let Some(waiting) = db.lock_match(id).await?
            && waiting.game.stage() == &Stage::Challenge
            && wishes.over(waiting.game.rules) == waiting.game.rules
        {
            return self.make_move(db, waiting, host, None, &Move::Accept).await;
        }

        let (now, usual) = (self.clock.now(), Rules::default());
        let word_limit = db.setting(caller.venue, Setting::WordLimit).await?.unwrap_or(usual.word_limit);
        let game =
            Game::new(Deck::everyday(), wishes.over(Rules { word_limit, ..usual }), now, &mut rand::rng())?;
        let new = Match { id: Id::random(), venue: caller.venue, players: [Some(host), guest], game };
        db.add_match(&new, now).await?;
        self.seat(&mut db, &new, host).await?;
        db.set_deadline(new.subject(), new.game.deadline()).await?;
        let ticket =
            self.reserve(&mut db, Key { subject: new.subject(), player: None }, new.venue.channel).await?;
        self.commit(db).await?;
        Ok(Shown { ticket, scene: scene(&new, None) })
    }

    /// Challenges the other player of a finished game, on the same terms.
    pub async fn rematch(&self, caller: Caller, id: Id) -> Result<Shown> {
        let (old, side) = self.find(caller, Target::Button { id, turn: 0 }).await?;
        let Rules { cards, difficulty, pace, .. } = old.game.rules;
        let wishes = Wishes { cards: Some(cards), difficulty: Some(difficulty), pace: Some(pace) };
        self.challenge(caller, old.players[side.other()].map(|player| player.user), wishes).await
    }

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

    async fn find(&self, caller: Caller, target: Target) -> Result<(Match, Side)> {
        let player = self.store.player(caller.user).await?;
        let mut db = self.store.read().await?;
        let id = locate(&mut db, caller, player, target, &Move::Open).await?;
        let found = db.load_match(id).await?.ok_or(Refusal::Gone)?;
        let side = found.side(player.id).ok_or(Refusal::NotYours)?;
        Ok((found, side))
    }

    async fn make_move(
        &self,
        mut db: Db,
        before: Match,
        player: Player,
        turn: Option<usize>,
        action: &Move,
    ) -> Result<Shown> {
        let mut after = before.clone();
        if action == &Move::Accept && after.side(player.id).is_none() {
            after.players[Side::Guest].get_or_insert(player);
        }
        let side = after.side(player.id).ok_or(Refusal::NotYours)?;
        after.game.apply(side, turn, action, self.clock.now())?;
        if action == &Move::Accept {
            self.seat(&mut db, &after, player).await?;
        }
        let ticket = self
            .reserve(&mut db, Key { subject: after.subject(), player: Some(player.id) }, after.venue.channel)
            .await?;
        self.save_match(&mut db, &before, &after, Some(side)).await?;
        self.commit(db).await?;
        Ok(Shown { ticket, scene: scene(&after, Some(player.id)) })
    }

    /// Seats a player, taking back a challenge of theirs that nobody has answered.
    async fn seat(&self, db: &mut Db, at: &Match, player: Player) -> Result<()> {
        if let Some(id) = db.seat(at.venue.channel, player.id).await?
            && let Some(before) = db.lock_match(id).await?
            && before.game.stage() == &Stage::Challenge
        {
            let mut after = before.clone();
            after.game.apply(Side::Host, None, &Move::Decline, self.clock.now())?;
            self.save_match(db, &before, &after, None).await?;
        }
        if db.take_seat(at, player.id).await? { Ok(()) } else { Err(Refusal::Busy.into()) }
    }

    pub(super) async fn tick_match(&self, db: &mut Db, subject: Subject) -> Result<()> {
        let Some(before) = db.lock_match(subject.id).await? else {
            return Ok(db.set_deadline(subject, None).await?);
        };
        let mut after = before.clone();
        after.game.tick(self.clock.now());
        self.save_match(db, &before, &after, None).await
    }

    /// Saves a change, pays for an ending, and outdates each screen that differs, but for the mover's.
    async fn save_match(
        &self,
        db: &mut Db,
        before: &Match,
        after: &Match,
        mover: Option<Side>,
    ) -> Result<()> {
        let (old, new, subject, now) = (&before.game, &after.game, after.subject(), self.clock.now());
        db.save_match(after, old.turns().len(), now).await?;
        db.set_deadline(subject, new.deadline()).await?;
        if old.table() != new.table() {
            self.outdate(db, Key { subject, player: None }, after.venue.channel).await?;
        }
        for side in Side::BOTH {
            let Some(player) = after.player(side) else { continue };
            if mover != Some(side) && old.board(side) != new.board(side) {
                self.outdate(db, Key { subject, player: Some(player) }, after.venue.channel).await?;
            }
            if old.outcome().is_none() && new.outcome().is_some_and(|outcome| outcome.winner.is_some()) {
                let points = progress::finditout(new, side);
                db.award(
                    Award { player, cause: subject, server: after.venue.server, board: "finditout", points },
                    now,
                )
                .await?;
            }
        }
        Ok(())
    }
}

impl Target {
    fn turn(self) -> Option<usize> {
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
            None if action == &Move::Open => {
                db.last_match(channel, player.id).await?.ok_or(Refusal::NoGame)?
            }
            None => return Err(Refusal::NoGame.into()),
        },
    })
}

/// A player's board, or the channel's view.
pub(super) fn scene(found: &Match, viewer: Option<Id>) -> Scene {
    let (id, users) = (found.id, found.players.map(|player| player.map(|player| player.user)));
    match viewer.and_then(|viewer| found.side(viewer)) {
        Some(side) => Scene::Board { id, users, board: found.game.board(side) },
        None => Scene::Table { id, users, table: found.game.table() },
    }
}
