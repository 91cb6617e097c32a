//! Three rounds between two players, each played when they like.

use super::contests::{add_grids, all_views_changed, announce, public_view_changed, seat_view_changed};
use super::new_grid::new_grid;
use super::sets::contest_over_set;
use super::{Lobby, PuzzleCache, seals};
use crate::magicword::contest::{Contest, DUEL_ROUNDS, Format, Status, WAIT_LIMIT};
use crate::magicword::mode::Mode;
use crate::play::library::Library;
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Refusal, Result, Shown, Transaction, pings};
use crate::store::attempts::AttemptRow;
use crate::store::contests::{self, ContestRow, Tag};
use crate::store::{Id, UserId, standings};

const HOST: usize = 0;
const GUEST: usize = 1;

pub enum Rematch {
    Posted(Box<Shown>),
    /// The other player had asked for it first.
    Begun(Lobby),
}

pub struct Duels {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) cache: PuzzleCache,
}

impl Duels {
    /// Makes a challenge. `mode` is the first round's; a set brings its own grids.
    pub async fn challenge(
        &self,
        caller: Caller,
        opponent: Option<UserId>,
        lexicon: Option<&str>,
        set: Option<&str>,
        mode: Mode,
    ) -> Result<Shown> {
        let mut row = self.new_challenge(caller, opponent, lexicon, set, mode).await?;
        let (mut tx, _) = self.db.begin(caller).await?;
        add_challenge(&mut tx, &mut row, None).await?;
        announce(tx, &self.cache, caller, row).await
    }

    async fn new_challenge(
        &self,
        caller: Caller,
        opponent: Option<UserId>,
        lexicon: Option<&str>,
        set: Option<&str>,
        mode: Mode,
    ) -> Result<ContestRow> {
        let settings = for_new_game(&self.db, caller).await?;
        let (host, guest) = (self.db.player(caller.user).await?, self.db.opponent(caller, opponent).await?);
        let status = Status::Challenge { until: self.db.now() + WAIT_LIMIT };
        let mut row = if let Some(set) = set {
            contest_over_set(&self.db, caller.venue, Some(host.id), set, lexicon, Format::Duel).await?
        } else {
            let open =
                self.library.open(caller.venue.scope, lexicon.unwrap_or(settings.usual_lexicon())).await?;
            ContestRow::new(
                caller.venue,
                Contest { mode, ..Contest::new(Format::Duel, status, &open.name, open.title()) },
            )
        };
        row.players = [Some(host), guest];
        row.contest.status = status;
        row.grids.truncate(DUEL_ROUNDS);
        Ok(row)
    }

    /// The caller's newest duel in their channel that awaits a round of theirs.
    pub async fn current(&self, caller: Caller) -> Result<Option<Lobby>> {
        let player = self.db.player(caller.user).await?;
        let db = &mut self.db.read().await?;
        for id in contests::open_duels(db, caller.venue.channel, player.id).await? {
            if let Some(row) = contests::load(db, id).await?.filter(|row| row.contest.admits(self.db.now())) {
                let lobby = Lobby::load(db, row, player.id).await?;
                if lobby.started < lobby.rounds {
                    return Ok(Some(lobby));
                }
            }
        }
        Ok(None)
    }

    /// Accepts a challenge. `mode` is the second round's, and chance picks the third's.
    pub async fn accept(&self, caller: Caller, id: Id, mode: Mode) -> Result<Lobby> {
        let guest = self.db.player(caller.user).await?;
        let seen = contests::load(&mut self.db.read().await?, id).await?.ok_or(Refusal::Gone)?;
        check_guest(&seen, guest.id)?;
        let (scope, mut grids) = (seen.venue().scope, Vec::new());
        if seen.grids.len() < DUEL_ROUNDS {
            let open = self.library.open(scope, &seen.contest.lexicon).await?;
            let players: Vec<_> =
                seen.players.iter().flatten().map(|player| player.id).chain([guest.id]).collect();
            let modes = [seen.contest.mode, mode, if rand::random() { Mode::Rush } else { Mode::Conquer }];
            for &mode in &modes[seen.grids.len()..] {
                grids.push(new_grid(&self.db, &self.library, scope, &open, mode, &players).await?);
            }
        }

        let (mut tx, _) = self.db.begin(caller).await?;
        let mut row = contests::lock(&mut tx, id).await?.ok_or(Refusal::Gone)?;
        check_guest(&row, guest.id)?;
        seals::check_open(&mut tx, &row, guest.id).await?;
        row.players[GUEST] = Some(guest);
        row.venues[GUEST] = caller.venue;
        row.contest.status = Status::Open { until: self.db.now() + WAIT_LIMIT };
        add_grids(&mut tx, &mut row, &grids).await?;
        contests::add_rounds(&mut tx, &row).await?;
        contests::save(&mut tx, &row).await?;
        public_view_changed(&mut tx, &row);
        seat_view_changed(&mut tx, &row, HOST);
        tx.commit().await?;
        Ok(Lobby::new(row, 0))
    }

    /// Turns a challenge down, or takes one's own back.
    pub async fn decline(&self, caller: Caller, id: Id) -> Result<()> {
        let (mut tx, player) = self.db.begin(caller).await?;
        let mut row = contests::lock(&mut tx, id).await?.ok_or(Refusal::Gone)?;
        row.seat(player.id).ok_or(Refusal::NotYours)?;
        if !matches!(row.contest.status, Status::Challenge { .. }) {
            return Err(Refusal::Answered.into());
        }
        row.contest.status = Status::Declined;
        contests::save(&mut tx, &row).await?;
        public_view_changed(&mut tx, &row);
        if row.contest.aliases.is_some() {
            seat_view_changed(&mut tx, &row, HOST);
        }
        tx.commit().await
    }

    /// Challenges the other player of a duel again, on fresh grids, or accepts their challenge to the same.
    pub async fn rematch(&self, caller: Caller, id: Id) -> Result<Rematch> {
        let player = self.db.player(caller.user).await?;
        let old = contests::load(&mut self.db.read().await?, id).await?;
        let old = old.filter(|old| old.contest.aliases.is_none()).ok_or(Refusal::Gone)?;
        let seat = old.seat(player.id).ok_or(Refusal::NotYours)?;
        if !caller.venue.is_in_server() && caller.venue != old.venues[seat] {
            return Err(Refusal::RematchElsewhere.into());
        }
        let other = old.players[1 - seat].map(|other| other.user);
        let mut row =
            self.new_challenge(caller, other, Some(&old.contest.lexicon), None, old.contest.mode).await?;
        let (mut tx, _) = self.db.begin(caller).await?;
        if add_challenge(&mut tx, &mut row, Some(Tag::Rematch(id))).await? {
            return Ok(Rematch::Posted(announce(tx, &self.cache, caller, row).await?.into()));
        }
        let first = contests::tagged(&mut tx, Tag::Rematch(id)).await?.ok_or(Refusal::Answered)?;
        let first = contests::load(&mut tx, first).await?.ok_or(Refusal::Gone)?;
        if !matches!(first.contest.status, Status::Challenge { .. }) {
            return Ok(Rematch::Begun(Lobby::load(&mut tx, first, player.id).await?));
        } else if first.seat(player.id) == Some(HOST) {
            return Err(Refusal::RematchWaiting.into());
        }
        drop(tx);
        self.accept(caller, first.id, Mode::Rush).await.map(Rematch::Begun)
    }
}

/// Stores a challenge, and tells whether its tag was free.
async fn add_challenge(tx: &mut Transaction, row: &mut ContestRow, tag: Option<Tag<'_>>) -> Result<bool> {
    let (host, now) = (row.players[HOST].ok_or(Refusal::Gone)?, tx.now());
    seals::check_open(tx, row, host.id).await?;
    row.contest.quiet = pings::is_quiet(tx, host, row.players[GUEST]).await?;
    Ok(contests::add(tx, row, tag, now).await?)
}

/// Follows the start or end of an attempt: gives the duel more time, or ends it.
pub async fn advance(tx: &mut Transaction, id: Id, attempt: &AttemptRow) -> Result<()> {
    let Some(mut row) = contests::lock(tx, id).await? else { return Ok(()) };
    let finished: usize =
        standings::of_contest(tx, id).await?.iter().map(|standing| standing.tally.finished).sum();
    if finished + row.contest.recorded.as_ref().map_or(0, Vec::len) == 2 * row.grids.len() {
        row.contest.status = Status::Over;
    } else if let Status::Open { until } = &mut row.contest.status {
        *until = tx.now() + WAIT_LIMIT;
    }
    contests::save(tx, &row).await?;
    if row.contest.aliases.is_some() {
        return all_views_changed(tx, &row).await;
    }
    public_view_changed(tx, &row);
    // A player who starts no longer owes that round, and one who finishes may leave the other owing it.
    if let Some(seat) = row.seat(attempt.player) {
        seat_view_changed(tx, &row, if attempt.attempt.is_running() { seat } else { 1 - seat });
    }
    Ok(())
}

fn check_guest(row: &ContestRow, guest: Id) -> Result<()> {
    let refusal = match (row.seat(guest), row.players[GUEST]) {
        (None, Some(_)) => Refusal::NotYours,
        _ if row.contest.aliases.is_some() => Refusal::NotYours,
        _ if !matches!(row.contest.status, Status::Challenge { .. }) => Refusal::Answered,
        (Some(HOST), _) => Refusal::Yourself,
        _ => return Ok(()),
    };
    Err(refusal.into())
}
