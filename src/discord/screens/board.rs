//! FindItOut as one player sees it.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};
use strum::VariantArray;

use super::Mode;
use super::table::{self, Users, reply_label, sentence};
use crate::discord::custom_id::{CustomId, Verb};
use crate::discord::message::{Screen, button, clip, escape, fit, mention, primary, relative};
use crate::discord::modal::Modal;
use crate::finditout::game::MAX_TIMEOUTS;
use crate::finditout::question::{MAX_CHARS, Relation, Reply};
use crate::finditout::view::{Board, Place, Status, Task};
use crate::locale::{Locale, say};
use crate::render::{self, Figure};
use crate::store::Id;

/// More cards than this leave no row for `Done`, so they go into selects.
const BUTTONS: usize = 16;

pub fn board(id: Id, users: Users, board: &Board, mode: &Mode, locale: Locale) -> Screen {
    if let Status::Over { outcome, reveal } = &board.table.status {
        return table::ending(
            id,
            users,
            &board.table,
            (*outcome, reveal.as_deref()),
            Some(board.side),
            locale,
        );
    }
    let painter = Painter { id, board, locale, opponent: mention(users[board.side.other()]) };
    let (task, rows) = painter.task(mode);
    let who = |side| if side == board.side { say!(locale, "you") } else { painter.opponent.clone() };
    // A phone shows the bottom of a message, so what matters most comes last.
    let lines = [
        painter.cards(),
        table::history(&board.table, 2, &who, locale),
        painter.status(),
        say!(locale, "board-secret", card = escape(&board.secret().name)),
        task,
    ];
    Screen { rows, ..Screen::of(lines) }.figure(Figure::Board(board.places.clone()))
}

pub fn meanings(board: &Board, locale: Locale) -> Screen {
    let room = 1800 / board.places.len();
    let line = |(number, place): (usize, &Place)| {
        let name = format!("{number}. **{}** ", escape(&place.card.name));
        let left = room.saturating_sub(name.chars().count()).max(10);
        name + &escape(&clip(&place.card.definition, left))
    };
    Screen::of([fit((1..).zip(&board.places).map(line), "\n", 1880), say!(locale, "board-pictures")])
}

pub fn question_box(id: Id, board: &Board, relation: Relation, draft: &str, locale: Locale) -> Modal {
    let name = <&str>::from(relation).to_lowercase();
    let open: Vec<_> = board
        .places
        .iter()
        .filter(|place| !place.covered && !place.mine)
        .map(|place| place.card.name.as_str())
        .collect();
    Modal {
        id: Verb::Ask.on(id).turn(board.table.turn).with(<&str>::from(relation)),
        title: say!(locale, "ask-title"),
        label: say!(
            locale,
            format!("question-{name}"),
            target = "…",
            lead = if relation == Relation::IsA { "a" } else { "none" }
        ),
        placeholder: say!(
            locale,
            "ask-placeholder",
            examples = say!(locale, format!("examples-{name}")),
            most = board.table.rules.word_limit
        ),
        value: draft.to_owned(),
        max_length: MAX_CHARS,
        context: (!open.is_empty()).then(|| (say!(locale, "ask-open-cards"), open.join(", "))),
    }
}

struct Painter<'a> {
    id: Id,
    board: &'a Board,
    locale: Locale,
    opponent: String,
}

impl Painter<'_> {
    /// What to do now, and the controls to do it with.
    fn task(&self, mode: &Mode) -> (String, Vec<CreateActionRow>) {
        let (locale, opponent) = (self.locale, self.opponent.as_str());
        let row = CreateActionRow::Buttons;
        let back = || button(say!(locale, "button-back"), self.id(Verb::Board));
        let confirm = |id| button(say!(locale, "button-confirm"), id).style(ButtonStyle::Danger);
        let suspect = if let Mode::Suspect(number) = mode {
            self.numbered().find(|(other, _)| other == number)
        } else {
            None
        };
        if let Some((number, place)) = suspect {
            let buttons = vec![confirm(self.id(Verb::Guess).with(number)), back()];
            return (say!(locale, "task-confirm", card = escape(&place.card.name)), vec![row(buttons)]);
        }
        match (&self.board.task, mode) {
            (_, Mode::Waver) => {
                (say!(locale, "task-resign"), vec![row(vec![confirm(self.id(Verb::Resign)), back()])])
            }
            (Task::Ask { must_guess: true }, _) => {
                (say!(locale, "task-must-guess"), self.suspects(self.extras()))
            }
            (Task::Ask { .. }, Mode::Suspects) => {
                (say!(locale, "task-guess", opponent = opponent), self.suspects(vec![back()]))
            }
            (Task::Ask { .. }, _) => self.ask(mode),
            (Task::Reply { question, dodges }, _) => {
                let reply = |&reply: &Reply| {
                    let style = if reply.is_firm() { ButtonStyle::Primary } else { ButtonStyle::Secondary };
                    let button =
                        button(reply_label(reply, locale), self.id(Verb::Reply).with(<&str>::from(reply)));
                    button.style(style).disabled(!reply.is_firm() && *dodges == 0)
                };
                let text =
                    say!(locale, "task-reply", opponent = opponent, question = sentence(question, locale));
                (text, vec![row(Reply::VARIANTS.iter().map(reply).collect()), row(self.extras())])
            }
            (Task::Flip { question, reply }, _) => {
                let text = say!(
                    locale,
                    "task-flip",
                    question = sentence(question, locale),
                    reply = reply_label(*reply, locale),
                    answer = <&str>::from(*reply)
                );
                (text, self.flips())
            }
            (Task::AwaitReply { question }, _) => (
                say!(locale, "task-await-reply", opponent = opponent, question = sentence(question, locale)),
                vec![row(self.extras())],
            ),
            (Task::AwaitFlips { question, reply }, _) => {
                let text = say!(
                    locale,
                    "task-await-flips",
                    opponent = opponent,
                    question = sentence(question, locale),
                    reply = reply_label(*reply, locale)
                );
                (text, vec![row(self.extras())])
            }
            (Task::AwaitQuestion | Task::Nothing, _) => {
                (say!(locale, "task-await-question", opponent = opponent), vec![row(self.extras())])
            }
        }
    }

    fn ask(&self, mode: &Mode) -> (String, Vec<CreateActionRow>) {
        let locale = self.locale;
        let relation = |&relation: &Relation| {
            let name = <&str>::from(relation);
            primary(say!(locale, format!("button-{}", name.to_lowercase())), self.id(Verb::Ask).with(name))
        };
        let mut rows: Vec<Vec<_>> =
            Relation::VARIANTS.chunks(4).map(|row| row.iter().map(relation).collect()).collect();
        let guess = button(say!(locale, "button-guess"), self.id(Verb::Suspects)).style(ButtonStyle::Success);
        rows.push([vec![guess], self.extras()].concat());
        let suspects = self.board.places.iter().filter(|place| !place.covered && !place.mine).count();
        let text = if let Mode::Mend { relation, text, reason } = mode {
            let id = self.id(Verb::Ask).with(format!("{}:{text}", <&str>::from(*relation)));
            rows.insert(0, vec![button(say!(locale, "button-mend"), id).style(ButtonStyle::Success)]);
            say!(locale, "task-mend", reason = reason.as_str())
        } else {
            say!(locale, "task-ask", opponent = self.opponent.as_str(), suspects = suspects)
        };
        (text, rows.into_iter().map(CreateActionRow::Buttons).collect())
    }

    fn flips(&self) -> Vec<CreateActionRow> {
        let mut rows = if self.board.places.len() <= BUTTONS {
            self.grid(|number, place| {
                self.id(if place.covered { Verb::Uncover } else { Verb::Cover }).with(number)
            })
        } else {
            self.selects(
                |menu, cards| {
                    let (first, last) = (cards[0].0, cards[cards.len() - 1].0);
                    let menu = menu.custom_id(self.id(Verb::CoverOnly).with(format!("{first}-{last}")));
                    menu.min_values(0).max_values(cards.len() as u8).placeholder(say!(
                        self.locale,
                        "select-cover",
                        first = first,
                        last = last
                    ))
                },
                true,
            )
        };
        let done = button(say!(self.locale, "button-done"), self.id(Verb::Done)).style(ButtonStyle::Success);
        rows.push(CreateActionRow::Buttons([vec![done], self.extras()].concat()));
        rows
    }

    fn suspects(&self, last_row: Vec<CreateButton>) -> Vec<CreateActionRow> {
        let mut rows = if self.board.places.len() <= BUTTONS {
            self.grid(|number, _| self.id(Verb::Suspect).with(number))
        } else {
            self.selects(
                |menu, cards| {
                    let (first, last) = (cards[0].0, cards[cards.len() - 1].0);
                    menu.custom_id(self.id(Verb::Suspect).with(first)).placeholder(say!(
                        self.locale,
                        "select-guess",
                        first = first,
                        last = last
                    ))
                },
                false,
            )
        };
        rows.push(CreateActionRow::Buttons(last_row));
        rows
    }

    /// A button for each card, laid as in the picture. Names would make a phone break the rows.
    fn grid(&self, id: impl Fn(usize, &Place) -> CustomId) -> Vec<CreateActionRow> {
        let card = |(number, place): (usize, &Place)| {
            let (label, id) = (number.to_string(), id(number, place));
            if place.covered { button(label, id).emoji('❌') } else { primary(label, id) }
        };
        let buttons: Vec<_> = self.numbered().map(card).collect();
        buttons
            .chunks(render::columns(buttons.len()))
            .map(|row| CreateActionRow::Buttons(row.to_vec()))
            .collect()
    }

    /// A select for each half of the board.
    fn selects(
        &self,
        finish: impl Fn(CreateSelectMenu, &[(usize, &Place)]) -> CreateSelectMenu,
        tick_covered: bool,
    ) -> Vec<CreateActionRow> {
        let option = |&(number, place): &(usize, &Place)| {
            let option = CreateSelectMenuOption::new(
                clip(&format!("{number}. {}", place.card.name), 100),
                number.to_string(),
            );
            if place.covered { option.emoji('❌').default_selection(tick_covered) } else { option }
        };
        let select = |cards: &[(usize, &Place)]| {
            let menu = CreateSelectMenu::new(
                "",
                CreateSelectMenuKind::String { options: cards.iter().map(option).collect() },
            );
            CreateActionRow::SelectMenu(finish(menu, cards))
        };
        let cards: Vec<_> = self.numbered().collect();
        cards.chunks(cards.len().div_ceil(2)).map(select).collect()
    }

    fn extras(&self) -> Vec<CreateButton> {
        vec![
            button(say!(self.locale, "button-meanings"), self.id(Verb::Meanings)),
            button(say!(self.locale, "button-resign"), self.id(Verb::Waver)),
        ]
    }

    fn status(&self) -> String {
        let (board, locale, opponent) = (self.board, self.locale, self.opponent.as_str());
        let clock = if let Some(deadline) = board.deadline {
            say!(
                locale,
                "board-clock",
                deadline = relative(deadline),
                last_chance = u8::from(board.timeouts + 1 == MAX_TIMEOUTS)
            )
        } else {
            say!(locale, "board-no-clock", opponent = opponent)
        };
        say!(
            locale,
            "board-left",
            mine = board.left(),
            opponent = opponent,
            theirs = board.opponent_left,
            clock = clock
        )
    }

    /// The board as text, so that the game can be played without the picture.
    fn cards(&self) -> String {
        let card = |(number, place): (usize, &Place)| {
            let text = format!("{number}\u{a0}{}", escape(&place.card.name));
            if place.covered { format!("~~{text}~~") } else { text }
        };
        format!("-# {}", fit(self.numbered().map(card), " · ", 1100))
    }

    fn numbered(&self) -> impl Iterator<Item = (usize, &Place)> {
        (1..).zip(&self.board.places)
    }

    fn id(&self, verb: Verb) -> CustomId {
        verb.on(self.id).turn(self.board.table.turn)
    }
}
