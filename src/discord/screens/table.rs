//! FindItOut as the channel sees it.

use jiff::Timestamp;
use serenity::all::ButtonStyle;

use crate::discord::custom_id::Verb;
use crate::discord::message::{Screen, button, escape, fit, mention, primary, relative};
use crate::finditout::game::{Ending, Outcome, Side};
use crate::finditout::question::{Question, Reply};
use crate::finditout::view::{Exchange, Reveal, Status, Table};
use crate::locale::{Locale, say};
use crate::render::Figure;
use crate::store::{Id, UserId};

pub type Users = [Option<UserId>; 2];

pub fn table(id: Id, users: Users, table: &Table, locale: Locale) -> Screen {
    let [host, guest] = users.map(mention);
    match &table.status {
        Status::Challenge { until } => {
            let (rules, named) = (table.rules, u8::from(users[Side::Guest].is_some()));
            let lines = [
                say!(locale, "challenge", host = host, guest = guest, named = named),
                say!(
                    locale,
                    "challenge-terms",
                    cards = rules.cards,
                    difficulty = rules.difficulty,
                    pace = <&str>::from(rules.pace),
                    until = relative(*until)
                ),
            ];
            let screen = Screen { pings: users[Side::Guest].into_iter().collect(), ..Screen::of(lines) };
            screen.row([
                button(say!(locale, "button-accept"), Verb::Accept.on(id)).style(ButtonStyle::Success),
                button(
                    if named == 1 { say!(locale, "button-decline") } else { say!(locale, "button-cancel") },
                    Verb::Decline.on(id),
                ),
            ])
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
                history(table, 3, &|side| mention(users[side]), locale),
                say!(locale, "table-turn", turn = table.turn, asker = mention(users[table.asker])),
            ];
            Screen::of(lines).row([primary(say!(locale, "button-board"), Verb::Board.on(id))])
        }
        Status::Over { outcome, reveal } => {
            ending(id, users, table, (*outcome, reveal.as_deref()), None, locale)
        }
    }
}

/// The end, for the channel or for one `reader`.
pub fn ending(
    id: Id,
    users: Users,
    table: &Table,
    (outcome, reveal): (Outcome, Option<&Reveal>),
    reader: Option<Side>,
    locale: Locale,
) -> Screen {
    let (Some(winner), Some(reveal)) = (outcome.winner, reveal) else {
        let [host, guest] = users.map(mention);
        return Screen::new(say!(
            locale,
            "no-game",
            ending = <&str>::from(outcome.ending),
            host = host,
            guest = guest
        ));
    };
    let (who, loser) = (|side| mention(users[side]), winner.other());
    let how = match outcome.ending {
        Ending::Guessed { by, .. } if by == winner => "right",
        ending => ending.into(),
    };
    let seen_by = reader.map_or("channel", |side| if side == winner { "winner" } else { "loser" });
    let secret = |side: Side| {
        say!(locale, "ending-secret", player = who(side), card = escape(&reveal.secrets[side].name))
    };
    let guess = escape(reveal.guess.as_deref().unwrap_or_default());
    let lines = [
        say!(locale, "ending-title", reader = seen_by, winner = who(winner)),
        say!(locale, "ending-how", how = how, winner = who(winner), loser = who(loser), guess = guess),
        format!("{} · {}", secret(winner), secret(loser)),
        history(table, usize::MAX, &who, locale),
    ];
    let cards = [winner, loser].map(|side| reveal.secrets[side].clone());
    let captions = [say!(locale, "caption-winner"), say!(locale, "caption-loser")];
    Screen::of(lines)
        .figure(Figure::Reveal { cards, captions, winner: 0 })
        .row([primary(say!(locale, "button-rematch"), Verb::Rematch.on(id))])
}

pub fn nudge(id: Id, users: Users, side: Side, deadline: Option<Timestamp>, locale: Locale) -> Screen {
    let (player, opponent) = (mention(users[side]), mention(users[side.other()]));
    let text = if let Some(deadline) = deadline {
        say!(locale, "nudge-move", player = player, opponent = opponent, deadline = relative(deadline))
    } else {
        say!(locale, "nudge-start", player = player, opponent = opponent)
    };
    Screen { pings: users[side].into_iter().collect(), ..Screen::new(text) }
        .row([primary(say!(locale, "button-board"), Verb::Board.on(id))])
}

/// The last `most` turns, a small line each.
pub fn history(table: &Table, most: usize, who: &dyn Fn(Side) -> String, locale: Locale) -> String {
    let line = |(turn, exchange): (usize, &Exchange)| {
        let asked = exchange.question.as_ref().map(|question| sentence(question, locale));
        let late = exchange.late.map(|side| say!(locale, "history-late", player = who(side)));
        let parts = [asked, exchange.reply.map(|reply| format!("**{}**", reply_label(reply, locale))), late];
        format!(
            "-# {}. {}: {}",
            turn + 1,
            who(exchange.asker),
            parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
        )
    };
    // The newest are the last to be cut.
    let newest_first = fit(table.history.iter().enumerate().rev().take(most).map(line), "\n", 1500);
    newest_first.lines().rev().collect::<Vec<_>>().join("\n")
}

pub fn sentence(question: &Question, locale: Locale) -> String {
    let id = format!("question-{}", <&str>::from(question.relation).to_lowercase());
    say!(locale, id, target = escape(&question.target), lead = question.lead())
}

pub fn reply_label(reply: Reply, locale: Locale) -> String {
    say!(locale, format!("reply-{}", <&str>::from(reply)))
}
