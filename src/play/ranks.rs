//! Ranks while a massive round or a party is being played.

use super::{Caller, Database, Refusal, Result};
use crate::magicword::contest::Contest;
use crate::store::contests::{self, Tag};
use crate::store::standings::{self, Standing};
use crate::store::{Id, Subject, SubjectKind, parties};

#[derive(Clone, Debug)]
pub struct ContestRanks {
    pub contest: Contest,
    /// Those who are ranked, the best first.
    pub standings: Vec<Standing>,
}

pub struct Ranks {
    pub(super) db: Database,
}

impl Ranks {
    pub async fn of_contest(&self, id: Id) -> Result<ContestRanks> {
        let db = &mut self.db.read().await?;
        let contest = contests::load(db, id).await?.ok_or(Refusal::Gone)?.contest;
        let mut standings = standings::of_contest(db, id).await?;
        standings.retain(|standing| standing.ranked);
        Ok(ContestRanks { contest, standings })
    }

    /// What the caller's channel is playing together: a party that is under way, or else its newest massive round.
    pub async fn played_in_channel(&self, caller: Caller) -> Result<Subject> {
        let (db, channel) = (&mut self.db.read().await?, caller.venue.channel);
        let candidates = [
            (SubjectKind::WordParty, contests::tagged(db, Tag::Party(channel)).await?),
            (SubjectKind::CardParty, parties::under_way(db, channel).await?),
            (SubjectKind::Contest, contests::massive(db, channel, 0).await?),
        ];
        let first = candidates.into_iter().find_map(|(kind, id)| Some(Subject { kind, id: id? }));
        Ok(first.ok_or(Refusal::NoMassive)?)
    }
}
