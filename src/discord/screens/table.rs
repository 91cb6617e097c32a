//! FindItOut as the channel sees it.

use serenity::all::ButtonStyle;

use super::ending::ending;
use crate::discord::delivery::markup::{mention, relative};
use crate::discord::message::{Screen, button, primary};
use crate::discord::verbs::{ButtonVerb, GameVerb};
use crate::finditout::game::Side;
use crate::finditout::view::{Status, Table, Task};
use crate::locale::{Locale, say};
use crate::play::finditout::{BoardView, TableView};
use crate::store::UserId;
use crate::wording::markup::escape;
use crate::wording::players;
use crate::wording::questions::history;

pub type Users = [Option<UserId>; 2];

pub fn table(&TableView { id, users, ref table }: &TableView, locale: Locale) -> Screen {
    let [host, guest] = names(users, table, locale);
    match &table.status {
        Status::Challenge { until, quiet, .. } => {
            let (rules, named) = (table.rules, u8::from(users[Side::Guest].is_some()));
            let lines = [
                say!(locale, "challenge", host = host, guest = guest, named = named),
                say!(
                    locale,
                    "challenge-terms",
                    cards = rules.cards,
                    deck = escape(&table.deck),
                    difficulty = rules.difficulty,
                    pace = <&str>::from(rules.pace),
                    until = relative(*until)
                ),
            ];
            let screen = Screen {
                pings: users[Side::Guest].filter(|_| !quiet).into_iter().collect(),
                ..Screen::of(lines)
            };
            let solo = (named == 0).then(|| button(say!(locale, "button-solo"), GameVerb::Solo.alone()));
            screen.row(
                [
                    button(say!(locale, "button-accept"), GameVerb::Accept.on(id))
                        .style(ButtonStyle::Success),
                    button(
                        if named == 1 {
                            say!(locale, "button-decline")
                        } else {
                            say!(locale, "button-cancel")
                        },
                        GameVerb::Decline.on(id),
                    ),
                ]
                .into_iter()
                .chain(solo),
            )
        }
        Status::Playing { left } => {
            let lines = [
                say!(
                    locale,
                    "table-playing",
                    host = host,
                    guest = guest,
                    host_left = left[0],
                    guest_left = left[1]
                ),
                history(table, (3, 1000), &|side| mention(users[side]), locale),
                say!(locale, "table-turn", turn = table.turn, asker = mention(users[table.asker])),
            ];
            Screen::of(lines).row([primary(say!(locale, "button-board"), GameVerb::Board.on(id))])
        }
        Status::Over { .. } => ending(id, users, table, None, locale),
    }
}

pub fn nudge(&BoardView { id, users, ref board, .. }: &BoardView, locale: Locale) -> Screen {
    let [player, opponent] =
        [board.side, board.side.other()].map(|side| name(users, &board.table, side, locale));
    let text = match board.deadline.map(relative) {
        Some(deadline) if board.task == Task::Bonus => {
            say!(locale, "nudge-bonus", player = player, deadline = deadline)
        }
        Some(deadline) => {
            say!(locale, "nudge-move", player = player, opponent = opponent, deadline = deadline)
        }
        None => say!(locale, "nudge-start", player = player, opponent = opponent),
    };
    Screen { pings: users[board.side].into_iter().collect(), ..Screen::new(text) }
        .row([primary(say!(locale, "button-board"), GameVerb::Board.on(id))])
}

pub fn name(users: Users, table: &Table, side: Side, locale: Locale) -> String {
    users[side].map_or_else(|| players::unnamed(table, side, locale), |user| mention(Some(user)))
}

pub fn names(users: Users, table: &Table, locale: Locale) -> [String; 2] {
    Side::BOTH.map(|side| name(users, table, side, locale))
}
