//! Duels, massive rounds and the daily grid, outside their rounds.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::delivery::markup::{escape, mention, relative, role_mention};
use crate::discord::message::{Screen, button, fit, primary, when};
use crate::discord::verbs::{ButtonVerb, ContestVerb, LessonVerb};
use crate::locale::{Locale, say};
use crate::magicword::class::ClassWord;
use crate::magicword::contest::{Comparison, Contest, ScoredWord, Status, duel_winner};
use crate::magicword::mode::Mode;
use crate::play::magicword::{DuelView, Lobby, MassiveView, OwnResult};
use crate::render::Figure;
use crate::store::standings::Standing;
use crate::store::{Id, UserId};

const MISSED_WORDS: usize = 10;

pub fn lobby(Lobby { id, contest, rounds, started }: &Lobby, locale: Locale) -> Screen {
    let format = <&str>::from(contest.format);
    Screen::new(say!(
        locale,
        "lobby",
        format = format,
        title = escape(&contest.title),
        rounds = rounds,
        started = started,
        until = closes(contest)
    ))
    .row([play(*id, locale)].into_iter().chain(contest.yesterday.map(|daily| yesterday(Id(daily), locale))))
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
    let podium: Vec<_> =
        view.top.iter().take(3).map(|standing| (standing.name.clone(), standing.tally.score)).collect();
    if podium.is_empty() { screen } else { screen.figure(Figure::Podium(podium)) }.row([rank])
}

pub fn duel(duel: &DuelView, locale: Locale) -> Screen {
    let (id, [host, guest], title) =
        (duel.id, [0, 1].map(|seat| name(duel, seat, locale)), escape(&duel.contest.title));
    let score = |score: Option<u32>| score.map_or_else(|| "…".to_owned(), |score| format!("**{score}**"));
    let round = |(index, &[first, second]): (usize, &[Option<u32>; 2])| {
        let line =
            say!(locale, "duel-round", round = index + 1, first = score(first), second = score(second));
        let Some(Comparison { unshared, shared }) =
            duel.comparisons.get(index).filter(|_| first.or(second).is_some())
        else {
            return line;
        };
        let [mine, theirs] = unshared.each_ref().map(|words| {
            if words.is_empty() {
                "–".to_owned()
            } else {
                fit(words.iter().map(|word| escape(word)), ", ", 170)
            }
        });
        format!(
            "{line}\n{}",
            say!(
                locale,
                "duel-comparison",
                shared = shared,
                host = host.as_str(),
                mine = mine,
                guest = guest.as_str(),
                theirs = theirs
            )
        )
    };
    let rounds = duel.scores.iter().enumerate().map(round).collect::<Vec<_>>().join("\n");
    let versus = say!(
        locale,
        "duel-versus",
        title = title.as_str(),
        host = host.as_str(),
        guest = guest.as_str(),
        first = duel.tallies[0].score,
        second = duel.tallies[1].score
    );
    match duel.contest.status {
        Status::Challenge { until } => {
            let (named, mode) = (u8::from(duel.users[1].is_some()), <&str>::from(duel.contest.mode));
            let text = say!(
                locale,
                "duel-challenge",
                title = title,
                host = host,
                guest = guest,
                named = named,
                mode = mode,
                planned = duel.scores.len(),
                until = relative(until)
            );
            let accept = |label, mode: Mode| {
                button(label, ContestVerb::AcceptDuel.on(id).with(<&str>::from(mode)))
                    .style(ButtonStyle::Success)
            };
            let mut buttons = vec![accept(say!(locale, "button-accept"), Mode::Rush)];
            buttons.extend(
                (duel.scores.len() < 2).then(|| accept(say!(locale, "button-accept-conquer"), Mode::Conquer)),
            );
            buttons.push(button(
                if named == 1 { say!(locale, "button-decline") } else { say!(locale, "button-cancel") },
                ContestVerb::DeclineDuel.on(id),
            ));
            let pings = duel.users[1].filter(|_| !duel.contest.quiet).into_iter().collect();
            Screen { pings, ..Screen::new(text) }.row(buttons)
        }
        Status::Open { .. } | Status::Closing { .. } => {
            Screen::of([versus, rounds, say!(locale, "duel-open", until = closes(&duel.contest))])
                .row([play(id, locale)])
        }
        Status::Over => Screen::of([versus, verdict(duel, locale), rounds]).row(afterwards(id, locale)),
        status => Screen::new(say!(locale, "duel-off", host = host, status = <&str>::from(status))),
    }
}

/// Mentions a player when they owe a round, or when the duel ends without them.
pub fn nudge(duel: &DuelView, seat: usize, locale: Locale) -> Screen {
    let id = duel.id;
    let (player, opponent, pings) =
        (name(duel, seat, locale), name(duel, 1 - seat, locale), duel.users[seat].into_iter().collect());
    if duel.contest.status == Status::Over {
        let text = say!(
            locale,
            "duel-call-over",
            player = player,
            opponent = opponent,
            mine = duel.tallies[seat].score,
            theirs = duel.tallies[1 - seat].score,
            verdict = verdict(duel, locale)
        );
        return Screen { pings, ..Screen::new(text) }.row(afterwards(id, locale));
    }
    let text = say!(
        locale,
        "duel-call",
        player = player,
        opponent = opponent,
        round = duel.tallies[seat].started + 1,
        until = closes(&duel.contest)
    );
    Screen { pings, ..Screen::new(text) }.row([play(id, locale)])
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
    Screen::new(text).row([play(result.id, locale)])
}

/// A player who has erased their data is someone.
fn name(duel: &DuelView, seat: usize, locale: Locale) -> String {
    duel.users[seat].map_or_else(|| say!(locale, "someone"), |user| mention(Some(user)))
}

fn verdict(duel: &DuelView, locale: Locale) -> String {
    if !duel.ranked {
        say!(locale, "duel-unranked")
    } else if let Some((winner, forfeit)) = duel_winner(duel.tallies, duel.scores.len()) {
        say!(locale, "duel-won", winner = name(duel, winner, locale), forfeit = u8::from(forfeit))
    } else {
        say!(locale, "duel-drawn")
    }
}

fn afterwards(id: Id, locale: Locale) -> [CreateButton; 2] {
    [
        primary(say!(locale, "button-rematch"), ContestVerb::Rematch.on(id)),
        button(say!(locale, "button-my-words"), ContestVerb::Rank.on(id)),
    ]
}

fn ranking(standings: &[Standing]) -> String {
    let line = |(index, standing): (usize, &Standing)| {
        let place =
            ["🥇", "🥈", "🥉"].get(index).map_or_else(|| format!("`{:2}`", index + 1), ToString::to_string);
        format!("{place} {} **{}**", mention(Some(standing.player.user)), standing.tally.score)
    };
    standings.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

fn play(id: Id, locale: Locale) -> CreateButton {
    button(say!(locale, "button-play"), ContestVerb::Enter.on(id)).style(ButtonStyle::Success)
}

fn closes(contest: &Contest) -> String {
    contest.deadline().map(relative).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magicword::contest::{Format, Tally};

    #[test]
    fn a_challenge_says_who_picks_each_round() {
        let challenge = |grids, language| {
            let status = Status::Challenge { until: jiff::Timestamp::UNIX_EPOCH };
            let posted = DuelView {
                id: Id(1),
                seat: None,
                contest: Contest {
                    mode: Mode::Conquer,
                    ..Contest::new(Format::Duel, status, "en", "English")
                },
                users: [None; 2],
                tallies: [Tally::default(); 2],
                ranked: true,
                scores: vec![[None; 2]; grids],
                comparisons: Vec::new(),
            };
            duel(&posted, Locale::new(language)).text
        };
        for (language, [open, two, three]) in [
            ("en", ["Round 1 is conquer; accepting picks round 2", "chance picks round 3", "3 rounds"]),
            ("fr", ["Manche 1 en conquer", "le hasard choisit la 3", "3 manches"]),
            ("es", ["La ronda 1 es conquer", "el azar elige la 3", "3 rondas"]),
        ] {
            // A challenge has no grids yet, unless a set brings them.
            for (grids, plan) in [open, open, two, three].into_iter().enumerate() {
                let text = challenge(grids, language);
                assert!(text.contains(plan), "{grids} grids: {text}");
            }
        }
    }
}
