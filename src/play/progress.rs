//! Paying points, and showing where they lead.

use serde::Serialize;

use super::days::{player_date, venue_date};
use super::library::Library;
use super::{Caller, Database, Refusal, Result, Transaction};
use crate::progress::{self, Activity, FINDITOUT, Period, Profile};
use crate::store::ledger::{self, Cause, Leader, Leaderboard, Placing};
use crate::store::{Id, UserId, Venue, players, profiles};

const LEADERS: usize = 10;

#[derive(Serialize)]
pub struct LeaderboardView {
    /// `None` for FindItOut's.
    pub lexicon: Option<String>,
    pub period: Period,
    /// Outside servers, each player has a leaderboard to themself.
    pub is_in_server: bool,
    pub leaders: Vec<Leader>,
    pub own: Option<Placing>,
    /// The other leaderboards that the caller is on, by their lexicons, with their points of all time.
    pub others: Vec<(Option<String>, i64)>,
}

#[derive(Default, Serialize)]
pub struct ProfileView {
    pub profile: Profile,
    /// Days played in a row.
    pub days: u32,
    /// The points of all time in each game, in the scope that it is seen from.
    pub finditout: i64,
    pub magicword: i64,
}

/// What others may see of a player.
#[derive(Serialize)]
pub struct PublicProfile {
    pub level: u32,
    pub finditout: i64,
    pub magicword: i64,
}

pub struct Progress {
    pub(super) db: Database,
    pub(super) library: Library,
}

impl Progress {
    pub async fn leaderboard(
        &self,
        caller: Caller,
        lexicon: Option<String>,
        period: Period,
    ) -> Result<LeaderboardView> {
        let lexicons = self.library.list(caller.venue.scope).await?;
        let db = &mut self.db.read().await?;
        let name = lexicon.as_deref().map_or_else(|| FINDITOUT.to_owned(), progress::magicword);
        let leaderboard = Leaderboard { scope: caller.venue.scope, name: &name };
        let current = period.of(venue_date(db, caller.venue, self.db.now()).await?);
        // A lexicon that was removed keeps its leaderboard.
        if let Some(name) =
            lexicon.clone().filter(|name| lexicons.iter().all(|listing| listing.name != *name))
            && !ledger::exists(db, leaderboard).await?
        {
            return Err(Refusal::UnknownLexicon { name }.into());
        }
        let (mut own, mut totals) = (None, Vec::new());
        if let Some(player) = players::find(db, caller.user).await? {
            own = ledger::placing(db, leaderboard, &current, player).await?;
            totals = ledger::totals(db, caller.venue.scope, player).await?;
        }
        totals.retain(|total| total.leaderboard != name && total.points > 0);
        totals.sort_by_key(|total| -total.points);
        let others = totals
            .iter()
            .map(|total| (progress::lexicon_of(&total.leaderboard).map(str::to_owned), total.points));
        Ok(LeaderboardView {
            leaders: ledger::leaders(db, leaderboard, &current, LEADERS).await?,
            own,
            others: others.collect(),
            lexicon,
            period,
            is_in_server: caller.venue.is_in_server(),
        })
    }

    pub async fn public_profile(&self, venue: Venue, user: UserId) -> Result<PublicProfile> {
        let ProfileView { profile, finditout, magicword, .. } = self.profile(venue, user).await?;
        Ok(PublicProfile { level: profile.level(), finditout, magicword })
    }

    /// Looking at someone who has never played stores nothing of them.
    pub async fn profile(&self, venue: Venue, user: UserId) -> Result<ProfileView> {
        let db = &mut self.db.read().await?;
        let Some(player) = players::find(db, user).await? else { return Ok(ProfileView::default()) };
        let profile = profiles::load(db, player).await?;
        let days = profile.days(player_date(db, player, venue, self.db.now()).await?);
        let mut view = ProfileView { profile, days, finditout: 0, magicword: 0 };
        for total in ledger::totals(db, venue.scope, player).await? {
            let sum = if total.leaderboard == FINDITOUT { &mut view.finditout } else { &mut view.magicword };
            *sum += total.points;
        }
        Ok(view)
    }
}

/// Pays for a cause in the scope that its player played from, and updates their profile, unless it was paid before.
pub(super) async fn pay(
    tx: &mut Transaction,
    venue: Venue,
    cause: Cause,
    leaderboard: &str,
    activity: impl FnOnce(&Profile) -> Activity,
) -> Result<()> {
    let (scope, now) = (venue.scope, tx.now());
    let mut profile = profiles::lock(tx, cause.player).await?;
    let news = profile.record(activity(&profile), player_date(tx, cause.player, venue, now).await?);
    let today = venue_date(tx, venue, now).await?;
    if ledger::award(tx, cause, Leaderboard { scope, name: leaderboard }, &news, today, now).await? {
        profiles::save(tx, cause.player, &profile).await?;
    }
    Ok(())
}

/// Takes back what an attempt earned: its points, its experience, and its day if nothing else was played then.
pub(super) async fn take_back_round(tx: &mut Transaction, player: Id, attempt: Id) -> Result<()> {
    let mut profile = profiles::lock(tx, player).await?;
    let Some(paid) = ledger::revoke(tx, player, attempt).await? else { return Ok(()) };
    profile.take_back_round(paid.points);
    let others = ledger::payments(tx, player).await?;
    if paid.points > 0
        && !others.iter().any(|other| other.day == paid.day && (other.points > 0 || other.is_finditout))
    {
        let earlier = others.iter().filter(|other| other.day < paid.day);
        profile.take_back_day(paid.day, earlier.map(|other| other.news.days).max().unwrap_or(0));
    }
    Ok(profiles::save(tx, player, &profile).await?)
}
