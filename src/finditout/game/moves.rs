//! What a player can do, and why the game may say no.

use std::fmt;

use serde::Serialize;

use crate::finditout::deal::Card;
use crate::finditout::question::{Relation, Reply};
use crate::text::folding::{Accents, Folding};
use crate::text::lookalikes::Lookalikes;
use crate::text::punctuation;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Accept,
    /// Turns a challenge down, or takes one's own back.
    Decline,
    /// Looks at one's board.
    Open,
    Ask {
        relation: Relation,
        target: String,
    },
    Reply(Reply),
    Flip {
        flips: Vec<(Pick, Flip)>,
        done: bool,
    },
    Guess(Pick),
    /// Covers one wrong card, in return for saying whether a picture fits its name.
    Hint {
        fits: bool,
    },
    Resign,
    /// Passes up the bonus guess.
    Skip,
    /// Reports the reply to one's own question as false. Turns are numbered from 1.
    Report(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flip {
    Cover,
    Uncover,
    Toggle,
}

impl Flip {
    pub(in crate::finditout) fn covers(self, was_covered: bool) -> bool {
        self == Self::Cover || self == Self::Toggle && !was_covered
    }
}

/// A card as a player names it.
#[derive(Clone, Debug, PartialEq)]
pub enum Pick {
    /// Its place on their own board, from 1.
    Number(usize),
    Name(String),
}

impl Pick {
    pub fn new(text: &str) -> Self {
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        punctuation::trim(&name).parse().map_or(Self::Name(name), Self::Number)
    }

    /// The card that it means, on a board that shows `cards` in this `order`.
    pub(in crate::finditout) fn card(
        &self,
        order: &[u8],
        cards: &[Card],
        language: &str,
    ) -> Result<u8, Refusal> {
        let mut order = order.iter().copied();
        let card = match self {
            Self::Number(number) => number.checked_sub(1).and_then(|place| order.nth(place)),
            Self::Name(name) => {
                let name_of = |card: &u8| cards[usize::from(*card)].name.as_str();
                // Accents are optional, as phones make them hard to type, but an exact name wins.
                let rewrites =
                    [("œ", "oe"), ("’", "'"), ("-", " ")].map(|(from, to)| (from.into(), to.into()));
                let loose = Folding::new(Some(language), Lookalikes::Merge, &rewrites, Accents::Strip, &[]);
                let exact =
                    order.clone().find(|card| loose.fold_case(name_of(card)) == loose.fold_case(name));
                let fold = |name| loose.fold(punctuation::trim(name));
                exact.or_else(|| order.find(|card| fold(name_of(card)) == fold(name)))
            }
        };
        card.ok_or_else(|| Refusal::UnknownCard { card: self.to_string(), most: cards.len() })
    }

    /// Parses names or numbers separated by commas or semicolons. Spaces may separate numbers too.
    pub fn list(text: &str) -> Vec<Self> {
        let picks = |part: &str| {
            let words = part.split_whitespace().map(punctuation::trim).filter(|word| !word.is_empty());
            match words.map(str::parse).collect::<Result<Vec<_>, _>>() {
                Ok(numbers) => numbers.into_iter().map(Self::Number).collect(),
                Err(_) => vec![Self::new(part)],
            }
        };
        text.split(punctuation::separates_items).flat_map(picks).collect()
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(name) => write!(f, "{name:.40}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    SmallDeck,
    OwnChallenge,
    NotAccepted,
    Started,
    Over,
    Stale,
    NotYourTurn,
    TimeToAsk,
    TimeToReply,
    TimeToFlip,
    MustGuess,
    NoVagueReplies,
    NoHint,
    /// By a study.
    LeftOut,
    Locked {
        level: u32,
    },
    NotOffered,
    NotKnown,
    NotReportable,
    UnknownCard {
        card: String,
        most: usize,
    },
    NoTarget,
    TooManyWords {
        most: usize,
    },
    Sign {
        sign: char,
    },
    Offensive,
    NotInDictionary,
    NotNow,
    TooEarly,
}

impl Refusal {
    /// Whether only the wording was refused, so that rewording the question may succeed.
    pub fn is_about_words(&self) -> bool {
        matches!(
            self,
            Self::NoTarget
                | Self::TooManyWords { .. }
                | Self::Sign { .. }
                | Self::Offensive
                | Self::NotInDictionary
        )
    }
}
