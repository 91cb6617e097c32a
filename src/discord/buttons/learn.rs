//! The buttons of `/learn`, `/define` and the wordbox.

use super::{Input, known, non_empty};
use crate::discord::Bot;
use crate::discord::commands::learn::lesson_step;
use crate::discord::delivery::answer::Answer;
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens::{self, Variant};
use crate::discord::verbs::LearnVerb;
use crate::locale::say;
use crate::play::View;
use crate::play::magicword::AttemptMove;
use crate::wording::markup::escape;

pub(super) async fn learn(
    bot: &Bot,
    request: &Request,
    verb: LearnVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    let (play, caller, locale) = (&bot.play, request.caller()?, request.locale());
    Ok(match verb {
        LearnVerb::Learn => {
            let (lexicon, level) = input.value().split_once(':').unwrap_or((input.value(), ""));
            lesson_step(play.lessons.today(caller, non_empty(lexicon), level.parse().ok()).await?, locale)
        }
        LearnVerb::LearnMore => Answer::View(
            play.lessons.next(caller, input.argument, input.step == 1).await?,
            Variant::NewMessage,
        ),
        LearnVerb::ShareLesson => {
            let shown = play.attempts.make_move(caller, Some(input.id), &AttemptMove::Open).await?;
            let view = known(if let View::Attempt(view) = shown.view { Some(view) } else { None })?;
            Answer::Post(screens::learn::share(&view, caller.user, request.public_locale(play).await?))
        }
        LearnVerb::SaveWord => {
            let (lexicon, word) = known(input.argument.split_once(':'))?;
            let form = play.wordbox.save_typed(caller, Some(lexicon), word, None).await?;
            Answer::text(say!(locale, "wordbox-saved", word = escape(&form)))
        }
        LearnVerb::Wordbox => {
            Answer::Page(screens::wordbox::page(&play.wordbox.list(caller).await?, input.step, locale))
        }
    })
}
