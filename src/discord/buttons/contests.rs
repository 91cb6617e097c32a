//! The buttons of MagicWord's contests, and of the sets that they can be played on.

use super::{Input, known, non_empty, parsed};
use crate::discord::commands::author::add_sheet;
use crate::discord::delivery::answer::Answer;
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens::{self, Variant, contest};
use crate::discord::verbs::{ContestVerb, SetVerb};
use crate::discord::{Bot, touch};
use crate::locale::say;
use crate::magicword::authoring::sheet::Rows;
use crate::magicword::mode::Mode;
use crate::play::magicword::{ColumnChoice, Rematch, SetChange};

pub(super) async fn contest(
    bot: &Bot,
    request: &Request,
    verb: ContestVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    let (play, caller, locale, id) = (&bot.play, request.caller()?, request.locale(), input.id);
    Ok(match verb {
        ContestVerb::Enter => {
            let variant = if input.argument.is_empty() { Variant::Plain } else { Variant::NewMessage };
            Answer::View(play.contests.enter(caller, id, &request.name).await?, variant)
        }
        ContestVerb::Touch => {
            Answer::Notice(touch::offer(bot, request, play.contests.lobby(caller, id).await?.subject).await?)
        }
        ContestVerb::AcceptDuel => Answer::Notice(contest::lobby(
            &play.duels.accept(caller, id, parsed(input.argument)?).await?,
            locale,
        )),
        ContestVerb::DeclineDuel => {
            play.duels.decline(caller, id).await?;
            Answer::text(say!(locale, "duel-declined"))
        }
        ContestVerb::Rematch => match play.duels.rematch(caller, id).await? {
            Rematch::Posted(challenge) => (*challenge).into(),
            Rematch::Begun(lobby) => Answer::Notice(contest::lobby(&lobby, locale)),
        },
        ContestVerb::Show => Answer::View(play.contests.show(caller, id).await?, Variant::NewMessage),
        ContestVerb::DuelAnywhere => {
            let duel = play.stranger_duels.find(caller, non_empty(input.argument), Mode::Rush).await?;
            Answer::View(duel, Variant::NewMessage)
        }
        ContestVerb::PlayRecording => {
            Answer::View(play.stranger_duels.play_recording(caller, id).await?, Variant::NewMessage)
        }
        ContestVerb::NewParty => Answer::View(
            play.word_parties.open(caller, non_empty(input.argument)).await?,
            Variant::NewMessage,
        ),
        ContestVerb::JoinParty => play.word_parties.join(caller, id).await?.into(),
        ContestVerb::StartParty => play.word_parties.start(caller, id).await?.into(),
        ContestVerb::Revise => {
            let revision = play.massive.revision(request.moderator()?, id).await?;
            let change = SetChange::Add(revision.tasks.clone());
            let edited =
                play.sets.edit(caller, &revision.name, Some(&revision.lexicon), change, true).await?;
            Answer::Notice(screens::set::edited(&edited, &revision.tasks, locale))
        }
        ContestVerb::Rank => {
            Answer::Notice(contest::own_result(&play.contests.own_result(caller, id).await?, locale))
        }
        ContestVerb::Share => {
            let result = play.contests.own_result(caller, id).await?;
            Answer::Post(contest::share(&result, caller.user, request.public_locale(play).await?))
        }
    })
}

pub(super) async fn set(bot: &Bot, request: &Request, verb: SetVerb, input: &Input<'_>) -> Result<Answer> {
    let (play, caller, locale) = (&bot.play, request.caller()?, request.locale());
    match verb {
        SetVerb::Preview => {
            let preview =
                play.sets.preview(caller, input.argument, input.step, request.manages_messages).await?;
            Ok(Answer::Page(screens::set::preview(&preview, locale)))
        }
        SetVerb::Practise => Ok(Answer::Notice(contest::lobby(
            &play.contests.practise(caller, input.argument, None).await?,
            locale,
        ))),
        SetVerb::WordColumn | SetVerb::ClueColumn => {
            let choice = match verb {
                SetVerb::WordColumn => ColumnChoice::Word(parsed(input.value())?),
                _ => ColumnChoice::Clue(input.value().parse().ok()),
            };
            let imported = play.sheets.choose(caller, input.id, choice, request.manages_messages).await?;
            Ok(Answer::Page(screens::set::imported(&imported, locale)))
        }
        SetVerb::Paste => {
            let (set, lexicon) = known(input.argument.split_once(':'))?;
            add_sheet(
                bot,
                request,
                set,
                non_empty(lexicon),
                Rows::read(known(input.typed)?.as_bytes(), None)?,
            )
            .await
        }
    }
}
