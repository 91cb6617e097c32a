//! `/author`: anyone writes sets, and moderators publish them.

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::completion::{Completion, given, look_up, matching};
use super::lexicon::{any_lexicon, download};
use super::{Context, Done, request, respond};
use crate::discord::Bot;
use crate::discord::delivery::answer::Answer;
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens::set as screens;
use crate::locale::say;
use crate::magicword::authoring::Task;
use crate::magicword::authoring::sheet::{Entry, Rows};
use crate::magicword::lexicon::Lexicon;
use crate::play::library;
use crate::play::magicword::SetChange;
use crate::text::limits::SMALL_TABLE;
use crate::text::{punctuation, unpack};
use crate::wording::markup::escape;

#[poise::command(
    slash_command,
    subcommands("import", "word", "combo", "forms", "remove", "show", "list", "publish", "delete")
)]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn author(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn import(
    context: Context<'_>,
    #[max_length = 32]
    #[autocomplete = "any_set"]
    set: String,
    file: Option<Attachment>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
    #[max_length = 40] encoding: Option<String>,
) -> Done {
    let (bot, request) = (context.data(), request(context));
    let work = async {
        let Some(file) = &file else {
            let lexicon = lexicon.as_deref().map(library::stored_name).transpose()?.unwrap_or_default();
            return Ok(Answer::Modal(screens::paste_box(
                &library::stored_name(&set)?,
                &lexicon,
                request.locale(),
            )));
        };
        let (scope, encoding) =
            (request.venue()?.scope, encoding.as_deref().map(unpack::encoding).transpose()?);
        let rows = bot.play.sheets.read(scope, download(bot, file, SMALL_TABLE)?, encoding).await?;
        add_sheet(bot, &request, &set, lexicon.as_deref(), rows).await
    };
    respond(&request, context, work).await
}

pub async fn add_sheet(
    bot: &Bot,
    request: &Request,
    set: &str,
    lexicon: Option<&str>,
    rows: Rows,
) -> Result<Answer> {
    let imported =
        bot.play.sheets.import(request.caller()?, set, lexicon, rows, request.manages_messages).await?;
    Ok(Answer::Notice(screens::imported(&imported, request.locale())))
}

#[poise::command(slash_command)]
async fn word(
    context: Context<'_>,
    #[max_length = 32]
    #[autocomplete = "any_set"]
    set: String,
    #[max_length = 64]
    #[autocomplete = "any_word"]
    word: String,
    #[max_length = 150] clue: Option<String>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
) -> Done {
    let task = |lexicon: &Lexicon| {
        let Entry { word: form, spellings } = Entry::read(&word, lexicon);
        Task::Word { form, clue: clue.unwrap_or_default().trim().to_owned(), spellings }
    };
    add(context, &set, lexicon, task).await
}

#[poise::command(slash_command)]
async fn combo(
    context: Context<'_>,
    #[max_length = 32]
    #[autocomplete = "any_set"]
    set: String,
    #[max_length = 64]
    #[autocomplete = "any_word"]
    root: String,
    #[min = 2]
    #[max = 7]
    count: Option<u32>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
) -> Done {
    add(context, &set, lexicon, |_| Task::Combo {
        root: punctuation::trim(&root).to_owned(),
        forms: count.unwrap_or(3),
    })
    .await
}

#[poise::command(slash_command)]
async fn forms(
    context: Context<'_>,
    #[max_length = 32]
    #[autocomplete = "any_set"]
    set: String,
    #[max_length = 100]
    #[autocomplete = "any_features"]
    features: String,
    #[min = 1]
    #[max = 5]
    count: Option<u32>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
) -> Done {
    add(context, &set, lexicon, |_| Task::Features {
        features: punctuation::trim(&features).to_owned(),
        forms: count.unwrap_or(3),
    })
    .await
}

async fn add(
    context: Context<'_>,
    set: &str,
    lexicon: Option<String>,
    task: impl FnOnce(&Lexicon) -> Task + Send,
) -> Done {
    let (sets, request) = (&context.data().play.sets, request(context));
    let work = async {
        let (caller, lexicon) = (request.caller()?, lexicon.as_deref());
        let task = task(&sets.own_or_new(caller, set, lexicon).await?.1.lexicon);
        let edited = sets
            .edit(caller, set, lexicon, SetChange::Add(vec![task.clone()]), request.manages_messages)
            .await?;
        Ok(Answer::Notice(screens::edited(&edited, &[task], request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn remove(
    context: Context<'_>,
    #[autocomplete = "any_set"] set: String,
    #[max_length = 100]
    #[autocomplete = "any_task"]
    objective: String,
) -> Done {
    let request = request(context);
    let work = async {
        let edited = context
            .data()
            .play
            .sets
            .edit(
                request.caller()?,
                &set,
                None,
                SetChange::Remove(objective.trim().to_owned()),
                request.manages_messages,
            )
            .await?;
        Ok(Answer::Notice(screens::preview(&edited.preview, request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>, #[autocomplete = "any_set"] set: String) -> Done {
    let request = request(context);
    let work = async {
        Ok(Answer::Notice(screens::preview(
            &context.data().play.sets.preview(request.caller()?, &set, 1, request.manages_messages).await?,
            request.locale(),
        )))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    let request = request(context);
    let work = async {
        Ok(Answer::Notice(screens::list(
            &context.data().play.sets.list(request.caller()?).await?,
            request.locale(),
        )))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn publish(context: Context<'_>, #[autocomplete = "any_set"] set: String, on: Option<bool>) -> Done {
    let (request, on) = (request(context), on.unwrap_or(true));
    let work = async {
        context.data().play.sets.publish(request.moderator()?, &set, on).await?;
        Ok(Answer::text(say!(
            request.locale(),
            "set-published",
            name = library::stored_name(&set)?,
            on = u8::from(on)
        )))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>, #[autocomplete = "any_set"] set: String) -> Done {
    let request = request(context);
    let work = async {
        context.data().play.sets.delete(request.caller()?, &set, request.manages_messages).await?;
        Ok(Answer::text(say!(request.locale(), "set-deleted", name = escape(&set))))
    };
    respond(&request, context, work).await
}

pub async fn any_set(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    matching(look_up(context, |play, caller| async move { play.sets.names(caller).await }).await, typed)
}

async fn any_task(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    let set = given(context, "set").unwrap_or_default();
    let pages = look_up(context, |play, caller| async move {
        Ok(play.sets.preview(caller, &set, 1, false).await?.set.pages)
    })
    .await;
    matching(pages.iter().flat_map(|page| &page.tasks).map(|task| task.label().to_owned()), typed)
}

pub async fn any_word(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (set, lexicon, typed) =
        (given(context, "set").unwrap_or_default(), given(context, "lexicon"), typed.to_owned());
    let words = look_up(context, |play, caller| async move {
        play.suggestions.words(caller.venue, &set, lexicon.as_deref(), &typed).await
    });
    matching(words.await, "")
}

async fn any_features(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (set, lexicon) = (given(context, "set").unwrap_or_default(), given(context, "lexicon"));
    let features = look_up(context, |play, caller| async move {
        play.suggestions.features(caller.venue, &set, lexicon.as_deref()).await
    });
    matching(features.await, typed)
}
