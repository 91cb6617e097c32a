//! `/learn`: choosing a language and a level, and the start and end of a lesson's grids and of a review.

use serenity::all::CreateButton;

use crate::discord::delivery::markup::mention;
use crate::discord::message::{Screen, button, primary};
use crate::discord::verbs::{AttemptVerb, ButtonVerb, LearnVerb};
use crate::locale::{Locale, say};
use crate::magicword::attempt::{ObjectiveProgress, Study, View};
use crate::magicword::lexicon::Level;
use crate::play::library::Listing;
use crate::play::magicword::AttemptView;
use crate::store::{Id, UserId};
use crate::wording::markup::escape;
use crate::wording::objectives::next_hint;
use crate::wording::rounds;
use crate::wording::words::Wording;

pub fn choose_lexicon(listings: Vec<Listing>, locale: Locale) -> Screen {
    let option = |listing: Listing| (listing.title.unwrap_or_else(|| listing.name.clone()), listing.name);
    let (prompt, options) = (say!(locale, "select-lexicon"), listings.into_iter().map(option));
    Screen::new(say!(locale, "learn-lexicon")).select(&prompt, LearnVerb::Learn.alone(), options)
}

pub fn choose_level(lexicon: &str, title: &str, levels: &[Level], locale: Locale) -> Screen {
    let choice = |&level: &Level| {
        let name = <&str>::from(level);
        let label = say!(locale, format!("choice-{}", name.to_lowercase()));
        button(label, LearnVerb::Learn.alone().with(format!("{lexicon}:{name}")))
    };
    let screen = Screen::new(say!(locale, "learn-level", title = escape(title)));
    levels.chunks(2).fold(screen, |screen, row| screen.row(row.iter().map(choice)))
}

pub fn ready(view: &View, study: &Study, wording: Wording) -> String {
    let (locale, title) = (wording.locale, escape(&view.title));
    let task = say!(locale, "learn-task", count = view.objectives);
    let Study::Lesson { is_last, to_read } = study else {
        return Screen::of([say!(locale, "review-title", title = title), task]).text;
    };
    Screen::of([rounds::lesson_start(view, *is_last, to_read, wording), task]).text
}

pub fn expired(view: &View, study: &Study, locale: Locale) -> Screen {
    let again = match study {
        Study::Review => AttemptVerb::Review.alone(),
        Study::Lesson { .. } => LearnVerb::Learn.alone(),
    };
    Screen::new(say!(locale, "learn-expired"))
        .row([primary(say!(locale, "button-again"), again.with(&view.lexicon))])
}

/// The next hint for the first open clue that has one left.
pub fn hint(id: Id, checks: &[ObjectiveProgress], locale: Locale) -> Option<CreateButton> {
    checks.iter().enumerate().find_map(|(index, check)| {
        let (label, number) = next_hint(check, locale)?;
        Some(button(label, AttemptVerb::Hint.on(id).step(index).with(number)))
    })
}

pub fn buttons_after(view: &AttemptView, study: &Study, locale: Locale) -> Vec<CreateButton> {
    let lexicon = &view.attempt.lexicon;
    let more = |is_last: bool| LearnVerb::LearnMore.alone().step(is_last.into()).with(lexicon);
    match study {
        Study::Review => {
            vec![primary(say!(locale, "button-again"), AttemptVerb::Review.alone().with(lexicon))]
        }
        Study::Lesson { is_last: false, .. } => vec![primary(say!(locale, "button-next-grid"), more(true))],
        Study::Lesson { is_last: true, .. } => vec![
            primary(say!(locale, "button-share"), LearnVerb::ShareLesson.on(view.id)),
            button(say!(locale, "button-more-lesson"), more(false)),
        ],
    }
}

pub fn share(view: &AttemptView, user: UserId, locale: Locale) -> Screen {
    let (counts, title) = (view.counts.unwrap_or_default(), escape(&view.attempt.title));
    let text = say!(
        locale,
        "learn-share",
        player = mention(Some(user)),
        title = title,
        new = counts.met_today,
        known = counts.known
    );
    Screen::new(text)
        .row([primary(say!(locale, "button-learn"), LearnVerb::Learn.alone().with(&view.attempt.lexicon))])
}
