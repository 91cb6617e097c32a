//! `/settings` and `/reports`.

use serenity::all::User;

use super::{Context, Done, request, respond};
use crate::discord::answer::Answer;
use crate::discord::screens;
use crate::play::settings::Knob;
use crate::store::UserId;

#[poise::command(slash_command, default_member_permissions = "MANAGE_GUILD")]
pub async fn settings(context: Context<'_>, locks: Option<bool>) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        request.managed_server()?;
        if let Some(on) = locks {
            play.turn(request.caller, vec![(Knob::Locks, on.to_string())]).await?;
        }
        Ok(Answer::Notice(screens::settings::panel(
            &play.panel(request.caller.venue).await?,
            request.permitted,
            request.locale(),
        )))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command, default_member_permissions = "MANAGE_MESSAGES")]
pub async fn reports(context: Context<'_>, player: Option<User>) -> Done {
    let request = request(context);
    let work = async {
        let (server, of) = (request.moderator()?.venue.server, player.map(|user| UserId(user.id.get())));
        Ok(Answer::Notice(screens::reports::docket(
            &context.data().play.docket(server, of).await?,
            request.locale(),
        )))
    };
    respond(&request, context, work).await
}
