//! `/magicword` and `/w`.

use serenity::all::User;

use super::author::any_set;
use super::choice::Choice;
use super::lexicon::any_lexicon;
use super::{Context, Done, human, request, respond};
use crate::discord::delivery::answer::Answer;
use crate::discord::refusal::Refusal;
use crate::discord::screens::{Variant, contest};
use crate::magicword::mode::Mode;
use crate::play::magicword::AttemptMove;

#[poise::command(slash_command, subcommands("rush", "conquer", "duel", "party", "daily", "grid"))]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn magicword(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn rush(context: Context<'_>, #[autocomplete = "any_lexicon"] lexicon: Option<String>) -> Done {
    let request = request(context);
    let work = async {
        Ok(context.data().play.attempts.deal(request.caller()?, lexicon.as_deref(), Mode::Rush).await?.into())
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
            Some(set) => Answer::Notice(contest::lobby(
                &play.contests.practise(request.caller()?, &set, lexicon.as_deref()).await?,
                request.locale(),
            )),
            None => play.attempts.deal(request.caller()?, lexicon.as_deref(), Mode::Conquer).await?.into(),
        })
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn duel(
    context: Context<'_>,
    opponent: Option<User>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
    mode: Option<Choice<Mode>>,
    #[autocomplete = "any_set"] set: Option<String>,
    anywhere: Option<bool>,
) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        // With no option at all, someone who owes a round wants their duel back, not another.
        if context.args.is_empty()
            && let Some(lobby) = play.duels.current(request.caller()?).await?
        {
            return Ok(Answer::Notice(contest::lobby(&lobby, request.locale())));
        }
        let mode = mode.map(|mode| mode.0).unwrap_or_default();
        if request.wants_stranger(anywhere, opponent.is_some())? {
            if set.is_some() {
                return Err(Refusal::StrangerSet.into());
            }
            return Ok(play.stranger_duels.find(request.caller()?, lexicon.as_deref(), mode).await?.into());
        }
        Ok(play
            .duels
            .challenge(request.caller()?, human(opponent.as_ref())?, lexicon.as_deref(), set.as_deref(), mode)
            .await?
            .into())
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn party(context: Context<'_>, #[autocomplete = "any_lexicon"] lexicon: Option<String>) -> Done {
    let request = request(context);
    let work = async {
        request.check_company()?;
        Ok(context.data().play.word_parties.open(request.caller()?, lexicon.as_deref()).await?.into())
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn daily(
    context: Context<'_>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
    world: Option<bool>,
) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        let lobby = play.contests.daily(request.caller()?, lexicon.as_deref(), world).await?;
        if lobby.started == 0 {
            return Ok(Answer::Notice(contest::lobby(&lobby, request.locale())));
        }
        Ok(play.contests.enter(request.caller()?, lobby.subject.id, &request.name).await?.into())
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn grid(context: Context<'_>) -> Done {
    make(context, AttemptMove::Open, Variant::Plain).await
}

#[poise::command(slash_command)]
pub async fn w(context: Context<'_>, #[max_length = 400] words: String) -> Done {
    make(context, AttemptMove::Words(words), Variant::WithoutPicture).await
}

async fn make(context: Context<'_>, action: AttemptMove, variant: Variant) -> Done {
    let request = request(context);
    let work = async {
        Ok(Answer::View(
            context.data().play.attempts.make_move(request.caller()?, None, &action).await?,
            variant,
        ))
    };
    respond(&request, context, work).await
}
