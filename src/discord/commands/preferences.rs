//! `/preferences`.

use super::massive::any_zone;
use super::{Context, Done, request, respond};
use crate::discord::Bot;
use crate::discord::delivery::answer::Answer;
use crate::discord::message::Payload;
use crate::discord::refusal::{Refusal, Result};
use crate::discord::request::Request;
use crate::discord::screens;
use crate::locale::say;
use crate::play::preferences::PreferenceChanges;
use crate::store::ChannelId;

#[poise::command(slash_command)]
pub async fn preferences(
    context: Context<'_>,
    text_only: Option<bool>,
    #[autocomplete = "any_zone"] timezone: Option<String>,
    dm_moves: Option<bool>,
    dm_lessons: Option<bool>,
) -> Done {
    let (bot, request) = (context.data(), request(context));
    let work = async {
        let (caller, locale) = (request.caller()?, request.locale());
        let dm_channel = if [dm_moves, dm_lessons].contains(&Some(true)) {
            Some(open_dm(bot, &request).await?)
        } else {
            None
        };
        let changes =
            PreferenceChanges { text_only, time_zone: timezone.as_deref(), dm_moves, dm_lessons, dm_channel };
        let view = bot.play.preferences.change(caller, changes, locale.language()).await?;
        Ok(Answer::Notice(screens::preferences::panel(&view, locale)))
    };
    respond(&request, context, work).await
}

/// Only a first message shows whether a player takes DMs from the bot.
async fn open_dm(bot: &Bot, request: &Request) -> Result<ChannelId> {
    let greet = async {
        let (channel, greeting) =
            (bot.rest.open_dm(request.user).await?, say!(request.locale(), "dm-greeting"));
        bot.rest.post(channel, &request.id.to_string(), Payload::text(&greeting)).await.map(|_| channel)
    };
    greet.await.map_err(|failure| {
        if failure.is_temporary() { Refusal::Overloaded } else { Refusal::DmsClosed }.into()
    })
}
