//! `/profile` and `/leaderboard`.

use serenity::all::User;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::choice::Choice;
use super::lexicon::any_lexicon;
use super::{Context, Done, human, request, respond};
use crate::discord::Bot;
use crate::discord::delivery::answer::Answer;
use crate::discord::message::Screen;
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens::progress as screens;
use crate::play::library;
use crate::progress::Period;

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Game {
    FindItOut,
    MagicWord,
}

#[poise::command(slash_command)]
pub async fn profile(context: Context<'_>, player: Option<User>) -> Done {
    let request = request(context);
    let work = async {
        let (caller, locale) = (request.caller()?, request.locale());
        let user = human(player.as_ref())?.unwrap_or(caller.user);
        let progress = &context.data().play.progress;
        Ok(Answer::Notice(if user == caller.user {
            screens::own_profile(&request.name, &progress.profile(caller.venue, user).await?, locale)
        } else {
            screens::public_profile(user, &progress.public_profile(caller.venue, user).await?, locale)
        }))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
pub async fn leaderboard(
    context: Context<'_>,
    game: Option<Choice<Game>>,
    period: Option<Choice<Period>>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
) -> Done {
    let (bot, request) = (context.data(), request(context));
    let work = async {
        let lexicon = if game.map_or(lexicon.is_some(), |game| game.0 == Game::MagicWord) {
            let settings = bot.play.settings.at(request.venue()?).await?;
            Some(library::stored_name(lexicon.as_deref().unwrap_or(settings.usual_lexicon()))?)
        } else {
            None
        };
        Ok(Answer::Notice(
            leaderboard_screen(bot, &request, lexicon, period.map(|period| period.0).unwrap_or_default())
                .await?,
        ))
    };
    respond(&request, context, work).await
}

pub async fn leaderboard_screen(
    bot: &Bot,
    request: &Request,
    lexicon: Option<String>,
    period: Period,
) -> Result<Screen> {
    let (caller, settings) = (request.caller()?, bot.play.settings.at(request.venue()?).await?);
    let view = bot.play.progress.leaderboard(caller, lexicon, period).await?;
    Ok(screens::leaderboard(&view, caller.user, settings.usual_lexicon(), request.locale()))
}
