//! Paying points, and showing where they lead.

use jiff::civil::Date;

use super::settings::time_zone;
use super::{Caller, Play, Result};
use crate::progress::{self, Deed, FINDITOUT, Period, Profile};
use crate::store::ledger::{Board, Cause};
use crate::store::{Db, UserId, Venue};

const PAGE: usize = 10;

pub struct Ranking {
    /// `None` for FindItOut's.
    pub lexicon: Option<String>,
    pub period: Period,
    pub leaders: Vec<(UserId, i64)>,
    /// The caller's rank and points.
    pub own: Option<(usize, i64)>,
}

pub struct Career {
    pub profile: Profile,
    pub days: u32,
    pub finditout: i64,
    pub magicword: i64,
}

impl Play {
    /// Pays for a cause and moves the player's profile on, unless the cause was paid before.
    pub(super) async fn pay(
        &self,
        db: &mut Db,
        venue: Venue,
        cause: Cause,
        board: &str,
        deed: impl FnOnce(&Profile) -> Deed,
    ) -> Result<()> {
        let (mut profile, today) =
            (db.lock_profile(venue.server, cause.player).await?, self.today(db, venue).await?);
        let news = profile.record(deed(&profile), today);
        if db
            .award(cause, Board { server: venue.server, name: board }, &news, today, self.clock.now())
            .await?
        {
            db.save_profile(venue.server, cause.player, &profile).await?;
        }
        Ok(())
    }

    pub async fn ranking(&self, caller: Caller, lexicon: Option<String>, period: Period) -> Result<Ranking> {
        let mut db = self.store.read().await?;
        let name = lexicon.as_deref().map_or_else(|| FINDITOUT.to_owned(), progress::magicword);
        let (board, key) = (
            Board { server: caller.venue.server, name: &name },
            period.of(self.today(&mut db, caller.venue).await?),
        );
        let own = match db.find_player(caller.user).await? {
            Some(player) => db.rank(board, &key, player).await?,
            None => None,
        };
        Ok(Ranking { leaders: db.leaders(board, &key, PAGE).await?, own, lexicon, period })
    }

    pub async fn career(&self, venue: Venue, user: UserId) -> Result<Career> {
        let mut db = self.store.read().await?;
        let (profile, totals) = match db.find_player(user).await? {
            Some(player) => (db.profile(venue.server, player).await?, db.totals(venue.server, player).await?),
            None => Default::default(),
        };
        let sum = |wanted| {
            totals.iter().filter(|(board, _)| (board == FINDITOUT) == wanted).map(|(_, points)| points).sum()
        };
        let days = profile.days(self.today(&mut db, venue).await?);
        Ok(Career { profile, days, finditout: sum(true), magicword: sum(false) })
    }

    async fn today(&self, db: &mut Db, venue: Venue) -> Result<Date> {
        Ok(self.clock.now().to_zoned_datetime(time_zone(db, venue).await?).date())
    }
}
