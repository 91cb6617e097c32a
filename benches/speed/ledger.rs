use jiff::ToSpan;
use tilesleuth::internal::progress::{FINDITOUT, News, Period};
use tilesleuth::internal::render::{Figure, ProfilePicture};
use tilesleuth::internal::store::ledger::{self, Cause, Leaderboard};
use tilesleuth::internal::store::{Id, UserId};

use crate::{VENUE, add_player, caller, database_url, millis, open};

const ROWS_EACH: u64 = 20;

/// All rows are on one leaderboard of one server, which is the hardest case.
pub async fn run(rows: u64) {
    let folder = tempfile::tempdir().unwrap();
    let (play, now) = (open(&database_url(&folder)).await, jiff::Timestamp::now());
    let (today, leaderboard) = (
        now.to_zoned_datetime(jiff::tz::TimeZone::UTC).date(),
        Leaderboard { scope: VENUE.scope, name: FINDITOUT },
    );
    for user in 1..=rows / ROWS_EACH {
        let player = add_player(&play, user).await.id;
        let mut db = play.store.write().await.unwrap();
        for game in 0..ROWS_EACH {
            let (cause, news) = (
                Cause { player, subject: Id(game), part: 0 },
                News { points: rand::random_range(0..200), ..News::default() },
            );
            ledger::award(&mut db, cause, leaderboard, &news, today - (game as i64 * 3).days(), now)
                .await
                .unwrap();
        }
        db.commit().await.unwrap();
    }
    for period in [Period::Week, Period::Month, Period::All] {
        let time = millis(async |user| {
            _ = play.progress.leaderboard(caller(user), None, period).await.unwrap().own.unwrap()
        })
        .await;
        println!("leaderboard, {period:?}: {time:.1} ms");
    }
    let profile = async |user| {
        let points = play.progress.profile(VENUE, UserId(user)).await.unwrap().finditout;
        let (figures, achievements) =
            (vec![("FindItOut".into(), points); 6], vec!["10 games played".into(); 6]);
        Figure::Profile(ProfilePicture {
            name: format!("Player {user}"),
            level: ("Level".into(), 3),
            progress: (1, 2),
            figures,
            achievements,
        })
        .png();
    };
    println!("profile, with its picture: {:.1} ms", millis(profile).await);
}
