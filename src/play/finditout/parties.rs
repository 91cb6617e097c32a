//! Playing a party of FindItOut.

use serde::Serialize;

use super::challenges::{GameOptions, terms};
use super::moves::DURING_OUTAGE;
use super::{Pictures, find_deck, party_endings};
use crate::finditout::deck::Deck;
use crate::finditout::game::Move;
use crate::finditout::party::{Board, MAX_PLAYERS, MIN_PLAYERS, Party, Stage, Table};
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Refusal, Result, Shown, Transaction, Uptime, View, retry_deadlocks};
use crate::progress::News;
use crate::store::parties::{self, PartyRow};
use crate::store::{
    self, Id, Player, Reader, Scope, Subject, UserId, ViewKey, deadlines, ledger, party_members, players,
};

#[derive(Clone, Debug, Serialize)]
pub struct CardPartyView {
    pub id: Id,
    /// By seat. `None` for a player who was erased.
    pub users: Vec<Option<UserId>>,
    pub table: Table,
    /// `None` in the public view.
    pub board: Option<Board>,
    pub news: Vec<News>,
}

pub struct CardParties {
    pub(in crate::play) db: Database,
    pub(in crate::play) pictures: Pictures,
}

impl CardParties {
    /// Opens a lobby with the caller in it, or joins the party that their channel has.
    pub async fn open(&self, caller: Caller, options: &GameOptions) -> Result<Shown> {
        let (settings, venue) = (for_new_game(&self.db, caller).await?, caller.venue);
        let under_way = parties::under_way(&mut self.db.read().await?, venue.channel).await?;
        if let Some(id) = under_way {
            return self.join(caller, id).await;
        }
        let (mut tx, player) = self.db.begin(caller).await?;
        let deck =
            find_deck(&mut tx, venue.scope, options.deck.as_deref().unwrap_or(settings.usual_deck())).await?;
        let (rules, bias) = terms(&mut tx, venue.scope, &settings, player.id, &deck, options).await?;
        let party = Party::new(&deck, rules, &bias, tx.now(), &mut rand::rng())?;
        let mut row =
            PartyRow { id: Id::random(), venue, players: Vec::new(), revision: 0, party: party.clone() };
        if !parties::add(&mut tx, &row).await? {
            return Err(Refusal::PartyUnderWay.into());
        }
        add_player(&mut tx, &mut row, player).await?;
        save(&mut tx, &party, &mut row).await?;
        let shown = party_view(&mut tx, &self.pictures, row, None).await?;
        tx.commit_and_show(caller, shown, venue).await
    }

    /// Seats the caller in a lobby. Someone who has a seat is shown their board.
    pub async fn join(&self, caller: Caller, id: Id) -> Result<Shown> {
        retry_deadlocks(|| {
            self.change(caller, id, true, |party, seat| {
                party.apply(seat, None, &Move::Open, self.db.now()).map_err(Into::into)
            })
        })
        .await
    }

    /// Any of its players may start a party.
    pub async fn start(&self, caller: Caller, id: Id) -> Result<Shown> {
        let start = |party: &mut Party, _| {
            let has_started = party.start(self.db.now());
            if has_started { Ok(()) } else { Err(Refusal::PartyTooSmall { least: MIN_PLAYERS }.into()) }
        };
        retry_deadlocks(|| self.change(caller, id, false, start)).await
    }

    /// `step` is the one that the caller was looking at.
    pub async fn make_move(
        &self,
        caller: Caller,
        id: Id,
        step: Option<usize>,
        action: &Move,
    ) -> Result<Shown> {
        let apply = |party: &mut Party, seat| Ok(party.apply(seat, step, action, self.db.now())?);
        retry_deadlocks(|| self.change(caller, id, false, apply)).await
    }

    /// The caller's view. Nothing changes.
    pub async fn view(&self, caller: Caller, id: Id) -> Result<(Table, Board)> {
        let db = &mut self.db.read().await?;
        let (row, player) =
            (parties::load(db, id).await?.ok_or(Refusal::Gone)?, players::find(db, caller.user).await?);
        let seat = player.and_then(|player| row.seat(player)).ok_or(Refusal::NotInParty)?;
        Ok((row.party.table(), row.party.board(seat)))
    }

    /// The party that the caller's commands are for, if they have no game of two in their channel.
    pub async fn current(&self, caller: Caller) -> Result<Option<Id>> {
        Ok(parties::current(&mut self.db.read().await?, caller.venue.channel, caller.user).await?)
    }

    async fn change(
        &self,
        caller: Caller,
        id: Id,
        may_join: bool,
        change: impl FnOnce(&mut Party, usize) -> Result<()>,
    ) -> Result<Shown> {
        let (mut tx, player) = self.db.begin(caller).await?;
        let mut row = parties::lock(&mut tx, id).await?.ok_or(Refusal::Gone)?;
        let before = row.party.clone();
        let seat = match row.seat(player.id) {
            Some(seat) => seat,
            None if may_join => add_player(&mut tx, &mut row, player).await?,
            None => return Err(Refusal::NotInParty.into()),
        };
        change(&mut row.party, seat)?;
        save(&mut tx, &before, &mut row).await?;
        let venue = row.venue.shared_with(player.id);
        let shown = party_view(&mut tx, &self.pictures, row, Some(player.id)).await?;
        tx.commit_and_show(caller, shown, venue).await
    }
}

/// Lets a party's time pass, and commits. Time that its players lost to an outage is given back.
pub async fn tick_party(mut tx: Transaction, subject: Subject, uptime: &dyn Uptime) -> Result<()> {
    let mut deadline = None;
    if let Some(mut row) = parties::lock(&mut tx, subject.id).await? {
        deadline = Some(tx.now() + DURING_OUTAGE);
        if let Some(back) = uptime.since(row.venue.scope) {
            let before = row.party.clone();
            row.party.excuse_outage(back);
            row.party.tick(tx.now());
            save(&mut tx, &before, &mut row).await?;
            deadline = row.party.deadline();
        }
    }
    deadlines::set(&mut tx, subject, deadline).await?;
    tx.commit().await
}

/// Removes a player from a party, with what they said. It goes on without them.
pub async fn erase_from_party(tx: &mut Transaction, id: Id, player: Id) -> Result<()> {
    let found = match parties::lock(tx, id).await {
        Err(store::Error::Corrupt(_)) => None,
        found => found?,
    };
    party_members::remove(tx, id, player).await?;
    let Some((seat, mut row)) = found.and_then(|row| Some((row.seat(player)?, row))) else { return Ok(()) };
    let (before, now) = (row.party.clone(), tx.now());
    row.players[seat] = None;
    row.party.forget(seat, now);
    // In their own scope, it would be erased with them.
    if let Some(next) =
        row.players.iter().flatten().next().filter(|_| row.venue.scope == Scope::Person(player))
    {
        row.venue = row.venue.shared_with(next.id);
    }
    if before.deadline().is_some() {
        // Its players and its scope change even if its state does not.
        store_and_announce(tx, &before, &mut row).await
    } else {
        // Nobody watches a party that is over, so its views are not marked as changed.
        parties::save(tx, &mut row, now).await?;
        party_endings::file(tx, &row).await
    }
}

pub async fn party_view(
    db: &mut Reader,
    pictures: &Pictures,
    mut row: PartyRow,
    viewer: Option<Id>,
) -> Result<Shown> {
    let (seat, mut news) = (viewer.and_then(|viewer| row.seat(viewer)), Vec::new());
    if seat.is_some() && Deck::named(&row.party.deck).is_none() {
        pictures.attach(db, row.party.cards_mut()).await?;
    }
    if let Some(viewer) = viewer.filter(|_| row.party.stage() == &Stage::Over) {
        news = ledger::news(db, viewer, row.id).await?;
    }
    let view = CardPartyView {
        id: row.id,
        users: row.players.iter().map(|player| player.map(|player| player.user)).collect(),
        table: row.party.table(),
        board: seat.map(|seat| row.party.board(seat)),
        news,
    };
    let key = ViewKey { subject: row.subject(), viewer };
    Ok(Shown { key, revision: Some(row.revision), view: View::CardParty(view) })
}

async fn add_player(tx: &mut Transaction, row: &mut PartyRow, player: Player) -> Result<usize> {
    let refusal = match row.party.stage() {
        Stage::Lobby => Refusal::PartyFull { most: MAX_PLAYERS },
        Stage::Over | Stage::Expired => Refusal::Gone,
        _ => Refusal::PartyUnderWay,
    };
    let seat = row.party.join().ok_or(refusal)?;
    row.players.push(Some(player));
    party_members::add(tx, row.id, player.id, seat).await?;
    Ok(seat)
}

async fn save(tx: &mut Transaction, before: &Party, row: &mut PartyRow) -> Result<()> {
    if *before == row.party { Ok(()) } else { store_and_announce(tx, before, row).await }
}

/// Stores a party, notes each view that differs, and pays for its end.
async fn store_and_announce(tx: &mut Transaction, before: &Party, row: &mut PartyRow) -> Result<()> {
    let now = tx.now();
    parties::save(tx, row, now).await?;
    let (subject, revision, is_news) =
        (row.subject(), Some(row.revision), before.table() != row.party.table());
    if is_news {
        tx.changed(subject.public(), row.venue, revision);
    }
    for (seat, player) in
        row.players.iter().enumerate().filter_map(|(seat, player)| Some((seat, (*player)?.id)))
    {
        if is_news || before.board(seat) != row.party.board(seat) {
            tx.changed(subject.seen_by(player), row.venue.shared_with(player), revision);
        }
    }
    if row.party.stage() == &Stage::Over {
        party_endings::pay(tx, row).await?;
        party_endings::file(tx, row).await?;
    }
    Ok(())
}
