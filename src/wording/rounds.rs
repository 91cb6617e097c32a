//! What a round of MagicWord tells its player.

use super::markup::{MARKUP, clip, escape, lines, when};
use super::words::Wording;
use crate::locale::{Locale, say};
use crate::magicword::analysis::Analysis;
use crate::magicword::attempt::{ComboHint, MAX_WORDS, Outcome, Progress, Study, Summary, Verdict, View};
use crate::magicword::mode::Mode;
use crate::magicword::spread::Spread;
use crate::magicword::twist::{self, Twist};
use crate::play::magicword::AttemptView;

const BAR: usize = 8;

pub fn verdict(outcome: &Outcome, view: &View, locale: Locale) -> String {
    match outcome.verdict {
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
    }
}

/// Of a word that was just found. It may be empty.
pub fn meaning(outcome: &Outcome, progress: &Progress, wording: Wording) -> String {
    let word = progress.readings.iter().find(|word| outcome.shown.as_ref() == Some(&word.form));
    word.map(|word| wording.meaning(word)).unwrap_or_default()
}

pub fn shown(outcome: &Outcome) -> String {
    outcome.shown.as_deref().map_or_else(|| "•••".to_owned(), |word| escape(&clip(word, 24)))
}

pub fn combo(combo_hint: &ComboHint, view: &View, locale: Locale) -> String {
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

pub fn twist(twist: &Twist, locale: Locale) -> String {
    say!(locale, "rush-twist", bonus = twist::BONUS, what = locale.explain("twist", twist, MARKUP))
}

/// How far a finished round came.
pub fn goal(progress: &Progress, summary: &Summary, view: &View, locale: Locale) -> String {
    let met = progress.checklist.iter().filter(|check| check.done == check.needed).count();
    match view.mode {
        _ if view.study.is_some() => say!(locale, "learn-over", met = met, count = view.objectives),
        Mode::Rush => say!(
            locale,
            "rush-goal",
            bar = goal_bar(progress.found.len(), summary.goal),
            words = progress.found.len(),
            goal = summary.goal,
            left = summary.goal.saturating_sub(progress.found.len()),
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
    }
}

/// A bar that fills as words are found.
fn goal_bar(found: usize, goal: usize) -> String {
    let filled = (BAR * found / goal).min(BAR);
    "▰".repeat(filled) + &"▱".repeat(BAR - filled)
}

pub fn percentile(spread: &Spread, locale: Locale) -> String {
    say!(locale, "world-percentile", percent = spread.percentile, others = spread.players.saturating_sub(1))
}

/// A lesson's title, and the words to read before its grid.
pub fn lesson_start(view: &View, is_last: bool, to_read: &[Analysis], wording: Wording) -> String {
    let locale = wording.locale;
    let words = to_read.iter().map(|word| format!("- **{}**{}", escape(&word.form), wording.about(word)));
    let start = [
        say!(locale, "learn-title", title = escape(&view.title), grid = 1 + u8::from(is_last)),
        if to_read.is_empty() { say!(locale, "learn-nothing-new") } else { say!(locale, "learn-new") },
    ];
    lines(start.into_iter().chain(words))
}

/// Where the learner stands after a grid.
pub fn counts(view: &AttemptView, study: &Study, locale: Locale) -> String {
    let counts = view.counts.unwrap_or_default();
    if matches!(study, Study::Lesson { is_last: false, .. }) {
        return say!(locale, "learn-halfway");
    }
    lines([
        when(matches!(study, Study::Lesson { .. }), say!(locale, "learn-done", new = counts.met_today)),
        say!(locale, "learn-counts", known = counts.known, met = counts.met, tomorrow = counts.due_tomorrow),
        when(counts.due_today > 0, say!(locale, "learn-still-due", count = counts.due_today)),
    ])
}
