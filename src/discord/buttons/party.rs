//! The buttons of a party of FindItOut.

use super::finditout::{cover_exactly, flip_one, meanings, question};
use super::{Input, non_empty, parsed};
use crate::discord::Bot;
use crate::discord::delivery::answer::Answer;
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens::{Variant, board_extras};
use crate::discord::verbs::{ButtonVerb, PartyVerb};
use crate::finditout::game::{Flip, Move, Pick, Refusal};
use crate::finditout::party::Task;
use crate::play::finditout::GameOptions;

pub(super) async fn party(
    bot: &Bot,
    request: &Request,
    verb: PartyVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    let (parties, caller, id, value) = (&bot.play.card_parties, request.caller()?, input.id, input.value());
    let tap = |(action, card)| (action, Variant::Tapped(card));
    let (action, variant) = match verb {
        PartyVerb::New => {
            let options = GameOptions { deck: non_empty(value).map(str::to_owned), ..GameOptions::default() };
            return Ok(Answer::View(parties.open(caller, &options).await?, Variant::NewMessage));
        }
        PartyVerb::Join => return Ok(parties.join(caller, id).await?.into()),
        PartyVerb::Start => return Ok(parties.start(caller, id).await?.into()),
        PartyVerb::Meanings => {
            let (_, board) = parties.view(caller, id).await?;
            return Ok(meanings(&board.places, &verb.on(id), value, request.locale()));
        }
        PartyVerb::Ask => {
            let (relation, _) = question(input.argument)?;
            let Some(target) = input.typed.map(str::to_owned) else {
                let (table, board) = parties.view(caller, id).await?;
                if board.task != Task::Ask {
                    return Err(Refusal::NotNow.into());
                }
                let (id, words) =
                    (verb.on(id).step(table.step), (table.language.as_str(), table.rules.word_limit));
                return Ok(Answer::Modal(board_extras::question_box(
                    id,
                    &board.places,
                    words,
                    relation,
                    "",
                    request.locale(),
                )));
            };
            (Move::Ask { relation, target }, Variant::Plain)
        }
        PartyVerb::Reply => (Move::Reply(parsed(value)?), Variant::Plain),
        PartyVerb::Cover => tap(flip_one(value, Flip::Cover)?),
        PartyVerb::Uncover => tap(flip_one(value, Flip::Uncover)?),
        PartyVerb::CoverExactly => tap(cover_exactly(value)?),
        PartyVerb::CardPage => (Move::Open, Variant::Cards(parsed(value)?)),
        PartyVerb::Done => (Move::Flip { flips: Vec::new(), done: true }, Variant::Plain),
        PartyVerb::OfferGuesses => (Move::Open, Variant::OfferGuesses),
        PartyVerb::ConfirmGuess => (Move::Open, Variant::ConfirmGuess(parsed(value)?)),
        PartyVerb::Guess => (Move::Guess(Pick::Number(parsed(value)?)), Variant::Plain),
        PartyVerb::Leave => (Move::Resign, Variant::Plain),
    };
    Ok(Answer::View(parties.make_move(caller, id, Some(input.step), &action).await?, variant))
}
