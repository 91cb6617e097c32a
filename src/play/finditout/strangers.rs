//! Pairs players from any server or DM by language, as the paper did.

use super::challenges::{GameOptions, add, built_in_deck, new_game};
use super::{Pictures, moves};
use crate::finditout::game::{Game, Move, Pace, Stage};
use crate::play::library::Library;
use crate::play::strangers::{Room, settings_for_strangers};
use crate::play::{Caller, Database, Refusal, Result, Shown, Transaction, retry_deadlocks};
use crate::store::Player;
use crate::store::games::{self, GameRow};
use crate::text::excerpt;

pub struct StrangerGames {
    pub(in crate::play) db: Database,
    pub(in crate::play) pictures: Pictures,
    pub(in crate::play) library: Library,
}

impl StrangerGames {
    /// Joins the stranger who has waited longest for such a game, or else waits for one.
    pub async fn find(&self, caller: Caller, options: &GameOptions) -> Result<Shown> {
        retry_deadlocks(|| self.try_find(caller, options)).await
    }

    async fn try_find(&self, caller: Caller, options: &GameOptions) -> Result<Shown> {
        let (settings, venue) = (settings_for_strangers(&self.db, caller).await?, caller.venue);
        if options.pace == Some(Pace::Slow) {
            return Err(Refusal::SlowPace.into());
        }
        let (mut tx, player) = self.db.begin(caller).await?;
        let named = options.deck.as_deref();
        // Questions are checked against the lexicon of the deck's language.
        let deck = built_in_deck(&mut tx, venue.scope, &settings, named).await?;
        let deck = deck
            .filter(|deck| self.library.has_file(&deck.language))
            .ok_or_else(|| Refusal::NotBuiltIn { name: excerpt(named.unwrap_or(settings.usual_deck())) })?;
        let room = Room::for_strangers(format!("finditout:{}", deck.language));
        let options = GameOptions { deck: None, ..options.clone() };
        if let Some(waiting) = take_waiting(&mut tx, &room, caller, player, &options).await? {
            return accept(tx, &self.pictures, caller, player, waiting).await;
        }
        let options = GameOptions { pace: options.pace.or(Some(Pace::Live)), ..options };
        let game = new_game(&mut tx, venue.scope, &settings, player.id, deck, &options).await?;
        wait_in_room(tx, &self.pictures, &room, caller, player, game).await
    }
}

/// Takes another's challenge out of a room, if one fits.
pub async fn take_waiting(
    tx: &mut Transaction,
    room: &Room,
    caller: Caller,
    player: Player,
    options: &GameOptions,
) -> Result<Option<GameRow>> {
    for other in room.enter(tx, player.id).await?.into_iter().filter(|it| it.player != player.id) {
        games::lock_for_guest(tx, other.subject, caller.venue.channel, player.id).await?;
        if let Some(waiting) = games::lock_or_set_aside(tx, other.subject).await?
            && waiting.game.stage() == &Stage::Challenge
            && options.are_met_by(&waiting.game)
        {
            return room.take(tx, waiting.id).await.map(|()| Some(waiting));
        }
    }
    Ok(None)
}

pub async fn accept(
    tx: Transaction,
    pictures: &Pictures,
    caller: Caller,
    player: Player,
    challenge: GameRow,
) -> Result<Shown> {
    moves::apply(tx, pictures, caller, player, challenge, None, &Move::Accept).await
}

pub async fn wait_in_room(
    mut tx: Transaction,
    pictures: &Pictures,
    room: &Room,
    caller: Caller,
    player: Player,
    mut game: Game,
) -> Result<Shown> {
    game.wait_for_stranger(rand::random(), tx.now());
    let row = GameRow::new(caller.venue, [Some(player), None], game);
    room.wait(&mut tx, player.id, row.id).await?;
    add(tx, pictures, caller, player.id, row).await
}
