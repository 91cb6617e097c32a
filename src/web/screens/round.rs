//! A round of MagicWord: before its clock, while that runs, and after it.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::built_in_picture;
use crate::locale::{Locale, say};
use crate::magicword::attempt::{
    Goal, ObjectiveProgress, Outcome, Phase, Progress, Study, Summary, Verdict, View,
};
use crate::magicword::contest::Format;
use crate::magicword::lesson::{Lesson, Member};
use crate::magicword::mode::Mode;
use crate::play::magicword::{AttemptView, RoundInfo};
use crate::web::protocol::{Action, Clue, Dialog, Grid, LastWord, MissedWord, Move, Screen};
use crate::web::text::Text;
use crate::wording::markup::{escape, lines, when};
use crate::wording::words::{Wording, joined};
use crate::wording::{objectives, progress, rounds};

const MISSED_WORDS: usize = 8;

/// Until it is over.
pub fn round(whole: &AttemptView, locale: Locale) -> Screen {
    let view = &whole.attempt;
    let wording = Wording { locale, language: &view.language };
    match &view.phase {
        Phase::Ready => Screen {
            prompt: Text::new(&ready(view, wording)),
            actions: vec![Action::primary(say!(locale, "button-play"), Move::Play)],
            ..Screen::default()
        },
        Phase::Running { progress, ends, combo_hint } => {
            let combo = combo_hint.as_ref().filter(|_| view.study.is_none());
            let finish = vec![Action::primary(say!(locale, "button-finish"), Move::Finish)];
            let prompt = [
                progress
                    .last
                    .last()
                    .map_or_else(|| say!(locale, "touch-go"), |last| verdict(last, progress, view, wording)),
                combo.map(|combo| rounds::combo(combo, view, locale)).unwrap_or_default(),
                progress
                    .twist
                    .as_ref()
                    .map(|twist| format!("-# {}", rounds::twist(twist, locale)))
                    .unwrap_or_default(),
            ];
            Screen {
                deadline: Some(ends.as_millisecond()),
                prompt: Text::of(prompt),
                // A finger that slips off the grid must not end the round.
                actions: vec![Action::opening(
                    say!(locale, "button-finish"),
                    Dialog::new(&say!(locale, "touch-finish"), finish),
                )],
                ..with_grid(progress, view, true, wording)
            }
        }
        Phase::Closing { progress } | Phase::Over { progress, .. } => Screen {
            prompt: Text::new(&say!(locale, "touch-closing")),
            ..with_grid(progress, view, false, wording)
        },
        Phase::Expired => Screen {
            prompt: Text::new(&say!(locale, "learn-expired")),
            actions: vec![Action::primary(say!(locale, "button-again"), Move::Again)],
            ..Screen::default()
        },
    }
}

pub fn over(
    whole: &AttemptView,
    progress: &Progress,
    summary: &Summary,
    lesson: &Lesson,
    locale: Locale,
) -> Screen {
    let view = &whole.attempt;
    let wording = Wording { locale, language: &view.language };
    let place = |RoundInfo { round, rounds, .. }| say!(locale, "touch-round", round = round, rounds = rounds);
    let prompt = [
        say!(locale, "touch-over", score = progress.score),
        whole.spread.as_ref().map(|spread| rounds::percentile(spread, locale)).unwrap_or_default(),
        rounds::goal(progress, summary, view, locale),
        view.study.as_ref().map(|study| rounds::counts(whole, study, locale)).unwrap_or_default(),
        when(summary.sealed, say!(locale, "touch-sealed")),
        when(whole.round.is_some_and(|round| !round.ranked), say!(locale, "touch-unranked")),
    ];
    let mut found: Vec<_> = progress.found.iter().filter(|_| view.mode == Mode::Rush).collect();
    found.sort_by_key(|find| Reverse(find.points));
    let found: Vec<_> =
        found.iter().map(|find| format!("{}\u{a0}**{}**", escape(&find.form), find.points)).collect();
    let screen = with_grid(progress, view, false, wording);
    Screen {
        status: Text::new(&joined(
            &[escape(&view.title), whole.round.filter(|it| it.rounds > 1).map(place).unwrap_or_default()],
            " · ",
        )),
        deadline: whole.next_ends.map(jiff::Timestamp::as_millisecond),
        prompt: Text::of(prompt),
        grid: screen.grid.map(|grid| Grid { last: None, hint: Vec::new(), ..grid }),
        missed: missed(lesson, wording),
        details: Text::of([found.join(" · "), progress::news(&whole.news, locale)]),
        actions: afterwards(whole, locale),
        ..screen
    }
}

fn ready(view: &View, wording: Wording) -> String {
    let (locale, title, limit) = (wording.locale, escape(&view.title), view.mode.time_limit());
    let task = || say!(locale, "touch-learn-task", count = view.objectives);
    let start = match (&view.study, view.mode) {
        (Some(Study::Lesson { is_last, to_read }), _) => {
            lines([rounds::lesson_start(view, *is_last, to_read, wording), task()])
        }
        (Some(Study::Review), _) => lines([say!(locale, "review-title", title = title), task()]),
        (None, Mode::Rush) => {
            say!(locale, "touch-rush", title = title, seconds = limit.as_secs(), least = view.min_length)
        }
        (None, Mode::Conquer) => {
            say!(locale, "touch-conquer", title = title, count = view.objectives, minutes = limit.as_mins())
        }
    };
    lines([start, say!(locale, "touch-how")])
}

fn with_grid(progress: &Progress, view: &View, is_open: bool, wording: Wording) -> Screen {
    let (locale, checks) = (wording.locale, &progress.checklist);
    let clue = |(index, (check, text)): (usize, (&ObjectiveProgress, String))| {
        let hint = objectives::next_hint(check, locale).filter(|_| is_open && view.study.is_some());
        Clue {
            text: Text::new(&text),
            is_met: check.done == check.needed,
            picture: if let Goal::Clue { picture, .. } = &check.goal {
                picture.as_deref().map(built_in_picture)
            } else {
                None
            },
            hint: hint.map(|(label, number)| Action::new(label, Move::ClueHint { objective: index, number })),
        }
    };
    let last = |outcome: &Outcome| LastWord {
        word: outcome.shown.clone().unwrap_or_else(|| "•••".into()),
        points: outcome.verdict.points(),
        verdict: match outcome.verdict {
            Verdict::Scored(_) | Verdict::Found => "right",
            Verdict::FoundAlready => "again",
            _ => "wrong",
        },
    };
    let (tiles, hint) = (progress.tiles.clone(), objectives::hinted_path(checks));
    Screen {
        game_language: view.language.clone(),
        status: Text::new(&say!(locale, "touch-score", score = progress.score, words = progress.found.len())),
        grid: Some(Grid { tiles, is_open, hint, last: progress.last.last().map(last) }),
        clues: checks.iter().zip(objectives::answered_goals(checks, wording)).enumerate().map(clue).collect(),
        ..Screen::default()
    }
}

fn verdict(last: &Outcome, progress: &Progress, view: &View, wording: Wording) -> String {
    match last.verdict {
        Verdict::TooFast => say!(wording.locale, "touch-too-fast"),
        _ => lines([rounds::verdict(last, view, wording.locale), rounds::meaning(last, progress, wording)]),
    }
}

/// The answers to the objectives that were not met, and then the words that are most worth learning.
fn missed(lesson: &Lesson, wording: Wording) -> Vec<MissedWord> {
    let members = || lesson.families.iter().flat_map(|family| &family.members);
    let unmet = lesson.checklist.iter().filter(|check| check.done < check.needed);
    let answers = unmet.filter_map(|check| check.answer.as_ref()).flat_map(|answer| answer.split(", "));
    let answers =
        answers.filter_map(|form| members().find(|member| !member.found && member.analysis.form == form));
    let worth_learning = lesson.to_learn.iter().filter_map(|&index| lesson.member(index));
    let words: IndexMap<_, _> = answers.chain(worth_learning).map(|member| (member.index, member)).collect();
    let word = |Member { index, analysis, path, .. }: &Member| MissedWord {
        text: Text::new(&format!("**{}**{}", escape(&analysis.form), wording.about(analysis))),
        path: path.clone(),
        save: Action::new(say!(wording.locale, "touch-save"), Move::Save { word: *index }),
    };
    words.into_values().take(MISSED_WORDS).map(word).collect()
}

fn afterwards(whole: &AttemptView, locale: Locale) -> Vec<Action> {
    let again = match (&whole.attempt.study, whole.round) {
        (_, Some(RoundInfo { format, round, rounds, .. })) => {
            let has_next = if format == Format::Party { whole.next_ends.is_some() } else { round < rounds };
            let next = has_next.then(|| Action::primary(say!(locale, "touch-next-round"), Move::Play));
            let scores = matches!(format, Format::Duel | Format::Party)
                .then(|| Action::new(say!(locale, "button-scores"), Move::Scores));
            return next.into_iter().chain(scores).collect();
        }
        (Some(Study::Lesson { is_last: false, .. }), _) => say!(locale, "button-next-grid"),
        (Some(Study::Lesson { is_last: true, .. }), _) => say!(locale, "button-more-lesson"),
        _ => say!(locale, "button-again"),
    };
    vec![Action::primary(again, Move::Again)]
}
