//! A study's buttons: its consent text, its games, its questionnaire, and leaving it.

use super::{Input, known, parsed};
use crate::discord::Bot;
use crate::discord::delivery::answer::Answer;
use crate::discord::message::Screen;
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens::{questionnaire, studies as screens};
use crate::discord::verbs::StudyVerb;
use crate::locale::say;
use crate::store::Id;

pub(super) async fn study(
    bot: &Bot,
    request: &Request,
    verb: StudyVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    let (participation, caller, locale, study) =
        (&bot.play.participation, request.caller()?, request.locale(), input.id);
    let own = || participation.membership(caller, Some(study));
    Ok(Answer::Page(match verb {
        StudyVerb::Play => {
            return Ok(bot.play.study_games.play(caller, study, parsed(input.argument)?).await?.into());
        }
        StudyVerb::Consent => {
            screens::consent(&participation.offer(caller, study).await?, input.step, locale)
        }
        StudyVerb::Choose => match participation.choose(caller, study, parsed(input.argument)?).await? {
            Some(own) => screens::membership(&own, locale),
            None => Screen::new(say!(locale, "studies-declined")),
        },
        StudyVerb::Show => screens::membership(&own().await?, locale),
        // The game's last screen stays where it is.
        StudyVerb::Questionnaire => {
            return Ok(Answer::Notice(questionnaire::page(&own().await?, None, locale)));
        }
        StudyVerb::Item => questionnaire::page(&own().await?, Some(input.step), locale),
        StudyVerb::Answer => {
            let own = participation.answer(caller, study, input.step, parsed(input.argument)?).await?;
            questionnaire::page(&own, Some(input.step + 1), locale)
        }
        StudyVerb::Comment => match input.typed {
            Some(text) => screens::membership(&participation.comment(caller, study, text).await?, locale),
            None => return Ok(Answer::Modal(questionnaire::comment_box(&own().await?, locale))),
        },
        StudyVerb::OfferLeave => {
            let (chosen, joined) = (Id(parsed(input.value())?), participation.joined(caller).await?);
            screens::leaving(known(joined.iter().find(|study| study.id == chosen))?, &joined, locale)
        }
        StudyVerb::Leave => {
            participation.leave(caller, study).await.map(|()| Screen::new(say!(locale, "studies-left")))?
        }
    }))
}
