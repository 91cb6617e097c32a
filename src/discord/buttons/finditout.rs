//! FindItOut's buttons.

use super::known;
use crate::discord::Bot;
use crate::discord::answer::Answer;
use crate::discord::custom_id::{CustomId, Verb};
use crate::discord::message::DISCORD;
use crate::discord::request::Request;
use crate::discord::screens::{Mode, aids};
use crate::finditout::game::{Flip, Move, Pick};
use crate::finditout::question::Relation;
use crate::play::{Error, Refusal, Result, Target, Wishes};

/// When a question is shown to its asker before it is sent.
#[derive(Clone, Copy, PartialEq)]
pub enum Preview {
    Always,
    IfMisspelt,
    Never,
}

pub async fn press(bot: &Bot, request: &Request, button: &CustomId, chosen: &[String]) -> Result<Answer> {
    let (play, caller, locale, target) = (&bot.play, request.caller, request.locale(), target(button));
    let choice = button.choice(chosen);
    let number = || known(choice.parse::<usize>().ok());
    let question = || {
        let (relation, text) = choice.split_once(':').unwrap_or((choice, ""));
        Ok::<_, Error>((known(relation.parse().ok())?, text))
    };
    let flip =
        |flip| Ok::<_, Error>(Move::Flip { flips: vec![(Pick::Number(number()?), flip)], done: false });
    // A step towards a move shows the board in another mode, if that move is open.
    let towards = async |action: Move, mode| {
        play.foresee(caller, target, &action).await?;
        Ok(Answer::Scene(play.finditout(caller, target, &Move::Open).await?, mode))
    };
    let board = async || play.foresee(caller, target, &Move::Open).await;
    let action = match button.verb {
        Verb::Challenge => {
            let wishes =
                Wishes { deck: Some(choice.to_owned()).filter(|deck| !deck.is_empty()), ..Wishes::default() };
            return Ok(Answer::Scene(play.challenge(caller, None, &wishes).await?, Mode::Fresh));
        }
        Verb::Solo => return Ok(Answer::Scene(play.solo(caller, &Wishes::default()).await?, Mode::Fresh)),
        Verb::Rematch => return Ok(Answer::Scene(play.rematch(caller, button.id).await?, Mode::Fresh)),
        Verb::Accept => Move::Accept,
        Verb::Decline => Move::Decline,
        Verb::Board => Move::Open,
        Verb::Send => question().map(|(relation, text)| Move::Ask { relation, target: text.to_owned() })?,
        Verb::Reply => Move::Reply(known(choice.parse().ok())?),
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
        Verb::Hint => Move::Hint { fits: known(choice.parse().ok())? },
        Verb::Skip => Move::Skip,
        Verb::Report => Move::Report(number()?),
        Verb::Resign => Move::Resign,
        Verb::Suspects => return towards(Move::Guess(Pick::Number(1)), Mode::Suspects).await,
        Verb::Suspect => return towards(Move::Guess(Pick::Number(1)), Mode::Suspect(number()?)).await,
        Verb::Judge => return towards(Move::Hint { fits: true }, Mode::Judge).await,
        Verb::Waver => return towards(Move::Resign, Mode::Waver).await,
        Verb::Meanings => return Ok(Answer::Notice(aids::meanings(&board().await?, locale))),
        Verb::History => return Ok(Answer::Notice(aids::history(&board().await?, locale))),
        Verb::Ask => {
            let (relation, draft) = question()?;
            let board = play.foresee(caller, target, &Move::Ask { relation, target: String::new() }).await?;
            return Ok(Answer::Modal(aids::question_box(button.id, &board, relation, draft, locale)));
        }
        _ => return Err(Refusal::Gone.into()),
    };
    Ok(play.finditout(caller, target, &action).await?.into())
}

/// Asks a question, or shows it first. One that is refused for its words comes back, ready to mend.
pub async fn ask(
    bot: &Bot,
    request: &Request,
    target: Target,
    relation: Relation,
    text: &str,
    preview: Preview,
) -> Result<Answer> {
    let (play, caller) = (&bot.play, request.caller);
    let mode = match play.proofread(caller, target, relation, text).await {
        Err(Error::Game(refusal)) if refusal.is_about_words() => Mode::Mend {
            relation,
            text: text.to_owned(),
            reason: request.locale().explain("game", &refusal, DISCORD),
        },
        Ok(proof)
            if preview == Preview::Always || preview == Preview::IfMisspelt && proof.unknown.is_some() =>
        {
            Mode::Proof(proof)
        }
        checked => {
            let action = Move::Ask { relation, target: checked?.question.target };
            return Ok(play.finditout(caller, target, &action).await?.into());
        }
    };
    Ok(Answer::Scene(play.finditout(caller, target, &Move::Open).await?, mode))
}

pub fn target(button: &CustomId) -> Target {
    Target::Button { id: button.id, turn: button.turn }
}
