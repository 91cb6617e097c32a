//! Points, levels and standings.

use strum::VariantArray;

use crate::discord::delivery::markup::{DISCORD, mention};
use crate::discord::message::{Screen, button, primary};
use crate::discord::verbs::{AttemptVerb, ButtonVerb, GameVerb, ProgressVerb};
use crate::locale::{Locale, say};
use crate::play::progress::{LeaderboardView, ProfileView, PublicProfile};
use crate::progress::{Achievement, Period, levels};
use crate::render::{Figure, ProfilePicture};
use crate::store::UserId;
use crate::store::ledger::{Leader, Placing};
use crate::wording::markup::escape;
use crate::wording::markup::{fit, when};

/// `usual` is the lexicon that FindItOut's page leads to.
pub fn leaderboard(view: &LeaderboardView, reader: UserId, usual: &str, locale: Locale) -> Screen {
    let (period, lexicon) = (<&str>::from(view.period), view.lexicon.as_deref());
    let game = escape(&game_name(lexicon));
    let line = |&Leader { user, points }: &Leader| {
        let rank = 1 + view.leaders.iter().filter(|other| other.points > points).count();
        let place =
            ["🥇", "🥈", "🥉"].get(rank - 1).map_or_else(|| format!("`{rank}.`"), ToString::to_string);
        format!("{place} {} **{points}**{}", mention(Some(user)), if user == reader { " ◀" } else { "" })
    };
    let own = match view.own {
        _ if !view.is_in_server => say!(locale, "leaderboard-away"),
        Some(Placing { rank, points }) => say!(locale, "leaderboard-own", rank = rank, points = points),
        None => say!(locale, "leaderboard-absent"),
    };
    let title = format!("### 🏆 {game} · {}", say!(locale, format!("choice-{period}")));
    let page = |period: &str, lexicon: &str| {
        ProgressVerb::SwitchLeaderboard.alone().with(format!("{period}:{lexicon}"))
    };
    let tab = |&other: &Period| {
        let name = <&str>::from(other);
        button(say!(locale, format!("choice-{name}")), page(name, lexicon.unwrap_or_default()))
            .disabled(other == view.period)
    };
    let next = match lexicon {
        Some(name) => [
            primary(say!(locale, "button-try-magicword"), AttemptVerb::Rush.alone().with(name)),
            button("FindItOut", page(period, "")),
        ],
        None => [
            primary(say!(locale, "button-try-finditout"), GameVerb::Challenge.alone()),
            button("MagicWord", page(period, usual)),
        ],
    };
    let others = || {
        view.others
            .iter()
            .map(|(lexicon, points)| (format!("{}: {points}", game_name(lexicon.as_deref())), lexicon))
    };
    let also = say!(
        locale,
        "leaderboard-others",
        boards = fit(others().map(|(label, _)| escape(&label)), " · ", 200)
    );
    let option = |(label, lexicon): (String, &Option<String>)| {
        (label, format!("all:{}", lexicon.as_deref().unwrap_or_default()))
    };
    Screen::of(
        [title]
            .into_iter()
            .chain(view.leaders.iter().map(line))
            .chain([own, when(!view.others.is_empty(), also)]),
    )
    .row(Period::VARIANTS.iter().map(tab))
    .row(next)
    .select(
        &say!(locale, "select-leaderboard"),
        ProgressVerb::SwitchLeaderboard.alone(),
        others().map(option),
    )
}

fn game_name(lexicon: Option<&str>) -> String {
    lexicon.map_or_else(|| "FindItOut".to_owned(), |name| format!("MagicWord ({name})"))
}

pub fn profile(name: &str, view: &ProfileView, locale: Locale) -> Screen {
    let (profile, level) = (&view.profile, view.profile.level());
    let (floor, ceiling) = (levels::threshold(level), levels::threshold(level + 1));
    let mut earned = profile.achievements();
    earned.retain(|achievement| !matches!(achievement, Achievement::Level { .. }));
    let picture = ProfilePicture {
        name: name.to_owned(),
        level: (say!(locale, "profile-level"), level),
        progress: (profile.experience - floor, ceiling - floor),
        figures: vec![
            ("FindItOut".to_owned(), view.finditout),
            (say!(locale, "profile-wins"), profile.wins.into()),
            (say!(locale, "profile-days"), view.days.into()),
            ("MagicWord".to_owned(), view.magicword),
            (say!(locale, "profile-rounds"), profile.rounds.into()),
            (say!(locale, "profile-combo"), profile.best_combo.into()),
        ],
        achievements: Achievement::best(&earned)
            .map(|achievement| locale.explain("achievement", &achievement, DISCORD))
            .collect(),
    };
    let lines = [
        say!(
            locale,
            "profile",
            name = escape(name),
            level = level,
            finditout = view.finditout,
            magicword = view.magicword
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
    let rush = primary(say!(locale, "button-try-magicword"), AttemptVerb::Rush.alone());
    let challenge = primary(say!(locale, "button-try-finditout"), GameVerb::Challenge.alone());
    Screen::of(lines).figure(Figure::Profile(picture)).row([rush, challenge])
}

pub fn public_profile(
    user: UserId,
    &PublicProfile { level, finditout, magicword }: &PublicProfile,
    locale: Locale,
) -> Screen {
    let name = mention(Some(user));
    Screen::new(say!(
        locale,
        "profile",
        name = name,
        level = level,
        finditout = finditout,
        magicword = magicword
    ))
}

pub fn own_profile(name: &str, view: &ProfileView, locale: Locale) -> Screen {
    profile(name, view, locale).row([
        button(say!(locale, "button-share"), ProgressVerb::ShareProfile.alone()),
        button(say!(locale, "button-leaderboard"), ProgressVerb::Leaderboard.alone().with("week:")),
    ])
}
