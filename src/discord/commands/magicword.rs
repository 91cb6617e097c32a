//! `/magicword` and `/w`.

use serenity::all::User;

use super::author::any_set;
use super::choice::Choice;
use super::lexicon::any_lexicon;
use super::{Context, Done, human, request, respond};
use crate::discord::answer::Answer;
use crate::discord::screens::{Mode, contest};
use crate::magicword::contest::Mode as Game;
use crate::play::RushMove;

#[poise::command(slash_command, subcommands("rush", "conquer", "duel", "daily", "grid"))]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn magicword(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn rush(context: Context<'_>, #[autocomplete = "any_lexicon"] lexicon: Option<String>) -> Done {
    let request = request(context);
    let work = async {
        Ok(context
            .data()
            .play
            .deal(request.caller, lexicon.as_deref(), Game::Rush, RushMove::Open)
            .await?
            .into())
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn conquer(
    context: Context<'_>,
    #[autocomplete = "any_set"] set: Option<String>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        Ok(match set {
            Some(set) => {
                Answer::Notice(contest::lobby(&play.practise(request.caller, &set).await?, request.locale()))
            }
            None => {
                play.deal(request.caller, lexicon.as_deref(), Game::Conquer, RushMove::Open).await?.into()
            }
        })
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn duel(
    context: Context<'_>,
    opponent: Option<User>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
    mode: Option<Choice<Game>>,
    #[autocomplete = "any_set"] set: Option<String>,
) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        // With no option at all, someone whose go it is wants their duel back, not another.
        let bare = opponent.is_none() && lexicon.is_none() && mode.is_none() && set.is_none();
        if bare && let Some(lobby) = play.current_duel(request.caller).await? {
            return Ok(Answer::Notice(contest::lobby(&lobby, request.locale())));
        }
        let mode = mode.map(|mode| mode.0).unwrap_or_default();
        Ok(play
            .duel(request.caller, human(opponent.as_ref())?, lexicon.as_deref(), set.as_deref(), mode)
            .await?
            .into())
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn daily(context: Context<'_>, #[autocomplete = "any_lexicon"] lexicon: Option<String>) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        let lobby = play.daily(request.caller, lexicon.as_deref()).await?;
        if lobby.started == 0 {
            return Ok(Answer::Notice(contest::lobby(&lobby, request.locale())));
        }
        Ok(play.enter(request.caller, lobby.id, &request.name).await?.into())
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn grid(context: Context<'_>) -> Done {
    make(context, RushMove::Open, Mode::Plain).await
}

#[poise::command(slash_command)]
pub async fn w(context: Context<'_>, #[max_length = 400] words: String) -> Done {
    make(context, RushMove::Words(words), Mode::Brief).await
}

async fn make(context: Context<'_>, action: RushMove, mode: Mode) -> Done {
    let request = request(context);
    let work =
        async { Ok(Answer::Scene(context.data().play.rush(request.caller, None, &action).await?, mode)) };
    respond(&request, context, work).await
}
