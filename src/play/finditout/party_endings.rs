//! What follows from a party's end: its points, and its votes for the facts.

use jiff::SignedDuration;

use crate::finditout::party::GuesserRound;
use crate::play::{Result, Transaction, progress};
use crate::progress::points::Pay;
use crate::progress::{Activity, FINDITOUT, Profile};
use crate::store::games::{self, GameRow};
use crate::store::ledger::Cause;
use crate::store::parties::{self, PartyRow};
use crate::store::purge;

/// Only so many of a player's parties pay within a day, since friends could tell each other their cards.
const PAID_PARTIES: usize = 5;
const DAY: SignedDuration = SignedDuration::from_hours(24);

pub async fn pay(tx: &mut Transaction, row: &PartyRow) -> Result<()> {
    let (best, since) = ((0..row.party.seats()).map(|seat| row.party.score(seat)).max(), tx.now() - DAY);
    let mut scores: Vec<_> = (0..)
        .zip(&row.players)
        .filter_map(|(seat, player)| Some(((*player)?.id, row.party.score(seat))))
        .collect();
    // Two parties that end at once then lock their players' profiles in the same order.
    scores.sort_unstable();
    for (player, score) in scores {
        let points = if parties::count_since(tx, player, since).await? <= PAID_PARTIES { score } else { 0 };
        let activity = |profile: &Profile| Activity::Game {
            pay: Pay { points, streak: profile.win_streak, multiplier: 1, counts: points > 0 },
            won: Some(score) == best,
            guessed_in: None,
        };
        let cause = Cause { player, subject: row.id, part: 0 };
        progress::pay(tx, row.venue.shared_with(player), cause, FINDITOUT, activity).await?;
    }
    Ok(())
}

/// Files each guesser's rounds as games of two, in place of any that were filed before.
pub async fn file(tx: &mut Transaction, row: &PartyRow) -> Result<()> {
    let now = tx.now();
    purge::delete_party_games(tx, row.id, now).await?;
    for GuesserRound { seats, game } in row.party.guesser_rounds() {
        let mut game = GameRow::new(row.venue, seats.map(|seat| row.players[seat]), game);
        games::add_for_party(tx, row.id, &mut game, now).await?;
    }
    Ok(())
}
