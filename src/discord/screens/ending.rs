//! The end of a game of FindItOut.

use serenity::all::ButtonStyle;

use super::table::{self, Users};
use super::{help, strangers, studies};
use crate::discord::delivery::markup::relative;
use crate::discord::message::{Screen, button, primary};
use crate::discord::verbs::{ButtonVerb, GameVerb, PrivacyVerb, ProgressVerb};
use crate::finditout::game::Side;
use crate::finditout::view::{Reveal, Status, Table};
use crate::locale::{Locale, say};
use crate::play::finditout::{BoardView, GameSummary};
use crate::progress::MAX_SOLO_EXPERIENCE;
use crate::render::{CaptionedCard, Figure};
use crate::store::Id;
use crate::wording::endings::{bonus_guess, daily, who_won};
use crate::wording::markup::escape;
use crate::wording::markup::when;
use crate::wording::progress;
use crate::wording::questions::{history, reply_label, sentence};

/// For the channel, or for the player of one board.
pub fn ending(id: Id, users: Users, table: &Table, own: Option<&BoardView>, locale: Locale) -> Screen {
    let (reader, in_study) = (own.map(|own| &own.board), own.and_then(|own| own.next_in_study));
    let who = |side| table::name(users, table, side, locale);
    let Status::Over { outcome, reveal } = &table.status else { return Screen::default() };
    let (Some(winner), Some(reveal)) = (outcome.winner, reveal) else {
        let text = say!(
            locale,
            "no-game",
            ending = <&str>::from(outcome.ending),
            host = who(Side::Host),
            guest = who(Side::Guest)
        );
        if let Some(next) = in_study {
            return Screen::new(text).row([studies::next(next, locale)]);
        }
        let anywhere = primary(say!(locale, "button-anywhere"), GameVerb::Anywhere.alone().with(&table.deck));
        let [challenge, solo] = help::finditout_buttons(locale);
        return Screen::new(text).row([if table.aliases.is_some() { anywhere } else { challenge }, solo]);
    };
    let sides = [winner, winner.other()];
    let secret = |side: Side| {
        Some(say!(
            locale,
            "ending-secret",
            player = who(side),
            card = escape(&reveal.secrets[side].as_ref()?.name)
        ))
    };
    let before = vec![
        who_won(&table::names(users, table, locale), table, reader.map(|board| board.side), locale),
        sides.into_iter().filter_map(secret).collect::<Vec<_>>().join(" · "),
        bonus(reveal, &who(winner.other()), locale),
    ];
    let summary = own.and_then(|own| own.summary.as_ref());
    let after = summary.map(|summary| summary_lines(summary, table.solo, locale)).unwrap_or_default();
    let captioned = |side: Side| CaptionedCard {
        card: reveal.secrets[side].clone(),
        caption: if side == winner { say!(locale, "caption-winner") } else { say!(locale, "caption-loser") },
        starred: side == winner,
    };
    let mut buttons = vec![match table.aliases {
        _ if let Some(next) = in_study => studies::next(next, locale),
        Some(_) => primary(say!(locale, "button-again"), GameVerb::Anywhere.alone().with(&table.deck)),
        None if table.solo => primary(say!(locale, "button-again"), GameVerb::Rematch.on(id)),
        None => primary(say!(locale, "button-rematch"), GameVerb::Rematch.on(id)),
    }];
    if summary.is_some_and(|summary| summary.asks_to_share) {
        buttons.push(
            button(say!(locale, "button-consent"), PrivacyVerb::Consent.alone().with(true))
                .style(ButtonStyle::Success),
        );
    }
    buttons.push(if table.solo {
        button(say!(locale, "button-challenge"), GameVerb::Challenge.alone())
    } else {
        button(say!(locale, "button-leaderboard"), ProgressVerb::Leaderboard.alone().with("week:"))
    });
    buttons.extend(
        summary
            .filter(|summary| table.solo && summary.daily.is_none())
            .map(|_| button(say!(locale, "button-daily-board"), GameVerb::Daily.alone())),
    );
    buttons.extend(reader.map(|_| button(say!(locale, "button-history"), GameVerb::History.on(id))));
    buttons.extend(table.aliases.map(|_| strangers::offer_block(id, locale)));
    let reportable = |&turn: &usize| {
        let exchange = table.history.get(turn - 1)?;
        let (question, reply) =
            (sentence(exchange.question.as_ref()?, &table.language), reply_label(exchange.reply?, locale));
        Some((format!("{turn}. {question} {reply}"), turn.to_string()))
    };
    // A player has the History button, and needs the room for what they earned.
    let turns = if reader.is_some() { 1 } else { usize::MAX };
    let screen = Screen::around(before, |room| history(table, (turns, room), &who, locale), after);
    let figure = Figure::Cards(sides.map(captioned).into());
    if reader.is_some() { screen.under(figure) } else { screen.figure(figure) }.row(buttons).select(
        &say!(locale, "select-report"),
        GameVerb::Report.on(id),
        reader.iter().flat_map(|board| &board.reportable).filter_map(reportable),
    )
}

fn bonus(reveal: &Reveal, player: &str, locale: Locale) -> String {
    match (&reveal.bonus, reveal.bonus_until) {
        (Some(guess), _) => bonus_guess(guess, player, locale),
        (None, Some(until)) => say!(locale, "ending-bonus-open", player = player, until = relative(until)),
        (None, None) => String::new(),
    }
}

fn summary_lines(summary: &GameSummary, solo: bool, locale: Locale) -> Vec<String> {
    vec![
        summary.daily.map(|result| daily(result, locale)).unwrap_or_default(),
        progress::news(&summary.news, locale),
        say!(locale, "ending-gave", count = summary.flips),
        when(solo, say!(locale, "ending-unranked", most = MAX_SOLO_EXPERIENCE)),
        when(summary.asks_to_share, say!(locale, "ending-consent")),
    ]
}
