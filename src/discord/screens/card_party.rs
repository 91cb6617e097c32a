//! A party of FindItOut, as the channel and as each player sees it.

use std::cmp::Reverse;

use serenity::all::CreateActionRow::{self, Buttons};
use serenity::all::{ButtonStyle, CreateButton};
use strum::VariantArray;

use super::cards::{self, FlipIds};
use super::table::{reply_label, sentence};
use super::{Variant, progress};
use crate::discord::custom_id::CustomId;
use crate::discord::delivery::markup::{escape, mention, relative};
use crate::discord::message::{Screen, button, primary, when};
use crate::discord::verbs::{ButtonVerb, PartyVerb};
use crate::finditout::party::{Board, Exchange, Reveal, Stage, Task};
use crate::finditout::question::{Relation, Reply};
use crate::locale::{Locale, say};
use crate::play::finditout::CardPartyView;
use crate::render::Figure;

pub fn party(view: &CardPartyView, variant: &Variant, locale: Locale) -> Screen {
    let party = PartyScreens { view, locale };
    match (&view.table.stage, &view.board) {
        (Stage::Lobby, _) => party.lobby(),
        (Stage::Expired, _) => Screen::new(say!(locale, "party-expired")).row([party.again()]),
        (Stage::Over, _) => party.ending(),
        (_, None) => Screen::of([party.round(), party.reveal(), party.scores(), party.doing()])
            .row([primary(say!(locale, "button-board"), party.id(PartyVerb::Join))]),
        (_, Some(board)) => party.board(board, variant),
    }
}

/// Calls a player who has no board in view to a round.
pub fn nudge(view: &CardPartyView, seat: usize, locale: Locale) -> Screen {
    let party = PartyScreens { view, locale };
    Screen {
        pings: view.users[seat].into_iter().collect(),
        ..Screen::new(say!(locale, "card-party-call", player = party.name(seat)))
    }
    .row([primary(say!(locale, "button-board"), party.id(PartyVerb::Join))])
}

struct PartyScreens<'a> {
    view: &'a CardPartyView,
    locale: Locale,
}

impl PartyScreens<'_> {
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
        let scores = &self.view.table.scores;
        let best = scores.iter().max().filter(|&&best| best > 0);
        let winners: Vec<_> = (0..scores.len())
            .filter(|&seat| Some(&scores[seat]) == best)
            .map(|seat| self.name(seat))
            .collect();
        let title = say!(self.locale, "party-won", winners = winners.join(", "), count = winners.len());
        Screen::of([title, self.reveal(), self.scores(), progress::news(&self.view.news, self.locale)])
            .row([self.again()])
    }

    fn board(&self, board: &Board, variant: &Variant) -> Screen {
        let (table, locale) = (&self.view.table, self.locale);
        let (task, rows) = self.task(board, variant);
        let secret = board.places.iter().find(|place| place.mine);
        let news = match board.task {
            Task::Flip | Task::Reply => String::new(),
            _ if table.exchange.is_none() => self.reveal(),
            _ => when(matches!(table.stage, Stage::Ask { .. } | Stage::Guess), self.last_exchange()),
        };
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
                    let name = <&str>::from(relation);
                    let label =
                        say!(Locale::of_deck(&table.language), format!("button-{}", name.to_lowercase()));
                    primary(label, self.id(PartyVerb::Ask).with(name))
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
            (Task::Flip, _) if let Some((question, reply)) = self.exchange() => {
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
                let (answer, reply) = (<&str>::from(reply), reply_label(reply, locale));
                (say!(locale, "task-flip", question = question, reply = reply, answer = answer), rows)
            }
            (Task::Away, _) => (
                say!(locale, "card-party-away"),
                vec![Buttons(vec![primary(say!(locale, "button-return"), self.id(PartyVerb::Join))])],
            ),
            (Task::Guessed(points), _) => {
                (say!(locale, "card-party-guessed", points = points), vec![self.last_row([])])
            }
            _ => (format!("### {}", self.doing()), vec![self.last_row(guess)]),
        }
    }

    fn last_row(&self, own: impl IntoIterator<Item = CreateButton>) -> CreateActionRow {
        let always = [
            button(say!(self.locale, "button-meanings"), self.id(PartyVerb::Meanings)),
            button(say!(self.locale, "button-leave"), self.id(PartyVerb::Leave)),
        ];
        Buttons(own.into_iter().chain(always).collect())
    }

    /// What the party waits for.
    fn doing(&self) -> String {
        let (table, locale) = (&self.view.table, self.locale);
        match &table.stage {
            &Stage::Ask { asker } => say!(locale, "card-party-asking", player = self.name(asker)),
            Stage::Reply { question, .. } => {
                let question = sentence(question, &table.language);
                say!(locale, "card-party-replying", question = question, player = self.name(table.holder))
            }
            Stage::Flip => say!(locale, "card-party-flipping", exchange = self.last_exchange()),
            _ => say!(locale, "card-party-guessing"),
        }
    }

    fn round(&self) -> String {
        say!(
            self.locale,
            "card-party-round",
            round = self.view.table.round,
            holder = self.name(self.view.table.holder)
        )
    }

    fn reveal(&self) -> String {
        let line = |Reveal { card, found }: &Reveal| {
            say!(self.locale, "card-party-reveal", card = escape(card), found = found)
        };
        self.view.table.reveal.as_ref().map(line).unwrap_or_default()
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

    fn exchange(&self) -> Option<(String, Reply)> {
        let Exchange { question, reply } = self.view.table.exchange.as_ref()?;
        Some((
            question.as_ref().map_or_else(|| "…".to_owned(), |it| sentence(it, &self.view.table.language)),
            *reply,
        ))
    }

    fn last_exchange(&self) -> String {
        self.exchange()
            .map(|(question, reply)| format!("{question} **{}**", reply_label(reply, self.locale)))
            .unwrap_or_default()
    }

    fn again(&self) -> CreateButton {
        primary(say!(self.locale, "button-again"), PartyVerb::New.alone().with(&self.view.table.deck))
    }

    fn name(&self, seat: usize) -> String {
        self.view.users[seat].map_or_else(|| say!(self.locale, "someone"), |user| mention(Some(user)))
    }

    fn id(&self, verb: PartyVerb) -> CustomId {
        verb.on(self.view.id).step(self.view.table.step)
    }
}
