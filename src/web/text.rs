//! Turns markup into lines and parts, so that the page parses nothing and sets only text.

use serde::Serialize;

use crate::wording::markup;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Text(Vec<Line>);

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Line {
    kind: &'static str,
    /// Plain and bold by turns.
    parts: Vec<String>,
}

const KINDS: [(&str, &str); 3] = [("### ", "heading"), ("-# ", "small"), ("- ", "item")];

impl Text {
    pub fn new(markup: &str) -> Self {
        Self(markup.lines().map(Line::new).collect())
    }

    pub fn add(&mut self, line: &str) {
        self.0.push(Line::new(line));
    }

    pub fn of(lines: impl IntoIterator<Item = String>) -> Self {
        Self::new(&markup::lines(lines))
    }
}

impl Line {
    fn new(markup: &str) -> Self {
        let marked = KINDS.iter().find_map(|&(mark, kind)| Some((kind, markup.strip_prefix(mark)?)));
        let (kind, rest) = marked.unwrap_or(("plain", markup));
        let (mut parts, mut part, mut chars) = (Vec::new(), String::new(), rest.chars().peekable());
        while let Some(c) = chars.next() {
            match c {
                '\\' => part.extend(chars.next()),
                '*' if chars.next_if_eq(&'*').is_some() => parts.push(std::mem::take(&mut part)),
                '`' => {}
                _ => part.push(c),
            }
        }
        parts.push(part);
        Self { kind, parts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_s_markup_is_read_and_a_user_s_is_not() {
        let typed = "### **a** `b` \\ <i>";
        let line =
            |kind, parts: &[&str]| Line { kind, parts: parts.iter().map(ToString::to_string).collect() };
        assert_eq!(
            Text::new(&format!("### Try **{0}** in `/w`\n{0}", markup::escape(typed))),
            Text(vec![line("heading", &["Try ", typed, " in /w"]), line("plain", &[typed])])
        );
    }
}
