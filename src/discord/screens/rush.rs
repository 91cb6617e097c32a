//! A MagicWord round as its player sees it.

use std::cmp::Reverse;

use jiff::SignedDuration;
use serenity::all::ButtonStyle;

use super::Mode;
use crate::discord::custom_id::Verb;
use crate::discord::message::{Screen, button, clip, escape, fit, primary, relative};
use crate::discord::modal::Modal;
use crate::locale::{Locale, say};
use crate::magicword::attempt::{
    Lead, MAX_WORDS, Missed, Outcome, Phase, Progress, RUSH, Summary, Verdict, View,
};
use crate::magicword::puzzle::Tile;
use crate::render::{self, Figure};
use crate::store::Id;

pub fn rush(id: Id, view: &View, mode: &Mode, locale: Locale) -> Screen {
    let again = || [primary(say!(locale, "button-again"), Verb::Again.on(id))];
    let title = escape(&view.title);
    match &view.phase {
        Phase::Ready => {
            let text =
                say!(locale, "rush-ready", title = title, seconds = RUSH.as_secs(), least = view.min_length);
            Screen::new(text)
                .row([button(say!(locale, "button-play"), Verb::Play.on(id)).style(ButtonStyle::Success)])
        }
        Phase::Expired => Screen::new(say!(locale, "attempt-expired")).row(again()),
        Phase::Running { progress, ends, lead } => {
            let lines = [
                if progress.last.is_empty() {
                    say!(locale, "rush-go")
                } else {
                    outcomes(&progress.last, view, locale)
                },
                lead.as_ref().map(|lead| combo(lead, view, locale)).unwrap_or_default(),
                code_block(&progress.tiles),
                say!(
                    locale,
                    "rush-running",
                    score = progress.score,
                    words = progress.found.len(),
                    ends = relative(*ends)
                ),
            ];
            let screen = Screen::of(lines).row([
                primary(say!(locale, "button-words"), Verb::Words.on(id)),
                button(say!(locale, "button-finish"), Verb::Finish.on(id)),
            ]);
            if mode == &Mode::Brief { screen } else { screen.figure(figure(progress, Vec::new())) }
        }
        Phase::Closing { progress } => {
            let closing = say!(locale, "rush-closing", score = progress.score);
            let screen =
                Screen::of([outcomes(&progress.last, view, locale), code_block(&progress.tiles), closing]);
            if mode == &Mode::Brief { screen } else { screen.figure(figure(progress, Vec::new())) }
        }
        Phase::Over { progress, summary } => {
            let path = summary.best_path.clone().unwrap_or_default();
            results(progress, summary, view, locale).figure(figure(progress, path)).row(again())
        }
    }
}

pub fn word_box(id: Id, progress: &Progress, left: SignedDuration, locale: Locale) -> Modal {
    Modal {
        id: Verb::Words.on(id),
        title: say!(locale, "words-title", seconds = left.as_secs().max(0), score = progress.score),
        label: say!(locale, "words-label"),
        placeholder: render::rows(&progress.tiles).join(" / "),
        value: String::new(),
        max_length: 400,
        context: Some((say!(locale, "words-grid"), render::rows(&progress.tiles).join("\n"))),
    }
}

fn results(progress: &Progress, summary: &Summary, view: &View, locale: Locale) -> Screen {
    let mut found: Vec<_> = progress.found.iter().collect();
    found.sort_by_key(|find| Reverse(find.points));
    let found =
        fit(found.into_iter().map(|find| format!("{}\u{a0}{}", escape(&find.form), find.points)), " · ", 300);
    let late = progress.last.iter().filter(|outcome| outcome.verdict == Verdict::TooLate).map(shown);
    let late = fit(late, ", ", 150);
    let missed = fit(summary.missed.iter().map(|missed| missed_line(missed, summary)), "\n", 1000);
    let unless_empty = |part: &str, line: String| if part.is_empty() { String::new() } else { line };
    Screen::of([
        unless_empty(&late, say!(locale, "verdict-too-late", word = late.as_str())),
        say!(locale, "rush-over", title = escape(&view.title), score = progress.score),
        say!(
            locale,
            "rush-common",
            found = summary.common_found,
            common = summary.common,
            words = progress.found.len(),
            run = summary.best_run
        ),
        unless_empty(&found, format!("-# {found}")),
        unless_empty(&missed, say!(locale, "rush-missed", lines = missed.as_str())),
        code_block(&progress.tiles),
    ])
}

fn missed_line(Missed { analysis, points }: &Missed, summary: &Summary) -> String {
    let form = escape(&analysis.form);
    let link = summary
        .definition_url
        .as_ref()
        .and_then(|url| reqwest::Url::parse(&url.replace("{root}", &analysis.root)).ok());
    let word = link.map_or_else(|| form.clone(), |link| format!("[{form}](<{link}>)"));
    let root = (analysis.root != analysis.form).then_some(analysis.root.as_str());
    let about: Vec<_> =
        root.into_iter().chain([analysis.features.as_str()]).filter(|part| !part.is_empty()).collect();
    let about = if about.is_empty() {
        String::new()
    } else {
        format!(" · {}", escape(&clip(&about.join(": "), 70)))
    };
    format!("- **{word}** {points}{about}")
}

fn outcomes(outcomes: &[Outcome], view: &View, locale: Locale) -> String {
    let line = |outcome: &Outcome| match outcome.verdict {
        Verdict::Scored(points) => {
            let rarity = if points.rarity > 0 {
                say!(locale, "verdict-rarity", rarity = points.rarity)
            } else {
                String::new()
            };
            say!(
                locale,
                "verdict-scored",
                word = shown(outcome),
                total = points.total(),
                letters = points.letters,
                length = points.length,
                combo = points.combo,
                rarity = rarity
            )
        }
        verdict => say!(
            locale,
            format!("verdict-{}", <&str>::from(verdict)),
            word = shown(outcome),
            least = view.min_length
        ),
    };
    let (judged, skipped) = outcomes.split_at(outcomes.len().min(MAX_WORDS));
    let mut lines = fit(judged.iter().map(line), "\n", 1500);
    if let Some(first) = skipped.first() {
        lines =
            format!("{lines}\n{}", say!(locale, "verdict-skipped", word = shown(first), most = MAX_WORDS));
    }
    lines
}

fn shown(outcome: &Outcome) -> String {
    outcome.shown.as_deref().map_or_else(|| "•••".to_owned(), |word| escape(&clip(word, 24)))
}

fn combo(lead: &Lead, view: &View, locale: Locale) -> String {
    if lead.more == 0 && lead.length == 1 {
        return String::new();
    }
    let label = view.root_label.as_deref().map_or_else(|| say!(locale, "root"), escape);
    say!(
        locale,
        "rush-combo",
        length = lead.length,
        label = label,
        root = escape(&clip(&lead.root, 40)),
        more = lead.more,
        bonus = lead.bonus
    )
}

pub fn code_block(tiles: &[Tile]) -> String {
    format!("```\n{}\n```", render::rows(tiles).join("\n"))
}

fn figure(progress: &Progress, path: Vec<usize>) -> Figure {
    Figure::Grid { tiles: progress.tiles.clone(), path }
}
