//! Turns clicks and filled-in boxes into moves.

pub mod finditout;
mod magicword;
mod panels;

use futures_util::FutureExt;
use serenity::all::{ComponentInteraction, ComponentInteractionDataKind, ModalInteraction};

use super::answer::answer;
use super::custom_id::{CustomId, Verb};
use super::request::request;
use super::{Bot, commands, modal};
use crate::magicword::authoring::sheet;
use crate::play::{Refusal, Result, RushMove};

pub async fn clicked(bot: &Bot, click: &ComponentInteraction) {
    let request = request!(click, Some(&click.message));
    let chosen = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.as_slice(),
        _ => &[],
    };
    let work = async {
        let button = known(CustomId::parse(&click.data.custom_id))?;
        if let Some(answer) = magicword::press(bot, &request, &button, chosen).await? {
            return Ok(answer);
        }
        match panels::press(bot, &request, &button, button.choice(chosen)).await? {
            Some(answer) => Ok(answer),
            None => finditout::press(bot, &request, &button, chosen).await,
        }
    };
    answer(bot, &request, work.boxed()).await;
}

pub async fn submitted(bot: &Bot, form: &ModalInteraction) {
    let request = request!(form, form.message.as_deref());
    let work = async {
        let (button, text) = (known(CustomId::parse(&form.data.custom_id))?, modal::typed(form));
        match button.verb {
            Verb::Ask => {
                let (target, relation) = (finditout::target(&button), known(button.argument.parse().ok())?);
                finditout::ask(bot, &request, target, relation, text, finditout::Preview::Always).await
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
            _ => known(panels::press(bot, &request, &button, text).await?),
        }
    };
    answer(bot, &request, work.boxed()).await;
}

/// A button that this version cannot read is as good as gone.
fn known<T>(part: Option<T>) -> Result<T> {
    Ok(part.ok_or(Refusal::Gone)?)
}
