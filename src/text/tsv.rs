//! Cells of tab-separated text, as spreadsheets write and read them.

use std::borrow::Cow;

/// Excel reads a file as UTF-8 only if it starts with this.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA: [char; 4] = ['=', '+', '-', '@'];

/// Escapes text as a one-line cell that a spreadsheet shows as text. `read` undoes the escaping.
pub fn write(text: &str) -> Cow<'_, str> {
    let mut cell = Cow::from(text);
    if text.contains(['\t', '\n', '\r']) {
        cell = text.replace(['\t', '\n', '\r'], " ").into();
    }
    if cell.starts_with('"') {
        format!("\"{}\"", cell.replace('"', "\"\"")).into()
    } else {
        escape_formula(cell)
    }
}

/// Puts an apostrophe before text that a spreadsheet would take for a formula.
pub fn escape_formula(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.trim_start_matches('\'').trim_start().starts_with(FORMULA) {
        format!("'{text}").into()
    } else {
        text
    }
}

/// A cell's text. Quotes count only when they enclose the whole cell properly.
pub fn read(cell: &str) -> Cow<'_, str> {
    let inner = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match inner {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => inner.replace("\"\"", "\"").into(),
        _ => match cell.strip_prefix('\'') {
            Some(guarded) if guarded.trim_start_matches('\'').trim_start().starts_with(FORMULA) => {
                guarded.into()
            }
            _ => cell.into(),
        },
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::property_tests::seeded(256))]
        #[test]
        fn cells_round_trip_and_are_never_formulas(text in "[-=+@'\" a]{0,6}") {
            let cell = write(&text);
            prop_assert!(!cell.starts_with(FORMULA));
            prop_assert_eq!(read(&cell), text.as_str());
        }
    }
}
