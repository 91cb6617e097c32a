//! The controls for asking a question, and for replying to one.

use crate::finditout::question::{MAX_CHARS, Question, Relation, Reply};
use crate::locale::{Locale, say};
use crate::play::finditout::CheckedQuestion;
use crate::web::protocol::{Action, Dialog, Move, QuestionStart};
use crate::wording::markup::escape;
use crate::wording::questions::{examples, relation_label, reply_label, sentence};

const GAP: &str = "…";
const SUGGESTIONS: usize = 3;

pub(super) fn start(relation: Relation, language: &str) -> QuestionStart {
    let whole = sentence(&Question { relation, target: GAP.into() }, language);
    let (before, after) = whole.split_once(GAP).unwrap_or((&whole, ""));
    QuestionStart {
        relation,
        label: relation_label(relation, language),
        before: before.to_owned(),
        after: after.to_owned(),
        examples: examples(relation, language),
        max_chars: MAX_CHARS,
    }
}

pub(super) fn ready_made(question: &Question, language: &str) -> Action {
    Action::new(sentence(question, language), ask(question.relation, &question.target))
}

/// `None` if the dictionary has each of its words.
pub fn misspelt(
    CheckedQuestion { question, unknown, suggestions }: &CheckedQuestion,
    locale: Locale,
) -> Option<Dialog> {
    let text = say!(locale, "touch-misspelt", word = escape(unknown.as_ref()?));
    let instead = |target: &String| Action::primary(target.clone(), ask(question.relation, target));
    let anyway = Action::new(say!(locale, "touch-ask-anyway"), ask(question.relation, &question.target));
    Some(Dialog::new(&text, suggestions.iter().take(SUGGESTIONS).map(instead).chain([anyway]).collect()))
}

pub(super) fn replies(replies: &[Reply], locale: Locale) -> Vec<Action> {
    let action = |&reply: &Reply| Action {
        is_primary: reply.is_yes_or_no(),
        ..Action::new(reply_label(reply, locale), Move::Reply { reply })
    };
    replies.iter().map(action).collect()
}

fn ask(relation: Relation, target: &str) -> Move {
    Move::Ask { relation, target: target.to_owned(), is_checked: true }
}
