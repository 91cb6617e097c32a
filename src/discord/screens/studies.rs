//! A study, as its participants and its admins see it.

use jiff::Timestamp;
use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::custom_id::CustomId;
use crate::discord::delivery::markup::{date_and_time, relative};
use crate::discord::message::{Screen, button, pages, primary};
use crate::discord::verbs::{ButtonVerb, StudyVerb};
use crate::locale::{Locale, say};
use crate::play::studies::{Membership, NextInStudy, StudyStatus};
use crate::store::Id;
use crate::store::studies::StudyRow;
use crate::study::design::{Condition, GameName};
use crate::wording::markup::{escape, when};

/// What a page has for the consent text.
const ROOM: usize = 1600;

/// A long text has pages, and the choice comes on the last.
pub fn consent(study: &StudyRow, page: usize, locale: Locale) -> Screen {
    let text = study.design.consent.trim().lines().map(escape).collect::<Vec<_>>().join("\n");
    // A script without spaces can be cut anywhere.
    let pieces = text.split_inclusive(char::is_whitespace).flat_map(|word| {
        if word.len() < ROOM { vec![word] } else { word.split_inclusive(|c| c != '\\').collect() }
    });
    let all = pages(pieces, |piece| piece.chars().count() - 1, ROOM);
    let (page, turn) =
        (page.min(all.len() - 1), |label, page| button(label, StudyVerb::Consent.on(study.id).step(page)));
    let choose = |label, agrees: bool| button(label, StudyVerb::Choose.on(study.id).with(agrees));
    let mut buttons: Vec<_> =
        page.checked_sub(1).map(|page| turn(say!(locale, "button-back"), page)).into_iter().collect();
    if page + 1 < all.len() {
        buttons.push(turn(say!(locale, "button-read-on"), page + 1));
    } else {
        buttons.extend([
            choose(say!(locale, "button-agree"), true),
            choose(say!(locale, "button-refuse"), false),
        ]);
    }
    let footer = say!(
        locale,
        "studies-version",
        version = study.design.consent_version(),
        page = page + 1,
        pages = all.len()
    );
    Screen::of([title(study, locale), all[page].concat().trim().to_owned(), footer]).row(buttons)
}

/// It does not name the condition, which a participant had better not know.
pub fn membership(own: &Membership, locale: Locale) -> Screen {
    let (study, design) = (own.study.id, &own.study.design);
    let left = design.questionnaire.after_games.map(|games| games.saturating_sub(own.played));
    let questionnaire = match own.next_item() {
        _ if own.answers.is_empty() => String::new(),
        None => say!(locale, "studies-answered"),
        Some(_) if own.may_answer() => say!(locale, "studies-due"),
        Some(_) => say!(locale, "studies-not-due", games = left.unwrap_or(0)),
    };
    let lines = [
        title(&own.study, locale),
        say!(locale, "studies-member", code = own.code(), played = own.played),
        dates(&own.study, own.is_over, locale),
        questionnaire,
        when(!own.is_over, say!(locale, "studies-how")),
    ];
    let named = |&game: &GameName| {
        let label = if design.games.len() > 1 {
            say!(locale, format!("choice-{}", <&str>::from(game)))
        } else {
            say!(locale, "button-play")
        };
        primary(label, play(study, game))
    };
    let answer = own.is_questionnaire_due().then(|| answer(study, locale));
    let buttons: Vec<_> =
        answer.into_iter().chain(design.games.iter().filter(|_| !own.is_over).map(named)).collect();
    if buttons.is_empty() { Screen::of(lines) } else { Screen::of(lines).row(buttons) }
}

/// It offers any others of `joined` too.
pub fn leaving(study: &StudyRow, joined: &[StudyRow], locale: Locale) -> Screen {
    let others = joined
        .iter()
        .filter(|other| other.id != study.id)
        .map(|other| (other.design.name.clone(), other.id.0.to_string()));
    Screen::new(say!(locale, "studies-leaving", name = escape(&study.design.name)))
        .row([
            button(say!(locale, "button-confirm"), StudyVerb::Leave.on(study.id)).style(ButtonStyle::Danger),
            button(say!(locale, "button-back"), StudyVerb::Show.on(study.id)),
        ])
        .select(&say!(locale, "select-other-study"), StudyVerb::OfferLeave.alone(), others)
}

/// Takes the place of a finished game's `Play again`.
pub fn next(next: NextInStudy, locale: Locale) -> CreateButton {
    if next.is_questionnaire_due {
        answer(next.study, locale)
    } else {
        primary(say!(locale, "button-again"), play(next.study, next.game))
    }
}

pub fn waiting(
    next: NextInStudy,
    until: Timestamp,
    has_waited: bool,
    cancel: CustomId,
    locale: Locale,
) -> Screen {
    let again = has_waited.then(|| primary(say!(locale, "button-look-again"), play(next.study, next.game)));
    Screen::of([
        say!(locale, "studies-waiting"),
        when(has_waited, say!(locale, "studies-waited", until = relative(until))),
    ])
    .row(again.into_iter().chain([button(say!(locale, "button-cancel"), cancel)]))
}

/// It has only sums, so that an admin cannot tell who took part.
pub fn status(StudyStatus { study, is_over, members, withdrew }: &StudyStatus, locale: Locale) -> Screen {
    let line = |condition: &Condition| {
        let own = || members.iter().filter(|one| one.participant.condition == condition.name);
        say!(
            locale,
            "studies-condition",
            name = escape(&condition.name),
            participants = own().count(),
            played = own().map(|one| one.played).sum::<usize>(),
            answered = own().filter(|one| one.may_answer() && one.next_item().is_none()).count()
        )
    };
    let last = say!(locale, "studies-status", withdrew = withdrew, over = u8::from(*is_over));
    let conditions = study.design.conditions.iter().map(line);
    Screen::of(
        [title(study, locale), dates(study, *is_over, locale)].into_iter().chain(conditions).chain([last]),
    )
}

/// For the channel, when a study closes before all have answered.
pub fn last_call(study: &StudyRow, locale: Locale) -> Screen {
    Screen::of([title(study, locale), say!(locale, "studies-last-call")]).row([answer(study.id, locale)])
}

fn title(study: &StudyRow, locale: Locale) -> String {
    say!(locale, "studies-title", name = escape(&study.design.name))
}

fn dates(study: &StudyRow, is_over: bool, locale: Locale) -> String {
    let starts =
        study.design.starts.map(|starts| say!(locale, "studies-starts", time = date_and_time(starts)));
    let ends = study.end().map(|end| say!(locale, "studies-ends", time = date_and_time(end)));
    if is_over {
        say!(locale, "studies-over")
    } else {
        starts.into_iter().chain(ends).collect::<Vec<_>>().join(" ")
    }
}

fn play(study: Id, game: GameName) -> CustomId {
    StudyVerb::Play.on(study).with(<&str>::from(game))
}

fn answer(study: Id, locale: Locale) -> CreateButton {
    button(say!(locale, "button-questionnaire"), StudyVerb::Questionnaire.on(study))
        .style(ButtonStyle::Success)
}
