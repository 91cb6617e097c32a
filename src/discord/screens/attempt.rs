//! A MagicWord attempt as its player sees it.

use std::cmp::Reverse;

use jiff::SignedDuration;
use serenity::all::{ButtonStyle, CreateButton};

use super::Variant;
use crate::discord::delivery::markup::{DISCORD, escape, link, relative};
use crate::discord::message::{Screen, button, clip, fit, primary, when};
use crate::discord::modal::Modal;
use crate::discord::verbs::{AttemptVerb, ButtonVerb, ContestVerb, LessonVerb, ProgressVerb};
use crate::locale::{Locale, say};
use crate::magicword::attempt::{
    ComboHint, Goal, MAX_WORDS, Missed, ObjectiveProgress, Outcome, Phase, Progress, Summary, Verdict, View,
};
use crate::magicword::contest::Format;
use crate::magicword::mode::Mode;
use crate::magicword::puzzle::Tile;
use crate::magicword::twist;
use crate::play::magicword::{AttemptView, RoundInfo};
use crate::progress::News;
use crate::render::{self, Figure};
use crate::store::Id;

pub fn attempt(
    &AttemptView { id, attempt: ref view, round, ref news }: &AttemptView,
    variant: &Variant,
    locale: Locale,
) -> Screen {
    let again = || primary(say!(locale, "button-again"), AttemptVerb::Again.on(id));
    let title = escape(&view.title);
    let pictured = |screen: Screen, progress| {
        if variant == &Variant::WithoutPicture { screen } else { screen.figure(figure(progress, Vec::new())) }
    };
    match &view.phase {
        Phase::Ready => {
            let text = match view.mode {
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
        Phase::Expired => Screen::new(say!(locale, "attempt-expired")).row([again()]),
        Phase::Running { progress, ends, combo_hint } => {
            let bonus = |what| {
                say!(
                    locale,
                    "rush-twist",
                    bonus = twist::BONUS,
                    what = locale.explain("twist", what, DISCORD)
                )
            };
            let rest = Screen::of([
                combo_hint.as_ref().map(|combo_hint| combo(combo_hint, view, locale)).unwrap_or_default(),
                progress.twist.as_ref().map(bonus).unwrap_or_default(),
                checklist(&progress.checklist, locale),
                code_block(&progress.tiles),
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
                outcomes(&progress.last, view, room, locale)
            };
            let buttons = [
                primary(say!(locale, "button-words"), AttemptVerb::Words.on(id)),
                button(say!(locale, "button-finish"), AttemptVerb::Finish.on(id)),
            ];
            pictured(Screen::of([news, rest.text]).row(buttons), progress)
        }
        Phase::Closing { progress } => {
            let closing = say!(locale, "rush-closing", score = progress.score);
            pictured(
                Screen::of([
                    outcomes(&progress.last, view, 1500, locale),
                    code_block(&progress.tiles),
                    closing,
                ]),
                progress,
            )
        }
        Phase::Over { progress, summary } => {
            let mut buttons = round.map_or_else(|| vec![again()], |round| after_round(round, locale));
            buttons.push(button(say!(locale, "button-lesson"), LessonVerb::Page.on(id)));
            buttons.extend(
                (!news.is_empty())
                    .then(|| button(say!(locale, "button-profile"), ProgressVerb::Profile.alone())),
            );
            let path = summary.best_path.clone().unwrap_or_default();
            results(progress, summary, view, round, news, locale).figure(figure(progress, path)).row(buttons)
        }
    }
}

/// The buttons after a contest's round.
fn after_round(
    RoundInfo { contest, format, round, rounds, .. }: RoundInfo,
    locale: Locale,
) -> Vec<CreateButton> {
    let next = (round < rounds)
        .then(|| primary(say!(locale, "button-play"), ContestVerb::Enter.on(contest).with("next")));
    let share = (format == Format::Daily)
        .then(|| primary(say!(locale, "button-share"), ContestVerb::Share.on(contest)));
    let rank = matches!(format, Format::Massive | Format::Daily)
        .then(|| button(say!(locale, "button-rank"), ContestVerb::Rank.on(contest)));
    [next, share, rank].into_iter().flatten().collect()
}

pub fn word_box(id: Id, progress: &Progress, left: SignedDuration, locale: Locale) -> Modal {
    let open = progress
        .checklist
        .iter()
        .filter(|check| check.done < check.needed)
        .map(|check| goal(check, str::to_owned, locale));
    Modal {
        id: AttemptVerb::Words.on(id),
        title: say!(locale, "words-title", seconds = left.as_secs().max(0), score = progress.score),
        label: say!(locale, "words-label"),
        placeholder: render::rows(&progress.tiles).join(" / "),
        value: String::new(),
        max_length: 400,
        context: Some((
            say!(locale, "words-grid"),
            render::rows(&progress.tiles).into_iter().chain(open).collect::<Vec<_>>().join("\n"),
        )),
    }
}

fn results(
    progress: &Progress,
    summary: &Summary,
    view: &View,
    round: Option<RoundInfo>,
    news: &[News],
    locale: Locale,
) -> Screen {
    let mut found: Vec<_> = progress.found.iter().filter(|_| view.mode == Mode::Rush).collect();
    found.sort_by_key(|find| Reverse(find.points));
    let found =
        fit(found.into_iter().map(|find| format!("{}\u{a0}{}", escape(&find.form), find.points)), " · ", 300);
    let late =
        fit(progress.last.iter().filter(|outcome| outcome.verdict == Verdict::TooLate).map(shown), ", ", 150);
    let missed = |room: usize| {
        let lines = fit(summary.missed.iter().map(missed_line), "\n", room.saturating_sub(50));
        when(!lines.is_empty(), say!(locale, "rush-missed", lines = lines.as_str()))
    };
    let met = progress.checklist.iter().filter(|check| check.done == check.needed).count();
    let place = |RoundInfo { round, rounds, ranked, .. }| {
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
        match view.mode {
            Mode::Rush => say!(
                locale,
                "rush-common",
                found = summary.common_found,
                common = summary.common,
                words = progress.found.len(),
                run = summary.best_combo
            ),
            Mode::Conquer => say!(
                locale,
                "conquer-over",
                met = met,
                count = view.objectives,
                left = view.objectives - met,
                seconds = summary.seconds
            ),
        },
        checklist(&progress.checklist, locale),
        when(!found.is_empty(), format!("-# {found}")),
    ];
    let after = vec![
        when(summary.sealed, say!(locale, "rush-sealed")),
        round.filter(|round| round.rounds > 1 || !round.ranked).map(place).unwrap_or_default(),
        code_block(&progress.tiles),
        super::progress::news(news, locale),
        when(news.iter().any(|news| news.first_game), say!(locale, "privacy-first-round")),
    ];
    Screen::around(before, missed, after)
}

fn checklist(checks: &[ObjectiveProgress], locale: Locale) -> String {
    let line = |check: &ObjectiveProgress| {
        let answer = check
            .answer
            .as_ref()
            .map(|answer| format!(" → **{}**", escape(&clip(answer, 50))))
            .unwrap_or_default();
        format!(
            "{} {}{answer}",
            if check.done == check.needed { "✅" } else { "⬜" },
            goal(check, |text| clip(&escape(text), 160), locale)
        )
    };
    checks.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn goal(
    ObjectiveProgress { goal, done, needed, .. }: &ObjectiveProgress,
    quote: fn(&str) -> String,
    locale: Locale,
) -> String {
    match goal {
        Goal::Clue { clue, initial, letters } => {
            say!(locale, "goal-clue", clue = quote(clue), initial = quote(initial), letters = letters)
        }
        Goal::Combo => say!(locale, "goal-combo", done = done, needed = needed),
        Goal::Features(features) => {
            say!(locale, "goal-features", features = quote(features), done = done, needed = needed)
        }
    }
}

fn missed_line(Missed { analysis, points, link: url }: &Missed) -> String {
    let root = (analysis.root != analysis.form).then_some(analysis.root.as_str());
    let about: Vec<_> =
        root.into_iter().chain([analysis.features.as_str()]).filter(|part| !part.is_empty()).collect();
    let about = if about.is_empty() {
        String::new()
    } else {
        format!(" · {}", escape(&clip(&about.join(": "), 70)))
    };
    format!("- **{}** {points}{about}", link(&analysis.form, url.as_deref()))
}

fn outcomes(outcomes: &[Outcome], view: &View, room: usize, locale: Locale) -> String {
    let line = |outcome: &Outcome| match outcome.verdict {
        Verdict::Scored(points) => {
            let rarity = (points.rarity > 0).then(|| say!(locale, "verdict-rarity", rarity = points.rarity));
            let twist = (points.twist > 0).then(|| say!(locale, "verdict-twist", twist = points.twist));
            let extras: String = rarity.into_iter().chain(twist).collect();
            say!(
                locale,
                "verdict-scored",
                word = shown(outcome),
                total = points.total(),
                letters = points.letters,
                length = points.length,
                combo = points.combo,
                extras = extras
            )
        }
        verdict => say!(
            locale,
            format!("verdict-{}", <&str>::from(verdict)),
            word = shown(outcome),
            least = view.min_length,
            most = MAX_WORDS
        ),
    };
    // The words that were not judged come last, and one line speaks for them all.
    let (judged, rest) = outcomes.split_at(outcomes.partition_point(|outcome| outcome.verdict.is_judged()));
    Screen::of([fit(judged.iter().map(line), "\n", room), rest.first().map(line).unwrap_or_default()]).text
}

fn shown(outcome: &Outcome) -> String {
    outcome.shown.as_deref().map_or_else(|| "•••".to_owned(), |word| escape(&clip(word, 24)))
}

fn combo(combo_hint: &ComboHint, view: &View, locale: Locale) -> String {
    if combo_hint.more == 0 && combo_hint.length == 1 {
        return String::new();
    }
    let label = view.root_label.as_deref().map_or_else(|| say!(locale, "root"), escape);
    say!(
        locale,
        "rush-combo",
        length = combo_hint.length,
        label = label,
        root = escape(&clip(&combo_hint.root, 40)),
        more = combo_hint.more,
        bonus = combo_hint.bonus
    )
}

pub fn code_block(tiles: &[Tile]) -> String {
    format!("```\n{}\n```", render::rows(tiles).join("\n"))
}

fn figure(progress: &Progress, path: Vec<usize>) -> Figure {
    Figure::Grid { tiles: progress.tiles.clone(), path }
}
