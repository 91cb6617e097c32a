//! Points, levels and standings.

use strum::VariantArray;

use crate::discord::custom_id::Verb;
use crate::discord::message::{DISCORD, Screen, button, escape, mention, primary, when};
use crate::locale::{Locale, say};
use crate::play::progress::{Career, Ranking};
use crate::progress::{Achievement, News, Period, levels};
use crate::render::{Figure, Poster};
use crate::store::UserId;

/// What an end screen announces.
pub fn news(news: &[News], locale: Locale) -> String {
    let Some(last) = news.last() else { return String::new() };
    let (points, multiplier) = (news.iter().map(|news| news.points).sum::<i64>(), news[0].multiplier);
    let parts = [
        say!(locale, "news-points", signed = format!("{points:+}"), points = points.abs()),
        when(multiplier > 1, say!(locale, "news-streak", multiplier = multiplier)),
        say!(locale, "news-level", level = last.level, missing = last.missing),
        when(last.days > 1, say!(locale, "news-days", days = last.days)),
    ];
    let earned: Vec<_> = news.iter().flat_map(|news| news.achievements.clone()).collect();
    let medals = Achievement::best(&earned)
        .map(|medal| format!("🏅 **{}**", locale.explain("achievement", &medal, DISCORD)));
    let unlocks = earned.iter().filter_map(|medal| match *medal {
        Achievement::Level { count: level @ ..=levels::ALL_OPEN } => {
            Some(say!(locale, "news-unlocked", what = say!(locale, "unlocks", level = level)))
        }
        _ => None,
    });
    let summary = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    Screen::of([summary, medals.collect::<Vec<_>>().join(" ")].into_iter().chain(unlocks)).text
}

/// `usual` is the lexicon that FindItOut's page leads to.
pub fn leaderboard(ranking: &Ranking, reader: UserId, usual: &str, locale: Locale) -> Screen {
    let (period, lexicon) = (<&str>::from(ranking.period), ranking.lexicon.as_deref());
    let game = lexicon.map_or_else(|| "FindItOut".to_owned(), |name| format!("MagicWord ({})", escape(name)));
    let line = |&(user, points): &(UserId, i64)| {
        let rank = 1 + ranking.leaders.iter().filter(|(_, other)| *other > points).count();
        let place =
            ["🥇", "🥈", "🥉"].get(rank - 1).map_or_else(|| format!("`{rank}.`"), ToString::to_string);
        format!("{place} {} **{points}**{}", mention(Some(user)), if user == reader { " ◀" } else { "" })
    };
    let own = match ranking.own {
        Some((rank, points)) => say!(locale, "leaderboard-own", rank = rank, points = points),
        None => say!(locale, "leaderboard-absent"),
    };
    let title = format!("### 🏆 {game} · {}", say!(locale, format!("choice-{period}")));
    let page = |period: &str, lexicon: &str| Verb::Standings.alone().with(format!("{period}:{lexicon}"));
    let tab = |&other: &Period| {
        let name = <&str>::from(other);
        button(say!(locale, format!("choice-{name}")), page(name, lexicon.unwrap_or_default()))
            .disabled(other == ranking.period)
    };
    let onward = match lexicon {
        Some(name) => [
            primary(say!(locale, "button-try-magicword"), Verb::Rush.alone().with(name)),
            button("FindItOut", page(period, "")),
        ],
        None => [
            primary(say!(locale, "button-try-finditout"), Verb::Challenge.alone()),
            button("MagicWord", page(period, usual)),
        ],
    };
    Screen::of([title].into_iter().chain(ranking.leaders.iter().map(line)).chain([own]))
        .row(Period::VARIANTS.iter().map(tab))
        .row(onward)
}

pub fn profile(name: &str, career: &Career, locale: Locale) -> Screen {
    let (profile, level) = (&career.profile, career.profile.level());
    let (floor, ceiling) = (levels::threshold(level), levels::threshold(level + 1));
    let mut earned = profile.achievements();
    earned.retain(|medal| !matches!(medal, Achievement::Level { .. }));
    let poster = Poster {
        name: name.to_owned(),
        level: (say!(locale, "poster-level"), level),
        progress: (profile.experience - floor, ceiling - floor),
        figures: vec![
            ("FindItOut".to_owned(), career.finditout),
            (say!(locale, "poster-wins"), profile.wins.into()),
            (say!(locale, "poster-days"), career.days.into()),
            ("MagicWord".to_owned(), career.magicword),
            (say!(locale, "poster-rounds"), profile.rounds.into()),
            (say!(locale, "poster-combo"), profile.best_combo.into()),
        ],
        medals: Achievement::best(&earned)
            .map(|medal| locale.explain("achievement", &medal, DISCORD))
            .collect(),
    };
    let lines = [
        say!(
            locale,
            "profile",
            name = escape(name),
            level = level,
            finditout = career.finditout,
            magicword = career.magicword
        ),
        when(
            level < levels::ALL_OPEN,
            say!(
                locale,
                "profile-next",
                level = level + 1,
                what = say!(locale, "unlocks", level = level + 1)
            ),
        ),
    ];
    let rush = primary(say!(locale, "button-try-magicword"), Verb::Rush.alone());
    let challenge = primary(say!(locale, "button-try-finditout"), Verb::Challenge.alone());
    Screen::of(lines).figure(Figure::Poster(poster)).row([rush, challenge])
}

pub fn own_profile(name: &str, career: &Career, locale: Locale) -> Screen {
    profile(name, career, locale).row([
        button(say!(locale, "button-share"), Verb::ShareProfile.alone()),
        button(say!(locale, "button-leaderboard"), Verb::Leaderboard.alone().with("week:")),
    ])
}
