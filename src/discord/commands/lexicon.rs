//! `/lexicon`, for those who manage a server.

use futures_util::future::OptionFuture;
use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::choice::Choice;
use super::completion::{Completion, look_up, suggest};
use super::{Context, Done, request, respond};
use crate::discord::Bot;
use crate::discord::delivery::answer::Answer;
use crate::discord::refusal::{Refusal, Result};
use crate::discord::screens::lexicon as screens;
use crate::locale::say;
use crate::magicword::generator::Method;
use crate::magicword::import::Options;
use crate::magicword::lexicon::Row;
use crate::magicword::spec;
use crate::play::library::{Upload, Uses, WordChange, read_spec, stored_name};
use crate::play::{self, blocking};
use crate::text::folding::Accents;
use crate::text::{limits, pattern, unpack};
use crate::wording::markup::escape;

#[poise::command(
    slash_command,
    default_member_permissions = "MANAGE_GUILD",
    subcommands("upload", "list", "show", "set", "word", "export", "remove")
)]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn lexicon(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn upload(
    context: Context<'_>,
    file: Attachment,
    #[max_length = 32] name: String,
    spec: Option<Attachment>,
    #[max_length = 200] columns: Option<String>,
    #[max_length = 40] encoding: Option<String>,
    frequencies: Option<Attachment>,
) -> Done {
    let (bot, request) = (context.data(), request(context));
    let work = async {
        let scope = request.managed_scope()?;
        let options = Options {
            columns: columns.as_deref().map(str::parse).transpose()?,
            encoding: encoding.as_deref().map(unpack::encoding).transpose()?,
            max_rows: bot.play.library.max_rows,
            language: None,
        };
        let file = download(bot, &file, options.max_unpacked())?;
        let spec = if let Some(spec) = &spec { Some(download_spec(bot, spec).await?) } else { None };
        let list =
            frequencies.as_ref().map(|list| download(bot, list, options.max_unpacked() / 2)).transpose()?;
        let upload = async {
            let frequencies = OptionFuture::from(list).await.transpose()?;
            Result::Ok(Upload { file: file.await?, spec, frequencies, options })
        };
        let draft = bot.play.lexicon_uploads.draft(scope, &name, upload).await?;
        let locale = request.locale();
        Ok(Answer::Notice(blocking(move || screens::draft(&draft, locale)).await?))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    let request = request(context);
    let work = async {
        let listings = context.data().play.library.list(request.managed_scope()?).await?;
        Ok(Answer::Notice(screens::list(&listings, request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>, #[autocomplete = "any_lexicon"] name: String) -> Done {
    let request = request(context);
    let work = async {
        let (library, scope, locale) =
            (&context.data().play.library, request.managed_scope()?, request.locale());
        let open = library.open(scope, &name).await?;
        let preview = library.preview(scope, &open).await?;
        Ok(Answer::Notice(blocking(move || screens::show(&open, &preview, locale)).await?))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
async fn set(
    context: Context<'_>,
    #[autocomplete = "any_lexicon"] name: String,
    #[max_length = 300] letters: Option<String>,
    #[max_length = 300] lengths: Option<String>,
    #[max_length = 300] combo: Option<String>,
    accents: Option<Choice<Accents>>,
    method: Option<Choice<Method>>,
    #[min = 0]
    #[max = 100]
    threshold: Option<f64>,
    #[max_length = 300] line: Option<String>,
    spec: Option<Attachment>,
) -> Done {
    let (bot, request) = (context.data(), request(context));
    let mut lines = [scores("LETTER", letters), scores("LENGTH", lengths), scores("COMBO", combo)].concat();
    lines.extend(accents.map(|accents| format!("ACCENTS: {}", accents.0)));
    lines.extend(method.map(|method| format!("METHOD: {}", method.0)));
    lines.extend(threshold.map(|threshold| format!("THRESHOLD: {threshold}")).into_iter().chain(line));
    let work = async {
        let scope = request.managed_scope()?;
        let whole = match &spec {
            Some(spec) => Some(read_spec(&download_spec(bot, spec).await?, None)?),
            None if lines.is_empty() => return Err(Refusal::NothingToSet.into()),
            None => None,
        };
        let (preview, locale) = (
            bot.play.lexicon_edits.amend_spec(scope, &name, whole, &lines.join("\n")).await?,
            request.locale(),
        );
        Ok(Answer::Notice(blocking(move || screens::amended(&preview, locale)).await?))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn word(
    context: Context<'_>,
    #[autocomplete = "any_lexicon"] name: String,
    action: Choice<WordChange>,
    #[max_length = 64] form: String,
    #[max_length = 64] root: Option<String>,
    #[max_length = 200] features: Option<String>,
) -> Done {
    let request = request(context);
    let (root, features) = (root.unwrap_or_default(), features.unwrap_or_default());
    let work = async {
        let row = Row { form: &form, root: &root, features: &features, ..Row::default() };
        let name = context
            .data()
            .play
            .lexicon_edits
            .change_word(request.managed_scope()?, &name, action.0, row)
            .await?;
        let text = say!(
            request.locale(),
            "lexicon-word",
            change = <&str>::from(action.0),
            word = escape(form.trim()),
            name = escape(&name)
        );
        Ok(Answer::text(text))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn export(context: Context<'_>, #[autocomplete = "any_lexicon"] name: String) -> Done {
    let request = request(context);
    let work = async {
        let (play, scope) = (&context.data().play, request.managed_scope()?);
        let (open, limit, locale) =
            (play.library.open(scope, &name).await?, request.file_limit, request.locale());
        let files = play.queues.files.run(scope, move || screens::export(&open, limit, locale)).await?;
        Ok(Answer::Notice(files.ok_or(Refusal::BigExport)?))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn remove(context: Context<'_>, #[autocomplete = "any_lexicon"] name: String) -> Done {
    let request = request(context);
    let work = async {
        let (edits, scope, name) =
            (&context.data().play.lexicon_edits, request.managed_scope()?, stored_name(&name)?);
        let uses = edits.uses(scope, &name).await?;
        if uses != Uses::default() {
            return Ok(Answer::Notice(screens::confirm_removal(&name, &uses, request.locale())));
        }
        edits.remove(scope, &name).await?;
        Ok(Answer::Notice(screens::removed(&name, request.locale())))
    };
    respond(&request, context, work).await
}

/// A specification's lines for scores that were typed as `2=6, 3=10` or `auto k,w=10`.
fn scores(key: &str, typed: Option<String>) -> Vec<String> {
    let score = pattern(r"(?i)\b(auto|equal)\b|[^\s,;.][^=;]*(?:=\s*[^\s,;.!]*)?");
    let line = |score: &str| match (key, score.contains('=')) {
        ("LETTER", false) => format!("LETTERS: {score}"),
        _ => format!("{key}: {score}"),
    };
    score.find_iter(&typed.unwrap_or_default()).map(|score| line(score.as_str())).collect()
}

/// Refuses an attachment over `most` bytes at once. Any other is fetched when the result is awaited.
pub fn download(
    bot: &Bot,
    attachment: &Attachment,
    most: usize,
) -> Result<impl Future<Output = Result<Vec<u8>>>> {
    if attachment.size as usize > most {
        return Err(limits::too_big(most).into());
    }
    Ok(async move {
        let bytes = bot.rest.download(&attachment.url, most).await;
        let bytes = bytes.inspect_err(|failure| tracing::warn!(%failure, "a download failed"));
        Ok(bytes.ok().flatten().ok_or(Refusal::Download)?)
    })
}

async fn download_spec(bot: &Bot, attachment: &Attachment) -> Result<Vec<u8>> {
    let too_big = |_| play::Refusal::BigSpec { kibibytes: spec::MAX_BYTES >> 10 };
    download(bot, attachment, spec::MAX_BYTES).map_err(too_big)?.await
}

pub async fn any_lexicon(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    let listings =
        look_up(context, |play, caller| async move { play.library.list(caller.venue.scope).await }).await;
    let choices = listings.into_iter().map(|listing| match listing.title {
        Some(title) => (format!("{} ({title})", listing.name), listing.name),
        None => (listing.name.clone(), listing.name),
    });
    suggest(choices.filter(|(label, _)| label.to_lowercase().contains(&typed.trim().to_lowercase())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_may_stand_between_spaces_commas_or_semicolons() {
        for typed in ["2=6 3=10", "2=6, 3=10.", "2=6,3=10", "2=6; 3=10"] {
            assert_eq!(scores("COMBO", Some(typed.into())), ["COMBO: 2=6", "COMBO: 3=10"], "{typed}");
        }
        assert_eq!(
            scores("LETTER", Some("auto, k, w = 10 z=8".into())),
            ["LETTERS: auto", "LETTER: k, w = 10", "LETTER: z=8"]
        );
    }
}
