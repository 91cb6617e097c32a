//! How a vocabulary sheet was read, in words for its author.

use super::set_pages::LeftOutTask;
use crate::locale::{Locale, Medium, say};
use crate::magicword::authoring::sheet::{Column, Sheet};
use crate::magicword::authoring::{Fault, Task};
use crate::magicword::lexicon::Unplayable;
use crate::text::excerpt;

/// A column's number, with its heading or else its first cell.
pub fn column(column: &Column, locale: Locale, medium: Medium) -> String {
    let text = column.heading.as_ref().or(column.first_cells.first()).map_or("", String::as_str);
    say!(locale, "sheet-column", number = column.place + 1, text = (medium.escape)(text))
}

pub fn columns(sheet: &Sheet, locale: Locale, medium: Medium) -> String {
    let name =
        |place| sheet.columns.iter().find(|it| Some(it.place) == place).map(|it| column(it, locale, medium));
    let [words, clues] = [Some(sheet.chosen.word), sheet.chosen.clue]
        .map(|place| name(place).unwrap_or_else(|| say!(locale, "sheet-no-column")));
    say!(locale, "sheet-columns", words = words, clues = clues)
}

pub fn warnings(sheet: &Sheet, lexicon: &str, locale: Locale, medium: Medium) -> Vec<String> {
    let foreign = say!(
        locale,
        "sheet-foreign",
        known = sheet.known,
        all = sheet.lines.len(),
        lexicon = (medium.escape)(lexicon),
        dashes = medium.option_prefix
    );
    let unread: Vec<_> = sheet.unread_columns().take(4).map(|it| column(it, locale, medium)).collect();
    let unread = (!unread.is_empty()).then(|| say!(locale, "sheet-unread", columns = unread.join(", ")));
    let cut =
        |(cell, word): &(String, String)| format!("{} → {}", (medium.escape)(cell), (medium.escape)(word));
    let rows: Vec<_> = sheet.shortened.iter().take(3).map(cut).collect();
    let shortened = (!rows.is_empty())
        .then(|| say!(locale, "sheet-shortened", count = sheet.shortened.len(), rows = rows.join(", ")));
    let notes = sheet.notes.iter().take(2).map(|note| locale.explain("note", note, medium));
    sheet.seems_foreign().then_some(foreign).into_iter().chain(unread).chain(shortened).chain(notes).collect()
}

/// A line for each row that is not in the set, in the sheet's order.
pub fn left_out(sheet: &Sheet, unfit: &[LeftOutTask], locale: Locale, medium: Medium) -> Vec<String> {
    let skipped = sheet.skipped.iter().map(|row| {
        let reason = locale.explain("sheet", &row.reason, medium);
        (
            row.line,
            say!(
                locale,
                "preview-problem",
                line = row.line,
                text = (medium.escape)(&row.text),
                reason = reason
            ),
        )
    });
    let unfit = unfit.iter().map(|unfit| {
        let line = &sheet.lines[unfit.place];
        (line.number, fault(line.number, &line.task, &unfit.fault, locale, medium))
    });
    let mut all: Vec<_> = skipped.chain(unfit).collect();
    all.sort_by_key(|&(line, _)| line);
    all.into_iter().map(|(_, text)| text).collect()
}

/// Why a task was left out. `line` is 0 for one that was typed.
pub fn fault(line: usize, task: &Task, fault: &Fault, locale: Locale, medium: Medium) -> String {
    let reason = match fault {
        Fault::Unplayable(reason) => locale.explain("unplayable", reason, medium),
        Fault::TooFewForms => say!(locale, "set-too-few-forms"),
        Fault::Duplicate => say!(locale, "set-duplicate"),
        Fault::TooBig => say!(locale, "unplayable-too-long"),
    };
    let text = if fault == &Fault::Unplayable(Unplayable::Blocked) {
        "•••".to_owned()
    } else {
        excerpt(task.label())
    };
    say!(locale, "preview-problem", line = line, text = (medium.escape)(&text), reason = reason)
}
