//! Turns pressed buttons, selects and submitted boxes into use cases.

mod contests;
pub mod finditout;
mod learn;
mod magicword;
mod panels;
mod party;
mod settings;
mod shares;
mod studies;

use std::str::FromStr;

use futures_util::FutureExt;
use serenity::all::{ComponentInteraction, ComponentInteractionDataKind, ModalInteraction};

pub use self::shares::RecentShares;
use super::custom_id::CustomId;
use super::delivery::answer::{Answer, answer};
use super::place::Place;
use super::refusal::{self, Result};
use super::request::{Request, request};
use super::verbs::Verb;
use super::{Bot, modal};
use crate::play::Refusal;
use crate::store::Id;

/// A control that was used, and what came with it.
struct Input<'a> {
    id: Id,
    step: usize,
    argument: &'a str,
    /// What was picked in a select.
    chosen: &'a [String],
    /// What was typed, if it is a box that was submitted.
    typed: Option<&'a str>,
}

impl Input<'_> {
    /// What was typed or picked, or else a button's argument.
    fn value(&self) -> &str {
        self.typed.or(self.chosen.first().map(String::as_str)).unwrap_or(self.argument)
    }
}

pub async fn pressed(bot: &Bot, press: &ComponentInteraction) {
    let request = request!(bot, press, Some(&press.message));
    let chosen = if let ComponentInteractionDataKind::StringSelect { values } = &press.data.kind {
        values.as_slice()
    } else {
        &[]
    };
    answer(bot, &request, handle(bot, &request, &press.data.custom_id, chosen, None).boxed()).await;
}

pub async fn submitted(bot: &Bot, form: &ModalInteraction) {
    let (place, custom_id) = Place::of_modal(form.guild_id, &form.data.custom_id);
    let request = request!(bot, form, form.message.as_deref(), place);
    answer(bot, &request, handle(bot, &request, custom_id, &[], Some(modal::typed(form))).boxed()).await;
}

async fn handle(
    bot: &Bot,
    request: &Request,
    custom_id: &str,
    chosen: &[String],
    typed: Option<&str>,
) -> Result<Answer> {
    let CustomId { verb, id, step, argument } = known(CustomId::parse(custom_id))?;
    let input = &Input { id, step, argument: &argument, chosen, typed };
    let answer = match verb {
        Verb::Game(verb) => finditout::game(bot, request, verb, input).await,
        Verb::Party(verb) => party::party(bot, request, verb, input).await,
        Verb::Stranger(verb) => panels::stranger(bot, request, verb, input).await,
        Verb::Report(verb) => finditout::report(bot, request, verb, input).await,
        Verb::Attempt(verb) => magicword::attempt(bot, request, verb, input).await,
        Verb::Lesson(verb) => magicword::lesson(bot, request, verb, input).await,
        Verb::Learn(verb) => learn::learn(bot, request, verb, input).await,
        Verb::Contest(verb) => Box::pin(contests::contest(bot, request, verb, input)).await,
        Verb::Set(verb) => contests::set(bot, request, verb, input).await,
        Verb::Upload(verb) => panels::upload(bot, request, verb, input).await,
        Verb::Settings(verb) => settings::settings(bot, request, verb, input).await,
        Verb::Progress(verb) => panels::progress(bot, request, verb, input).await,
        Verb::Privacy(verb) => panels::privacy(bot, request, verb, input).await,
        Verb::Study(verb) => Box::pin(studies::study(bot, request, verb, input)).await,
    }?;
    let is_first = |channel| bot.shares.is_first(request.user, channel, custom_id, bot.play.clock.now());
    if matches!(answer, Answer::Post(_)) && !is_first(request.venue()?.channel) {
        return Err(refusal::Refusal::SharedAlready.into());
    }
    Ok(answer)
}

/// A button that this version cannot read is refused like one whose game is gone.
fn known<T>(part: Option<T>) -> Result<T> {
    Ok(part.ok_or(Refusal::Gone)?)
}

fn parsed<T: FromStr>(part: &str) -> Result<T> {
    known(part.parse().ok())
}

fn non_empty(part: &str) -> Option<&str> {
    Some(part).filter(|part| !part.is_empty())
}
