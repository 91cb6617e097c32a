//! `/wordbox`: the words that a player keeps to learn.

use serenity::all::CreateAutocompleteResponse;

use super::author::any_word;
use super::completion::{Completion, look_up, matching};
use super::lexicon::any_lexicon;
use super::{Context, Done, request, respond};
use crate::discord::delivery::answer::Answer;
use crate::discord::message::Screen;
use crate::discord::screens;
use crate::locale::{Locale, say};
use crate::magicword::learning::SavedWord;
use crate::wording::markup::escape;

#[poise::command(slash_command, subcommands("add", "list", "remove", "review", "export"))]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn wordbox(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn add(
    context: Context<'_>,
    #[max_length = 64]
    #[autocomplete = "any_word"]
    word: String,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
    #[max_length = 150] meaning: Option<String>,
) -> Done {
    let request = request(context);
    let work = async {
        let form = context
            .data()
            .play
            .wordbox
            .save_typed(request.caller()?, lexicon.as_deref(), &word, meaning.as_deref())
            .await?;
        Ok(Answer::text(say!(request.locale(), "wordbox-saved", word = escape(&form))))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    show(context, |saved, locale| screens::wordbox::page(saved, 0, locale)).await
}

#[poise::command(slash_command)]
async fn remove(
    context: Context<'_>,
    #[max_length = 64]
    #[autocomplete = "saved_word"]
    word: String,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
) -> Done {
    let request = request(context);
    let work = async {
        context.data().play.wordbox.remove(request.caller()?, lexicon.as_deref(), &word).await?;
        Ok(Answer::text(say!(request.locale(), "wordbox-removed", word = escape(&word))))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn review(context: Context<'_>, #[autocomplete = "any_lexicon"] lexicon: Option<String>) -> Done {
    let request = request(context);
    respond(&request, context, async {
        Ok(context.data().play.wordbox.review(request.caller()?, lexicon.as_deref()).await?.into())
    })
    .await
}

#[poise::command(slash_command)]
async fn export(context: Context<'_>) -> Done {
    show(context, screens::wordbox::export).await
}

async fn show(context: Context<'_>, draw: fn(&[SavedWord], Locale) -> Screen) -> Done {
    let request = request(context);
    let work = async {
        Ok(Answer::Notice(draw(
            &context.data().play.wordbox.list(request.caller()?).await?,
            request.locale(),
        )))
    };
    respond(&request, context, work).await
}

async fn saved_word(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    matching(look_up(context, |play, caller| async move { play.wordbox.forms(caller).await }).await, typed)
}
