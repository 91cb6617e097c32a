//! `/author`: anyone writes sets, and moderators publish them.

use std::time::Duration;

use serenity::all::{Attachment, CreateAutocompleteResponse, ResolvedValue};

use super::lexicon::{any_lexicon, download};
use super::{Completion, Context, Done, request, respond, suggest};
use crate::discord::Bot;
use crate::discord::answer::Answer;
use crate::discord::message::{DISCORD, escape};
use crate::discord::request::Request;
use crate::discord::screens::author as screens;
use crate::locale::{Medium, say};
use crate::magicword::authoring::Task;
use crate::magicword::authoring::sheet::{self, Sheet};
use crate::magicword::import;
use crate::play::magicword::Change;
use crate::play::{Result, blocking, library};

/// A suggestion cannot be deferred, so one whose lexicon is still loading comes back empty.
const PATIENCE: Duration = Duration::from_secs(2);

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
            let lexicon = lexicon.as_deref().map(library::name).transpose()?.unwrap_or_default();
            return Ok(Answer::Modal(screens::paste_box(&library::name(&set)?, &lexicon, request.locale())));
        };
        let (encoding, bytes) =
            (encoding.as_deref().map(import::encoding).transpose()?, download(bot, file).await?);
        add_sheet(
            bot,
            &request,
            &set,
            lexicon.as_deref(),
            blocking(move || sheet::read(&bytes, encoding)).await??,
        )
        .await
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
    let edited = bot.play.edit_set(request.caller, set, lexicon, Change::Add(tasks.clone())).await?;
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
        edited
            .faults
            .iter()
            .map(|(place, fault)| screens::fault(sheet.lines[*place].number, &tasks[*place], fault, locale)),
    );
    Ok(Answer::Notice(screens::proof(&edited.proof, &left_out, locale)))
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
            .edit_set(request.caller, set, lexicon.as_deref(), Change::Add(vec![task.clone()]))
            .await?;
        let left_out: Vec<_> = edited
            .faults
            .iter()
            .map(|(_, fault)| screens::fault(0, &task, fault, request.locale()))
            .collect();
        Ok(Answer::Notice(screens::proof(&edited.proof, &left_out, request.locale())))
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
            .edit_set(request.caller, &set, None, Change::Remove(objective.trim().to_owned()))
            .await?;
        Ok(Answer::Notice(screens::proof(&edited.proof, &[], request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>, #[autocomplete = "any_set"] set: String) -> Done {
    let request = request(context);
    let work = async {
        Ok(Answer::Notice(screens::proof(
            &context.data().play.show_set(request.caller, &set, 1).await?,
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
        Ok(Answer::Notice(screens::list(&context.data().play.sets(request.caller).await?, request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn publish(context: Context<'_>, #[autocomplete = "any_set"] set: String, on: Option<bool>) -> Done {
    let (request, on) = (request(context), on.unwrap_or(true));
    let work = async {
        context.data().play.publish_set(request.moderator()?, &set, on).await?;
        Ok(Answer::text(say!(
            request.locale(),
            "set-published",
            name = library::name(&set)?,
            on = u8::from(on)
        )))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>, #[autocomplete = "any_set"] set: String) -> Done {
    let request = request(context);
    let work = async {
        context.data().play.delete_set(request.caller, &set, request.manages_messages).await?;
        Ok(Answer::text(say!(request.locale(), "set-deleted", name = escape(&set))))
    };
    respond(&request, context, work).await
}

pub async fn any_set(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    let poise::Context::Application(context) = context else { return matching([], typed) };
    matching(
        context
            .data()
            .play
            .sets(request(context).caller)
            .await
            .unwrap_or_default()
            .into_iter()
            .map(|set| set.name),
        typed,
    )
}

async fn any_task(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    let poise::Context::Application(context) = context else { return matching([], typed) };
    let proof = context
        .data()
        .play
        .show_set(request(context).caller, given(context, "set").unwrap_or_default(), 1)
        .await;
    matching(
        proof
            .into_iter()
            .flat_map(|proof| proof.set.pages)
            .flat_map(|page| page.tasks)
            .map(|task| task.label().to_owned()),
        typed,
    )
}

pub async fn any_word(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    let poise::Context::Application(context) = context else { return matching([], typed) };
    let (play, caller, typed) = (context.data().play.clone(), request(context).caller, typed.to_owned());
    let [set, lexicon] = ["set", "lexicon"].map(|name| given(context, name).map(str::to_owned));
    matching(
        in_time(async move {
            play.complete_word(caller, &set.unwrap_or_default(), lexicon.as_deref(), &typed).await
        })
        .await,
        "",
    )
}

async fn any_features(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    let poise::Context::Application(context) = context else { return matching([], typed) };
    let (play, caller) = (context.data().play.clone(), request(context).caller);
    let [set, lexicon] = ["set", "lexicon"].map(|name| given(context, name).map(str::to_owned));
    matching(
        in_time(
            async move { play.complete_features(caller, &set.unwrap_or_default(), lexicon.as_deref()).await },
        )
        .await,
        typed,
    )
}

/// Work that runs on if it is late, so that the next keystroke finds the lexicon loaded.
async fn in_time<T: Default + Send + 'static>(work: impl Future<Output = Result<T>> + Send + 'static) -> T {
    tokio::time::timeout(PATIENCE, tokio::spawn(work))
        .await
        .ok()
        .and_then(|joined| joined.ok()?.ok())
        .unwrap_or_default()
}

pub fn matching(values: impl IntoIterator<Item = String>, typed: &str) -> CreateAutocompleteResponse {
    let typed = typed.trim().to_lowercase();
    suggest(
        values
            .into_iter()
            .filter(|value| value.to_lowercase().contains(&typed))
            .map(|value| (value.clone(), value)),
    )
}

/// Another option of the command that is being typed.
fn given<'a>(context: Context<'a>, name: &str) -> Option<&'a str> {
    context
        .args
        .iter()
        .find(|option| option.name == name)
        .and_then(|option| if let ResolvedValue::String(text) = option.value { Some(text) } else { None })
}
