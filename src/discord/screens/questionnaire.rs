//! A study's questionnaire, an item at a time.

use serenity::all::ButtonStyle;

use super::studies::membership;
use crate::discord::message::{Screen, button, primary};
use crate::discord::modal::Modal;
use crate::discord::verbs::{ButtonVerb, StudyVerb};
use crate::locale::{Locale, say};
use crate::play::studies::Membership;
use crate::study::questionnaire::MAX_COMMENT;
use crate::wording::markup::escape;

/// An item, or else the first that is not answered. After the last comes the comment.
pub fn page(own: &Membership, index: Option<usize>, locale: Locale) -> Screen {
    let (study, questionnaire, count) = (own.study.id, &own.study.design.questionnaire, own.answers.len());
    if !own.may_answer() {
        return membership(own, locale);
    }
    let index = index.filter(|&index| index < count).or(own.next_item()).unwrap_or(count);
    let back = index
        .checked_sub(1)
        .map(|index| button(say!(locale, "button-back"), StudyVerb::Item.on(study).step(index)));
    let Some(item) = questionnaire.items.get(index) else {
        let prompt = questionnaire.comment.as_deref();
        let comment = prompt.map(|_| primary(say!(locale, "button-comment"), StudyVerb::Comment.on(study)));
        let done = button(say!(locale, "button-done"), StudyVerb::Show.on(study));
        return Screen::of([say!(locale, "studies-thanks"), prompt.map(escape).unwrap_or_default()])
            .row(back.into_iter().chain(comment).chain([done]));
    };
    let answer = |(number, label): (usize, &String)| {
        let style =
            if own.answers[index] == Some(number) { ButtonStyle::Success } else { ButtonStyle::Secondary };
        let label = if label.parse::<i32>().is_ok() { label.clone() } else { format!("{number} · {label}") };
        button(label, StudyVerb::Answer.on(study).step(index).with(number)).style(style)
    };
    let answers: Vec<_> = (1..).zip(&questionnaire.scale).map(answer).collect();
    let screen = Screen::new(say!(
        locale,
        "studies-item",
        number = index + 1,
        count = count,
        text = escape(&item.text)
    ));
    answers.chunks(5).map(<[_]>::to_vec).chain(back.map(|back| vec![back])).fold(screen, Screen::row)
}

pub fn comment_box(own: &Membership, locale: Locale) -> Modal {
    Modal {
        id: StudyVerb::Comment.on(own.study.id),
        title: say!(locale, "button-questionnaire"),
        label: say!(locale, "studies-comment"),
        placeholder: say!(locale, "studies-no-names"),
        value: own.participant.comment.clone(),
        max_length: MAX_COMMENT,
        context: own.study.design.questionnaire.comment.as_deref().map(escape),
    }
}
