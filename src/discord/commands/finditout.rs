//! `/finditout`: every move that the buttons make.

use serenity::all::{CreateAutocompleteResponse, User};

use super::choice::{Choice, Size};
use super::completion::{Completion, given, look_up, suggest};
use super::deck::any_deck;
use super::{Context, Done, human, request, respond};
use crate::discord::buttons::finditout::{self as buttons, Preview};
use crate::discord::delivery::answer::Answer;
use crate::discord::refusal::{Refusal, Result};
use crate::discord::request::Request;
use crate::discord::screens::Variant;
use crate::finditout::game::{Flip, Move, Pace, Pick};
use crate::finditout::question::{Question, Relation, Reply};
use crate::finditout::view::{Board, Task};
use crate::play::finditout::{GameOptions, GameRef};
use crate::wording::questions::sentence;

#[poise::command(
    slash_command,
    subcommands("play", "solo", "party", "accept", "board", "ask", "reply", "flip", "guess", "resign")
)]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn finditout(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn play(
    context: Context<'_>,
    opponent: Option<User>,
    cards: Option<Size>,
    #[min = 0]
    #[max = 1]
    difficulty: Option<f64>,
    pace: Option<Choice<Pace>>,
    #[autocomplete = "any_deck"] deck: Option<String>,
    anywhere: Option<bool>,
) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let options = GameOptions {
        cards: cards.map(|size| size.0),
        difficulty,
        pace: pace.map(|pace| pace.0),
        deck,
        ..GameOptions::default()
    };
    let work = async {
        let opponent = human(opponent.as_ref())?;
        if request.wants_stranger(anywhere, opponent.is_some())? {
            return Ok(play.stranger_games.find(request.caller()?, &options).await?.into());
        }
        Ok(play.challenges.challenge(request.caller()?, opponent, &options).await?.into())
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn party(
    context: Context<'_>,
    cards: Option<Size>,
    #[autocomplete = "any_deck"] deck: Option<String>,
) -> Done {
    let (request, options) =
        (request(context), GameOptions { cards: cards.map(|size| size.0), deck, ..GameOptions::default() });
    let work = async {
        request.check_company()?;
        Ok(context.data().play.card_parties.open(request.caller()?, &options).await?.into())
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn solo(
    context: Context<'_>,
    cards: Option<Size>,
    #[min = 0]
    #[max = 1]
    difficulty: Option<f64>,
    #[autocomplete = "any_deck"] deck: Option<String>,
    daily: Option<bool>,
) -> Done {
    let (request, options) = (
        request(context),
        GameOptions { cards: cards.map(|size| size.0), difficulty, deck, ..GameOptions::default() },
    );
    respond(&request, context, async {
        let (play, caller) = (&context.data().play, request.caller()?);
        match daily {
            Some(true) if options != GameOptions::default() => Err(Refusal::DailyOptions.into()),
            Some(true) => Ok(play.daily_boards.play(caller).await?.into()),
            _ => Ok(play.challenges.solo(caller, &options).await?.into()),
        }
    })
    .await
}

#[poise::command(slash_command)]
async fn accept(context: Context<'_>) -> Done {
    make(context, Move::Accept).await
}

#[poise::command(slash_command)]
async fn board(context: Context<'_>) -> Done {
    make(context, Move::Open).await
}

#[poise::command(slash_command)]
async fn ask(
    context: Context<'_>,
    relation: Choice<Relation>,
    #[max_length = 100]
    #[autocomplete = "sentences"]
    target: String,
    anyway: Option<bool>,
) -> Done {
    let preview = if anyway == Some(true) { Preview::Never } else { Preview::IfMisspelt };
    let request = request(context);
    let work = async {
        match make_in_party(context, &request, &Move::Ask { relation: relation.0, target: target.clone() })
            .await?
        {
            Some(answer) => Ok(answer),
            None => buttons::ask(context.data(), &request, GameRef::Here, relation.0, &target, preview).await,
        }
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn reply(context: Context<'_>, answer: Choice<Reply>) -> Done {
    make(context, Move::Reply(answer.0)).await
}

#[poise::command(slash_command)]
async fn flip(
    context: Context<'_>,
    #[max_length = 700]
    #[autocomplete = "more_cards"]
    cards: Option<String>,
    done: Option<bool>,
) -> Done {
    let flips: Vec<_> =
        Pick::list(&cards.unwrap_or_default()).into_iter().map(|pick| (pick, Flip::Toggle)).collect();
    // With no card named, the command can only mean "done".
    let done = done.unwrap_or(flips.is_empty());
    make(context, Move::Flip { flips, done }).await
}

#[poise::command(slash_command)]
async fn guess(
    context: Context<'_>,
    #[max_length = 100]
    #[autocomplete = "one_card"]
    card: String,
) -> Done {
    let (games, request, pick) = (&context.data().play.games, request(context), Pick::new(&card));
    let work = async {
        if let Some(answer) = make_in_party(context, &request, &Move::Guess(pick.clone())).await? {
            return Ok(answer);
        }
        let caller = request.caller()?;
        let (action, variant) = match games.check_guess(caller, GameRef::Here, &pick).await? {
            Some(own) => (Move::Open, Variant::ConfirmGuess(own)),
            None => (Move::Guess(pick.clone()), Variant::Plain),
        };
        Ok(Answer::View(games.make_move(caller, GameRef::Here, &action).await?, variant))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn resign(context: Context<'_>) -> Done {
    make(context, Move::Resign).await
}

async fn make(context: Context<'_>, action: Move) -> Done {
    let request = request(context);
    let work = async {
        if let Some(answer) = make_in_party(context, &request, &action).await? {
            return Ok(answer);
        }
        Ok(context.data().play.games.make_move(request.caller()?, GameRef::Here, &action).await?.into())
    };
    respond(&request, context, work).await
}

/// `None` unless the caller's commands are for a party.
async fn make_in_party(context: Context<'_>, request: &Request, action: &Move) -> Result<Option<Answer>> {
    let (parties, caller) = (&context.data().play.card_parties, request.caller()?);
    let Some(id) = parties.current(caller).await?.filter(|_| action != &Move::Accept) else {
        return Ok(None);
    };
    Ok(Some(parties.make_move(caller, id, None, action).await?.into()))
}

async fn own_board(context: Completion<'_>) -> Option<Board> {
    look_up(context, |play, caller| async move {
        play.games.check_move(caller, GameRef::Here, &Move::Open).await.map(Some)
    })
    .await
}

/// Shows the whole sentence while it is typed, and the questions on offer.
async fn sentences(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    let relation = given(context, "relation").and_then(|name| name.parse::<Relation>().ok());
    let (Some(relation), Some(Board { table, task: Task::Ask(offer), .. })) =
        (relation, own_board(context).await)
    else {
        return suggest(std::iter::empty());
    };
    let own =
        Question::new(relation, typed, table.rules.word_limit, &table.language).ok().filter(|_| !table.solo);
    let part = typed.trim().to_lowercase();
    let offered = offer.questions.into_iter().filter(|other| {
        other.relation == relation && other.target.contains(&part) && Some(other) != own.as_ref()
    });
    suggest(
        own.clone()
            .into_iter()
            .chain(offered)
            .map(|question| (sentence(&question, &table.language), question.target)),
    )
}

async fn one_card(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(names(context, typed).await.into_iter().map(|name| (name.clone(), name)))
}

/// Completes the last of a list of cards.
async fn more_cards(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (before, last) =
        typed.rsplit_once(',').map_or((String::new(), typed), |(before, last)| (format!("{before}, "), last));
    let listed = Pick::list(&before);
    let names = names(context, last).await.into_iter().filter(|name| !listed.contains(&Pick::new(name)));
    suggest(names.map(|name| (format!("{before}{name}"), format!("{before}{name}"))))
}

/// The names on the caller's board that hold some text, open cards first.
async fn names(context: Completion<'_>, part: &str) -> Vec<String> {
    let mut places = look_up(context, |play, caller| async move {
        Ok(match play.card_parties.current(caller).await? {
            Some(party) => play.card_parties.view(caller, party).await?.1.places,
            None => play.games.check_move(caller, GameRef::Here, &Move::Open).await?.places,
        })
    })
    .await;
    places.sort_by_key(|place| place.covered);
    let part = part.trim().to_lowercase();
    places
        .into_iter()
        .map(|place| place.card.name)
        .filter(|name| name.to_lowercase().contains(&part))
        .collect()
}
