//! MagicWord's buttons.

use super::known;
use crate::discord::Bot;
use crate::discord::answer::Answer;
use crate::discord::custom_id::{CustomId, Verb};
use crate::discord::message::escape;
use crate::discord::request::Request;
use crate::discord::screens::{self, Mode};
use crate::locale::say;
use crate::magicword::attempt::Phase;
use crate::magicword::contest;
use crate::play::Result;
use crate::play::RushMove;

/// `None` for another's button.
pub async fn press(
    bot: &Bot,
    request: &Request,
    button: &CustomId,
    chosen: &[String],
) -> Result<Option<Answer>> {
    let (play, caller, locale, id) = (&bot.play, request.caller, request.locale(), button.id);
    Ok(Some(match button.verb {
        Verb::Rush => {
            let lexicon = Some(button.argument.as_str()).filter(|name| !name.is_empty());
            Answer::Scene(play.deal(caller, lexicon, contest::Mode::Rush, RushMove::Open).await?, Mode::Fresh)
        }
        Verb::Play => play.rush(caller, Some(id), &RushMove::Play).await?.into(),
        Verb::Finish => play.rush(caller, Some(id), &RushMove::Finish).await?.into(),
        Verb::Again => Answer::Scene(play.again(caller, id).await?, Mode::Fresh),
        Verb::Words => match play.glance(caller, id).await?.phase {
            Phase::Running { progress, ends, .. } => Answer::Modal(screens::rush::word_box(
                id,
                &progress,
                ends.duration_since(caller.sent),
                locale,
            )),
            _ => play.rush(caller, Some(id), &RushMove::Open).await?.into(),
        },
        Verb::Lesson | Verb::Trace | Verb::Save => {
            let lesson = play.lesson(caller, id).await?;
            let picked = chosen.first().unwrap_or(&button.argument).parse().ok();
            if button.verb == Verb::Save {
                let member = known(lesson.0.member(known(picked)?))?;
                play.save_word(caller, &lesson.0.lexicon, &member.analysis).await?;
                return Ok(Some(Answer::text(say!(
                    locale,
                    "wordbox-saved",
                    word = escape(&member.analysis.form)
                ))));
            }
            let page = screens::lesson::page(id, &lesson, button.turn, picked, locale);
            if button.verb == Verb::Lesson && button.argument.is_empty() {
                Answer::Notice(page)
            } else {
                Answer::Page(page)
            }
        }
        Verb::Review => Answer::Scene(play.review(caller, None).await?, Mode::Fresh),
        Verb::Enter => {
            let mode = if button.argument.is_empty() { Mode::Plain } else { Mode::Fresh };
            Answer::Scene(play.enter(caller, id, &request.name).await?, mode)
        }
        Verb::AcceptDuel => {
            let lobby = play.accept_duel(caller, id, known(button.argument.parse().ok())?).await?;
            Answer::Notice(screens::contest::lobby(&lobby, locale))
        }
        Verb::DeclineDuel => {
            play.decline_duel(caller, id).await.map(|()| Answer::text(say!(locale, "duel-declined")))?
        }
        Verb::DuelAgain => play.duel_again(caller, id).await?.into(),
        Verb::Rank => Answer::Notice(screens::contest::mine(&play.mine(caller, id).await?, locale)),
        Verb::Share => Answer::Post(screens::contest::share(
            &play.mine(caller, id).await?,
            caller.user,
            request.public_locale(play).await?,
        )),
        Verb::Proof => Answer::Page(screens::author::proof(
            &play.show_set(caller, &button.argument, button.turn, request.manages_messages).await?,
            &[],
            locale,
        )),
        Verb::Practise => {
            Answer::Notice(screens::contest::lobby(&play.practise(caller, &button.argument).await?, locale))
        }
        _ => return Ok(None),
    }))
}
