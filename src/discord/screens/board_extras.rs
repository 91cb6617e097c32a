//! What a FindItOut player calls up beside their board.

use crate::discord::custom_id::CustomId;
use crate::discord::message::{File, Screen, button, pages};
use crate::discord::modal::Modal;
use crate::finditout::question::{MAX_CHARS, Question, Relation};
use crate::finditout::view::{Board, Place};
use crate::locale::{Locale, say};
use crate::wording::markup::escape;
use crate::wording::markup::{clip, when};
use crate::wording::questions::{examples, own_history, sentence};

/// Leaves room for a note under the page.
const PAGE_CHARS: usize = 1800;

/// One page of the cards' whole definitions. Pages count from 0.
pub fn meanings(id: &CustomId, places: &[Place], page: usize, locale: Locale) -> Screen {
    let line = |(number, place): (usize, &Place)| {
        clip(
            &format!("{number}. **{}** {}", escape(&place.card.name), escape(&place.card.definition)),
            PAGE_CHARS,
        )
    };
    let mut pages = pages((1..).zip(places).map(line), |line| line.chars().count(), PAGE_CHARS);
    let (count, page) = (pages.len(), page.min(pages.len() - 1));
    let credited = places.iter().map(|place| &place.card).filter(|card| !card.credit.is_empty());
    let credits: Vec<_> = credited.map(|card| format!("{}: {}", card.name, card.credit)).collect();
    let files = Vec::from_iter((!credits.is_empty()).then(|| File::text("credits.txt", &credits.join("\n"))));
    let screen = Screen {
        files,
        ..Screen::of(pages.swap_remove(page).into_iter().chain([say!(locale, "board-pictures")]))
    };
    let go_to =
        |label, to: isize| button(label, id.clone().with(to)).disabled(!(0..count as isize).contains(&to));
    let buttons = [
        go_to(say!(locale, "button-previous"), page as isize - 1),
        go_to(say!(locale, "button-next"), page as isize + 1),
    ];
    if count > 1 { screen.row(buttons) } else { screen }
}

pub fn history(board: &Board, locale: Locale) -> Screen {
    let heading = vec![
        say!(locale, "history-title"),
        when(board.table.history.is_empty(), say!(locale, "history-empty")),
    ];
    Screen::around(
        heading,
        |room| own_history(&board.table, board.side, (usize::MAX, room), locale),
        Vec::new(),
    )
}

/// A question is in its deck's `language`, and ends in up to `most_words`.
pub fn question_box(
    id: CustomId,
    places: &[Place],
    (language, most_words): (&str, usize),
    relation: Relation,
    draft: &str,
    locale: Locale,
) -> Modal {
    let name = <&str>::from(relation);
    let open: Vec<_> = places
        .iter()
        .filter(|place| !place.covered && !place.mine)
        .map(|place| escape(&place.card.name))
        .collect();
    let examples = examples(relation, language);
    Modal {
        id: id.with(name),
        title: say!(locale, "ask-title"),
        label: sentence(&Question { relation, target: "…".into() }, language),
        placeholder: say!(locale, "ask-placeholder", examples = examples, most = most_words),
        value: draft.to_owned(),
        max_length: MAX_CHARS,
        context: Some(format!("{}\n{}", open.join(" · "), say!(locale, "board-pictures")).trim().to_owned()),
    }
}
