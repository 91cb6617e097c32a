//! Applies a change to a locked game, with all that follows from it.

use jiff::SignedDuration;

use super::challenges::seat_guest;
use super::{Pictures, pictures, view};
use crate::finditout::game::{Ending, Game, Move, Side};
use crate::play::progress::pay;
use crate::play::{Caller, Refusal, Result, Shown, Transaction, Uptime};
use crate::progress::{Activity, FINDITOUT, Profile, SOLO, points};
use crate::store::games::{self, GameRow};
use crate::store::ledger::Cause;
use crate::store::{Id, Player, Subject, dailies, deadlines, erasure, knowledge, reports};

/// How often an overdue game is looked at while its players cannot move.
pub(super) const DURING_OUTAGE: SignedDuration = SignedDuration::from_secs(3);

/// Makes a move, commits, and returns the mover's board.
pub async fn apply(
    mut tx: Transaction,
    cache: &Pictures,
    caller: Caller,
    player: Player,
    mut row: GameRow,
    turn: Option<usize>,
    action: &Move,
) -> Result<Shown> {
    let (before, now) = (row.game.clone(), tx.now());
    if action == &Move::Accept && row.side(player.id).is_none() {
        row.players[Side::Guest].get_or_insert(player);
    }
    let side = row.side(player.id).ok_or(Refusal::NotYours)?;
    row.game.apply(side, turn, action, now)?;
    match (action, before.card_to_judge(side)) {
        (Move::Accept, _) => seat_guest(&mut tx, &mut row, player.id, caller.venue).await?,
        (Move::Hint { fits }, Some(card)) => pictures::judge(&mut tx, &row, card, player.id, *fits).await?,
        (Move::Report(turn), _) => {
            reports::add(&mut tx, &row, side, *turn, now).await?;
            knowledge::withdraw_game(&mut tx, row.id, now).await?;
        }
        _ => {}
    }
    save(&mut tx, &before, &mut row).await?;
    let venue = row.venues[side];
    let shown = view(&mut tx, cache, row, Some(player.id), now).await?;
    tx.commit_and_show(caller, shown, venue).await
}

/// Lets a game's time pass, and commits. Time that its players lost to an outage is given back.
pub async fn tick(mut tx: Transaction, subject: Subject, uptime: &dyn Uptime) -> Result<()> {
    let mut deadline = None;
    if let Some(mut row) = games::lock(&mut tx, subject.id).await? {
        deadline = Some(tx.now() + DURING_OUTAGE);
        if let [Some(host), Some(guest)] = row.venues.map(|venue| uptime.since(venue.scope)) {
            let before = row.game.clone();
            row.game.excuse_outage(host.max(guest));
            row.game.tick(tx.now());
            save(&mut tx, &before, &mut row).await?;
            deadline = row.game.deadline();
        }
    }
    // Even an unchanged game needs this, since its deadline may have been put off after a failure.
    deadlines::set(&mut tx, subject, deadline).await?;
    tx.commit().await
}

/// Ends a game on behalf of one of its players.
pub async fn resign(tx: &mut Transaction, row: &mut GameRow, side: Side) -> Result<()> {
    let before = row.game.clone();
    row.game.apply(side, None, &Move::Resign, tx.now())?;
    save(tx, &before, row).await
}

/// Forfeits a game if it is under way, and removes one player from it, with what they said.
pub async fn erase_player(tx: &mut Transaction, game: Id, player: Id) -> Result<()> {
    forget_player(tx, game, player).await?;
    Ok(erasure::unlink_game(tx, player, game).await?)
}

async fn forget_player(tx: &mut Transaction, game: Id, player: Id) -> Result<()> {
    let Some(mut row) = games::lock_or_set_aside(tx, game).await? else { return Ok(()) };
    let Some(side) = row.side(player) else { return Ok(()) };
    if row.game.outcome().is_none() {
        resign(tx, &mut row, side).await?;
    }
    let (before, now) = (row.game.clone(), tx.now());
    row.game.forget(side);
    if before.deadline().is_some() {
        save(tx, &before, &mut row).await?;
    } else {
        // Nobody watches a game that is over, so its views are not marked as changed.
        games::save(tx, &mut row, before.turns().len(), now).await?;
    }
    Ok(knowledge::withdraw_game(tx, game, now).await?)
}

/// Saves a game that has changed, notes each view that differs, and pays for an ending.
async fn save(tx: &mut Transaction, before: &Game, row: &mut GameRow) -> Result<()> {
    if *before == row.game {
        return Ok(());
    }
    let (subject, now) = (row.subject(), tx.now());
    games::save(tx, row, before.turns().len(), now).await?;
    let (after, revision) = (&row.game, Some(row.revision));
    if before.deadline() != after.deadline() {
        deadlines::set(tx, subject, after.deadline()).await?;
    }
    if after.is_public() && before.table() != after.table() {
        tx.changed(subject.public(), row.venues[Side::Host], revision);
    }
    let mut seated: Vec<_> =
        Side::BOTH.into_iter().filter_map(|side| Some((row.player(side)?, side))).collect();
    // Two games that end at once then lock their players' profiles in the same order.
    seated.sort_by_key(|&(player, _)| player);
    for (player, side) in seated {
        if before.board(side) != after.board(side) {
            tx.changed(subject.seen_by(player), row.venues[side], revision);
        }
        pay_for_ending(tx, before, row, player, side).await?;
    }
    Ok(())
}

/// Pays one player if the game has just ended, or if they have just won the bonus guess.
async fn pay_for_ending(
    tx: &mut Transaction,
    before: &Game,
    row: &GameRow,
    player: Id,
    side: Side,
) -> Result<()> {
    let (game, venue) = (&row.game, row.venues[side]);
    let Some(end) = game.outcome().filter(|end| end.winner.is_some()) else {
        return Ok(());
    };
    let (won, cause) = (end.winner == Some(side), |part| Cause { player, subject: row.id, part });
    let guessed = won && matches!(end.ending, Ending::Guessed { by, .. } if by == side);
    if before.outcome().is_none() && game.is_solo() {
        if guessed {
            dailies::solve(tx, row.id, game.questions_used(side)).await?;
        }
        pay(tx, venue, cause(0), SOLO, |_| Activity::Solo(points::finditout(game, side, 0, 0))).await?;
    } else if before.outcome().is_none() {
        let meetings = games::earlier_meetings(tx, row.id).await?;
        let activity = |profile: &Profile| Activity::Game {
            pay: points::finditout(game, side, profile.win_streak, meetings),
            won,
            guessed_in: guessed.then(|| game.counted_turns() as u32 + 1),
        };
        pay(tx, venue, cause(0), FINDITOUT, activity).await?;
    } else if !won && (before.bonus_won(), game.bonus_won()) == (None, Some(true)) {
        let points = points::bonus(game, games::earlier_meetings(tx, row.id).await?);
        pay(tx, venue, cause(1), FINDITOUT, |_| Activity::Bonus(points)).await?;
    }
    Ok(())
}
