//! Autocomplete. poise's own would bypass admission and the bot's REST sender.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use poise::CommandInteractionType;
use quick_cache::sync::Cache;
use serde_json::json;
use serenity::all::{
    AutocompleteChoice, CommandDataOption, CommandDataOptionValue, CommandInteraction,
    CreateAutocompleteResponse, ResolvedValue,
};
use tokio::time::timeout_at;

use super::request;
use crate::discord::Bot;
use crate::discord::delivery::answer::{Unanswered, count, log_failure, respond};
use crate::discord::delivery::rest::ResponseKind;
use crate::discord::message::Payload;
use crate::play::{self, Caller, Play, within};
use crate::wording::markup::clip;

/// A completion cannot be deferred, so after this long it offers nothing.
const LOOK_UP: Duration = Duration::from_secs(2);

pub type Completion<'a> = poise::Context<'a, Arc<Bot>, Infallible>;
type Framework<'a> = poise::FrameworkContext<'a, Arc<Bot>, Infallible>;

/// The values of the choices that were offered lately, by owner, option and label. A client may send the label.
pub struct Labels(Cache<(u64, String, String), String>);

impl Default for Labels {
    fn default() -> Self {
        Self(Cache::new(20_000))
    }
}

impl Labels {
    /// Puts values in place of labels.
    pub fn replace_in(&self, command: &mut CommandInteraction) {
        self.replace(owner(command), &mut command.data.options);
    }

    fn replace(&self, owner: u64, options: &mut [CommandDataOption]) {
        for CommandDataOption { name, value, .. } in options {
            match value {
                CommandDataOptionValue::SubCommand(inner) => self.replace(owner, inner),
                CommandDataOptionValue::String(text) if text.contains(' ') => {
                    *text = self.0.get(&(owner, name.clone(), text.clone())).unwrap_or_else(|| text.clone());
                }
                _ => {}
            }
        }
    }

    fn remember(&self, typing: &CommandInteraction, choices: &serde_json::Value) {
        let Some(option) = typing.data.autocomplete() else { return };
        for choice in
            choices.as_array().into_iter().flatten().filter(|choice| choice["name"] != choice["value"])
        {
            let [label, value] =
                ["name", "value"].map(|field| choice[field].as_str().unwrap_or_default().to_owned());
            self.0.insert((owner(typing), option.name.to_owned(), label), value);
        }
    }
}

/// The server that a command is used in, or outside one its user.
fn owner(command: &CommandInteraction) -> u64 {
    command.guild_id.map_or(command.user.id.get(), Into::into)
}

/// Answers a keystroke, with no choices if the bot is busy.
pub async fn complete(framework: Framework<'_>, typing: &CommandInteraction) {
    let bot = framework.user_data;
    let request = request!(bot, typing, None);
    let Some(_unanswered) = Unanswered::reserve(bot, &request).await else { return };
    let admitted =
        bot.admission.run(request.id, request.user, &request.reporter, Box::pin(choices(framework, typing)));
    let choices = timeout_at(request.arrived + LOOK_UP, admitted).await.ok().and_then(Result::ok);
    count(if choices.is_some() { "completed" } else { "busy" });
    let response = json!(choices.flatten().unwrap_or_default());
    bot.labels.remember(typing, &response["choices"]);
    log_failure(respond(bot, &request, ResponseKind::Choices, &Payload::of(response)).await);
}

/// What the option that is being typed in offers.
async fn choices(
    framework: Framework<'_>,
    typing: &CommandInteraction,
) -> Option<CreateAutocompleteResponse> {
    let (has_responded, data) = (AtomicBool::new(false), tokio::sync::Mutex::new(Box::new(()) as _));
    let (options, mut parents, kind) =
        (typing.data.options(), Vec::new(), CommandInteractionType::Autocomplete);
    let found = poise::extract_command_and_run_checks(
        framework,
        typing,
        kind,
        &has_responded,
        &data,
        &options,
        &mut parents,
    );
    let (context, focused) = (found.await.ok()?, typing.data.autocomplete()?);
    let parameter = context.command().parameters.iter().find(|parameter| parameter.name == focused.name)?;
    Some(parameter.autocomplete_callback?(context, focused.value).await)
}

/// Offers the first 25 of some labels with their values.
pub fn suggest(choices: impl Iterator<Item = (String, String)>) -> CreateAutocompleteResponse {
    let choice = |(label, value): (String, String)| AutocompleteChoice::new(clip(&label, 100), value);
    let fitting = choices.filter(|(_, value)| value.chars().count() <= 100);
    CreateAutocompleteResponse::new().set_choices(fitting.take(25).map(choice).collect())
}

/// Offers the values that hold what was typed.
pub fn matching(values: impl IntoIterator<Item = String>, typed: &str) -> CreateAutocompleteResponse {
    let typed = typed.trim().to_lowercase();
    let mut values: Vec<_> =
        values.into_iter().filter(|value| value.to_lowercase().contains(&typed)).collect();
    values.sort_by_key(|value| !value.to_lowercase().starts_with(&typed));
    suggest(values.into_iter().map(|value| (value.clone(), value)))
}

/// What a look-up finds in time to complete an option, which cannot be deferred.
pub async fn look_up<T: Default + Send + 'static, F: Future<Output = play::Result<T>> + Send + 'static>(
    context: Completion<'_>,
    work: impl FnOnce(Arc<Play>, Caller) -> F,
) -> T {
    let poise::Context::Application(context) = context else { return T::default() };
    let request = request(context);
    let found = request.place.server().is_some() || request.find_scope(&context.data().play).await.is_ok();
    let Some(caller) = request.caller().ok().filter(|_| found) else { return T::default() };
    within(LOOK_UP, work(context.data().play.clone(), caller)).await.unwrap_or_default()
}

/// What has been typed for another option so far.
pub fn given(context: Completion<'_>, name: &str) -> Option<String> {
    let poise::Context::Application(context) = context else { return None };
    context.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(value) if option.name == name => Some(value.to_owned()),
        _ => None,
    })
}
