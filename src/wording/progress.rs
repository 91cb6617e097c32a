//! What a game has earned its player.

use super::markup::{MARKUP, lines, when};
use crate::locale::{Locale, say};
use crate::progress::{Achievement, News, levels};

/// What an end screen announces.
pub fn news(news: &[News], locale: Locale) -> String {
    let Some(last) = news.last() else { return String::new() };
    let (points, multiplier) = (news.iter().map(|news| news.points).sum::<i64>(), news[0].multiplier);
    let parts = [
        match last.solo_experience {
            Some(experience) => say!(locale, "news-experience", experience = experience),
            None => say!(locale, "news-points", signed = format!("{points:+}"), points = points.abs()),
        },
        when(multiplier > 1, say!(locale, "news-streak", multiplier = multiplier)),
        say!(locale, "news-level", level = last.level, missing = last.missing),
        when(last.days > 1, say!(locale, "news-days", days = last.days)),
    ];
    let earned: Vec<_> = news.iter().flat_map(|news| news.achievements.clone()).collect();
    let achievements = Achievement::best(&earned)
        .map(|achievement| format!("🏅 **{}**", locale.explain("achievement", &achievement, MARKUP)));
    let unlocks = earned.iter().filter_map(|achievement| match *achievement {
        Achievement::Level { count: level @ ..=levels::ALL_OPEN } => {
            Some(say!(locale, "news-unlocked", what = say!(locale, "unlocks", level = level)))
        }
        _ => None,
    });
    let summary = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    lines([summary, achievements.collect::<Vec<_>>().join(" ")].into_iter().chain(unlocks))
}
