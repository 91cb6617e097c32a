//! What a button wants, as `version:verb:subject:turn:argument`. Posted buttons outlive releases,
//! so a verb's name and meaning never change.

use crate::store::Id;

const VERSION: &str = "1";
const MAX_CHARS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verb {
    Challenge,
    Solo,
    Accept,
    Decline,
    Board,
    Meanings,
    History,
    /// With a relation, and after a colon any text to start from.
    Ask,
    /// With a relation, and after a colon its target.
    Send,
    /// Shows the picture to judge for a hint.
    Judge,
    Hint,
    Reply,
    Cover,
    Uncover,
    /// A select of the cards in a range: those chosen are covered, and the others not.
    CoverOnly,
    Done,
    /// Shows the cards to pick from.
    Suspects,
    /// Picks a card, to be confirmed.
    Suspect,
    Guess,
    /// Asks whether to resign.
    Waver,
    Resign,
    Skip,
    Report,
    Rematch,

    Rush,
    Play,
    Words,
    Finish,
    Again,
    /// A page of a round's words. With an argument, it turns the page that it is on.
    Lesson,
    Trace,
    Save,
    Review,

    /// Starts the next round of a contest.
    Enter,
    AcceptDuel,
    DeclineDuel,
    DuelAgain,
    Rank,
    Share,

    Proof,
    Practise,
    /// With a set's name, and after a colon any lexicon's.
    Paste,

    Import,
    Discard,
    ImportDeck,
    DiscardDeck,

    /// Shows a setting's options, or with no setting the panel.
    Knob,
    Turn,
    /// With a period, and after a colon the lexicon if it is MagicWord's.
    Leaderboard,
    /// The same, in place of the page that it is on.
    Standings,
    Profile,
    ShareProfile,
    Dismiss,

    Privacy,
    Consent,
    Export,
    /// Asks whether to erase.
    Leave,
    Erase,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CustomId {
    pub verb: Verb,
    pub id: Id,
    pub turn: usize,
    pub argument: String,
}

impl Verb {
    pub fn on(self, id: Id) -> CustomId {
        CustomId { verb: self, id, turn: 0, argument: String::new() }
    }

    /// For a button that belongs to no game.
    pub fn alone(self) -> CustomId {
        self.on(Id(0))
    }
}

impl CustomId {
    pub fn turn(self, turn: usize) -> Self {
        Self { turn, ..self }
    }

    pub fn with(self, argument: impl std::fmt::Display) -> Self {
        Self { argument: argument.to_string(), ..self }
    }

    /// What was picked in a select, or else a button's argument.
    pub fn choice<'a>(&'a self, chosen: &'a [String]) -> &'a str {
        chosen.first().unwrap_or(&self.argument)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(5, ':');
        (parts.next()? == VERSION).then_some(Self {
            verb: parts.next()?.parse().ok()?,
            id: Id(u64::from_str_radix(parts.next()?, 16).ok()?),
            turn: parts.next()?.parse().ok()?,
            argument: parts.next()?.to_owned(),
        })
    }
}

impl From<CustomId> for String {
    fn from(CustomId { verb, id, turn, argument }: CustomId) -> Self {
        format!("{VERSION}:{}:{:x}:{turn}:{argument}", <&str>::from(verb), id.0)
            .chars()
            .take(MAX_CHARS)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_is_fixed() {
        let id = Verb::CoverOnly.on(Id(255)).turn(3).with("a:b");
        assert_eq!(String::from(id.clone()), "1:cover-only:ff:3:a:b");
        assert_eq!(CustomId::parse("1:cover-only:ff:3:a:b"), Some(id));
        assert_eq!(["2:done:ff:3:", "1:dance:ff:3:", "1:done"].map(CustomId::parse), [None, None, None]);
    }
}
