//! `/study` for those who take part in one, and `/studies` for those who run it.

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::choice::Choice;
use super::completion::{Completion, look_up, matching};
use super::lexicon::download;
use super::{Context, Done, request, respond};
use crate::discord::delivery::answer::Answer;
use crate::discord::message::{File, Screen};
use crate::discord::refusal::Refusal;
use crate::discord::screens::{questionnaire, studies as screens};
use crate::locale::say;
use crate::play::{self, blocking};
use crate::study::design::{self, GameName};
use crate::study::{report, tables};

#[poise::command(slash_command, subcommands("join", "play", "answer", "leave"))]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn study(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn join(context: Context<'_>) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        request.place.server().ok_or(Refusal::ServersOnly)?;
        let (caller, locale) = (request.caller()?, request.locale());
        let study = play.studies.find(caller.venue.scope, None).await?.id;
        Ok(Answer::Notice(match play.participation.membership(caller, Some(study)).await {
            Err(play::Error::Refused(play::Refusal::NotInStudy)) => {
                screens::consent(&play.participation.offer(caller, study).await?, 0, locale)
            }
            own => screens::membership(&own?, locale),
        }))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn play(context: Context<'_>, game: Option<Choice<GameName>>) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        let caller = request.caller()?;
        let own = play.participation.membership(caller, None).await?;
        Ok(match (game, own.study.design.games.as_slice()) {
            (Some(Choice(game)), _) | (None, &[game]) if !own.is_over && !own.is_questionnaire_due() => {
                play.study_games.play(caller, own.study.id, game).await?.into()
            }
            _ => Answer::Notice(screens::membership(&own, request.locale())),
        })
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command, rename = "questionnaire")]
async fn answer(context: Context<'_>) -> Done {
    let request = request(context);
    let work = async {
        let own = context.data().play.participation.membership(request.caller()?, None).await?;
        Ok(Answer::Notice(questionnaire::page(&own, None, request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn leave(context: Context<'_>) -> Done {
    let request = request(context);
    let work = async {
        let joined = context.data().play.participation.joined(request.caller()?).await?;
        let last = joined.first().ok_or(play::Refusal::NotInStudy)?;
        Ok(Answer::Notice(screens::leaving(last, &joined, request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(
    slash_command,
    default_member_permissions = "MANAGE_GUILD",
    subcommands("open", "status", "export", "close")
)]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn studies(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn open(context: Context<'_>, file: Attachment) -> Done {
    let (bot, request) = (context.data(), request(context));
    let work = async {
        request.managed_scope()?;
        let too_big = |_| design::Fault::TooBig { kibibytes: design::MAX_BYTES >> 10 };
        let bytes = download(bot, &file, design::MAX_BYTES).map_err(too_big)?.await?;
        Ok(Answer::Notice(screens::status(
            &bot.play.studies.open(request.caller()?, &bytes).await?,
            request.locale(),
        )))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn status(context: Context<'_>, #[autocomplete = "any_study"] name: Option<String>) -> Done {
    let (studies, request) = (&context.data().play.studies, request(context));
    let work = async {
        let study = studies.find(request.managed_scope()?, name.as_deref()).await?;
        Ok(Answer::Notice(screens::status(&studies.status(study).await?, request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn export(context: Context<'_>, #[autocomplete = "any_study"] name: Option<String>) -> Done {
    let (studies, request) = (&context.data().play.studies, request(context));
    let work = async {
        let data = studies.data(studies.find(request.managed_scope()?, name.as_deref()).await?).await?;
        let text = say!(request.locale(), "studies-exported", count = data.participants.len());
        let pack = move || {
            let files = tables::files(&data);
            let report = files.iter().find(|(name, _)| name == report::FILE_NAME).cloned();
            let zip = File::zip("tables.zip".into(), &files).expect("memory takes it");
            report.map(|(name, bytes)| File { name, bytes }).into_iter().chain([zip]).collect::<Vec<_>>()
        };
        let files = blocking(pack).await?;
        if files.iter().map(|file| file.bytes.len()).sum::<usize>() > request.file_limit {
            return Err(Refusal::BigStudy.into());
        }
        Ok(Answer::Notice(Screen { files, ..Screen::new(text) }))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn close(context: Context<'_>) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        request.managed_scope()?;
        let status = play.studies.close(request.caller()?).await?;
        Ok(if status.members.iter().any(play::studies::Membership::is_questionnaire_due) {
            Answer::Post(screens::last_call(&status.study, request.public_locale(play).await?))
        } else {
            Answer::Notice(screens::status(&status, request.locale()))
        })
    };
    respond(&request, context, work).await
}

async fn any_study(context: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    matching(
        look_up(context, |play, caller| async move { play.studies.names(caller.venue.scope).await }).await,
        typed,
    )
}
