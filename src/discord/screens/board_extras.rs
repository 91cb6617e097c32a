//! What a FindItOut player calls up beside their board.

use super::table::{self, sentence};
use crate::discord::delivery::markup::escape;
use crate::discord::message::{File, Screen, clip, fit, when};
use crate::discord::modal::Modal;
use crate::discord::verbs::{ButtonVerb, GameVerb};
use crate::finditout::question::{MAX_CHARS, Question, Relation};
use crate::finditout::view::{Board, Place};
use crate::locale::{Locale, say};
use crate::store::Id;

pub fn meanings(board: &Board, locale: Locale) -> Screen {
    let room = 1800 / board.places.len();
    let line = |(number, place): (usize, &Place)| {
        let name = format!("{number}. **{}** ", escape(&place.card.name));
        let left = room.saturating_sub(name.chars().count()).max(10);
        name + &escape(&clip(&place.card.definition, left))
    };
    let lines = |room| fit((1..).zip(&board.places).map(line), "\n", room);
    let credited = board.places.iter().map(|place| &place.card).filter(|card| !card.credit.is_empty());
    let credits: Vec<_> = credited.map(|card| format!("{}: {}", card.name, card.credit)).collect();
    let files = Vec::from_iter((!credits.is_empty()).then(|| File::text("credits.txt", &credits.join("\n"))));
    Screen { files, ..Screen::around(Vec::new(), lines, vec![say!(locale, "board-pictures")]) }
}

pub fn history(board: &Board, locale: Locale) -> Screen {
    let who = |side| if side == board.side { say!(locale, "you") } else { say!(locale, "them") };
    let heading = vec![
        say!(locale, "history-title"),
        when(board.table.history.is_empty(), say!(locale, "history-empty")),
    ];
    Screen::around(heading, |room| table::history(&board.table, (usize::MAX, room), &who, locale), Vec::new())
}

pub fn question_box(id: Id, board: &Board, relation: Relation, draft: &str, locale: Locale) -> Modal {
    let (name, language) = (<&str>::from(relation), &board.table.language);
    let open: Vec<_> = board
        .places
        .iter()
        .filter(|place| !place.covered && !place.mine)
        .map(|place| place.card.name.as_str())
        .collect();
    let examples = say!(Locale::of_deck(language), format!("examples-{}", name.to_lowercase()));
    Modal {
        id: GameVerb::Ask.on(id).step(board.table.turn).with(name),
        title: say!(locale, "ask-title"),
        label: sentence(&Question { relation, target: "…".into() }, language),
        placeholder: say!(
            locale,
            "ask-placeholder",
            examples = examples,
            most = board.table.rules.word_limit
        ),
        value: draft.to_owned(),
        max_length: MAX_CHARS,
        context: (!open.is_empty()).then(|| (say!(locale, "ask-open-cards"), open.join(", "))),
    }
}
