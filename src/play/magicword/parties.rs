//! Three short rounds that a few players of one channel play at once.

use jiff::SignedDuration;
use serde::Serialize;

use super::contests::{add_grids, all_views_changed, announce, venue_in};
use super::new_grid::new_grid;
use super::{PuzzleCache, contest_view};
use crate::magicword::contest::{Contest, Format, PARTY_ROUND, PARTY_ROUNDS, Status};
use crate::magicword::mode::Mode;
use crate::play::library::Library;
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Refusal, Result, Shown, Transaction};
use crate::store::contests::{self, ContestRow, Tag};
use crate::store::standings::{self, Standing};
use crate::store::{Id, Reader, UserId, attempts, party_members};

const MIN_PLAYERS: usize = 2;
const MAX_PLAYERS: usize = 25;
const LOBBY_TIME: SignedDuration = SignedDuration::from_mins(10);
/// A round waits this long for those who have not begun it.
const TIME_TO_BEGIN: SignedDuration = SignedDuration::from_secs(20);

#[derive(Clone, Debug, Serialize)]
pub struct WordPartyView {
    pub id: Id,
    pub contest: Contest,
    pub members: Vec<UserId>,
    /// The best first.
    pub standings: Vec<Standing>,
    /// Whether it is one member's view, and not the public one.
    pub is_own: bool,
}

pub struct WordParties {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) cache: PuzzleCache,
}

impl WordParties {
    /// Opens a lobby with the caller in it, or joins the party that their channel has.
    pub async fn open(&self, caller: Caller, lexicon: Option<&str>) -> Result<Shown> {
        let (settings, venue, tag) =
            (for_new_game(&self.db, caller).await?, caller.venue, Tag::Party(caller.venue.channel));
        let under_way = contests::tagged(&mut self.db.read().await?, tag).await?;
        if let Some(id) = under_way {
            return self.join(caller, id).await;
        }
        let open = self.library.open(venue.scope, lexicon.unwrap_or(settings.usual_lexicon())).await?;
        let mut grids = Vec::new();
        for _ in 0..PARTY_ROUNDS {
            grids.push(new_grid(&self.db, &self.library, venue.scope, &open, Mode::Rush, &[]).await?);
        }
        let status = Status::Challenge { until: self.db.now() + LOBBY_TIME };
        let mut row = ContestRow::new(venue, Contest::new(Format::Party, status, &open.name, open.title()));
        let (mut tx, player) = self.db.begin(caller).await?;
        add_grids(&mut tx, &mut row, &grids).await?;
        if !contests::add(&mut tx, &row, Some(tag), self.db.now()).await? {
            return Err(Refusal::PartyUnderWay.into());
        }
        add_member(&mut tx, row.id, player.id).await?;
        announce(tx, &self.cache, caller, row).await
    }

    pub async fn join(&self, caller: Caller, id: Id) -> Result<Shown> {
        self.cache.retry(|| self.try_join(caller, id, false)).await
    }

    /// Joins, and opens the first round. Starting again changes nothing.
    pub async fn start(&self, caller: Caller, id: Id) -> Result<Shown> {
        self.cache.retry(|| self.try_join(caller, id, true)).await
    }

    async fn try_join(&self, caller: Caller, id: Id, starts: bool) -> Result<Shown> {
        let (mut tx, player) = self.db.begin(caller).await?;
        let is_open =
            |row: &ContestRow| row.contest.format == Format::Party && row.contest.deadline().is_some();
        let mut row = contests::lock(&mut tx, id).await?.filter(is_open).ok_or(Refusal::Gone)?;
        let (venue, members) =
            (venue_in(&row, caller, player.id)?, add_member(&mut tx, id, player.id).await?);
        if starts && matches!(row.contest.status, Status::Challenge { .. }) {
            if members < MIN_PLAYERS {
                return Err(Refusal::PartyTooSmall { least: MIN_PLAYERS }.into());
            }
            row.contest.status = Status::Open { until: tx.now() + PARTY_ROUND };
            contests::save(&mut tx, &row).await?;
        }
        all_views_changed(&mut tx, &row).await?;
        let shown = contest_view(&mut tx, &self.cache, row, Some(player.id)).await?;
        tx.commit_and_show(caller, shown, venue).await
    }
}

/// Adds a player to a party unless they are in it, and counts its members.
pub async fn add_member(tx: &mut Transaction, party: Id, player: Id) -> Result<usize> {
    let members = party_members::all(tx, party).await?;
    if members.iter().any(|member| member.player.id == player) {
        return Ok(members.len());
    } else if members.len() >= MAX_PLAYERS {
        return Err(Refusal::PartyFull { most: MAX_PLAYERS }.into());
    }
    party_members::add(tx, party, player, members.len()).await?;
    Ok(members.len() + 1)
}

/// Follows the end of an attempt: closes the round early if nobody is worth waiting for.
pub async fn advance(tx: &mut Transaction, id: Id) -> Result<()> {
    let Some(mut row) = contests::lock(tx, id).await? else { return Ok(()) };
    let (Status::Open { until }, now) = (row.contest.status, tx.now()) else { return Ok(()) };
    if !attempts::running_in(tx, id).await?.is_empty() {
        return Ok(());
    }
    let finished =
        attempts::in_contest(tx, id).await?.iter().filter(|one| one.round == row.contest.party_round).count();
    if finished >= party_members::all(tx, id).await?.len() || now >= until - PARTY_ROUND + TIME_TO_BEGIN {
        row.contest.close(false, now);
        contests::save(tx, &row).await?;
    }
    Ok(())
}

pub async fn view(db: &mut Reader, row: ContestRow, viewer: Option<Id>) -> Result<WordPartyView> {
    let members =
        party_members::all(db, row.id).await?.into_iter().map(|member| member.player.user).collect();
    let standings = standings::of_contest(db, row.id).await?;
    Ok(WordPartyView { id: row.id, contest: row.contest, members, standings, is_own: viewer.is_some() })
}
