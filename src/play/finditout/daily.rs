//! The day's solo board, which is the same for all who play in one language.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sha2::{Digest, Sha256};

use super::{Pictures, challenges, find_deck, moves};
use crate::finditout::bot_facts;
use crate::finditout::deal::DealBias;
use crate::finditout::deck::Deck;
use crate::finditout::game::{Game, Move, Pace, Rules};
use crate::play::days::player_date;
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Refusal, Result, Shown, retry_deadlocks};
use crate::store::dailies;
use crate::store::games::{self, GameRow};

pub struct DailyBoards {
    pub(in crate::play) db: Database,
    pub(in crate::play) pictures: Pictures,
}

impl DailyBoards {
    /// Starts the caller's one try at today's board, or shows how that stands.
    pub async fn play(&self, caller: Caller) -> Result<Shown> {
        retry_deadlocks(|| self.try_play(caller)).await
    }

    async fn try_play(&self, caller: Caller) -> Result<Shown> {
        let (settings, now) = (for_new_game(&self.db, caller).await?, self.db.now());
        let (mut tx, player) = self.db.begin(caller).await?;
        let deck =
            Deck::everyday_in(&find_deck(&mut tx, caller.venue.scope, settings.usual_deck()).await?.language);
        let today = player_date(&mut tx, player.id, caller.venue, now).await?;

        // Nothing that a server has taught or retired has a say, or its board would differ from the others'.
        let rng = &mut ChaCha8Rng::from_seed(Sha256::digest(format!("{} {today}", deck.name)).into());
        let mut game =
            Game::new(deck, Rules { pace: Pace::Slow, ..Rules::default() }, &DealBias::default(), now, rng)?;
        game.start_solo(bot_facts::about(deck, game.cards(), []), now);

        let row = GameRow::new(caller.venue, [Some(player), None], game);
        let own = dailies::claim(&mut tx, player.id, &deck.name, today, row.id).await?;
        if own == row.id {
            return challenges::add(tx, &self.pictures, caller, player.id, row).await;
        }
        let earlier = games::lock(&mut tx, own).await?.ok_or(Refusal::Gone)?;
        moves::apply(tx, &self.pictures, caller, player, earlier, None, &Move::Open).await
    }
}
