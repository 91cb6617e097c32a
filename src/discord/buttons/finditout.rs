//! FindItOut's buttons.

use super::{Input, known, non_empty, parsed};
use crate::discord::Bot;
use crate::discord::custom_id::CustomId;
use crate::discord::delivery::answer::Answer;
use crate::discord::delivery::markup::DISCORD;
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens::{Variant, board_extras, reports};
use crate::discord::verbs::{ButtonVerb, GameVerb, ReportVerb};
use crate::finditout::game::{Flip, Move, Pick};
use crate::finditout::question::Relation;
use crate::finditout::view::Place;
use crate::locale::Locale;
use crate::play::Error;
use crate::play::finditout::{GameOptions, GameRef};
use crate::store::Id;

/// When a question is shown to its asker before it is sent.
#[derive(Clone, Copy, PartialEq)]
pub enum Preview {
    Always,
    IfMisspelt,
    Never,
}

pub(super) async fn game(bot: &Bot, request: &Request, verb: GameVerb, input: &Input<'_>) -> Result<Answer> {
    let (play, caller, locale, value) = (&bot.play, request.caller()?, request.locale(), input.value());
    let game = GameRef::At { id: input.id, turn: input.step };
    let new_game = |shown| Ok(Answer::View(shown, Variant::NewMessage));
    let board = async || play.games.check_move(caller, game, &Move::Open).await;
    // A step towards a move shows a variant of the board, if that move is open.
    let step_towards = async |action: Move, variant| {
        play.games.check_move(caller, game, &action).await?;
        Ok(Answer::View(play.games.make_move(caller, game, &Move::Open).await?, variant))
    };
    let tap = async |(action, card)| {
        Ok(Answer::View(play.games.make_move(caller, game, &action).await?, Variant::Tapped(card)))
    };
    let options = || GameOptions { deck: non_empty(value).map(str::to_owned), ..GameOptions::default() };
    let action = match verb {
        GameVerb::Challenge if !request.wants_stranger(None, false)? => {
            return new_game(play.challenges.challenge(caller, None, &options()).await?);
        }
        GameVerb::Challenge | GameVerb::Anywhere => {
            return new_game(play.stranger_games.find(caller, &options()).await?);
        }
        GameVerb::Solo => return new_game(play.challenges.solo(caller, &options()).await?),
        GameVerb::Rematch => return new_game(play.challenges.rematch(caller, input.id).await?),
        GameVerb::Daily => return new_game(play.daily_boards.play(caller).await?),
        GameVerb::Meanings => {
            return Ok(meanings(&board().await?.places, &GameVerb::Meanings.on(input.id), value, locale));
        }
        GameVerb::History => return Ok(Answer::Notice(board_extras::history(&board().await?, locale))),
        GameVerb::Ask => {
            let (relation, draft) = question(input.argument)?;
            if let Some(text) = input.typed {
                return ask(bot, request, game, relation, text, Preview::Always).await;
            }
            let board =
                play.games.check_move(caller, game, &Move::Ask { relation, target: String::new() }).await?;
            let (id, table) = (GameVerb::Ask.on(input.id).step(board.table.turn), &board.table);
            let words = (table.language.as_str(), table.rules.word_limit);
            return Ok(Answer::Modal(board_extras::question_box(
                id,
                &board.places,
                words,
                relation,
                draft,
                locale,
            )));
        }
        GameVerb::OfferHint => return step_towards(Move::Hint { fits: true }, Variant::OfferHint).await,
        GameVerb::OfferGuesses => {
            return step_towards(Move::Guess(Pick::Number(1)), Variant::OfferGuesses).await;
        }
        GameVerb::ConfirmGuess => {
            return step_towards(Move::Guess(Pick::Number(1)), Variant::ConfirmGuess(parsed(value)?)).await;
        }
        GameVerb::ConfirmResign => return step_towards(Move::Resign, Variant::ConfirmResign).await,
        GameVerb::Accept => Move::Accept,
        GameVerb::Decline => Move::Decline,
        GameVerb::Board => Move::Open,
        GameVerb::Send => {
            question(value).map(|(relation, text)| Move::Ask { relation, target: text.to_owned() })?
        }
        GameVerb::Reply => Move::Reply(parsed(value)?),
        GameVerb::Cover => return tap(flip_one(value, Flip::Cover)?).await,
        GameVerb::Uncover => return tap(flip_one(value, Flip::Uncover)?).await,
        GameVerb::CoverExactly => return tap(cover_exactly(value)?).await,
        GameVerb::CardPage => {
            return Ok(Answer::View(
                play.games.make_move(caller, game, &Move::Open).await?,
                Variant::Cards(parsed(value)?),
            ));
        }
        GameVerb::CoverOnly => cover_only(input)?,
        GameVerb::Done => Move::Flip { flips: Vec::new(), done: true },
        GameVerb::Hint => Move::Hint { fits: parsed(value)? },
        GameVerb::Guess => Move::Guess(Pick::Number(parsed(value)?)),
        GameVerb::Resign => Move::Resign,
        GameVerb::Skip => Move::Skip,
        GameVerb::Report => Move::Report(parsed(value)?),
    };
    Ok(play.games.make_move(caller, game, &action).await?.into())
}

pub(super) async fn report(
    bot: &Bot,
    request: &Request,
    verb: ReportVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    match verb {
        ReportVerb::Dismiss => {
            let (caller, (game, turn)) = (request.moderator()?, known(input.value().split_once(':'))?);
            bot.play.reports.dismiss(caller, Id(parsed(game)?), parsed(turn)?).await?;
            Ok(Answer::Page(reports::list(
                &bot.play.reports.list(caller.venue.scope, None).await?,
                request.locale(),
            )))
        }
    }
}

/// Asks a question, or shows it first. One that is refused for its words comes back, ready to be edited.
pub async fn ask(
    bot: &Bot,
    request: &Request,
    game: GameRef,
    relation: Relation,
    text: &str,
    preview: Preview,
) -> Result<Answer> {
    let (games, caller) = (&bot.play.games, request.caller()?);
    let variant = match games.check_question(caller, game, relation, text).await {
        Err(Error::Game(refusal)) if refusal.is_about_words() => {
            let reason = request.locale().explain("game", &refusal, DISCORD);
            Variant::RefusedQuestion { relation, text: text.to_owned(), reason }
        }
        Ok(checked)
            if preview == Preview::Always || preview == Preview::IfMisspelt && checked.unknown.is_some() =>
        {
            Variant::ConfirmQuestion(checked)
        }
        checked => {
            let action = Move::Ask { relation, target: checked?.question.target };
            return Ok(games.make_move(caller, game, &action).await?.into());
        }
    };
    Ok(Answer::View(games.make_move(caller, game, &Move::Open).await?, variant))
}

/// A relation, and the text after its colon.
pub(super) fn question(value: &str) -> Result<(Relation, &str)> {
    let (relation, text) = value.split_once(':').unwrap_or((value, ""));
    Ok((parsed(relation)?, text))
}

/// With no `page`, the first in a message of its own.
pub(super) fn meanings(places: &[Place], id: &CustomId, page: &str, locale: Locale) -> Answer {
    let screen = board_extras::meanings(id, places, page.parse().unwrap_or(0), locale);
    if page.is_empty() { Answer::Notice(screen) } else { Answer::Page(screen) }
}

/// A tap on a card, and that card's number.
pub(super) fn flip_one(number: &str, flip: Flip) -> Result<(Move, usize)> {
    let number = parsed(number)?;
    Ok((Move::Flip { flips: vec![(Pick::Number(number), flip)], done: false }, number))
}

/// The flips that a `CoverExactly` names, and a card of the page that it was pressed on.
pub(super) fn cover_exactly(argument: &str) -> Result<(Move, usize)> {
    let (bits, card) = known(argument.split_once(':'))?;
    let flip = |(number, bit)| (Pick::Number(number), if bit == '1' { Flip::Cover } else { Flip::Uncover });
    Ok((Move::Flip { flips: (1..).zip(bits.chars()).map(flip).collect(), done: false }, parsed(card)?))
}

fn cover_only(input: &Input) -> Result<Move> {
    let (first, last) = known(input.argument.split_once('-'))?;
    let flip = |number: u8| {
        let flip = if input.chosen.contains(&number.to_string()) { Flip::Cover } else { Flip::Uncover };
        (Pick::Number(number.into()), flip)
    };
    Ok(Move::Flip { flips: (parsed(first)?..=parsed(last)?).map(flip).collect(), done: false })
}
