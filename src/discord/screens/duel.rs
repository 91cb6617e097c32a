//! A duel, outside its rounds.

use serenity::all::{ButtonStyle, CreateButton};

use super::contest::{closes, play};
use super::{strangers, studies};
use crate::discord::delivery::markup::{mention, relative};
use crate::discord::message::{Screen, button, primary};
use crate::discord::verbs::{AttemptVerb, ButtonVerb, ContestVerb};
use crate::locale::{Locale, say};
use crate::magicword::contest::Status;
use crate::magicword::mode::Mode;
use crate::play::magicword::DuelView;
use crate::wording::markup::escape;
use crate::wording::{duels, players};

pub fn duel(duel: &DuelView, locale: Locale) -> Screen {
    let (id, [host, guest], title) =
        (duel.id, [0, 1].map(|seat| name(duel, seat, locale)), escape(&duel.contest.title));
    let names = [host.clone(), guest.clone()];
    let (versus, rounds) = (duels::versus(duel, &names, locale), duels::rounds(duel, &names, locale));
    let block = duel
        .contest
        .aliases
        .filter(|_| duel.contest.recorded.is_none())
        .map(|_| strangers::offer_block(id, locale));
    match duel.contest.status {
        Status::Challenge { until } if let Some(next) = duel.next_in_study => {
            studies::waiting(next, until, duel.contest.has_waited, ContestVerb::DeclineDuel.on(id), locale)
        }
        Status::Challenge { until } if duel.contest.aliases.is_some() => strangers::waiting(
            until,
            instead_of_waiting(duel, locale),
            ContestVerb::DeclineDuel.on(id),
            locale,
        ),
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
            // A round must not take the place of a private screen that is kept up to date.
            let play = play(id, locale).custom_id(ContestVerb::Enter.on(id).with("next"));
            Screen::of([versus, rounds, say!(locale, "duel-open", until = closes(&duel.contest))])
                .row([play].into_iter().chain(block))
        }
        Status::Over => Screen::of([format!("### {}", duels::verdict(duel, &names, locale)), versus, rounds])
            .row(afterwards(duel, locale).into_iter().chain(block)),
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
            verdict = duels::verdict(duel, &[0, 1].map(|seat| name(duel, seat, locale)), locale)
        );
        return Screen { pings, ..Screen::new(text) }.row(afterwards(duel, locale));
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

/// A player who has erased their data is someone.
fn name(duel: &DuelView, seat: usize, locale: Locale) -> String {
    let alias = duel.contest.aliases.map(|aliases| aliases[seat]);
    duel.users[seat].map_or_else(|| players::stranger_or_someone(alias, locale), |user| mention(Some(user)))
}

fn instead_of_waiting(duel: &DuelView, locale: Locale) -> Option<(String, CreateButton)> {
    duel.contest.has_waited.then(|| {
        if duel.has_recording {
            let play = primary(say!(locale, "button-recording"), ContestVerb::PlayRecording.on(duel.id));
            (say!(locale, "stranger-offer-recording"), play)
        } else {
            let rush = primary(
                say!(locale, "button-try-magicword"),
                AttemptVerb::Rush.alone().with(&duel.contest.lexicon),
            );
            (say!(locale, "stranger-offer-rush"), rush)
        }
    })
}

fn afterwards(duel: &DuelView, locale: Locale) -> [CreateButton; 2] {
    let again = match duel.contest.aliases {
        _ if let Some(next) = duel.next_in_study => studies::next(next, locale),
        Some(_) => primary(
            say!(locale, "button-again"),
            ContestVerb::DuelAnywhere.alone().with(&duel.contest.lexicon),
        ),
        None => primary(say!(locale, "button-rematch"), ContestVerb::Rematch.on(duel.id)),
    };
    [again, button(say!(locale, "button-my-words"), ContestVerb::Rank.on(duel.id))]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magicword::contest::{Contest, Format, Tally};
    use crate::store::Id;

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
                has_recording: false,
                next_in_study: None,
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
