//! Massive rounds and the daily grid, outside their rounds.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::delivery::markup::{mention, relative, role_mention};
use crate::discord::message::{Screen, button};
use crate::discord::verbs::{ButtonVerb, ContestVerb, LessonVerb};
use crate::locale::{Locale, say};
use crate::magicword::class::ClassWord;
use crate::magicword::contest::{Contest, ScoredWord, Status};
use crate::play::magicword::{Lobby, MassiveView, OwnResult};
use crate::render::{Figure, Histogram};
use crate::store::standings::Standing;
use crate::store::{Id, UserId};
use crate::wording::markup::escape;
use crate::wording::markup::{fit, when};
use crate::wording::rounds::percentile;

const MISSED_WORDS: usize = 10;

pub fn lobby(Lobby { subject, contest, rounds, started }: &Lobby, locale: Locale) -> Screen {
    let format = if contest.world { "world" } else { contest.format.into() };
    let text = say!(
        locale,
        "lobby",
        format = format,
        title = escape(&contest.title),
        rounds = rounds,
        started = started,
        until = closes(contest)
    );
    Screen { subject: Some(*subject), ..Screen::new(text) }.row(
        [play(subject.id, locale)]
            .into_iter()
            .chain(contest.yesterday.map(|daily| yesterday(Id(daily), locale))),
    )
}

/// Opens the words of a daily grid that has closed.
pub fn yesterday(daily: Id, locale: Locale) -> CreateButton {
    button(say!(locale, "button-yesterday"), LessonVerb::Page.on(daily))
}

pub fn massive(view: &MassiveView, locale: Locale) -> Screen {
    let (id, contest, title) = (view.id, &view.contest, escape(&view.contest.title));
    let rank = button(say!(locale, "button-rank"), ContestVerb::Rank.on(id));
    let count = say!(locale, "massive-players", players = view.players, more = view.players - view.top.len());
    let Some(summary) = &view.summary else {
        let open = matches!(contest.status, Status::Open { .. });
        let lines = [
            contest.role.map(role_mention).unwrap_or_default(),
            say!(
                locale,
                "massive-open",
                title = title,
                rounds = view.rounds,
                mode = <&str>::from(contest.mode),
                open = u8::from(open),
                until = closes(contest)
            ),
            ranking(&view.top),
            count,
        ];
        return Screen { role: contest.role, ..Screen::of(lines) }
            .row([play(id, locale).disabled(!open), rank]);
    };
    let words = |id: &str, words: &[ScoredWord]| {
        let listed = fit(
            words.iter().map(|ScoredWord { form, points }| format!("{}\u{a0}{points}", escape(form))),
            " · ",
            250,
        );
        if words.is_empty() { String::new() } else { say!(locale, id, words = listed) }
    };
    let class = |id: &str, nobody: bool| {
        let own = summary.missed.iter().filter(|word| (word.found == 0) == nobody).take(MISSED_WORDS);
        let item =
            |word: &ClassWord| escape(&word.form) + &when(!nobody, format!("\u{a0}{}%", word.percent()));
        let listed = fit(own.map(item), " · ", 250);
        when(!listed.is_empty(), say!(locale, id, words = listed.as_str()))
    };
    let screen = Screen::of([
        say!(locale, "massive-over", title = title),
        ranking(&view.top),
        count,
        words("massive-best", &summary.best),
        words("massive-unfound", &summary.unfound),
        class("massive-unfound", true),
        class("massive-hardest", false),
        if summary.season.is_empty() {
            String::new()
        } else {
            say!(locale, "massive-season", lines = ranking(&summary.season))
        },
    ]);
    Screen { figure: podium(&view.top), ..screen }.row([rank])
}

pub(super) fn podium(standings: &[Standing]) -> Option<Figure> {
    let steps = standings.iter().take(3).map(|standing| (standing.name.clone(), standing.tally.score));
    (!standings.is_empty()).then(|| Figure::Podium(steps.collect()))
}

pub fn own_result(result: &OwnResult, locale: Locale) -> Screen {
    let lines = [
        say!(
            locale,
            "rank",
            title = escape(&result.contest.title),
            rank = result.rank.unwrap_or(0),
            players = result.players,
            score = result.score
        ),
        result.spread.as_ref().map(|spread| percentile(spread, locale)).unwrap_or_default(),
        result
            .season
            .map(|season| say!(locale, "rank-season", rank = season.rank, score = season.points))
            .unwrap_or_default(),
    ];
    let lesson = |(round, &attempt): (usize, &Id)| {
        button(say!(locale, "button-lesson-round", round = round), LessonVerb::Page.on(attempt))
    };
    let buttons: Vec<_> = (1..).zip(&result.attempts).take(25).map(lesson).collect();
    buttons.chunks(5).fold(Screen::of(lines), |screen, row| screen.row(row.to_vec()))
}

/// A result for the channel. It holds no letter and no word.
pub fn share(result: &OwnResult, user: UserId, locale: Locale) -> Screen {
    let title = escape(&result.contest.title);
    let text = say!(
        locale,
        "share",
        player = mention(Some(user)),
        title = title,
        score = result.score,
        words = result.words,
        rank = result.rank.unwrap_or(0),
        players = result.players
    );
    let screen = Screen::new(text).row([play(result.id, locale)]);
    let Some(spread) = &result.spread else { return screen };
    screen.figure(Figure::Histogram(Histogram {
        title: result.contest.title.clone(),
        score: result.score,
        caption: say!(
            locale,
            "world-caption",
            percent = spread.percentile,
            others = spread.players.saturating_sub(1)
        ),
        bars: spread.bars.into(),
        own_bar: spread.own_bar,
    }))
}

pub(super) fn ranking(standings: &[Standing]) -> String {
    let line = |(index, standing): (usize, &Standing)| {
        let place =
            ["🥇", "🥈", "🥉"].get(index).map_or_else(|| format!("`{:2}`", index + 1), ToString::to_string);
        format!("{place} {} **{}**", mention(Some(standing.player.user)), standing.tally.score)
    };
    standings.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

pub(super) fn play(id: Id, locale: Locale) -> CreateButton {
    button(say!(locale, "button-play"), ContestVerb::Enter.on(id)).style(ButtonStyle::Success)
}

pub(super) fn closes(contest: &Contest) -> String {
    contest.deadline().map(relative).unwrap_or_default()
}
