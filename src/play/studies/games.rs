//! Starts a participant's next game, on the terms of their condition.

use rand::seq::SliceRandom;

use super::participation::Membership;
use crate::finditout::deal::DealBias;
use crate::finditout::game::Game;
use crate::magicword::contest::DUEL_ROUNDS;
use crate::play::finditout::{GameOptions, Pictures, accept, find_deck, take_waiting, wait_in_room};
use crate::play::library::Library;
use crate::play::magicword::{AttemptMove, PuzzleCache, StrangerDuels, contest_view, deal, new_grid};
use crate::play::settings::for_new_game;
use crate::play::strangers::Room;
use crate::play::{Caller, Database, Refusal, Result, Shown, retry_deadlocks};
use crate::store::strangers::Waiting;
use crate::store::studies::{self, ParticipantRow};
use crate::store::{Id, Reader, attempts, contests, pictures, study_plays};
use crate::study::design::{Condition, GameName};

/// In a smaller condition there is hardly anyone else to wait for.
const ENOUGH_TO_MIX: usize = 4;

pub struct StudyGames {
    pub(in crate::play) db: Database,
    pub(in crate::play) pictures: Pictures,
    pub(in crate::play) library: Library,
    pub(in crate::play) cache: PuzzleCache,
    pub(in crate::play) duels: StrangerDuels,
}

impl StudyGames {
    pub async fn play(&self, caller: Caller, study: Id, game: GameName) -> Result<Shown> {
        for_new_game(&self.db, caller).await?;
        let (player, now) = (self.db.player(caller.user).await?.id, self.db.now());
        let Membership { study, participant, is_over, .. } =
            Membership::find(&mut self.db.read().await?, study, player, now).await?;
        if is_over {
            return Err(Refusal::StudyOver.into());
        } else if let Some(starts) = study.design.starts.filter(|&starts| now < starts) {
            return Err(Refusal::StudyNotBegun { day: starts.strftime("%F").to_string() }.into());
        } else if study.scope != caller.venue.scope || !study.design.games.contains(&game) {
            return Err(Refusal::NotThisStudy.into());
        }
        let condition = study.condition(&participant)?;
        let name = format!("study:{}:{}:{}", study.id, condition.name, <&str>::from(game));
        let room = &Room { name, participant: Some(participant.clone()) };
        match game {
            GameName::FindItOut => retry_deadlocks(|| self.finditout(caller, room, condition)).await,
            GameName::MagicWord if condition.duel => match self.unfinished_duel(&participant).await? {
                Some(shown) => Ok(shown),
                None => {
                    let open = self.library.open(study.scope, &condition.lexicon).await?;
                    self.duels.find_in(caller, room, &open, [condition.mode; DUEL_ROUNDS]).await
                }
            },
            GameName::MagicWord => self.alone(caller, &participant, condition).await,
        }
    }

    async fn finditout(&self, caller: Caller, room: &Room, condition: &Condition) -> Result<Shown> {
        let ((mut tx, player), scope) = (self.db.begin(caller).await?, caller.venue.scope);
        if let Some(waiting) = take_waiting(&mut tx, room, caller, player, &GameOptions::default()).await? {
            return accept(tx, &self.pictures, caller, player, waiting).await;
        }
        let deck = find_deck(&mut tx, scope, &condition.deck).await?;
        let bias = DealBias { seed: None, retired: pictures::retired(&mut tx, scope).await? };
        let game = Game::new(&deck, condition.rules(), &bias, tx.now(), &mut rand::rng())?;
        wait_in_room(tx, &self.pictures, room, caller, player, game).await
    }

    async fn unfinished_duel(&self, participant: &ParticipantRow) -> Result<Option<Shown>> {
        let (db, player) = (&mut self.db.read().await?, participant.player);
        let Some((last, _)) = study_plays::last_shared(db, participant.id).await? else { return Ok(None) };
        match contests::load(db, last).await?.filter(|duel| duel.contest.admits(self.db.now())) {
            Some(duel) if attempts::of_player(db, last, player).await?.len() < DUEL_ROUNDS => {
                contest_view(db, &self.cache, duel, Some(player)).await.map(Some)
            }
            _ => Ok(None),
        }
    }

    async fn alone(
        &self,
        caller: Caller,
        participant: &ParticipantRow,
        condition: &Condition,
    ) -> Result<Shown> {
        let (scope, players) = (caller.venue.scope, [participant.player]);
        let open = self.library.open(scope, &condition.lexicon).await?;
        let grid = new_grid(&self.db, &self.library, scope, &open, condition.mode, &players).await?;
        let mut tx = self.db.write().await?;
        study_plays::add(&mut tx, participant.id, grid.id, self.db.now()).await?;
        tx.commit().await?;
        deal(&self.db, &self.cache, caller, grid, true, &AttemptMove::Open).await
    }
}

/// The challenges that a participant may take, in random order, and last their own.
///
/// Two who have just played would always meet again, being the first to ask. So that takes a second asking.
pub async fn draw_partners(
    db: &mut Reader,
    own: &ParticipantRow,
    mut waiting: Vec<Waiting>,
) -> Result<Vec<Waiting>> {
    let mut peers = studies::participants(db, own.study).await?;
    peers.retain(|peer| peer.condition == own.condition);
    if peers.len() >= ENOUGH_TO_MIX && waiting.iter().all(|it| it.player != own.player) {
        let last = study_plays::last_shared(db, own.id).await?;
        peers.retain(|peer| last.is_none_or(|(_, partner)| peer.player != partner));
    }
    waiting.retain(|it| peers.iter().any(|peer| peer.player == it.player));
    waiting.shuffle(&mut rand::rng());
    waiting.sort_by_key(|it| it.player == own.player);
    Ok(waiting)
}
