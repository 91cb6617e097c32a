//! `/learn` and `/define`.

use super::author::any_word;
use super::choice::Choice;
use super::lexicon::any_lexicon;
use super::{Context, Done, request, respond};
use crate::discord::delivery::answer::Answer;
use crate::discord::screens::{definition, learn};
use crate::locale::Locale;
use crate::magicword::lexicon::Level;
use crate::play::magicword::LessonStep;

#[poise::command(slash_command)]
pub async fn learn(
    context: Context<'_>,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
    level: Option<Choice<Level>>,
) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        let step =
            play.lessons.today(request.caller()?, lexicon.as_deref(), level.map(|level| level.0)).await?;
        Ok(lesson_step(step, request.locale()))
    };
    respond(&request, context, work).await
}

pub fn lesson_step(step: LessonStep, locale: Locale) -> Answer {
    match step {
        LessonStep::ChooseLexicon(listings) => Answer::Page(learn::choose_lexicon(listings, locale)),
        LessonStep::ChooseLevel { lexicon, title, levels } => {
            Answer::Page(learn::choose_level(&lexicon, &title, &levels, locale))
        }
        LessonStep::Grid(shown) => shown.into(),
    }
}

#[poise::command(slash_command)]
pub async fn define(
    context: Context<'_>,
    #[max_length = 64]
    #[autocomplete = "any_word"]
    word: String,
    #[autocomplete = "any_lexicon"] lexicon: Option<String>,
) -> Done {
    let (play, request) = (&context.data().play, request(context));
    let work = async {
        let found = play.dictionary.define(request.caller()?, lexicon.as_deref(), &word).await?;
        Ok(Answer::Notice(definition::definition(&found, request.locale())))
    };
    respond(&request, context, work).await
}
