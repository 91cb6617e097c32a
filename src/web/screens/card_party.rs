//! A party of FindItOut, as one of its players or a projector shows it.

use strum::VariantArray;

use super::{Reader, cards, questions};
use crate::finditout::party::{Board, Stage, Task};
use crate::finditout::question::{Relation, Reply};
use crate::locale::say;
use crate::play::finditout::CardPartyView;
use crate::web::protocol::{Action, Dialog, Move, Screen};
use crate::web::text::Text;
use crate::wording::card_party::PartyWording;
use crate::wording::markup::{escape, lines};
use crate::wording::progress;
use crate::wording::questions::{flip_prompt, sentence};

pub fn party(view: &CardPartyView, reader: &Reader) -> Screen {
    let (table, locale) = (&view.table, reader.locale);
    let wording =
        PartyWording { table, names: view.users.iter().map(|&user| reader.name(user)).collect(), locale };
    let simple = |prompt: String, action: Option<Action>| Screen {
        prompt: Text::new(&prompt),
        actions: action.into_iter().collect(),
        ..Screen::default()
    };
    let again = reader.can_post.then(|| Action::primary(say!(locale, "button-again"), Move::Again));
    let screen = match (&table.stage, &view.board) {
        (Stage::Lobby, _) => simple(
            say!(locale, "card-party-lobby"),
            Some(Action::primary(say!(locale, "button-start"), Move::Play)),
        ),
        (Stage::Expired, _) => simple(say!(locale, "party-expired"), again),
        (Stage::Over, _) => {
            simple(lines([wording.winners(), wording.reveal(), progress::news(&view.news, locale)]), again)
        }
        (_, None) => simple(lines([wording.round(), wording.reveal(), wording.doing()]), None),
        (_, Some(own)) => board(own, &wording),
    };
    let deadline = table.deadline.map(jiff::Timestamp::as_millisecond);
    Screen { step: table.step, game_language: table.language.clone(), deadline, ..screen }
}

fn board(board: &Board, wording: &PartyWording) -> Screen {
    let (table, locale, mut screen) = (wording.table, wording.locale, Screen::default());
    let task = match board.task {
        Task::Ask => {
            screen.question_starts = Relation::VARIANTS
                .iter()
                .map(|&relation| questions::start(relation, &table.language))
                .collect();
            say!(locale, "card-party-ask", holder = wording.names[table.holder].as_str())
        }
        Task::Reply if let Stage::Reply { question, .. } = &table.stage => {
            screen.actions = questions::replies(&[Reply::Yes, Reply::No, Reply::Unclear], locale);
            say!(locale, "card-party-reply", question = sentence(question, &table.language))
        }
        Task::Flip if let Some((question, reply)) = wording.exchange() => {
            (screen.is_flipping, screen.actions) =
                (true, cards::flip_actions(&board.places, board.covered_before, locale));
            flip_prompt(&question, reply, locale)
        }
        Task::Away => {
            screen.actions = vec![Action::primary(say!(locale, "button-return"), Move::Return)];
            say!(locale, "card-party-away")
        }
        Task::Guess => say!(locale, "task-must-guess"),
        Task::Guessed(points) => say!(locale, "card-party-guessed", points = points),
        _ => format!("### {}", wording.doing()),
    };
    let may_guess =
        board.task == Task::Guess || board.may_guess && matches!(board.task, Task::Ask | Task::Wait);
    let (warning, offer) =
        may_guess.then(|| (say!(locale, "touch-one-guess"), say!(locale, "touch-may-guess"))).unzip();
    let status = match board.places.iter().find(|place| place.mine) {
        Some(secret) => say!(locale, "board-secret", card = escape(&secret.card.name)),
        None => {
            say!(locale, "touch-holder", round = table.round, holder = wording.names[table.holder].as_str())
        }
    };
    Screen {
        status: Text::new(&status),
        prompt: Text::of([wording.news(board), task, offer.unwrap_or_default()]),
        cards: cards::cards(&board.places, warning.as_deref(), locale),
        menu: Some(Dialog::new(
            &wording.round(),
            vec![Action::new(say!(locale, "button-leave"), Move::Resign)],
        )),
        ..screen
    }
}
