//! Cells of tab-separated text, as spreadsheets write and read them.

use std::borrow::Cow;

/// Excel reads UTF-8 only after this.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA: [char; 4] = ['=', '+', '-', '@'];

/// A cell that stays text in a spreadsheet and on one line, and that `read` gives back.
pub fn write(text: &str) -> Cow<'_, str> {
    let mut cell = Cow::from(text);
    if text.contains(['\t', '\n', '\r']) {
        cell = text.replace(['\t', '\n', '\r'], " ").into();
    }
    if cell.starts_with('"') { format!("\"{}\"", cell.replace('"', "\"\"")).into() } else { guard(cell) }
}

/// Text that no spreadsheet takes for a formula.
pub fn guard(text: Cow<'_, str>) -> Cow<'_, str> {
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
        #[test]
        fn cells_round_trip_and_are_never_formulas(text in "[-=+@'\" a]{0,6}") {
            let cell = write(&text);
            prop_assert!(!cell.starts_with(FORMULA));
            prop_assert_eq!(read(&cell), text.as_str());
        }
    }
}
