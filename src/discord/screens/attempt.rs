//! A MagicWord attempt as its player sees it.

use std::cmp::Reverse;

use jiff::SignedDuration;
use serenity::all::{ButtonStyle, CreateButton};

use super::studies;
use super::{Variant, learn};
use crate::discord::delivery::markup::{link, relative};
use crate::discord::message::{Screen, button, primary};
use crate::discord::modal::Modal;
use crate::discord::verbs::{AttemptVerb, ButtonVerb, ContestVerb, LessonVerb, ProgressVerb};
use crate::locale::{Locale, say};
use crate::magicword::attempt::{Missed, Phase, Progress, Summary, Verdict, View};
use crate::magicword::contest::Format;
use crate::magicword::mode::Mode;
use crate::magicword::puzzle::Tile;
use crate::play::magicword::{AttemptView, RoundInfo};
use crate::render::{self, Figure};
use crate::store::Id;
use crate::wording::markup::escape;
use crate::wording::markup::{fit, when};
use crate::wording::objectives::{self, checklist};
use crate::wording::progress;
use crate::wording::rounds::{self, shown};
use crate::wording::words::{Wording, joined};

pub fn attempt(whole: &AttemptView, variant: &Variant, locale: Locale) -> Screen {
    let &AttemptView { id, attempt: ref view, round, ref news, .. } = whole;
    let (title, wording) = (escape(&view.title), Wording { locale, language: &view.language });
    let again = || match whole.next_in_study {
        Some(next) => studies::next(next, locale),
        None => primary(say!(locale, "button-again"), AttemptVerb::Again.on(id)),
    };
    // The grid is shown once: as a picture, or else as text. A clue that is a picture needs the picture.
    let has_picture_clue = matches!(&view.phase, Phase::Running { progress, .. } if objectives::has_open_picture(&progress.checklist));
    let is_text = variant == &Variant::WithoutPicture && !has_picture_clue;
    let grid = |progress: &Progress| when(is_text, code_block(&progress.tiles));
    let pictured = |screen: Screen, progress: &Progress| {
        if is_text {
            screen
        } else {
            screen.under(figure(progress, objectives::hinted_path(&progress.checklist)))
        }
    };
    match &view.phase {
        Phase::Ready => {
            let text = match view.mode {
                _ if let Some(study) = &view.study => learn::ready(view, study, wording),
                Mode::Rush => say!(
                    locale,
                    "rush-ready",
                    title = title,
                    seconds = view.mode.time_limit().as_secs(),
                    least = view.min_length
                ),
                Mode::Conquer => {
                    say!(
                        locale,
                        "conquer-ready",
                        title = title,
                        count = view.objectives,
                        minutes = view.mode.time_limit().as_mins()
                    )
                }
            };
            Screen::new(text).row([
                button(say!(locale, "button-play"), AttemptVerb::Play.on(id)).style(ButtonStyle::Success)
            ])
        }
        Phase::Expired => match &view.study {
            Some(study) => learn::expired(view, study, locale),
            None => Screen::new(say!(locale, "attempt-expired")).row([again()]),
        },
        Phase::Running { progress, ends, combo_hint } => {
            let rest = Screen::of([
                combo_hint
                    .as_ref()
                    .filter(|_| view.study.is_none())
                    .map(|combo_hint| rounds::combo(combo_hint, view, locale))
                    .unwrap_or_default(),
                progress.twist.as_ref().map(|twist| rounds::twist(twist, locale)).unwrap_or_default(),
                objectives::checklist_part(&progress.checklist, true, wording),
                grid(progress),
                objectives::checklist_part(&progress.checklist, false, wording),
                say!(
                    locale,
                    "rush-running",
                    score = progress.score,
                    words = progress.found.len(),
                    ends = relative(*ends)
                ),
            ]);
            let room = 1800usize.saturating_sub(rest.text.chars().count());
            let news = if progress.last.is_empty() {
                say!(locale, "rush-go")
            } else {
                outcomes(progress, view, room, wording)
            };
            let buttons = [
                Some(primary(say!(locale, "button-words"), AttemptVerb::Words.on(id))),
                learn::hint(id, &progress.checklist, locale).filter(|_| view.study.is_some()),
                Some(button(say!(locale, "button-finish"), AttemptVerb::Finish.on(id))),
            ];
            pictured(Screen::of([news, rest.text]).row(buttons.into_iter().flatten()), progress)
        }
        Phase::Closing { progress } => {
            let closing = say!(locale, "rush-closing", score = progress.score);
            pictured(Screen::of([outcomes(progress, view, 1500, wording), grid(progress), closing]), progress)
        }
        Phase::Over { progress, summary } => {
            let mut buttons = match (&view.study, round) {
                (Some(study), _) => learn::buttons_after(whole, study, locale),
                (None, Some(round)) => after_round(round, locale),
                (None, None) => vec![again()],
            };
            buttons.push(button(say!(locale, "button-lesson"), LessonVerb::Page.on(id)));
            buttons.extend(
                (!news.is_empty())
                    .then(|| button(say!(locale, "button-profile"), ProgressVerb::Profile.alone())),
            );
            let path = summary.path.clone().unwrap_or_default();
            results(progress, summary, whole, wording).under(figure(progress, path)).row(buttons)
        }
    }
}

/// The buttons after a contest's round.
fn after_round(
    RoundInfo { contest, format, round, rounds, yesterday, .. }: RoundInfo,
    locale: Locale,
) -> Vec<CreateButton> {
    let next = (round < rounds)
        .then(|| primary(say!(locale, "button-play"), ContestVerb::Enter.on(contest).with("next")));
    let share = (format == Format::Daily)
        .then(|| primary(say!(locale, "button-share"), ContestVerb::Share.on(contest)));
    let rank = match format {
        Format::Massive | Format::Daily => {
            Some(button(say!(locale, "button-rank"), ContestVerb::Rank.on(contest)))
        }
        Format::Duel | Format::Party => {
            Some(button(say!(locale, "button-scores"), ContestVerb::Show.on(contest)))
        }
        Format::Alone => None,
    };
    [next, share, rank, yesterday.map(|daily| super::contest::yesterday(daily, locale))]
        .into_iter()
        .flatten()
        .collect()
}

pub fn word_box(id: Id, progress: &Progress, language: &str, left: SignedDuration, locale: Locale) -> Modal {
    let goals = objectives::goals(&progress.checklist, Wording { locale, language });
    let open = progress
        .checklist
        .iter()
        .zip(goals)
        .filter(|(check, _)| check.done < check.needed)
        .map(|(_, goal)| goal);
    Modal {
        id: AttemptVerb::Words.on(id),
        title: say!(locale, "words-title", seconds = left.as_secs().max(0), score = progress.score),
        label: say!(locale, "words-label"),
        placeholder: render::rows(&progress.tiles).join(" / "),
        value: String::new(),
        max_length: 400,
        context: Some([code_block(&progress.tiles)].into_iter().chain(open).collect::<Vec<_>>().join("\n")),
    }
}

fn results(progress: &Progress, summary: &Summary, whole: &AttemptView, wording: Wording) -> Screen {
    let (locale, AttemptView { attempt: view, round, news, .. }) = (wording.locale, whole);
    let mut found: Vec<_> = progress.found.iter().filter(|_| view.mode == Mode::Rush).collect();
    found.sort_by_key(|find| Reverse(find.points));
    let found =
        fit(found.into_iter().map(|find| format!("{}\u{a0}{}", escape(&find.form), find.points)), " · ", 300);
    let late =
        fit(progress.last.iter().filter(|outcome| outcome.verdict == Verdict::TooLate).map(shown), ", ", 150);
    let missed = |room: usize| {
        let line = |Missed { analysis, link: url }: &Missed| {
            format!("- **{}**{}", link(&analysis.form, url.as_deref()), wording.about(analysis))
        };
        let lines = fit(summary.missed.iter().map(line), "\n", room.saturating_sub(50));
        when(!lines.is_empty(), say!(locale, "rush-missed", lines = lines.as_str()))
    };
    let place = |RoundInfo { round, rounds, ranked, format, .. }| {
        if let Some(until) = whole.next_ends.map(relative) {
            return say!(
                locale,
                "word-party-round",
                round = round + 1,
                rounds = rounds,
                open = 1,
                until = until
            );
        } else if format == Format::Party {
            return say!(locale, "party-round-over", round = round, rounds = rounds, more = rounds - round);
        }
        say!(
            locale,
            "rush-round",
            round = round,
            rounds = rounds,
            more = rounds - round,
            ranked = u8::from(ranked)
        )
    };
    let before = vec![
        when(!late.is_empty(), say!(locale, "verdict-too-late", word = late.as_str())),
        say!(locale, "rush-over", title = escape(&view.title), score = progress.score),
        whole.spread.as_ref().map(|spread| rounds::percentile(spread, locale)).unwrap_or_default(),
        rounds::goal(progress, summary, view, locale),
        checklist(&progress.checklist, wording),
        when(!found.is_empty(), format!("-# {found}")),
    ];
    let after = vec![
        view.study.as_ref().map(|study| rounds::counts(whole, study, locale)).unwrap_or_default(),
        when(
            summary.sealed && round.is_none_or(|round| round.format != Format::Party),
            say!(locale, "rush-sealed"),
        ),
        round.filter(|round| round.rounds > 1 || !round.ranked).map(place).unwrap_or_default(),
        progress::news(news, locale),
    ];
    Screen::around(before, missed, after)
}

fn outcomes(progress: &Progress, view: &View, room: usize, wording: Wording) -> String {
    let (outcomes, locale) = (&progress.last, wording.locale);
    let verdict = |outcome| rounds::verdict(outcome, view, locale);
    let line = |outcome| joined(&[verdict(outcome), rounds::meaning(outcome, progress, wording)], " · ");
    // The words that were not judged come last, and one line speaks for them all.
    let (judged, rest) = outcomes.split_at(outcomes.partition_point(|outcome| outcome.verdict.is_judged()));
    // Every verdict matters more than any meaning.
    let whole = judged.iter().map(line).collect::<Vec<_>>().join("\n");
    let judged =
        if whole.chars().count() < room { whole } else { fit(judged.iter().map(verdict), "\n", room) };
    Screen::of([judged, rest.first().map(line).unwrap_or_default()]).text
}

pub fn code_block(tiles: &[Tile]) -> String {
    format!("```\n{}\n```", render::rows(tiles).join("\n"))
}

fn figure(progress: &Progress, path: Vec<usize>) -> Figure {
    let (tiles, pictures) = (progress.tiles.clone(), objectives::pictures(&progress.checklist));
    if pictures.is_empty() {
        Figure::Grid { tiles, path }
    } else {
        Figure::GridWithClues { tiles, path, pictures }
    }
}
