//! What the page and the bot send each other, as JSON. `page/protocol.d.ts` has the same types.

use serde::{Deserialize, Serialize};

use super::text::Text;
use crate::finditout::question::{Relation, Reply};
use crate::magicword::puzzle::Tile;

/// A socket's first message.
#[derive(Deserialize)]
pub struct Greeting {
    pub key: String,
    /// The browser's, for telling it that the key is no good.
    pub language: String,
}

/// Each later one. The page sends it again, unchanged, until it is answered.
#[derive(Deserialize)]
pub struct Sent {
    pub number: u32,
    /// When it was made, in milliseconds by the bot's clock. It only tells this move from others.
    pub made: i64,
    /// Those of the screen that it was made on.
    pub subject: String,
    pub step: usize,
    pub r#move: Move,
}

/// No move names a game: it is made in the one that the key is for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "verb", rename_all = "kebab-case")]
pub enum Move {
    /// Starts a round, or a party.
    Play,
    /// What follows a finished game: another like it, or a lesson's next grid.
    Again,
    /// Shows a round's duel or party.
    Scores,
    /// Takes what is offered when no stranger comes.
    Instead,
    /// Takes a challenge back.
    Cancel,
    Word {
        text: String,
    },
    ClueHint {
        objective: usize,
        number: u8,
    },
    Finish,
    Save {
        word: usize,
    },
    /// Unless it `is_checked`, a word that the dictionary lacks is pointed out first.
    Ask {
        relation: Relation,
        target: String,
        is_checked: bool,
    },
    Reply {
        reply: Reply,
    },
    /// Cards go by their numbers, from 1.
    Flip {
        cover: Vec<usize>,
        uncover: Vec<usize>,
    },
    Done,
    Guess {
        card: usize,
    },
    Hint {
        fits: bool,
    },
    Skip,
    Resign,
    /// Comes back to a party.
    Return,
}

/// What the bot sends. One with nothing but the time shows that the connection is alive.
#[derive(Default, Serialize)]
pub struct Update {
    pub now: i64,
    /// The `number` of the move that this answers.
    pub answers: Option<u32>,
    /// The key to come back with, once the page has moved on to another game.
    pub key: Option<String>,
    pub screen: Option<Screen>,
    pub ranks: Option<Vec<Rank>>,
    pub refusal: Option<Text>,
    pub dialog: Option<Dialog>,
    /// Why the page is not to connect again.
    pub end: Option<Text>,
}

#[derive(Default, Serialize)]
pub struct Screen {
    pub subject: String,
    pub step: usize,
    /// The player's, and that of the words or cards.
    pub language: &'static str,
    pub game_language: String,
    pub is_projected: bool,
    pub has_ranks: bool,
    pub status: Text,
    pub deadline: Option<i64>,
    /// What just happened, and what to do now.
    pub prompt: Text,
    pub grid: Option<Grid>,
    pub clues: Vec<Clue>,
    pub missed: Vec<MissedWord>,
    pub cards: Vec<Card>,
    pub is_flipping: bool,
    pub question_starts: Vec<QuestionStart>,
    /// Ready-made questions.
    pub choices: Vec<Action>,
    pub actions: Vec<Action>,
    /// Further down: the words that were found, or a finished game's questions.
    pub details: Text,
    pub menu: Option<Dialog>,
}

#[derive(Serialize)]
pub struct Grid {
    pub tiles: Vec<Tile>,
    pub is_open: bool,
    /// The path that a hint gives.
    pub hint: Vec<usize>,
    pub last: Option<LastWord>,
}

#[derive(Serialize)]
pub struct LastWord {
    pub word: String,
    pub points: u32,
    /// `right`, `again` or `wrong`.
    pub verdict: &'static str,
}

#[derive(Serialize)]
pub struct Clue {
    pub text: Text,
    pub is_met: bool,
    pub picture: Option<String>,
    pub hint: Option<Action>,
}

#[derive(Serialize)]
pub struct MissedWord {
    pub text: Text,
    pub path: Vec<usize>,
    pub save: Action,
}

#[derive(Serialize)]
pub struct Card {
    pub name: String,
    pub meaning: String,
    pub credit: String,
    pub picture: String,
    pub is_covered: bool,
    /// Says whose it is.
    pub owner: Option<String>,
    pub guess: Option<Dialog>,
}

/// A kind of question, as a sentence with a gap.
#[derive(Serialize)]
pub struct QuestionStart {
    pub relation: Relation,
    pub label: String,
    pub before: String,
    pub after: String,
    pub examples: String,
    pub max_chars: usize,
}

/// A button. It makes a move, or opens a dialog.
#[derive(Serialize)]
pub struct Action {
    pub label: String,
    pub is_primary: bool,
    pub r#move: Option<Move>,
    pub dialog: Option<Dialog>,
}

#[derive(Default, Serialize)]
pub struct Dialog {
    pub text: Text,
    pub picture: Option<String>,
    pub actions: Vec<Action>,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Rank {
    pub place: usize,
    pub name: String,
    pub score: i64,
    pub is_own: bool,
}

impl Action {
    pub fn new(label: String, r#move: Move) -> Self {
        Self { label, is_primary: false, r#move: Some(r#move), dialog: None }
    }

    pub fn primary(label: String, r#move: Move) -> Self {
        Self { is_primary: true, ..Self::new(label, r#move) }
    }

    pub fn opening(label: String, dialog: Dialog) -> Self {
        Self { label, is_primary: false, r#move: None, dialog: Some(dialog) }
    }
}

impl Dialog {
    pub fn new(markup: &str, actions: Vec<Action>) -> Self {
        Self { text: Text::new(markup), picture: None, actions }
    }
}
