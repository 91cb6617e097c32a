//! FindItOut's questions and replies.

use super::markup::fit;
use crate::finditout::english;
use crate::finditout::game::Side;
use crate::finditout::question::{Question, Relation, Reply};
use crate::finditout::view::{Exchange, Table};
use crate::locale::{Locale, say};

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

/// How a question of this relation starts, in a deck's language.
pub fn relation_label(relation: Relation, language: &str) -> String {
    say!(Locale::of_deck(language), format!("button-{}", <&str>::from(relation).to_lowercase()))
}

/// Some ways to end a question of this relation, in a deck's language.
pub fn examples(relation: Relation, language: &str) -> String {
    say!(Locale::of_deck(language), format!("examples-{}", <&str>::from(relation).to_lowercase()))
}

pub fn reply_label(reply: Reply, locale: Locale) -> String {
    say!(locale, format!("reply-{}", <&str>::from(reply)))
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

/// Like `history`, as the player on this `side` reads it.
pub fn own_history(table: &Table, side: Side, limits: (usize, usize), locale: Locale) -> String {
    history(
        table,
        limits,
        &|asker| if asker == side { say!(locale, "you") } else { say!(locale, "them") },
        locale,
    )
}

/// What the asker is to do after a Yes or a No.
pub fn flip_prompt(question: &str, reply: Reply, locale: Locale) -> String {
    say!(
        locale,
        "task-flip",
        question = question,
        reply = reply_label(reply, locale),
        answer = <&str>::from(reply)
    )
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
