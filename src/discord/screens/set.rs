//! A set as its author sees it.

use crate::discord::delivery::markup::DISCORD;
use crate::discord::message::{File, Screen, button, primary};
use crate::discord::modal::Modal;
use crate::discord::verbs::{ButtonVerb, SetVerb};
use crate::locale::{Locale, Medium, say};
use crate::magicword::authoring::Task;
use crate::magicword::authoring::sheet::Column;
use crate::magicword::clue::Clue;
use crate::magicword::objective::Objective;
use crate::play::magicword::{EditedSet, ImportedSheet, SetPreview, sheet_report};
use crate::render::Figure;
use crate::store::sets::Set;
use crate::wording::markup::escape;
use crate::wording::markup::{clip, fit, when};
use crate::wording::objectives;
use crate::wording::words::Wording;

/// For text that goes in a file, or is escaped later.
const PLAIN: Medium = Medium { escape: str::to_owned, ..DISCORD };

/// A set after `tasks` were added to it.
pub fn edited(EditedSet { preview: shown, losses }: &EditedSet, tasks: &[Task], locale: Locale) -> Screen {
    let left_out: Vec<_> = losses
        .left_out
        .iter()
        .map(|it| sheet_report::fault(0, &tasks[it.place], &it.fault, locale, PLAIN))
        .collect();
    with_losses(preview(shown, locale), Vec::new(), &left_out, &losses.replaced, locale)
}

/// A set after a sheet was added to it, with menus to read other columns of that.
pub fn imported(ImportedSheet { id, sheet, edited }: &ImportedSheet, locale: Locale) -> Screen {
    let warnings = sheet_report::warnings(sheet, &edited.preview.set.lexicon, locale, DISCORD);
    let notes = warnings
        .iter()
        .map(|warning| format!("⚠️ {warning}"))
        .chain([sheet_report::columns(sheet, locale, DISCORD)]);
    let left_out = sheet_report::left_out(sheet, &edited.losses.left_out, locale, PLAIN);
    // On a phone, a picture would push the words out of view.
    let words = Screen { figure: None, ..preview(&edited.preview, locale) };
    let screen = with_losses(words, notes.collect(), &left_out, &edited.losses.replaced, locale);
    if sheet.columns.len() < 2 {
        return screen;
    }
    let option = |column: &Column| {
        let cells: Vec<_> = column.heading.iter().chain(&column.first_cells).map(String::as_str).collect();
        (format!("{}: {}", column.place + 1, cells.join(" · ")), column.place.to_string())
    };
    let none = (say!(locale, "select-no-clues"), "none".to_owned());
    screen
        .select(
            &say!(locale, "select-word-column"),
            SetVerb::WordColumn.on(*id),
            sheet.columns.iter().map(option),
        )
        .select(
            &say!(locale, "select-clue-column"),
            SetVerb::ClueColumn.on(*id),
            sheet.columns.iter().map(option).chain([none]),
        )
}

/// Adds what was left out or replaced, and then some notes. The preview's text gives way if there is no room.
fn with_losses(
    mut screen: Screen,
    notes: Vec<String>,
    left_out: &[String],
    replaced: &[Task],
    locale: Locale,
) -> Screen {
    let listed = fit(left_out.iter().map(|line| format!("- {}", escape(line))), "\n", 350);
    screen.files.extend(listed.ends_with('…').then(|| File::text("left-out.txt", &left_out.join("\n"))));
    let old = |task: &Task| match task {
        Task::Word { form, clue, .. } if !clue.is_empty() => escape(&format!("{form} ({})", clip(clue, 40))),
        _ => escape(task.label()),
    };
    let losses = [
        when(!left_out.is_empty(), say!(locale, "set-left-out", count = left_out.len(), lines = listed)),
        when(
            !replaced.is_empty(),
            say!(
                locale,
                "set-replaced",
                count = replaced.len(),
                old = fit(replaced.iter().map(old), ", ", 200)
            ),
        ),
    ];
    let shown = |room| fit(screen.text.lines().map(String::from), "\n", room);
    let text = Screen::around(Vec::new(), shown, losses.into_iter().chain(notes).collect()).text;
    Screen { text, ..screen }
}

/// One grid with its objectives and their answers.
pub fn preview(SetPreview { set, page, puzzle }: &SetPreview, locale: Locale) -> Screen {
    let Some(puzzle) = puzzle else {
        return Screen::new(say!(locale, "set-empty", name = set.name.as_str()));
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
    ];
    let go_to = |label, to: usize| {
        button(label, SetVerb::Preview.alone().step(to).with(&set.name))
            .disabled(to == 0 || to > set.pages.len())
    };
    Screen::of(lines).figure(Figure::Grid { tiles: puzzle.tiles(), path: Vec::new() }).row([
        go_to(say!(locale, "button-previous"), page - 1),
        go_to(say!(locale, "button-next"), page + 1),
        primary(say!(locale, "button-try"), SetVerb::Practise.alone().with(&set.name)),
    ])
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
