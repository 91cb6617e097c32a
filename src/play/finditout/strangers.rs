//! Pairs players from any server or DM by language, as the paper did.

use super::challenges::{GameOptions, add, built_in_deck, new_game};
use super::{Pictures, moves};
use crate::finditout::game::{Move, Pace, Stage};
use crate::play::library::Library;
use crate::play::strangers::{enter_room, settings_for_strangers};
use crate::play::{Caller, Database, Refusal, Result, Shown, retry_deadlocks};
use crate::store::games::{self, GameRow};
use crate::store::strangers;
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
        let (room, options) =
            (format!("finditout:{}", deck.language), GameOptions { deck: None, ..options.clone() });

        for other in
            enter_room(&mut tx, &room, player.id).await?.into_iter().filter(|it| it.player != player.id)
        {
            games::lock_for_guest(&mut tx, other.subject, venue.channel, player.id).await?;
            if let Some(waiting) = games::lock_or_set_aside(&mut tx, other.subject).await?
                && waiting.game.stage() == &Stage::Challenge
                && options.are_met_by(&waiting.game)
            {
                strangers::stop_waiting(&mut tx, waiting.id).await?;
                return moves::apply(tx, &self.pictures, caller, player, waiting, None, &Move::Accept).await;
            }
        }
        let options = GameOptions { pace: options.pace.or(Some(Pace::Live)), ..options };
        let (mut game, now) =
            (new_game(&mut tx, venue.scope, &settings, player.id, deck, &options).await?, tx.now());
        game.wait_for_stranger(rand::random(), now);
        let row = GameRow::new(venue, [Some(player), None], game);
        strangers::wait(&mut tx, &room, player.id, row.id, now).await?;
        add(tx, &self.pictures, caller, player.id, row).await
    }
}
