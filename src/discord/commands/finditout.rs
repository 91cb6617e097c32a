//! `/finditout`: every move that the buttons make.

use serenity::all::{CreateAutocompleteResponse, User};

use super::choice::{Choice, Size};
use super::{Completion, Context, Done, human, request, respond, suggest};
use crate::discord::buttons;
use crate::finditout::game::{Flip, Move, Pace, Pick};
use crate::finditout::question::{Relation, Reply};
use crate::play::{Target, Wishes};

#[poise::command(
    slash_command,
    subcommands("play", "accept", "board", "ask", "reply", "flip", "guess", "resign")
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
) -> Done {
    let request = request(context);
    let wishes = Wishes { cards: cards.map(|size| size.0), difficulty, pace: pace.map(|pace| pace.0) };
    let work = async {
        let opponent = human(opponent.as_ref())?;
        Ok(context.data().play.challenge(request.caller, opponent, wishes).await?.into())
    };
    respond(&request, context, work).await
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
async fn ask(context: Context<'_>, relation: Choice<Relation>, #[max_length = 100] target: String) -> Done {
    let request = request(context);
    respond(&request, context, buttons::ask(context.data(), &request, Target::Here, relation.0, &target))
        .await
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
        Pick::list(&cards.unwrap_or_default()).into_iter().map(|pick| (pick, Flip::Over)).collect();
    // With no card named there is nothing else to mean.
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
    make(context, Move::Guess(Pick::new(&card))).await
}

#[poise::command(slash_command)]
async fn resign(context: Context<'_>) -> Done {
    make(context, Move::Resign).await
}

async fn make(context: Context<'_>, action: Move) -> Done {
    let request = request(context);
    let work =
        async { Ok(context.data().play.finditout(request.caller, Target::Here, &action).await?.into()) };
    respond(&request, context, work).await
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
    let poise::Context::Application(context) = context else { return Vec::new() };
    let board = context.data().play.foresee(request(context).caller, Target::Here, &Move::Open).await;
    let mut places = board.map(|board| board.places).unwrap_or_default();
    places.sort_by_key(|place| place.covered);
    let part = part.trim().to_lowercase();
    places
        .into_iter()
        .map(|place| place.card.name)
        .filter(|name| name.to_lowercase().contains(&part))
        .collect()
}
