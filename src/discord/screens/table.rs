//! FindItOut as the channel sees it.

use serenity::all::ButtonStyle;

use super::ending::ending;
use crate::discord::delivery::markup::{escape, mention, relative};
use crate::discord::message::{Screen, button, fit, primary};
use crate::discord::verbs::{ButtonVerb, GameVerb};
use crate::finditout::english;
use crate::finditout::game::{BOT, Side};
use crate::finditout::question::{Question, Reply};
use crate::finditout::view::{Exchange, Status, Table, Task};
use crate::locale::{Locale, say};
use crate::play::finditout::{BoardView, TableView};
use crate::store::UserId;

pub type Users = [Option<UserId>; 2];

pub fn table(&TableView { id, users, ref table }: &TableView, locale: Locale) -> Screen {
    let [host, guest] = Side::BOTH.map(|side| name(users, table, side, locale));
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
    match users[side] {
        Some(user) => mention(Some(user)),
        None if table.solo && side == BOT => say!(locale, "the-bot"),
        None if let Some(aliases) = table.aliases => super::strangers::name(aliases[side], locale),
        None => say!(locale, "someone"),
    }
}

/// As many of the last `most` turns as fit in `room`, a small line each.
pub fn history(
    table: &Table,
    (most, room): (usize, usize),
    who: &dyn Fn(Side) -> String,
    locale: Locale,
) -> String {
    let line = |(turn, exchange): (usize, &Exchange)| {
        let parts = [
            exchange.question.as_ref().map(|question| sentence(question, &table.language)),
            exchange.reply.map(|reply| format!("**{}**", reply_label(reply, locale))),
            exchange.late.map(|side| say!(locale, "history-late", player = who(side))),
            exchange.reported.then(|| say!(locale, "history-reported")),
        ];
        format!(
            "-# {}. {}: {}",
            turn + 1,
            who(exchange.asker),
            parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
        )
    };
    // An erased player's turns have nothing left to tell.
    let turns =
        table.history.iter().enumerate().filter(|(_, turn)| turn.question.is_some() || turn.late.is_some());
    // The newest are the last to be cut.
    let newest_first = fit(turns.rev().take(most).map(line), "\n", room);
    newest_first.lines().rev().collect::<Vec<_>>().join("\n")
}

/// A question in its deck's language. Its words hold no markup, so it suits a label too.
pub fn sentence(question: &Question, language: &str) -> String {
    let id = format!("question-{}", <&str>::from(question.relation).to_lowercase());
    let locale = Locale::of_deck(language);
    let (target, lead) = match english::completed(question).filter(|_| language == "en") {
        Some(completed) => (completed, "own"),
        None => (question.target.clone(), question.article(language)),
    };
    locale.contract(say!(locale, id, target = target, lead = lead))
}

pub fn reply_label(reply: Reply, locale: Locale) -> String {
    say!(locale, format!("reply-{}", <&str>::from(reply)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::finditout::question::Relation::{AtLocation, IsA, UsedFor};

    #[test]
    fn an_english_question_gets_the_little_words_that_it_needs() {
        for (relation, endings) in [
            (IsA, "hourglass>an hourglass|unicorn>a unicorn|umbrella>an umbrella|horse>a horse"),
            (
                UsedFor,
                "cut>used to cut|cut bread>used to cut bread|cutting>for cutting|sport>for sport|to eat>used to eat",
            ),
            (
                AtLocation,
                "kitchen>found in a kitchen|the office>found in the office|home>found at home|farms>found on farms",
            ),
            (
                AtLocation,
                "outside>found outside|water>found in water|sky>found in the sky|under a bed>found under a bed",
            ),
        ] {
            for (target, ending) in endings.split('|').map(|pair| pair.split_once('>').unwrap()) {
                let sentence = sentence(&Question { relation, target: target.into() }, "en");
                assert!(sentence.ends_with(&format!(" {ending}?")), "{sentence}");
            }
        }
    }
}
