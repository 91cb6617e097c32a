//! The part of Discord's markup that both fronts show: `### ` headings, `-# ` small print, `- ` lists, `**` and backticks.

use crate::locale::Medium;

/// For a front that knows no channel's name.
pub const MARKUP: Medium = Medium { escape, option_prefix: "", channel: |id| format!("#{id}") };

/// Users' text, made to stay text in the middle of a line.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | ':' => {
                escaped.extend(['\\', c])
            }
            '@' => escaped.push_str("@\u{200b}"),
            _ if c.is_control() => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// The lines that are not empty.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// A line, if it is wanted.
pub fn when(wanted: bool, line: String) -> String {
    if wanted { line } else { String::new() }
}

/// At most `most` characters, the last an ellipsis if any were cut.
pub fn clip(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.to_owned()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}

/// As many items as fit in `room` characters, and an ellipsis for the rest.
pub fn fit(items: impl IntoIterator<Item = String>, separator: &str, room: usize) -> String {
    let (mut kept, mut used) = (Vec::new(), 0);
    for item in items {
        used += item.chars().count() + separator.chars().count();
        if used >= room {
            kept.push("…".to_owned());
            break;
        }
        kept.push(item);
    }
    kept.join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_mentions_and_links_stay_text() {
        assert_eq!(
            escape("**a**\n<@1> [b](https://c)"),
            "\\*\\*a\\*\\* \\<@\u{200b}1\\> \\[b\\](https\\://c)"
        );
    }

    #[test]
    fn lists_are_cut_between_items() {
        let items = || ["one", "two", "three"].map(String::from);
        assert_eq!(
            (fit(items(), ", ", 30), fit(items(), ", ", 11)),
            ("one, two, three".into(), "one, two, …".into())
        );
    }
}
