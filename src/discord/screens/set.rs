//! A set as its author sees it.

use super::attempt::code_block;
use super::objectives;
use super::words::Wording;
use crate::discord::delivery::markup::{DISCORD, escape};
use crate::discord::message::{File, Screen, button, clip, fit, primary};
use crate::discord::modal::Modal;
use crate::discord::verbs::{ButtonVerb, SetVerb};
use crate::locale::{Locale, Medium, say};
use crate::magicword::authoring::{Fault, Task};
use crate::magicword::clue::Clue;
use crate::magicword::objective::Objective;
use crate::play::magicword::SetPreview;
use crate::render::Figure;
use crate::store::sets::Set;

/// One grid with its objectives and their answers, under a list of what was `left_out`.
pub fn preview(SetPreview { set, page, puzzle }: &SetPreview, left_out: &[String], locale: Locale) -> Screen {
    let listed = fit(left_out.iter().map(|line| format!("- {}", escape(line))), "\n", 450);
    let files =
        listed.ends_with('…').then(|| File::text("left-out.txt", &left_out.join("\n"))).into_iter().collect();
    let notes = if left_out.is_empty() {
        String::new()
    } else {
        say!(locale, "set-left-out", count = left_out.len(), lines = listed)
    };
    let Some(puzzle) = puzzle else {
        return Screen { files, ..Screen::of([say!(locale, "set-empty", name = set.name.as_str()), notes]) };
    };
    let wording = Wording { locale, language: puzzle.language.as_deref().unwrap_or_default() };
    let objective = |objective: &Objective| {
        let words = objective.solution(puzzle).unwrap_or_default();
        let answer = escape(&clip(
            &words.iter().map(|word| word.analyses[0].form.as_str()).collect::<Vec<_>>().join(", "),
            50,
        ));
        let goal = match objective {
            Objective::Clue { clue, spellings, .. } => {
                let clue = words.first().map(|word| Clue::new(clue, &word.analyses[0], spellings));
                clue.map(|clue| escape(&objectives::clue(&clue, wording))).unwrap_or_default()
            }
            Objective::Combo { forms } => say!(locale, "goal-combo", done = forms, needed = forms),
            Objective::Features { features, forms, .. } => {
                say!(
                    locale,
                    "goal-features",
                    features = escape(&wording.features(features)),
                    done = forms,
                    needed = forms
                )
            }
        };
        format!("- {goal} → **{answer}**")
    };
    let tasks: usize = set.pages.iter().map(|page| page.tasks.len()).sum();
    let lines = [
        say!(
            locale,
            "set-title",
            name = set.name.as_str(),
            tasks = tasks,
            page = page,
            pages = set.pages.len(),
            published = u8::from(set.published)
        ),
        puzzle.objectives.iter().map(objective).collect::<Vec<_>>().join("\n"),
        code_block(&puzzle.tiles()),
        notes,
    ];
    let go_to = |label, to: usize| {
        button(label, SetVerb::Preview.alone().step(to).with(&set.name))
            .disabled(to == 0 || to > set.pages.len())
    };
    Screen { files, ..Screen::of(lines) }
        .figure(Figure::Grid { tiles: puzzle.tiles(), path: Vec::new() })
        .row([
            go_to(say!(locale, "button-previous"), page - 1),
            go_to(say!(locale, "button-next"), page + 1),
            primary(say!(locale, "button-try"), SetVerb::Practise.alone().with(&set.name)),
        ])
}

/// Why a task was left out, as plain text.
pub fn fault(line: usize, task: &Task, fault: &Fault, locale: Locale) -> String {
    let reason = match fault {
        Fault::Unplayable(reason) => {
            locale.explain("unplayable", reason, Medium { escape: str::to_owned, ..DISCORD })
        }
        Fault::TooFewForms => say!(locale, "set-too-few-forms"),
        Fault::Duplicate => say!(locale, "set-duplicate"),
        Fault::TooBig => say!(locale, "unplayable-too-long"),
    };
    let blocked = fault == &Fault::Unplayable(crate::magicword::lexicon::Unplayable::Blocked);
    say!(
        locale,
        "preview-problem",
        line = line,
        text = if blocked { "•••".to_owned() } else { clip(task.label(), 40) },
        reason = reason
    )
}

pub fn list(sets: &[Set], locale: Locale) -> Screen {
    let line = |set: &Set| {
        say!(
            locale,
            "set-listing",
            name = set.name.as_str(),
            lexicon = set.lexicon.as_str(),
            pages = set.pages.len(),
            published = u8::from(set.published)
        )
    };
    Screen::new(say!(locale, "set-list", count = sets.len(), lines = fit(sets.iter().map(line), "\n", 1800)))
}

pub fn paste_box(set: &str, lexicon: &str, locale: Locale) -> Modal {
    Modal {
        id: SetVerb::Paste.alone().with(format!("{set}:{lexicon}")),
        title: say!(locale, "paste-title"),
        label: say!(locale, "paste-label"),
        placeholder: "le chat | cat".to_owned(),
        value: String::new(),
        max_length: 4000,
        context: None,
    }
}
