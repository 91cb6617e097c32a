//! What a button wants, as `version:verb:subject:step:argument`. Posted buttons outlive releases.

use super::verbs::Verb;
use crate::store::Id;

const VERSION: &str = "1";
const MAX_CHARS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct CustomId {
    pub verb: Verb,
    pub id: Id,
    /// A game's turn, or a page's number.
    pub step: usize,
    pub argument: String,
}

impl CustomId {
    pub fn step(self, step: usize) -> Self {
        Self { step, ..self }
    }

    pub fn with(self, argument: impl std::fmt::Display) -> Self {
        Self { argument: argument.to_string(), ..self }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(5, ':');
        (parts.next()? == VERSION).then_some(Self {
            verb: Verb::parse(parts.next()?)?,
            id: Id(u64::from_str_radix(parts.next()?, 16).ok()?),
            step: parts.next()?.parse().ok()?,
            argument: parts.next()?.to_owned(),
        })
    }
}

impl From<CustomId> for String {
    fn from(CustomId { verb, id, step, argument }: CustomId) -> Self {
        format!("{VERSION}:{}:{:x}:{step}:{argument}", verb.as_str(), id.0).chars().take(MAX_CHARS).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::verbs::{ButtonVerb, GameVerb};

    #[test]
    fn the_format_is_fixed() {
        let id = GameVerb::CoverOnly.on(Id(255)).step(3).with("a:b");
        assert_eq!(String::from(id.clone()), "1:cover-only:ff:3:a:b");
        assert_eq!(CustomId::parse("1:cover-only:ff:3:a:b"), Some(id));
        assert_eq!(["2:done:ff:3:", "1:dance:ff:3:", "1:done"].map(CustomId::parse), [None, None, None]);
    }
}
