//! Unitex's DELA dictionaries, whose lines read `chante,chanter.V+z1:P1s:P3s`.

use std::sync::LazyLock;

use regex::Regex;

use super::{Error, Reading, Reason, data_lines, most_lines};
use crate::text::pattern;

/// A form, a root that is empty if it is the same, a part of speech, codes of meaning, inflections and a comment.
static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^((?:[^,\\\t]|\\.)+),((?:[^.,\\\t]|\\.)*)\.([A-Z][A-Za-z0-9]*)(?:\+(?:[^:/\\]|\\.)*)?((?::[^:/\s,]+)*)\s*(?:/.*)?$",
    )
});

pub fn is_dela(text: &str) -> bool {
    most_lines(text, |line| ENTRY.is_match(line))
}

/// Each inflection makes a row, with the part of speech and its code as features.
pub(super) fn read(text: &str, reading: &mut Reading) -> Result<(), Error> {
    for (line, entry) in data_lines(text).filter(|(_, entry)| !entry.starts_with('/')) {
        let Some((_, [form, root, class, inflections])) = ENTRY.captures(entry).map(|parts| parts.extract())
        else {
            reading.report.leave_out_line(line, entry, Reason::OtherFormat { format: "DELA" });
            continue;
        };
        let [form, root] = [form, root].map(|text| text.replace('\\', ""));
        for inflection in inflections.trim_start_matches(':').split(':') {
            reading.add(line, [&form, &root, format!("{class};{inflection}").trim_end_matches(';')])?;
        }
    }
    Ok(())
}
