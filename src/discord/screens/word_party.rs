//! A party of MagicWord, outside its rounds.

use serenity::all::ButtonStyle;

use super::contest::{closes, play, podium, ranking};
use crate::discord::delivery::markup::mention;
use crate::discord::message::{Screen, button, primary};
use crate::discord::verbs::{ButtonVerb, ContestVerb};
use crate::locale::{Locale, say};
use crate::magicword::contest::{PARTY_ROUNDS, Status};
use crate::play::magicword::WordPartyView;
use crate::wording::markup::escape;

pub fn party(
    &WordPartyView { id, ref contest, ref members, ref standings, is_own }: &WordPartyView,
    locale: Locale,
) -> Screen {
    let (title, until) = (escape(&contest.title), closes(contest));
    let again = primary(say!(locale, "button-again"), ContestVerb::NewParty.alone().with(&contest.lexicon));
    match contest.status {
        Status::Challenge { .. } => {
            let players = members.iter().map(|&user| mention(Some(user))).collect::<Vec<_>>().join(" ");
            let join = button(say!(locale, "button-join"), ContestVerb::JoinParty.on(id))
                .style(ButtonStyle::Success);
            let start = primary(say!(locale, "button-start"), ContestVerb::StartParty.on(id));
            Screen::of([
                if is_own {
                    say!(locale, "party-joined")
                } else {
                    say!(locale, "word-party-lobby", title = title)
                },
                say!(locale, "party-players", count = members.len(), players = players, until = until),
            ])
            .row((!is_own).then_some(join).into_iter().chain([start]))
        }
        Status::Open { .. } | Status::Closing { .. } => {
            let (round, is_open) = (contest.party_round + 1, matches!(contest.status, Status::Open { .. }));
            let state = say!(
                locale,
                "word-party-round",
                round = round,
                rounds = PARTY_ROUNDS,
                open = u8::from(is_open),
                until = until
            );
            // A round must not take the place of a private screen that is kept up to date.
            let play = play(id, locale).custom_id(ContestVerb::Enter.on(id).with("next"));
            Screen::of([ranking(standings), state]).row([play.disabled(!is_open)])
        }
        Status::Over if let Some(winner) = standings.first() => {
            let title = say!(locale, "party-won", winners = mention(Some(winner.player.user)), count = 1);
            let screen = Screen {
                figure: podium(standings),
                is_under_figure: is_own,
                ..Screen::of([title, ranking(standings)])
            };
            screen.row([again, button(say!(locale, "button-my-words"), ContestVerb::Rank.on(id))])
        }
        Status::Over | Status::Declined | Status::Unanswered => {
            Screen::new(say!(locale, "party-expired")).row([again])
        }
    }
}
