//! `/settings` and `/reports`.

use serenity::all::User;

use super::{Context, Done, request, respond};
use crate::discord::delivery::answer::Answer;
use crate::discord::{permissions, screens};
use crate::store::UserId;
use crate::store::settings::Setting;

#[poise::command(slash_command, default_member_permissions = "MANAGE_GUILD")]
pub async fn settings(context: Context<'_>, locks: Option<bool>) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        request.managed_scope()?;
        if let Some(on) = locks {
            play.settings.set(request.caller()?, &Setting::Locks(on)).await?;
        }
        Ok(Answer::Notice(screens::settings::panel(
            &play.settings.at(request.venue()?).await?,
            permissions::warning(&request),
            request.locale(),
        )))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command, default_member_permissions = "MANAGE_MESSAGES")]
pub async fn reports(context: Context<'_>, player: Option<User>) -> Done {
    let request = request(context);
    let work = async {
        let (scope, of) = (request.moderator()?.venue.scope, player.map(|user| UserId(user.id.get())));
        Ok(Answer::Notice(screens::reports::list(
            &context.data().play.reports.list(scope, of).await?,
            request.locale(),
        )))
    };
    respond(&request, context, work).await
}
