//! `tilesleuth doctor`.

use std::io::Write;

use super::{Error, Result, Settings, settings};
use crate::discord;

/// The lexicons under the GPL, which are not in the binary.
const SEPARATE: [&str; 2] = ["es", "gl"];

pub async fn run(settings: &Settings, out: &mut impl Write) -> Result<()> {
    let files = settings.lexicon_files();
    let lexicons =
        files.all().map(|(name, file)| file.spec().map(|_| name)).collect::<std::result::Result<Vec<_>, _>>();
    let token = async {
        let discord::InstallLinks { server, user, allows_users } =
            discord::install_links(&settings::discord()?).await?;
        let first = if allows_users {
            ""
        } else {
            " (first tick User Install, under Installation in the Developer Portal)"
        };
        Ok(format!(
            "accepted; add the bot to a server with {server}\n      or to an account with {user}{first}"
        ))
    };
    let touch = settings::public_url().map(|url| match (url, settings::web_addr()) {
        (Some(url), Some(address)) => format!("at {url}, served on {address}"),
        (Some(url), None) => format!("at {url}, which another process must serve, since WEB_ADDR is not set"),
        (None, _) => "off, since PUBLIC_URL is not set".to_owned(),
    });
    let checks: [(_, Result<String>); 4] = [
        ("database", settings.play().await.map(|_| "open and migrated".to_owned())),
        ("lexicons", lexicons.map(|names| names.join(", ")).map_err(Error::from)),
        ("touch page", touch),
        ("token", token.await),
    ];
    for (subject, result) in &checks {
        match result {
            Ok(finding) => writeln!(out, "ok    {subject}: {finding}")?,
            Err(error) => writeln!(out, "FAIL  {subject}: {error}")?,
        }
    }
    for name in SEPARATE.into_iter().filter(|name| files.get(name).is_none()) {
        let folder = settings.lexicons_dir.display();
        writeln!(
            out,
            "note  {name} is under the GPL and not built in; copy the source's lexicons/{name}.* into {folder}, or set LEXICONS_DIR"
        )?;
    }
    match checks.iter().filter(|(_, result)| result.is_err()).count() {
        0 => Ok(()),
        failed => Err(Error::ChecksFailed(failed)),
    }
}
