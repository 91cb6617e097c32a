//! `/privacy`.

use std::io::Write;

use flate2::write::GzEncoder;

use super::{Context, Done, request, respond};
use crate::discord::Bot;
use crate::discord::delivery::answer::Answer;
use crate::discord::message::{File, Screen};
use crate::discord::refusal::{Refusal, Result};
use crate::discord::request::Request;
use crate::discord::screens::privacy as screens;
use crate::locale::say;
use crate::play::blocking;

#[poise::command(slash_command, subcommands("show", "share", "export", "delete"))]
#[expect(clippy::unused_async, reason = "poise wants a body for a group")]
pub async fn privacy(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>) -> Done {
    let (bot, request) = (context.data(), request(context));
    let work = async {
        Ok(Answer::Notice(screens::policy(
            bot.play.privacy.shares(request.caller()?).await?,
            &bot.links,
            request.locale(),
        )))
    };
    respond(&request, context, work).await
}

#[poise::command(slash_command)]
async fn share(context: Context<'_>, on: bool) -> Done {
    let request = request(context);
    respond(&request, context, consent(context.data(), &request, on)).await
}

#[poise::command(slash_command)]
async fn export(context: Context<'_>) -> Done {
    let request = request(context);
    respond(&request, context, own_data(context.data(), &request)).await
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>) -> Done {
    let request = request(context);
    respond(&request, context, async { Ok(Answer::Notice(screens::warning(request.locale()))) }).await
}

pub async fn consent(bot: &Bot, request: &Request, on: bool) -> Result<Answer> {
    bot.play.privacy.set_shares(request.caller()?, on).await?;
    Ok(Answer::Notice(screens::consent(on, request.locale())))
}

pub async fn own_data(bot: &Bot, request: &Request) -> Result<Answer> {
    let mut file =
        File { name: "tilesleuth.json".into(), bytes: bot.play.privacy.export(request.caller()?).await? };
    if file.bytes.len() > request.file_limit {
        let compress = move || {
            let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::default());
            gzip.write_all(&file.bytes).and_then(|()| gzip.finish()).ok()
        };
        let bytes = blocking(compress).await?.filter(|bytes| bytes.len() <= request.file_limit);
        file = File { name: "tilesleuth.json.gz".into(), bytes: bytes.ok_or(Refusal::BigData)? };
    }
    Ok(Answer::Notice(Screen {
        files: vec![file],
        ..Screen::new(say!(request.locale(), "privacy-exported"))
    }))
}
