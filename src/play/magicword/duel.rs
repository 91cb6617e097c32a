//! Three rounds between two players, each played when they like.

use super::Lobby;
use super::contests::lobby;
use crate::magicword::contest::{Contest, DUEL_ROUNDS, Format, Mode, PATIENCE, Status};
use crate::play::{Caller, Play, Refusal, Result, Shown};
use crate::store::contests::Event;
use crate::store::magicword::Entry;
use crate::store::screens::Key;
use crate::store::{Db, Id, UserId};

impl Play {
    /// Posts a challenge. `mode` is the first round's; a set brings its own grids.
    pub async fn duel(
        &self,
        caller: Caller,
        opponent: Option<UserId>,
        lexicon: Option<&str>,
        set: Option<&str>,
        mode: Mode,
    ) -> Result<Shown> {
        self.admit(caller).await?;
        let (host, guest) = (self.store.player(caller.user).await?, self.opponent(caller, opponent).await?);
        let status = Status::Challenge { until: self.clock.now() + PATIENCE };
        let mut event = if let Some(set) = set {
            self.set_event(caller.venue, Some(host.id), set, Format::Duel).await?
        } else {
            let open = self.lexicon_at(caller.venue, lexicon).await?;
            Event::new(
                caller.venue,
                Contest { mode, ..Contest::new(Format::Duel, status, &open.name, open.title()) },
            )
        };
        (event.players, event.contest.status) = ([Some(host), guest], status);
        event.grids.truncate(DUEL_ROUNDS);
        let (mut db, _) = self.begin(caller).await?;
        db.add_event(&event, None, self.clock.now()).await?;
        self.announce(db, &event).await
    }

    /// The caller's newest duel in this channel that awaits a round of theirs.
    pub async fn current_duel(&self, caller: Caller) -> Result<Option<Lobby>> {
        let player = self.store.player(caller.user).await?;
        let mut db = self.store.read().await?;
        for id in db.duels(caller.venue.channel, player.id).await? {
            if let Some(event) =
                db.load_event(id).await?.filter(|event| event.contest.admits(self.clock.now()))
            {
                let lobby = lobby(&mut db, event, player.id).await?;
                if lobby.started < lobby.rounds {
                    return Ok(Some(lobby));
                }
            }
        }
        Ok(None)
    }

    /// Takes a challenge. `mode` is the second round's, and chance picks the third's.
    pub async fn accept_duel(&self, caller: Caller, id: Id, mode: Mode) -> Result<Lobby> {
        let guest = self.store.player(caller.user).await?;
        let seen = self.store.read().await?.load_event(id).await?.ok_or(Refusal::Gone)?;
        check_guest(&seen, guest.id)?;
        let mut grids = Vec::new();
        if seen.grids.len() < DUEL_ROUNDS {
            let open = self.open_lexicon(seen.venue.server, &seen.contest.lexicon).await?;
            let players: Vec<_> =
                seen.players.iter().flatten().map(|player| player.id).chain([guest.id]).collect();
            let modes = [seen.contest.mode, mode, if rand::random() { Mode::Rush } else { Mode::Conquer }];
            for &mode in &modes[seen.grids.len()..] {
                grids.push(self.new_grid(seen.venue.server, &open, mode, &players).await?);
            }
        }

        let (mut db, _) = self.begin(caller).await?;
        let mut event = db.lock_event(id).await?.ok_or(Refusal::Gone)?;
        check_guest(&event, guest.id)?;
        (event.players[1], event.contest.status) =
            (Some(guest), Status::Open { until: self.clock.now() + PATIENCE });
        self.add_grids(&mut db, &mut event, &grids).await?;
        db.add_rounds(&event).await?;
        db.save_event(&event).await?;
        self.outdate_event(&mut db, &event).await?;
        self.outdate(
            &mut db,
            Key { subject: event.subject(), player: event.players[0].map(|host| host.id) },
            event.venue,
        )
        .await?;
        self.commit(db).await?;
        Ok(Lobby { id, rounds: event.grids.len(), contest: event.contest, started: 0 })
    }

    /// Turns a challenge down, or takes one's own back.
    pub async fn decline_duel(&self, caller: Caller, id: Id) -> Result<()> {
        let (mut db, player) = self.begin(caller).await?;
        let mut event = db.lock_event(id).await?.ok_or(Refusal::Gone)?;
        event.seat(player.id).ok_or(Refusal::NotYours)?;
        if !matches!(event.contest.status, Status::Challenge { .. }) {
            return Err(Refusal::Answered.into());
        }
        event.contest.status = Status::Declined;
        db.save_event(&event).await?;
        self.outdate_event(&mut db, &event).await?;
        self.commit(db).await
    }

    /// Challenges the other player of a duel again, on fresh grids.
    pub async fn duel_again(&self, caller: Caller, id: Id) -> Result<Shown> {
        let player = self.store.player(caller.user).await?;
        let old = self.store.read().await?.load_event(id).await?.ok_or(Refusal::Gone)?;
        let other = old.players[1 - old.seat(player.id).ok_or(Refusal::NotYours)?];
        self.duel(caller, other.map(|other| other.user), Some(&old.contest.lexicon), None, old.contest.mode)
            .await
    }

    /// Follows a round's start or end: gives the duel more time or ends it, and calls whoever is next.
    pub(super) async fn advance_duel(&self, db: &mut Db, id: Id, entry: &Entry) -> Result<()> {
        let Some(mut event) = db.lock_event(id).await? else { return Ok(()) };
        let finished: usize = db.standings(id).await?.iter().map(|standing| standing.tally.finished).sum();
        if finished == 2 * event.grids.len() {
            event.contest.status = Status::Over;
        } else if let Status::Open { until } = &mut event.contest.status {
            *until = self.clock.now() + PATIENCE;
        }
        db.save_event(&event).await?;
        self.outdate_event(db, &event).await?;
        // A start clears the player's own call, and an end may be the other's cue.
        let called = event
            .players
            .iter()
            .flatten()
            .find(|player| (player.id == entry.player) == entry.attempt.is_running());
        self.outdate(
            db,
            Key { subject: event.subject(), player: called.map(|player| player.id) },
            event.venue,
        )
        .await
    }

    /// Commits a new contest, whose message in the channel is the caller's answer.
    pub(super) async fn announce(&self, mut db: Db, event: &Event) -> Result<Shown> {
        let ticket =
            self.reserve(&mut db, Key { subject: event.subject(), player: None }, event.venue).await?;
        let scene = self.event_scene(&mut db, event.clone(), None).await?;
        self.commit(db).await?;
        Ok(Shown { ticket, scene })
    }
}

fn check_guest(event: &Event, guest: Id) -> Result<()> {
    Err(match (event.seat(guest), event.players[1]) {
        (None, Some(_)) => Refusal::NotYours,
        _ if !matches!(event.contest.status, Status::Challenge { .. }) => Refusal::Answered,
        (Some(0), _) => Refusal::Yourself,
        _ => return Ok(()),
    }
    .into())
}
