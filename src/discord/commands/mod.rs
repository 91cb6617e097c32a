//! The slash commands. Their descriptions are the `command-` messages.

pub mod author;
mod choice;
mod completion;
mod deck;
mod finditout;
mod knowledge;
pub mod learn;
mod lexicon;
mod magicword;
mod massive;
mod preferences;
pub mod privacy;
pub mod progress;
mod server;
mod studies;
mod wordbox;

use std::convert::Infallible;
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serenity::all::{InstallationContext, InteractionContext, User};

pub use self::completion::{Labels, complete};
use super::delivery::answer::{Answer, answer};
use super::refusal::{Refusal, Result};
use super::request::{Request, request};
use super::{Bot, screens};
use crate::locale::{Locale, say};
use crate::store::UserId;

// Handlers cannot fail: `answer` turns every error into words.
type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Infallible>;
type Command = poise::Command<Arc<Bot>, Infallible>;
type Done = std::result::Result<(), Infallible>;

/// With `allows_users`, players can also install them on their accounts.
pub fn all(allows_users: bool) -> Vec<Command> {
    let mut commands = vec![
        help(),
        finditout::finditout(),
        magicword::magicword(),
        magicword::w(),
        learn::learn(),
        learn::define(),
        massive::massive(),
        author::author(),
        wordbox::wordbox(),
        lexicon::lexicon(),
        deck::deck(),
        knowledge::knowledge(),
        preferences::preferences(),
        privacy::privacy(),
        progress::profile(),
        progress::leaderboard(),
        server::reports(),
        server::settings(),
        studies::study(),
        studies::studies(),
    ];
    for command in &mut commands {
        let (mut places, mut installs) = (vec![InteractionContext::Guild], vec![InstallationContext::Guild]);
        if command.default_member_permissions.is_empty() {
            places.push(InteractionContext::BotDm);
            places.extend(allows_users.then_some(InteractionContext::PrivateChannel));
            installs.extend(allows_users.then_some(InstallationContext::User));
        }
        (command.interaction_context, command.install_context) = (Some(places), Some(installs));
        describe(command, "command");
    }
    commands
}

fn describe(command: &mut Command, parent: &str) {
    let id = format!("{parent}-{}", command.name);
    command.description = Some(say!(Locale::english(), id).into());
    command.description_localizations =
        translations(&id).map(|(tag, text)| (tag.into(), text.into())).collect();
    for option in &mut command.parameters {
        let id = format!("{id}-{}", option.name);
        option.description = Some(say!(Locale::english(), id).into());
        option.description_localizations =
            translations(&id).map(|(tag, text)| (tag.into(), text.into())).collect();
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &id);
    }
}

/// A message in each language but English, under each of Discord's tags for it.
fn translations(id: &str) -> impl Iterator<Item = (String, String)> {
    Locale::all().filter(|locale| locale.language() != "en").flat_map(move |locale| {
        let tags = say!(locale, "discord-locales");
        tags.split_whitespace().map(|tag| (tag.to_owned(), say!(locale, id))).collect::<Vec<_>>()
    })
}

/// Answers a command with what `work` makes of it.
fn respond<'a>(
    request: &'a Request,
    context: Context<'a>,
    work: impl Future<Output = Result<Answer>> + Send + 'a,
) -> BoxFuture<'a, Done> {
    answer(context.data(), request, work.boxed()).map(Ok).boxed()
}

fn request(context: Context) -> Request {
    request!(context.data(), context.interaction, None)
}

/// The user that an option names, if it names one. A bot is refused.
fn human(opponent: Option<&User>) -> Result<Option<UserId>> {
    if opponent.is_some_and(|user| user.bot) {
        Err(Refusal::Bot.into())
    } else {
        Ok(opponent.map(|user| UserId(user.id.get())))
    }
}

/// Reached when a client sends a command as it was before an upgrade.
pub fn on_error(error: poise::FrameworkError<'_, Arc<Bot>, Infallible>) -> BoxFuture<'_, ()> {
    Box::pin(async move {
        tracing::warn!("a command could not be read: {error}");
        let (bot, interaction) = match (error.ctx(), &error) {
            (Some(poise::Context::Application(context)), _) => (context.data(), context.interaction),
            (_, poise::FrameworkError::UnknownInteraction { framework, interaction, .. }) => {
                (framework.user_data, *interaction)
            }
            _ => return,
        };
        let request = request!(bot, interaction, None);
        let notice = Answer::text(say!(request.locale(), "outdated-command"));
        answer(bot, &request, async { Ok(notice) }.boxed()).await;
    })
}

#[poise::command(slash_command)]
async fn help(context: Context<'_>) -> Done {
    let request = request(context);
    respond(&request, context, async {
        Ok(Answer::Notice(screens::help::help(&context.data().links, request.locale())))
    })
    .await
}
