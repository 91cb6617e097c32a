//! Keeps one player from calling another again and again with challenges.

use jiff::SignedDuration;

use super::{Result, Transaction};
use crate::store::{Player, players};

const LOUD_CHALLENGES: usize = 3;
const WINDOW: SignedDuration = SignedDuration::from_mins(1);

/// Whether a new challenge is to be posted without calling its guest.
pub async fn is_quiet(tx: &mut Transaction, host: Player, guest: Option<Player>) -> Result<bool> {
    let (Some(guest), since) = (guest, tx.now() - WINDOW) else { return Ok(false) };
    // Challenges that are sent at once are then counted one after another.
    players::lock(tx, host.id).await?;
    Ok(players::unaccepted_challenges(tx, host.id, guest.id, since).await? >= LOUD_CHALLENGES)
}
