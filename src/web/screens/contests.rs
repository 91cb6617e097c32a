//! MagicWord's contests, outside their rounds.

use jiff::Timestamp;

use super::Reader;
use crate::locale::{Locale, say};
use crate::magicword::contest::{Contest, PARTY_ROUNDS, Status};
use crate::play::magicword::{DuelView, Lobby, WordPartyView};
use crate::web::protocol::{Action, Move, Screen};
use crate::web::text::Text;
use crate::wording::markup::{escape, when};
use crate::wording::{duels, players};

pub fn lobby(&Lobby { ref contest, rounds, started, .. }: &Lobby, reader: &Reader) -> Screen {
    let (locale, format) = (reader.locale, if contest.world { "world" } else { contest.format.into() });
    let state = match contest.status {
        Status::Open { .. } if reader.is_projector => say!(locale, "touch-join"),
        Status::Open { .. } if started < rounds => {
            let task = say!(locale, "touch-lobby", round = started + 1, rounds = rounds);
            format!("{task}\n{}", say!(locale, "touch-how"))
        }
        Status::Open { .. } => say!(locale, "touch-played"),
        Status::Closing { .. } => say!(locale, "touch-closing"),
        _ => say!(locale, "touch-closed"),
    };
    let action = match contest.status {
        Status::Open { .. } if started < rounds => Some(play(locale)),
        _ => (started > 0).then(|| Action::new(say!(locale, "button-my-words"), Move::Play)),
    };
    screen(
        contest,
        [say!(locale, "touch-contest", format = format, title = escape(&contest.title)), state],
        action,
    )
}

pub fn duel(duel: &DuelView, reader: &Reader) -> Screen {
    let (contest, locale) = (&duel.contest, reader.locale);
    let name = |seat: usize| match (duel.users[seat], contest.aliases) {
        (None, Some(aliases)) => players::stranger_or_someone(Some(aliases[seat]), locale),
        (user, _) => reader.name(user),
    };
    let names = [name(0), name(1)];
    let standing =
        || format!("{}\n{}", duels::versus(duel, &names, locale), duels::rounds(duel, &names, locale));
    match contest.status {
        Status::Challenge { .. } => {
            let instead = match duel.next_in_study {
                Some(_) => "button-look-again",
                None if duel.has_recording => "button-recording",
                None => "button-try-magicword",
            };
            waiting(contest.deadline(), contest.has_waited.then(|| say!(locale, instead)), locale)
        }
        Status::Open { .. } | Status::Closing { .. } => {
            let owes = duel.seat.is_some_and(|seat| duel.tallies[seat].finished < duel.scores.len());
            let task = if owes { say!(locale, "touch-how") } else { say!(locale, "touch-played") };
            screen(contest, [standing(), task], owes.then(|| play(locale)))
        }
        Status::Over => {
            let again = match contest.aliases {
                Some(_) => Some(say!(locale, "button-again")),
                None => reader.can_post.then(|| say!(locale, "button-rematch")),
            };
            let verdict = format!("### {}", duels::verdict(duel, &names, locale));
            screen(contest, [verdict, standing()], again.map(|label| Action::primary(label, Move::Again)))
        }
        status => {
            screen(contest, [say!(locale, "duel-off", host = name(0), status = <&str>::from(status))], None)
        }
    }
}

pub fn party(WordPartyView { contest, members, standings, .. }: &WordPartyView, reader: &Reader) -> Screen {
    let locale = reader.locale;
    let title = say!(locale, "touch-contest", format = "party", title = escape(&contest.title));
    let again = reader.can_post.then(|| Action::primary(say!(locale, "button-again"), Move::Again));
    match contest.status {
        Status::Challenge { .. } => {
            let names: Vec<_> = members.iter().map(|&user| reader.name(Some(user))).collect();
            let players = say!(locale, "touch-players", count = names.len(), players = names.join(", "));
            screen(contest, [title, players], Some(Action::primary(say!(locale, "button-start"), Move::Play)))
        }
        Status::Open { .. } => {
            let round = say!(locale, "touch-round", round = contest.party_round + 1, rounds = PARTY_ROUNDS);
            screen(
                contest,
                [title, round, when(!reader.is_projector, say!(locale, "touch-how"))],
                Some(play(locale)),
            )
        }
        Status::Closing { .. } => screen(contest, [title, say!(locale, "touch-closing")], None),
        Status::Over if let Some(winner) = standings.first() => {
            let winners = reader.name(Some(winner.player.user));
            screen(contest, [say!(locale, "party-won", winners = winners, count = 1)], again)
        }
        Status::Over | Status::Declined | Status::Unanswered => {
            screen(contest, [say!(locale, "party-expired")], again)
        }
    }
}

/// A challenge to either game. `instead` names what is offered once no stranger has come.
pub fn waiting(until: Option<Timestamp>, instead: Option<String>, locale: Locale) -> Screen {
    let instead = instead.map(|label| Action::primary(label, Move::Instead));
    Screen {
        deadline: until.map(Timestamp::as_millisecond),
        prompt: Text::new(&say!(locale, "touch-waiting")),
        actions: instead
            .into_iter()
            .chain([Action::new(say!(locale, "button-cancel"), Move::Cancel)])
            .collect(),
        ..Screen::default()
    }
}

fn screen(contest: &Contest, prompt: impl IntoIterator<Item = String>, action: Option<Action>) -> Screen {
    let deadline = contest.deadline().filter(|_| !matches!(contest.status, Status::Closing { .. }));
    Screen {
        deadline: deadline.map(Timestamp::as_millisecond),
        prompt: Text::of(prompt),
        actions: action.into_iter().collect(),
        ..Screen::default()
    }
}

fn play(locale: Locale) -> Action {
    Action::primary(say!(locale, "button-play"), Move::Play)
}
