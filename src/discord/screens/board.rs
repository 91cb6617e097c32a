//! FindItOut as one player sees it.

use serenity::all::CreateActionRow::{self, Buttons};
use serenity::all::{ButtonStyle, CreateButton};

use super::cards::FlipIds;
use super::ending::ending;
use super::studies;
use super::table;
use super::{Variant, cards, strangers};
use crate::discord::custom_id::CustomId;
use crate::discord::delivery::markup::relative;
use crate::discord::message::{Screen, button, primary, select};
use crate::discord::verbs::{ButtonVerb, GameVerb};
use crate::finditout::game::{MAX_TIMEOUTS, Refusal};
use crate::finditout::question::{Question, Relation, Reply};
use crate::finditout::view::{Board, Offer, Status, Task};
use crate::locale::{Locale, say};
use crate::play::finditout::{BoardView, CheckedQuestion};
use crate::render::{CaptionedCard, Figure};
use crate::store::Id;
use crate::wording::endings::who_won;
use crate::wording::markup::escape;
use crate::wording::markup::when;
use crate::wording::questions::{flip_prompt, own_history, relation_label, reply_label, sentence};

/// What to do now, and the controls to do it with.
type Prompt = (String, Vec<CreateActionRow>);

pub fn board(view: &BoardView, variant: &Variant, locale: Locale) -> Screen {
    let &BoardView { id, users, ref board, next_in_study, .. } = view;
    let table = &board.table;
    if matches!(table.status, Status::Over { .. }) && board.task != Task::Bonus {
        return ending(id, users, table, Some(view), locale);
    }
    if let Status::Challenge { until, has_waited, .. } = table.status {
        if let Some(next) = next_in_study {
            return studies::waiting(next, until, has_waited, GameVerb::Decline.on(id), locale);
        }
        let solo = || primary(say!(locale, "button-solo"), GameVerb::Solo.alone().with(&table.deck));
        let instead = has_waited.then(|| (say!(locale, "stranger-offer-bot"), solo()));
        return strangers::waiting(until, instead, GameVerb::Decline.on(id), locale);
    }
    let prompts =
        Prompts { id, board, locale, opponent: table::name(users, table, board.side.other(), locale) };
    let (task, rows) = prompts.task(variant);
    // Any other task says itself what has just happened.
    let tells_last_turn = match &board.task {
        Task::Ask(offer) => offer.hinted.is_none() && matches!(variant, Variant::Plain | Variant::Cards(_)),
        task => task == &Task::AwaitQuestion,
    };
    let lines = [
        say!(locale, "board-secret", card = escape(&board.secret().name)),
        who_won(&table::names(users, table, locale), table, Some(board.side), locale),
        when(tells_last_turn, own_history(table, board.side, (1, 200), locale)),
        task,
        prompts.status(),
    ];
    let figure = match (&board.task, variant) {
        (Task::Ask(offer), Variant::OfferHint) if offer.hint.is_some() => {
            Figure::Cards(vec![CaptionedCard {
                card: offer.hint.clone(),
                caption: say!(locale, "caption-hint"),
                starred: false,
            }])
        }
        _ => Figure::Board(board.places.clone()),
    };
    Screen { rows, ..Screen::of(lines) }.under(figure)
}

/// Makes the prompts of one player's board.
struct Prompts<'a> {
    id: Id,
    board: &'a Board,
    locale: Locale,
    opponent: String,
}

impl Prompts<'_> {
    fn task(&self, variant: &Variant) -> Prompt {
        let (locale, opponent) = (self.locale, self.opponent.as_str());
        let confirm = |id| {
            vec![Buttons(vec![
                button(say!(locale, "button-confirm"), id).style(ButtonStyle::Danger),
                self.back(),
            ])]
        };
        let waiting = |text| (text, vec![self.last_row([])]);
        if let Variant::ConfirmGuess(number) = *variant
            && let Some(place) = self.board.places.get(number.wrapping_sub(1))
        {
            let (card, bonus) = (escape(&place.card.name), u8::from(self.board.task == Task::Bonus));
            return (
                if place.mine {
                    say!(locale, "task-confirm-own", card = card)
                } else {
                    say!(locale, "task-confirm", card = card, bonus = bonus)
                },
                confirm(self.id(GameVerb::Guess).with(number)),
            );
        }
        match &self.board.task {
            _ if variant == &Variant::ConfirmResign => {
                (say!(locale, "task-resign"), confirm(self.id(GameVerb::Resign)))
            }
            Task::Ask(offer) => self.ask(offer, variant),
            Task::Bonus => {
                let skip = button(say!(locale, "button-skip"), self.id(GameVerb::Skip));
                (say!(locale, "task-bonus", opponent = opponent), self.guesses(Buttons(vec![skip])))
            }
            Task::Reply { question, vague_replies_left } => {
                let reply = |&reply: &Reply| {
                    let (label, id) =
                        (reply_label(reply, locale), self.id(GameVerb::Reply).with(<&str>::from(reply)));
                    if reply.is_yes_or_no() {
                        primary(label, id)
                    } else {
                        button(label, id).disabled(*vague_replies_left == 0)
                    }
                };
                let text = say!(
                    locale,
                    "task-reply",
                    opponent = opponent,
                    question = self.sentence(question),
                    vague_replies = vague_replies_left
                );
                (
                    text,
                    vec![Buttons(self.board.table.replies().iter().map(reply).collect()), self.last_row([])],
                )
            }
            Task::Flip { question, reply } => {
                let ids = FlipIds {
                    cover: self.id(GameVerb::Cover),
                    uncover: self.id(GameVerb::Uncover),
                    cover_exactly: self.id(GameVerb::CoverExactly),
                    page: self.id(GameVerb::CardPage),
                    done: self.id(GameVerb::Done),
                };
                let (mut rows, own) = cards::to_flip(
                    &self.board.places,
                    self.board.covered_before,
                    variant.card(),
                    ids,
                    locale,
                );
                rows.push(self.last_row(own));
                (flip_prompt(&self.sentence(question), *reply, locale), rows)
            }
            Task::AwaitReply { question } => waiting(say!(
                locale,
                "task-await-reply",
                opponent = opponent,
                question = self.sentence(question)
            )),
            Task::AwaitFlips { question, reply } => {
                let (question, reply) = (self.sentence(question), reply_label(*reply, locale));
                waiting(say!(
                    locale,
                    "task-await-flips",
                    opponent = opponent,
                    question = question,
                    reply = reply
                ))
            }
            Task::AwaitQuestion | Task::Nothing => {
                waiting(say!(locale, "task-await-question", opponent = opponent))
            }
        }
    }

    fn ask(&self, offer: &Offer, variant: &Variant) -> Prompt {
        let (locale, opponent, solo) = (self.locale, self.opponent.as_str(), self.board.table.solo);
        match (variant, &offer.hint) {
            (Variant::OfferHint, Some(card)) => {
                let judge = |label, fits| primary(label, self.id(GameVerb::Hint).with(fits));
                let buttons = vec![
                    judge(say!(locale, "button-fits"), true),
                    judge(say!(locale, "button-misfits"), false),
                    self.back(),
                ];
                return (say!(locale, "task-judge", card = escape(&card.name)), vec![Buttons(buttons)]);
            }
            _ if offer.must_guess => {
                return (say!(locale, "task-must-guess"), self.guesses(self.last_row([])));
            }
            (Variant::OfferGuesses, _) => {
                return (
                    say!(locale, "task-guess", opponent = opponent),
                    self.guesses(Buttons(vec![self.back()])),
                );
            }
            (Variant::ConfirmQuestion(checked), _) => return self.confirm_question(checked),
            _ => {}
        }
        let relations: Vec<_> =
            offer.relations.iter().filter_map(|(relation, state)| self.relation(*relation, state)).collect();
        let mut rows: Vec<_> = relations.chunks(4).map(|row| Buttons(row.to_vec())).collect();
        if solo {
            let options = offer
                .questions
                .iter()
                .map(|question| (self.sentence(question), argument(question.relation, &question.target)));
            rows.extend(select(&say!(locale, "select-question"), self.id(GameVerb::Send), options));
        } else if !offer.questions.is_empty() {
            rows.push(Buttons(
                offer.questions.iter().map(|question| self.offer(question).emoji('💡')).collect(),
            ));
        }
        let guess =
            button(say!(locale, "button-guess"), self.id(GameVerb::OfferGuesses)).style(ButtonStyle::Success);
        let hint =
            offer.hint.as_ref().map(|_| button(say!(locale, "button-hint"), self.id(GameVerb::OfferHint)));
        rows.push(self.last_row([guess].into_iter().chain(hint)));
        if let Variant::RefusedQuestion { relation, text, reason } = variant {
            rows.insert(0, Buttons(vec![self.edit(*relation, text).style(ButtonStyle::Success)]));
            return (say!(locale, "task-mend", reason = reason.as_str()), rows);
        }
        let state = match self.board.places.iter().filter(|place| !place.covered && !place.mine).count() {
            1 => "last",
            _ if solo && offer.questions.is_empty() => "stuck",
            _ if solo => "solo",
            _ if !offer.questions.is_empty() => "tips",
            _ => "open",
        };
        let lines = [
            offer
                .hinted
                .as_ref()
                .map(|card| say!(locale, "task-hinted", card = escape(card)))
                .unwrap_or_default(),
            say!(locale, "task-ask", state = state),
        ];
        (Screen::of(lines).text, rows)
    }

    /// A relation's button. A locked one is shown too, so that pressing it can say what opens it.
    fn relation(&self, relation: Relation, state: &Result<(), Refusal>) -> Option<CreateButton> {
        let name = <&str>::from(relation);
        let label = relation_label(relation, &self.board.table.language);
        match state {
            Ok(()) => Some(primary(label, self.id(GameVerb::Ask).with(name))),
            Err(Refusal::Locked { .. }) => Some(button(label, self.id(GameVerb::Ask).with(name)).emoji('🔒')),
            Err(_) => None,
        }
    }

    fn confirm_question(
        &self,
        CheckedQuestion { question, unknown, suggestions }: &CheckedQuestion,
    ) -> Prompt {
        let (locale, relation) = (self.locale, question.relation);
        let send = button(
            say!(locale, "button-confirm"),
            self.id(GameVerb::Send).with(argument(relation, &question.target)),
        );
        let mut rows = vec![Buttons(vec![
            send.style(ButtonStyle::Success),
            self.edit(relation, &question.target),
            self.back(),
        ])];
        if !suggestions.is_empty() {
            let instead = |target: &String| {
                self.offer(&Question { relation, target: target.clone() }).style(ButtonStyle::Primary)
            };
            rows.insert(0, Buttons(suggestions.iter().take(3).map(instead).collect()));
        }
        let advice = match unknown {
            Some(word) => say!(
                locale,
                "task-misspelt",
                word = word.as_str(),
                near = suggestions.first().map_or("", String::as_str),
                count = suggestions.len()
            ),
            None => say!(locale, "task-proof"),
        };
        (format!("### {}\n{advice}", self.sentence(question)), rows)
    }

    fn offer(&self, question: &Question) -> CreateButton {
        button(
            self.sentence(question),
            self.id(GameVerb::Send).with(argument(question.relation, &question.target)),
        )
    }

    fn edit(&self, relation: Relation, text: &str) -> CreateButton {
        button(say!(self.locale, "button-mend"), self.id(GameVerb::Ask).with(argument(relation, text)))
    }

    fn back(&self) -> CreateButton {
        button(say!(self.locale, "button-back"), self.id(GameVerb::Board))
    }

    fn guesses(&self, last: CreateActionRow) -> Vec<CreateActionRow> {
        [cards::to_guess(&self.board.places, &self.id(GameVerb::ConfirmGuess), self.locale), vec![last]]
            .concat()
    }

    /// A stage's own buttons, followed by those of every stage. Five fit in a row.
    fn last_row(&self, own: impl IntoIterator<Item = CreateButton>) -> CreateActionRow {
        let (mut row, locale): (Vec<_>, _) = (own.into_iter().collect(), self.locale);
        let is_flipping = matches!(self.board.task, Task::Flip { .. });
        row.push(button(say!(locale, "button-meanings"), self.id(GameVerb::Meanings)));
        if !is_flipping {
            row.push(button(say!(locale, "button-history"), self.id(GameVerb::History)));
        }
        row.push(button(say!(locale, "button-resign"), self.id(GameVerb::ConfirmResign)));
        if self.board.table.aliases.is_some() && !is_flipping && row.len() < 5 {
            row.push(strangers::offer_block(self.id, locale));
        }
        Buttons(row)
    }

    fn status(&self) -> String {
        let (board, locale) = (self.board, self.locale);
        let left = say!(
            locale,
            "board-left",
            mine = board.left(),
            opponent = self.opponent.as_str(),
            theirs = board.opponent_left
        );
        let last_chance = u8::from(board.timeouts + 1 == MAX_TIMEOUTS);
        match board.deadline {
            _ if board.table.solo => left,
            Some(deadline) if board.task == Task::Bonus => {
                say!(locale, "board-clock", deadline = relative(deadline), last_chance = 0)
            }
            Some(deadline) => format!(
                "{left} · {}",
                say!(locale, "board-clock", deadline = relative(deadline), last_chance = last_chance)
            ),
            None => format!("{left} · {}", say!(locale, "board-no-clock")),
        }
    }

    fn sentence(&self, question: &Question) -> String {
        sentence(question, &self.board.table.language)
    }

    fn id(&self, verb: GameVerb) -> CustomId {
        verb.on(self.id).step(self.board.table.turn)
    }
}

fn argument(relation: Relation, target: &str) -> String {
    format!("{}:{target}", <&str>::from(relation))
}
