//! `/massive`, for moderators.

use serenity::all::{CreateAutocompleteResponse, Role, User};

use super::author::any_set;
use super::choice::Choice;
use super::completion::{Completion, suggest};
use super::lexicon::any_lexicon;
use super::{Context, Done, request, respond};
use crate::discord::delivery::answer::Answer;
use crate::discord::delivery::markup::mention;
use crate::discord::screens::{self, Variant};
use crate::discord::{permissions, touch};
use crate::locale::say;
use crate::magicword::schedule::{Repeat, Terms};
use crate::play::Refusal;
use crate::play::magicword::ScheduleOptions;
use crate::store::UserId;

#[poise::command(
    slash_command,
    default_member_permissions = "MANAGE_MESSAGES",
    subcommands("start", "schedule", "board", "projector", "stop", "results", "remove")
)]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn massive(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[min = 1]
    #[max = 10]
    rounds: Option<u32>,
    #[min = 1]
    #[max = 20160]
    minutes: Option<u32>,
    #[autocomplete = "any_set"] set: Option<String>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
) -> Done {
    let (request, terms) = (
        request(context),
        Terms { rounds: rounds.map(|rounds| rounds as usize), minutes, lexicon, set, role: None },
    );
    let work = async { Ok(context.data().play.massive.start(request.moderator()?, &terms).await?.into()) };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
async fn schedule(
    context: Context<'_>,
    repeat: Option<Choice<Repeat>>,
    #[max_length = 10] time: Option<String>,
    #[autocomplete = "any_zone"] timezone: Option<String>,
    #[min = 1]
    #[max = 10]
    rounds: Option<u32>,
    #[min = 1]
    #[max = 10080]
    minutes: Option<u32>,
    sets: Option<bool>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
    role: Option<Role>,
    show: Option<bool>,
) -> Done {
    let request = request(context);
    // Not everyone is there when it opens, so a scheduled round stays open for half a day.
    let terms = Terms {
        rounds: rounds.map(|rounds| rounds as usize),
        minutes: minutes.or(Some(720)),
        lexicon,
        set: None,
        role: role.as_ref().map(|role| role.id.get()),
    };
    let work = async {
        let (schedules, caller, locale) =
            (&context.data().play.schedules, request.moderator()?, request.locale());
        // With nothing to set, it would reset a schedule that the caller most likely wants to see.
        let sets_nothing = context.args.iter().all(|option| option.name == "show");
        match schedules.view(caller.venue).await? {
            Some(view) if sets_nothing || show == Some(true) => {
                return Ok(Answer::Notice(screens::schedule::schedule(&view, false, locale)));
            }
            None if show == Some(true) => return Err(Refusal::NoSchedule.into()),
            _ => {}
        }
        let repeat = repeat.map_or(Repeat::Daily, |repeat| repeat.0);
        if repeat == Repeat::Off {
            schedules.remove(caller).await?;
            return Ok(Answer::text(say!(locale, "schedule-off")));
        }
        // Nobody's interaction posts a scheduled round, so without these it would never show.
        if let Some(warning) = permissions::warning(&request) {
            return Ok(Answer::text(say!(locale, "schedule-not-permitted", warning = warning)));
        }
        let (time, zone) = (time.as_deref().unwrap_or("18:00"), timezone.as_deref());
        let options =
            ScheduleOptions { weekday: repeat.weekday(), time, zone, terms, sets: sets.unwrap_or(false) };
        schedules.set(caller, options).await?;
        let mentions_any = request.permitted.is_some_and(|it| it.mention_everyone() || it.administrator());
        let cannot_mention = role.is_some_and(|role| !role.mentionable && !mentions_any);
        let view = schedules.view(caller.venue).await?.ok_or(Refusal::NoSchedule)?;
        Ok(Answer::Notice(screens::schedule::schedule(&view, cannot_mention, locale)))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn board(context: Context<'_>) -> Done {
    let request = request(context);
    let work = async {
        Ok(Answer::View(context.data().play.massive.board(request.moderator()?).await?, Variant::NewMessage))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn projector(context: Context<'_>) -> Done {
    let request = request(context);
    respond(&request, context, async {
        Ok(Answer::Notice(touch::projector(context.data(), &request).await?))
    })
    .await
}

#[poise::command(slash_command)]
async fn stop(context: Context<'_>) -> Done {
    let request = request(context);
    let work = async {
        context.data().play.massive.stop(request.moderator()?).await?;
        Ok(Answer::text(say!(request.locale(), "massive-stopped")))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn results(
    context: Context<'_>,
    #[min = 0]
    #[max = 1000]
    back: Option<u32>,
) -> Done {
    let request = request(context);
    let work = async {
        let results =
            context.data().play.massive.results(request.moderator()?, back.unwrap_or(0) as usize).await?;
        Ok(Answer::Notice(screens::results::results(results, request.locale())))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn remove(context: Context<'_>, player: User) -> Done {
    let (request, user) = (request(context), UserId(player.id.get()));
    let work = async {
        context.data().play.massive.remove_player(request.moderator()?, user).await?;
        Ok(Answer::text(say!(request.locale(), "massive-removed", player = mention(Some(user)))))
    };
    respond(&request, context, work).await
}

pub(super) async fn any_zone(_: Completion<'_>, typed: &str) -> CreateAutocompleteResponse {
    let typed = typed.trim().to_lowercase().replace(' ', "_");
    let names = jiff::tz::db()
        .available()
        .map(|name| name.to_string())
        .filter(|name| name.to_lowercase().contains(&typed));
    suggest(names.map(|name| (name.clone(), name)))
}
