//! `/deck`, for those who manage a server.

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::completion::{Completion, look_up, matching};
use super::lexicon::download;
use super::{Context, Done, request, respond};
use crate::discord::delivery::answer::Answer;
use crate::discord::screens::deck as screens;
use crate::finditout::pack::MAX_ZIP;
use crate::locale::say;
use crate::text::unpack;
use crate::wording::markup::escape;

#[poise::command(
    slash_command,
    default_member_permissions = "MANAGE_GUILD",
    subcommands("upload", "list", "remove")
)]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn deck(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn upload(
    context: Context<'_>,
    file: Attachment,
    #[max_length = 32] name: String,
    #[max_length = 40] encoding: Option<String>,
) -> Done {
    let (bot, request) = (context.data(), request(context));
    let work = async {
        let (scope, encoding) =
            (request.managed_scope()?, encoding.as_deref().map(unpack::encoding).transpose()?);
        let draft = bot.play.decks.draft(scope, &name, download(bot, &file, MAX_ZIP)?, encoding).await?;
        Ok(Answer::Notice(screens::draft(&draft, request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    let request = request(context);
    let work = async {
        Ok(Answer::Notice(screens::list(
            &context.data().play.decks.all(request.managed_scope()?).await?,
            request.locale(),
        )))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn remove(context: Context<'_>, #[autocomplete = "any_deck"] name: String) -> Done {
    let request = request(context);
    let work = async {
        let name = context.data().play.decks.remove(request.managed_scope()?, &name).await?;
        Ok(Answer::text(say!(request.locale(), "deck-removed", name = escape(&name))))
    };
    respond(&request, context, work).await
}

pub async fn any_deck(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    matching(
        look_up(context, |play, caller| async move { play.decks.names(caller.venue.scope).await }).await,
        typed,
    )
}
