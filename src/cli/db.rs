//! `tilesleuth db`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Error, Result, Settings, unwritable};
use crate::store::{self, Store};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Save everything as an SQLite file, even while the bot runs
    Backup { file: PathBuf },
    /// Copy everything into an empty database of either kind; stop the bot first
    Copy {
        #[arg(long, value_name = "URL")]
        to: String,
    },
}

impl Command {
    pub async fn run(self, settings: &Settings, out: &mut impl Write) -> Result<()> {
        let source = settings.existing("").await?;
        let rows = match self {
            Self::Backup { file } => backup(&source, &file).await?,
            Self::Copy { to } => copy(&source, &to).await?,
        };
        Ok(writeln!(out, "{rows} rows are copied.")?)
    }
}

/// A backup gets its name only once it is whole.
async fn backup(source: &Store, file: &Path) -> Result<usize> {
    if file.metadata().is_ok_and(|old| old.len() > 0) {
        return Err(Error::Occupied(file.display().to_string()));
    }
    let part = tempfile::Builder::new()
        .suffix(".part")
        .tempfile_in(file.parent().unwrap_or(file))
        .map_err(unwritable(file))?;
    let path = part.path().display().to_string().replace('%', "%25").replace('?', "%3F");
    let rows = copy(source, &format!("sqlite://{path}")).await?;
    part.as_file().sync_all().and_then(|()| Ok(part.persist(file)?)).map_err(unwritable(file))?;
    Ok(rows)
}

async fn copy(source: &Store, url: &str) -> Result<usize> {
    let target = Store::open(url).await?;
    let rows = store::copy::copy(source, &target).await;
    target.close().await;
    rows?.ok_or_else(|| Error::Occupied("the database to copy to".into()))
}
