//! `tilesleuth strangers`.

use std::io::Write;

use super::{Result, Settings};
use crate::knowledge::export::Cell::Text;
use crate::knowledge::export::{Format, Sink};
use crate::store::UserId;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The reports as TSV, the newest first, with the questions that the accused asked
    Reports,
    /// Keep a player from being paired with strangers
    Ban {
        /// Their Discord id
        user: u64,
        /// Let them be paired again
        #[arg(long)]
        undo: bool,
    },
}

impl Command {
    pub async fn run(self, settings: &Settings, out: &mut impl Write) -> Result<()> {
        let strangers = &settings.existing_play("").await?.strangers;
        match self {
            Self::Reports => {
                let reports = strangers.reports().await?;
                let mut sink =
                    Sink::new(out, Format::Tsv, &["at", "reporter", "accused", "banned", "questions"])?;
                for report in reports {
                    sink.row(&[
                        Text(&format!("{:.0}", report.at)),
                        Text(&report.reporter.to_string()),
                        Text(&report.accused.to_string()),
                        Text(if report.is_banned { "yes" } else { "no" }),
                        Text(&report.questions),
                    ])?;
                }
            }
            Self::Ban { user, undo } => {
                strangers.set_banned(UserId(user), !undo).await?;
                writeln!(
                    out,
                    "{user} {} strangers.",
                    if undo { "can again meet" } else { "can no longer meet" }
                )?;
            }
        }
        Ok(())
    }
}
