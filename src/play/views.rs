//! What there is to show. A view holds only what its viewer may know.

use serde::Serialize;

use super::finditout::{self, BoardView, CardPartyView, Pictures, TableView};
use super::magicword::{self, AttemptView, DuelView, MassiveView, PuzzleCache, WordPartyView};
use super::studies::NextInStudy;
use super::{Database, Result};
use crate::store::attempts::AttemptRow;
use crate::store::{ChannelId, Id, Subject, SubjectKind, ViewKey, attempts, contests, games, parties};

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum View {
    Table(TableView),
    Board(BoardView),
    Attempt(Box<AttemptView>),
    Duel(DuelView),
    Massive(MassiveView),
    WordParty(WordPartyView),
    CardParty(CardPartyView),
}

impl View {
    pub fn next_in_study(&self) -> Option<NextInStudy> {
        match self {
            Self::Board(game) => game.next_in_study,
            Self::Attempt(round) => round.next_in_study,
            Self::Duel(duel) => duel.next_in_study,
            Self::Table(_) | Self::Massive(_) | Self::WordParty(_) | Self::CardParty(_) => None,
        }
    }
}

/// A view as of one moment.
#[derive(Clone, Debug, Serialize)]
pub struct Shown {
    pub key: ViewKey,
    /// Tells which of two views of a game or an attempt is newer. A contest has none.
    pub revision: Option<i64>,
    pub view: View,
}

pub struct Views {
    pub(super) db: Database,
    pub(super) pictures: Pictures,
    pub(super) cache: PuzzleCache,
}

impl Views {
    /// A view as it is now, or `None` if its subject is gone.
    pub async fn load(&self, key: ViewKey) -> Result<Option<Shown>> {
        self.cache.retry(|| self.try_load(key)).await
    }

    /// What a player has under way of the same kind as `earlier`, for a front that has lost track of it: their game
    /// in a channel, or their running round. For a contest, only a round of its own counts.
    pub async fn under_way(
        &self,
        earlier: Subject,
        player: Id,
        channel: ChannelId,
    ) -> Result<Option<Subject>> {
        let db = &mut self.db.read().await?;
        if earlier.kind == SubjectKind::Game {
            return Ok(games::current(db, channel, player).await?.map(|id| Subject { id, ..earlier }));
        }
        let follows =
            |row: &AttemptRow| earlier.kind == SubjectKind::Attempt || row.contest == Some(earlier.id);
        Ok(attempts::running_of(db, player).await?.filter(follows).map(|row| row.subject()))
    }

    async fn try_load(&self, key: ViewKey) -> Result<Option<Shown>> {
        let (db, id) = (&mut self.db.read().await?, key.subject.id);
        match key.subject.kind {
            SubjectKind::Game => {
                let Some(row) = games::load(db, id).await? else { return Ok(None) };
                finditout::view(db, &self.pictures, row, key.viewer, self.db.now()).await.map(Some)
            }
            SubjectKind::Attempt => {
                let Some(row) = attempts::load(db, id).await? else { return Ok(None) };
                magicword::attempt_view(db, &self.cache, &row).await.map(Some)
            }
            SubjectKind::CardParty => {
                let Some(row) = parties::load(db, id).await? else { return Ok(None) };
                finditout::party_view(db, &self.pictures, row, key.viewer).await.map(Some)
            }
            SubjectKind::Duel | SubjectKind::Contest | SubjectKind::WordParty => {
                let Some(row) = contests::load(db, id).await? else { return Ok(None) };
                magicword::contest_view(db, &self.cache, row, key.viewer).await.map(Some)
            }
            SubjectKind::Schedule => Ok(None),
        }
    }
}
