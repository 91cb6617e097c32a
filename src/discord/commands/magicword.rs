//! `/magicword` and `/w`.

use super::lexicon::any_lexicon;
use super::{Context, Done, request, respond};
use crate::discord::answer::Answer;
use crate::discord::screens::Mode;
use crate::play::RushMove;

#[poise::command(slash_command, subcommands("rush", "grid"))]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn magicword(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn rush(context: Context<'_>, #[autocomplete = "any_lexicon"] lexicon: Option<String>) -> Done {
    let request = request(context);
    let work = async {
        Ok(context.data().play.deal(request.caller, lexicon.as_deref(), RushMove::Open).await?.into())
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn grid(context: Context<'_>) -> Done {
    make(context, RushMove::Open, Mode::Plain).await
}

#[poise::command(slash_command)]
pub async fn w(context: Context<'_>, #[max_length = 400] words: String) -> Done {
    make(context, RushMove::Words(words), Mode::Brief).await
}

async fn make(context: Context<'_>, action: RushMove, mode: Mode) -> Done {
    let request = request(context);
    let work =
        async { Ok(Answer::Scene(context.data().play.rush(request.caller, None, &action).await?, mode)) };
    respond(&request, context, work).await
}
