//! A game of FindItOut, as one of its players sees it.

use super::{Reader, cards, contests, questions};
use crate::finditout::game::{MAX_TIMEOUTS, Side};
use crate::finditout::question::Reply;
use crate::finditout::view::{Board, Offer, Status, Task};
use crate::locale::{Locale, say};
use crate::play::finditout::BoardView;
use crate::web::protocol::{Action, Dialog, Move, Screen};
use crate::web::text::Text;
use crate::wording::markup::{escape, lines, when};
use crate::wording::questions::{flip_prompt, own_history, reply_label, sentence};
use crate::wording::{endings, players, progress};

const WHOLE_HISTORY: (usize, usize) = (usize::MAX, usize::MAX);

pub fn board(view: &BoardView, reader: &Reader) -> Screen {
    let (board, table, locale) = (&view.board, &view.board.table, reader.locale);
    let name = |side| match view.users[side] {
        None => players::unnamed(table, side, locale),
        user => reader.name(user),
    };
    let names = Side::BOTH.map(name);
    let screen = match table.status {
        Status::Challenge { until, has_waited, .. } => {
            let instead = if view.next_in_study.is_some() { "button-look-again" } else { "button-solo" };
            contests::waiting(Some(until), has_waited.then(|| say!(locale, instead)), locale)
        }
        Status::Over { .. } if board.task != Task::Bonus => ending(view, &names, reader),
        _ => playing(board, &names, locale),
    };
    Screen { step: table.turn, game_language: table.language.clone(), ..screen }
}

fn playing(board: &Board, names: &[String; 2], locale: Locale) -> Screen {
    let (table, opponent) = (&board.table, names[board.side.other()].as_str());
    let sentence = |question| sentence(question, &table.language);
    let last_turn = || own_history(table, board.side, (1, usize::MAX), locale);
    let (mut screen, mut warning) = (Screen::default(), None);
    let prompt = match &board.task {
        Task::Ask(offer) => {
            (screen, warning) = (
                asking(offer, &table.language, locale),
                Some(say!(locale, "touch-guess-warning", bonus = 0)),
            );
            let hinted = offer.hinted.as_ref().map(|card| say!(locale, "task-hinted", card = escape(card)));
            lines([hinted.unwrap_or_else(last_turn), ask_prompt(board, offer, locale)])
        }
        Task::Bonus => {
            screen.actions = vec![Action::new(say!(locale, "button-skip"), Move::Skip)];
            warning = Some(say!(locale, "touch-guess-warning", bonus = 1));
            lines([
                endings::who_won(names, table, Some(board.side), locale),
                say!(locale, "touch-bonus", opponent = opponent),
            ])
        }
        Task::Reply { question, vague_replies_left } => {
            let open = if *vague_replies_left > 0 { table.replies() } else { &[Reply::Yes, Reply::No] };
            screen.actions = questions::replies(open, locale);
            say!(
                locale,
                "task-reply",
                opponent = opponent,
                question = sentence(question),
                vague_replies = vague_replies_left
            )
        }
        Task::Flip { question, reply } => {
            (screen.is_flipping, screen.actions) =
                (true, cards::flip_actions(&board.places, board.covered_before, locale));
            flip_prompt(&sentence(question), *reply, locale)
        }
        Task::AwaitReply { question } => {
            say!(locale, "task-await-reply", opponent = opponent, question = sentence(question))
        }
        Task::AwaitFlips { question, reply } => {
            say!(
                locale,
                "task-await-flips",
                opponent = opponent,
                question = sentence(question),
                reply = reply_label(*reply, locale)
            )
        }
        Task::AwaitQuestion | Task::Nothing => {
            lines([last_turn(), say!(locale, "task-await-question", opponent = opponent)])
        }
    };
    let is_last_chance =
        board.timeouts + 1 == MAX_TIMEOUTS && board.is_to_move() && board.task != Task::Bonus;
    let left =
        say!(locale, "board-left", mine = board.left(), opponent = opponent, theirs = board.opponent_left);
    Screen {
        status: Text::of([
            say!(locale, "board-secret", card = escape(&board.secret().name)),
            format!("-# {left}"),
        ]),
        deadline: board.deadline.filter(|_| !table.solo).map(jiff::Timestamp::as_millisecond),
        prompt: Text::of([prompt, when(is_last_chance, say!(locale, "touch-last-chance"))]),
        cards: cards::cards(&board.places, warning.as_deref(), locale),
        menu: Some(menu(board, locale)),
        ..screen
    }
}

fn ask_prompt(board: &Board, offer: &Offer, locale: Locale) -> String {
    match board.places.iter().filter(|place| !place.covered && !place.mine).count() {
        _ if offer.must_guess => say!(locale, "task-must-guess"),
        1 => say!(locale, "touch-task-ask", state = "last"),
        _ if board.table.solo && offer.questions.is_empty() => {
            say!(locale, "touch-task-ask", state = "stuck")
        }
        _ => say!(locale, "touch-task-ask", state = "open"),
    }
}

fn asking(offer: &Offer, language: &str, locale: Locale) -> Screen {
    let open = offer.relations.iter().filter(|(_, state)| state.is_ok());
    let hint = |card| {
        let judge = |label, fits| Action::primary(label, Move::Hint { fits });
        let actions =
            vec![judge(say!(locale, "button-fits"), true), judge(say!(locale, "button-misfits"), false)];
        let dialog = Dialog {
            picture: Some(cards::picture(card)),
            ..Dialog::new(&say!(locale, "task-judge", card = escape(&card.name)), actions)
        };
        Action::opening(say!(locale, "button-hint"), dialog)
    };
    let ready_made = offer.questions.iter().filter(|_| !offer.must_guess);
    Screen {
        question_starts: open.map(|&(relation, _)| questions::start(relation, language)).collect(),
        choices: ready_made
            .map(|question| questions::ready_made(question, language))
            .chain(offer.hint.iter().map(hint))
            .collect(),
        ..Screen::default()
    }
}

fn menu(board: &Board, locale: Locale) -> Dialog {
    let history = lines([
        say!(locale, "history-title"),
        when(board.table.history.is_empty(), say!(locale, "history-empty")),
        own_history(&board.table, board.side, WHOLE_HISTORY, locale),
    ]);
    let confirm = Dialog::new(
        &say!(locale, "task-resign"),
        vec![Action::primary(say!(locale, "button-confirm"), Move::Resign)],
    );
    let resign = (board.task != Task::Bonus).then(|| Action::opening(say!(locale, "button-resign"), confirm));
    Dialog::new(&history, resign.into_iter().collect())
}

fn ending(BoardView { board, summary, .. }: &BoardView, names: &[String; 2], reader: &Reader) -> Screen {
    let (table, locale) = (&board.table, reader.locale);
    let Status::Over { outcome, reveal } = &table.status else { return Screen::default() };
    let again = match table.aliases {
        None if !table.solo => reader.can_post.then(|| say!(locale, "button-rematch")),
        _ => Some(say!(locale, "button-again")),
    };
    let actions = again.map(|label| Action::primary(label, Move::Again)).into_iter().collect();
    let (Some(winner), Some(reveal)) = (outcome.winner, reveal) else {
        let [host, guest] = names.clone();
        let text = say!(locale, "no-game", ending = <&str>::from(outcome.ending), host = host, guest = guest);
        return Screen { prompt: Text::new(&text), actions, ..Screen::default() };
    };
    let secret = |side: Side| {
        let owner = if side == board.side { say!(locale, "touch-own-card") } else { say!(locale, "them") };
        Some(cards::face(reveal.secrets[side].as_ref()?, Some(owner)))
    };
    let bonus =
        reveal.bonus.as_ref().map(|guess| endings::bonus_guess(guess, &names[winner.other()], locale));
    let daily =
        summary.as_ref().and_then(|summary| summary.daily).map(|result| endings::daily(result, locale));
    let news = summary.as_ref().map(|summary| progress::news(&summary.news, locale));
    let prompt = [Some(endings::who_won(names, table, Some(board.side), locale)), bonus, daily, news];
    Screen {
        prompt: Text::of(prompt.into_iter().flatten()),
        cards: [board.side, board.side.other()].into_iter().filter_map(secret).collect(),
        details: Text::new(&own_history(table, board.side, WHOLE_HISTORY, locale)),
        actions,
        ..Screen::default()
    }
}
