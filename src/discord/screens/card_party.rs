//! A party of FindItOut, as the channel and as each player sees it.

use std::cmp::Reverse;

use serenity::all::CreateActionRow::{self, Buttons};
use serenity::all::{ButtonStyle, CreateButton};
use strum::VariantArray;

use super::Variant;
use super::cards::{self, FlipIds};
use crate::discord::custom_id::CustomId;
use crate::discord::delivery::markup::{mention, relative};
use crate::discord::message::{Screen, button, primary};
use crate::discord::verbs::{ButtonVerb, PartyVerb};
use crate::finditout::party::{Board, Stage, Task};
use crate::finditout::question::{Relation, Reply};
use crate::locale::{Locale, say};
use crate::play::finditout::CardPartyView;
use crate::render::Figure;
use crate::wording::card_party::PartyWording;
use crate::wording::markup::escape;
use crate::wording::progress;
use crate::wording::questions::{flip_prompt, relation_label, reply_label, sentence};

pub fn party(view: &CardPartyView, variant: &Variant, locale: Locale) -> Screen {
    let party = PartyScreens::new(view, locale);
    match (&view.table.stage, &view.board) {
        (Stage::Lobby, _) => party.lobby(),
        (Stage::Expired, _) => Screen::new(say!(locale, "party-expired")).row([party.again()]),
        (Stage::Over, _) => party.ending(),
        (_, None) => {
            Screen::of([party.wording.round(), party.wording.reveal(), party.scores(), party.wording.doing()])
                .row([primary(say!(locale, "button-board"), party.id(PartyVerb::Join))])
        }
        (_, Some(board)) => party.board(board, variant),
    }
}

/// Calls a player who has no board in view to a round.
pub fn nudge(view: &CardPartyView, seat: usize, locale: Locale) -> Screen {
    let party = PartyScreens::new(view, locale);
    Screen {
        pings: view.users[seat].into_iter().collect(),
        ..Screen::new(say!(locale, "card-party-call", player = party.name(seat)))
    }
    .row([primary(say!(locale, "button-board"), party.id(PartyVerb::Join))])
}

struct PartyScreens<'a> {
    view: &'a CardPartyView,
    wording: PartyWording<'a>,
    locale: Locale,
}

impl<'a> PartyScreens<'a> {
    fn new(view: &'a CardPartyView, locale: Locale) -> Self {
        let name = |user: &Option<_>| if user.is_some() { mention(*user) } else { say!(locale, "someone") };
        let wording =
            PartyWording { table: &view.table, names: view.users.iter().map(name).collect(), locale };
        Self { view, wording, locale }
    }

    fn name(&self, seat: usize) -> &str {
        &self.wording.names[seat]
    }

    fn lobby(&self) -> Screen {
        let (locale, is_own) = (self.locale, self.view.board.is_some());
        let players: Vec<_> = self.view.table.present.iter().map(|&seat| self.name(seat)).collect();
        let until = self.view.table.deadline.map(relative).unwrap_or_default();
        let join = button(say!(locale, "button-join"), self.id(PartyVerb::Join)).style(ButtonStyle::Success);
        Screen::of([
            if is_own { say!(locale, "party-joined") } else { say!(locale, "card-party-lobby") },
            say!(locale, "party-players", count = players.len(), players = players.join(" "), until = until),
        ])
        .row(
            (!is_own)
                .then_some(join)
                .into_iter()
                .chain([primary(say!(locale, "button-start"), self.id(PartyVerb::Start))]),
        )
    }

    fn ending(&self) -> Screen {
        Screen::of([
            self.wording.winners(),
            self.wording.reveal(),
            self.scores(),
            progress::news(&self.view.news, self.locale),
        ])
        .row([self.again()])
    }

    fn board(&self, board: &Board, variant: &Variant) -> Screen {
        let (table, locale) = (&self.view.table, self.locale);
        let (task, rows) = self.task(board, variant);
        let secret = board.places.iter().find(|place| place.mine);
        let news = self.wording.news(board);
        let status = say!(
            locale,
            "card-party-status",
            round = table.round,
            score = table.scores[board.seat],
            deadline = table.deadline.map(relative).unwrap_or_default()
        );
        let secret = secret.map(|place| say!(locale, "board-secret", card = escape(&place.card.name)));
        Screen { rows, ..Screen::of([secret.unwrap_or_default(), news, task, status]) }
            .under(Figure::Board(board.places.clone()))
    }

    /// What to do now, and the controls to do it with.
    fn task(&self, board: &Board, variant: &Variant) -> (String, Vec<CreateActionRow>) {
        let (table, locale) = (&self.view.table, self.locale);
        let back = || button(say!(locale, "button-back"), self.id(PartyVerb::Join));
        let guesses = |last| {
            [cards::to_guess(&board.places, &self.id(PartyVerb::ConfirmGuess), locale), vec![last]].concat()
        };
        let guess = board.may_guess.then(|| {
            button(say!(locale, "button-guess"), self.id(PartyVerb::OfferGuesses)).style(ButtonStyle::Success)
        });
        let holder = self.name(table.holder);
        match (board.task, variant) {
            (Task::Ask | Task::Wait | Task::Guess, &Variant::ConfirmGuess(number))
                if let Some(place) = board.places.get(number.wrapping_sub(1)) =>
            {
                let confirm = button(say!(locale, "button-confirm"), self.id(PartyVerb::Guess).with(number));
                let text = say!(locale, "card-party-confirm", card = escape(&place.card.name));
                (text, vec![Buttons(vec![confirm.style(ButtonStyle::Danger), back()])])
            }
            (Task::Ask | Task::Wait, Variant::OfferGuesses) => {
                (say!(locale, "task-guess", opponent = holder), guesses(Buttons(vec![back()])))
            }
            (Task::Guess, _) => (say!(locale, "task-must-guess"), guesses(self.last_row([]))),
            (Task::Ask, _) => {
                let ask = |&relation: &Relation| {
                    primary(
                        relation_label(relation, &table.language),
                        self.id(PartyVerb::Ask).with(<&str>::from(relation)),
                    )
                };
                let relations =
                    Relation::VARIANTS.chunks(4).map(|row| Buttons(row.iter().map(ask).collect()));
                (
                    say!(locale, "card-party-ask", holder = holder),
                    relations.chain([self.last_row(guess)]).collect(),
                )
            }
            (Task::Reply, _) if let Stage::Reply { question, .. } = &table.stage => {
                let reply = |reply: Reply| {
                    let (label, id) =
                        (reply_label(reply, locale), self.id(PartyVerb::Reply).with(<&str>::from(reply)));
                    if reply.is_yes_or_no() { primary(label, id) } else { button(label, id) }
                };
                let replies = Buttons([Reply::Yes, Reply::No, Reply::Unclear].map(reply).into());
                (
                    say!(locale, "card-party-reply", question = sentence(question, &table.language)),
                    vec![replies, self.last_row([])],
                )
            }
            (Task::Flip, _) if let Some((question, reply)) = self.wording.exchange() => {
                let ids = FlipIds {
                    cover: self.id(PartyVerb::Cover),
                    uncover: self.id(PartyVerb::Uncover),
                    cover_exactly: self.id(PartyVerb::CoverExactly),
                    page: self.id(PartyVerb::CardPage),
                    done: self.id(PartyVerb::Done),
                };
                let (mut rows, own) =
                    cards::to_flip(&board.places, board.covered_before, variant.card(), ids, locale);
                rows.push(self.last_row(own));
                (flip_prompt(&question, reply, locale), rows)
            }
            (Task::Away, _) => (
                say!(locale, "card-party-away"),
                vec![Buttons(vec![primary(say!(locale, "button-return"), self.id(PartyVerb::Join))])],
            ),
            (Task::Guessed(points), _) => {
                (say!(locale, "card-party-guessed", points = points), vec![self.last_row([])])
            }
            _ => (format!("### {}", self.wording.doing()), vec![self.last_row(guess)]),
        }
    }

    fn last_row(&self, own: impl IntoIterator<Item = CreateButton>) -> CreateActionRow {
        let always = [
            button(say!(self.locale, "button-meanings"), self.id(PartyVerb::Meanings)),
            button(say!(self.locale, "button-leave"), self.id(PartyVerb::Leave)),
        ];
        Buttons(own.into_iter().chain(always).collect())
    }

    fn scores(&self) -> String {
        let mut scores: Vec<_> = self.view.table.scores.iter().enumerate().collect();
        scores.sort_by_key(|&(_, score)| Reverse(score));
        scores
            .into_iter()
            .map(|(seat, score)| format!("{}\u{a0}**{score}**", self.name(seat)))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    fn again(&self) -> CreateButton {
        primary(say!(self.locale, "button-again"), PartyVerb::New.alone().with(&self.view.table.deck))
    }

    fn id(&self, verb: PartyVerb) -> CustomId {
        verb.on(self.view.id).step(self.view.table.step)
    }
}
