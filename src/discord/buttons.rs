//! Turns clicks and filled-in boxes into moves.

use futures_util::FutureExt;
use serenity::all::{ComponentInteraction, ComponentInteractionDataKind, ModalInteraction};

use super::answer::{Answer, answer};
use super::custom_id::{CustomId, Verb};
use super::message::{DISCORD, Screen, escape};
use super::request::{Request, request};
use super::screens::{self, Mode};
use super::{Bot, commands, modal};
use crate::finditout::game::{Flip, Move, Pick};
use crate::finditout::question::Relation;
use crate::locale::say;
use crate::magicword::attempt::Phase;
use crate::magicword::authoring::sheet;
use crate::magicword::contest;
use crate::play::{Error, Refusal, Result, RushMove, Target, Wishes};

pub async fn clicked(bot: &Bot, click: &ComponentInteraction) {
    let request = request!(click, Some(&click.message));
    let chosen = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.as_slice(),
        _ => &[],
    };
    let work = async { press(bot, &request, known(CustomId::parse(&click.data.custom_id))?, chosen).await };
    answer(bot, &request, work.boxed()).await;
}

pub async fn submitted(bot: &Bot, form: &ModalInteraction) {
    let request = request!(form, form.message.as_deref());
    let work = async {
        let (button, text) = (known(CustomId::parse(&form.data.custom_id))?, modal::typed(form));
        match button.verb {
            Verb::Ask => {
                ask(bot, &request, target(&button), known(button.argument.parse().ok())?, text).await
            }
            Verb::Paste => {
                let (set, lexicon) = known(button.argument.split_once(':'))?;
                let lexicon = Some(lexicon).filter(|name| !name.is_empty());
                commands::author::add_sheet(bot, &request, set, lexicon, sheet::read(text.as_bytes(), None)?)
                    .await
            }
            Verb::Words => Ok(bot
                .play
                .rush(request.caller, Some(button.id), &RushMove::Words(text.to_owned()))
                .await?
                .into()),
            _ => Err(Refusal::Gone.into()),
        }
    };
    answer(bot, &request, work.boxed()).await;
}

async fn press(bot: &Bot, request: &Request, button: CustomId, chosen: &[String]) -> Result<Answer> {
    let (play, caller, locale, id) = (&bot.play, request.caller, request.locale(), button.id);
    Ok(match button.verb {
        Verb::Challenge => play.challenge(caller, None, Wishes::default()).await?.into(),
        Verb::Rematch => play.rematch(caller, id).await?.into(),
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
        Verb::Import => Answer::Page(screens::lexicon::imported(
            &play.confirm_draft(request.managed_server()?, id).await?,
            locale,
        )),
        Verb::Discard => {
            play.discard_draft(request.managed_server()?, id).await?;
            Answer::Page(Screen::new(say!(locale, "lexicon-discarded")))
        }
        Verb::Lesson | Verb::Trace | Verb::Save => {
            let lesson = play.lesson(caller, id).await?;
            let picked = chosen.first().unwrap_or(&button.argument).parse().ok();
            if button.verb == Verb::Save {
                let member = known(lesson.0.member(known(picked)?))?;
                play.save_word(caller, &lesson.0.lexicon, &member.analysis).await?;
                return Ok(Answer::text(say!(locale, "wordbox-saved", word = escape(&member.analysis.form))));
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
        Verb::Share => {
            Answer::Post(screens::contest::share(&play.mine(caller, id).await?, caller.user, locale))
        }
        Verb::Proof => Answer::Page(screens::author::proof(
            &play.show_set(caller, &button.argument, button.turn).await?,
            &[],
            locale,
        )),
        Verb::Practise => {
            Answer::Notice(screens::contest::lobby(&play.practise(caller, &button.argument).await?, locale))
        }
        _ => press_on_board(bot, request, button, chosen).await?,
    })
}

async fn press_on_board(bot: &Bot, request: &Request, button: CustomId, chosen: &[String]) -> Result<Answer> {
    let (play, caller, locale, target) = (&bot.play, request.caller, request.locale(), target(&button));
    let number = || known(chosen.first().unwrap_or(&button.argument).parse::<usize>().ok());
    let flip =
        |flip| Ok::<_, Error>(Move::Flip { flips: vec![(Pick::Number(number()?), flip)], done: false });
    // A step towards a move shows the board in another mode, if that move is open.
    let towards = async |action: Move, mode| {
        play.foresee(caller, target, &action).await?;
        Ok(Answer::Scene(play.finditout(caller, target, &Move::Open).await?, mode))
    };
    let action = match button.verb {
        Verb::Accept => Move::Accept,
        Verb::Decline => Move::Decline,
        Verb::Board => Move::Open,
        Verb::Reply => Move::Reply(known(button.argument.parse().ok())?),
        Verb::Cover => flip(Flip::Cover)?,
        Verb::Uncover => flip(Flip::Uncover)?,
        Verb::CoverOnly => {
            let range = button
                .argument
                .split_once('-')
                .and_then(|(first, last)| Some(first.parse::<u8>().ok()?..=last.parse().ok()?));
            let flip = |n: u8| {
                (
                    Pick::Number(n.into()),
                    if chosen.contains(&n.to_string()) { Flip::Cover } else { Flip::Uncover },
                )
            };
            Move::Flip { flips: known(range)?.map(flip).collect(), done: false }
        }
        Verb::Done => Move::Flip { flips: Vec::new(), done: true },
        Verb::Guess => Move::Guess(Pick::Number(number()?)),
        Verb::Resign => Move::Resign,
        Verb::Suspects => return towards(Move::Guess(Pick::Number(1)), Mode::Suspects).await,
        Verb::Suspect => return towards(Move::Guess(Pick::Number(1)), Mode::Suspect(number()?)).await,
        Verb::Waver => return towards(Move::Resign, Mode::Waver).await,
        Verb::Meanings => {
            return Ok(Answer::Notice(screens::board::meanings(
                &play.foresee(caller, target, &Move::Open).await?,
                locale,
            )));
        }
        Verb::Ask => {
            let (relation, draft) = button.argument.split_once(':').unwrap_or((&button.argument, ""));
            let relation = known(relation.parse().ok())?;
            let board = play.foresee(caller, target, &Move::Ask { relation, target: String::new() }).await?;
            return Ok(Answer::Modal(screens::board::question_box(
                button.id, &board, relation, draft, locale,
            )));
        }
        _ => return Err(Refusal::Gone.into()),
    };
    Ok(play.finditout(caller, target, &action).await?.into())
}

/// Asks a question. One that is refused for its words comes back on the board, ready to mend.
pub async fn ask(
    bot: &Bot,
    request: &Request,
    target: Target,
    relation: Relation,
    text: &str,
) -> Result<Answer> {
    match bot.play.finditout(request.caller, target, &Move::Ask { relation, target: text.to_owned() }).await {
        Err(Error::Game(refusal)) if refusal.is_about_words() => {
            let reason = request.locale().explain("game", &refusal, DISCORD);
            let shown = bot.play.finditout(request.caller, target, &Move::Open).await?;
            Ok(Answer::Scene(shown, Mode::Mend { relation, text: text.to_owned(), reason }))
        }
        asked => Ok(asked?.into()),
    }
}

fn target(button: &CustomId) -> Target {
    Target::Button { id: button.id, turn: button.turn }
}

/// A button that this version cannot read is as good as gone.
fn known<T>(part: Option<T>) -> Result<T> {
    Ok(part.ok_or(Refusal::Gone)?)
}
