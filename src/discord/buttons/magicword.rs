//! The buttons of a MagicWord attempt, and of its lesson.

use super::{Input, known, non_empty, parsed};
use crate::discord::Bot;
use crate::discord::delivery::answer::Answer;
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens::{self, Variant};
use crate::discord::verbs::{AttemptVerb, LessonVerb};
use crate::locale::say;
use crate::magicword::attempt::Phase;
use crate::magicword::mode::Mode;
use crate::play::magicword::AttemptMove;
use crate::wording::markup::escape;

pub(super) async fn attempt(
    bot: &Bot,
    request: &Request,
    verb: AttemptVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    let (attempts, caller, id) = (&bot.play.attempts, request.caller()?, input.id);
    let new_attempt = |shown| Ok(Answer::View(shown, Variant::NewMessage));
    let action = match (verb, input.typed) {
        (AttemptVerb::Rush, _) => {
            return new_attempt(attempts.deal(caller, non_empty(input.argument), Mode::Rush).await?);
        }
        (AttemptVerb::Review, _) => {
            return new_attempt(bot.play.wordbox.review(caller, non_empty(input.argument)).await?);
        }
        (AttemptVerb::Again, _) => return new_attempt(attempts.again(caller, id).await?),
        (AttemptVerb::Play, _) => AttemptMove::Play,
        (AttemptVerb::Hint, _) => {
            AttemptMove::Hint { objective: input.step, number: parsed(input.argument)? }
        }
        (AttemptVerb::Finish, _) => AttemptMove::Finish,
        (AttemptVerb::Words, Some(text)) => AttemptMove::Words(text.to_owned()),
        (AttemptVerb::Words, None) => {
            let view = attempts.view(caller, id).await?;
            if let Phase::Running { progress, ends, .. } = &view.phase {
                let left = ends.duration_since(caller.sent);
                return Ok(Answer::Modal(screens::attempt::word_box(
                    id,
                    progress,
                    &view.language,
                    left,
                    request.locale(),
                )));
            }
            AttemptMove::Open
        }
    };
    Ok(attempts.make_move(caller, Some(id), &action).await?.into())
}

pub(super) async fn lesson(
    bot: &Bot,
    request: &Request,
    verb: LessonVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    let (caller, locale) = (request.caller()?, request.locale());
    let lesson = bot.play.attempts.lesson(caller, input.id).await?;
    let page = |page, picked| screens::lesson::page(input.id, &lesson, page, picked, locale);
    Ok(match verb {
        LessonVerb::Page if input.argument.is_empty() => Answer::Notice(page(None, None)),
        LessonVerb::Page => Answer::Page(page(Some(input.step), None)),
        LessonVerb::Section => Answer::Page(page(input.value().parse().ok(), None)),
        LessonVerb::ShowPath => {
            Answer::Page(page(input.argument.is_empty().then_some(input.step), input.value().parse().ok()))
        }
        LessonVerb::Save => {
            let analysis = &known(lesson.member(parsed(input.value())?))?.analysis;
            bot.play.wordbox.save(caller, &lesson.lexicon, analysis.clone(), None).await?;
            Answer::text(say!(locale, "wordbox-saved", word = escape(&analysis.form)))
        }
    })
}
