//! `/author`: anyone writes sets, and moderators publish them.

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::completion::{Completion, given, look_up, matching};
use super::lexicon::{any_lexicon, download};
use super::{Context, Done, request, respond};
use crate::discord::Bot;
use crate::discord::delivery::answer::Answer;
use crate::discord::delivery::markup::{DISCORD, escape};
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens::set as screens;
use crate::locale::{Medium, say};
use crate::magicword::authoring::Task;
use crate::magicword::authoring::sheet::{self, Sheet};
use crate::play::library;
use crate::play::magicword::SetChange;
use crate::text::limits::SMALL_TABLE;
use crate::text::unpack;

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
        let sheet = bot.play.sets.read_sheet(scope, download(bot, file, SMALL_TABLE)?, encoding).await?;
        add_sheet(bot, &request, &set, lexicon.as_deref(), sheet).await
    };
    respond(&request, context, work).await
}

pub async fn add_sheet(
    bot: &Bot,
    request: &Request,
    set: &str,
    lexicon: Option<&str>,
    sheet: Sheet,
) -> Result<Answer> {
    let (locale, plain) = (request.locale(), Medium { escape: str::to_owned, ..DISCORD });
    let tasks: Vec<_> = sheet
        .lines
        .iter()
        .map(|line| Task::Word { form: line.form.clone(), clue: line.clue.clone() })
        .collect();
    let edited = bot
        .play
        .sets
        .edit(request.caller()?, set, lexicon, SetChange::Add(tasks.clone()), request.manages_messages)
        .await?;
    let skipped = |(line, text): &(usize, String)| {
        say!(
            locale,
            "preview-problem",
            line = line,
            text = text.as_str(),
            reason = say!(locale, "set-heading")
        )
    };
    let mut left_out: Vec<_> = sheet
        .notes
        .iter()
        .map(|note| locale.explain("note", note, plain))
        .chain(sheet.skipped.iter().map(skipped))
        .collect();
    left_out.extend(
        edited.left_out.iter().map(|task| {
            screens::fault(sheet.lines[task.place].number, &tasks[task.place], &task.fault, locale)
        }),
    );
    Ok(Answer::Notice(screens::preview(&edited.preview, &left_out, locale)))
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
    add(
        context,
        &set,
        lexicon,
        Task::Word { form: sheet::bare(&word), clue: clue.unwrap_or_default().trim().to_owned() },
    )
    .await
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
    add(context, &set, lexicon, Task::Combo { root: root.trim().to_owned(), forms: count.unwrap_or(3) }).await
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
    add(
        context,
        &set,
        lexicon,
        Task::Features { features: features.trim().to_owned(), forms: count.unwrap_or(3) },
    )
    .await
}

async fn add(context: Context<'_>, set: &str, lexicon: Option<String>, task: Task) -> Done {
    let request = request(context);
    let work = async {
        let edited = context
            .data()
            .play
            .sets
            .edit(
                request.caller()?,
                set,
                lexicon.as_deref(),
                SetChange::Add(vec![task.clone()]),
                request.manages_messages,
            )
            .await?;
        let left_out: Vec<_> = edited
            .left_out
            .iter()
            .map(|left_out| screens::fault(0, &task, &left_out.fault, request.locale()))
            .collect();
        Ok(Answer::Notice(screens::preview(&edited.preview, &left_out, request.locale())))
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
        Ok(Answer::Notice(screens::preview(&edited.preview, &[], request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>, #[autocomplete = "any_set"] set: String) -> Done {
    let request = request(context);
    let work = async {
        Ok(Answer::Notice(screens::preview(
            &context.data().play.sets.preview(request.caller()?, &set, 1, request.manages_messages).await?,
            &[],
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
