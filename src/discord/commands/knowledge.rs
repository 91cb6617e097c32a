//! `/knowledge`: what players have taught the bot.

use serenity::all::CreateAutocompleteResponse;

use super::completion::{Completion, look_up, matching};
use super::{Context, Done, request, respond};
use crate::discord::delivery::answer::Answer;
use crate::discord::screens::knowledge as screens;

#[poise::command(slash_command, subcommands("about", "compare", "stats"))]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn knowledge(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn about(context: Context<'_>, #[autocomplete = "any_card"] card: String) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        Ok(Answer::Notice(screens::about(
            &play.knowledge.about(request.caller()?, &card).await?,
            request.locale(),
        )))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn compare(
    context: Context<'_>,
    #[autocomplete = "any_card"] first: String,
    #[autocomplete = "any_card"] second: String,
) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        let caller = request.caller()?;
        let (first, second) =
            (play.knowledge.about(caller, &first).await?, play.knowledge.about(caller, &second).await?);
        Ok(Answer::Notice(screens::compare(&first, &second, request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn stats(context: Context<'_>) -> Done {
    let request = request(context);
    let work = async {
        let stats = context.data().play.knowledge.stats(request.caller()?).await?;
        Ok(Answer::Notice(screens::stats(&stats, request.locale())))
    };
    respond(&request, context, work).await
}

async fn any_card(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    matching(
        look_up(context, |play, caller| async move { play.knowledge.card_names(caller).await }).await,
        typed,
    )
}
