//! What both games share about strangers: who may meet them, and blocking, reporting and banning one.

use super::settings::for_new_game;
use super::studies::draw_partners;
use super::{Caller, Database, Refusal, Result, Transaction};
use crate::finditout::game::{Game, Side, Stage};
use crate::store::settings::Settings;
use crate::store::strangers::{self, ReportRow, Waiting};
use crate::store::studies::ParticipantRow;
use crate::store::{Id, UserId, contests, games, study_plays};

pub struct Strangers {
    pub(super) db: Database,
}

impl Strangers {
    /// Keeps the caller from ever meeting the stranger of a game or a duel again.
    pub async fn block(&self, caller: Caller, subject: Id, reports: bool) -> Result<()> {
        let (mut tx, player) = self.db.begin(caller).await?;
        let (other, questions) = if let Some(row) = games::load(&mut tx, subject).await? {
            let other = row.side(player.id).ok_or(Refusal::NotYours)?.other();
            (row.players[other], questions_of(&row.game, other))
        } else {
            let row = contests::load(&mut tx, subject).await?.ok_or(Refusal::Gone)?;
            (row.players[1 - row.seat(player.id).ok_or(Refusal::NotYours)?], String::new())
        };
        let (other, report) = (other.ok_or(Refusal::Gone)?.id, Some(questions.as_str()).filter(|_| reports));
        strangers::block(&mut tx, player.id, other, report, self.db.now()).await?;
        tx.commit().await
    }

    pub async fn reports(&self) -> Result<Vec<ReportRow>> {
        Ok(strangers::reports(&mut self.db.read().await?).await?)
    }

    pub async fn set_banned(&self, user: UserId, banned: bool) -> Result<()> {
        let mut tx = self.db.write().await?;
        if !strangers::set_banned(&mut tx, user, banned).await? {
            return Err(Refusal::UnknownPlayer.into());
        }
        tx.commit().await
    }
}

/// The caller's settings, if they may look for a stranger from their channel.
pub(super) async fn settings_for_strangers(db: &Database, caller: Caller) -> Result<Settings> {
    Ok(Some(for_new_game(db, caller).await?).filter(|it| it.strangers).ok_or(Refusal::StrangersOff)?)
}

/// Where players wait to be paired: strangers of one language, or a study's participants of one condition.
pub struct Room {
    pub name: String,
    /// The caller, in a study's room.
    pub participant: Option<ParticipantRow>,
}

impl Room {
    pub fn for_strangers(name: String) -> Self {
        Self { name, participant: None }
    }

    /// The challenges that a player may meet, their own among them. Others wait until this transaction ends.
    pub async fn enter(&self, tx: &mut Transaction, player: Id) -> Result<Vec<Waiting>> {
        if strangers::is_banned(tx, player).await? {
            return Err(Refusal::Banned.into());
        }
        let waiting = strangers::lock_room(tx, &self.name, player).await?;
        match &self.participant {
            Some(participant) => draw_partners(tx, participant, waiting).await,
            None => Ok(waiting),
        }
    }

    pub async fn wait(&self, tx: &mut Transaction, player: Id, challenge: Id) -> Result<()> {
        let now = tx.now();
        strangers::wait(tx, &self.name, player, challenge, now).await?;
        self.note_for_study(tx, challenge).await
    }

    pub async fn take(&self, tx: &mut Transaction, challenge: Id) -> Result<()> {
        strangers::stop_waiting(tx, challenge).await?;
        self.note_for_study(tx, challenge).await
    }

    async fn note_for_study(&self, tx: &mut Transaction, challenge: Id) -> Result<()> {
        let (Some(participant), now) = (&self.participant, tx.now()) else { return Ok(()) };
        Ok(study_plays::add(tx, participant.id, challenge, now).await?)
    }
}

fn questions_of(game: &Game, side: Side) -> String {
    let asked =
        game.turns().iter().filter(|turn| turn.asker == side).filter_map(|turn| turn.question.as_ref());
    let open = match game.stage() {
        Stage::Reply { question } if game.mover() != Some(side) => Some(question),
        Stage::Flip { question, .. } if game.mover() == Some(side) => Some(question),
        _ => None,
    };
    let text =
        asked.chain(open).map(|question| format!("{} {}", <&str>::from(question.relation), question.target));
    text.collect::<Vec<_>>().join("; ")
}
